// Drags and zooms the chosen slot's picture on the enlarged face. A ghost of it moves at once.
import { announce, hasModifier, make } from "../../dom.js";
import { layerOf, pointOn } from "../marks.js";
import { change } from "./filing.js";
import { tell } from "./report.js";
import { art, keyOf, layOver, within } from "./slots.js";
import { LARGE, pictureOf } from "./thumbnails.js";

export const MOST_ZOOM = 6;
const REST_MS = 250;
const ghost = make("img", { alt: "", draggable: false, className: "ghost" }), inside = ghost.cloneNode();
const frame = make("div", { id: "art-frame", className: "slot", tabIndex: 0, role: "application",
  ariaLabel: "Picture. Arrow keys move it, and plus and minus zoom" }, ghost, make("div", {}, inside));
// `live` is the framing that the proof has yet to catch up with.
let slot = null, face = null, live = null, held = null, rest = 0, gestures = 0, ghostOf = "";

const clamp = (number, least, most) => Math.min(Math.max(number, least), most);
export const framingOf = (each) => (live?.key === keyOf(each) ? live : each.picture);
const sizeAt = (zoom) => slot.picture.size.map((length) => length * zoom);
const room = (axis) => slot.box[2 + axis];

// As layout has it: the focus goes as near the middle as it can without baring an edge.
function offsets({ focus, zoom }) {
  return sizeAt(zoom).map((size, axis) => (size <= room(axis) ? (room(axis) - size) * focus[axis]
    : clamp(room(axis) / 2 - size * focus[axis], room(axis) - size, 0)));
}

function focusFor(wanted, zoom) {
  return sizeAt(zoom).map((size, axis) => {
    const spare = room(axis) - size;
    if (Math.abs(spare) < 0.01) return 0.5;
    return spare > 0 ? clamp(wanted[axis] / spare, 0, 1) : (room(axis) / 2 - clamp(wanted[axis], spare, 0)) / size;
  });
}

function draw() {
  const framing = framingOf(slot), [x, y] = offsets(framing), [width, height] = sizeAt(framing.zoom);
  const share = (length, axis) => `${(100 * length) / room(axis)}%`;
  for (const { style } of [ghost, inside]) {
    Object.assign(style, { left: share(x, 0), top: share(y, 1), width: share(width, 0), height: share(height, 1) });
  }
  frame.classList.toggle("ahead", framing === live);
}

function moveTo(wanted, zoom) {
  live = { key: keyOf(slot), slot, focus: focusFor(wanted, zoom), zoom, savedAt: Infinity };
  frame.classList.add("moved");
  draw();
  announce("framed");
}

async function save(group = "") {
  clearTimeout(rest);
  rest = 0;
  const sent = live, { id, label } = sent.slot, rounded = (number) => Number(number.toFixed(2));
  const values = { name: id[0], slot: id, focus: sent.focus.map((share) => `${rounded(share * 100)}%`).join(" "), zoom: String(rounded(sent.zoom)) };
  const reply = await change("art/frame", values, { label: `Frame ${label}`, group: `frame ${sent.key} ${group}` });
  sent.savedAt = reply ? performance.now() : 0;
  if (reply?.said.length) tell(reply.said);
  if (!reply) announce("slots");
}

function saveSoon() {
  clearTimeout(rest);
  rest = setTimeout(save, REST_MS);
}

// What is at `about`, a point in the slot, stays there.
export function zoomTo(wanted, about = [room(0) / 2, room(1) / 2]) {
  const was = framingOf(slot), zoom = clamp(Number(wanted.toFixed(2)), Math.min(1, was.zoom), Math.max(MOST_ZOOM, was.zoom));
  if (zoom === was.zoom) return;
  moveTo(offsets(was).map((offset, axis) => about[axis] - ((about[axis] - offset) * zoom) / was.zoom), zoom);
  saveSoon();
}

function moveBy(from, x, y) {
  const by = within(slot, x, y), before = offsets(framingOf(slot));
  const wanted = offsets(from).map((offset, axis) => offset + by[axis]);
  const isMoved = offsets({ focus: focusFor(wanted, from.zoom), zoom: from.zoom }).some((offset, axis) => Math.abs(offset - before[axis]) > 0.005);
  if (isMoved) moveTo(wanted, from.zoom);
  return isMoved;
}

export function reset({ id, label }) {
  clearTimeout(rest);
  rest = 0;
  live = null;
  return change("art/frame", { name: id[0], slot: id }, { label: `Reset the framing of ${label}` });
}

// A picture may be clicked before its frame is there to take the focus.
let clicked = "";
export const giveKeysTo = (each) => (clicked = keyOf(each));

// With no slot, it is taken away.
export function showFrame(onFace, wanted) {
  if (rest && (!wanted || keyOf(wanted) !== live.key)) save();
  if (live && live.savedAt <= art.askedAt) live = null;
  [face, slot] = [onFace, wanted];
  if (!slot) return frame.remove();
  const layer = layerOf(face, "framing"), picture = slot.version;
  if (frame.parentNode !== layer) layer.append(frame);
  if (clicked === keyOf(slot) && document.activeElement.id === "viewport") frame.focus({ preventScroll: true });
  clicked = "";
  layOver(face, slot, frame);
  draw();
  if (ghostOf === picture) return;
  ghostOf = picture;
  frame.classList.remove("moved", "drawn");
  pictureOf(slot, LARGE).then((address) => {
    if (ghostOf !== picture || !address) return;
    ghost.src = inside.src = address;
    frame.classList.add("drawn");
  });
}

// The enlarged view would scroll with the same drag.
frame.onpointerdown = (event) => {
  if (event.button) return;
  frame.setPointerCapture(event.pointerId);
  frame.classList.add("held");
  held = { from: framingOf(slot), start: pointOn(face, event), hasMoved: false };
};
frame.onpointermove = (event) => {
  if (!held) return;
  event.stopPropagation();
  const { x, y } = pointOn(face, event);
  held.hasMoved = moveBy(held.from, x - held.start.x, y - held.start.y) || held.hasMoved;
};
frame.onlostpointercapture = () => {
  if (held?.hasMoved && live) save(++gestures);
  frame.classList.remove("held");
  held = null;
};
frame.addEventListener("wheel", (event) => {
  event.preventDefault();
  if (held) return;
  const { x, y } = pointOn(face, event), pixels = event.deltaY * (event.deltaMode ? 30 : 1);
  const step = Math.sign(pixels) * clamp(Math.abs(pixels) * 0.001, 0.01, 0.2);
  zoomTo(framingOf(slot).zoom * Math.exp(-step), within(slot, x - slot.box[0], y - slot.box[1]));
}, { passive: false });
frame.onkeydown = (event) => {
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  const by = { "+": 1.05, "=": 1.05, "-": 1 / 1.05 }[event.key], from = framingOf(slot);
  if (hasModifier(event) || !(way || by)) return;
  event.preventDefault();
  if (by) zoomTo(from.zoom * by);
  else if (moveBy(from, ...way.map((each) => each * room(0) * (event.shiftKey ? 0.1 : 0.01)))) saveSoon();
};
