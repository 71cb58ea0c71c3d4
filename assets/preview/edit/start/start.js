// The start page: a place to drop a spreadsheet, and shelves of games.
import { $, make } from "../../dom.js";
import { call } from "../api.js";
import { field } from "../parts.js";
import { ask, attempt, closing, enterAfresh, KINDS, makeFrom, onDrop, refuse } from "./making.js";

// A browser makes few requests at once, and a click must not queue behind pictures.
const DRAWN_AT_ONCE = 2;
const VERBS = { own: "Open", starters: "Make a copy", bundled: "Print" };

const toDraw = [];
let drawing = 0;
const inSight = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((each) => each.isIntersecting)) {
    inSight.unobserve(target);
    toDraw.push(target);
    drawNext();
  }
}, { rootMargin: "400px" });

async function drawNext() {
  if (drawing >= DRAWN_AT_ONCE || !toDraw.length) return;
  drawing += 1;
  const fan = toDraw.shift();
  const { pictures } = await call("start/pictures", fan.game).catch(() => ({ pictures: [] }));
  if (pictures.length) fan.replaceChildren(...pictures.map((src) => make("img", { src, alt: "", draggable: false })));
  fan.ariaBusy = null;
  drawing -= 1;
  drawNext();
}

async function open(shelf, { key, title }) {
  if (await attempt(`Opening ${title}…`, `${title} could not be opened`, "start/open", { shelf, key })) {
    enterAfresh(null, shelf === "bundled" ? "printing" : undefined);
  }
}

function askForName({ key, name }) {
  const input = make("input", { id: "game-name", value: name, required: true, maxLength: 80, autocomplete: "off" });
  const where = make("p", { id: "where", className: "help" });
  input.oninput = async () => {
    const { value } = input;
    const said = await call("start/folder", { name: value })
      .then(({ folder }) => ["It will be in the new folder ", make("code", {}, folder)], (error) => [error.message]);
    if (value === input.value) where.replaceChildren(...said);
  };
  const onsubmit = async (event) => {
    event.preventDefault();
    const made = await attempt("Making your game…", "The game could not be made", "start/starter", { key, name: input.value });
    if (made) enterAfresh({ ...made, title: "Your game is ready" });
  };
  const submit = make("button", { className: "button primary" }, "Make the game");
  ask("Name your game", make("form", { className: "stack", onsubmit }, field("Name", input), where, make("footer", {}, closing("Cancel"), submit)));
  input.select();
  input.oninput();
}

function tile(shelf, game) {
  const fan = make("span", { className: "fan", ariaBusy: "true", game: { shelf, key: game.key } }, make("i"), make("i"), make("i"));
  inSight.observe(fan);
  const onclick = () => (shelf === "starters" ? askForName(game) : open(shelf, game));
  return make("li", {}, make("button", { className: "game", onclick }, fan,
    make("span", { className: "words" },
      make("b", { dir: "auto" }, game.title), make("span", { dir: "auto" }, game.about),
      make("span", { className: "verb" }, VERBS[shelf], shelf === "own" && make("code", {}, game.key === "." ? "this folder" : game.key)))));
}

async function show() {
  const { shelves, home, open: title } = await call("start/list");
  for (const [shelf, games] of Object.entries(shelves)) {
    $(shelf).hidden = !games.length;
    $(shelf).querySelector("ul").replaceChildren(...games.map((game) => tile(shelf, game)));
  }
  $("home").replaceChildren("A new game gets a folder of its own in ", make("code", {}, home));
  Object.assign($("back"), { hidden: !title, href: `/${location.search}${location.hash}`, textContent: `Back to ${title} →` });
}

onDrop(makeFrom);
$("file").accept = KINDS.join();
$("file").onchange = () => {
  if ($("file").files.length) makeFrom($("file").files[0]);
  $("file").value = "";
};
for (const kind of ["dragover", "dragleave", "drop"]) {
  addEventListener(kind, () => $("drop").classList.toggle("over", kind === "dragover"));
}
// The Back button may bring the page back as it was left, in the middle of a wait.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
show().catch((error) => refuse("The games could not be listed", error));
