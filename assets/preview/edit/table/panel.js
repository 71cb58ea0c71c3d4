// The rows, as a table.
import { counted, enable, fill, make } from "../../dom.js";
import { choices } from "../../state.js";
import { iconButton } from "../icons.js";
import { addPanel } from "../panels.js";
import { button, reasonNote, sentence } from "../parts.js";
import "./cards.js";
import { addRow, chooseTable, chosenRows, copyRows, deleteRows, nudgeRows, read, whenFree } from "./changes.js";
import "./clipboard.js";
import { columnForm, openColumnForm } from "./columns.js";
import { editCell, endEditing, focusGrid, isEditing, placeBox } from "./cursor.js";
import { drawGrid, reveal, scroller } from "./grid.js";
import { canAdd, faultAt, isLeftOut, lockAt, noun, relist, rowAt, sheet } from "./model.js";
import "./pointer.js";
import { pullButton, pullNote } from "./pull.js";
import { showTally, tally } from "./tally.js";

function tool(id, text, title, work) {
  const control = button(text, () => {
    if (control.ariaDisabled === "true") return;
    focusGrid();
    whenFree(endEditing);
    whenFree(work);
  });
  return Object.assign(control, { id: `table-${id}`, title, ariaLabel: text.length < 2 ? title : null });
}

const add = tool("add", "Add", "Add one below (Ctrl+Enter)", addRow);
const onRows = [
  tool("copy", "Duplicate", "Duplicate (Ctrl+D)", copyRows), tool("delete", "Delete", "Delete (Ctrl+Delete)", deleteRows),
  tool("up", "↑", "Move up (Alt+↑)", () => nudgeRows(-1)), tool("down", "↓", "Move down (Alt+↓)", () => nudgeRows(1)),
];
const icons = iconButton(editCell);
const newColumn = tool("column", "+ Column", "Add a column", openColumnForm);
const thisColumn = tool("rename", "Column…", "Rename or delete this column", () => openColumnForm(sheet.table.columns[sheet.at.column].keys[0]));
const tallyButton = Object.assign(button("Tally", toggleTally), { id: "table-tally" });
const chooser = make("select", { id: "table-chooser", ariaLabel: "Table", onchange: () => whenFree(() => chooseTable(chooser.value)) });
const size = make("small", { id: "table-size" });
const showAll = make("input", { type: "checkbox", onchange: toggleOthers });
const others = make("label", { id: "table-others" }, showAll, make("span"));
const tools = make("div", { className: "row tools" }, add, ...onRows, icons);
const reason = make("div"), status = make("p", { id: "table-status", role: "status" });
let news = null;

addPanel("table", "Table", read).append(
  make("header", {}, make("div", { className: "row" }, chooser, size, others, pullButton, newColumn, thisColumn, tallyButton), tools, columnForm, reason, pullNote),
  scroller, status, tally);

function toggleTally() {
  choices.tally = !choices.tally;
  draw();
}

function toggleOthers() {
  sheet.showsAll = showAll.checked;
  relist();
}

function advice() {
  const { table, at } = sheet, row = rowAt(at.row), lock = row?.at && lockAt(at.row, at.column);
  if (!table.name) return table.why ? "" : "this game has no table of cards";
  if (lock) return lock;
  if (!row) return canAdd() ? `type here to add a ${noun()}, or paste rows from a spreadsheet` : "";
  if (isLeftOut(row)) return `this row is not one of those that ${table.user} prints`;
  if (row.edition?.columns.includes(at.column)) return `this value is the edition’s own, in \`${row.edition.at[0]}\``;
  if (table.edition && row.at?.[0] === table.file) return "a change here is made to the game itself, and so to all its editions";
  if (row.at && (Array.isArray(row.cells[at.column]) || table.columns[at.column].isList)) return "this is a list: Shift+Enter starts another item";
  if (table.isTranslated) return "the table has the game’s own words, and a translation of the old ones will no longer fit";
  if (isEditing()) return "Shift+Enter starts a new line, and Esc puts back what was there";
  if (table.sort.length) return `the cards print in order of \`${table.sort.join(", ")}\`, whatever the order of the rows`;
  return row.at ? "type to replace a cell, or press Enter to change it. Drag a row by its number" : "";
}

function showStatus() {
  const { row, column } = sheet.at, fault = faultAt(row, column) ?? faultAt(row, null), said = news ?? fault ?? { message: advice() };
  status.className = said === fault ? fault.severity : news ? "news" : "";
  fill(status, [said], ({ message, hint }) => make("span", {}, ...sentence(message), ...sentence(hint)));
}

function draw() {
  const { name, tables, rows, why, isGameReadOnly, canPull, isDeck } = sheet.table, leftOut = rows.filter(isLeftOut).length;
  fill(chooser, Object.entries(tables), ([value, label]) => new Option(label, value));
  Object.assign(chooser, { value: name, hidden: Object.keys(tables).length < 2 });
  const printed = rows.reduce((sum, row) => sum + row.copies, 0);
  size.textContent = name && counted(rows.length - leftOut, "row") + (isDeck ? `, ${counted(printed, "card")}` : "");
  others.hidden = !leftOut;
  others.lastChild.textContent = `Show ${leftOut} more, not in this deck`;
  add.textContent = `+ ${isDeck ? "Card" : "Row"}`;
  tools.hidden = newColumn.hidden = thisColumn.hidden = !canAdd();
  for (const control of onRows) enable(control, chosenRows().length > 0);
  enable(newColumn, rows.length > 0);
  enable(thisColumn, rows.length > 0 && sheet.table.columns[sheet.at.column]?.isAbsent !== true);
  enable(icons, !lockAt(sheet.at.row, sheet.at.column));
  pullButton.hidden = !canPull;
  Object.assign(tallyButton, { hidden: !rows.length, ariaPressed: String(Boolean(choices.tally)) });
  fill(reason, why && !isGameReadOnly ? [why] : [], reasonNote);
  scroller.hidden = !name;
  showTally();
  showStatus();
  drawGrid();
  placeBox();
}

function follow() {
  news = null;
  reveal();
  placeBox();
  showStatus();
}

function scrolled() {
  drawGrid(true);
  placeBox();
}

addEventListener("panel", ({ detail }) => document.body.classList.toggle("tabled", detail === "table"));
addEventListener("table", draw);
addEventListener("table-cursor", follow);
addEventListener("table-opened", follow);
addEventListener("saving", () => (news = null));
addEventListener("table-news", ({ detail }) => {
  news = detail;
  showStatus();
});
scroller.onscroll = scrolled;
new ResizeObserver(() => requestAnimationFrame(scrolled)).observe(scroller);
