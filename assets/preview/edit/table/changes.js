// Reads the table, and sends each change to it.
import { announce, counted } from "../../dom.js";
import { state } from "../../state.js";
import { Channel } from "../api.js";
import { isOpen } from "../panels.js";
import { canAdd, countColumn, isLeftOut, lockAt, nameColumn, noun, relist, rowAt, select, selection, sheet, tell, textAt } from "./model.js";

export const channel = new Channel();
// The table that was chosen while each component was on screen.
const chosen = new Map();
const which = () => ({ component: state.view.name, table: chosen.get(state.view.name) });

export async function read() {
  const table = await channel.read("table/read", which());
  if (!table) return;
  const isOther = table.name !== sheet.table.name || table.user !== sheet.table.user;
  sheet.table = table;
  announce("table-read");
  if (!isOther) return relist();
  Object.assign(sheet, { at: { row: Math.max(table.rows.findIndex((row) => !isLeftOut(row)), 0), column: nameColumn() }, anchor: null });
  relist();
  announce("table-opened");
}

export function chooseTable(name) {
  chosen.set(state.view.name, name);
  hold(read);
}

// Rows that come, go or move leave the addresses out of date. Until they are read again, all else waits.
let holds = 0;
const waiting = [];
export const isHeld = () => holds > 0;
export const whenFree = (work) => (holds ? waiting.push(work) : work());

async function hold(work) {
  holds += 1;
  try {
    await work();
  } catch (error) {
    tell(error);
  }
  holds -= 1;
  while (!holds && waiting.length) waiting.shift()();
}

// A change made elsewhere, such as an undo, or one of ours that was tried again.
addEventListener("saved", ({ detail: change }) => {
  if (isOpen("table") && !holds && !(change.channel === channel && change.group)) hold(read);
});

// `values` may be a function, which is not called for a change that is refused here. `then` is called once the table has been read again.
export function reshape(action, values, label, then, typed = "") {
  if ([...channel.unsaved].some((change) => change.failure)) return tell({ message: "a change above is not saved", hint: "try it again or discard it first" });
  return hold(async () => {
    if (!(await channel.change(action, { ...which(), ...(typeof values === "function" ? values() : values) }, { label, typed }))) return void waiting.splice(0);
    await read();
    if (then) waiting.unshift(then);
  });
}

export function valueFor(column, text, old) {
  const isList = Array.isArray(old) || (column.isList && !old);
  return isList ? text.split("\n").map((item) => item.trim()).filter(Boolean) : text;
}

// Shows the texts at once, and gives them as the server takes them. `columns` may have some that are new.
export function applied(cells, columns = sheet.table.columns) {
  const rows = new Map();
  for (const { row, column, text } of cells) {
    const own = rowAt(row), value = valueFor(columns[column], text, own.cells[column]);
    if (!rows.has(row)) rows.set(row, { at: own.at, edition: own.edition?.at, cells: [], overrides: [] });
    rows.get(row)[own.edition?.columns.includes(column) ? "overrides" : "cells"].push([columns[column].keys, value]);
    own.cells[column] = value;
  }
  return [...rows.values()];
}

export const mayChange = ({ row, column, text }) => !lockAt(row, column) && text !== textAt(row, column);

export function setCells(cells, label, group = "") {
  const changed = cells.filter(mayChange);
  if (!changed.length) return;
  channel.change("table/set", { rows: applied(changed) }, { label, group, typed: changed[0].text });
  relist();
}

// New rows follow the row `beside`, or else the last.
export function placeForNew(beside) {
  const number = Math.min(beside, sheet.table.rows.length - 1);
  return { after: rowAt(number)?.at, beside: Math.max(number, 0) };
}

export function addRow(column = nameColumn(), then = null) {
  if (!canAdd()) return;
  const place = placeForNew(selection().rows.at(-1) ?? Infinity), row = place.after ? place.beside + 1 : 0;
  reshape("table/set", { added: [[]], ...place }, `Add a ${noun()}`, () => {
    select({ row, column });
    then?.();
  });
}

// The rows that are chosen, if they can all be changed.
export const chosenRows = () => (selection().rows.every((row) => rowAt(row).at) ? selection().rows : []);
const some = (rows) => (rows.length === 1 ? `a ${noun()}` : counted(rows.length, noun()));

function selectRows(first, count) {
  const { column } = sheet.at;
  select({ row: first, column }, count > 1 && { row: first + count - 1, column: sheet.anchor?.column ?? column });
}

export function copyRows(rows = chosenRows()) {
  if (!rows.length) return;
  reshape("table/copy", { rows: rows.map((number) => ({ number, at: rowAt(number).at })) }, `Copy ${some(rows)}`,
    () => selectRows(rows.at(-1) + 1, rows.length));
}

export function deleteRows(rows = chosenRows()) {
  if (!rows.length) return;
  const addresses = rows.flatMap((row) => [rowAt(row).at, rowAt(row).edition?.at]).filter(Boolean);
  const what = rows.length === 1 ? `“${textAt(rows[0], nameColumn())}”` : some(rows);
  reshape("table/delete", { rows: addresses }, `Delete ${some(rows)}`, () => {
    const left = sheet.listed.filter((row) => rowAt(row) && (sheet.showsAll || !isLeftOut(rowAt(row))));
    select({ row: left.find((row) => row >= rows[0]) ?? left.at(-1) ?? 0, column: sheet.at.column });
    tell({ message: `deleted ${what}`, hint: "Undo brings it back" });
  });
}

export function moveRows(to, rows = chosenRows()) {
  if (!rows.length || !rowAt(to)?.at || (to >= rows[0] && to <= rows.at(-1))) return;
  if (sheet.table.rows.every((row) => row.edition)) return tell({ message: "this edition gives every row, and so has its own order" });
  reshape("table/move", { rows: rows.map((row) => rowAt(row).at), to: rowAt(to).at }, `Move ${some(rows)}`,
    () => selectRows(to > rows[0] ? to - rows.length + 1 : to, rows.length));
}

export function nudgeRows(by) {
  const rows = chosenRows();
  moveRows(sheet.listed[sheet.listed.indexOf(by < 0 ? rows[0] : rows.at(-1)) + by], rows);
}

export function stepCount(row, by) {
  const column = countColumn(), typed = textAt(row, column).match(/\d+/);
  const text = String(Math.max((typed ? Number(typed[0]) : 1) + by, 0));
  setCells([{ row, column, text }], "Change a count", `table count ${row}`);
}

export function addColumn(heading, then) {
  const at = sheet.table.rows.find((row) => row.at)?.at;
  reshape("table/add-column", { heading, at }, "Add a column", () => {
    const column = sheet.table.columns.findIndex(({ keys }) => keys[0] === heading.trim().replace(/\s+/g, " "));
    select({ row: sheet.at.row, column: Math.max(column, 0) });
    then();
  }, heading);
}
