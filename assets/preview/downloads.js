// The download button. A file is fetched before it is saved, so a failure leaves the page as it is.
import { $, enable, make } from "./dom.js";
import { showTrouble } from "./notices.js";
import { ask, Refusal } from "./server.js";
import { state } from "./state.js";

const button = $("download"), menu = $("files");
let isBusy = false;

export function showDownload() {
  const { printable, counts } = state.view;
  button.textContent = isBusy ? "Making PDF…" : printable && counts.error ? "Download draft" : "Download";
  button.title = !printable ? "Mend the error first" : counts.error ? "There are errors, so its name ends in -draft" : "";
  enable(button, printable && !isBusy);
}

function list(files) {
  const hadFocus = $("downloads").contains(document.activeElement);
  menu.replaceChildren(...files.map((file) =>
    make("button", { type: "button", textContent: `${file}.pdf`, onclick: () => attempt(() => save(file)) })));
  menu.hidden = !files.length;
  button.ariaExpanded = String(!menu.hidden);
  if (hadFocus) (menu.firstChild ?? button).focus();
}

const save = async (file) => saveResponse(await ask("download", { file }));

export async function saveResponse(response) {
  const name = decodeURIComponent(response.headers.get("Content-Disposition").split("UTF-8''")[1]);
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function attempt(work) {
  if (isBusy) return;
  isBusy = true;
  showDownload();
  showTrouble("");
  try {
    await work();
  } catch (error) {
    showTrouble(`Nothing was downloaded: ${error instanceof Refusal ? error.message : "make-print did not answer"}.`);
  }
  isBusy = false;
  showDownload();
}

// Which files a deck gives is known only once it is on sheets, which no save should wait for.
async function offer() {
  const { name, files: known } = state.view, files = known ?? (await (await ask("files")).json());
  if (name === state.view.name) files.length > 1 ? list(files) : await save(files[0]);
}

export const closeDownloads = () => menu.hidden || list([]);

button.onclick = () => (!menu.hidden ? list([]) : state.view?.printable && attempt(offer));
addEventListener("click", ({ target }) => $("downloads").contains(target) || closeDownloads());
addEventListener("keydown", ({ key }) => key === "Escape" && closeDownloads());
