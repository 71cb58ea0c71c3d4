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
    size: 50mm # From corner to corner.
    shape: hexagon pointy
    front: isle
    back: isle-back

  keepers:
    kind: deck
    piece: standee
    data: keepers
    colour: "{{ element }}"
    size: 24mm x 40mm
    front: keeper

  lamps:
    kind: deck
    data: lamps
    lookup: {element: elements}
    colour: "{{ element.id }}"
    size: 23mm
    shape: round
    front: lamp

  essence:
    kind: deck
    data: essence
    lookup: {element: elements}
    colour: "{{ element.id }}"
    size: 22mm
    shape: triangle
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
    size: 264mm

  rulebook:
    kind: book
    chapters: rules/*.md
    cover: cover
    opener: book-opener
    start: run-on
    booklet: true
