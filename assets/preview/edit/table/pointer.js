// The mouse: choosing cells, stepping counts and dragging rows.
import { make } from "../../dom.js";
import { addRow, chosenRows, moveRows, stepCount, whenFree } from "./changes.js";
import { box, editCell, endEditing, focusGrid } from "./cursor.js";
import { body, placeAt, scroller, topOf } from "./grid.js";
import { rowAt, select, selection, sheet } from "./model.js";

// In pixels: how near an edge the table scrolls, and by how much in a frame.
const EDGE = 36, SCROLL = 14;
const dropLine = make("div", { className: "drop-line", hidden: true });
body.append(dropLine);

// Calls `move` with the row under the pointer, for as long as its button is down.
function follow(start, move, end) {
  const stop = new AbortController(), { signal } = stop;
  let point = start;
  function frame() {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    if (point === start) return;
    const { top, bottom } = scroller.getBoundingClientRect(), rows = sheet.listed.filter(rowAt);
    scroller.scrollTop += SCROLL * ((point.clientY > bottom - EDGE / 2) - (point.clientY < top + EDGE));
    if (rows.length) move(rows[Math.min(Math.max(placeAt(point.clientY), 0), rows.length - 1)], point);
  }
  addEventListener("mousemove", (event) => Math.hypot(event.x - start.x, event.y - start.y) > 3 && (point = event), { signal });
  addEventListener("mouseup", () => {
    frame();
    stop.abort();
    end?.();
  }, { signal });
  frame();
}

function dragCells(event) {
  const anchor = sheet.anchor ?? sheet.at;
  follow(event, (row, { x, y }) => {
    const column = document.elementFromPoint(x, y)?.closest("[role=gridcell]")?.cell?.column ?? sheet.at.column;
    if (row !== sheet.at.row || column !== sheet.at.column) select({ row, column }, anchor);
  });
}

function dragRows(event) {
  const rows = chosenRows();
  let to = null;
  follow(event, (row) => {
    to = row;
    dropLine.hidden = !rows.length || rows.includes(row);
    dropLine.style.top = `${topOf(sheet.listed.indexOf(row) + (row > rows[0]))}px`;
  }, () => {
    dropLine.hidden = true;
    if (to !== null) moveRows(to, rows);
  });
}

function press(event, { cell, row, column }, by, isDown) {
  const from = event.shiftKey && (sheet.anchor ?? sheet.at), last = sheet.table.columns.length - 1;
  endEditing();
  if (cell) {
    select(cell, from);
    if (by) stepCount(cell.row, by);
    else if (event.detail > 1) rowAt(cell.row) ? editCell() : addRow();
    else if (isDown) dragCells(event);
  } else if (rowAt(row)) {
    const isChosen = selection().rows.includes(row) && selection().columns.length > last;
    if (!isChosen || from) select({ row, column: 0 }, { row: from ? from.row : row, column: last });
    if (isDown && !from) dragRows(event);
  } else if (column !== undefined && rowAt(sheet.listed[0])) {
    select({ row: sheet.listed[0], column }, { row: sheet.listed.findLast(rowAt), column });
  }
}

// Rows are drawn anew at each change, so a click might never arrive.
scroller.onmousedown = (event) => {
  if (event.button || event.target === box) return;
  const target = event.target.closest(".line > *");
  let isNow = true;
  if (event.target !== scroller || event.offsetX < scroller.clientWidth) event.preventDefault();
  focusGrid();
  if (target) whenFree(() => press(event, target, event.target.by, isNow));
  isNow = false;
};
