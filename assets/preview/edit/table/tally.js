// How often each value of a column prints.
import { counted, fill, make } from "../../dom.js";
import { choices } from "../../state.js";
import { headingOf, noun, sheet } from "./model.js";

const MOST_BARS = 60;
const asNumber = (text) => (/^[-+−]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text.replace("−", "-")) : null);

// Numbers in their order, then words with the commonest first, then blanks.
function tallyOf(rows, column) {
  const counts = new Map();
  for (const { cells, copies } of rows.filter((row) => row.copies)) {
    const cell = cells[column] ?? "", texts = [cell.summary ?? cell].flat().map((text) => text.trim());
    for (const value of new Set(texts.length ? texts.map((text) => asNumber(text) ?? text) : [""])) {
      counts.set(value, (counts.get(value) ?? 0) + copies);
    }
  }
  const rank = (value) => (typeof value === "number" ? 0 : value ? 1 : 2);
  const bars = [...counts].sort(([a, many], [b, more]) => rank(a) - rank(b) || (rank(a) ? more - many || a.localeCompare(b) : a - b));
  const numbers = bars.filter(([value]) => !rank(value)), sum = (list) => list.reduce((all, each) => all + each, 0);
  const withNumbers = sum(numbers.map(([, count]) => count));
  return { bars, total: sum(rows.map((row) => row.copies)), withNumbers, mean: sum(numbers.map(([value, count]) => value * count)) / withNumbers };
}

const chooser = make("select", { id: "tally-column", ariaLabel: "Column to tally" });
const summary = make("small", { role: "status" }), list = make("div", { className: "bars" });
export const tally = make("section", { id: "tally", ariaLabel: "Tally" }, make("header", {}, make("h3", {}, "Tally of"), chooser, summary), list);

function bar([label, count, share, length]) {
  const filled = make("i");
  filled.style.width = `${100 * length}%`;
  return make("p", {}, make("span", { dir: "auto", className: label ? "" : "unset", title: label }, label || "blank"),
    make("span", {}, filled), make("b", {}, String(count)), make("small", {}, share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`));
}

// One with a few values that repeat says most of the balance.
function likeliest({ columns, rows }) {
  const repeating = [...columns.keys()].filter((at) => {
    const values = tallyOf(rows, at).bars.length;
    return columns[at].part !== "count" && values > 1 && values < rows.length * 0.7;
  });
  const isTelling = (at) => ["cost", "type"].includes(columns[at].part);
  return repeating.find(isTelling) ?? repeating[0] ?? [...columns.keys()].find(isTelling) ?? 0;
}

export function showTally() {
  const { table } = sheet, headings = table.columns.map(headingOf);
  tally.hidden = !choices.tally || !table.rows.length;
  if (tally.hidden) return;
  fill(chooser, headings, (heading) => new Option(heading, heading));
  if (!headings.includes(choices.tallied)) choices.tallied = headings[likeliest(table)];
  chooser.value = choices.tallied;
  const column = headings.indexOf(choices.tallied), isCount = table.columns[column].part === "count";
  // A blank count is 1.
  const rows = isCount ? table.rows.map(({ copies }) => ({ copies, cells: { [column]: String(copies) } })) : table.rows;
  const { bars, total, mean, withNumbers } = tallyOf(rows, column), most = bars.reduce((all, [, count]) => Math.max(all, count), 0);
  const ofSome = withNumbers < total ? ` of the ${withNumbers} with a number` : "";
  summary.textContent = [
    table.user && !table.isDeck ? `${total} in ${table.user}` : counted(total, noun()),
    withNumbers && `mean ${Number(mean.toFixed(2))}${ofSome}`,
    bars.length > MOST_BARS && `the first ${MOST_BARS} of ${bars.length} values`,
  ].filter(Boolean).join(" · ");
  fill(list, bars.slice(0, MOST_BARS).map(([value, count]) => [String(value), count, count / total, count / most]), bar);
}

chooser.onchange = () => {
  choices.tallied = chooser.value;
  showTally();
};
