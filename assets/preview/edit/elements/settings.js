// The fields of one tag. Each stays as it is, and where it is, while it is being typed in.
import { fill, make } from "../../dom.js";
import { field, sentence, setValue } from "../parts.js";
import { controlFor } from "./controls.js";

// A value is wrong for a moment on its way to being right, as `12` is before `12pt`.
const PATIENCE_MS = 500;
const hasFocus = (node) => node.contains(document.activeElement);

// A control that saves as it is typed in, and says beneath it why a value was not saved.
class SavingField {
  #turn = 0;
  #timer = 0;
  #fault = null;
  #isEmptied = false;

  constructor(input, save) {
    this.input = input;
    this.problem = make("small", { className: "wrong", role: "alert" });
    // A field is emptied on the way to a new value, so only leaving it empty removes the setting.
    const isBlank = () => !input.value.trim() && !input.matches("select");
    input.addEventListener("input", () => ((this.#isEmptied = isBlank()) ? this.#flag(null) : this.#save(save)));
    const leave = () => {
      if (this.#isEmptied) this.#save(save);
      this.#isEmptied = false;
    };
    input.addEventListener("change", leave);
    input.addEventListener("blur", leave);
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#isUnsaved) return;
      event.preventDefault();
      this.#flag(null);
      this.#isEmptied = false;
      input.value = this.saved;
    });
  }

  get #isUnsaved() {
    return Boolean(this.#fault) || this.#isEmptied;
  }

  async #save(save) {
    const turn = ++this.#turn, fault = await save(this.input.value);
    if (turn === this.#turn) this.#flag(fault);
  }

  #flag(fault) {
    this.#turn += 1;
    this.#fault = fault;
    const say = () => {
      this.input.ariaInvalid = String(Boolean(fault));
      this.problem.replaceChildren(...(fault ? ["Not saved. ", ...sentence(fault.message), ...sentence(fault.hint)] : []));
    };
    clearTimeout(this.#timer);
    if (fault) this.#timer = setTimeout(say, PATIENCE_MS);
    else say();
  }

  show(text) {
    const { input } = this, isBeingTyped = hasFocus(input) && input.value.trim() === text.trim();
    if (!this.#isUnsaved && !isBeingTyped) setValue(input, text);
    this.saved = text;
  }
}

class SettingField {
  constructor(setting, save) {
    const { name, nth, label, kind } = setting;
    const set = (text) => save("set", { attribute: name, nth, text, isSource: kind === "source" },
      { label: `${text ? "Change" : "Remove"} ${label.toLowerCase()}`, group: `${name} ${nth}`, typed: text });
    this.kind = kind;
    this.control = controlFor(setting);
    const { input, node } = this.control;
    this.saving = new SavingField(input, set);
    this.about = make("small");
    this.reset = make("button", { type: "button", className: "reset", textContent: "×", title: `Remove ${label.toLowerCase()}` });
    this.reset.ariaLabel = this.reset.title;
    this.reset.onclick = () => {
      input.value = "";
      for (const event of ["input", "change"]) input.dispatchEvent(new Event(event));
      input.focus();
    };
    input.id = `setting-${name}${nth || ""}`;
    this.node = make("div", { className: `field setting is-${kind}` },
      make("span", {}, make("label", { htmlFor: input.id, title: name }, label), this.reset), node, this.about, this.saving.problem);
  }

  show(setting, offers) {
    const { text, now, idle, kind } = setting;
    this.control.show(setting, offers);
    this.saving.show(text ?? "");
    this.reset.hidden = text === null;
    const about = kind === "source" ? `worked out by the template${now && `: now \`${now}\``}` : idle && `this has no effect here: ${idle}`;
    this.about.replaceChildren(...sentence(about));
  }
}

export class SettingList {
  #fields = new Map();
  // Those that have been added or emptied stay in sight while this tag is shown.
  #kept = new Set();

  constructor(save) {
    this.save = save;
    this.grid = make("div", { className: "fields" });
    this.adder = make("select", { id: "add-setting", className: "button", ariaLabel: "Add a setting" });
    // The arrow keys only look through the list. Enter, or the mouse, chooses.
    this.adder.onkeydown = ({ key }) => {
      this.isBrowsing = key !== "Enter";
      if (key === "Enter") this.#add();
    };
    this.adder.onkeyup = this.adder.onpointerdown = () => (this.isBrowsing = false);
    this.adder.onchange = () => this.isBrowsing || this.#add();
    const source = make("textarea", { id: "tag-source", className: "code", spellcheck: false, rows: 2 });
    this.source = new SavingField(source, (text) => save("set-source", { text }, { label: "Change a tag", group: "source", typed: text }));
    const sourceField = field("", source);
    source.ariaLabel = "The tag as text";
    sourceField.append(this.source.problem);
    this.unseen = make("p", { className: "help" }, "The template adds more settings of its own, which are in its text below.");
    this.node = make("fieldset", { className: "stack" }, this.grid, this.adder, this.unseen,
      make("details", {}, make("summary", {}, "Edit as text"), sourceField));
  }

  #add() {
    const name = this.adder.value;
    if (!name) return;
    this.#kept.add(name);
    this.show(this.reply);
    this.#fields.get(`${name} 0`).control.input.focus();
  }

  show(reply) {
    this.reply = reply;
    for (const { name, text } of reply.settings) if (text !== null) this.#kept.add(name);
    const isShown = ({ name, isWanted }) => isWanted || this.#kept.has(name);
    const earlier = this.#fields;
    this.#fields = new Map();
    for (const setting of reply.settings.filter(isShown)) {
      const key = `${setting.name} ${setting.nth}`, old = earlier.get(key);
      const own = old && (old.kind === setting.kind || hasFocus(old.node)) ? old : new SettingField(setting, this.save);
      own.show(setting, reply);
      this.#fields.set(key, own);
    }
    for (const [key, old] of earlier) if (hasFocus(old.node) && !this.#fields.has(key)) this.#fields.set(key, old);
    const all = [...this.#fields.values()], isComputed = ({ kind }) => kind === "source";
    arrange(this.grid, [...all.filter((each) => !isComputed(each)), ...all.filter(isComputed)].map(({ node }) => node));
    const rest = reply.settings.filter((each) => !isShown(each)).map(({ label, name }) => [label, name]).sort();
    fill(this.adder, [["Add a setting…", ""], ...rest], ([label, name]) => new Option(label, name));
    this.source.show(reply.source);
    this.unseen.hidden = !reply.hasUnseen;
    this.node.disabled = Boolean(reply.readOnly);
  }
}

// Moving a node would take its focus, so the others move round the one that has it.
function arrange(parent, nodes) {
  if (nodes.length === parent.children.length && nodes.every((node, at) => parent.children[at] === node)) return;
  const at = nodes.findIndex(hasFocus);
  if (at < 0) return parent.replaceChildren(...nodes);
  for (const child of [...parent.children]) if (child !== nodes[at]) child.remove();
  nodes[at].before(...nodes.slice(0, at));
  nodes[at].after(...nodes.slice(at + 1));
}
