// What the other scripts share, and the drawer. Every page can be read without any of them.
"use strict";

document.documentElement.classList.add("site-has-script");

const site = {
  one: (selector, within = document) => within.querySelector(selector),
  all: (selector, within = document) => [...within.querySelectorAll(selector)],

  // Text only ever goes in as text.
  make(tag, ...children) {
    const element = document.createElement(tag);
    element.append(...children);
    return element;
  },

  say(key, ...values) {
    site.words ??= JSON.parse(site.one("#site--search").dataset.words);
    return site.words[key].replace(/\{(\d)\}/g, (_, at) => values[at]);
  },

  // Letters that Unicode does not take apart, and signs that are typed otherwise than printed.
  alike: { ß: "ss", æ: "ae", œ: "oe", ø: "o", đ: "d", ð: "d", þ: "th", ł: "l", ı: "i", ς: "σ",
    "’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "−": "-", "‐": "-",
    "\u05be": "-", "\u05f3": "'", "\u05f4": '"', "\u0671": "\u0627", "\u0649": "\u064a", "\u06cc": "\u064a",
    "\u06a9": "\u0643", "\u0629": "\u0647" },

  // Without case, accents, or the vowel marks of Hebrew and Arabic.
  folded: (text) => text.normalize("NFKD").toLowerCase()
    .replace(/[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u0610-\u061a\u061c\u0640\u064b-\u065f\u0670\u06d6-\u06ed\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0f]/g, "")
    .replace(/[^\0-\x7f]/g, (letter) => site.alike[letter] ?? letter)
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => digit.charCodeAt(0) % 16),

  terms: (query) => site.folded(query).split(/[\s"]+/).filter(Boolean),

  // Its button and its backdrop close it, as Escape does.
  closable(dialog) {
    site.one(".site-close", dialog).addEventListener("click", () => dialog.close());
    dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const box = dialog.getBoundingClientRect();
      const isOutside = x < box.left || x > box.right || y < box.top || y > box.bottom;
      if (target === dialog && isOutside) dialog.close();
    });
  },
};

addEventListener("DOMContentLoaded", () => {
  const menu = site.one("#site--menu");
  const showCurrent = () => {
    const current = site.one("[aria-current]", menu);
    if (current) menu.scrollTop = current.offsetTop - menu.clientHeight / 3;
  };
  showCurrent();
  if (!menu.hidePopover) return;
  const close = () => menu.matches(":popover-open") && menu.hidePopover();
  menu.addEventListener("toggle", showCurrent);
  menu.addEventListener("click", ({ target }) => target.closest("a") && close());
  addEventListener("focusin", ({ target }) => target.closest("#site--menu, .site-opener") || close());
  matchMedia("(width < 60rem)").addEventListener("change", close);
});
