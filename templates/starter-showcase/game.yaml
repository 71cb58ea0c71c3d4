# A small board game that shows what cards and pieces can do. Run `make-print preview .` here.
format: 1
title: Tidelight
subtitle: Sail the drowned isles, and light their lamps again
credit: A showcase for make-print. Its rules, prose and art are model-made, and not playtested.
language: en-GB
players: 4
theme: theme.yaml
icons: auto # A one-colour picture in icons/ takes the colour of the text.
workbooks: formatted

# Write {E} in any cell, and it prints as a badge.
symbols:
  "{E}": {icon: flame, fill: ember, colour: white}
  "{T}": {icon: drop, fill: tide, colour: white}
  "{W}": {icon: wind, fill: wind, colour: white}
  "{G}": {icon: leaf, fill: grove, colour: white}
  "{number}": badge

# One more file, with the small pieces together.
shared-sheets:
  pieces: [keepers, lamps, essence, die]

components:
  spirits:
    kind: deck
    data: spirits
    lookup: {element: elements}
    colour: "{{ element.id }}"
    size: poker
    front: spirit
    back: spirit-back

  boats:
    kind: deck
    data: boats
    lookup: {element: elements, roll: elements, trade: elements, light: elements, end: elements}
    colour: "{{ element.id }}"
    size: poker
    front: boat
    back: boat-back

  isles:
    kind: deck
    data: isles
    size: medium-hex-tile # A print shop's product. Or a length, like 60mm.
    shape: hexagon pointy
    front: isle
    back: isle-back

  keepers:
    kind: deck
    piece: standee
    data: keepers
    colour: "{{ element }}"
    size: domino-chit
    front: keeper

  lamps:
    kind: deck
    data: lamps
    lookup: {element: elements}
    colour: "{{ element.id }}"
    size: large-circle-chit
    front: lamp

  essence:
    kind: deck
    data: essence
    lookup: {element: elements}
    colour: "{{ element.id }}"
    size: medium-triangle-chit
    front: essence

  die:
    kind: deck
    title: Weather die
    piece: die
    data: die
    colour: "{{ colour }}"
    size: 20mm
    front: weather

  board:
    kind: mat
    template: board
    size: medium-six-fold-board

  rulebook:
    kind: book
    chapters: rules/*.md
    size: large-booklet
    cover: cover
    back-cover: back-cover
    opener: book-opener
    booklet: true
