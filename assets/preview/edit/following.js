// Makes the proofs follow each change. While one goes on, as in typing, only the card in hand does.
import { $, make } from "../dom.js";
import { bleed, pixelsAcross } from "../face.js";
import { show } from "../pictures.js";
import { refresh } from "../preview.js";
import { address } from "../server.js";
import { choices, state } from "../state.js";
import { isSaving } from "./api.js";

// How long the keys must rest before the whole deck is laid out, which a key would have to wait for.
const REST_MS = 400;
let rest = 0, isBehind = false, isWorking = false, wanted = null, settle = null;

// The enlarged card, or the one in the grid that a panel has marked.
function facesInHand() {
  if (state.view.layout !== "cards" || state.view.stale) return [];
  return [...($("enlarged").open ? $("large").children : $("items").querySelectorAll("[data-in-hand] > .face"))];
}

async function showAhead(face) {
  const { item, side } = face, { name, ink, items } = state.view;
  const where = { name, index: items.indexOf(item), side, width: pixelsAcross(face), bleed: bleed() && 1 };
  const picture = make("img", { alt: "", draggable: false });
  // The browser would reuse its picture of an address that it has seen.
  picture.src = address("ahead.png", { ...where, ink, paper: choices.paper, at: performance.now() });
  const isDrawn = await picture.decode().then(() => true, () => false);
  if (!isDrawn || face.item !== item || face.side !== side) return;
  Object.assign(face, { aheadOf: item, aheadSide: side, wanted: null, ariaBusy: null });
  show(face, picture);
}

async function showInHand() {
  await Promise.all(facesInHand().map(showAhead));
  restThenCatchUp();
}

function restThenCatchUp() {
  clearTimeout(rest);
  rest = setTimeout(() => (isSaving() ? restThenCatchUp() : isBehind && start(catchUp)), REST_MS);
}

async function catchUp() {
  isBehind = false;
  await refresh();
}

// One piece of work at a time, and of those that wait only the last.
async function start(work) {
  wanted = work;
  if (isWorking) return;
  isWorking = true;
  while (wanted) {
    const next = wanted;
    wanted = null;
    await next();
  }
  isWorking = false;
  release();
}

function release() {
  if (isWorking || isBehind || isSaving()) return;
  settle?.();
  state.settled = settle = null;
}

addEventListener("saving", () => {
  if (isSaving()) state.settled ??= new Promise((done) => (settle = done));
  // After `saved` has had its say.
  else setTimeout(release);
});
addEventListener("saved", ({ detail: change }) => {
  isBehind = true;
  clearTimeout(rest);
  if (!change.group || !facesInHand().length) return start(catchUp);
  start(showInHand);
});
