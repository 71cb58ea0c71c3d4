// What a count, a build or an export came to: its sheets, files, advice and faults.
import { announce, counted, make, withCode } from "../../dom.js";
import { saveResponse } from "../../downloads.js";
import { showTrouble } from "../../notices.js";
import { visit } from "../../preview.js";
import { button, sentence } from "../parts.js";

const MOST_NAMED = 6;
const EDGES = { "long-edge": "long edge", "short-edge": "short edge" };

const needed = ({ files }) => files.filter((file) => !file.spare);

// Like "7 sheets of A4, printed on both sides".
export function headline(outcome) {
  const files = needed(outcome).filter((file) => file.sheets);
  if (!files.length) return "Nothing needs printing";
  const isFed = (file) => needed(outcome).some((each) => each.is_backs && each.component === file.component);
  const twoSided = files.filter((file) => file.duplex || isFed(file)).length;
  const sides = !twoSided ? "printed on one side" : twoSided === files.length ? "printed on both sides" : "some on both sides";
  return `${counted(outcome.sheets, "sheet")}${files.some((file) => file.stock) ? "" : ` of ${outcome.paper}`}, ${sides}`;
}

async function download(address) {
  showTrouble("");
  const response = await fetch(address).catch(() => null);
  if (response?.ok) await saveResponse(response);
  else showTrouble(`Nothing was downloaded: ${response ? await response.text() : "make-print did not answer"}.`);
  if (response && !response.ok) announce("files-gone");
}

const addressOf = (job, name) => `/made/${job}/${encodeURIComponent(name)}`;

export const downloadAll = ({ job, zip }) => download(addressOf(job, zip));

function fileRow(file, job) {
  const { name, holds, spare, duplex, sheets, copies } = file;
  const sides = file.is_backs ? "on the same sheets, turned over" : duplex ? `both sides, ${EDGES[duplex]}` : "one side";
  const about = spare || [holds, sides, copies > 1 && `print it ${copies} times`].filter(Boolean).join(" · ");
  const title = job
    ? make("a", { href: addressOf(job, name), target: "_blank", title: `Open ${name}`, textContent: name })
    : make("span", { textContent: name });
  const save = job && Object.assign(button("↓", () => download(addressOf(job, name)), "quiet"), { ariaLabel: `Download ${name}`, title: "Download" });
  return make("li", { className: spare ? "spare" : "" }, make("div", {}, title, make("small", {}, about)),
    sheets > 0 && make("span", { className: "sheets" }, counted(sheets * copies, "sheet")), save);
}

function forThePrinter(outcome) {
  const files = needed(outcome), edges = [...new Set(files.map((file) => EDGES[file.duplex]).filter(Boolean))];
  const whole = outcome.files.find((file) => file.spare && file.component === "print-and-play");
  const flip = edges.length > 1 ? "the edge named beside each" : `the ${edges[0]}`;
  return make("p", { className: "note", id: "print-advice" },
    "In the print dialog, choose ", make("b", {}, "Actual size"), " (100%), not “Fit”. ",
    ...(edges.length ? ["For files with both sides, flip on ", make("b", {}, flip), ". "] : []),
    edges.length && whole && `If your printer cannot, print ${whole.name} instead. `,
    files.some((file) => file.is_backs) && "Print the fronts, turn them over about their long edge, and print the backs.");
}

function fault({ severity = "note", message, hint, place, count, targets = [] }) {
  const more = targets.length - MOST_NAMED;
  return make("article", { className: `print-fault ${severity === "note" ? "" : severity}` },
    make("p", {}, ...sentence(message), count > 1 && `(${count} times)`),
    hint && make("small", {}, ...sentence(hint)),
    targets.length
      ? make("p", { className: "targets" }, "Show", ...targets.slice(0, MOST_NAMED).map((target) =>
        make("button", { type: "button", textContent: target.label, dir: "auto", onclick: () => visit(target) })), more > 0 && `and ${more} more`)
      : place && make("small", { className: "where" }, place));
}

export function errors({ refusal, diagnostics = [], counts }) {
  const found = refusal ? [{ message: refusal.message, hint: refusal.hint, severity: "error" }] : diagnostics.filter((each) => each.severity === "error");
  const more = refusal ? 0 : (counts?.error ?? 0) - found.length;
  return [...found.map(fault), more > 0 && make("p", { className: "help" }, `And ${counted(more, "more error")}.`)];
}

// An export's notes say what it left out, so they are open if it gave nothing.
export function asides({ diagnostics = [], counts, notes = [] }, open = false) {
  const warnings = diagnostics.filter((each) => each.severity === "warning");
  const summary = [counts?.warning && counted(counts.warning, "warning"), notes.length && counted(notes.length, "note")].filter(Boolean).join(" and ");
  return summary && make("details", { open }, make("summary", {}, summary), make("div", { className: "stack" }, ...[...warnings, ...notes].map(fault)));
}

const remarks = (outcome) => (outcome.remarks ?? []).map((text) => make("p", { className: "remark" }, ...withCode(text)));

export function planned(count) {
  return [
    count.files && make("h3", {}, "What you will get"),
    count.files && make("ul", { className: "print-files" }, ...count.files.map((file) => fileRow(file))),
    ...remarks(count),
    asides({ ...count, notes: [] }),
  ];
}

export function madeFiles(made) {
  const rows = made.files?.map((file) => fileRow(file, made.job)) ?? made.holding.map(([name, files]) =>
    make("li", {}, make("div", {}, name), make("span", { className: "sheets" }, counted(files, "file"))));
  return [
    made.isDraft && make("p", { className: "note warning" }, "This is a draft: its errors are marked on the pages."),
    made.files && forThePrinter(made),
    make("ul", { className: "print-files" }, ...rows),
    ...remarks(made),
    make("p", { className: "help" }, "They are in ", make("code", { id: "print-folder" }, made.folder)),
    asides(made, !made.files),
  ];
}
