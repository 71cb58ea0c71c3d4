// Pictures of the designer's own card or page in each face, back and theme.
import { make } from "../../dom.js";
import { choices, state } from "../../state.js";
import { call, isSaving } from "../api.js";
import { sentence } from "../parts.js";
import { change, group, now, showList } from "./shared.js";

const TITLES = { theme: "Theme", front: "Face", back: "Back" };
// So that stepping through cards, or saving in another program, does not set off a picture for each step.
const REST_MS = 150;
const subject = make("p", { className: "help" }), lists = make("div", { className: "look-section" });
export const galleries = make("div", { className: "look-section" }, subject, lists);

// A face that only this game had is still offered after another is chosen.
const earlier = new Map();
const inView = new Set();
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) isIntersecting ? inView.add(target) : inView.delete(target);
  drawSoon();
}, { rootMargin: "100px" });
let timer = 0, isDrawing = false;

function drawSoon() {
  clearTimeout(timer);
  timer = setTimeout(draw, REST_MS);
}

// One at a time, from the top, and only those that can be seen.
async function draw() {
  if (isDrawing) return;
  if (isSaving()) return drawSoon();
  for (const each of inView) if (!each.isConnected) inView.delete(each);
  const tile = [...lists.querySelectorAll(".look-tile")].find((each) => inView.has(each) && each.drawn !== each.wanted);
  if (!tile) return;
  const { wanted } = tile;
  isDrawing = true;
  const sample = await call("look/sample", JSON.parse(wanted)).catch(({ message }) => ({ remarks: [message] }));
  isDrawing = false;
  if (tile.wanted === wanted) tile.draw(sample);
  draw();
}

function tile(what, { value }) {
  const picture = make("span", { className: "look-picture" }), label = make("b"), remarks = make("small");
  const node = make("button", { type: "button", className: "look-tile", value }, picture, label, remarks);
  node.onclick = () => {
    if (now.look.locked) return document.querySelector("#bench .note .button")?.focus();
    if (node.ariaPressed !== "true") change("choose", { what, value }, { label: `Choose a ${TITLES[what].toLowerCase()}` });
  };
  node.update = (choice) => {
    const { name, shown } = now.look, { run, version, ink, items, edges } = state.view;
    const item = state.view.name === name && !choices.printed ? items[0] : null;
    const width = (devicePixelRatio > 1 ? 360 : 240) * (now.look.kind === "deck" ? 1 : 1.5);
    label.textContent = choice.label;
    node.wanted = JSON.stringify({ name, what, value, ...shown, width, ink, paper: choices.paper, run, version });
    Object.assign(node, { ariaPressed: String(choice.isChosen), ariaBusy: String(node.drawn !== node.wanted) });
    picture.style.aspectRatio = item ? item.width / item.height : "";
    picture.style.setProperty("--cut", edges?.[item?.shape]?.[Number(what === "back")].cut ?? "none");
  };
  node.draw = (sample) => {
    Object.assign(node, { drawn: node.wanted, ariaBusy: "false" });
    picture.replaceChildren(sample.picture ? make("img", { src: sample.picture, alt: "", draggable: false }) : "");
    remarks.replaceChildren(...sample.remarks.flatMap(sentence));
    remarks.title = remarks.textContent;
  };
  watcher.observe(node);
  return node;
}

function noteOn(what) {
  const { hiding, hasBackColumn } = now.look;
  if (what === "back" && hasBackColumn) return "A card whose row names a back keeps that one.";
  if (what !== "theme" || !hiding.length) return "";
  const own = new Intl.ListFormat("en-GB").format(hiding);
  return `This game’s own ${own} stay on top of any theme, and hide the theme’s.`;
}

function gallery({ what }) {
  const tiles = make("div", { id: `look-${what}`, className: "look-gallery", role: "group", ariaLabel: TITLES[what] });
  const note = make("p", { className: "help" }), node = group(TITLES[what], tiles, note);
  node.update = ({ chosen, choices: offered }) => {
    const key = `${state.view.run} ${now.look.name} ${what}`, isOffered = ({ value }) => offered.some((each) => each.value === value);
    const kept = (earlier.get(key) ?? []).filter((each) => !isOffered(each));
    earlier.set(key, [...kept, ...offered.filter((each) => each.value === chosen)]);
    const all = [...kept, ...offered].map((each) => ({ ...each, isChosen: each.value === chosen }));
    showList(tiles, all, ({ value }) => value, (choice) => tile(what, choice));
    note.hidden = !(note.textContent = noteOn(what));
  };
  return node;
}

export function showGalleries({ galleries: all, shown, kind, name }) {
  const thing = kind === "deck" ? "card" : "page";
  const called = shown.label ? `“${shown.label}”` : `a ${thing}`;
  subject.textContent = name === state.view.name ? `Showing ${called}, or any ${thing} that you enlarge.` : `Showing a ${thing} of “${name}”.`;
  lists.classList.toggle("look-pages", kind !== "deck");
  showList(lists, all, ({ what }) => what, gallery);
  drawSoon();
}
