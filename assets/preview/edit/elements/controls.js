// A control for each kind of setting. Each has an `input` that holds the text to save.
import { fill, make } from "../../dom.js";

const WORDS = { true: "Yes", false: "No", center: "Centre", rect: "Rectangle", ltr: "Left to right", rtl: "Right to left" };
const worded = (value) => WORDS[value] ?? value.charAt(0).toUpperCase() + value.slice(1).replaceAll("-", " ");
const STEPS = { mm: 0.5, pt: 0.5, cm: 0.05, in: 0.02, '"': 0.02, em: 0.05, "%": 1, px: 1 };
const AMOUNT = /(-?(?:\d+\.?\d*|\.\d+))(\s*(?:mm|pt|cm|in|"|em|%|px))?/gi;

function enter(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input"));
}

function textual(input, node = input) {
  Object.assign(input, { spellcheck: false, autocomplete: "off" });
  return { input, node, show: ({ now, example }) => (input.placeholder = now || example) };
}

function listed(optionsOf) {
  const input = make("select");
  const show = (setting, offers) => {
    const { text, now } = setting, options = optionsOf(setting, offers);
    const own = text && !options.some(([value]) => value === text) ? [[text, text]] : [];
    const value = input.value;
    fill(input, [["", text === null && now ? worded(now) : "Not set"], ...own, ...options], ([each, label]) => new Option(label, each));
    input.value = value;
    input.classList.toggle("unset", !text);
  };
  return { input, node: input, show };
}

// Steps every length in it, from the value in effect if it has none of its own.
function stepping({ kind, step, name }) {
  const input = make("input", { type: "text" });
  const move = (by) => {
    const from = input.value || input.placeholder || (kind === "length" ? "0mm" : "0");
    const stepped = from.replace(AMOUNT, (_, amount, written) => {
      const unit = written ?? (kind === "length" ? "mm" : ""), each = STEPS[unit.trim().toLowerCase()] ?? step;
      return Number((Number(amount) + by * each * (name === "stroke-width" ? 0.2 : 1)).toFixed(3)) + unit;
    });
    if (stepped !== from) enter(input, stepped);
  };
  input.onkeydown = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    move(by * (event.shiftKey ? 10 : 1));
  };
  const arrow = (ariaLabel, by) => make("button", { type: "button", tabIndex: -1, ariaLabel, onclick: () => move(by) });
  return textual(input, make("div", { className: "stepping" }, input, arrow("More", 1), arrow("Less", -1)));
}

function coloured({ label }) {
  const input = make("input", { type: "text" }), named = make("div", { className: "named" });
  const mixer = make("input", { type: "color", oninput: () => enter(input, mixer.value) });
  const chooser = make("div", { className: "colours", hidden: true }, named, make("label", {}, mixer, "Another colour"));
  const open = (isOpen) => {
    chooser.hidden = !isOpen;
    chip.ariaExpanded = String(isOpen);
    if (isOpen) chooser.scrollIntoView({ block: "nearest" });
  };
  const chip = make("button", { type: "button", className: "chip", ariaLabel: `Choose ${label.toLowerCase()}`, ariaExpanded: "false" });
  chip.onclick = () => open(chooser.hidden);
  const shut = () => {
    open(false);
    chip.focus();
  };
  const node = make("div", { className: "colouring" }, chip, input, chooser);
  chooser.tabIndex = -1;
  node.onkeydown = (event) => {
    if (event.key !== "Escape" || chooser.hidden) return;
    event.preventDefault();
    shut();
  };
  node.addEventListener("focusout", ({ relatedTarget }) => document.hasFocus() && !node.contains(relatedTarget) && open(false));
  const paint = (target, hex) => {
    target.style.background = hex;
    return target;
  };
  const pick = (name) => {
    enter(input, name);
    shut();
  };
  const plain = textual(input, node);
  const show = (setting, { colours }) => {
    plain.show(setting);
    const hex = setting.swatch || colours[setting.text] || (/^#[\da-f]{6}$/i.test(setting.text) ? setting.text : "");
    paint(chip, hex);
    if (hex && document.activeElement !== mixer) mixer.value = hex;
    fill(named, [...Object.entries(colours), ...setting.choices.map((name) => [name, ""])], ([name, own]) =>
      paint(make("button", { type: "button", className: "chip", title: name, ariaLabel: name, onclick: () => pick(name) }), own));
  };
  return { ...plain, show };
}

const CONTROLS = {
  choice: () => listed(({ choices }) => choices.map((value) => [value, worded(value)])),
  font: () => listed((_, { fonts }) => fonts),
  length: stepping,
  number: stepping,
  colour: coloured,
  source: () => textual(make("textarea", { className: "code", rows: 1 })),
  text: () => textual(make("textarea", { rows: 1 })),
};

export const controlFor = (setting) => CONTROLS[setting.kind](setting);
