// Fetches pictures a few at a time, always starting with what is on screen now.
import { make } from "./dom.js";

// The server draws one while it sends another. More would only queue there, out of our reach.
const AT_ONCE = 2;
const waiting = new Set(), failed = new Set();
let underWay = 0;

// The old picture stays until the new one has come, so nothing flickers.
export function want(face, source) {
  if (face.wanted === source) return;
  face.wanted = source;
  face.ariaBusy = "true";
  waiting.add(face);
  queueMicrotask(fetchMore);
}

export function forget(face) {
  if (waiting.delete(face) || failed.delete(face)) face.wanted = face.ariaBusy = null;
}

export function retryPictures() {
  failed.forEach((face) => waiting.add(face));
  failed.clear();
  fetchMore();
}

// The enlarged view comes first, then what is in the window, then what is nearest to it.
function distance(face) {
  if (face.closest("#enlarged")) return -1;
  const { top, bottom } = face.getBoundingClientRect();
  return Math.max(top - innerHeight, -bottom, 0);
}

function fetchMore() {
  for (const face of waiting) if (!face.isConnected) forget(face);
  while (underWay < AT_ONCE && waiting.size) {
    const face = [...waiting].reduce((best, each) => (distance(each) < distance(best) ? each : best));
    waiting.delete(face);
    load(face, face.wanted);
  }
}

// Whatever else lies on the face stays.
export function show(face, picture) {
  const old = face.querySelector(":scope > img");
  old ? old.replaceWith(picture) : face.prepend(picture);
}

function load(face, source) {
  underWay += 1;
  const picture = make("img", { alt: "", draggable: false, src: source });
  picture.onload = picture.onerror = ({ type }) => {
    underWay -= 1;
    if (face.wanted === source) {
      type === "load" ? show(face, picture) : failed.add(face);
      face.ariaBusy = null;
      face.classList.toggle("failed", type !== "load");
    }
    fetchMore();
  };
}
