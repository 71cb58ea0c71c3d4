// The selected tag: the way to those round it, its settings, and its source.
import { $, announce, fill, make, withCode } from "../../dom.js";
import { Channel } from "../api.js";
import { addressOf } from "../origins/outlines.js";
import { isOpen } from "../panels.js";
import { button, reasonNote, sentence } from "../parts.js";
import { showHandles } from "./handles.js";
import { SettingList } from "./settings.js";

const CALLED = { art: "Picture", image: "Picture", svg: "Drawing", qr: "QR code", td: "Cell", th: "Cell", tr: "Table row", rule: "Line" };
const called = ({ tag }) => CALLED[tag] ?? tag[0].toUpperCase() + tag.slice(1);
const channel = new Channel();
const trail = make("nav", { className: "trail", ariaLabel: "This part, and those round it" });
const reach = make("div", { className: "reach" }), moving = make("div", { className: "help moving" });
const body = make("div", { className: "stack" }), unmoved = make("small", { role: "alert", className: "wrong" });
const whole = make("section", { className: "stack", hidden: true }, make("h3", {}, "Look of this part"), trail, reach, moving, unmoved, body);
$("element").append(whole);

// `chosen` is the one of the selection's tags that is shown. Its `file` follows a copy being made.
let selection = null, chosen = null, list = null;

// A copy has the name and the lines of the template that it was made from.
const placeOf = ({ tag, file, line, column }) => [tag, file.split("/").at(-1), line, column].join(" ");
const addressed = ({ tag, file, line, column, box, address }) => ({ ...address, tag, file, line, column, x: box.x, y: box.y });

// Gives what is wrong with the value, if anything is. `values` may be a function.
async function change(target, action, values, { label, group = "", typed = "" }) {
  const asked = () => ({ ...addressed(target), ...(typeof values === "function" ? values() : values) });
  const done = (reply) => (target.file = reply.file);
  const reply = await channel.change(`elements/${action}`, asked, { label, typed, done, group: group && `${placeOf(target)} ${group}` });
  return reply?.fault;
}

function choose(index) {
  const tag = { ...selection.tags[index], address: addressOf(selection.key, selection.side) };
  if (chosen && placeOf(chosen) === placeOf(tag)) Object.assign(chosen, tag);
  else {
    [chosen, list] = [tag, null];
    say(null);
  }
  const steps = selection.tags.map((each, at) => [called(each), at, at === index]).reverse();
  fill(trail, steps, ([name, at, isChosen]) =>
    make("button", { type: "button", textContent: name, ariaCurrent: String(isChosen), onclick: () => goTo(at) }));
  return read();
}

function goTo(index) {
  announce("select-tag", index);
  return choose(index);
}

async function read() {
  const target = chosen;
  const reply = await channel.read("elements/describe", addressed(target)).catch((reason) => ({ reason }));
  if (!reply || target !== chosen) return;
  whole.hidden = false;
  const save = (...asked) => change(target, ...asked), reason = reply.reason ?? reply.readOnly;
  fill(reach, [[reason?.message, reply.copy, target.file, placeOf(target)]], () => (reason ? reasonNote(reason) : whatItReaches(reply.copy)));
  body.hidden = moving.hidden = Boolean(reply.reason);
  if (reply.reason) return showHandles(null);
  if (!list) body.replaceChildren((list = new SettingList(save)).node);
  list.show(reply);
  showMoving(reply);
  showHandles(reply.readOnly || !reply.place ? null : { face: selection.face, place: reply.place, name: called(target), save, say });
}

function whatItReaches(copy) {
  const name = chosen.file.split("/").at(-1), things = selection.face.closest(".cards") ? "card" : "page";
  const words = name.endsWith(".xml") ? `A change here shows on every ${things} with this layout, \`${name}\`.` : `This is written in \`${name}\`.`;
  // The note keeps its size once the copy is made, so that no field moves under the pointer.
  chosen.wasCopied ||= Boolean(copy);
  return make("p", { className: "help" }, ...withCode(words), chosen.wasCopied && ` Your game ${copy ? "gets" : "has"} its own copy.`);
}

const say = (fault) => unmoved.replaceChildren(...sentence(fault?.message), ...sentence(fault?.hint));

function showMoving({ place, fixed, freeParent, readOnly }) {
  const index = selection.tags.findIndex(({ file, line, column }) => String([file, line, column]) === String(freeParent));
  const locked = place && { x: "across", y: "down" }[["x", "y"].find((axis) => !place.moves[axis])];
  const words = fixed ? [...sentence(fixed.message), ...sentence(index < 0 && fixed.hint)] : [
    "Drag it, or its handles, on the proof. Arrow keys then nudge it: Shift goes further, and Alt resizes. ",
    locked && `The template works out its place ${locked}.`];
  moving.hidden = Boolean(readOnly);
  fill(moving, [[fixed, index, locked]], () => make("span", {}, ...words,
    index >= 0 && button(`Select the ${called(selection.tags[index]).toLowerCase()} round it, which is placed freely`, () => goTo(index), "link")));
}

function clear() {
  chosen = list = null;
  whole.hidden = true;
  showHandles(null);
}

// A new selection starts from its innermost tag. A refreshed proof keeps the one that was chosen.
let isNew = false;
addEventListener("origins", ({ detail }) => (isNew = detail.isNew));
addEventListener("selected", ({ detail }) => {
  const earlier = isNew ? null : chosen;
  isNew = false;
  const kept = earlier && detail ? detail.tags.findIndex((tag) => placeOf(tag) === placeOf(earlier)) : -1;
  // A value that hides the part, such as too little room, must not take its field away.
  if (earlier && kept < 0 && body.contains(document.activeElement)) return read();
  if (!detail?.tags.length) return clear();
  selection = detail;
  return kept > 0 ? goTo(kept) : choose(0);
});
addEventListener("panel", () => isOpen("origins") || showHandles(null));
