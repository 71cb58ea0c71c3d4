// What is shown, and what the designer has chosen. Each tab keeps its own through a reload.
const KEY = "make-print preview";

function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    return null;
  }
}

const kept = { choices: {}, places: [], ...stored() };
const places = new Map(kept.places);

// By the names of the toolbar's fields, and whether each list of messages is open.
export const choices = kept.choices;
// `view` is the server's last answer. While an editor is changing the files, it refreshes the proofs
// itself, and `settled` is its promise to have done so.
export const state = { view: null, settled: null };

// The search, the scroll, the cards turned over and what is enlarged, in one view of a component.
export function place(view = state.view) {
  const key = `${view.layout} ${view.name}`;
  if (!places.has(key)) places.set(key, { search: "", turned: [], top: null, enlarged: null });
  return places.get(key);
}

// For another game, whose components may have the same names.
export const forgetPlaces = () => places.clear();

// 1 if the right arrow goes on, and -1 if it goes back, as in a book that is bound on the right.
export const rightward = () => (state.view.rtl ? -1 : 1);

function store() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ choices, places: [...places] }));
  } catch {
    // The browser forbids storage, so a reload starts afresh.
  }
}

addEventListener("pagehide", store);
document.addEventListener("visibilitychange", store);
