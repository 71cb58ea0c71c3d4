// Every slot of the component, the empty ones first, and the counts of the game's other components.
import { make } from "../../dom.js";
import { state } from "../../state.js";
import { call } from "../api.js";
import { sentence } from "../parts.js";
import { chosenView, isBlurred, pixels, titleOf } from "./chosen.js";
import { art, goTo, isFilled, keyOf, whyNoSlots } from "./slots.js";
import { SMALL, pictureOf } from "./thumbnails.js";

const heading = make("h3", { id: "art-count" }), meter = make("progress", { ariaHidden: "true" });
export const list = make("div", { id: "art-list" });
const none = make("p", { className: "help" });
const counts = make("div");
export const listHead = make("div", { className: "art-head" }, heading, meter, none);
export const othersView = make("details", { id: "art-others", ontoggle: countOthers }, make("summary", {}, "The rest of the game"), counts);
const rows = new Map();
let countedFor = "";

const otherComponents = () => state.view.components.filter(({ name }) => name !== state.view.name && !art.gathering.includes(name));
const tally = ({ filled, total }) => `${filled} of ${total} ${total === 1 ? "has a picture" : "have pictures"}`;

async function showThumbnail(row) {
  const slot = row.artSlot, holder = row.firstChild, { version } = slot;
  if (!version) holder.replaceChildren();
  if (!version || holder.firstChild?.version === version || !row.isNear) return;
  const src = await pictureOf(slot, SMALL, () => row.isNear);
  if (row.artSlot.version === version && src) holder.replaceChildren(make("img", { alt: "", src, version, draggable: false }));
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) showThumbnail(Object.assign(target, { isNear: isIntersecting }));
});

function newRow() {
  const row = make("button", { type: "button", tabIndex: -1, onclick: () => goTo(row.artSlot.id) },
    make("i"), make("b", { dir: "auto" }), make("small"), make("span"));
  row.dataset.takesPicture = "";
  watcher.observe(row);
  return row;
}

function describe(row, slot, hasSeveral) {
  const [, name, file, size] = row.children;
  const texts = [
    titleOf(slot, hasSeveral),
    isFilled(slot) ? slot.file.split("/").at(-1) : slot.filling === "stand-in" ? "Stand-in" : "Empty",
    isBlurred(slot) ? "Blurred" : slot.wanted ? pixels(slot.wanted) : "",
  ];
  [name, file, size].forEach((node, at) => node.textContent === texts[at] || (node.textContent = texts[at]));
  size.title = slot.wanted ? `It wants ${pixels(slot.wanted)}` : "";
  Object.assign(row, { artSlot: slot, className: [isFilled(slot) ? "" : "empty", isBlurred(slot) ? "blurred" : ""].join(" ") });
  showThumbnail(row);
}

export function showList() {
  const slots = art.slots.filter(({ isListed }) => isListed), filled = slots.filter(isFilled), focused = document.activeElement;
  const keys = new Set(slots.map(keyOf)), onCard = Map.groupBy(slots, ({ id }) => `${id[2]} ${id[1]}`);
  for (const [key, row] of rows) {
    if (keys.has(key)) continue;
    watcher.unobserve(row);
    rows.delete(key);
    row.remove();
  }
  let next = list.firstChild;
  for (const slot of [...slots.filter((each) => !isFilled(each)), ...filled]) {
    if (!rows.has(keyOf(slot))) rows.set(keyOf(slot), newRow());
    const row = rows.get(keyOf(slot));
    if (row.artSlot !== slot) describe(row, slot, onCard.get(`${slot.id[2]} ${slot.id[1]}`).length > 1);
    row === next ? (next = next.nextSibling) : list.insertBefore(row, next);
  }
  if (list.contains(focused)) focused.focus({ preventScroll: true });
  heading.textContent = slots.length ? tally({ filled: filled.length, total: slots.length }) : "No places for pictures";
  Object.assign(meter, { hidden: !slots.length, max: slots.length || 1, value: filled.length });
  const { message, hint } = whyNoSlots() || { message: art.slots.length ? "you can still drop a picture on a stock back or cover" : "nothing here has a slot for a picture of yours" };
  Object.assign(none, { hidden: slots.length > 0 }).replaceChildren(...sentence(message), ...sentence(hint));
  othersView.hidden = !otherComponents().length;
  markChosen();
  countOthers();
}

// The list is one stop for the Tab key, and the arrows move within it.
export function markChosen() {
  const chosen = chosenView.hidden ? null : rows.get(art.chosen);
  for (const row of list.querySelectorAll("[aria-current], [tabindex='0']")) Object.assign(row, { ariaCurrent: null, tabIndex: -1 });
  if (chosen) chosen.ariaCurrent = "true";
  if (list.firstChild) (chosen ?? list.firstChild).tabIndex = 0;
}

list.onkeydown = (event) => {
  const { previousSibling, nextSibling } = event.target;
  const to = { ArrowUp: previousSibling, ArrowDown: nextSibling, Home: list.firstChild, End: list.lastChild }[event.key];
  if (to !== undefined) event.preventDefault();
  to?.focus();
};

// Each must be laid out, so they are counted one at a time, and only while they are shown.
async function countOthers() {
  const { run, version, name } = state.view, wanted = [run, version, name].join(" ");
  if (!othersView.open || countedFor === wanted) return;
  countedFor = wanted;
  const others = otherComponents();
  const links = others.map((each) => make("a", { href: `#${encodeURIComponent(each.name)}` }, make("span", {}, each.name), make("small", {}, "…")));
  counts.replaceChildren(...links);
  for (const [at, each] of others.entries()) {
    if (countedFor !== wanted) return;
    if (!othersView.checkVisibility() || !othersView.open) return void (countedFor = "");
    const count = await call("art/count", { name: each.name }).catch(() => null);
    links[at].lastChild.textContent = !count ? "cannot be counted" : count.total ? tally(count) : "no slots";
  }
}
