// A button that offers the game's icons and symbols, and types the one that is chosen.
import { make } from "../dom.js";
import { call } from "./api.js";
import { button, sentence } from "./parts.js";

const search = make("input", { type: "search", placeholder: "Find an icon", ariaLabel: "Find an icon" });
const list = make("div", { className: "list" }), caption = make("small");
const picker = make("div", { id: "icon-picker", popover: "auto", role: "dialog", ariaLabel: "Icons" }, search, list, caption);
picker.dataset.editor = "";
document.body.append(picker);
let control = null, asked = 0, found = Promise.resolve();

function leave() {
  picker.hidePopover();
  control.focus({ preventScroll: true });
}

function insert(text) {
  leave();
  const { value, selectionStart: start, selectionEnd: end } = control;
  // A symbol that is a word, or ends in a number, is not found within another word.
  const gap = (a = "", b = "") => (/^[\p{L}\p{N}]{2}$/u.test(a + b) ? " " : "");
  control.setRangeText(gap(value[start - 1], text[0]) + text + gap(text.at(-1), value[end]), start, end, "end");
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

function choice(text, number) {
  const name = () => (caption.textContent = text), picture = make("i");
  picture.style.setProperty("--number", number);
  return make("button", { type: "button", ariaLabel: text, tabIndex: number ? -1 : 0, onclick: () => insert(text), onfocus: name, onpointerenter: name }, picture);
}

async function find() {
  const ticket = ++asked;
  const { groups = [], strip, message } = await call("table/icons", { search: search.value }).catch((error) => error);
  if (ticket !== asked) return;
  let number = 0;
  list.style.setProperty("--strip", strip ? `url(${strip})` : "none");
  list.replaceChildren(...groups.map(({ title, texts, more }) => make("section", {}, make("h3", {}, title),
    ...texts.map((text) => choice(text, number++)), more && make("p", { className: "help" }, "Search to find the rest."))));
  caption.replaceChildren(...(groups.length ? [] : sentence(message ?? "no icon has that name")));
}

// The nearest icon in the row above or below.
function over(from, down) {
  const own = from.getBoundingClientRect();
  const distance = (each) => {
    const { x, y } = each.getBoundingClientRect();
    return (y - own.y) * down > 1 ? Math.abs(y - own.y) * 100 + Math.abs(x - own.x) : Infinity;
  };
  return [...list.querySelectorAll("button")].filter((each) => distance(each) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
}

search.oninput = () => (found = find());
picker.onkeydown = (event) => {
  const { key, target } = event, all = [...list.querySelectorAll("button")], at = all.indexOf(target);
  if (key === "Escape") leave();
  else if (target === search && key === "Enter") found.then(() => list.querySelector("button")?.click());
  else if (key === "ArrowDown") (at < 0 ? all[0] : over(target, 1))?.focus();
  else if (at >= 0 && key === "ArrowUp") (over(target, -1) ?? search).focus();
  else if (at >= 0 && ["ArrowLeft", "ArrowRight"].includes(key)) all[at + (key === "ArrowLeft" ? -1 : 1)]?.focus();
  else return;
  event.preventDefault();
};

// `getControl` gives the input or textarea to type in, or nothing if there is none just now.
export function iconButton(getControl) {
  const opener = button("Icon…", () => {
    control = getControl();
    if (!control || control.readOnly) return;
    search.value = "";
    picker.showPopover();
    const { left, top, bottom } = opener.getBoundingClientRect(), { offsetWidth, offsetHeight } = picker;
    picker.style.left = `${Math.max(Math.min(left, innerWidth - offsetWidth - 8), 8)}px`;
    picker.style.top = `${bottom + offsetHeight + 8 < innerHeight ? bottom + 4 : Math.max(top - offsetHeight - 4, 8)}px`;
    search.focus();
    found = find();
  });
  // The field keeps its focus and its caret.
  opener.onmousedown = (event) => event.preventDefault();
  return Object.assign(opener, { title: "Insert an icon or symbol", ariaHasPopup: "dialog" });
}
