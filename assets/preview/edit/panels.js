// The tabs beside the proofs. One panel is open at a time, and only that one follows the game.
import { announce, make } from "../dom.js";
import { choices, state } from "../state.js";

const panels = new Map();
const tabs = make("div", { id: "tabs", role: "tablist", ariaLabel: "Editing" });
export const benchHead = make("header", {}, tabs);
export const bench = make("section", { id: "bench", ariaLabel: "Editor" }, benchHead);
bench.dataset.editor = "";
document.body.classList.add("editing");
document.body.append(bench);

export const isOpen = (id) => choices.panel === id;

// `show` is called when it is opened, and while it is open whenever the proofs are refreshed.
export function addPanel(id, title, show) {
  const node = make("div", { id: `${id}-panel`, className: "panel", role: "tabpanel", ariaLabel: title, hidden: true });
  const tab = make("button", { id: `${id}-tab`, role: "tab", textContent: title, onclick: () => openPanel(id) });
  panels.set(id, { node, tab, show });
  tabs.append(tab);
  bench.append(node);
  return node;
}

export function openPanel(id = choices.panel) {
  choices.panel = bench.dataset.panel = panels.has(id) ? id : panels.keys().next().value;
  for (const [each, { node, tab }] of panels) {
    node.hidden = !isOpen(each);
    Object.assign(tab, { ariaSelected: String(isOpen(each)), tabIndex: isOpen(each) ? 0 : -1 });
  }
  announce("panel", choices.panel);
  return showPanel();
}

export async function showPanel() {
  try {
    if (state.view) await panels.get(choices.panel)?.show();
  } catch (error) {
    if (!("hint" in error)) throw error;
    announce("unreadable", error);
  }
}

tabs.onkeydown = ({ key }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key], ids = [...panels.keys()];
  if (!by) return;
  openPanel(ids.at((ids.indexOf(choices.panel) + by) % ids.length));
  panels.get(choices.panel).tab.focus();
};
addEventListener("viewed", showPanel);
