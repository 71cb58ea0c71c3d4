// The game's title, the size of a card or page, and the part that each column plays.
import { make } from "../../dom.js";
import { field } from "../parts.js";
import { change, group, now, showList, showOptions, showValue } from "./shared.js";

const OTHER = "other";
const title = make("input", { id: "look-title", dir: "auto", required: true, autocomplete: "off" });
const named = make("select", { id: "look-size" }), turned = make("input", { id: "look-landscape", type: "checkbox" });
const typed = make("input", { id: "look-own-size", placeholder: "63mm x 88mm", autocomplete: "off" });
const sizeField = field("Size", named), turnedField = make("label", { className: "row" }, turned, "Landscape");
const typedField = field("Width and height", typed, "Like `63mm x 88mm` or `2.5 x 3.5in`. Press Enter to use it.");
const continued = make("input", { id: "look-continue", type: "checkbox" });
const continuedField = make("label", { className: "row" }, continued, "Run long text on to more cards");
const sizes = make("div", { className: "stack" }, sizeField, turnedField, typedField);
const list = make("div", { className: "look-rows" });
const columns = group("Columns", make("p", { className: "help" }, "Where each column of the table goes on the card."), list);
export const setup = make("fieldset", { className: "look-section" },
  field("The game’s title", title, "It prints on backs, covers and the foot of each sheet."), sizes, continuedField, columns);

title.oninput = () => {
  const text = title.value.trim();
  if (text) change("set-title", { title: (title.known = text) }, { label: "The game’s title", group: "title", typed: title.value });
};
title.onblur = () => title.value.trim() || (title.value = title.known);

continued.onchange = () => change("set-continuing", { isOn: continued.checked }, { label: "Run long text on" });

const saveSize = (size) => change("set-size", { size }, { label: "Change the size", group: `size ${now.look.name}`, typed: size });

function showSizeFields() {
  typedField.hidden = named.value !== OTHER;
  turnedField.hidden = !typedField.hidden;
}

named.onchange = turned.onchange = () => {
  showSizeFields();
  if (named.value !== OTHER) saveSize(named.value + (turned.checked ? " landscape" : ""));
};
// Half a size, like `6` on the way to `63mm`, would be refused or laid out for nothing.
typed.onchange = () => typed.value.trim() && saveSize(typed.value);

function showSize({ size, kind, name }) {
  sizes.hidden = !size;
  if (!size || sizes.shown === `${name} ${size.written}`) return;
  sizes.shown = `${name} ${size.written}`;
  const [, first, way] = size.written.toLowerCase().match(/^\s*(.*?)\s*(landscape|portrait)?\s*$/s);
  sizeField.firstChild.textContent = kind === "deck" ? "Size of the cards" : kind === "mat" ? "Size of the mat" : "Size of the pages";
  showOptions(named, [...size.choices, [OTHER, "Another size…"]]);
  named.value = size.choices.some(([value]) => value === first) && typed !== document.activeElement ? first : OTHER;
  turned.checked = way === "landscape";
  typed.value = named.value === OTHER ? size.written : "";
  showSizeFields();
}

function column({ heading }) {
  const part = make("select", { ariaLabel: `Column ${heading}` }), example = make("small", { dir: "auto" });
  const node = make("label", { className: "field look-column" }, make("div", {}, make("b", { dir: "auto" }, heading), example), part);
  part.onchange = () => change("set-part", { heading, part: part.value }, { label: `Where “${heading}” goes` });
  // Arrows would give it each part on the way, and take each from its column.
  part.onkeydown = (event) => {
    if (!event.key.startsWith("Arrow") || !part.showPicker) return;
    event.preventDefault();
    part.showPicker();
  };
  node.update = (entry) => {
    showOptions(part, now.look.columns.parts);
    part.value = entry.part;
    example.textContent = entry.example;
  };
  return node;
}

export function showSetup(look) {
  showValue(title, look.title);
  showSize(look);
  continuedField.hidden = look.continues === undefined;
  continued.checked = Boolean(look.continues);
  columns.hidden = !look.columns;
  showList(list, look.columns?.columns ?? [], ({ heading }) => heading, column);
}
