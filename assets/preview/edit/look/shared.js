// What the sections of the Look panel have in common.
import { make } from "../../dom.js";
import { Channel } from "../api.js";

export const channel = new Channel();
// `look` is what make-print last said of the component that is shown.
export const now = { look: null };

export const change = (verb, values, options) => channel.change(`look/${verb}`, { name: now.look.name, ...values }, options);

// Keeps the node of each entry that stays, so no field loses its focus. A node has an `update(entry)`.
export function showList(list, entries, keyOf, build) {
  const keys = entries.map((entry) => `${now.look.name} ${keyOf(entry)}`);
  for (const node of [...list.children]) if (!keys.includes(node.key)) node.remove();
  entries.forEach((entry, at) => {
    const node = [...list.children].find(({ key }) => key === keys[at]) ?? Object.assign(build(entry), { key: keys[at] });
    if (list.children[at] !== node) list.insertBefore(node, list.children[at] ?? null);
    node.update(entry);
  });
}

// What is half typed stays, unless the value has changed elsewhere, as by an undo.
export function showValue(control, value) {
  if (control !== document.activeElement || control.known !== value) control.value = value;
  control.known = value;
}

export function showOptions(select, options) {
  if (select.shown === JSON.stringify(options)) return;
  select.shown = JSON.stringify(options);
  select.replaceChildren(...options.map(([value, textContent]) => make("option", { value, textContent })));
}

export const group = (title, ...parts) => make("section", { className: "stack" }, make("h3", {}, title), ...parts);

// It keeps its room when there is nothing to go back to, and then hands the focus to `next`.
export function resetButton(next, reset) {
  const node = make("button", { type: "button", className: "button quiet look-reset", textContent: "↺" });
  node.onclick = () => {
    next.focus();
    reset();
  };
  node.update = (canReset, what, title = "Back to the theme’s") => Object.assign(node, { disabled: !canReset, title, ariaLabel: `${what}: ${title}` });
  return node;
}
