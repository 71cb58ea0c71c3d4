# Clean and light on ink: white borders, flat colour, a sans ranged left.
format: 1
extends: classic

colours:
  ink: "#17202a"
  paper: "#ffffff"
  accent: "#0a6c80"
  accent-2: "#b83a14"
  accent-3: "#4a45b0"
  accent-4: "#23702f"
  accent-5: "#ad2460"
  accent-6: "#44525f"

fonts: {body: Alegreya Sans, display: Alegreya Sans}

styles:
  card: {size: 9.5pt, leading: 1.14}
  book: {size: 11pt, align: left}

  stock-stat-line: {fill: accent 7%, radius: 1.2mm, padding: 0.4em 0.6em 0.45em, margin: 0.55em 0}
  stock-stat-block: {size: 0.9em, fill: accent 7%, stroke: none, radius: 2.5mm, padding: 0.85em 0.9em}
  stock-stat-block.h2: {size: 1.75em, colour: ink}
  stock-stat-block.h3: {size: 0.92em, case: upper, stroke: none, padding: 0, margin: 0.9em 0 0.25em}
  stock-stat-block.hr: {stroke: accent 35%}
  stock-stat-head: {stroke: accent, stroke-width: 2pt, margin: 0 0 0.55em, padding: 0 0 0.5em}
  stock-stat-head.em: {italic: false}
  stock-stat-scores: {fill: white, stroke: accent 30%, stroke-width: 0.5pt, radius: 1.5mm, padding: 0.4em 0}
  stock-read-aloud: {fill: accent-5 5%, stroke: accent-5, stroke-width: 3pt, sides: left, radius: 0, padding: 0.5em 0.7em 0.55em 0.95em}
  stock-read-aloud.box-title: { case: none, tracking: 0em}
  stock-room-name: {size: 1.3em, stroke: none, padding: 0}
  stock-room-key: {shape: rect, radius: 0.22em}

  stock-callout: {accent: accent, stroke: none, fill: accent 10%, radius: 2mm}
  stock-callout-warning: {accent: accent-2, radius: 2mm}
  stock-callout-quote: {align: left, size: 1.08em}
  stock-callout-quote.box-title: {align: left}
  stock-callout-facts: {fill: accent 5%, sides: top}

  stock-roll.tr-head: {stroke: none, fill: accent 16%}
  stock-roll-head: {stroke-width: 1.5pt}
  stock-roll-die: {radius: 0.6em, padding: 0.1em 0.55em}

  stock-metal: {stroke: none}
  stock-gilt: {fill: white}
  stock-ornament: {width: 3.2em, height: 0.32em, d: M0 0h100v10H0z}
  stock-tile: {fill: accent 84% white, stroke: none, d: M0 0h20C20 11 11 20 0 20z}
  stock-rosette: {fill: white}
  stock-leaf: {fill: accent 35%, d: M13-24l6.2-14.9 -9.2-3.8-6.2 14.9z}
  stock-petal: {fill: accent, stroke: none, d: M0-12l-7-14 7-17 7 17z}
  stock-boss: {fill: "#f5b71e"}

  card-border: {fill: white}
  card-panel: {fill: accent 7%, radius: 3mm}
  card-head: {fill: accent, padding: 0.3em 0.75em}
  card-title: {align: left}
  card-cost: {stroke: none, colour: accent, radius: 0.35em}
  card-type: {fill: accent 20%, colour: accent 70% black, align: left, padding: 0.25em 0.8em 0.3em}
  card-text: {align: left, valign: top, balance: false, padding: 0.65em 0.75em}
  card-text-large: {align: left, valign: middle, weight: bold, padding: 0.3em 0.55em}
  card-ornament: {align: left, margin: 1em 0.8em}
  card-stats: {fill: none, gap: 0.25em, padding: 0 0.45em 0.45em}
  card-stat: {fill: white, radius: 1.8mm, padding: 0.3em 0, size: 0.72em}
  card-block.card-stat: {stroke: none, radius: 1.8mm}
  card-over.card-head: {fill: "#101820dd", radius: 2mm}
  card-glass: {fill: "#101820dd", radius: 2mm}
  card-glass.card-type: {colour: white}
  card-glass.card-stat: {fill: none}
  stock-card-rules.card-head: {padding: 0.15em 0.6em}
  stock-card-kind: {fill: accent 20%, colour: accent 60% black}
  stock-card-tag: {colour: accent}
  stock-card-mark: {fill: accent, colour: white}
  stock-card-facts: {fill: white, stroke: none}
  stock-card-filler: {fill: none}
  stock-card-users: {fill: accent 20%}
  card-red: {accent: "#c81e32"}
  card-halo: {fill: accent 10%}
  card-court: {corner: round, radius: 3mm}

  card-back: {accent: "#0a6c80"}
  card-back-field: {fill: accent, radius: 3mm}
  card-back-title: {fill: white, colour: accent, case: none, size: 2em, margin: 0 0.45em, radius: 2.5mm}
  card-token-ring: {stroke: white, fill: accent}

  stock-banner: {radius: 3mm}
  stock-box: {radius: 3mm}
  stock-tick: {shape: rect, radius: 1mm}
  stock-mat: {fill: white}
  stock-mat-panel: {fill: accent 6%, radius: 5mm}
  stock-map-line: {stroke: accent 55%}
  stock-map-edge: {stroke: accent}
  stock-space: {fill: accent 9%, colour: ink, radius: 2.2mm}
  stock-space-shaded: {fill: accent 9%}
  stock-space-marked: {fill: accent 32%}
  stock-space-arrow: {fill: "#f5b71e", stroke: white}
  stock-divider-ground: {fill: accent, stroke: accent}
  stock-divider-panel: {fill: white}

  stock-title-page: {align: left}
  stock-title-border: {stroke: none}
  stock-title-frame: {stroke: none, margin: 0, padding: 0.6em 0.6em 0.6em 1.8em}
  stock-title-name: {size: 1.5em, colour: ink, leading: 0.98}
  stock-title-subtitle: {italic: false, size: 1.3em, colour: accent}
  stock-title-credit: {case: none, tracking: 0em, weight: medium}
  stock-half-title-name: {case: none, tracking: 0em, weight: bold}
  stock-dedication: {align: left, padding: 0 4em 0 0}
  stock-dedication.heading: {align: left}
  stock-epigraph: {padding: 0 4em 0 0}
  stock-epigraph.heading: {align: left}

  cover-page: {fill: white}
  cover-field: {fill: accent, radius: 4mm}
  cover-column: {align: left, padding: 2em 2em 2em 0}
  cover-plate: {radius: 0, padding: 2em}
  cover-title: {colour: ink, leading: 0.98}
  cover-subtitle: {italic: false, size: 1.2em}
  cover-credit: {fill: white, colour: ink, padding: 0.6em 2.2em}
  opener-block: {align: left}
  opener-title: {colour: ink}
