// Draws the rows that are in sight, and no others.
import { make } from "../../dom.js";
import { faultAt, headingOf, isLeftOut, lockAt, nameColumn, noun, rowAt, selection, sheet, textAt } from "./model.js";

// In pixels.
const GUTTER = 40, PADDING = 22, NARROWEST = 48, WIDEST = 290, WIDEST_NAME = 170, COUNT = 88;
const SPARE_ROWS = 4, SAMPLED_ROWS = 200;

const head = make("div", { className: "line head", role: "row" }), lines = make("div");
export const body = make("div", { className: "body" }, lines);
export const scroller = make("div", { id: "table-grid", role: "grid", ariaLabel: "Rows", tabIndex: -1 }, head, body);
let rowHeight = 0, measured = "", drawn = "";

const ruler = make("canvas").getContext("2d");

function widthOf(text, isBold) {
  ruler.font = `${isBold ? 600 : 400} 13px system-ui, sans-serif`;
  return ruler.measureText(text.slice(0, 120).replaceAll("\n", " · ")).width;
}

// Widths hold until the columns change, so that nothing shifts under the caret.
function measure() {
  const { name, columns, rows } = sheet.table, key = JSON.stringify([name, columns.map(headingOf), rows.length > 0]);
  if (key === measured) return;
  measured = key;
  const wanted = columns.map((column, number) => {
    const isName = number === nameColumn();
    const widths = rows.slice(0, SAMPLED_ROWS).map((_, row) => widthOf(textAt(row, number), isName)).sort((a, b) => b - a);
    // The widest few are cut short, and an empty column has room to type in.
    const usual = widths[Math.floor(widths.length / 20)] || widths[0] || 100;
    return column.part === "count" ? COUNT : Math.max(usual, widthOf(headingOf(column), true), isName ? 110 : NARROWEST - PADDING) + PADDING;
  });
  const track = (width, number) => {
    const least = Math.round(Math.min(width, number === nameColumn() ? WIDEST_NAME : WIDEST));
    return columns[number].part === "count" ? `${least}px` : `minmax(${least}px, ${Math.round(Math.min(width, 2 * WIDEST))}fr)`;
  };
  rowHeight = wanted.some((width) => width > WIDEST) ? 46 : 33;
  scroller.style.setProperty("--columns", `${GUTTER}px ${wanted.map(track).join(" ")}`);
  scroller.style.setProperty("--row", `${rowHeight}px`);
  scroller.style.setProperty("--lines", rowHeight > 40 ? 2 : 1);
}

const pinned = (column) => (sheet.table.columns[column].part === "count" ? "count" : column === nameColumn() ? "name" : "");
const classes = (...names) => names.filter(Boolean).join(" ");
const stepper = (by) => Object.assign(make("b", { className: "stepper", ariaHidden: "true" }, by < 0 ? "−" : "+"), { by });

function cell(row, column, isChosen) {
  const own = rowAt(row), fault = faultAt(row, column), lock = lockAt(row, column), value = own?.cells[column];
  const isCount = own && pinned(column) === "count", isHere = row === sheet.at.row && column === sheet.at.column;
  const unset = own ? isCount && "1" : column === nameColumn() && `+ New ${noun()}`;
  const text = Array.isArray(value) ? value.join(" · ") : textAt(row, column);
  const className = classes(pinned(column), fault?.severity, isHere && "here", isChosen && "chosen",
    own?.at && lock && "locked", own?.edition?.columns.includes(column) && "edition");
  return Object.assign(make("div", { className, role: "gridcell", title: fault?.message ?? "" },
    isCount && !lock && stepper(-1),
    make("span", { dir: "auto", className: text ? "" : "unset" }, text.slice(0, 400) || unset),
    isCount && !lock && stepper(1)), { cell: { row, column } });
}

function line(row, place, chosen) {
  const own = rowAt(row), isChosen = chosen.rows.includes(row), fault = faultAt(row, null);
  const className = classes("line", own && isLeftOut(own) && "left-out", (isChosen || row === sheet.at.row) && "current");
  const number = make("div", { className: classes("number", fault?.severity), role: "rowheader" }, own && String(row + 1));
  Object.assign(number, { row, title: fault?.message ?? (own?.at ? "Drag to move" : "") });
  return make("div", { className, id: `table-row-${row}`, role: "row", ariaRowIndex: place + 2 }, number,
    ...sheet.table.columns.map((_, column) => cell(row, column, sheet.anchor && isChosen && chosen.columns.includes(column))));
}

export function drawGrid(isScroll = false) {
  measure();
  body.style.height = `${sheet.listed.length * rowHeight}px`;
  const first = Math.max(Math.floor(scroller.scrollTop / rowHeight) - SPARE_ROWS, 0);
  const last = first + rowsInSight() + 2 * SPARE_ROWS, chosen = selection();
  if (isScroll && drawn === `${first} ${last}`) return;
  drawn = `${first} ${last}`;
  scroller.ariaRowCount = sheet.listed.length + 1;
  head.replaceChildren(make("div", { className: "number" }), ...sheet.table.columns.map((each, column) =>
    Object.assign(make("div", { className: classes(pinned(column), chosen.columns.includes(column) && "current"), role: "columnheader" },
      make("span", { dir: "auto" }, headingOf(each))), { column })));
  lines.style.paddingTop = `${first * rowHeight}px`;
  replaceLines(sheet.listed.slice(first, last).map((row, step) => line(row, first + step, chosen)));
}

// Those that are as they were stay, since laying out their words again is the slow part.
function replaceLines(wanted) {
  const old = new Map([...lines.children].map((node) => [node.ariaRowIndex, node]));
  const nodes = wanted.map((node) => (old.get(node.ariaRowIndex)?.isEqualNode(node) ? old.get(node.ariaRowIndex) : node));
  for (const node of old.values()) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, at) => {
    if (lines.children[at] !== node) lines.insertBefore(node, lines.children[at] ?? null);
  });
}

export const rowsInSight = () => Math.ceil(scroller.clientHeight / rowHeight);
export const cellInFocus = () => lines.querySelector(".here");
export const topOf = (place) => place * rowHeight;
// The place in the list, which may be past either end, of what is at that height in the window.
export const placeAt = (clientY) => Math.floor((clientY - body.getBoundingClientRect().top) / rowHeight);

// Scrolls it clear of the headings and the columns that stay put.
export function reveal() {
  const top = topOf(sheet.listed.indexOf(sheet.at.row)), room = scroller.clientHeight - head.offsetHeight;
  scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, top + rowHeight - room), top);
  const [, ...headings] = head.children, own = headings[sheet.at.column];
  const covered = (others) => others.filter((each) => getComputedStyle(each).position === "sticky")
    .reduce((sum, each) => sum + each.offsetWidth, 0);
  if (own) {
    const before = headings.slice(0, sheet.at.column), start = before.reduce((sum, each) => sum + each.offsetWidth, 0);
    const end = GUTTER + start + own.offsetWidth + covered(headings.slice(sheet.at.column + 1).filter((each) => each.matches(".count")));
    const isInSight = own.matches(".count") && covered([own]) && scroller.scrollLeft <= start - covered(before);
    if (!isInSight) scroller.scrollLeft = Math.min(Math.max(scroller.scrollLeft, end - scroller.clientWidth), start - covered(before.filter((each) => each.matches(".name"))));
  }
  drawGrid(true);
}
