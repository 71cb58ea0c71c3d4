// Small helps for the page. The game's text only ever goes into text nodes and attributes.
export const $ = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

// Rebuilds a list only if what it shows has changed, and keeps the focus at its place in it.
export function fill(list, data, build) {
  const shown = JSON.stringify(data);
  if (list.shown === shown) return;
  list.shown = shown;
  const stops = () => [...list.querySelectorAll("a, button")];
  const focused = stops().indexOf(document.activeElement);
  list.replaceChildren(...data.map(build));
  if (focused >= 0) (stops()[focused] ?? stops().at(-1))?.focus({ preventScroll: true });
}

// A button that was really disabled would drop the focus.
export const enable = (button, isEnabled) => (button.ariaDisabled = String(!isEnabled));

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const isTyping = ({ target }) => target.matches("select, textarea, input:not([type=checkbox])");

export const isInEditor = ({ target }) => Boolean(target.closest("[data-editor]"));

// Words between backticks are names from the game's files.
export const withCode = (text) => text.split(/`([^`]*)`/).map((part, at) => (at % 2 ? make("code", {}, part) : part));

// For the editor, which listens to the page. False if it has dealt with the event itself.
export const announce = (name, detail) => dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));

export const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;
