// The game's text only ever goes into textContent and attributes, never into HTML.
const $ = (id) => document.getElementById(id);
const tools = $("tools").elements;
// In millimetres.
const BLEED = 3.175, CARD_SAFE = 3.175, PAGE_SAFE = 6.35;

let view = null, asked = 0, enlargedKey = null;
const figures = new Map(), turnedOver = new Set(), onScreen = new Set();

function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

function query(more) {
  const all = { name: view?.name, paper: tools.paper.value, ink: view && tools.ink.value, ...more };
  return new URLSearchParams(Object.entries(all).filter(([, value]) => value));
}

const showsBleed = () => view.layout === "cards" && tools.bleed.checked;

function shape(face, item) {
  const bleed = showsBleed() ? BLEED : 0;
  const [width, height] = [item.width + 2 * bleed, item.height + 2 * bleed];
  const inset = (mm) => `${(100 * mm) / height}% ${(100 * mm) / width}%`;
  face.style.aspectRatio = width / height;
  face.style.setProperty("--shape", width / height);
  face.style.setProperty("--trim", inset(bleed));
  face.style.setProperty("--safe", inset(bleed + (view.layout === "cards" ? CARD_SAFE : PAGE_SAFE)));
  face.classList.toggle("wide", item.width >= item.height);
}

// The old picture stays until the new one has come, so nothing flickers.
function paint(face, id, side) {
  for (const [name, picture] of Object.entries(view.edges?.[side] ?? {})) face.style.setProperty(`--${name}`, picture);
  const width = Math.ceil((face.clientWidth * Math.max(devicePixelRatio, 1.25)) / 50) * 50;
  const source = `proof.png?${query({ name: "", paper: "", id, width, bleed: showsBleed(), run: view.run })}`;
  if (face.wanted === source) return;
  face.wanted = source;
  const picture = make("img", { alt: face.title, src: source });
  picture.onload = () => face.wanted === source && face.replaceChildren(picture);
  picture.onerror = () => face.wanted === source && (face.wanted = null);
}

function paintFigure(figure) {
  const { sides, key } = figure.item;
  const isBack = tools.flipped.checked !== turnedOver.has(key);
  const side = isBack ? sides.length - 1 : 0;
  paint(figure.firstChild, sides[side], side);
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    isIntersecting ? onScreen.add(target) : onScreen.delete(target);
    if (isIntersecting) paintFigure(target);
  }
}, { root: $("scroller"), rootMargin: "60px" });

function newFigure(key) {
  const flip = () => {
    turnedOver.delete(key) || turnedOver.add(key);
    paintFigure(figure);
  };
  const figure = make("figure", {},
    make("button", { className: "face", onclick: () => enlarge(key) }),
    make("figcaption", {}, make("span"), make("button", { textContent: "Flip", onclick: flip })));
  watcher.observe(figure);
  return figure;
}

function showItems() {
  const keys = new Set(view.items.map((item) => item.key)), words = $("search").value.toLowerCase();
  for (const [key, figure] of figures) {
    if (keys.has(key)) continue;
    watcher.unobserve(figure);
    onScreen.delete(figure);
    figures.delete(key);
    figure.remove();
  }
  const guides = ["trim", "safe"].filter((name) => tools[name].checked);
  const look = [view.shape, showsBleed() && "bleed", ...guides].filter(Boolean);
  $("items").className = [view.layout, view.stale ? "stale" : "", ...look].join(" ");
  $("large").className = look.join(" ");
  let next = $("items").firstChild;
  for (const item of view.items) {
    if (!figures.has(item.key)) figures.set(item.key, newFigure(item.key));
    const figure = figures.get(item.key), [label, flip] = figure.lastChild.children;
    figure.item = item;
    figure.hidden = view.layout === "cards" && !`${item.label} ${item.text}`.toLowerCase().includes(words);
    figure.firstChild.title = item.label;
    label.textContent = item.label + ((item.copies ?? 1) === 1 ? "" : ` × ${item.copies}`);
    flip.hidden = item.sides.length < 2;
    shape(figure.firstChild, item);
    figure === next ? (next = next.nextSibling) : $("items").insertBefore(figure, next);
  }
  $("empty").hidden = !figures.size || [...figures.values()].some((figure) => !figure.hidden);
  onScreen.forEach((figure) => figure.hidden || paintFigure(figure));
  if ($("enlarged").open) enlarge(enlargedKey);
}

function enlarge(key) {
  const item = figures.get(key)?.item, dialog = $("enlarged"), large = $("large");
  if (!item) return dialog.close();
  if (key !== enlargedKey || !dialog.open || large.children.length !== item.sides.length) {
    large.replaceChildren(...item.sides.map(() => make("div", { className: "face", title: item.label })));
  }
  enlargedKey = key;
  dialog.open || dialog.showModal();
  large.style.setProperty("--room", `${88 / item.sides.length}vw`);
  item.sides.forEach((id, index) => {
    shape(large.children[index], item);
    paint(large.children[index], id, index);
  });
}

function showSurroundings() {
  const kind = view.components.find(({ name }) => name === view.name)?.kind;
  $("title").textContent = view.title;
  document.title = `${view.title} · make-print`;
  $("components").replaceChildren(...view.components.map(({ name, kind }) =>
    make("a", { href: `#${encodeURIComponent(name)}`, ariaCurrent: name === view.name ? "page" : null },
      name, make("small", { textContent: kind }))));
  $("search").hidden = $("flip-all").hidden = tools.bleed.parentNode.hidden = view.layout !== "cards";
  $("as-printed").hidden = !["deck", "mat", "book"].includes(kind);
  tools.paper.options[0].textContent = tools.paper.value ? "Usual paper" : view.paper || "Paper";
  tools.ink.value = view.ink;
  $("downloads").replaceChildren(...(view.stale ? [] : view.files).map((file) =>
    make("a", { href: `download?${query({ file })}`, textContent: `↓ ${file}.pdf` })));
  $("faults").hidden = !view.diagnostics.length;
  $("faults").replaceChildren(...view.diagnostics.map((each) => make("article", { className: each.severity },
    make("code", { textContent: each.place }),
    make("p", { className: "message" }, `${each.severity}: ${each.message}`, each.count > 1 && ` (${each.count} times)`),
    each.source && make("pre", { textContent: each.source }),
    each.hint && make("p", { textContent: `hint: ${each.hint}` }))));
}

async function refresh() {
  const ticket = ++asked, name = decodeURIComponent(location.hash.slice(1));
  const next = await (await fetch(`view?${query({ name, printed: tools.printed.checked })}`)).json();
  if (ticket !== asked) return;
  if (view && (next.name !== view.name || next.layout !== view.layout)) {
    view.items = [];
    showItems();
    turnedOver.clear();
    $("scroller").scrollTop = 0;
  }
  view = next;
  showSurroundings();
  showItems();
}

async function follow() {
  for (;;) {
    try {
      const seen = view && `${view.run}-${view.version}`;
      if (!seen || (await (await fetch(`wait?after=${seen}`)).text()) !== seen) await refresh();
      Object.assign($("status"), { className: "", textContent: "Updates each time you save." });
    } catch {
      Object.assign($("status"), { className: "lost", textContent: "make-print has stopped. Waiting for it…" });
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

$("tools").onsubmit = (event) => event.preventDefault();
$("tools").oninput = ({ target }) => {
  if (target.name === "flipped") turnedOver.clear();
  if (view) ["printed", "paper", "ink"].includes(target.name) ? refresh() : showItems();
};
$("enlarged").onclick = () => $("enlarged").close();
onhashchange = refresh;
onresize = () => view && showItems();
follow();
