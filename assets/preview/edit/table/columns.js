// The form that adds a column, or renames or deletes the one that the cursor is in.
import { make } from "../../dom.js";
import { button } from "../parts.js";
import { addColumn, reshape, whenFree } from "./changes.js";
import { focusGrid } from "./cursor.js";
import { select, sheet } from "./model.js";

const heading = make("input", { id: "table-heading", placeholder: "Its heading", ariaLabel: "Heading of the column", required: true });
const submit = make("button", { className: "button primary" });
const remove = button("Delete the column", () => finish(() => change("delete", "Delete a column")));
export const columnForm = make("form", { className: "row", hidden: true }, heading, submit, remove, button("Cancel", () => finish(), "quiet"));
// The heading as it is written, or "" for a new column.
let column = "";

export function openColumnForm(old = "") {
  heading.value = column = old;
  submit.textContent = old ? "Rename" : "Add the column";
  remove.hidden = !old;
  columnForm.hidden = false;
  heading.select();
  heading.focus();
}

function finish(work) {
  columnForm.hidden = true;
  focusGrid();
  if (work) whenFree(work);
}

function change(verb, label) {
  const rows = sheet.table.rows.flatMap((row) => [row.at, row.edition?.at]).filter(Boolean);
  reshape(`table/${verb}-column`, { rows, column, heading: heading.value }, label, () => {
    select({ row: sheet.at.row, column: Math.min(sheet.at.column, sheet.table.columns.length - 1) });
    focusGrid();
  });
}

heading.addEventListener("keydown", ({ key }) => key === "Escape" && finish());
addEventListener("table-opened", () => (columnForm.hidden = true));
columnForm.onsubmit = (event) => {
  event.preventDefault();
  finish(() => (column ? change("rename", "Rename a column") : addColumn(heading.value, focusGrid)));
};
