// Faces, themes, colours and fonts.
import { make } from "../../dom.js";
import { choices, place, state } from "../../state.js";
import { Refused } from "../api.js";
import { addPanel, isOpen } from "../panels.js";
import { reasonNote } from "../parts.js";
import { colours, showColours } from "./colours.js";
import { fonts, showFonts, takeDrops } from "./fonts.js";
import { galleries, showGalleries } from "./galleries.js";
import { setup, showSetup } from "./setup.js";
import { channel, now } from "./shared.js";

const SECTIONS = {
  design: { title: "Design", node: galleries, show: showGalleries },
  colours: { title: "Colours", node: colours, show: showColours },
  fonts: { title: "Fonts", node: fonts, show: showFonts },
  setup: { title: "Setup", node: setup, show: showSetup },
};
const panel = addPanel("look", "Look", read);
const notes = make("div", { className: "stack" });
const switches = make("div", { className: "switch look-switch", role: "group", ariaLabel: "Parts of the look" },
  ...Object.entries(SECTIONS).map(([value, { title }]) => make("button", { value, onclick: () => turnTo(value) }, title)));
panel.append(switches, notes, ...Object.values(SECTIONS).map(({ node }) => node));
// The card or page that the galleries were last asked to show.
let askedFor = "";

const enlargedKey = () => (choices.printed ? "" : place().enlarged?.key ?? "");

function open(id) {
  choices.look = id in SECTIONS ? id : "design";
  for (const each of switches.children) each.ariaPressed = String(each.value === choices.look);
  for (const [each, { node }] of Object.entries(SECTIONS)) node.hidden = each !== choices.look || !now.look;
  if (now.look) SECTIONS[choices.look].show(now.look);
}

function turnTo(id) {
  open(id);
  panel.scrollTop = 0;
  followEnlarged();
}

// Only the galleries care which card is enlarged.
const followEnlarged = () => isOpen("look") && choices.look === "design" && state.view && enlargedKey() !== askedFor && read();

function showNotes(reason, edition) {
  const shown = JSON.stringify([reason?.message, edition]);
  notes.hidden = !reason && !edition;
  if (notes.shown === shown) return;
  notes.shown = shown;
  notes.replaceChildren(reason ? reasonNote(reason)
    : make("p", { className: "help" }, `What “${edition}” has of its own changes only there. Anything else changes in the whole game.`));
}

async function read() {
  askedFor = enlargedKey();
  try {
    const look = await channel.read("look/read", { name: state.view.name, key: askedFor });
    if (!look) return;
    now.look = look;
    showNotes(look.isLockShown ? null : look.locked, look.edition);
    for (const node of [colours, fonts, setup]) node.disabled = Boolean(look.locked);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    now.look = null;
    showNotes(error, "");
  }
  open(choices.look);
}

addEventListener("enlarged", () => queueMicrotask(followEnlarged));
// Enlarging a card keeps this panel open. A click on the enlarged one goes to its words.
addEventListener("pick", (picked) => isOpen("look") && picked.detail.face.closest("#items") && picked.preventDefault());
takeDrops(panel, () => choices.look === "fonts" || turnTo("fonts"));
open(choices.look);
