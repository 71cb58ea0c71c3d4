// Whole pictures, fetched one at a time and kept until their files change.
import { call } from "../api.js";

const MOST_KEPT = { 96: 1200, 1000: 6 };
export const SMALL = 96, LARGE = 1000;
const kept = { [SMALL]: new Map(), [LARGE]: new Map() }, waiting = [];
let isFetching = false;

// Gives its address, or "" if it could not be drawn or `isWanted` no longer holds when its turn comes.
export function pictureOf({ name, version: key }, longest, isWanted = () => true) {
  const store = kept[longest];
  if (!store.has(key)) {
    const fetched = new Promise((done) => waiting[longest === LARGE ? "unshift" : "push"]({ name, longest, isWanted, done }));
    store.set(key, fetched);
    fetched.then((address) => address || store.delete(key));
    queueMicrotask(fetchMore);
  }
  const found = store.get(key);
  if (store.size > MOST_KEPT[longest]) {
    const [oldest, address] = store.entries().next().value;
    store.delete(oldest);
    if (oldest !== key) address.then(URL.revokeObjectURL);
  }
  return found;
}

async function fetchMore() {
  if (isFetching) return;
  isFetching = true;
  while (waiting.length) {
    const { name, longest, isWanted, done } = waiting.shift();
    done(isWanted() ? await call("art/thumbnail", { slot: name, longest }).then(URL.createObjectURL, () => "") : "");
  }
  isFetching = false;
}
