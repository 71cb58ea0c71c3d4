// The form. Its controls are made once and then kept in step, so none loses the focus.
import { $, fill, make } from "../../dom.js";
import { choices, state } from "../../state.js";
import { field, setValue } from "../parts.js";

// This tab's own choices. Paper and ink are the toolbar's, and make-print keeps the rest.
choices.printing ??= { way: "home", what: "all", some: [], changed: false, target: "png", own: {} };
export const mine = choices.printing;

const HELP = {
  bleed: "Room to miss the cut, like 3mm",
  margin: "The edge that it cannot reach",
  back_offset: "Right and down, like 1mm,-0.5mm",
  booklet: "To fold and staple",
  share_sheets: "Where that saves paper",
  large_print: "Rules at 16 pt or more",
  lossless: "No painting is stored as JPEG, so the files are larger",
  changed: "Since you last said that you had printed them",
  transparent: "Nothing where the paper would show",
  spine: "For books, like 0.21in",
  base_url: "Where you will upload them, so that other players see them",
};
const USUAL = { bleed: "None", margin: "6.35mm", back_offset: "0mm,0mm", dpi: "300", base_url: "https://…" };
const SWITCHES = ["booklet", "share_sheets", "large_print", "lossless", "changed", "transparent"];
const LISTS = ["paper", "ink", "language", "edition", "binding"];
const MAIN = ["paper", "ink", "players", "language", "edition"];
const MORE = ["booklet", "share_sheets", "large_print", "lossless", "changed", "bleed", "margin", "back_offset"];
const OWN = ["dpi", "bleed", "binding", "spine", "base_url", "transparent"];

const tick = (input, label, about) =>
  make("label", { className: "tick" }, input, make("span", {}, label, about && make("small", {}, about)));

const options = (select, pairs) => fill(select, pairs, ([value, textContent]) => make("option", { value, textContent }));

function languageName(code) {
  try {
    return new Intl.DisplayNames(["en"], { type: "language" }).of(code);
  } catch {
    return code;
  }
}

export function onlyNames() {
  const names = state.view.components.map((each) => each.name);
  if (mine.what === "all" || names.length < 2) return [];
  return mine.what === "this" ? [state.view.name] : names.filter((name) => mine.some.includes(name));
}

export const isNothingChosen = () => mine.what === "some" && state.view.components.length > 1 && !onlyNames().length;

export class PrintForm {
  // By name, those that were typed in and not yet taken.
  typed = new Set();
  #fields = new Map();

  // `choose(name, value)` is for what make-print keeps, and `changed()` for the rest.
  constructor({ labels, backs, targets }, choose, changed) {
    const set = (name, value) => {
      mine[name] = value;
      changed();
    };
    const radio = (name, value, onchange) => make("input", { type: "radio", name, value, onchange: () => onchange(name, value) });
    const control = (name, id, take) => {
      const type = SWITCHES.includes(name) ? "checkbox" : "text";
      const input = LISTS.includes(name) ? make("select") : make("input", { type, placeholder: USUAL[name] ?? "" });
      input.id = id;
      if (name === "players") Object.assign(input, { type: "number", min: 1 });
      input.oninput = () => input.matches("[type=text], [type=number]") && this.typed.add(id);
      input.onchange = () => take(name, type === "checkbox" ? input.checked : input.value);
      const node = type === "checkbox" ? tick(input, labels[name], HELP[name]) : field(labels[name], input, HELP[name]);
      node.classList.toggle("whole", type === "checkbox" || name === "base_url");
      this.#fields.set(id, { node, input });
      return node;
    };
    const toToolbar = (name, value) => {
      $("tools").elements[name].value = value;
      $("tools").elements[name].dispatchEvent(new Event("change", { bubbles: true }));
    };
    const takers = { paper: toToolbar, ink: toToolbar, changed: set };
    const shared = (name) => control(name, `print-${name}`, takers[name] ?? choose);
    const own = (name) => control(name, `export-${name}`, (_, value) => set("own", { ...mine.own, [name]: value }));
    const group = (id, legend, ...children) => make("fieldset", { id }, make("legend", {}, legend), ...children);

    this.target = make("select", { id: "print-target", onchange: () => set("target", this.target.value) });
    options(this.target, targets.map(({ value, label }) => [value, label]));
    this.about = make("small");
    this.targetField = field("Export for", this.target);
    this.targetField.append(this.about);
    this.what = make("select", { id: "print-what", onchange: () => set("what", this.what.value) });
    this.whatField = field(labels.only, this.what);
    this.some = make("div", { id: "print-some", role: "group", ariaLabel: "Components" });
    this.some.onchange = () => set("some", [...this.some.querySelectorAll(":checked")].map((each) => each.value));
    this.backs = group("print-backs", labels.backs, ...backs.map((each) => tick(radio("backs", each.value, choose), each.label, each.about)));
    this.more = make("details", { id: "print-more" }, make("summary", {}, "More choices"), make("div", { className: "fields" }, ...MORE.map(shared)));
    this.node = make("form", { className: "stack", autocomplete: "off", noValidate: true, onsubmit: (event) => event.preventDefault() },
      make("div", { id: "print-way", className: "switch", role: "radiogroup", ariaLabel: "Print or export" },
        make("label", {}, radio("way", "home", set), "Print at home"), make("label", {}, radio("way", "export", set), "Export")),
      this.targetField, this.whatField, this.some,
      make("div", { className: "fields" }, ...MAIN.map(shared), ...OWN.map(own)), this.backs, this.more);
  }

  show(form) {
    const target = form.targets.find((each) => mine.way === "export" && each.value === mine.target);
    const isShown = (name) => [...form.offered, "paper", "ink"].includes(name) && (!target || target.shared.includes(name));
    const { components, name: current, paper } = state.view, tools = $("tools").elements;
    const listed = (select) => [...select.options].map(({ value, text }) => [value, value || choices.paper ? text : `${paper || "Paper"} (usual)`]);
    const withOwn = (names, own) => [...new Set([...names, own].filter(Boolean))];
    const lists = {
      paper: listed(tools.paper),
      ink: listed(tools.ink),
      language: [["", form.writtenIn ? languageName(form.writtenIn) : "As written"], ...withOwn(form.languages, form.values.language).map((code) => [code, languageName(code)])],
      edition: [["", "The game itself"], ...withOwn(form.editions, form.values.edition).map((name) => [name, name])],
      binding: [["", "To suit its pages"], ...form.bindings.map((name) => [name, name[0].toUpperCase() + name.slice(1).replace("-", " ")])],
    };
    const values = { ...form.values, paper: tools.paper.value, ink: tools.ink.value, changed: mine.changed };
    for (const [id, { node, input }] of this.#fields) {
      const [kind, name] = id.split("-"), value = (kind === "export" ? mine.own : values)[name];
      node.hidden = kind === "export" ? !target?.own.includes(name) : !isShown(name);
      if (lists[name]) options(input, lists[name]);
      if (input.type === "checkbox") input.checked = Boolean(value);
      else if (!this.typed.has(id)) setValue(input, String(value ?? ""));
    }
    this.node.elements.way.value = mine.way;
    this.node.elements.backs.value = form.values.backs;
    this.backs.hidden = !isShown("backs");
    this.more.hidden = !MORE.some(isShown);
    this.targetField.hidden = !target;
    this.target.value = mine.target;
    this.about.textContent = target?.about ?? "";
    options(this.what, [["all", "Everything"], ["this", `Only ${current}`], ["some", "Let me choose…"]]);
    this.what.value = mine.what;
    this.whatField.hidden = components.length < 2;
    this.some.hidden = this.whatField.hidden || mine.what !== "some";
    fill(this.some, components.map((each) => each.name), (value) =>
      tick(make("input", { type: "checkbox", value, checked: mine.some.includes(value) }), value));
  }
}
