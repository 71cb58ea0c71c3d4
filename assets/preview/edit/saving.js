// Says whether all is saved, keeps what could not be, and undoes and redoes.
import { $, enable, make } from "../dom.js";
import { Channel, call, isSaving } from "./api.js";
import { showConflict } from "./conflict.js";
import { benchHead, showPanel } from "./panels.js";
import { button, reasonNote, sentence } from "./parts.js";

const failed = new Set(), channel = new Channel();
const steps = {
  undo: make("button", { id: "undo", className: "button quiet", textContent: "↶", onclick: () => step("undo") }),
  redo: make("button", { id: "redo", className: "button quiet", textContent: "↷", onclick: () => step("redo") }),
};
const status = make("small", { id: "saved", role: "status" });
const unsaved = make("div", { id: "unsaved", role: "alert" }), readOnly = make("div", { id: "read-only" });
benchHead.append(status, steps.undo, steps.redo);
benchHead.after(readOnly, unsaved);

function step(way) {
  // What was never saved is the last thing that was done.
  const last = way === "undo" && [...failed].at(-1);
  last ? discard(last) : channel.change(way, {}, { label: way === "undo" ? "Undo" : "Redo" });
}

function discard(change) {
  change.channel.giveUp(change);
  showPanel();
}

function failure(change) {
  const { failure: reason, typed, label } = change;
  const retry = () => change.channel.send(Object.assign(change, { asUtf8: reason.needsUtf8 }));
  return make("div", { className: "failure" },
    make("b", {}, `Not saved: ${label ?? "a change"}`),
    reason.canCopy ? reasonNote(reason) : make("p", {}, ...sentence(reason.message), ...sentence(reason.hint)),
    typed && make("textarea", { readOnly: true, value: typed, ariaLabel: "What you typed", rows: 2 }),
    button(reason.needsUtf8 ? "Change the file to UTF-8" : "Try again", retry), button("Discard", () => discard(change), "quiet"));
}

function showFailures() {
  const all = [...failed], conflicts = all.filter((change) => change.failure.conflict);
  status.textContent = failed.size ? "Not saved" : isSaving() ? "Saving…" : "Saved";
  unsaved.replaceChildren(...all.filter((change) => !change.failure.conflict).map(failure));
  showConflict(conflicts.at(-1)?.failure.conflict, async (isMine) => {
    if (isMine) await channel.change("keep-mine", { choice: conflicts.at(-1).failure.conflict[0].choice }, { label: "Use my version" });
    conflicts.forEach(discard);
  });
}

addEventListener("saving", ({ detail: change }) => {
  change.failure && change.channel.unsaved.has(change) ? failed.add(change) : failed.delete(change);
  showFailures();
});
addEventListener("history", ({ detail }) => {
  for (const [way, control] of Object.entries(steps)) {
    control.title = control.ariaLabel = [way === "undo" ? "Undo" : "Redo", detail[way]].filter(Boolean).join(": ");
    enable(control, Boolean(detail[way]));
  }
});
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
  if (event.target.matches("[type=search]")) return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? "redo" : "undo");
});
export const isAllSaved = () => !failed.size && !isSaving();
addEventListener("beforeunload", (event) => isAllSaved() || event.preventDefault());

$("restart").textContent = "make-print edit";
$("restart").nextSibling.textContent = " again, and use the page that it opens.";

let run = null;
addEventListener("viewed", async ({ detail }) => {
  if (run === detail.run) return;
  run = detail.run;
  const reason = await call("status").then((reply) => reply.readOnly, (error) => error);
  readOnly.replaceChildren(...(reason ? [reasonNote(reason)] : []));
});
