# Black cards with bone-white words, silver lines, arches and carved capitals. Pages stay white.
format: 1
extends: classic

colours:
  ink: "#17141a"
  paper: "#efe9dd"
  accent: "#7d1420"
  accent-2: "#33366e"
  accent-3: "#27503a"
  accent-4: "#582466"
  accent-5: "#6b4312"
  accent-6: "#1c4b57"
  night: "#17141a"
  silver: "#b4b0b8"

fonts: {display: Cinzel}

styles:
  h2: {size: 1.22em}
  h3: {size: 1em}
  h4: {font: body}

  stock-stat-line: {font: body}
  stock-stat-name: {size: 0.98em}
  stock-stat-block: {font: body, fill: ink 3%, stroke: ink, stroke-width: 0.8pt, sides: all, padding: 0.25em 0.25em 0.7em}
  stock-stat-block.h2: {size: 1.35em, colour: paper, align: center}
  stock-stat-block.h3: {size: 0.98em, case: none, tracking: 0.04em, align: center, stroke: ink 55%}
  stock-stat-block.hr: {stroke: ink 55%}
  stock-stat-head: {fill: night, stroke: accent, stroke-width: 2.2pt, padding: 0.6em 0.6em 0.65em, align: center}
  stock-stat-head.p: {colour: paper, balance: true}
  stock-stat-body: {padding: 0 0.55em}
  stock-stat-scores: {fill: none, stroke: ink, stroke-width: 0.6pt, radius: 0.45em, corner: cut, padding: 0.35em 0}
  stock-stat-scores.th: {font: display}
  stock-stat-modifier: {font: body}
  stock-read-aloud: {fill: paper, stroke: ink, stroke-width: 1.4pt, sides: left right, radius: 0}
  stock-read-aloud.box-title: {colour: accent, case: none}
  stock-room-name: {size: 1.12em, colour: accent, stroke: ink, stroke-width: 0.8pt}
  stock-room-key: {shape: rect, radius: 0.28em, corner: cut, fill: night, font: body, size: 1.1em}

  stock-callout-warning: {corner: cut, radius: 0.5em}
  stock-callout-facts: {fill: ink 4%}

  stock-roll.table: {stroke: night}
  stock-roll.tr-head: {stroke: night}
  stock-roll.tr-even: {fill: ink 6%, stroke: ink 6%}
  stock-roll-head: {size: 1.04em, stroke: night}
  stock-roll-die: {size: 0.97em, fill: night, corner: cut, padding: 0.1em 0.5em}

  stock-metal: {stroke: silver, stroke-width: 0.6pt}
  stock-gilt: {fill: silver}
  stock-ornament:
    height: 1.3em
    view: 100 14
    d: M50 0Q51 6 58 7Q51 8 50 14Q49 8 42 7Q49 6 50 0zM0 7l32-.6L30 2l10 5-10 5 2-4.4zM100 7l-32-.6L70 2l-10 5 10 5-2-4.4z
  stock-tile:
    fill: none
    stroke: accent 85% silver
    stroke-width: 0.6pt
    d: M0 20C0 11 6 6 10 0C14 6 20 11 20 20M5 20C5 15 8 12 10 9C12 12 15 15 15 20
  stock-rosette: {fill: night}
  stock-leaf: {fill: silver, stroke: none, d: M15.7-38l.6 5 3.4 3.6-5 .6-3.6 3.4-.6-5-3.4-3.6 5-.6z}
  stock-petal: {fill: accent, stroke: silver, stroke-width: 0.1em, d: M0 0L-9-23Q-11-35 0-43Q11-35 9-23zM0-8V-24M0-24l-4-6 4-6 4 6z}

  card-border: {fill: "#060507"}
  card-panel: {fill: night, colour: paper, radius: 2.2mm, corner: scoop}
  card-head: {fill: "linear(180deg, accent, night)", stroke: none, padding: 0.35em 0.85em}
  card-title: {size: 1.25em}
  card-title-long: {size: 1em}
  card-lead: {italic: false}
  card-cost: {shape: hex, radius: 0, width: 1.5em, height: 1.73em, fill: night, stroke: silver, colour: paper}
  card-cost-long: {shape: rect, radius: 0.4em, corner: cut}
  card-art: {extends: stock-metal, shape: arch, margin: 0.1em 0.8em 0}
  card-art-beside: {margin: 0.1em 0 0.8em 0.8em}
  card-halves.card-art: {shape: rect, margin: 0}
  card-type: {fill: accent, margin: 0 0.8em, sides: all}
  card-ornament: {fill: silver}
  card-halves.stock-ornament: {fill: silver}
  card-flavour: {colour: silver}
  card-label: {colour: accent 35% white}
  card-entry: {stroke: silver 40% night}
  card-stats: {fill: accent 45% night, padding: 0.35em 0.5em 0.4em}
  card-figure: {font: body, colour: paper}
  card-block.card-stats: {fill: none, stroke: none, padding: 0.3em 0.8em 0}
  card-block.card-stat: {fill: accent 45% night, stroke: silver 50% night, corner: cut}
  card-over.card-head: {extends: stock-metal, margin: 0.8em, corner: cut}
  card-glass: {margin: 0.8em, corner: cut}
  card-glass.card-type: {margin: 0}
  card-panel.keyword: {colour: accent 35% white}
  card-panel.marker: {colour: silver}
  card-panel.link: {colour: paper}
  card-panel.heading: {colour: paper}
  card-panel.th: {colour: paper}
  stock-card-rules.card-head: {padding: 0.2em 0.8em}
  stock-card-rules.card-title: {size: 1.15em}
  stock-card-rules.card-cost: {size: 1em, width: 1.45em, height: 1.67em}
  stock-card-rules.card-art: {shape: rect, margin: 0}
  stock-card-kind: {fill: accent, padding: 0.1em 0.8em 0.16em}
  stock-card-facts: {fill: accent 38% night, stroke: silver 45% night}
  stock-card-scores: {fill: none}
  stock-card-fact-name: {colour: accent 30% white}
  stock-card-score-name: {colour: accent 30% white}
  stock-card-detail-name: {colour: accent 30% white}
  stock-card-prose: {padding: 0.4em 0.7em 0.55em}
  stock-card-prose.heading: {colour: accent 30% white}
  stock-card-section: {size: 1em, colour: paper, stroke: silver}
  card-red: {accent: "#8f1422"}
  card-pip-field: {extends: stock-metal, shape: arch, margin: 0.8em 0.8em 0, fill: paper}
  card-halo: {stroke: accent}
  card-court: {stroke: accent}

  card-back: {accent: "#7d1420"}
  card-back-field: {fill: night, radius: 2.2mm, corner: scoop}
  card-back-title: {fill: night, colour: paper, case: none, size: 1.7em}
  card-back-name: {size: 1.7em}
  card-token: {fill: night}
  card-token-ring: {fill: accent}
  card-token-text: {font: body}

  stock-banner: {fill: night, corner: cut}
  stock-title: {size: 19pt}
  stock-box: {stroke: ink, corner: cut}
  stock-tick: {shape: diamond, stroke: ink}
  stock-note: {corner: cut}
  stock-mat: {fill: night}
  stock-mat-panel: {corner: scoop}
  stock-cell: {stroke: ink 55% paper}
  stock-cell-shaded: {fill: ink 9% paper}
  stock-space: {fill: night, colour: paper, stroke: silver 55% night, corner: cut, radius: 1.4mm}
  stock-space-shaded: {fill: silver 14% night}
  stock-space-marked: {fill: silver, colour: night}
  stock-space-major: {stroke: silver}
  stock-space-number: {font: body}
  stock-space-arrow: {stroke: night}
  stock-map-line: {stroke: ink 55% paper}
  stock-map-edge: {stroke: ink}
  stock-divider-label: {font: body}
  stock-divider-icon: {colour: silver}
  stock-divider-title: {size: 1.65em, colour: paper}
  stock-divider-ornament: {fill: silver}

  stock-title-border: {stroke: ink, shape: arch}
  stock-title-frame: {shape: arch, radius: 0, corner: round, padding: 4.6em 1.6em 1.9em}
  stock-title-name: {size: 1.08em, leading: 1.12}
  stock-title-ornament: {fill: ink}
  stock-half-title-name: {case: none, tracking: 0.04em}

  cover-page: {fill: "#060507"}
  cover-field: {fill: night}
  cover-plate: {fill: night, stroke-width: 1pt, colour: paper}
  cover-title: {colour: paper}
  cover-ornament: {fill: silver}
  cover-credit: {fill: night}
