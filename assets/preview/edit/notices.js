// What a change has done that may not have been meant, whichever panel made it.
import { counted, fill, make } from "../dom.js";
import { state } from "../state.js";
import { Channel, call } from "./api.js";
import { bench } from "./panels.js";
import { button, sentence } from "./parts.js";

const channel = new Channel(), notices = make("div", { id: "remarks", role: "status" });
bench.append(notices);

function partedNote(pairs) {
  const lost = pairs.length > 1 ? `${counted(pairs.length, "card")} have lost their pictures, which have their old names.`
    : `“${pairs[0][0]}” has lost its picture, which is still called “${pairs[0][1]}”.`;
  const keep = () => channel.change("keep-pictures", { name: state.view.name }, { label: "Rename a picture" }).then(() => (channel.seen = {}));
  return make("p", { className: "note" }, make("span", {}, lost),
    button(pairs.length > 1 ? "Keep the pictures" : "Keep the picture", keep, "primary"),
    button("Leave it", () => call("leave-pictures").then(show), "quiet"));
}

const editionNote = (files) => make("p", { className: "note" }, make("span", {},
  ...sentence(`that changed the game itself (\`${files.join("`, `")}\`), and not only this edition`), "Undo takes it back."));

async function show() {
  const { parted = {}, beneath = [] } = await call("notices", { name: state.view.name }).catch(() => ({}));
  const all = [["parted", Object.entries(parted)], ["beneath", beneath]].filter(([, list]) => list.length);
  const hadFocus = notices.contains(document.activeElement);
  fill(notices, all, ([kind, list]) => (kind === "parted" ? partedNote : editionNote)(list));
  if (hadFocus && !notices.contains(document.activeElement)) bench.querySelector("#tabs [aria-selected=true]").focus();
}

// A click leaves the caret where it was.
notices.onmousedown = (event) => event.preventDefault();
addEventListener("viewed", show);
