# The theme that all others extend: warm paper, one accent, a book serif.
format: 1

colours:
  ink: "#1f1c1a"
  paper: "#f9f5ec"
  white: "#ffffff"
  black: "#000000"
  accent: "#8a2a24"
  # Stock cards give each type one of these, in turn.
  accent-2: "#24507a"
  accent-3: "#2f6238"
  accent-4: "#5d3a7e"
  accent-5: "#80550f"
  accent-6: "#1d6066"
  muted: ink 70%
  line: ink 40%

fonts:
  body: Alegreya
  display: Alegreya
  sans: Alegreya Sans
  mono: JetBrains Mono

styles:
  base: {font: body, size: 10pt, colour: ink, leading: 1.25}

  # What each kind of component starts from.
  card: {size: 9pt, leading: 1.18}
  page: {padding: 12mm}
  mat: {size: 11pt}
  book: {size: 10.5pt, leading: 1.32, align: justify, gap: 7mm}
  sheet: {size: 10pt, min-size: 8pt, gap: 7mm}
  footer: {font: sans, size: 6.5pt, leading: 1, colour: muted, features: lnum}
  running-head: {font: body, size: 9pt, colour: muted, case: all-small-caps, tracking: 0.06em}
  spine: {font: display, size: 16pt, weight: bold, leading: 1}
  folio: {size: 9.5pt, colour: accent, weight: bold, features: lnum}

  # Markdown's blocks.
  p: {margin-bottom: 0.5em}
  heading: {font: display, colour: accent, align: left, leading: 1.12, balance: true, keep: next}
  h1: {size: 2.1em, weight: bold, margin: 0.9em 0 0.5em, span: true}
  h2: {size: 1.35em, weight: bold, margin: 1.05em 0 0.35em}
  h3: {size: 1.1em, weight: bold, colour: ink, margin: 0.95em 0 0.25em}
  h4: {italic: true, weight: bold, colour: ink, margin: 0.8em 0 0.2em}
  h5: {extends: h4, weight: regular}
  h6: {extends: h5}
  list: {margin: 0.3em 0 0.55em, align: left}
  ul: {marker: •}
  ol: {}
  li: {padding-left: 1.3em, gap: 0.45em, margin-bottom: 0.2em}
  li.list: {margin: 0.15em 0}
  marker: {colour: accent, features: lnum}
  ol.marker: {weight: bold}
  quote:
    {italic: true, margin: 0.7em 0, padding: 0 1em, stroke: accent, stroke-width: 1pt, sides: left}
  dl: {margin: 0.5em 0, align: left}
  dt: {weight: bold, margin-top: 0.45em, keep: next}
  dd: {padding-left: 1.3em}
  pre: {fill: ink 5%, padding: 0.6em, margin: 0.6em 0, align: left}
  hr: {margin: 0.9em 0}
  figure: {align: left, margin: 0.8em 0}
  picture: {keep: float}
  wide: {span: true}
  lead: {}
  drop-capital: {font: display, colour: accent}
  footnote: {size: 0.85em, leading: 1.2, padding-left: 1.5em, margin-bottom: 0.15em}
  footnote.p: {margin-bottom: 0.15em}
  caption: {size: 0.88em, italic: true, colour: muted, align: center, margin-top: 0.4em}

  # `::: example Title` and its like.
  box: {size: 0.95em, margin: 0.85em 0, padding: 0.65em 0.85em}
  box-title: {font: display, weight: bold, colour: accent, align: left, margin-bottom: 0.2em, keep: next}
  example: {stroke: accent, stroke-width: 1.5pt, sides: left, padding: 0.1em 0 0.1em 0.9em}
  sidebar: {font: sans, fill: accent 8%, align: left, keep: float}
  ruling: {stroke: line, sides: top bottom, padding: 0.5em 0, keep: together}

  # Stat lines, stat blocks, read-aloud text and keyed rooms.
  stock-stat-line: {font: sans, size: 0.97em, leading: 1.22, align: left, indent: 0, features: lnum, margin: 0.7em 0, padding: 0, keep: whole}
  stock-stat-line.p: {margin: 0 0 0.15em 1.1em}
  stock-stat-line.list: {margin: 0.1em 0 0.15em 1.1em}
  stock-stat-line.li: {padding-left: 0.85em, gap: 0.4em, margin-bottom: 0.05em}
  stock-stat-line.marker: {font: body}
  stock-stat-figures: {indent: -1.1em, margin-left: 0}
  stock-stat-name: {font: display, size: 1.06em, weight: bold, colour: accent}
  stock-stat-block: {font: sans, size: 0.94em, leading: 1.2, align: left, indent: 0, features: lnum, fill: paper, stroke: accent, stroke-width: 1.6pt, sides: top bottom, margin: 1.3em 0, padding: 0.65em 0.8em 0.7em, keep: whole}
  stock-stat-block.p: {margin-bottom: 0.38em}
  stock-stat-block.list: {margin: 0.2em 0 0.4em}
  stock-stat-block.li: {padding-left: 1em, margin-bottom: 0.1em}
  stock-stat-block.marker: {font: body}
  stock-stat-block.hr: {stroke: accent 45%, stroke-width: 0.5pt, margin: 0.45em 0, keep: next}
  stock-stat-block.h2: {size: 1.6em, leading: 1.05, margin: 0 0 0.08em}
  stock-stat-block.h3: {size: 1.12em, colour: accent, case: all-small-caps, tracking: 0.07em, stroke: accent 45%, stroke-width: 0.5pt, sides: bottom, padding: 0 0 0.12em, margin: 0.6em 0 0.35em}
  stock-stat-block.table: {size: 1em, margin: 0.4em 0}
  stock-stat-head: {size: 1em, margin: 0 0 0.45em, padding: 0 0 0.4em, stroke: accent 45%, stroke-width: 0.5pt, sides: bottom, keep: next}
  stock-stat-head.p: {font: body, colour: ink 80%, margin-bottom: 0}
  stock-stat-body: {size: 1em, margin: 0, padding: 0}
  stock-stat-details: {size: 1em, margin: 0, padding: 0, indent: -1em}
  stock-stat-details.p: {margin-bottom: 0.1em}
  stock-stat-details.strong: {extends: stock-stat-label}
  stock-stat-gap: {tracking: 0.16em}
  stock-stat-defences: {keep: next}
  stock-stat-continued: {font: body, size: 0.92em, italic: true, colour: muted, align: center, leading: 1.6}
  stock-stat-label: {colour: accent}
  stock-stat-scores: {size: 1em, margin: 0.45em 0, padding: 0.3em 0, fill: accent 9% paper, keep: together}
  stock-stat-scores.table: {margin: 0, min-size: 5.5pt}
  stock-stat-scores.tr: {stroke: none, fill: none}
  stock-stat-scores.tr-head: {stroke: none}
  stock-stat-scores.td: {font: body, size: 1.25em, weight: bold, leading: 0.98, align: center, padding: 0.05em 0.1em}
  stock-stat-scores.th: {font: sans, size: 0.8em, case: upper, tracking: 0.06em, leading: 1.1}
  stock-stat-modifier: {font: sans, size: 0.72em, weight: regular}
  stock-across: {size: 1em, padding: 0}
  stock-across.stock-stat-body: {columns: 2, gap: 1.6em, keep: whole}
  stock-read-aloud: {size: 1em, italic: true, align: left, indent: 0, fill: accent-5 4% paper, stroke: accent-5 75%, stroke-width: 0.6pt, radius: 0.4em, corner: scoop, margin: 0.65em 0, padding: 0.6em 0.95em 0.65em, keep: whole}
  stock-read-aloud.em: {italic: false}
  stock-read-aloud.box-title: {italic: false, colour: accent-5, case: small-caps, tracking: 0.04em}
  stock-read-aloud.heading: {extends: stock-read-aloud.box-title}
  stock-room: {size: 1em, margin: 1.3em 0 0.8em, padding: 0}
  stock-room-name: {size: 1.25em, weight: bold, colour: ink, features: lnum, balance: false, indent: -1.8em, margin: 0 0 0.4em, padding: 0 0 0.25em, stroke: accent 45%, stroke-width: 0.5pt, sides: bottom}
  stock-room-key: {badge: true, shape: round, fill: accent, colour: white, font: sans, padding: 0.14em 0.22em}

  # The boxes that Homebrewery's and pandoc's Markdown are set in. A bare one only wraps its text.
  bare-box: {size: 1em, margin: 0 0 0.5em, padding: 0}
  ranged-left: {extends: bare-box, align: left}
  ranged-center: {extends: bare-box, align: center}
  ranged-right: {extends: bare-box, align: right}
  ranged-justify: {extends: bare-box, align: justify}
  ranged-center.heading: {align: center}
  ranged-right.heading: {align: right}
  table-title: {extends: bare-box, font: display, weight: bold, align: left, margin: 1em 0 0, keep: next}
  title-name: {extends: stock-display, size: 2.3em, colour: accent, align: center, balance: true, margin: 0.3em 0, padding: 0, keep: next}
  title-line: {size: 1.15em, italic: true, align: center, balance: true, margin: 0.3em 0 0.6em, padding: 0}
  brew: {size: 10pt, leading: 1.28}
  brew.h2: {size: 1.5em}
  brew.h3: {size: 1.18em}
  brew.h5: {italic: false, weight: bold, margin-bottom: 0.1em}
  brew-space: {extends: bare-box, height: 0.1em, margin: 0.3em 0, keep: next}
  set-in: {extends: bare-box, margin: 0, padding: 0 0 0 0.8em}
  set-in.p: {margin-bottom: 0}
  across-page: {extends: bare-box, margin: 0.6em 0, span: true}
  brew-columns: {extends: bare-box, margin: 0, columns: 2}
  brew-terms: {extends: bare-box, align: left}
  brew-terms.p: {margin-bottom: 0.15em}
  brew-cover: {span: true, align: center, stroke: accent, stroke-width: 1.2pt, sides: top bottom, padding: 1.6em 4em, margin: 0 0 1.4em, size: 1.05em}
  brew-cover.heading: {align: center}
  brew-note: {font: sans, size: 0.98em, fill: accent-2 8%, accent: accent-2, radius: 1.2mm, align: left, keep: together}
  brew-note.heading: {font: display, size: 1.1em, weight: bold, italic: false, colour: accent, margin: 0 0 0.25em}
  brew-descriptive: {extends: stock-read-aloud}
  brew-quote: {size: 1em, italic: true, align: left, padding: 0 1.2em}
  brew-quote.em: {italic: false}
  brew-attribution: {extends: bare-box, italic: false, align: right, colour: muted, margin: 0}
  brew-attribution.em: {italic: true}
  brew-credit: {extends: bare-box, font: sans, size: 0.8em, colour: muted, align: left, margin: 0.5em 0}
  brew-cover.brew-credit: {align: center}
  brew-credit.heading: {font: sans, size: 1em, colour: muted, margin: 0}
  brew-list: {extends: bare-box, size: 0.95em, align: left}
  brew-list.li: {margin-bottom: 0.05em}
  brew-class-table: {extends: bare-box, margin: 0.8em 0, keep: together}
  brew-class-table.heading: {extends: brew-note.heading}
  brew-class-table.td: {padding: 0.2em 0.35em}
  brew-class-table.tr-even: {fill: accent 6%}
  brew-monster: {extends: stock-stat-block}
  brew-monster.brew-terms: {margin: 0}
  brew-long: {extends: bare-box}
  # Obsidian's callouts, and the marks within its lines.
  stock-callout: {accent: accent-2, align: left, fill: accent 8%, stroke: accent, stroke-width: 2pt, sides: left, padding: 0.55em 0.85em 0.6em}
  stock-callout-tip: {extends: stock-callout, accent: accent-3}
  stock-callout-question: {extends: stock-callout, accent: accent-5}
  stock-callout-example: {extends: stock-callout, accent: accent-4}
  stock-callout-secret: {accent: accent-4, align: left, stroke: accent, stroke-width: 0.7pt, dash: 3pt 2pt}
  stock-callout-warning: {align: left, fill: accent 7%, stroke: accent, stroke-width: 1.3pt, radius: 0.3em}
  stock-callout-aloud: {extends: stock-read-aloud}
  stock-callout-stats: {extends: stock-stat-block}
  stock-callout-quote: {size: 1em, italic: true, align: center, padding: 0.2em 2em, colour: ink 85%}
  stock-callout-quote.em: {italic: false}
  stock-callout-quote.box-title: {italic: false, align: center, colour: muted}
  stock-callout-facts: {align: left, features: lnum, fill: paper, stroke: accent, stroke-width: 1.5pt, sides: top bottom}
  stock-callout-facts.box-title: {size: 1.25em}
  stock-callout-embed: {size: 1em, stroke: line, stroke-width: 1pt, sides: left, padding: 0.1em 0 0.1em 0.9em}
  stock-highlight: {highlight: "#fbe79a", colour: "#1f1c1a"}
  stock-tag: {font: sans, case: all-small-caps, tracking: 0.04em, colour: muted}
  stock-task: {font: Noto Sans Symbols 2, weight: regular, italic: false}

  table: {size: 0.92em, align: left, features: lnum tnum, margin: 0.8em 0, leading: 1.18}
  tr: {stroke: line, stroke-width: 0.3pt, sides: bottom}
  tr-head: {stroke: accent, stroke-width: 0.9pt}
  tr-even: {}
  td: {padding: 0.32em 0.5em}
  td.p: {margin-bottom: 0.2em}
  th: {weight: bold, colour: accent, valign: bottom}

  # `::: roll d20 Title`. Its head holds the die and the title, and its note any words under them.
  stock-roll: {size: 1em, margin: 1em 0, padding: 0}
  stock-roll.table: {margin: 0 0 0.4em, stroke: accent, stroke-width: 0.4pt, sides: bottom}
  stock-roll.tr: {stroke: none}
  stock-roll.tr-head: {stroke: accent, stroke-width: 0.5pt}
  stock-roll.tr-even: {fill: accent 7%, stroke: accent 7%, sides: top bottom}
  stock-roll.td: {padding: 0.26em 0.5em}
  stock-roll-head: {font: display, size: 1.12em, stroke: accent, stroke-width: 0.9pt, sides: bottom}
  stock-roll-head.th: {padding: 0.2em 0 0.35em}
  stock-roll-die: {badge: true, font: sans, size: 0.9em, case: none, fill: accent, colour: white, radius: 0.25em, padding: 0.1em 0.4em}
  stock-roll-note: {italic: true}
  stock-roll-number: {weight: bold, colour: accent}

  # Inside a line.
  strong: {weight: bold}
  em: {italic: true}
  quote.em: {italic: false}
  strike: {strike: true}
  underline: {underline: true}
  sup: {size: 0.7em, rise: 0.5em}
  sub: {size: 0.7em, rise: -0.2em}
  code: {font: mono, size: 0.82em, hyphenate: false, features: -liga -calt}
  footnote-mark: {colour: accent, features: lnum}
  link: {colour: accent}
  icon: {}
  badge:
    {font: sans, weight: bold, italic: false, case: none, tracking: 0, features: lnum,
     fill: "#e4ddd0", stroke: "#1f1c1a", colour: "#1f1c1a"}
  keyword: {weight: bold, colour: accent}

  # Drawn things.
  rule: {stroke: line}
  path: {stroke: ink}
  lines: {stroke: line, stroke-width: 0.4pt, spacing: 7.5mm}
  field: {extends: lines}
  tick: {width: 4mm, height: 4mm, stroke: ink, stroke-width: 0.6pt}

  # The table of contents, and the printing guide.
  contents-1: {weight: bold, margin-top: 0.5em}
  contents-2: {padding-left: 1.2em}
  contents-3: {padding-left: 2.4em, size: 0.92em}
  index: {size: 0.9em, leading: 1.2, align: left, features: lnum}
  index.dt: {font: display, colour: accent, margin: 0.9em 0 0.3em}
  index.dd: {padding-left: 0}
  stock-index: {}
  stock-index.ul: {marker: ""}
  stock-index.li: {padding-left: 1em, gap: 0, margin-bottom: 0}
  stock-index-name: {}
  stock-index-continued: {italic: true, colour: muted}
  glossary: {}
  guide: {size: 10.5pt, min-size: 8.5pt, features: lnum}
  guide.lead: {drop: 1}

  # What the stock templates share. Those that extend `stock-metal` have its gilt line.
  stock-metal: {stroke: "#cfae63", stroke-width: 0.7pt}
  stock-gilt: {extends: stock-metal, fill: "#e3c67f"}
  stock-display: {font: display, weight: bold, leading: 1.04, features: lnum, hyphenate: false}
  stock-caps: {weight: bold, case: all-small-caps, tracking: 0.06em}
  stock-ornament:
    width: 9em
    height: 0.9em
    fill: accent
    stroke: none
    view: 100 10
    d: M50 0l5 5-5 5-5-5zM40 3l2 2-2 2-2-2zM60 3l2 2-2 2-2-2zM0 5l35-.7v1.4zM100 5l-35-.7v1.4z
  stock-tile:
    fill: accent 72% black
    stroke: accent 80% white
    stroke-width: 0.35pt
    view: 20 20
    d: M10 0Q12 8 20 10Q12 12 10 20Q8 12 0 10Q8 8 10 0zM10 8l2 2-2 2-2-2z
  stock-rosette: {extends: stock-metal, stroke-width: 0.12em, shape: round, fill: accent 35% black}
  stock-ring: {extends: stock-metal, shape: round, margin: 0.45em, stroke-width: 0.14em, dash: 0 0.34em}
  stock-leaf:
    extends: stock-metal
    stroke-width: 0.07em
    fill: accent
    view: -50 -50 100 100
    d: M0 0C-1-16 4-29 15.3-37C17.7-23.3 12-10.6 0 0z
  stock-petal:
    extends: stock-gilt
    stroke: accent 35% black
    stroke-width: 0.07em
    view: -50 -50 100 100
    d: M0 0L-6.2-17L0-43L6.2-17zM0 0V-43
  stock-boss: {extends: stock-metal, shape: round, margin: 4.2em, stroke-width: 0.14em, fill: accent 35% black}

  # Stock cards.
  card-border: {fill: "#211a17", padding: 3.2mm}
  card-panel: {extends: stock-metal, fill: paper, radius: 1.6mm, clip: true, min-size: 6pt}
  card-head:
    extends: stock-metal
    sides: bottom
    fill: linear(180deg, accent, accent 78% black)
    colour: paper
    min-height: 3em
    padding: 0.3em 0.6em
    gap: 0.5em
    valign: middle
  card-head-far: {}
  card-title: {extends: stock-display, size: 1.42em, align: center, balance: true}
  card-title-long: {size: 1.15em}
  card-lead: {weight: regular, italic: true}
  card-cost:
    extends: stock-gilt
    stroke: "#f7ebc8"
    colour: ink
    size: 1.45em
    width: 1.6em
    height: 1.6em
    radius: 0.8em
    weight: bold
    features: lnum
    leading: 1
    align: center
  card-cost-long: {size: 1.1em, width: fit, height: 1.8em, padding: 0 0.5em}
  card-cost-symbols: {height: 1.5em, padding: 0 0.25em}
  card-art: {grow: 5}
  card-art-beside: {grow: 0}
  card-type:
    extends: stock-metal
    sides: top bottom
    fill: accent 55% black
    colour: paper
    weight: bold
    case: all-small-caps
    tracking: 0.09em
    leading: 1
    padding: 0.2em 0.6em 0.3em
    align: center
  card-text: {grow: 3, size: 1.04em, padding: 0.55em 0.8em, align: center, valign: middle, balance: true, features: lnum}
  card-text-long: {align: left, valign: top, balance: false}
  card-text-tight: {leading: 1.08, padding: 0.4em 0.6em}
  card-text-tight.p: {margin-bottom: 0.2em}
  card-text-large: {min-size: 8pt, leading: 1.16, align: center, balance: true, padding: 0.3em 0.7em}
  card-text-large.card-fields: {size: 0.76em, weight: regular, margin-top: 0.9em}
  card-text-large.card-flavour: {size: 0.8em, weight: regular, margin-top: 0.9em}
  card-text.p: {margin-bottom: 0.35em}
  card-text.table: {size: 1em}
  card-ornament: {align: center, margin: 1em 0}
  card-fields: {size: 1em, margin: 0.35em 0 0, padding: 0}
  card-flavour: {extends: card-fields, italic: true, colour: ink 78%}
  card-flavour.em: {italic: false}
  card-label: {extends: stock-caps, colour: accent}
  card-term: {weight: bold}
  card-fields.p: {margin-bottom: 0.12em}
  card-lines: {size: 1em, margin: 0 0 0.12em, padding: 0 0 0 0.7em}
  card-pairs: {size: 1em, columns: 2, gap: 0.6em, margin: 0 0 0.12em, padding: 0}
  card-footer: {font: sans, size: 6pt, align: right, opacity: 0.75, padding: 0 1.3em 0.5em, features: lnum}
  card-entry: {size: 1em, margin: 0 0 0.25em, padding: 0 0 0.2em, stroke: accent 35% paper, stroke-width: 0.4pt, sides: bottom}
  card-stats: {extends: stock-metal, sides: top, fill: accent 11% paper, padding: 0.35em 0.2em 0.3em}
  card-stat: {font: sans, size: 0.78em, weight: bold, case: upper, leading: 1.02, align: center, features: lnum}
  card-figure: {font: display, size: 1.85em, case: none, colour: accent}

  card-block: {}
  card-block.card-art: {grow: 3}
  card-block.card-stats: {sides: bottom, gap: 0.2em, padding: 0.3em}
  card-block.card-stat: {fill: paper, stroke: accent 40% paper, stroke-width: 0.4pt, radius: 0.3em, padding: 0.25em 0}
  card-block.card-text: {valign: top, grow: 2}
  card-halves.card-art: {extends: stock-metal, sides: top bottom, grow: 3}

  # Spells and creatures. Nothing on them is under 7 pt, so nothing in their text is under 1em.
  stock-card-rules: {min-size: 7pt}
  stock-card-rules.card-head: {min-height: 2.15em, padding: 0.15em 0.45em, gap: 0.35em}
  stock-card-rules.card-title: {size: 1.3em, leading: 1}
  stock-card-rules.card-cost: {size: 1.1em, width: 1.45em, height: 1.45em}
  stock-card-tag: {extends: stock-gilt, stroke: none, colour: ink, font: sans, size: 0.86em, weight: bold, features: lnum, leading: 1, width: fit, padding: 0.22em 0.4em, radius: 0.35em}
  stock-card-part: {font: sans, size: 0.86em, weight: bold, features: lnum, width: fit}
  stock-card-kind: {fill: accent 55% black, colour: paper, padding: 0.1em 0.6em 0.16em, gap: 0.25em, valign: middle}
  stock-card-kind-text: {size: 0.88em, italic: true, leading: 1.1, features: lnum, grow: 1}
  stock-card-mark: {extends: stock-card-tag, size: 0.79em, padding: 0.08em 0.45em 0.12em, radius: 0.6em}
  stock-card-facts: {font: sans, size: 0.88em, leading: 1.04, features: lnum, fill: accent 10% paper, stroke: accent 45% paper, stroke-width: 0.4pt, sides: bottom, padding: 0.3em 0.7em 0.35em, gap: 0.28em}
  stock-card-fact-name: {size: 0.9em, weight: bold, colour: accent}
  stock-card-vital: {font: sans, size: 1.25em, weight: bold}
  stock-card-scores: {extends: stock-card-facts, size: 0.8em, fill: none, padding: 0.3em 0.5em, gap: 0.1em}
  stock-card-score: {align: center}
  stock-card-score-name: {weight: bold, colour: accent, case: upper}
  stock-card-prose: {grow: 1, leading: 1.12, padding: 0.4em 0.6em 0.3em, features: lnum}
  stock-card-prose-dense: {font: sans, leading: 1.07, features: lnum tnum}
  stock-card-prose.p: {margin-bottom: 0.28em}
  stock-card-prose.heading: {font: body, size: 1em, weight: bold, italic: false, colour: accent, margin: 0.4em 0 0.15em}
  stock-card-prose.list: {margin: 0.15em 0 0.3em}
  stock-card-prose.li: {padding-left: 0.9em, gap: 0.3em, margin-bottom: 0.08em}
  stock-card-prose.table: {font: sans, size: 1em, min-size: 1em, leading: 1.04, margin: 0.15em 0 0.45em}
  stock-card-prose.td: {padding: 0.16em 0.22em}
  stock-card-prose.sup: {size: 1em}
  stock-card-prose.code: {size: 1em}
  stock-card-details: {font: sans, size: 1em, leading: 1.06, margin: 0 0 0.35em, padding: 0}
  stock-card-details.p: {margin-bottom: 0.08em}
  stock-card-detail-name: {weight: bold, colour: accent}
  stock-card-run-in: {weight: bold, italic: true}
  stock-card-section: {font: display, size: 1.08em, weight: bold, colour: accent, leading: 1, stroke: accent, stroke-width: 0.5pt, sides: bottom, padding: 0 0 0.1em, margin: 0.4em 0 0.22em, keep: next}
  stock-card-filler: {}
  stock-card-users: {extends: stock-card-facts, size: 0.79em, sides: top, align: center, balance: true, padding: 0.25em 0.9em 0.35em}

  card-over: {}
  card-over.card-head: {fill: "#14100ec4", sides: all, margin: 0.5em, radius: 1mm, min-height: 2.8em, padding: 0.2em 0.4em}
  card-over.card-title: {colour: white, outline: 0.45pt accent 25% black, shadow: 0.4pt 0.7pt black}
  card-glass: {extends: stock-metal, fill: "#14100ed9", colour: white, margin: 0.5em, radius: 1mm, clip: true}
  card-glass.card-type: {fill: accent, sides: bottom}
  card-glass.card-stats: {fill: none}
  card-glass.card-flavour: {colour: "#e8e0d2"}
  card-glass.card-label: {colour: accent 25% white}
  card-glass.card-figure: {colour: white}
  card-glass.keyword: {colour: accent 25% white}
  card-glass.marker: {colour: white}
  card-glass.link: {colour: white}
  card-glass.heading: {colour: white}
  card-glass.th: {colour: white}

  card-pips: {fill: paper}
  card-red: {accent: "#a81e22", colour: accent}
  card-black: {accent: ink, colour: accent}
  card-suit: {colour: accent}
  card-pip-field: {grow: 4, fill: accent 12% paper, colour: accent, align: center, valign: middle}
  card-index: {extends: stock-display, align: center, leading: 1, tracking: -0.04em}
  card-halo: {extends: stock-metal, shape: round, stroke-width: 2.2pt, dash: 0 5pt}
  card-court: {extends: stock-metal, stroke-width: 1.2pt, radius: 2.5mm, corner: scoop, clip: true, fill: accent 10% paper}
  card-court-far: {fill: accent, colour: paper}

  # A back has an accent of its own, since a deck's `colour` may change the usual one by row.
  card-back: {accent: accent-2, min-size: 6pt}
  card-back-field: {extends: stock-metal, stroke-width: 1pt, fill: accent 50% black, radius: 1.6mm, clip: true}
  card-back-title:
    extends: stock-metal
    sides: top bottom
    fill: accent 35% black
    colour: "#f0dca6"
    font: display
    weight: bold
    case: small-caps
    size: 1.9em
    leading: 1.04
    padding: 0.35em 0.5em 0.4em
    balance: true
  card-back-plain: {fill: white, padding: 7mm}
  card-back-name: {extends: stock-display, size: 2em, colour: accent, balance: true}
  card-answer: {fill: paper, padding: 4.5mm, min-size: 6pt}
  card-answer-panel: {stroke: accent 55% paper, stroke-width: 0.6pt, radius: 1.6mm, padding: 2.5mm}
  card-answer-ornament: {align: center, margin: 0.6em 0}
  card-answer-text: {grow: 1, align: center, valign: middle, balance: true, leading: 1.16, features: lnum, hyphenate: false}
  card-answer-short: {font: display, weight: bold, colour: accent}
  card-answer-prose: {align: left, balance: false, hyphenate: true}

  card-token: {fill: accent, colour: paper, min-size: 6pt}
  card-token-ring: {extends: stock-metal, stroke-width: 1pt, fill: accent 75% black, clip: true}
  card-token-text: {extends: stock-display, leading: 1, align: center}
  card-token-over: {colour: white, outline: 0.7pt black}

  # Standees and dice.
  stock-standee: {fill: accent, colour: paper, min-size: 6pt}
  stock-standee-window: {extends: stock-metal, fill: "radial(white, accent 22% paper)", clip: true}
  stock-standee-figure: {colour: accent}
  stock-standee-badge: {extends: stock-display, fill: accent, align: center}
  stock-standee-name: {extends: stock-display, align: center, balance: true}
  stock-standee-text: {font: sans, align: center, leading: 1.1, features: lnum}
  stock-die: {fill: accent, colour: paper, min-size: 6pt}
  stock-die-border: {extends: stock-metal}
  stock-die-pip: {colour: paper}
  stock-die-text: {extends: stock-display, leading: 1, align: center}
  stock-die-over: {colour: white, outline: 0.7pt black}

  # Stock sheets and mats.
  stock-banner: {fill: accent, colour: paper, height: 15mm, padding: 0 4mm 0 2mm, gap: 3mm, radius: 1.6mm, valign: middle}
  stock-title: {extends: stock-display, size: 21pt, align: left}
  stock-remark: {extends: stock-caps, size: 12pt, leading: 1, align: right}
  stock-heading: {extends: stock-display, colour: accent}
  stock-label: {extends: stock-caps, size: 11pt, colour: accent, leading: 1}
  stock-box: {stroke: accent, stroke-width: 0.7pt, radius: 1.6mm, clip: true}
  stock-tab: {extends: stock-label, fill: accent 11%, padding: 1.2mm 3mm 1.5mm, align: center}
  stock-tick: {shape: round, stroke: accent}
  stock-note: {size: 9.5pt, padding: 2.5mm 3mm, radius: 1.6mm, fill: accent 7%}
  stock-mat: {fill: accent 45% black}
  stock-mat-panel: {extends: stock-metal, stroke-width: 1.2pt, fill: paper, radius: 2mm, clip: true, padding: 3mm}
  stock-cell: {stroke: accent 55% paper, stroke-width: 0.6pt, fill: white 50% paper}
  stock-cell-shaded: {fill: accent 9% paper}
  stock-grid-edge: {stroke: accent, stroke-width: 1.2pt}
  stock-coordinate: {extends: stock-display, size: 9pt, colour: accent, align: center}

  # Score tracks and maps.
  stock-track: {min-size: 6pt}
  stock-space: {extends: stock-metal, stroke-width: 0.5pt, fill: paper, colour: accent 45% black, radius: 1mm}
  stock-space-shaded: {fill: "#eadfc4"}
  stock-space-marked: {extends: stock-gilt, stroke-width: 0.5pt}
  stock-space-major: {fill: accent, colour: paper, stroke-width: 1pt}
  stock-space-number: {extends: stock-display, leading: 1, align: center}
  stock-space-arrow: {fill: paper, stroke: accent 45% black, stroke-width: 0.6pt, view: 10 10, d: M1 0l8 5-8 5z}
  stock-board-panel: {extends: stock-mat-panel, padding: 0, margin: 1.5mm}
  stock-board-title: {extends: stock-display, colour: accent, align: center, balance: true}
  stock-board-remark: {italic: true, align: center, balance: true}
  stock-map: {colour: ink, min-size: 6pt}
  stock-map-ground: {fill: white 50% paper, stroke: none}
  stock-map-line: {stroke: "#9a8868", stroke-width: 0.6pt}
  stock-map-line-over: {stroke: ink 80% paper, stroke-width: 0.5pt}
  stock-map-edge: {stroke: accent 45% black, stroke-width: 1.4pt}
  stock-map-number: {font: sans, weight: medium, features: lnum tnum, leading: 1, colour: ink 72% paper}
  stock-map-text: {weight: bold, features: lnum, leading: 0.95, align: center, balance: true}
  stock-map-over: {colour: ink, outline: 0.9pt paper}
  stock-map-pin: {shape: round, fill: paper, stroke: ink 80% paper, stroke-width: 0.6pt}
  stock-road: {stroke: "#e9d3a1"}
  stock-road-edge: {stroke: "#5c4022"}
  stock-river: {stroke: "#8fc1de"}
  stock-river-edge: {stroke: "#2f6690"}

  # Dividers.
  stock-divider: {min-size: 6pt}
  stock-divider-ground: {fill: accent 80% black, stroke: accent 80% black, stroke-width: 3mm}
  stock-divider-tab: {colour: paper, gap: 1.1mm, align: center, valign: middle}
  stock-divider-label: {extends: stock-display, leading: 0.95, align: center}
  stock-divider-panel: {}
  stock-divider-words: {align: center, valign: middle, gap: 0.45em, padding: 0.7em 1.1em, features: lnum}
  stock-divider-icon: {colour: accent}
  stock-divider-title: {extends: stock-display, size: 1.9em, colour: accent, balance: true}
  stock-divider-ornament: {}
  stock-divider-text: {balance: true, features: lnum}
  stock-divider-cut: {stroke: "#9a9a9a", stroke-width: 0.4pt}

  # Front matter.
  stock-title-page: {min-size: 7pt, align: center}
  stock-title-border: {stroke: accent, stroke-width: 1.3pt}
  stock-title-frame: {gap: 1em, margin: 0.4em, padding: 1.9em 1.5em, stroke: accent, stroke-width: 0.5pt, radius: 1em, corner: scoop}
  stock-title-name: {extends: stock-display, size: 1.3em, colour: accent, balance: true}
  stock-title-ornament: {}
  stock-title-subtitle: {size: 1.15em, italic: true, leading: 1.2, balance: true}
  stock-title-credit: {size: 1.1em, case: small-caps, tracking: 0.05em, balance: true}
  stock-title-credit-long: {size: 0.88em, balance: true}
  stock-title-publisher: {extends: stock-caps, size: 0.95em, tracking: 0.14em, colour: muted, balance: true}
  stock-half-title: {gap: 0.8em}
  stock-half-title-name: {extends: stock-display, weight: regular, leading: 1.15, case: small-caps, tracking: 0.07em, balance: true}
  stock-copyright: {size: 8.5pt, min-size: 7pt, leading: 1.3, align: left, features: lnum}
  stock-copyright.p: {margin-bottom: 0.9em}
  stock-copyright-title: {font: display, size: 1.15em, weight: bold, colour: accent}
  stock-copyright-publisher: {extends: stock-caps, size: 1.1em}
  stock-dedication: {size: 1.1em, italic: true, align: center, balance: true, padding: 0 2em}
  stock-dedication.em: {italic: false}
  stock-dedication.heading: {italic: false, align: center}
  stock-dedication.quote: {stroke: none, padding: 0}
  stock-epigraph: {extends: stock-dedication, size: 1.05em, padding: 0 3.5em}
  stock-epigraph.em: {italic: false}
  stock-epigraph.heading: {italic: false, align: center}
  stock-epigraph.quote: {stroke: none, padding: 0}

  # Folded pieces. Their text is `book`, then `stock-panel`, then a zine's or a screen's own.
  stock-fold-subtitle: {italic: true}
  stock-panel: {size: 9.5pt, min-size: 7.5pt, leading: 1.24, align: left, gap: 6mm}
  stock-panel.h1: {size: 1.5em, span: false, margin: 0.95em 0 0.4em, padding: 0 0 0.15em, stroke: accent, stroke-width: 0.7pt, sides: bottom}
  stock-panel.h2: {size: 1.16em, margin: 0.9em 0 0.25em}
  stock-panel.h3: {size: 1em, margin: 0.8em 0 0.15em}
  stock-zine: {size: 8.5pt, min-size: 7pt, leading: 1.2}
  stock-zine.h1: {size: 1.35em}
  stock-screen: {size: 10pt, leading: 1.2}
  stock-screen.h1: {size: 1.25em, fill: accent, colour: white, stroke: none, padding: 0.22em 0.45em 0.28em}
  stock-screen.table: {size: 0.95em, margin: 0.35em 0 0.7em}
  stock-screen.td: {padding: 0.22em 0.4em}
  stock-screen.tr-even: {fill: accent 7%}
  stock-screen-head: {extends: stock-caps, size: 12pt, leading: 1, colour: accent, features: lnum, stroke: accent, stroke-width: 0.7pt, sides: bottom, padding: 0 0 1.2mm}
  stock-fold-column: {padding: 1.1em}
  stock-fold-plate: {padding: 1.4em 0.9em}
  stock-fold-back: {align: center, gap: 0.8em, size: 9.5pt, min-size: 6pt, balance: true}
  stock-fold-name: {extends: stock-display, size: 1.5em, colour: accent}
  stock-fold-credit: {size: 0.85em, colour: muted}

  # The stock cover and chapter opener.
  cover-page: {fill: accent 35% black, padding: 8mm, min-size: 7pt}
  cover-field: {extends: stock-metal, stroke-width: 1.2pt, fill: accent 55% black, clip: true}
  cover-column: {padding: 2.2em, gap: 0.4em, align: center}
  cover-plate: {extends: stock-metal, stroke-width: 2.2pt, fill: paper, radius: 1em, corner: scoop, padding: 2em 1.5em, gap: 0.8em}
  cover-title: {extends: stock-display, colour: accent, balance: true}
  cover-ornament: {}
  cover-subtitle: {size: 1.1em, italic: true, balance: true}
  stock-blurb: {size: 0.85em, leading: 1.3, align: left, hyphenate: false}
  cover-credit: {extends: stock-metal, width: fit, size: 0.9em, fill: accent 35% black, colour: paper, padding: 0.5em 1.2em, balance: true}
  opener-block: {align: center, gap: 0.55em, padding: 1.5em 0 1.1em}
  opener-number: {extends: stock-caps, colour: muted}
  opener-title: {extends: stock-display, leading: 1.08, colour: accent, balance: true}
