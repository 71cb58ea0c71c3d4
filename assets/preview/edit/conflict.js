// A file changed on disk while it was being edited. Both versions are shown, and neither is lost unasked.
import { make } from "../dom.js";
import { button } from "./parts.js";

const dialog = make("dialog", { id: "conflict", className: "sheet", ariaLabel: "A file has changed on disk" });
dialog.dataset.editor = "";
dialog.oncancel = (event) => event.preventDefault();
document.body.append(dialog);

const cells = (line) => [make("th", {}, line && String(line[0])), make("td", { dir: "auto" }, line?.[1])];

const row = (each) => (each
  ? make("tr", { className: each.differs ? "differs" : "" }, ...cells(each.theirs), ...cells(each.mine))
  : make("tr", {}, make("td", { colSpan: 4, className: "gap" }, "⋯")));

function comparison({ file, rows, more }) {
  const heading = (text) => make("th", { colSpan: 2, scope: "col" }, text);
  return make("table", {}, make("caption", {}, make("code", {}, file)),
    make("colgroup", {}, ...["number", "", "number", ""].map((className) => make("col", { className }))),
    make("thead", {}, make("tr", {}, heading("On disk"), heading("Yours"))),
    make("tbody", {}, ...rows.map(row),
      !rows.length && make("tr", {}, make("td", { colSpan: 4, className: "gap" }, "No line of text differs")),
      more > 0 && make("tr", {}, make("td", { colSpan: 4, className: "gap" }, `and ${more} more lines`))));
}

// `choose` is told whether the designer's own version is to be used.
export function showConflict(files, choose) {
  if (!files) return dialog.close();
  // The keys that were being typed must not press a button.
  const heading = make("h2", { tabIndex: -1, autofocus: true }, "Another program changed this file");
  dialog.replaceChildren(heading,
    make("p", {}, "Nothing has been overwritten. If you use yours, Undo brings back the one on disk."),
    make("div", { className: "versions" }, ...files.map(comparison)),
    make("footer", {}, button("Keep the one on disk", () => choose(false)), button("Use mine", () => choose(true))));
  if (!dialog.open) dialog.showModal();
}
