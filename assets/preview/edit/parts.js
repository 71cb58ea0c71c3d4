// What panels are made of, so that they look and behave alike. `parts.css` has their classes.
import { announce, make, withCode } from "../dom.js";

// The server's messages start in lower case and have no full stop, as in the terminal.
export const sentence = (text) => (text ? withCode(`${text[0].toUpperCase()}${text.slice(1)}${/[.?]$/.test(text) ? "" : "."} `) : []);

// `kind` is "", "primary" or "quiet".
export const button = (textContent, onclick, kind = "") =>
  make("button", { type: "button", className: `button ${kind}`, textContent, onclick });

export const field = (label, control, help) =>
  make("label", { className: "field" }, make("span", {}, label), control, help && make("small", {}, ...withCode(help)));

// Why something was refused or is read-only, with the way out if there is one.
export const reasonNote = ({ message, hint, canCopy }) =>
  make("p", { className: "note" }, ...sentence(message), ...sentence(hint),
    canCopy && button("Make my own copy", () => announce("copy-game"), "primary"));

// Leaves the caret alone if nothing has changed.
export function setValue(control, value) {
  // A file may not keep the space or line end that has just been typed, but the next word needs it.
  if (control === document.activeElement ? control.value.trim() === String(value).trim() : control.value === value) return;
  const { selectionStart: start, selectionEnd: end } = control;
  control.value = value;
  if (control === document.activeElement && Number.isInteger(start)) control.setSelectionRange(start, end);
}
