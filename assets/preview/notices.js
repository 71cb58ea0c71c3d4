// Says when the page is waiting, when make-print has stopped, and when something could not be done.
import { $ } from "./dom.js";

export function showLoading(isLoading) {
  document.body.classList.toggle("loading", isLoading);
  $("scroller").ariaBusy = String(isLoading);
}

export function showStopped(isStopped) {
  document.body.classList.toggle("stopped", isStopped);
  $("stopped").hidden = !isStopped;
  const status = isStopped ? "Stopped" : "Follows every save";
  if ($("status").textContent !== status) $("status").textContent = status;
}

export function showTrouble(text) {
  if (!text && $("trouble").contains(document.activeElement)) {
    $($("enlarged").open ? "viewport" : "download").focus();
  }
  $("trouble").hidden = !text;
  $("trouble-text").textContent = text;
}

$("restart").textContent = `make-print preview … --port ${location.port}`;
$("dismiss").onclick = () => showTrouble("");
