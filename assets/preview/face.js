// One side of a card, or a page: its shape, its guides and its picture.
import { want } from "./pictures.js";
import { address } from "./server.js";
import { choices, place, state } from "./state.js";

// In millimetres.
const BLEED = 3.175;
export const bleed = () => (state.view.layout === "cards" && choices.bleed ? BLEED : 0);

export const proportion = (item) => (item.width + 2 * bleed()) / (item.height + 2 * bleed());

export function sideUp(item) {
  return Boolean(choices.flipped) !== place().turned.includes(item.key) ? item.sides.length - 1 : 0;
}

export function turnOver({ key }) {
  const { turned } = place();
  place().turned = turned.includes(key) ? turned.filter((each) => each !== key) : [...turned, key];
}

// The classes for whatever holds faces.
export function look() {
  const guides = ["trim", "safe"].filter((name) => choices[name]);
  return [state.view.layout, bleed() && "bleed", state.view.stale && "stale", ...guides].filter(Boolean).join(" ");
}

export function shape(face, item) {
  const [width, height] = [item.width + 2 * bleed(), item.height + 2 * bleed()];
  const inset = (mm) => `${(100 * mm) / height}% ${(100 * mm) / width}%`;
  face.style.aspectRatio = width / height;
  face.style.setProperty("--trim", inset(bleed()));
  face.style.setProperty("--safe", inset(bleed() + item.safe));
  face.classList.toggle("shaped", Boolean(state.view.edges?.[item.shape]));
}

export function paint(face, item, side) {
  const { edges, ink, run } = state.view;
  Object.assign(face, { item, side });
  for (const [name, picture] of Object.entries(edges?.[item.shape]?.[side] ?? {})) {
    face.style.setProperty(`--${name}`, picture);
  }
  // One that is ahead of its deck must not go back.
  if (face.aheadOf === item && face.aheadSide === side) return;
  want(face, address("proof.png", { id: item.sides[side], width: pixelsAcross(face), ink, bleed: bleed() && 1, run }));
}

export const pixelsAcross = (face) => Math.ceil((face.clientWidth * Math.max(devicePixelRatio, 1.25)) / 50) * 50;
