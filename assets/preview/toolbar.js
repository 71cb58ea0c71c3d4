// The list of components, and the choices above the proofs.
import { $, fill, make } from "./dom.js";
import { choices, place, state } from "./state.js";

const fields = [...$("tools").elements].filter((field) => field.name);
const property = (field) => (field.type === "checkbox" ? "checked" : "value");

export const choose = (field) => (choices[field.name] = field[property(field)]);

export function showChoices() {
  for (const field of fields) field[property(field)] = choices[field.name] ?? field[property(field)];
}

export function showToolbar() {
  const { title, name, components, layout, items, paper, ink } = state.view, tools = $("tools").elements;
  $("title").textContent = title;
  document.title = [name, title].filter(Boolean).join(" · ");
  const links = components.map((each) => ({ ...each, isCurrent: each.name === name }));
  fill($("components"), links, (each) =>
    make("a", { href: `#${encodeURIComponent(each.name)}`, ariaCurrent: each.isCurrent ? "page" : null },
      make("span", { textContent: each.name }),
      each.faulty ? make("b", { textContent: "error" }) : make("small", { textContent: each.kind })));
  $("finder").hidden = $("with-bleed").hidden = layout !== "cards";
  $("flip-all").hidden = !items.some((item) => item.sides.length > 1);
  $("as-printed").hidden = !["deck", "mat", "book"].includes(links.find((each) => each.isCurrent)?.kind);
  $("stale").hidden = !state.view.stale;
  if ($("search").value !== place().search) $("search").value = place().search;
  tools.paper.options[0].textContent = choices.paper ? "Usual paper" : paper || "Paper";
  tools.ink.value = choices.ink ?? ink;
}
