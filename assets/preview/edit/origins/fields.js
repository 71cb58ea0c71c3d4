// The boxes that are typed in. Each saves with every key, and outlasts the refresh that follows.
import { make, withCode } from "../../dom.js";
import { Channel } from "../api.js";
import { iconButton } from "../icons.js";
import { button, reasonNote, setValue } from "../parts.js";

export const channel = new Channel();
// Whether anything has been typed since the selection was last brought up to date.
export const typing = { isNew: false };
let made = 0;

export const whereIs = ({ file, line }) => {
  const name = /^([A-Za-z]:)?\//.test(file) ? file.split("/").at(-1) : file;
  return line ? `${name}, ${/\.(xls[xm]?|ods)$/i.test(name) ? "row" : "line"} ${line}` : name;
};

function save(node) {
  const text = node.control.value;
  typing.isNew = true;
  channel.change("origins/set", () => ({ offer: node.offer, text }), {
    label: `Change ${node.offer.label.replaceAll("`", "").replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase())}`,
    group: node.control.id,
    typed: text,
    done: (reply) => Object.assign(node.offer, reply),
  });
}

async function widen(node) {
  const { seen } = channel, reply = await channel.read("origins/widen", { offer: node.offer }).catch(() => null);
  if (!reply) return;
  // The other fields still show the versions that they did.
  channel.seen = { ...seen, ...channel.seen };
  const caret = reply.before.length + node.control.selectionStart;
  show(node, Object.assign(node.offer, reply.offer));
  focusOn(node, caret);
}

export function focusOn({ control }, caret) {
  if (control.hidden) return;
  const { value } = control, at = caret ?? value.length;
  // A browser scrolls to the caret as the box takes the focus.
  control.blur();
  control.setSelectionRange(at, at);
  control.focus();
}

function newField(offer, isPicked, isFolded) {
  const id = `origin-${++made}`;
  const control = make("textarea", { id, rows: 1, dir: "auto", oninput: () => save(node) });
  const label = isFolded ? make("summary") : make("label", { htmlFor: id });
  const parts = { control, label, where: make("small", { className: "place" }), note: make("small"), why: make("div") };
  const icon = iconButton(() => control), whole = button("Show the whole file", () => widen(node), "quiet");
  icon.classList.add("quiet");
  const node = make(isFolded ? "details" : "div", { className: "field origin" }, label,
    control, parts.note, parts.why, isPicked && make("div", { className: "row" }, parts.where, icon, whole));
  node.dataset.id = offer.id;
  return Object.assign(node, parts, { icon, whole, isPicked });
}

function show(node, offer) {
  const { kind, label, value, note, reason, traits } = (node.offer = offer), { control } = node;
  node.label.replaceChildren(...withCode(label));
  node.where.textContent = whereIs(offer);
  node.note.replaceChildren(...withCode(note));
  // The page says once for all if the whole game, or the whole row, cannot be changed.
  const why = node.isPicked && reason && !document.getElementById("read-only").textContent ? reason : null;
  if (node.why.shown !== why?.message) node.why.replaceChildren(...(why ? [reasonNote(why)] : []));
  node.why.shown = why?.message;
  Object.assign(control, { readOnly: kind === "fixed" || Boolean(reason), hidden: kind === "fixed" && !value });
  Object.assign(control, { ariaLabel: label.replaceAll("`", ""), spellcheck: !traits.includes("code") });
  control.classList.toggle("code", traits.includes("code"));
  setValue(control, value);
  node.icon.hidden = control.readOnly || traits.includes("code");
  node.whole.hidden = kind !== "text" || traits.includes("whole");
}

// A box that stays is neither rebuilt nor moved, so typing in it goes on.
export function showFields(list, given, isPicked) {
  // Beside the designer's own words, a template's code comes last and is folded away.
  const isAside = (offer) => offer.traits.includes("folded") || (given[0].kind === "cell" && offer.kind === "text" && offer.traits.includes("code"));
  const offers = given.toSorted((one, other) => isAside(one) - isAside(other));
  const old = new Map([...list.children].map((node) => [node.offer.id, node]));
  const nodes = offers.map((offer) => old.get(offer.id) ?? newField(offer, isPicked, isAside(offer)));
  for (const node of old.values()) if (!nodes.includes(node)) node.remove();
  const held = nodes.findIndex((node) => node.contains(document.activeElement));
  nodes.forEach((node, at) => {
    show(node, offers[at]);
    if (at < held) nodes[held].before(node);
    else if (at > held && list.children[at] !== node) list.insertBefore(node, list.children[at] ?? null);
  });
  // Short values share a line, but not sentences. It is settled once, so that a box does not jump as it fills.
  for (const node of nodes) node.dataset.size ??= /^(.{0,13}[^.!?\n])?$/.test(node.offer.value) && node.offer.label.length < 20 ? "short" : "long";
}
