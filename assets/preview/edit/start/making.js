// Making a game, from the start page or the editor: the wait, a refusal, and the way into it.
import { make } from "../../dom.js";
import { choices, forgetPlaces } from "../../state.js";
import { call } from "../api.js";
import { button, sentence } from "../parts.js";

const NEWS = "make-print new game";
export const KINDS = ".csv .tsv .xlsx .ods .json .jsonl .ndjson .yaml .yml .md .markdown .docx".split(" ");

const dialog = make("dialog", { id: "starting", className: "sheet" });
dialog.dataset.editor = "";
dialog.oncancel = (event) => dialog.ariaBusy && event.preventDefault();
document.body.append(dialog);

export const closing = (text) => button(text, () => dialog.close());

export function ask(title, ...parts) {
  Object.assign(dialog, { ariaLabel: title, ariaBusy: null });
  dialog.replaceChildren(make("h2", { tabIndex: -1 }, title), ...parts);
  if (!dialog.open) dialog.showModal();
  (dialog.querySelector("input") ?? dialog.querySelector("button") ?? dialog.firstChild).focus();
}

export function refuse(title, { message, hint }) {
  ask(title, make("p", { role: "alert" }, ...sentence(message), ...sentence(hint)), make("footer", {}, closing("Close")));
}

// Gives the reply, or null if it has said why there is none.
export async function attempt(doing, failed, action, values, upload) {
  ask(doing, make("progress"));
  dialog.ariaBusy = "true";
  try {
    return await call(action, values, upload);
  } catch (error) {
    refuse(failed, error);
    return null;
  }
}

// `news` is shown there until it is dismissed.
export function enter(news, name = "") {
  keepNews(news);
  history.replaceState(null, "", location.pathname === "/" ? `/${location.search}#${encodeURIComponent(name)}` : "");
  location.pathname === "/" ? location.reload() : location.assign(`/${location.search}`);
}

export function enterAfresh(news, panel) {
  forgetPlaces();
  Object.assign(choices, { panel, printed: false, flipped: false });
  enter(news);
}

export async function makeFrom(file) {
  const { name } = file;
  const made = await attempt(`Making a game of ${name}…`, `${name} could not be made into a game`, "start/drop", { name }, file);
  if (made) enterAfresh({ ...made, title: "Your game is ready", original: name });
}

export function keepNews(news) {
  try {
    sessionStorage.setItem(NEWS, JSON.stringify(news));
  } catch {
    // The browser forbids storage, and the game opens without it.
  }
}

export function keptNews() {
  try {
    return JSON.parse(sessionStorage.getItem(NEWS));
  } catch {
    return null;
  }
}

// Calls `take` with a dropped file. It comes after a panel's own places, and before the window's taker of pictures.
export function onDrop(take, isWanted = () => true) {
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  document.addEventListener("drop", (event) => {
    const files = [...event.dataTransfer.files];
    if (event.defaultPrevented || !files.length || !files.every(isWanted)) return;
    event.preventDefault();
    if (dialog.ariaBusy) return;
    files.length > 1 ? refuse("One file at a time", ONE_AT_A_TIME) : take(files[0]);
  });
}

const ONE_AT_A_TIME = { message: "a game is made from one file", hint: "drop the spreadsheet by itself, and add pictures afterwards" };
