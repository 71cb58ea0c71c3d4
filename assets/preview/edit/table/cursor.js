// The keyboard. One text box always has the focus: it lies unseen over the cell until something is typed.
import { $, make } from "../../dom.js";
import { setValue } from "../parts.js";
import { addRow, copyRows, deleteRows, isHeld, nudgeRows, setCells, whenFree } from "./changes.js";
import { body, cellInFocus, reveal, rowsInSight } from "./grid.js";
import { headingOf, lockAt, rowAt, select, selection, sheet, textAt } from "./model.js";

export const box = make("textarea", { id: "table-cell", dir: "auto", rows: 1, autocapitalize: "off" });
body.append(box);
// While a cell is open: its first text, and whether arrows move the caret, as against leaving it.
let open = null, opened = 0;

export const isEditing = () => Boolean(open);
export const focusGrid = () => box.focus({ preventScroll: true });
// A file may not keep spaces, or the way that a line break was typed.
const gist = (text) => text.replace(/\s|\\n|<br\s*\/?>/gi, "");

export function placeBox() {
  const { row, column } = sheet.at, own = sheet.table.columns[column], cell = cellInFocus();
  box.classList.toggle("open", isEditing());
  box.hidden = !own || !sheet.listed.length;
  if (box.hidden) return;
  if (!open) {
    Object.assign(box, { value: textAt(row, column), readOnly: Boolean(lockAt(row, column)), ariaLabel: `${headingOf(own)}, row ${row + 1}` });
    box.setSelectionRange(0, box.value.length);
  }
  if (!cell) return;
  const { x, y, width, height } = cell.getBoundingClientRect(), origin = body.getBoundingClientRect();
  Object.assign(box.style, { left: `${x - origin.x}px`, top: `${y - origin.y}px`, width: `${width}px`, minHeight: `${height}px` });
}

function begin(hasCaret) {
  open = { first: textAt(sheet.at.row, sheet.at.column), hasCaret, group: `table cell ${++opened}` };
  sheet.anchor = null;
  reveal();
  placeBox();
}

// Gives the box, unless the cell cannot be changed.
export function editCell() {
  if (box.readOnly || box.hidden) return null;
  focusGrid();
  if (!open && rowAt(sheet.at.row)) {
    begin(true);
    box.setSelectionRange(box.value.length, box.value.length);
  }
  return box;
}

export function endEditing() {
  open = null;
  placeBox();
}

function save(text) {
  setCells([{ ...sheet.at, text }], `Change ${headingOf(sheet.table.columns[sheet.at.column])}`, open.group);
}

// As if those keys had been pressed.
function type(text) {
  if (box.readOnly) return;
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  typed();
}

function typed(text = box.value) {
  if (isHeld()) return whenFree(() => typed(text));
  setValue(box, text);
  if (!rowAt(sheet.at.row)) return addRow(sheet.at.column, () => type(text));
  if (!open) begin(false);
  save(text);
}

function step(down, across, isWidening) {
  const { listed, at, table } = sheet, within = (number, count) => Math.min(Math.max(number, 0), count - 1);
  const to = { row: listed[within(listed.indexOf(at.row) + down, listed.length)], column: within(at.column + across, table.columns.length) };
  endEditing();
  select(to, isWidening && (sheet.anchor ?? at));
}

// False at either end, where Tab leaves the table.
function tab(by) {
  const { listed, at, table } = sheet, column = at.column + by, row = listed[listed.indexOf(at.row) + by];
  if (table.columns[column]) return step(0, by);
  endEditing();
  return row !== undefined && select({ row, column: by > 0 ? 0 : table.columns.length - 1 });
}

export function clearCells() {
  const { rows, columns } = selection();
  setCells(rows.flatMap((row) => columns.map((column) => ({ row, column, text: "" }))), "Clear cells");
}

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const FAR = 1e6;

// Each of these gives false for a key that is the browser's.
function whileOpen({ key, shiftKey, altKey, ctrlKey, metaKey }) {
  if (key === "Enter") return shiftKey || altKey || ctrlKey || metaKey ? type("\n") : step(1, 0);
  if (key === "F2") return Object.assign(open, { hasCaret: true });
  if (ARROWS[key] && !open.hasCaret && !shiftKey) return step(...ARROWS[key]);
  if (key !== "Escape") return false;
  save(open.first);
  return endEditing();
}

function whileClosed({ key, shiftKey, altKey, ctrlKey, metaKey }) {
  const isCommand = ctrlKey || metaKey, last = sheet.listed.findLast(rowAt) ?? 0, page = rowsInSight() - 2;
  const jumps = { PageUp: [-page, 0], PageDown: [page, 0], Home: [isCommand ? -FAR : 0, -FAR], End: [isCommand ? FAR : 0, FAR] };
  if (altKey && ARROWS[key]?.[0]) return nudgeRows(ARROWS[key][0]);
  if (ARROWS[key]) return step(...ARROWS[key].map((by) => by * (isCommand ? FAR : 1)), shiftKey);
  if (jumps[key]) return step(...jumps[key], shiftKey);
  if (key === "Enter" && (isCommand || !rowAt(sheet.at.row))) return addRow();
  if (key === "Enter" || key === "F2") return editCell();
  if (key === "Delete" || key === "Backspace") return isCommand ? deleteRows() : clearCells();
  if (key === "Escape") return sheet.anchor ? select(sheet.at) : $("table-tab").focus();
  if (isCommand && key === "d") return copyRows();
  if (isCommand && key === "a") return select({ row: sheet.listed[0], column: 0 }, { row: last, column: sheet.table.columns.length - 1 });
  return false;
}

const pressed = (event) => (event.key === "Tab" ? tab(event.shiftKey ? -1 : 1) : (open ? whileOpen : whileClosed)(event));
// AltGr comes as Ctrl and Alt together.
const isLetter = ({ key, ctrlKey, metaKey, altKey }) => [...key].length === 1 && !metaKey && (!ctrlKey || altKey);

function replay(event) {
  // A click that also waited may have opened the column's form, which these keys were meant for.
  const heading = $("table-heading"), field = document.activeElement === heading ? heading : box;
  const put = (text) => (field === box ? type(text) : field.setRangeText(text, field.selectionStart, field.selectionEnd, "end"));
  if (isLetter(event)) return put(event.key);
  if (field === box && pressed(event) !== false) return;
  if (event.key === "Backspace") {
    field.selectionStart -= field.selectionStart > 0 && field.selectionStart === field.selectionEnd;
    put("");
  } else if (field === heading) {
    event.key === "Enter" ? heading.form.requestSubmit() : heading.dispatchEvent(new KeyboardEvent("keydown", { key: event.key }));
  }
}

box.onkeydown = (event) => {
  if (event.isComposing) return;
  // Undo and the clipboard have their own ways in.
  const isOurs = !((event.ctrlKey || event.metaKey) && /^[cvxyzr]$/i.test(event.key));
  if (isHeld() && isOurs) whenFree(() => replay(event));
  else if (pressed(event) === false) return;
  event.preventDefault();
};
box.oninput = () => typed();
box.onblur = ({ relatedTarget }) => document.hasFocus() && !relatedTarget?.closest("#icon-picker") && endEditing();
// An undo, or another program, has changed the cell that is open.
addEventListener("table-read", () => {
  if (open && gist(textAt(sheet.at.row, sheet.at.column)) !== gist(box.value)) open = null;
});
addEventListener("table-opened", endEditing);
