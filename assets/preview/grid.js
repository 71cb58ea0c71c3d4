// The cards or pages of one component, and the place that they are scrolled to.
import { $, counted, make } from "./dom.js";
import { look, paint, shape, sideUp, turnOver } from "./face.js";
import { forget } from "./pictures.js";
import { matching } from "./search.js";
import { place, state } from "./state.js";

const scroller = $("scroller"), figures = new Map(), nearScreen = new Set();
// Where this module last scrolled to, so that it can tell the designer's scrolling from its own.
let ownScroll = 0, listed = [];

// Those that the search has left.
export const listedItems = () => listed;

const paintFigure = ({ firstChild, item }) => paint(firstChild, item, sideUp(item));

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting && target.isConnected && !target.hidden) {
      nearScreen.add(target);
      paintFigure(target);
    } else {
      nearScreen.delete(target);
      forget(target.firstChild);
    }
  }
}, { root: scroller, rootMargin: "200px" });

function newFigure() {
  const flip = () => {
    turnOver(figure.item);
    paintFigure(figure);
  };
  const figure = make("figure", {},
    make("button", { className: "face" }),
    make("figcaption", {}, make("span", { dir: "auto" }), make("small"), make("b"),
      make("button", { textContent: "Flip", onclick: flip })));
  watcher.observe(figure);
  return figure;
}

function drop(key) {
  const figure = figures.get(key);
  if (figure.contains(document.activeElement)) {
    const beside = figure.nextSibling ?? figure.previousSibling;
    (beside && !beside.hidden ? beside.firstChild : scroller).focus({ preventScroll: true });
  }
  watcher.unobserve(figure);
  nearScreen.delete(figure);
  figures.delete(key);
  figure.remove();
}

export function clearGrid() {
  if (scroller.contains(document.activeElement)) scroller.focus();
  [...figures.keys()].forEach(drop);
}

function describe(figure, item) {
  const [name, copies, fault, flip] = figure.lastChild.children;
  figure.item = item;
  figure.className = item.fault;
  name.textContent = name.title = item.label;
  copies.textContent = (item.copies ?? 1) === 1 ? "" : `× ${item.copies}`;
  fault.textContent = item.fault;
  figure.firstChild.ariaLabel = `Enlarge ${item.label}`;
  flip.ariaLabel = `Flip ${item.label}`;
  flip.hidden = item.sides.length < 2;
  shape(figure.firstChild, item);
}

export function showGrid() {
  const { items, layout, rtl, counts } = state.view, focused = document.activeElement;
  noteScroll();
  listed = layout === "cards" ? matching(items, place().search) : items;
  const keys = new Set(items.map((item) => item.key)), matches = new Set(listed);
  [...figures.keys()].filter((key) => !keys.has(key)).forEach(drop);
  Object.assign($("items"), { className: look(), dir: rtl ? "rtl" : "ltr" });
  let next = $("items").firstChild;
  for (const item of items) {
    if (!figures.has(item.key)) figures.set(item.key, newFigure());
    const figure = figures.get(item.key);
    describe(figure, item);
    figure.hidden = !matches.has(item);
    figure === next ? (next = next.nextSibling) : $("items").insertBefore(figure, next);
  }
  // A figure that was moved has lost it.
  if (focused.isConnected) focused.focus({ preventScroll: true });
  $("found").value = listed === items ? counted(items.length, "card") : `${listed.length} of ${items.length}`;
  $("empty").hidden = listed.length > 0;
  $("empty").textContent = items.length ? `No card prints “${place().search.trim()}”.`
    : counts.error ? "There is nothing to draw yet. Mend the error and save, and it will appear here."
    : "There is nothing to print here.";
  restoreScroll();
  nearScreen.forEach((figure) => figure.hidden || paintFigure(figure));
}

// The place is a card and a share of its height, so that it holds in a window of another size.
function restoreScroll() {
  const { top } = place(), figure = figures.get(top?.key);
  if (!top) scroller.scrollTop = 0;
  else if (figure && !figure.hidden) scroller.scrollTop = Math.round(figure.offsetTop + top.share * figure.offsetHeight);
  ownScroll = scroller.scrollTop;
}

function noteScroll() {
  const y = scroller.scrollTop;
  if (y === ownScroll || !figures.size) return;
  ownScroll = y;
  const shown = [...$("items").children].filter((figure) => !figure.hidden);
  const figure = shown.find((each) => each.offsetTop + each.offsetHeight * 0.6 > y) ?? shown.at(-1);
  place().top = figure && y ? { key: figure.item.key, share: (y - figure.offsetTop) / figure.offsetHeight } : null;
}

export function scrollTo(key) {
  place().top = { key, share: -16 / figures.get(key).offsetHeight };
  restoreScroll();
}

export function focusOn(key) {
  const figure = figures.get(key);
  if (!figure || figure.hidden) return scroller.focus();
  figure.firstChild.focus({ preventScroll: true });
  figure.scrollIntoView({ block: "nearest" });
}

// The first item of the row before or after this one's.
export function rowBeside(key, step) {
  const tops = listed.map((item) => figures.get(item.key).offsetTop), own = figures.get(key)?.offsetTop;
  const top = step > 0 ? tops.find((each) => each > own) : tops.findLast((each) => each < own);
  return listed[tops.indexOf(top)];
}

scroller.addEventListener("scroll", noteScroll);
