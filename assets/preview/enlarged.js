// One card or page, as large as the window or larger.
import { $, announce, enable, hasModifier, isInEditor, make } from "./dom.js";
import { look, paint, proportion, shape, sideUp, turnOver } from "./face.js";
import { focusOn, listedItems } from "./grid.js";
import { showMessages } from "./messages.js";
import { place, rightward, state } from "./state.js";

const ZOOMS = [1, 1.5, 2, 3, 4];
// In pixels, round the faces and between them.
const GAP = 16;
const dialog = $("enlarged"), viewport = $("viewport"), large = $("large");
const current = () => state.view.items.find((item) => item.key === place().enlarged?.key);

export function enlarge(key) {
  place().enlarged = { key, zoom: place().enlarged?.zoom ?? 1 };
  showEnlarged();
}

// It covers the notices and messages, so they move into it. The editor's panels stay in reach.
function setOpen(isOpen) {
  if (isOpen === dialog.open) return;
  (isOpen ? viewport : $("stage")).before($("notices"), $("faults"));
  if (!isOpen) dialog.close();
  else document.body.classList.contains("editing") ? showBeside() : dialog.showModal();
  $("main").inert = isOpen;
  large.replaceChildren();
}

function showBeside() {
  const focused = document.activeElement;
  dialog.show();
  if (isInEditor({ target: focused })) focused.focus({ preventScroll: true });
}

export function close() {
  const key = place().enlarged?.key;
  place().enlarged = null;
  showEnlarged();
  focusOn(key);
}

export function showEnlarged() {
  const listed = listedItems(), { enlarged } = place();
  // A card that has just been renamed has another key, but the same place in its deck.
  const item = enlarged && (current() ?? listed[enlarged.index]);
  setOpen(Boolean(item));
  showMessages(item?.key);
  if (!item) return void (listed.length && (place().enlarged = null));
  const index = listed.indexOf(item);
  Object.assign(enlarged, { key: item.key, index });
  $("large-name").textContent = state.view.layout === "spreads" ? `Page ${item.label}` : item.label;
  $("large-count").textContent = index < 0 ? "" : `${index + 1} of ${listed.length}`;
  $("stepper").dir = state.view.rtl ? "rtl" : "ltr";
  $("zoom-fit").textContent = enlarged.zoom === 1 ? "Fit" : `${enlarged.zoom * 100}%`;
  enable($("before"), index > 0);
  enable($("after"), index < listed.length - 1);
  enable($("zoom-out"), enlarged.zoom > 1);
  enable($("zoom-in"), enlarged.zoom < ZOOMS.at(-1));
  showFaces(item, enlarged.zoom);
  announce("enlarged", { item });
}

function showFaces(item, zoom) {
  const { offsetWidth, offsetHeight } = viewport;
  const fitted = (count) => Math.floor(Math.min(
    (offsetWidth - GAP * (count + 1)) / count, (offsetHeight - 2 * GAP) * proportion(item)));
  // Both sides are shown if that makes them hardly any smaller.
  const sides = fitted(item.sides.length) > 0.8 * fitted(1) ? [...item.sides.keys()] : [sideUp(item)];
  $("turn-over").hidden = sides.length === item.sides.length;
  if (large.key !== item.key || large.children.length !== sides.length) {
    large.replaceChildren(...sides.map(() => make("div", { className: "face", role: "img" })));
  }
  Object.assign(large, { key: item.key, className: look() });
  viewport.classList.toggle("zoomed", zoom > 1);
  sides.forEach((side, at) => {
    const face = large.children[at];
    face.ariaLabel = side ? `Back of ${item.label}` : item.label;
    face.style.width = `${fitted(sides.length) * zoom}px`;
    shape(face, item);
    paint(face, item, side);
  });
}

function step(by) {
  const next = listedItems()[Math.min(Math.max(place().enlarged.index + by, 0), listedItems().length - 1)];
  if (next) enlarge(next.key);
}

// What is under the pointer, or else in the middle, stays where it is.
function zoomTo(zoom, pointer) {
  if (!zoom) return;
  const box = viewport.getBoundingClientRect(), before = large.getBoundingClientRect();
  const { clientX: x = box.x + box.width / 2, clientY: y = box.y + box.height / 2 } = pointer ?? {};
  place().enlarged.zoom = zoom;
  showEnlarged();
  const after = large.getBoundingClientRect();
  viewport.scrollLeft += after.x + ((x - before.x) / before.width) * after.width - x;
  viewport.scrollTop += after.y + ((y - before.y) / before.height) * after.height - y;
}

const zoomBy = (by) => zoomTo(ZOOMS[ZOOMS.indexOf(place().enlarged.zoom) + by]);

function flip() {
  if ($("turn-over").hidden) return;
  turnOver(current());
  showEnlarged();
}

const KEYS = {
  ArrowLeft: () => step(-rightward()), ArrowRight: () => step(rightward()),
  Home: () => step(-Infinity), End: () => step(Infinity),
  "+": () => zoomBy(1), "=": () => zoomBy(1), "-": () => zoomBy(-1), 0: () => zoomTo(1), f: flip, Escape: close,
};

addEventListener("keydown", (event) => {
  if (!dialog.open || hasModifier(event) || isInEditor(event) || event.defaultPrevented || !KEYS[event.key]) return;
  event.preventDefault();
  const pan = event.shiftKey && { ArrowLeft: -80, ArrowRight: 80 }[event.key];
  pan ? viewport.scrollBy(pan, 0) : KEYS[event.key]();
});

// How far the mouse has dragged since its button went down. A drag is not a click.
let dragged = 0;
viewport.onpointerdown = () => (dragged = 0);
viewport.onpointermove = ({ buttons, pointerType, movementX, movementY }) => {
  if (buttons !== 1 || pointerType !== "mouse") return;
  dragged += Math.abs(movementX) + Math.abs(movementY);
  viewport.scrollBy(-movementX, -movementY);
};
viewport.onclick = (event) => {
  if (dragged > 4) return;
  const face = event.target.closest(".face");
  if (!face) close();
  else if (announce("pick", { face, event })) zoomTo(place().enlarged.zoom > 1 ? 1 : 2, event);
};
dialog.oncancel = (event) => {
  event.preventDefault();
  close();
};
// A browser may close it without asking.
dialog.onclose = () => {
  if (dialog.open || !dialog.contains($("faults"))) return;
  $("stage").before($("notices"), $("faults"));
  $("main").inert = false;
  close();
};
$("close").onclick = close;
$("before").onclick = () => step(-1);
$("after").onclick = () => step(1);
$("zoom-out").onclick = () => zoomBy(-1);
$("zoom-in").onclick = () => zoomBy(1);
$("zoom-fit").onclick = () => zoomTo(1);
$("turn-over").onclick = flip;
new ResizeObserver(() => dialog.open && requestAnimationFrame(showEnlarged)).observe(viewport);
