// A card finds its picture by its name. If a change parts the two, this says so and offers to join them.
import { counted, fill, make } from "../../dom.js";
import { button } from "../parts.js";
import { reshape, whenFree } from "./changes.js";
import { focusGrid } from "./cursor.js";
import { sheet, textAt } from "./model.js";

export const partedNote = make("div", { id: "table-parted", role: "status" });
// Each cell that was changed: what it was and is, and the pictures that were shown before.
let renames = [];
const letters = (text) => [...text.replace(/\.\w{3,4}$/, "").toLowerCase()].filter((each) => /[\p{L}\p{N}]/u.test(each));
const uses = (pictures, name) => pictures.filter((each) => letters(each).join("") === letters(name).join("")).length;

addEventListener("table-typed", ({ detail: { row, column, was, now } }) => {
  const { columns, pictures } = sheet.table;
  const earlier = renames.find((each) => each.row === row && each.column === column && each.now.trim() === was.trim());
  if (earlier) earlier.now = now;
  // Another name in the art column is meant to give another picture.
  else if (pictures.length && columns[column]?.part !== "art" && letters(was).length && was.length < 100) renames.push({ row, column, was, now, pictures });
});

function partedNames() {
  const { pictures = [], rows } = sheet.table, names = {};
  for (const { column, was, now, pictures: before } of renames) {
    const old = new RegExp(`(?<![\\p{L}\\p{N}])${letters(was).join("[^\\p{L}\\p{N}]*")}(?![\\p{L}\\p{N}])`, "iu");
    for (const name of before.filter((each) => old.test(each) && uses(pictures, each) < uses(before, each))) {
      const renamed = name.replace(old, () => now.trim());
      if (letters(now).length && !uses(pictures, renamed) && rows.some((_, row) => textAt(row, column).trim() === now.trim())) names[name] = renamed;
    }
  }
  return names;
}

function note(pairs) {
  const lost = pairs.length > 1 ? `${counted(pairs.length, "card")} have lost their pictures, which have their old names.`
    : `“${pairs[0][1]}” has lost its picture, which is still called “${pairs[0][0]}”.`;
  const act = (work) => () => {
    focusGrid();
    whenFree(work);
  };
  // What is being typed may have gone on since this was drawn.
  const keep = () => reshape("table/keep-pictures", { names: partedNames() }, "Rename a picture");
  return make("p", { className: "note" }, make("span", {}, lost),
    button(pairs.length > 1 ? "Keep the pictures" : "Keep the picture", act(keep), "primary"), button("Leave it", act(forget), "quiet"));
}

function showNote() {
  const pairs = Object.entries(partedNames());
  fill(partedNote, pairs.length ? [pairs] : [], note);
}

function forget() {
  renames = [];
  showNote();
}

addEventListener("table-opened", forget);
addEventListener("table-read", showNote);
