// Copies, cuts and pastes blocks of cells.
import { counted } from "../../dom.js";
import { parseBlock, writeBlock } from "./blocks.js";
import { applied, mayChange, placeForNew, reshape, valueFor, whenFree } from "./changes.js";
import { box, clearCells, endEditing, isEditing } from "./cursor.js";
import { headingOf, lockAt, noun, rowAt, select, selection, sheet, tell, textAt } from "./model.js";

// As the loader matches headings.
const field = (heading) => heading.trim().toLowerCase().replace(/[\s_-]+/g, "_");
const columnCalled = (heading, columns) => columns.findIndex((column) => field(headingOf(column)) === field(heading));

// Half of its cells are headings of this table, or it is the only one, or it starts as a table of cards does.
function isHeadingRow(cells, below) {
  const filled = cells.filter((cell) => cell.trim()), known = filled.filter((cell) => columnCalled(cell, sheet.table.columns) >= 0);
  const isNamed = below > 0 && filled.length > 1 && filled.some((cell) => /^(name|title|card_name)$/.test(field(cell)));
  return isNamed || (below + filled.length > 1 && known.length > 0 && known.length * 2 >= filled.length + (filled.length === 2));
}

// The table's columns with any that must be added, and the one that each of the block's goes to.
function columnsFor(block, headings, start) {
  const columns = [...sheet.table.columns], own = [...columns.keys()].filter((n) => n === start || (n > start && !columns[n].isAbsent));
  const width = block.reduce((most, cells) => Math.max(most, cells.length), 0), targets = [];
  for (let number = 0; number < width; number += 1) {
    const given = headings?.[number]?.trim().replace(/\s+/g, " "), known = headings ? given && columnCalled(given, columns) : own[number];
    if (Number.isInteger(known) && known >= 0 && !targets.includes(known)) targets.push(known);
    else if (!block.some((cells) => cells[number]?.trim())) targets.push(null);
    else {
      let heading = given || "extra";
      for (let repeat = 2; columnCalled(heading, columns) >= 0; repeat += 1) heading = `${given || "extra"} ${repeat}`;
      targets.push(columns.push({ keys: [heading] }) - 1);
    }
  }
  return { columns, targets };
}

function paste(text) {
  if (sheet.table.why) return tell(sheet.table.why);
  let block = parseBlock(text);
  const chosen = selection(), first = chosen.rows[0] ?? sheet.at.row;
  const headings = isHeadingRow(block[0], block.length - 1) ? block.shift() : null;
  if (!block.length) return tell({ message: "these are only headings", hint: "copy the rows under them too" });
  // One cell fills the whole selection.
  if (!headings && block.flat().length === 1 && chosen.rows.length) block = chosen.rows.map(() => chosen.columns.map(() => block[0][0]));
  const { columns, targets } = columnsFor(block, headings, chosen.columns[0]);
  const rows = sheet.listed.filter((row) => row >= first && rowAt(row)).slice(0, block.length);
  const cellsOf = (texts) => targets.map((column, n) => ({ column, text: texts[n] ?? "" })).filter(({ column }) => column !== null);
  const cells = rows.flatMap((row, n) => cellsOf(block[n]).map((cell) => ({ row, ...cell })));
  const added = block.slice(rows.length).filter((texts) => texts.some((each) => each.trim()))
    .map((texts) => cellsOf(texts).map(({ column, text: each }) => [columns[column].keys, valueFor(columns[column], each)]));
  const locked = cells.filter(({ row, column }) => lockAt(row, column)).length, fresh = columns.slice(sheet.table.columns.length);
  const said = [
    rows.length && `pasted over ${counted(rows.length, noun())}`, added.length && `added ${counted(added.length, noun())}`,
    headings && "took the first line for headings", locked && `left out ${counted(locked, "cell")} that cannot be changed here`,
    fresh.length && `added the column${fresh.length > 1 ? "s" : ""} ${fresh.map((column) => `\`${headingOf(column)}\``).join(", ")}`,
  ];
  const values = () => ({ rows: applied(cells.filter(mayChange), columns), added, ...placeForNew(Infinity) });
  const last = added.length ? sheet.table.rows.length + added.length - 1 : rows.at(-1);
  reshape("table/set", values, "Paste", () => {
    const used = targets.map((n) => (n === null ? -1 : columnCalled(headingOf(columns[n]), sheet.table.columns))).filter((n) => n >= 0);
    if (used.length) select({ row: first, column: Math.min(...used) }, { row: last, column: Math.max(...used) });
    tell({ message: said.filter(Boolean).join("; ") || "there was nothing to paste" });
  }, text);
}

box.onpaste = (event) => {
  const text = event.clipboardData.getData("text/plain");
  if (isEditing() && !text.includes("\t")) return;
  event.preventDefault();
  if (!text) return;
  endEditing();
  whenFree(() => paste(text));
};

box.oncopy = box.oncut = (event) => {
  if (isEditing()) return;
  const { rows, columns } = selection();
  event.preventDefault();
  event.clipboardData.setData("text/plain", writeBlock(rows.map((row) => columns.map((column) => textAt(row, column)))));
  if (event.type === "cut") whenFree(clearCells);
};
