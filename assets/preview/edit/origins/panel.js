// What was clicked, and where it comes from.
import { $, announce, make } from "../../dom.js";
import { state } from "../../state.js";
import { iconButton } from "../icons.js";
import { addPanel } from "../panels.js";
import { button, reasonNote } from "../parts.js";
import { focusOn, showFields, whereIs } from "./fields.js";
import { deselect, follow, selectedFace, selection, stepBy } from "./selection.js";

const hint = make("div", { id: "origin-hint" }, make("b"), make("p", { className: "help" }));
const toLook = Object.assign(button("Change its look ↓", showLook, "quiet"), { id: "to-look" });
const stepper = make("div", { id: "origin-steps", className: "row" }, make("h3", {}, "Selected"), toLook,
  Object.assign(button("‹", () => stepBy(-1), "quiet"), { ariaLabel: "Select the thing before", title: "Select the thing before" }),
  Object.assign(button("›", () => stepBy(1), "quiet"), { ariaLabel: "Select the next thing", title: "Select the next thing" }));
const picked = make("div", { id: "picked", className: "stack" }), rest = make("div", { id: "row-fields" });
const toArt = button("Choose its picture…", () => announce("choose-slot", { face: selectedFace(), point: selection.slot }), "primary");
const title = make("h3", { dir: "auto" }), where = make("small", { className: "place" }), why = make("div");
let lastBox = null;
const icon = iconButton(() => (lastBox?.isConnected ? lastBox : rest.querySelector("textarea")));
const form = make("details", { id: "row-form", open: true }, make("summary", {}, title),
  make("div", { className: "stack" }, make("header", {}, where, icon), why, rest));
const element = make("div", { id: "element" });
const panel = addPanel("origins", "Edit", follow);
panel.append(stepper, hint, toArt, picked, form, element);
icon.classList.add("quiet");
rest.addEventListener("focusin", ({ target }) => (lastBox = target));

function showLook() {
  element.querySelector("[aria-current=true]")?.focus({ preventScroll: true });
  element.scrollIntoView({ block: "start" });
}

function showHint(isEmpty) {
  const thing = state.view?.layout === "cards" ? "card" : "page", isEnlarged = $("enlarged").open;
  hint.hidden = !isEmpty;
  hint.classList.toggle("brief", Boolean(selection.row));
  hint.firstChild.textContent = "Click anything to change it";
  hint.lastChild.textContent = state.view?.items.length === 0
    ? "There is nothing to show yet. Choose Edit beside an error to mend it."
    : `Click a word, a number or a picture on ${isEnlarged ? "the" : "a"} ${thing}. What you type is saved as you go.`;
  stepper.hidden = !selection.key;
  stepper.firstChild.textContent = isEmpty ? "Nothing selected" : "Selected";
}

function show({ detail: { isNew, focus } }) {
  const { offers, rest: others, row, slot, spot } = selection, held = document.activeElement.closest(".origin");
  if (isNew) for (const list of [picked, rest]) list.replaceChildren();
  showFields(picked, offers, true);
  showFields(rest, others, false);
  showHint(!offers.length && !spot.length);
  picked.hidden = !offers.length;
  toArt.hidden = !slot;
  form.hidden = !others.length;
  title.textContent = row?.title ?? "";
  where.textContent = row ? whereIs(row) : "";
  const reason = !offers.some((each) => each.reason) && !$("read-only").textContent && others.find((each) => each.reason)?.reason;
  why.replaceChildren(...(reason ? [reasonNote(reason)] : []));
  icon.hidden = others.every((each) => each.reason);
  if (isNew) {
    // Of something with no words, its look is what was meant.
    offers.length ? element.before(form) : element.after(form);
    panel.scrollTop = 0;
  }
  const again = !isNew && held && !held.isConnected && [...panel.querySelectorAll(".origin")].find((each) => each.offer.id === held.offer.id);
  if (again) focusOn(again, held.control.selectionStart);
  else if (focus && picked.firstChild && !slot) focusOn(picked.firstChild, focus.caret);
}

addEventListener("origins", show);
panel.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.isComposing && !event.defaultPrevented) deselect();
});
show({ detail: {} });
