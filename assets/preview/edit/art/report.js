// Says what has become of the last pictures that were dropped.
import { make } from "../../dom.js";
import { openPanel } from "../panels.js";
import { button, reasonNote, sentence } from "../parts.js";

export const report = make("div", { id: "art-report", role: "status", hidden: true });

export function clearReport() {
  report.hidden = true;
  report.replaceChildren();
}

function show(className, ...parts) {
  const dismiss = Object.assign(button("×", clearReport, "quiet"), { ariaLabel: "Dismiss" });
  Object.assign(report, { className, hidden: false }).replaceChildren(make("div", {}, ...parts), dismiss);
  report.scrollIntoView({ block: "nearest" });
}

// Each of `troubles` is a file that was left out, with a `message` and perhaps a `hint`.
export function tell(sentences, troubles = []) {
  const item = ({ message, hint }) => make("li", {}, ...sentence(message), ...sentence(hint));
  show(troubles.length ? "warning" : "", make("p", {}, ...sentences.flatMap(sentence)),
    troubles.length > 0 && make("ul", { tabIndex: 0, ariaLabel: "Files that were left out" }, ...troubles.map(item)));
}

export function refuse(reason) {
  openPanel("art");
  show("warning", reasonNote(reason));
}
