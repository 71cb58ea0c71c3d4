// In the editor: copies what is open, takes a dropped spreadsheet, and leads back to the start page.
import { $, counted, make } from "../../dom.js";
import { state } from "../../state.js";
import { call } from "../api.js";
import { benchHead } from "../panels.js";
import { button, sentence } from "../parts.js";
import { isAllSaved } from "../saving.js";
import { ask, attempt, closing, enter, keepNews, keptNews, KINDS, makeFrom, onDrop, refuse } from "./making.js";

const home = make("a", { id: "all-games", href: "/edit/start/start.html", textContent: "‹ All games" });
home.search = location.search;
home.onclick = () => { home.hash = location.hash; };
$("title").before(home);

// Once another game is open, a change that was not saved has nowhere to go.
function whenSaved(go) {
  if (isAllSaved()) return go();
  return refuse("A change is not saved yet", { message: "it would be lost", hint: "save or discard it first" });
}

addEventListener("copy-game", () => whenSaved(async () => {
  const { name } = state.view;
  const made = await attempt("Making your copy…", "The copy could not be made", "start/copy");
  if (made) enter({ ...made, title: "This is your own copy" }, made.names[name] ?? name);
}));

async function offerGameOf(file) {
  const where = await call("start/folder", { name: file.name.replace(/\.[^.]*$/, "") }).catch((error) => refuse("A game cannot be made", error));
  if (!where) return;
  ask(`Make a new game of ${file.name}?`,
    make("p", {}, "It will be in the new folder ", make("code", {}, where.folder), ". The game that is open stays as it is."),
    make("footer", {}, closing("Cancel"), button("Make the game", () => whenSaved(() => makeFrom(file)), "primary")));
}
onDrop(offerGameOf, ({ name }) => KINDS.some((kind) => name.toLowerCase().endsWith(kind)));

function showNews({ title, folder, original, remarks }) {
  const listed = (severity) => remarks.filter((each) => each.severity === severity)
    .map(({ message, hint }) => make("li", {}, ...sentence(message), ...sentence(hint)));
  const warnings = listed("warning"), notes = listed("note");
  const remove = () => {
    keepNews(null);
    news.remove();
  };
  const dismiss = () => {
    remove();
    document.querySelector("#tabs [aria-selected=true]").focus();
  };
  const news = make("div", { id: "new-game", role: "status" },
    make("header", {}, make("b", {}, title), button("Got it", dismiss, "quiet")),
    make("p", {}, "It is in ", make("code", {}, folder), ".", original && ` Changes go there from now on, and not to ${original}.`),
    warnings.length && make("ul", { className: "warning" }, ...warnings),
    notes.length && make("details", {}, make("summary", {}, "How it was read"), make("ul", {}, ...notes)));
  benchHead.after(news);
  // Once work begins the panel needs the room. Warnings stay within reach until they are dismissed.
  const giveWay = () => {
    if (!warnings.length) return remove();
    const [header, ...rest] = news.children;
    header.firstChild.replaceWith(make("details", {}, make("summary", {}, `${counted(warnings.length, "warning")} from making this game`), ...rest));
    news.className = "folded";
  };
  new Promise((begun) => ["pick", "panel"].forEach((name) => addEventListener(name, begun, { once: true }))).then(giveWay);
}

// Another tab may have opened another game since.
const kept = keptNews();
if (kept) call("status").then(({ folder }) => folder === kept.folder && showNews(kept), () => {});
