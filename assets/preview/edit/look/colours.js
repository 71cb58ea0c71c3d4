// Each colour, with a picker and a field for its code.
import { make, withCode } from "../../dom.js";
import { enlarge } from "../../enlarged.js";
import { place, state } from "../../state.js";
import { change, group, now, resetButton, showList, showValue } from "./shared.js";

const lists = Object.fromEntries(["deck", "used", "other"].map((id) => [id, make("div", { className: "look-rows" })]));
const computed = make("p", { className: "help" });
const sections = {
  deck: group("This deck", lists.deck, computed),
  used: group("", lists.used, make("p", { className: "help" }, "These are shared by everything in the game.")),
  other: make("details", {}, make("summary", {}, "The theme’s other colours"), lists.other),
};
export const colours = make("fieldset", { className: "look-section" }, ...Object.values(sections));
const canvas = make("canvas").getContext("2d");
// A deck of more cards than this cannot be laid out as fast as a colour is dragged.
const MANY = 40;

// The enlarged card follows a change ahead of its deck.
function takeInHand(key) {
  if (state.view.layout === "cards" && state.view.items.length > MANY && !place().enlarged) enlarge(key ?? now.look.shown.key);
}

// Like `#17695f`, from any way of writing a solid colour; or nothing.
function asHex(typed) {
  const text = typed.trim().replace(/^(?=([\da-f]{3}){1,2}$)/i, "#");
  canvas.fillStyle = "transparent";
  canvas.fillStyle = text;
  return /^#[\da-f]{6}$/.test(canvas.fillStyle) ? canvas.fillStyle : "";
}

function row({ kind, key, label }) {
  const picker = make("input", { type: "color" }), note = make("small");
  const code = make("input", { className: "look-code", ariaLabel: `${label}: colour code`, spellcheck: false, autocomplete: "off" });
  const save = (value, group) => change("set-colour", { kind, key, value }, { label: `Colour of ${label}`, group, typed: value });
  const reset = resetButton(code, () => save("", ""));
  const node = make("div", { className: "look-colour" }, make("label", {}, picker, make("span", {}, make("b", { dir: "auto" }, label), note)), code, reset);
  const name = `colour ${now.look.name} ${kind} ${key}`;
  let gesture = "";

  picker.oninput = () => {
    if (!gesture) takeInHand(node.card);
    gesture ||= `${performance.timeOrigin} ${performance.now()}`;
    code.value = code.known = picker.known = picker.value;
    node.classList.remove("unset");
    save(picker.value, `gesture ${name} ${gesture}`);
  };
  picker.onchange = () => (gesture = "");

  const complain = (words) => {
    code.ariaInvalid = String(Boolean(words));
    note.textContent = words || node.note;
  };
  const take = (value) => {
    complain("");
    if (value === code.known) return;
    code.known = picker.value = picker.known = value;
    save(value, name);
  };
  // `#176` may be the start of a longer code, so that waits for Enter.
  code.oninput = () => (/^\s*#?[\da-f]{6}\s*$/i.test(code.value) ? take(asHex(code.value)) : complain(""));
  code.onchange = () => {
    const value = asHex(code.value);
    if (value) take((code.value = value));
    else if (code.value.trim()) complain("Not a colour. Try #17695f or teal");
    else code.value = code.known;
  };
  node.update = (colour) => {
    showValue(picker, colour.value);
    showValue(code, colour.isUnset ? "" : colour.value);
    Object.assign(node, { note: colour.note, card: colour.card });
    if (code.value === code.known) complain("");
    node.classList.toggle("unset", colour.isUnset);
    reset.update(colour.canReset, label);
  };
  return node;
}

export function showColours({ colours: groups, colourFrom, kind }) {
  for (const [id, list] of Object.entries(lists)) {
    const entries = groups.find((each) => each.id === id)?.colours ?? [];
    showList(list, entries, (each) => `${each.kind} ${each.key}`, row);
    sections[id].hidden = !entries.length && !(id === "deck" && colourFrom);
  }
  sections.used.querySelector("h3").textContent = `Used on ${kind === "deck" ? "these cards" : `this ${kind}`}`;
  const column = colourFrom?.match(/^\{\{\s*(?:card\.)?(\w+)[\w.]*\s*\}\}$/)?.[1];
  computed.replaceChildren(...withCode(column ? `Each card takes its colour from its \`${column}\` column.` : `Each card’s colour is worked out by \`${colourFrom}\`.`));
  computed.hidden = !colourFrom;
}
