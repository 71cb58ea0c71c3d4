// A block of cells, as spreadsheets put it on the clipboard.

// A cell that only starts with a quote, like `"Halt!" he said`, is not a quoted one.
const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/y;

export function parseBlock(clipboard) {
  const text = clipboard.replace(/\r\n?/g, "\n").replace(/\n$/, ""), rows = [[]];
  CELL.lastIndex = 0;
  for (;;) {
    const [whole, quoted, plain, end] = CELL.exec(text);
    // Spreadsheets quote only what needs it, so other quotes are the cell's own, as round a saying.
    const isQuoted = quoted !== undefined && /["\t\n]/.test(quoted);
    rows.at(-1).push(isQuoted ? quoted.replaceAll('""', '"') : plain ?? whole.slice(0, whole.length - end.length));
    if (!end) return rows;
    if (end === "\n") rows.push([]);
  }
}

export function writeBlock(rows) {
  const spelt = (text) => (/[\t\n]|^"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((cells) => cells.map(spelt).join("\t")).join("\n");
}
