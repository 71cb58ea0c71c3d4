// The slot in hand: its picture, how sharp that will print, and how it is framed.
import { $, make } from "../../dom.js";
import { state } from "../../state.js";
import { call } from "../api.js";
import { layerOf } from "../marks.js";
import { isOpen } from "../panels.js";
import { button, reasonNote } from "../parts.js";
import { pickFiles, remove } from "./filing.js";
import { MOST_ZOOM, framingOf, reset, showFrame, zoomTo } from "./framing.js";
import { art, chosenSlot, isFilled, keyOf, layOver, slotsOn } from "./slots.js";

// Under the first a build warns; the second is what printers ask for.
const BLURRED = 200, SHARP = 300;
const title = make("h2", { dir: "auto" }), facts = make("p", { className: "help" }), sharpness = make("p", { id: "art-sharpness" });
const picker = pickFiles(chosenSlot), pick = button("", () => picker.click(), "primary");
const removal = button("Remove", () => remove(chosenSlot()).then(() => pick.focus()));
// Each step of it is the same share larger than the last.
const slider = make("input", { id: "art-zoom", type: "range", min: 0, max: Math.log(MOST_ZOOM), step: Math.log(MOST_ZOOM) / 60 });
const percent = make("output"), sharing = make("p", { className: "help" }), whyNot = make("div");
const framing = make("div", { className: "stack" },
  make("div", { className: "zoom" }, make("label", { htmlFor: "art-zoom" }, "Zoom"), slider, percent, button("Reset", () => reset(chosenSlot()))),
  make("p", { className: "help" }, "Drag the picture to move it, and scroll over it to zoom."), sharing);
export const chosenView = make("section", { id: "art-chosen", className: "stack", hidden: true },
  make("div", {}, title, facts), make("div", { className: "row" }, pick, removal, picker), framing, sharpness, whyNot);
chosenView.dataset.takesPicture = "";
slider.oninput = () => zoomTo(Math.exp(slider.value));

// What make-print has said about framing one slot.
let about = { key: "" }, askedOf = "";
const questionOf = (slot) => [state.view.run, keyOf(slot), slot.version].join(" ");

export const pixels = (size) => `${size.join("\u00a0×\u00a0")}\u00a0px`;
export const isBlurred = (slot, zoom = slot.picture?.zoom) => Boolean(slot.picture?.dpi) && Math.round(slot.picture.dpi / zoom) < BLURRED;

function sharpnessOf(slot, zoom) {
  if (!slot.picture?.dpi) return "";
  const dpi = slot.picture.dpi / zoom, needed = pixels(slot.picture.pixels.map((count) => Math.ceil((count * SHARP) / dpi)));
  if (!isBlurred(slot, zoom)) return dpi < SHARP - 0.5 ? "Sharp enough to print at home." : "It will print sharply.";
  const zoomOut = isBlurred(slot, 1) ? "Use" : "Zoom out, or use";
  return `This picture is too small, and will print blurred. It has ${pixels(slot.picture.pixels)}. ${zoomOut} one of ${needed}.`;
}

function showZoom() {
  const slot = chosenSlot(), zoom = slot?.picture ? framingOf(slot).zoom : 1;
  if (!slot) return;
  if (Math.abs(Math.exp(slider.value) - zoom) > 0.011) slider.value = Math.log(zoom);
  slider.ariaValueText = percent.value = `${Math.round(zoom * 100)}%`;
  Object.assign(sharpness, { textContent: sharpnessOf(slot, zoom), className: isBlurred(slot, zoom) ? "note warning" : "help" });
  sharpness.hidden = !sharpness.textContent;
}

async function ask(slot) {
  const question = (askedOf = questionOf(slot));
  const reply = await call("art/about", { name: slot.id[0], slot: slot.id }).catch((error) => ({ whyNot: error }));
  if (askedOf !== question) return;
  about = { ...reply, key: keyOf(slot) };
  whyNot.replaceChildren(...(about.whyNot ? [reasonNote(about.whyNot)] : []));
  showChosen();
}

export function titleOf({ kind, name, label, isCard, id }, hasSeveral) {
  if (kind === "stock") return `The ${name.replace("-", " ")}`;
  if (!isCard || id[2]) return name || label;
  return hasSeveral ? `${label} · ${name}` : label;
}

function factsOf(slot) {
  if (isFilled(slot)) return [make("code", {}, slot.file), slot.picture?.pixels ? ` · ${pixels(slot.picture.pixels)}` : ""];
  const wanted = slot.wanted ? ` It wants ${pixels(slot.wanted)}.` : "";
  if (slot.kind === "stock") return [`This is a stock one. Drop or paste a picture to use instead.${wanted}`];
  return [`${slot.filling === "stand-in" ? "A stand-in is shown" : "No picture yet"}. Drop or paste one.${wanted} ${slot.brief}`];
}

export function showChosen() {
  const faces = $("enlarged").open ? [...$("large").children] : [], slots = isOpen("art") ? faces.flatMap(slotsOn) : [];
  const slot = slots.find((each) => keyOf(each) === art.chosen) ?? slots[0];
  const isKnown = Boolean(slot?.picture) && about.key === keyOf(slot), canFrame = isKnown && !about.whyNot;
  if (slot) art.chosen = keyOf(slot);
  for (const face of faces) {
    const others = slots.length ? slotsOn(face).filter((each) => (each === slot ? !canFrame : each.kind === "slot")) : [];
    layerOf(face, "slots").replaceChildren(...others.map((each) => layOver(face, each, make("div", { className: each === slot ? "slot chosen" : "slot" }))));
  }
  showFrame(faces.find((face) => slotsOn(face).includes(slot)), canFrame ? slot : null);
  Object.assign(chosenView, { hidden: !slot, artSlot: slot });
  if (!slot) return;
  title.textContent = titleOf(slot, slots.filter((each) => each.id[2] === slot.id[2]).length > 1);
  facts.replaceChildren(...factsOf(slot));
  pick.textContent = isFilled(slot) ? "Replace the picture…" : "Choose a picture…";
  pick.classList.toggle("primary", !isFilled(slot));
  removal.hidden = !isFilled(slot) || slot.kind === "whole";
  Object.assign(framing, { hidden: !slot.picture || (isKnown && !canFrame), inert: !canFrame });
  whyNot.hidden = !isKnown || canFrame;
  Object.assign(sharing, { hidden: !isKnown || !about.alsoFrames, textContent: `This also frames it on ${about.alsoFrames}.` });
  showZoom();
  if (slot.picture && askedOf !== questionOf(slot)) ask(slot);
}

addEventListener("framed", showZoom);
// Another tab may have changed the answer. Framing does not, and asking can lay out other decks.
addEventListener("saved", ({ detail }) => detail.action === "art/frame" || (askedOf = ""));
