// The slots of the component that is shown, and the one that is chosen.
import { announce, make } from "../../dom.js";
import { visit } from "../../preview.js";
import { choices, state } from "../../state.js";
import { call } from "../api.js";
import { placeOn } from "../marks.js";

// `askedAt` is when the slots were asked for, and `chosen` the key of one.
// `gathering` names the files that only gather other components.
export const art = { slots: [], language: "", gathering: [], askedAt: 0, chosen: "" };
let loadedFor = "", loading = null, byFace = new Map();

export const keyOf = (slot) => JSON.stringify(slot.id);
export const chosenSlot = () => art.slots.find((slot) => keyOf(slot) === art.chosen);
export const isFilled = (slot) => slot.filling === "file";
export const slotsOn = ({ item, side }) => byFace.get(JSON.stringify([state.view.name, item?.key, side])) ?? [];

// Why a whole component can take no picture just now, if there is a reason.
export function whyNoSlots() {
  if (state.view.stale) return { message: "pictures cannot be placed while the game has this error", hint: "mend it, or undo" };
  return art.gathering.includes(state.view.name) && { message: "this only gathers other parts of the game", hint: "open one of those to change its pictures" };
}

export const forgetSlots = () => (loadedFor = "");

// Asks only once for each version of the game's files.
export function loadSlots() {
  const { run, version, name, paper } = state.view, wanted = [run, version, name, paper].join(" ");
  if (loadedFor === wanted) return loading;
  loadedFor = wanted;
  const askedAt = performance.now();
  loading = call("art/slots", { name }).then(({ slots, language, gathering }) => {
    if (askedAt < art.askedAt) return;
    byFace = Map.groupBy(slots, ({ id }) => JSON.stringify(id.slice(0, 3)));
    Object.assign(art, { slots, language, gathering, askedAt });
    announce("slots");
  }, (error) => {
    forgetSlots();
    throw error;
  });
  return loading;
}

// A movement on the face, as one within a slot that may be turned or mirrored.
export function within({ turn: [a, b, c, d] }, x, y) {
  const area = a * d - b * c;
  return [(d * x - c * y) / area, (a * y - b * x) / area];
}

// The uppermost under a point.
export const slotAt = (face, { x, y }) => slotsOn(face).findLast((slot) => {
  const [left, top, width, height] = slot.box, [across, down] = within(slot, x - left, y - top);
  return across >= 0 && across <= width && down >= 0 && down <= height;
});

export function layOver(face, slot, node = make("div", { className: "slot" })) {
  const [x, y, width, height] = slot.box;
  node.style.transform = `matrix(${slot.turn}, 0, 0)`;
  return placeOn(face, node, { x, y, width, height });
}

export function choose(key) {
  art.chosen = key;
  announce("slots");
}

export async function goTo(id) {
  const [name, key, side] = id;
  art.chosen = JSON.stringify(id);
  // Sheets that are shown as printed have no slots.
  await visit({ name, key, side, isCard: Boolean(choices.printed) });
  announce("slots");
}
