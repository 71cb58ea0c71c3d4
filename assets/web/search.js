// Search over the books and the cards. The index is a script, since a page on a disk cannot fetch.
"use strict";

(() => {
  const BATCH = 25, BEFORE = 50, LENGTH = 170;
  const dialog = site.one("#site--search"), root = dialog.dataset.root;
  const box = site.one("input", dialog), status = site.one("[role=status]", dialog);
  const list = site.one("ol", dialog);
  let entries = null, isAsked = false;

  function open() {
    if (!isAsked) {
      const script = Object.assign(site.make("script"), { src: `${root}search-index.js` });
      script.addEventListener("load", () => {
        entries = siteIndex.map(([href, title, within, text]) => (
          { href, title, within, text, bareTitle: site.folded(title), bareText: site.folded(text) }));
        search();
      });
      document.head.append(script);
      isAsked = true;
    }
    dialog.showModal();
    box.select();
    search();
  }

  // 0 if the term is not there; more if it starts a word; most if it is one.
  function fit(term, text) {
    let best = 0;
    for (let at = text.indexOf(term); at >= 0 && best < 3; at = text.indexOf(term, at + 1)) {
      const [starts, ends] = [at - 1, at + term.length].map((n) => !/[\p{L}\p{N}]/u.test(text[n] ?? ""));
      best = Math.max(best, 1 + starts + (starts && ends));
    }
    return best;
  }

  function score({ bareTitle, bareText }, terms) {
    const phrase = terms.join(" ");
    let total = 100 * (bareTitle === phrase) + 20 * bareTitle.includes(phrase);
    for (const term of terms) {
      const own = 6 * fit(term, bareTitle) + fit(term, bareText);
      if (!own) return 0;
      total += own;
    }
    return total + (terms.length > 1 ? 10 : 0.1) * Math.min(bareText.split(phrase).length - 1, terms.length > 1 ? 1 : 9);
  }

  // The text, or a stretch round its first match, with the matches marked.
  function marked(text, terms, length = Infinity) {
    const from = [];
    let bare = "", at = 0;
    for (const letter of text) {
      bare += letter < "\x80" ? letter.toLowerCase() : site.folded(letter);
      while (from.length < bare.length) from.push(at);
      at += letter.length;
    }
    const place = (n) => from[n] ?? text.length;
    const matches = [terms.join(" "), ...terms].flatMap((term) => {
      const found = [];
      for (let n = bare.indexOf(term); n >= 0; n = bare.indexOf(term, n + term.length)) {
        found.push([place(n), place(n + term.length)]);
      }
      return found;
    });
    const atSpace = (n) => { const space = text.indexOf(" ", n); return space >= 0 && space < n + 15 ? space + 1 : n; };
    const first = matches[0]?.[0] ?? 0;
    const start = text.length > length && first > BEFORE ? atSpace(first - BEFORE) : 0;
    const end = Math.min(atSpace(start + length), text.length);
    const parts = [start ? "… " : ""];
    at = start;
    for (const [low, high] of matches.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
      if (low < at || low >= end) continue;
      parts.push(text.slice(at, low), site.make("mark", text.slice(low, high)));
      at = high;
    }
    return [...parts, text.slice(at, end), end < text.length ? "…" : ""];
  }

  function show(found, terms) {
    const items = found.splice(0, BATCH).map(({ href, title, within, text }) => {
      const link = site.make("a", site.make("strong", ...marked(title, terms)), " ",
        site.make("small", within), " ", site.make("span", ...marked(text, terms, LENGTH)));
      link.href = root + href;
      return site.make("li", link);
    });
    list.append(...items);
    if (found.length) {
      const more = site.make("li", site.make("button", site.say("more")));
      more.addEventListener("click", () => {
        site.one("a", show(found, terms)[0]).focus();
        more.remove();
      });
      list.append(more);
    }
    return items;
  }

  function search() {
    const terms = site.terms(box.value);
    list.replaceChildren();
    status.textContent = site.say("search_hint");
    if (!entries || !terms.length) return;
    const found = entries.map((entry) => [score(entry, terms), entry]).filter(([points]) => points)
      .sort((a, b) => b[0] - a[0]).map(([, entry]) => entry);
    status.textContent = found.length ? site.say("found", found.length) : site.say("nothing");
    show(found, terms);
  }

  site.closable(dialog);
  site.one("#site--find").addEventListener("click", open);
  box.addEventListener("input", search);
  list.addEventListener("click", ({ target }) => target.closest("a") && dialog.close());
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const stops = [box, ...site.all("a, button", list)], step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(event.target) + step]?.focus();
    else if (event.key === "Enter" && event.target === box) stops[1]?.click();
    // A search box would take the first Escape to empty itself.
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    const isBusy = event.target.closest?.("input[type=search], select") || site.one("dialog[open]");
    if (event.key !== "/" || isBusy || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    open();
  });
})();
