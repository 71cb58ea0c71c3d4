// What is selected, and how it is kept through each refresh of the proofs.
import { $, announce } from "../../dom.js";
import { enlarge } from "../../enlarged.js";
import { place, state } from "../../state.js";
import { pointOn } from "../marks.js";
import { isOpen, openPanel } from "../panels.js";
import { channel, typing } from "./fields.js";
import { addressOf, cornersOf, drawOutline } from "./outlines.js";

const NOTHING = { key: "", side: 0, spot: [], tags: [], outline: [], offers: [], rest: [], row: null, slot: null };
// With no `key` it is the place of a message, and with no `spot` a card as a whole.
export let selection = NOTHING;
// The view and the enlarged item as they last were, to tell the designer's steps from a refresh.
let seen = { view: null, key: "" }, asked = 0, isChoosing = false, chosenTag = null, announced = null;

const enlargedKey = () => ($("enlarged").open && place().enlarged?.key) || "";
export const selectedFace = () => [...$("large").children]
  .find(({ item, side }) => item.key === selection.key && side === selection.side && state.view.name === selection.name);

function mark(isNews) {
  const face = selectedFace(), { name, key, side, tags, spot } = selection, tag = tags[chosenTag];
  drawOutline("selected", face, tag ? [cornersOf(tag.box)] : selection.outline);
  const shown = (spot.length && face) || null;
  if (isNews || shown !== announced) announce("selected", shown && { name, key, side, face, tags });
  announced = shown;
}

function take(next, isNew, focus = null) {
  selection = next;
  if (isNew) chosenTag = null;
  announce("origins", { isNew, focus });
  mark(true);
}

async function choose(action, values, takesFocus) {
  const ticket = ++asked;
  isChoosing = true;
  try {
    // A name that has just been typed is not yet a card's key.
    await state.settled;
    const sent = values(), reply = await channel.read(action, sent);
    if (!reply || ticket !== asked) return;
    typing.isNew = false;
    const { name, printed, paper } = sent;
    take({ ...NOTHING, name, printed, paper, ...reply }, true, takesFocus && { caret: reply.caret });
  } catch (error) {
    if (!("hint" in error)) throw error;
    announce("unreadable", error);
  } finally {
    if (ticket === asked) isChoosing = false;
  }
}

function showCard() {
  if (enlargedKey() && isOpen("origins")) return choose("origins/pick", () => addressOf(enlargedKey(), 0), false);
  asked += 1;
  isChoosing = false;
  take(NOTHING, true);
}

// To the next or the last thing on the face, for the keyboard.
export function stepBy(step) {
  const side = selectedFace()?.side ?? $("large").firstChild?.side;
  if (side !== undefined) choose("origins/pick", () => ({ ...addressOf(enlargedKey(), side), spot: selection.spot, step }), false);
}

export function deselect() {
  $(enlargedKey() ? "viewport" : "scroller").focus();
  showCard();
}

export async function follow() {
  const before = selection, isMessage = !before.key && before.offers.length;
  if (isChoosing) return;
  const { name, printed, paper } = addressOf();
  if (!isMessage && (!before.key || before.name !== name || before.printed !== printed)) return showCard();
  const focus = document.activeElement.closest(".origin")?.dataset.id, ticket = asked;
  const reply = await channel.read("origins/follow", { ...before, paper, focus, isTypedHere: typing.isNew });
  if (!reply || ticket !== asked) return;
  if (reply.isGone) return showCard();
  if (reply.row !== undefined) typing.isNew = false;
  selection = { ...before, ...reply };
  if (reply.key && reply.key !== enlargedKey() && state.view.items.some((item) => item.key === reply.key)) {
    seen.key = reply.key;
    enlarge(reply.key);
  }
  take(selection, false);
}

function noteStep() {
  if (state.view !== seen.view) return;
  const key = enlargedKey(), isStep = key !== seen.key;
  seen.key = key;
  if (isStep && (key || selection.key)) showCard();
  else mark(false);
}

function pick(picked) {
  if (picked.defaultPrevented) return;
  picked.preventDefault();
  const { face, event } = picked.detail, { item, side } = face, index = state.view.items.indexOf(item);
  // A click that was made with the keyboard is at no point.
  const point = event.detail ? pointOn(face, event) : {};
  const keyNow = () => (state.view.items.some((each) => each.key === item.key) ? item : state.view.items[index] ?? item).key;
  seen.key = item.key;
  choose("origins/pick", () => ({ ...addressOf(keyNow(), side), ...point }), Boolean(event.detail));
  if (!isOpen("origins")) openPanel("origins");
}

// It listens last, so that the other panels can take a click for themselves.
setTimeout(() => addEventListener("pick", pick));
addEventListener("viewed", () => (seen = { view: state.view, key: enlargedKey() }));
addEventListener("enlarged", noteStep);
$("enlarged").addEventListener("close", noteStep);
addEventListener("edit-place", ({ detail }) => {
  choose("origins/place", () => detail, true);
  openPanel("origins");
});
addEventListener("select-tag", ({ detail }) => {
  chosenTag = detail;
  mark(false);
});
// Another panel may change anything, so nothing is kept while it is open.
addEventListener("panel", ({ detail }) => detail === "origins" || selection === NOTHING || showCard());
