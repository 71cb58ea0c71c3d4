// Draws round what is selected, and round what a click would select.
import { $ } from "../../dom.js";
import { bleed } from "../../face.js";
import { choices, state } from "../../state.js";
import { call } from "../api.js";
import { layerOf, pointOn } from "../marks.js";
import { isOpen } from "../panels.js";

const SVG = "http://www.w3.org/2000/svg";

// A face as make-print knows it.
export const addressOf = (key, side) =>
  ({ name: state.view.name, printed: Boolean(choices.printed), paper: choices.paper ?? "", key, side });

export const cornersOf = ({ x, y, width, height }) => [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];

// An outline is a list of polygons. Each layer has one, on one face.
export function drawOutline(layer, face, outline) {
  document.querySelectorAll(`.marks.${layer}`).forEach((each) => each.remove());
  if (!face || !outline?.length) return;
  const picture = document.createElementNS(SVG, "svg"), { width, height } = face.item;
  picture.setAttribute("viewBox", [-bleed(), -bleed(), width + 2 * bleed(), height + 2 * bleed()].join(" "));
  for (const corners of outline) {
    picture.appendChild(document.createElementNS(SVG, "polygon")).setAttribute("points", corners.join(" "));
  }
  layerOf(face, layer).append(picture);
}

function holds(corners, { x, y }) {
  const sides = corners.map(([fromX, fromY], at) => {
    const [toX, toY] = corners[(at + 1) % corners.length];
    return (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX);
  });
  return sides.some(Boolean) && (sides.every((side) => side >= 0) || sides.every((side) => side <= 0));
}

// Asked for only when the pointer is over a face, so that no save waits for them.
function regionsOn(face) {
  const token = [state.view.run, state.view.stale, face.item.sides[face.side]].join();
  if (face.regions?.token !== token) {
    const list = call("origins/outlines", addressOf(face.item.key, face.side)).then((reply) => reply.regions, () => []);
    face.regions = { token, list };
  }
  return face.regions.list;
}

let pointed = 0;

async function hover(event) {
  const face = event.target.closest(".face"), turn = ++pointed;
  if (!face || event.buttons || event.type === "pointerleave" || isOpen("art") || state.settled) return drawOutline("hovered");
  const point = pointOn(face, event), regions = await regionsOn(face);
  const isHit = ({ outline, window }) => (!window || holds(cornersOf(window), point)) && outline.some((each) => holds(each, point));
  if (turn === pointed) drawOutline("hovered", face, regions.find(isHit)?.outline);
}

for (const name of ["pointermove", "pointerleave"]) $("large").addEventListener(name, hover);
addEventListener("viewed", () => drawOutline("hovered"));
