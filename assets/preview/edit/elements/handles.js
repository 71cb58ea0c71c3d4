// The frame and handles by which a freely placed part is dragged, resized and nudged.
import { $, make } from "../../dom.js";
import { layerOf, placeOn, pointOn } from "../marks.js";
import { STILL, onFace, reshaped, sum, within } from "./reshaping.js";

const GRIPS = ["top", "right", "bottom", "left", "top left", "top right", "bottom right", "bottom left"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// In pixels: how far a press must go to be a drag, and from how far an edge or the centre pulls.
const SLIP = 3, PULL = 5;
// In millimetres.
const NUDGE = 0.25, LONG_NUDGE = 2;

const grips = GRIPS.map((edges) => Object.assign(make("i", { className: edges }), { edges: edges.split(" ") }));
const frame = make("div", { id: "handles", tabIndex: 0, role: "application" }, ...grips);
const guides = { x: make("div", { className: "guide" }), y: make("div", { className: "guide" }) };
// `shown` has the `face`, the `place` as make-print last gave it, and how to `save` and `say`.
let shown = null, drag = null, wasDragged = false;
// How far it has gone since then, and how much of that is still to be sent.
let ahead = STILL, unsent = STILL;

export function showHandles(now) {
  [shown, ahead] = [now, STILL];
  if (!now) drag = null;
  draw();
}

function lay(node, edges, turn) {
  const { box, transform } = onFace(shown.place, edges, turn);
  placeOn(shown.face, node, box).style.transform = transform;
}

function draw() {
  if (!shown?.face.isConnected) return [frame, guides.x, guides.y].forEach((node) => node.remove());
  const { face, place, name } = shown, layer = layerOf(face, "placing"), { width, height } = place.parent;
  if (frame.parentNode !== layer) layer.append(guides.x, guides.y, frame);
  lay(frame, sum(sum(place.box, ahead), drag?.by ?? STILL), place.turn);
  frame.ariaLabel = `${name}. Arrow keys move it, and with Alt resize it.`;
  frame.classList.toggle("dragged", Boolean(drag?.by));
  frame.classList.toggle("small", Math.min(frame.offsetWidth, frame.offsetHeight) < 36);
  for (const grip of grips) grip.hidden = !grip.edges.every((edge) => place.edges.includes(edge));
  const { x, y } = drag?.guides ?? {};
  [guides.x.hidden, guides.y.hidden] = [x === undefined, y === undefined];
  if (x !== undefined) lay(guides.x, { left: x, right: x, top: 0, bottom: height });
  if (y !== undefined) lay(guides.y, { left: 0, right: width, top: y, bottom: y });
}

const placeNow = () => ({ ...shown.place, box: sum(shown.place.box, ahead) });

async function save(by, isResized, group = "") {
  if (!Object.values(by).some(Boolean)) return draw();
  const { save: send, say, name } = shown;
  ahead = sum(ahead, by);
  draw();
  // A nudge that still waits gives way to the next, which must then go as far as both.
  let taken = group ? null : by;
  if (group) unsent = sum(unsent, by);
  const values = () => {
    if (!taken) [taken, unsent] = [unsent, STILL];
    return taken;
  };
  say(await send("move", values, { label: `${isResized ? "Resize" : "Move"} the ${name.toLowerCase()}`, group }));
}

frame.onpointerdown = (event) => {
  if (event.button || !event.isPrimary) return;
  wasDragged = false;
  drag = { start: pointOn(shown.face, event), edges: event.target.edges ?? [], by: null };
  frame.setPointerCapture(event.pointerId);
  frame.focus({ preventScroll: true });
};

frame.onpointermove = (event) => {
  // The view would be panned.
  if (event.buttons) event.stopPropagation();
  if (!drag || !event.isPrimary) return;
  const { face } = shown, place = placeNow(), now = pointOn(face, event);
  const pixel = pointOn(face, { clientX: event.clientX + 1, clientY: 0 }).x - now.x;
  const moved = { x: now.x - drag.start.x, y: now.y - drag.start.y };
  if (!drag.by && Math.hypot(moved.x, moved.y) < SLIP * pixel) return;
  const movement = within(place, moved), pull = event.altKey ? 0 : (PULL * pixel) / Math.hypot(...place.matrix.slice(0, 2));
  if (event.shiftKey && !drag.edges.length) movement[Math.abs(movement.x) < Math.abs(movement.y) ? "x" : "y"] = 0;
  Object.assign(drag, reshaped(place, drag.edges, movement, pull));
  wasDragged = true;
  draw();
};

function cancel() {
  drag = null;
  draw();
}

frame.onpointerup = () => {
  const { by, edges } = drag ?? {};
  drag = null;
  if (by) save(by, edges.length > 0);
};
frame.onpointercancel = cancel;
// A plain click goes on to whatever lies under the frame.
frame.onclick = (event) => wasDragged && event.stopPropagation();

frame.onkeydown = (event) => {
  if (event.key === "Escape" && drag) {
    event.preventDefault();
    return cancel();
  }
  if (!ARROWS[event.key] || drag || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const [x, y] = ARROWS[event.key].map((way) => way * (event.shiftKey ? LONG_NUDGE : NUDGE)), place = placeNow();
  const movement = within(place, { x, y }), by = { ...STILL };
  for (const [axis, first, last] of [["x", "left", "right"], ["y", "top", "bottom"]]) {
    if (event.altKey ? place.edges.includes(last) : place.moves[axis]) by[last] = Number(movement[axis].toFixed(3));
    if (!event.altKey) by[first] = by[last];
  }
  save(by, event.altKey, "nudge");
};

addEventListener("enlarged", () => {
  if (shown && !$("large").contains(shown.face)) showHandles(null);
  else draw();
});
