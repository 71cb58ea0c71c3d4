// Things laid over a face. Points and boxes are in millimetres from the top left of its trim.
import { make } from "../dom.js";
import { bleed } from "../face.js";

export function pointOn(face, { clientX, clientY }) {
  const { x, y, width } = face.getBoundingClientRect(), scale = (face.item.width + 2 * bleed()) / width;
  return { x: (clientX - x) * scale - bleed(), y: (clientY - y) * scale - bleed() };
}

// Each part of the editor has its own, which lets clicks through.
export function layerOf(face, name) {
  return face.querySelector(`.marks.${name}`) ?? face.appendChild(make("div", { className: `marks ${name}` }));
}

export function placeOn(face, node, { x, y, width, height }) {
  const across = (mm) => `${(100 * mm) / (face.item.width + 2 * bleed())}%`;
  const down = (mm) => `${(100 * mm) / (face.item.height + 2 * bleed())}%`;
  Object.assign(node.style, { left: across(x + bleed()), top: down(y + bleed()), width: across(width), height: down(height) });
  return node;
}
