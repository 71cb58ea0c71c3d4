// A book's list of chapters and its page box.
import { $, enable, fill, make } from "./dom.js";
import { rowBeside, scrollTo } from "./grid.js";
import { place, state } from "./state.js";

// A book's pages go by their printed numbers.
const numberOf = (item) => (state.view.layout === "spreads" ? item.label : `${state.view.items.indexOf(item) + 1}`);
const current = () => state.view.items.find((item) => item.key === place().top?.key) ?? state.view.items[0];
const isPaged = () => state.view && state.view.layout !== "cards" && state.view.items.length > 1;
let isTyping = false;

function goTo(key) {
  isTyping = false;
  scrollTo(key);
  showPlace();
}

export function turnPage(step) {
  const next = isPaged() && rowBeside(current().key, step);
  if (next) goTo(next.key);
}

export function showPager() {
  const { items, chapters = [], rtl } = state.view;
  const entries = chapters.map((each) => ({ ...each, page: numberOf(items.find(({ key }) => key === each.key)) }));
  $("pager").hidden = !isPaged();
  $("chapters").hidden = $("chapter").hidden = !isPaged() || !entries.length;
  $("chapters").dir = $("turner").dir = rtl ? "rtl" : "ltr";
  fill($("chapters"), entries, ({ title, key, depth, page }) =>
    make("button", { className: depth ? "inner" : "", onclick: () => goTo(key) },
      make("span", { textContent: title, dir: "auto" }), make("small", { textContent: page })));
  fill($("chapter"), [{ title: "Chapters", key: "", depth: 0 }, ...entries], ({ title, key, depth }) =>
    make("option", { textContent: "\u2003".repeat(depth) + title, value: key, disabled: !key }));
}

export function showPlace() {
  if (!isPaged()) return;
  const { items, chapters = [] } = state.view, item = current();
  const [before, after] = [-1, 1].map((step) => rowBeside(item.key, step));
  if (!isTyping) Object.assign($("page"), { value: numberOf(item), ariaInvalid: null });
  $("pages").textContent = `of ${numberOf(items.at(-1))}`;
  enable($("page-before"), before);
  enable($("page-after"), after);
  // A chapter that starts on the facing page counts, unless one starts on this.
  const reached = new Set(items.slice(0, after ? items.indexOf(after) : items.length).map(({ key }) => key));
  const here = chapters.findIndex(({ key }) => key === item.key);
  const index = here >= 0 ? here : chapters.findLastIndex(({ key }) => reached.has(key));
  [...$("chapters").children].forEach((button, at) => (button.ariaCurrent = at === index ? "true" : null));
  $("chapter").selectedIndex = index + 1;
}

function goToTyped() {
  const typed = $("page").value.trim().toLowerCase(), { items } = state.view;
  const item = items.find((each) => numberOf(each).toLowerCase() === typed)
    ?? (/^\d+$/.test(typed) && items[Math.min(Math.max(typed, 1), items.length) - 1]);
  item ? goTo(item.key) : ($("page").ariaInvalid = "true");
}

$("page").oninput = () => (isTyping = true);
$("page").onchange = goToTyped;
$("page").onfocus = () => $("page").select();
$("page").onblur = () => {
  isTyping = false;
  showPlace();
};
$("chapter").onchange = () => goTo($("chapter").value);
$("page-before").onclick = () => turnPage(-1);
$("page-after").onclick = () => turnPage(1);
$("scroller").addEventListener("scroll", showPlace);
