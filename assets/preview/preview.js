// Joins the parts of the page, and keeps it in step with the game's files.
import { $, announce, hasModifier, isInEditor, isTyping } from "./dom.js";
import { closeDownloads, showDownload } from "./downloads.js";
import { enlarge, showEnlarged } from "./enlarged.js";
import { sideUp, turnOver } from "./face.js";
import { clearGrid, focusOn, listedItems, scrollTo, showGrid } from "./grid.js";
import { showLoading, showStopped, showTrouble } from "./notices.js";
import { showPager, showPlace, turnPage } from "./pager.js";
import { retryPictures } from "./pictures.js";
import { ask, Refusal, versionAfter } from "./server.js";
import { choices, place, rightward, state } from "./state.js";
import { choose, showChoices, showToolbar } from "./toolbar.js";

const RETRY_MS = 1000;
// Only the answer to the latest request is shown.
let asked = 0, latest = null, hasFailed = false;

export function show() {
  if (!state.view) return;
  showToolbar();
  showDownload();
  showPager();
  showGrid();
  showPlace();
  showEnlarged();
}

function nameInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

function take(view) {
  const isOther = view.name !== state.view?.name || view.layout !== state.view.layout;
  if (isOther) {
    clearGrid();
    closeDownloads();
  }
  state.view = view;
  show();
  retryPictures();
  announce("viewed", view);
  if (isOther) $("components").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

// Whether make-print answered. One that a later one overtakes waits for that, so the view is new either way.
export const refresh = () => (latest = fetchView(++asked));

async function fetchView(ticket) {
  showLoading(true);
  try {
    const view = await (await ask("view", { name: nameInAddress(), printed: choices.printed })).json();
    if (ticket !== asked) return latest;
    if (hasFailed) showTrouble("");
    hasFailed = false;
    take(view);
  } catch (error) {
    hasFailed = true;
    if (!(error instanceof Refusal)) return console.error(error);
    showTrouble(`This could not be laid out: ${error.message}. The next save tries again.`);
  } finally {
    if (ticket === asked) showLoading(false);
  }
  return true;
}

const isShown = (version) => !hasFailed && version === `${state.view?.run}-${state.view?.version}`;

async function follow() {
  for (let seen = ""; ; ) {
    const version = await versionAfter(seen).catch(() => "");
    showStopped(!version);
    if (version && state.settled) {
      await state.settled;
      continue;
    }
    seen = version && (version === seen || isShown(version) || (await refresh())) ? version : "";
    if (seen) continue;
    showLoading(false);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

export async function visit({ name, key, side, isCard, own }) {
  if (name !== state.view.name || (isCard && state.view.layout !== "cards")) {
    place().enlarged = null;
    choices.printed = false;
    showChoices();
    if (name !== state.view.name) history.pushState(null, "", `#${encodeURIComponent(name)}`);
    await refresh();
  }
  const item = state.view.items.find((each) => each.key === key);
  if (!item) {
    // Only a component's own view knows which of its pages has the fault.
    const found = state.view.diagnostics.flatMap(({ targets }) => targets)
      .find((each) => each.name === name && each.key && each.own.message === own.message);
    return !key && found && visit(found);
  }
  if (!listedItems().includes(item)) place().search = "";
  if (sideUp(item) !== side) turnOver(item);
  show();
  scrollTo(key);
  enlarge(key);
}

function stepWithArrow(by, figure) {
  if (state.view.layout !== "cards") return turnPage(by);
  const next = figure && listedItems()[listedItems().indexOf(figure.item) + by];
  if (next) focusOn(next.key);
}

addEventListener("keydown", (event) => {
  if (!state.view || $("enlarged").open || isTyping(event) || hasModifier(event) || isInEditor(event)) return;
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by) stepWithArrow(by * rightward(), event.target.closest("figure"));
  else if (event.key === "/") $(state.view.layout === "cards" ? "search" : "page").focus();
  else return;
  event.preventDefault();
});
$("search").oninput = () => {
  Object.assign(place(), { search: $("search").value, top: null });
  show();
};
$("search").onkeydown = (event) => {
  if (event.key !== "Enter" || event.isComposing || !listedItems().length) return;
  event.preventDefault();
  enlarge(listedItems()[0].key);
};
$("tools").onsubmit = (event) => event.preventDefault();
$("tools").onchange = ({ target }) => {
  if (!target.name) return;
  choose(target);
  if (target.name === "flipped") place().turned = [];
  ["printed", "paper", "ink"].includes(target.name) ? refresh() : show();
};
$("items").onclick = (event) => {
  const face = event.target.closest(".face");
  if (!face) return;
  announce("pick", { face, event });
  // A panel that wants the grid left as it is prevents the click's own default too.
  if (!event.defaultPrevented) enlarge(face.parentNode.item.key);
};
$("faults").addEventListener("visit", ({ detail }) => visit(detail));
// A card may have been turned over meanwhile.
$("enlarged").addEventListener("close", show);
addEventListener("hashchange", refresh);
addEventListener("resize", show);
showChoices();
// By then the editor's modules have run too, so none of them misses the first proofs.
addEventListener("DOMContentLoaded", follow);
