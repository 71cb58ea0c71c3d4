// The Art tab: the slot in hand, and a list of them all.
import { $, make } from "../../dom.js";
import { pointOn } from "../marks.js";
import { addPanel, isOpen, openPanel } from "../panels.js";
import { button } from "../parts.js";
import { chosenView, showChosen } from "./chosen.js";
import "./dropping.js";
import { inLanguage, pickFiles } from "./filing.js";
import { giveKeysTo } from "./framing.js";
import { list, listHead, markChosen, othersView, showList } from "./list.js";
import { clearReport, report } from "./report.js";
import { art, choose, goTo, keyOf, loadSlots, slotAt, slotsOn } from "./slots.js";

const picker = pickFiles(null), languageName = make("span");
const languageChoice = make("label", { className: "row", hidden: true }, inLanguage, languageName);
const many = make("div", { id: "art-many" },
  make("p", { className: "help" }, "Drop a picture on a card. Drop many, and each goes to the card of its name."),
  button("Choose pictures…", () => picker.click()), picker);

addPanel("art", "Art", () => loadSlots().then(showAll)).append(
  make("div", { id: "art-top", className: "stack" }, chosenView, many, languageChoice, report),
  make("div", { id: "art-slots", className: "stack" }, listHead, othersView, list));

function showInHand() {
  showChosen();
  many.hidden = !chosenView.hidden || !art.slots.length;
  markChosen();
}

function showAll() {
  showInHand();
  if (!isOpen("art")) return;
  languageChoice.hidden = !art.language;
  inLanguage.checked &&= Boolean(art.language);
  languageName.textContent = `New pictures are only for this language (${art.language})`;
  showList();
}

let shownName = "";
addEventListener("viewed", ({ detail: { name } }) => {
  if (name !== shownName) clearReport();
  shownName = name;
});
addEventListener("slots", showAll);
addEventListener("enlarged", showInHand);
addEventListener("panel", showInHand);
$("enlarged").addEventListener("close", showInHand);
// What it said of the last drop is no longer so.
addEventListener("saved", ({ detail }) => ["undo", "redo", "keep-pictures"].includes(detail.action) && clearReport());

addEventListener("pick", (picked) => {
  const { face, event } = picked.detail, slot = isOpen("art") && slotAt(face, pointOn(face, event));
  if (!slot) return;
  picked.preventDefault();
  if (slot.picture && face.closest("#large")) giveKeysTo(slot);
  choose(keyOf(slot));
});
addEventListener("choose-slot", async ({ detail: { face, point } }) => {
  await openPanel("art");
  const slot = (point && slotAt(face, point)) ?? slotsOn(face)[0];
  if (slot) await goTo(slot.id);
});
