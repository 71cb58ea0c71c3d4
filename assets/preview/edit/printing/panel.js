// Printing and exporting: keeps the sheet count in step with the form, and makes the files.
import { $, counted, enable, fill, make } from "../../dom.js";
import { refresh } from "../../preview.js";
import { choices, state } from "../../state.js";
import { call } from "../api.js";
import { addPanel, isOpen, showPanel } from "../panels.js";
import { button, sentence } from "../parts.js";
import { isNothingChosen, mine, onlyNames, PrintForm } from "./form.js";
import { Job } from "./jobs.js";
import { asides, downloadAll, errors, headline, madeFiles, planned } from "./outcome.js";

const section = (id) => make("section", { id, className: "stack" });
const body = make("div", { id: "print-body" }), found = section("print-errors"), result = section("print-made"), plan = section("print-plan");
const total = make("b", { id: "print-total", role: "status" }), wrong = make("div", { id: "print-wrong", role: "alert" });
const bar = make("progress", { ariaLabel: "Progress" }), go = Object.assign(button("", press, "primary"), { id: "print-go" });
const node = addPanel("printing", "Print", show);
node.append(body, make("footer", {}, wrong, total, bar, go));

// `form` is make-print's account of the choices, and `view` the controls.
let form = null, view = null, reads = 0;
// The choices that are on their way to make-print, and by name those that it refused.
let choosing = Promise.resolve(), unanswered = 0;
const refused = new Map();
// Each of these has a `key`, which says what it is of.
let count = {}, made = null, making = null;

const isExport = () => mine.way === "export";
const forPrint = () => ({ paper: choices.paper, ink: choices.ink, only: onlyNames(), changed: mine.changed && form.offered.includes("changed") });
const asked = () => ({ ...forPrint(), ...(isExport() ? { task: "export", target: mine.target, own: mine.own } : { task: "build" }) });
const askedKey = () => JSON.stringify([asked(), form.values, isNothingChosen()]);
const isCurrent = () => Boolean(made?.folder) && made.key === askedKey() && !made.isOutdated;

async function show() {
  const ticket = ++reads, reply = await call("printing/form").catch((error) => (unanswered ? null : Promise.reject(error)));
  if (ticket !== reads || unanswered) return;
  form = reply;
  if (!view) {
    view = new PrintForm(form, choose, changed);
    body.append(found, view.node, result, plan);
    // A reload finds its files again.
    if (mine.job) follow(new Job(Promise.resolve(mine.job.name)), mine.job.key);
  }
  changed();
  const earlier = made;
  if (!earlier?.folder) return;
  const now = await new Job(Promise.resolve(earlier.job)).outcome();
  if (made === earlier) made = now.isCancelled ? null : { ...made, isOutdated: now.isOutdated };
  draw();
}

function choose(name, value) {
  unanswered += 1;
  choosing = choosing.then(async () => {
    try {
      await call("printing/choose", { name, value });
      refused.delete(name);
      // More may have been typed meanwhile.
      if ($(`print-${name}`).value === value) view.typed.delete(`print-${name}`);
      await refresh();
    } catch (error) {
      // A list or a tick goes back to what it was, so only typing can stay wrong.
      refused.set(name, { error, stays: view.typed.has(`print-${name}`) });
    }
    unanswered -= 1;
    await showPanel();
  });
  for (const [each, { stays }] of refused) if (!stays) refused.delete(each);
  draw();
}

function changed() {
  view.show(form);
  recount();
  draw();
}

async function recount() {
  const key = JSON.stringify([forPrint(), isNothingChosen(), state.view.run, state.view.version]);
  if (key === count.key) return;
  count.job?.cancel();
  // The last count stays in sight, dimmed, so that the page does not jump.
  count = { key, ...(!isNothingChosen() && { outcome: count.outcome, job: Job.start({ ...forPrint(), task: "count" }) }) };
  const own = count, outcome = await count.job?.outcome();
  if (count !== own) return;
  const hadErrors = !found.hidden;
  count = { key: outcome?.isCancelled ? null : key, outcome };
  draw();
  if (!hadErrors && !found.hidden) body.scrollTop = 0;
}

async function follow(job, key) {
  making = job;
  draw();
  mine.job = { name: await job.named.catch(() => ""), key };
  const outcome = await job.outcome(draw);
  making = null;
  made = outcome.isCancelled ? null : { ...outcome, key, version: state.view.version };
  if (!made?.folder) delete mine.job;
  draw();
  if (made) result.scrollIntoView({ block: "start" });
}

async function press() {
  if (making) return making.cancel();
  // The click may have ended some typing.
  await choosing;
  if (making || go.ariaDisabled === "true") return;
  if (isCurrent()) return downloadAll(made);
  await follow(Job.start({ ...asked(), draft: isDraft() }), askedKey());
}

const hasErrors = () => !count.job && Boolean(count.outcome?.counts?.error || count.outcome?.refusal);
const isDraft = () => hasErrors() && Boolean(count.outcome.isDraft);

async function recordPrinted({ target }) {
  if (target.ariaDisabled === "true") return;
  enable(target, false);
  const outcome = await Job.start({ ...forPrint(), task: "record" }).outcome();
  const note = make("p", { className: "note", tabIndex: -1 }, "Noted. After your next edits, tick “Only the cards that changed”, under More choices.");
  target.replaceWith(...(outcome.isRecorded ? [note] : errors(outcome).filter(Boolean)));
  note.focus();
  await showPanel();
}

function madeSection() {
  if (!made.folder) return [make("h3", {}, "Nothing was made"), ...errors(made), asides(made, true)];
  const decks = state.view.components.filter((each) => each.kind === "deck").map((each) => each.name);
  const canRecord = isCurrent() && !made.isDraft && made.files?.some((file) => decks.includes(file.component));
  return [
    make("h3", {}, "Your files"),
    !isCurrent() && make("p", { className: "note warning", id: "print-outdated" },
      `These are out of date: ${made.isOutdated ? "the game has" : "your choices have"} changed since they were made.`),
    ...madeFiles(made),
    canRecord && Object.assign(button("I have printed these", recordPrinted), { title: "So that you can later print only the cards that change" }),
  ];
}

function draw() {
  if (!view) return;
  const { outcome = {} } = count, isCounting = Boolean(count.job || unanswered);
  // A failure is news only until something changes.
  if (made && !made.folder && (made.key !== askedKey() || made.version !== state.view.version)) made = null;
  const put = (place, data, build) => {
    fill(place, data ? [data] : [], () => make("div", { className: "stack" }, ...build()));
    place.hidden = !data;
  };
  const faults = [outcome.counts?.error, outcome.diagnostics, outcome.refusal?.message];
  put(found, (outcome.counts?.error || outcome.refusal) && faults, () => errors(outcome));
  put(result, made && (!made.folder || Boolean(made.holding) === isExport()) && [made.job, made.refusal?.message, made.isOutdated, isCurrent()], madeSection);
  put(plan, !isExport() && !isCurrent() && outcome.files && { ...outcome, job: "" }, () => planned(outcome));
  fill(wrong, [...refused.values()].map(({ error }) => [error.message, error.hint]), (texts) => make("p", {}, ...texts.flatMap(sentence)));
  node.ariaBusy = String(isCounting);
  const isBlocked = isNothingChosen() || [...refused.values()].some((each) => each.stays) || (hasErrors() && !isDraft() && !isExport());
  const words = making ? `Making ${making.progress.doing || "the files"}…` : summary(outcome, isCounting);
  if (total.textContent !== words) total.textContent = words;
  total.hidden = !words;
  Object.assign(bar, { hidden: !making, value: making?.progress.share ?? 0 });
  const verbs = isExport() ? ["Export", "Export a draft"] : ["Make the PDFs", "Make a draft, with the errors marked"];
  go.textContent = making ? "Cancel" : isCurrent() ? "Download all (zip)" : verbs[Number(isDraft())];
  go.classList.toggle("primary", !making);
  enable(go, Boolean(making) || !isBlocked);
}

function summary(outcome, isCounting) {
  if (isNothingChosen()) return "Tick what you want";
  if (isExport()) return isCurrent() ? `${counted(made.holding.reduce((sum, [, files]) => sum + files, 0), "file")} made` : "";
  if (isCurrent()) return headline(made);
  if (isCounting) return "Counting the sheets…";
  if (isDraft()) return `${counted(outcome.counts.error, "error")}. A draft takes ${counted(outcome.sheets, "sheet")}`;
  return outcome.files ? headline(outcome) : "Mend the errors first, or leave out what has them";
}

// Something else has replaced them, so they must be made again.
addEventListener("files-gone", () => {
  made = null;
  delete mine.job;
  draw();
});
// Nothing is counted while another panel is in use.
addEventListener("panel", () => {
  if (isOpen("printing") || !count.job) return;
  count.job.cancel();
  count = {};
});
