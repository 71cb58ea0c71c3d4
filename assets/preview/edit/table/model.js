// The table as it was last read, with what has been typed since, and the cells that are chosen.
import { announce } from "../../dom.js";

// A cell is its row's number in the table and its column's. The number after the last row is
// the empty one, where typing makes a card. `anchor` is the far corner of the selection.
export const sheet = {
  table: { name: "", tables: {}, columns: [], rows: [] },
  // The numbers of the rows on show.
  listed: [],
  at: { row: 0, column: 0 },
  anchor: null,
  showsAll: false,
};

export const rowAt = (number) => sheet.table.rows[number];
export const headingOf = (column) => column.keys.join(" › ");
export const noun = () => (sheet.table.isDeck ? "card" : "row");
export const canAdd = () => sheet.table.columns.length > 0 && !sheet.table.why;
export const isLeftOut = (row) => sheet.table.isFiltered && !row.cards.length;
export const countColumn = () => sheet.table.columns.findIndex(({ part }) => part === "count");

export function nameColumn() {
  const { columns } = sheet.table;
  return Math.max(columns.findIndex(({ part }) => part === "title"), 0);
}

export function textAt(row, column) {
  const cell = rowAt(row)?.cells[column] ?? "";
  return Array.isArray(cell) ? cell.join("\n") : cell.summary ?? cell;
}

// Why a cell cannot be typed in, if it cannot.
export function lockAt(row, column) {
  const own = rowAt(row);
  return own && !own.at ? sheet.table.why?.message : own?.cells[column]?.why;
}

export const faultAt = (row, column) => sheet.table.faults?.findLast((each) => each.row === row && each.column === column);

// The row in focus stays, even if what is typed in it takes it out of the deck.
export function relist() {
  const { rows, columns } = sheet.table, { at } = sheet;
  at.row = Math.max(Math.min(at.row, rows.length - !canAdd()), 0);
  at.column = Math.max(Math.min(at.column, columns.length - 1), 0);
  sheet.listed = [...rows.keys()].filter((number) => sheet.showsAll || !isLeftOut(rows[number]) || number === at.row);
  if (canAdd()) sheet.listed.push(rows.length);
  if (!(sheet.listed.includes(sheet.anchor?.row) && sheet.anchor.column < columns.length)) sheet.anchor = null;
  announce("table");
}

export function select(at, anchor = null) {
  Object.assign(sheet, { at: { ...at }, anchor: anchor && { ...anchor } });
  relist();
  announce("table-cursor");
}

export function selection() {
  const { at, anchor, listed, table } = sheet, far = anchor ?? at;
  const between = (a, b) => (each) => each >= Math.min(a, b) && each <= Math.max(a, b);
  return {
    rows: listed.filter(between(at.row, far.row)).filter(rowAt),
    columns: [...table.columns.keys()].filter(between(at.column, far.column)),
  };
}

// Something to tell whoever is working in the table, until they move on.
export const tell = (message) => announce("table-news", message);
