// Sends pictures to be filed, and takes them away.
import { counted, make } from "../../dom.js";
import { state } from "../../state.js";
import { Channel, call } from "../api.js";
import { openPanel } from "../panels.js";
import { refuse, tell } from "./report.js";
import { forgetSlots, goTo, loadSlots, whyNoSlots } from "./slots.js";

// What one request can carry: bytes, and characters of the files' names.
const MOST_BYTES = 100 * 2 ** 20, MOST_NAMES = 60000;
const channel = new Channel();
export const inLanguage = make("input", { type: "checkbox" });

// A slot is known by its card, so a change is always made to the files as they now are.
export async function change(action, values, options) {
  const reply = await channel.change(action, () => {
    channel.seen = {};
    return values;
  }, { ...options, done: forgetSlots });
  // Nothing was typed, so there is nothing to keep.
  for (const failed of [...channel.unsaved].filter(({ failure }) => failure && !failure.conflict)) {
    channel.giveUp(failed);
    refuse(failed.failure);
  }
  return reply;
}

const described = ({ slot, file }) => ({ slot, name: file.name, size: file.size });

async function send(pairs, label, isMany = false) {
  const values = { name: pairs[0].slot[0], files: pairs.map(described), isMany, inLanguage: inLanguage.checked };
  return change("art/file", values, { label, upload: new Blob(pairs.map(({ file }) => file)) });
}

// A folder is dropped as a file that cannot be read.
const canRead = (file) => file.slice(0, 1).arrayBuffer().then(() => true, () => false);
const unread = ({ name }) => ({ message: `\`${name}\` cannot be read`, hint: "if it is a folder, open it and drop the pictures in it" });

export async function fileOne(slot, file) {
  if (!(await canRead(file))) return refuse(unread(file));
  openPanel("art");
  tell([`filing \`${file.name}\`…`]);
  const reply = await send([{ slot: slot.id, file }], `Picture for ${slot.label}`);
  if (!reply) return;
  tell([`saved as \`${reply.filed[0]}\``, ...reply.said]);
  await goTo(slot.id);
}

function inBatches(pairs) {
  const batches = [];
  let bytes = Infinity, names = 0;
  for (const pair of pairs) {
    const length = encodeURIComponent(`${JSON.stringify(described(pair))},`).length;
    if (bytes + pair.file.size > MOST_BYTES || names + length > MOST_NAMES) {
      batches.push([]);
      bytes = names = 0;
    }
    batches.at(-1).push(pair);
    bytes += pair.file.size;
    names += length;
  }
  return batches;
}

export async function fileByName(files) {
  if (!(await loadSlots().then(() => true, refuse))) return;
  if (whyNoSlots()) return refuse(whyNoSlots());
  openPanel("art");
  tell([`filing ${counted(files.length, "picture")}…`]);
  const found = await call("art/match", { name: state.view.name, files: files.map(({ name }) => name) }).catch(refuse);
  if (!found) return;
  const pairs = [], troubles = [], filed = [], said = [];
  for (const [at, { slot, why }] of found.matches.entries()) {
    const file = files[at];
    if (!(await canRead(file))) troubles.push(unread(file));
    else if (file.size > MOST_BYTES) troubles.push({ message: `\`${file.name}\` is larger than the limit of 100 MB` });
    else slot ? pairs.push({ slot, file }) : troubles.push({ message: `\`${file.name}\`: ${why}` });
  }
  const batches = inBatches(pairs);
  let steps = 0;
  for (const batch of batches) {
    const reply = await send(batch, `Add ${counted(batch.length, "picture")}`, true);
    if (!reply) break;
    steps += 1;
    filed.push(...reply.filed);
    said.push(...reply.said);
    troubles.push(...reply.refused);
  }
  // The reason why a batch failed is shown already.
  if (steps < batches.length && !filed.length) return;
  tell([`filed ${filed.length} of ${counted(files.length, "picture")} by name`, ...new Set(said),
    steps < batches.length && "the rest could not be saved, so drop them again",
    steps > 1 && `undo takes them back in ${steps} steps`,
    troubles.length > 0 && "these were left out; to use one, drop it on its card"], troubles);
}

export async function remove(slot) {
  const reply = await change("art/remove", { name: slot.id[0], slot: slot.id }, { label: `Remove the picture of ${slot.label}` });
  if (reply) tell(["removed; Undo brings it back", ...reply.said]);
}

// With no slot, several may be chosen.
export function pickFiles(getSlot) {
  const input = make("input", { type: "file", accept: "image/*,.svg,.jfif", multiple: !getSlot, hidden: true });
  input.onchange = () => {
    const files = [...input.files];
    input.value = "";
    if (files.length) getSlot ? fileOne(getSlot(), files[0]) : fileByName(files);
  };
  return input;
}
