// The font of each role, the size of the text, and a place to drop font files.
import { make } from "../../dom.js";
import { state } from "../../state.js";
import { call } from "../api.js";
import { button, field, reasonNote } from "../parts.js";
import { change, channel, group, now, resetButton, showList, showValue } from "./shared.js";

const roles = make("div", { className: "stack" }), results = make("div", { className: "stack", role: "status" });
const points = make("input", { id: "look-points", type: "number", step: "any" });
const savePoints = (value, group) => change("set-text-size", { points: value }, { label: "Size of the text", group, typed: value });
const resetPoints = resetButton(points, () => savePoints("", ""));
const sizeHelp = make("p", { className: "help" });
const size = group("Size", make("div", { className: "look-resettable look-points" }, field("Text, in points", points), resetPoints), sizeHelp);
const chooser = make("input", { id: "look-font-files", type: "file", multiple: true, accept: ".ttf,.otf,.ttc,.otc", hidden: true });
const zone = make("div", { className: "look-drop" }, "Drop .ttf or .otf files here", button("Choose files…", () => chooser.click()), chooser);
export const fonts = make("fieldset", { className: "look-section" }, roles, size, group("Your own fonts", zone, results));
const pictures = new Map();

// Its name in its own letters, as they print. Until that comes, it is plain text.
function specimen(family) {
  const node = make("span", { className: "look-specimen" }, family), key = `${state.view.run} ${family}`;
  if (!pictures.has(key)) pictures.set(key, call("look/font-sample", { family }));
  pictures.get(key).then(({ picture }) => node.replaceChildren(make("img", { src: picture, alt: family })), () => pictures.delete(key));
  return node;
}

const setFont = (role, family) => change("set-font", { role, family }, { label: "Choose a font" });

function option(role, family, close) {
  const node = make("button", { type: "button", value: family }, specimen(family));
  node.onclick = () => {
    close();
    setFont(role, family);
  };
  node.update = () => (node.ariaPressed = String(family === now.look.fonts.roles.find((each) => each.role === role).family));
  return node;
}

function roleRow({ role, label }) {
  const summary = make("summary"), options = make("div", { className: "look-families" });
  const menu = make("details", { className: "look-font", name: "look-font" }, summary, options);
  const reset = resetButton(summary, () => setFont(role, ""));
  const node = make("div", { id: `look-font-${role}`, className: "field" }, make("span", {}, label), make("div", { className: "look-resettable" }, menu, reset));
  const close = () => {
    menu.open = false;
    summary.focus();
  };
  const showOptions = () => menu.open && showList(options, now.look.fonts.families, String, (family) => option(role, family, close));
  menu.ontoggle = showOptions;
  menu.onkeydown = (event) => {
    const stops = [summary, ...options.children], by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") close();
    if (!by || !menu.open) return;
    event.preventDefault();
    stops[stops.indexOf(event.target) + by]?.focus();
  };
  node.update = ({ family, canReset }) => {
    if (summary.family !== family) summary.replaceChildren(specimen(family));
    Object.assign(summary, { family, ariaLabel: `${label}: ${family}` });
    reset.update(canReset, label);
    showOptions();
  };
  return node;
}

const added = (family) => make("div", { className: "look-added" }, specimen(family), make("div", { className: "row" }, "Added.",
  button("Use for titles", () => setFont("display", family)), button("Use for text", () => setFont("body", family))));

// A file that is refused is no unsaved work, so it is told of here.
async function add(files) {
  const families = new Set(), refusals = [], group = `gesture fonts ${performance.now()}`;
  results.replaceChildren(make("p", { className: "help" }, "Checking…"));
  for (const upload of files) {
    const reply = await change("add-font", { file: upload.name }, { label: "Add fonts", group, upload });
    reply?.families.forEach((family) => families.add(family));
    const refused = [...channel.unsaved].find((each) => each.upload === upload && !each.failure?.conflict);
    if (!refused) continue;
    refusals.push(reasonNote(refused.failure));
    channel.giveUp(refused);
  }
  results.replaceChildren(...[...families].map(added), ...refusals);
  results.scrollIntoView({ block: "nearest" });
}

chooser.onchange = async () => {
  await add([...chooser.files]);
  chooser.value = "";
};
points.oninput = () => points.value && points.checkValidity() && savePoints((points.known = String(points.valueAsNumber)), "text size");
points.onchange = () => points.reportValidity();

const isFont = ({ name }) => /\.(ttf|otf|ttc|woff2?)$/i.test(name);

// Fonts may be dropped anywhere on the panel. Other files are left to the page, unless they are aimed at the fonts.
export function takeDrops(panel, reveal) {
  zone.ondragover = (event) => event.dataTransfer.types.includes("Files") && zone.classList.add("over");
  zone.ondragleave = () => zone.classList.remove("over");
  panel.ondrop = (event) => {
    const files = [...event.dataTransfer.files];
    zone.classList.remove("over");
    if (!files.length || !(files.some(isFont) || zone.contains(event.target))) return;
    event.preventDefault();
    reveal();
    if (now.look) add(files);
  };
}

export function showFonts({ fonts: listed, textSize, kind }) {
  showList(roles, listed.roles, ({ role }) => role, roleRow);
  size.hidden = !textSize;
  if (!textSize) return;
  Object.assign(points, { min: textSize.least, max: textSize.most });
  showValue(points, String(textSize.points));
  resetPoints.update(textSize.canReset, "Size of the text");
  sizeHelp.textContent = kind === "deck" ? "For every deck. Titles grow with it, and a full card still shrinks its text to fit." : `For every ${kind} like this one. Headings grow with it.`;
}
