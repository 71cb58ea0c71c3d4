// Fetches the linked sheets again, and says what came of it.
import { counted, enable, make, withCode } from "../../dom.js";
import { call } from "../api.js";
import { showPanel } from "../panels.js";
import { button, sentence } from "../parts.js";

const MOST_NAMED = 8;
export const pullNote = make("div", { id: "table-pulled", role: "status" });

function changesOf(changes, kind) {
  const own = changes.filter((change) => change.kind === kind), more = own.length - MOST_NAMED;
  const names = own.slice(0, MOST_NAMED).map(({ name, columns }) => name + (columns.length ? ` (${columns.join(", ")})` : ""));
  return own.length > 0 && make("span", {}, make("b", {}, `${own.length} ${kind}: `), names.join(", "), more > 0 && ` and ${more} more`);
}

function outcomeOf({ name, outcome, rows, changes }) {
  const said = { kept: "was not pulled", new: `is new, with ${counted(rows, "row")}`, same: "is up to date", refreshed: `now has ${counted(rows, "row")}` };
  return [make("span", {}, ...withCode(`\`${name}\` ${said[outcome]}.`)), ...["added", "removed", "changed"].map((kind) => changesOf(changes, kind))];
}

function close() {
  pullNote.replaceChildren();
  pullButton.focus();
}

async function pull() {
  if (pullButton.ariaDisabled === "true") return;
  enable(pullButton, false);
  pullNote.replaceChildren(make("p", { className: "note" }, "Fetching the linked sheet…"));
  const { tables = [], pictures, faults } = await call("table/pull").catch((error) => ({ faults: [error] }));
  enable(pullButton, true);
  pullNote.replaceChildren(make("div", { className: "note" }, make("div", { className: "stack" },
    ...tables.filter(({ outcome }) => outcome !== "kept" || !faults.length).flatMap(outcomeOf),
    pictures > 0 && make("span", {}, `${counted(pictures, "picture")} fetched.`),
    ...faults.map(({ message, hint }) => make("span", { className: "error" }, ...sentence(message), ...sentence(hint)))),
  button("Close", close, "quiet")));
  showPanel();
}

export const pullButton = Object.assign(button("Pull the sheet", pull, "primary"), { id: "table-pull", title: "Fetch the linked sheet again" });
