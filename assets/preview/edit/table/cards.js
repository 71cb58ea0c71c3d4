// Keeps the row in focus and its card together.
import { $ } from "../../dom.js";
import { enlarge } from "../../enlarged.js";
import { place, state } from "../../state.js";
import { isOpen } from "../panels.js";
import { whenFree } from "./changes.js";
import { endEditing, focusGrid } from "./cursor.js";
import { rowAt, select, sheet } from "./model.js";

const keysInFocus = () => (isOpen("table") && sheet.table.isOnScreen && rowAt(sheet.at.row)?.cards) || [];
const rowOf = ({ key }) => (sheet.table.isOnScreen ? sheet.table.rows.findIndex((row) => row.cards.includes(key)) : -1);
const figures = () => [...$("items").children];
// As last seen: the card that is enlarged, and where the row in focus and its card are.
let large = null, where = "";

// The first few are drawn again at each key; a row that is looked up may have hundreds.
function mark() {
  const keys = keysInFocus();
  for (const figure of figures()) {
    const at = keys.indexOf(figure.item.key);
    if (at < 0 && !figure.hasAttribute("data-in-row")) continue;
    figure.toggleAttribute("data-in-row", at >= 0);
    figure.toggleAttribute("data-in-hand", at >= 0 && at < 3);
  }
}

function goToCard() {
  mark();
  const keys = keysInFocus(), figure = figures().find((each) => !each.hidden && keys.includes(each.item.key));
  if (!figure) return;
  if (!place().enlarged) figure.scrollIntoView({ block: "nearest" });
  else if (!keys.includes(place().enlarged.key)) enlarge((large = figure.item.key));
}

function goToRow(row) {
  endEditing();
  select({ row, column: sheet.at.column });
}

addEventListener("table", mark);
addEventListener("panel", mark);
addEventListener("table-cursor", goToCard);
// A card that has been added, renamed or sorted elsewhere is drawn after its row is.
addEventListener("table", () => {
  const now = `${sheet.at.row} ${state.view?.items.findIndex(({ key }) => key === keysInFocus()[0])}`;
  if (now !== where && document.activeElement.id === "table-cell") goToCard();
  where = now;
});
addEventListener("pick", (picked) => {
  const { face, event } = picked.detail, item = face.item ?? face.parentNode.item;
  if (!isOpen("table") || rowOf(item) < 0 || place().enlarged) return;
  picked.preventDefault();
  // A second click enlarges it.
  if (face.parentNode.hasAttribute("data-in-row")) return;
  event.preventDefault();
  focusGrid();
  // By then its row may have moved, or gone.
  whenFree(() => rowOf(item) >= 0 && goToRow(rowOf(item)));
});
addEventListener("enlarged", ({ detail: { item } }) => {
  const isStep = item.key !== large && document.activeElement.id !== "table-cell";
  large = item.key;
  if (isOpen("table") && isStep && !keysInFocus().includes(item.key) && rowOf(item) >= 0) goToRow(rowOf(item));
});
