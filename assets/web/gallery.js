// Filters the cards, and shows one of them large.
"use strict";

(() => {
  const filters = site.one(".site-filters"), box = site.one("[type=search]", filters);
  const status = site.one("[role=status]", filters), chosenDeck = site.one("#site--deck");
  const decks = site.all(".site-deck"), viewer = site.one("#site--viewer");
  const cards = site.all(".site-cards > [id]"), texts = new Map();
  let viewed = null;

  function textOf(card) {
    if (!texts.has(card)) {
      const parts = site.all("h3, .site-words p", card).map((part) => part.firstChild?.textContent);
      texts.set(card, site.folded(parts.join(" ")));
    }
    return texts.get(card);
  }

  function filter() {
    const terms = site.terms(box.value), only = chosenDeck?.value, chosen = [];
    for (const label of site.all("[data-deck]", filters)) {
      // With no deck chosen, those of the first deck that has any are offered.
      label.hidden = label.dataset.deck !== (only || site.one("[data-deck]", filters).dataset.deck);
      const select = site.one("select", label);
      if (label.hidden) select.value = "";
      if (select.value) chosen.push([label.dataset.deck, `trait${select.dataset.trait}`, select.value]);
    }
    for (const deck of decks) {
      const own = site.all(".site-cards > [id]", deck), back = site.one(".site-shared-back", deck);
      for (const card of own) {
        card.hidden = Boolean(only && only !== deck.id)
          || chosen.some(([id, trait, value]) => id !== deck.id || card.dataset[trait] !== value)
          || !terms.every((term) => textOf(card).includes(term));
      }
      deck.hidden = own.every((card) => card.hidden);
      if (back) back.hidden = own.some((card) => card.hidden);
    }
    const shown = cards.filter((card) => !card.hidden).length;
    status.textContent = shown === cards.length ? "" : shown ? site.say("shown", shown, cards.length) : site.say("no_cards");
  }

  function view(card) {
    const sides = [card, site.one(".site-shared-back", card.parentElement)].filter(Boolean);
    const copies = (selector) => sides.flatMap((side) => site.all(selector, side)).map((part) => part.cloneNode(true));
    viewer.classList.toggle("site-with-shared-back", sides.length > 1);
    site.one(".site-viewer-faces").replaceChildren(...copies("img").map((each) => Object.assign(each, { loading: "eager" })));
    site.one("h2", viewer).replaceChildren(...site.one("h3", card).cloneNode(true).childNodes);
    site.one("h2 + div", viewer).replaceChildren(...copies(".site-words"));
    site.one("a", viewer).href = `#${card.id}`;
    viewed = card;
    if (!viewer.open) viewer.showModal();
  }

  function step(by) {
    const shown = cards.filter((card) => !card.hidden);
    view(shown.at((shown.indexOf(viewed) + by) % shown.length));
  }

  // A link may lead to what is filtered out.
  function reveal(hash) {
    const target = document.getElementById(hash.slice(1));
    if (!target?.closest("[hidden]")) return;
    for (const control of site.all("select, [type=search]", filters)) control.value = "";
    filter();
    target.scrollIntoView();
  }

  filter();
  filters.addEventListener("input", filter);
  filters.addEventListener("change", () => {
    filter();
    document.body.classList.toggle("site-wordless", !site.one("[type=checkbox]", filters).checked);
  });
  addEventListener("hashchange", () => reveal(location.hash));
  addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.matches(".site-cards a")) {
      event.preventDefault();
      view(link.parentElement);
    } else if (link.pathname === location.pathname) {
      viewer.close();
      reveal(link.hash);
    }
  });
  site.closable(viewer);
  viewer.addEventListener("close", () => site.one("a", viewed).focus());
  for (const button of site.all("[data-step]", viewer)) {
    button.addEventListener("click", () => step(Number(button.dataset.step)));
  }
  viewer.addEventListener("keydown", ({ key, altKey }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !altKey) step(document.dir === "rtl" ? -by : by);
  });
})();
