// Errors and warnings. A click on one sends a `visit` event, with the card or page that it is about.
import { $, announce, counted, fill, make, withCode } from "./dom.js";
import { forThisPage } from "./hints.js";
import { choices, state } from "./state.js";

const MOST_NAMED = 12;
const lists = { error: $("errors"), warning: $("warnings") };

const visit = (detail) => $("faults").dispatchEvent(new CustomEvent("visit", { detail }));

function article({ severity, message, place, at, source, hint, count, targets, isHere, canEdit }) {
  const [first] = targets, words = [...withCode(message), count > 1 && !isHere && ` (${count} times)`];
  const link = (target) => make("button", { textContent: target.label, dir: "auto", onclick: () => visit(target) });
  const more = targets.length - MOST_NAMED;
  return make("article", { className: `${severity} ${isHere ? "here" : ""}` },
    first && !isHere
      ? make("button", { className: "message", onclick: () => visit(first) }, ...words)
      : make("p", { className: "message" }, ...words),
    place && make("p", { className: "where" }, make("span", {}, place), source && make("samp", { dir: "auto" }, source),
      canEdit && make("button", { className: "mend", textContent: "Edit", ariaLabel: `Edit ${place}`, onclick: () => announce("edit-place", at) })),
    hint && make("p", { className: "hint" }, "Hint: ", ...withCode(forThisPage(hint))),
    first && (!isHere || targets[1]) && make("p", { className: "targets" }, "Show",
      ...targets.slice(0, MOST_NAMED).map(link), more > 0 && `and ${more} more`));
}

// Cards with the same fault share a message, but the one that is enlarged has its own words.
function seenFrom(key, each) {
  const at = each.targets.findIndex((target) => target.name === state.view.name && target.key === key);
  return { ...each, ...(at > 0 && each.targets[at].own), isHere: at >= 0, canEdit: document.body.classList.contains("editing") };
}

export function showMessages(enlargedKey) {
  const { diagnostics, counts } = state.view, hadFocus = $("faults").contains(document.activeElement);
  const all = diagnostics.map((each) => seenFrom(enlargedKey, each)).sort((a, b) => b.isHere - a.isHere);
  $("faults").hidden = !all.length;
  for (const [severity, list] of Object.entries(lists)) {
    const own = all.filter((each) => each.severity === severity), here = own.filter((each) => each.isHere).length;
    list.hidden = !own.length;
    const summary = counted(counts[severity], severity) + (here ? `, ${here} here` : "")
      + (own.length < counts[severity] ? ` (the first ${own.length} are listed)` : "");
    if (list.firstChild.textContent !== summary) list.firstChild.textContent = summary;
    fill(list.lastChild, own, article);
  }
  const { activeElement } = document;
  if (hadFocus && !($("faults").contains(activeElement) && activeElement.offsetParent)) {
    $($("enlarged").open ? "viewport" : "scroller").focus({ preventScroll: true });
  }
}

for (const list of Object.values(lists)) {
  list.open = choices[list.id] ?? list.open;
  list.ontoggle = () => (choices[list.id] = list.open);
}
