// Gives each roll table a button. The dice are rolled one by one, so the odds are those of the table.
"use strict";

for (const table of site.all("table[data-die]")) {
  const { die, count, sides, add, digits, separately } = table.dataset;
  const own = (selector) => site.all(selector, table).filter((cell) => cell.closest("table") === table);
  const holder = table.closest(".scrolls") ?? table;
  const button = (words, isApart) => {
    const made = Object.assign(site.make("button", words), { type: "button", className: "site-roll" });
    made.addEventListener("click", () => roll(isApart));
    return made;
  };
  // Only the reader knows whether such columns are lists of their own, or the parts of one entry.
  const buttons = [button(site.say("roll", die), false), ...separately ? [button(site.say("roll_each"), true)] : []];
  const result = Object.assign(site.make("div"), { className: "site-rolled" });
  const bar = Object.assign(site.make("div", ...buttons, result), { className: "site-roller" });
  const whole = Object.assign(site.make("div", bar), { className: "site-rolling" });
  result.setAttribute("role", "status");
  result.setAttribute("aria-live", "polite");
  holder.before(whole);
  whole.append(holder);

  const rolled = () => {
    const faces = Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides));
    const outcome = digits ? Number(faces.join("")) : faces.reduce((a, b) => a + b, Number(add));
    const number = own("[data-outcomes]").find((cell) => cell.dataset.outcomes.split(" ").includes(`${outcome}`));
    return { outcome, number, cells: own(`[data-pick="${number.dataset.pick}"][data-result]`) };
  };

  const wordsOf = (cell) => {
    const copy = cell.cloneNode(true);
    for (const picture of site.all("img", copy)) picture.replaceWith(` ${picture.alt} `);
    for (const gap of site.all("br, [role=doc-noteref]", copy)) gap.replaceWith(" ");
    return copy.textContent.replace(/\s+/g, " ").trim();
  };

  const headingOf = (cell) => {
    const heading = [...table.tHead?.rows ?? []].at(-1)?.cells[cell.cellIndex];
    return heading && wordsOf(heading) ? `${wordsOf(heading)}: ` : "";
  };

  const roll = (isApart) => {
    const first = rolled();
    const rolls = !isApart ? [first] : first.cells.map((_, column) => {
      const each = rolled();
      return { ...each, cells: [each.cells[column]] };
    });
    for (const cell of own(".site-picked")) cell.classList.remove("site-picked");
    // New nodes are announced, even if they say what the last ones did.
    result.replaceChildren(...rolls.map(({ outcome, number, cells }) => {
      for (const cell of isApart ? cells : [number, ...cells]) cell.classList.add("site-picked");
      const words = cells.filter(wordsOf).map((cell) => (separately ? headingOf(cell) : "") + wordsOf(cell)).join(" · ");
      return site.make("span", site.make("b", `${outcome}`), " ", words, " ");
    }));
  };

  table.addEventListener("click", ({ target }) => {
    const isOwn = target.closest("table[data-die]") === table && !target.closest("a, button");
    if (isOwn && getSelection().isCollapsed) roll(false);
  });
}
