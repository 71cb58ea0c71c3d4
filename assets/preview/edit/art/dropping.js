// Pictures that are dragged over the page, dropped or pasted, whichever tab is open.
import { $, make } from "../../dom.js";
import { choices, state } from "../../state.js";
import { layerOf, pointOn } from "../marks.js";
import { isOpen } from "../panels.js";
import { fileByName, fileOne } from "./filing.js";
import { refuse } from "./report.js";
import { chosenSlot, layOver, loadSlots, slotAt, slotsOn, whyNoSlots } from "./slots.js";

// A drag that leaves the window does not always say so, but one within it keeps sending events.
const GONE_MS = 700;
let marked = null, gone = 0;

const isField = ({ target }) => Boolean(target.closest?.("input, textarea"));
const carries = (event, kind) => event.dataTransfer?.types.includes(kind);
// A link that is dropped would take the browser away too.
const isOurs = (event) => state.view && !event.defaultPrevented && !event.target.matches?.("[type=file]")
  && (carries(event, "Files") || (carries(event, "text/uri-list") && !isField(event)));

function aimedAt(event) {
  const face = event.target.closest?.(".face"), row = event.target.closest?.("[data-takes-picture]");
  if (!face) return { node: row, slot: row?.artSlot };
  const slots = slotsOn(face), isOne = new Set(slots.map(({ name }) => name)).size === 1;
  return { node: face, face, slot: slotAt(face, pointOn(face, event)) ?? (isOne ? slots[0] : null) };
}

function unmark() {
  marked?.classList.remove("dropping");
  marked?.querySelector(".marks.drop")?.remove();
  marked = null;
}

function leave() {
  unmark();
  document.body.classList.remove("dragging-pictures");
}

function mark({ node, face, slot }) {
  if (node !== marked) unmark();
  marked = node;
  node?.classList.add("dropping");
  if (!face) return;
  const slots = slotsOn(face), layer = layerOf(face, "drop");
  const outline = (each) => layOver(face, each, make("div", { className: each === slot ? "slot aimed" : "slot" },
    make("span", {}, slots.length > 1 ? each.name : each.filling === "file" ? "Drop to replace" : "Drop here")));
  layer.replaceChildren(...slots.map(outline));
  if (!slots.length) layer.append(make("div", { className: "no-slot" }, make("span", {}, "No place for a picture")));
}

function whyMissed({ face }) {
  if (whyNoSlots()) return whyNoSlots();
  if (face && slotsOn(face).length) return { message: "this has several places for a picture", hint: "drop it on the one that you mean" };
  if (face && choices.printed) return { message: "that is a whole sheet", hint: "turn off “As printed”, and drop the picture on a card or page" };
  if (face) return { message: "this has no place for a picture", hint: "the list here shows what does" };
  return { message: "that missed, so nothing has changed", hint: "drop the picture on a card, or on its line in this list" };
}

for (const kind of ["dragenter", "dragover"]) {
  addEventListener(kind, (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    document.body.classList.add("dragging-pictures");
    clearTimeout(gone);
    gone = setTimeout(leave, GONE_MS);
    const show = () => document.body.classList.contains("dragging-pictures") && mark(aimedAt(event));
    // Several go by their names, wherever they land.
    if (event.dataTransfer.items.length < 2 || !carries(event, "Files") || carries(event, "text/uri-list")) loadSlots().then(show, () => {});
  });
}

addEventListener("drop", async (event) => {
  leave();
  if (!isOurs(event)) return;
  event.preventDefault();
  const files = [...event.dataTransfer.files];
  if (!files.length) return refuse({ message: "that is a link, and not a picture", hint: "save the picture, and drop its file" });
  if (files.length > 1 || event.target.closest("#art-many")) return fileByName(files);
  if (!(await loadSlots().then(() => true, refuse))) return;
  const aim = aimedAt(event);
  aim.slot ? fileOne(aim.slot, files[0]) : refuse(whyMissed(aim));
});

addEventListener("paste", async (event) => {
  const files = [...event.clipboardData.files];
  // Cells that are copied from a spreadsheet come with a picture of themselves.
  const isText = event.clipboardData.types.includes("text/plain") && !isOpen("art");
  if (!state.view || event.defaultPrevented || !files.length || isText) return;
  event.preventDefault();
  if (files.length > 1) return fileByName(files);
  if (!(await loadSlots().then(() => true, refuse))) return;
  const faces = $("enlarged").open ? [...$("large").children] : [document.activeElement.closest(".face")].filter(Boolean);
  const slots = faces.flatMap(slotsOn), slot = slots.find((each) => each === chosenSlot()) ?? slots[0];
  slot ? fileOne(slot, files[0]) : refuse({ message: "there is nowhere to paste this picture", hint: "click a card that has a place for one, and paste again" });
});
