format: 1
title: Harbour Dues
subtitle: Every key, tag and attribute
credit: Made for the tests
short-credit: For the tests
version: draft 7
language: en-GB
players: 3
paper: a4
bring: [A pencil, Two dice]
theme: theme.yaml
art:
  quay: {file: photo-12.png, brief: The quay at dawn, focus: 30% 40%}
  gull: {brief: A gull}
keywords:
  Moor: Stay for a turn.
  haul: {text: Take a crate., forms: [hauls, hauled], style: em, icon: knot}
components:
  goods:
    kind: deck
    title: Trade goods
    copies: 1
    stock: Card of 300 gsm
    note: Sleeve these.
    values: {motto: Fair weight}
    data: goods
    lookup: {origin: ports}
    where: cost < 9
    sort: [-cost, name]
    colour: "{{ origin.hue }}"
    size: poker
    shape: rect
    front: good
    back: good-back
    count: made
    stamp: true
  crew:
    kind: deck
    data: crew
    size: 63mm x 88mm landscape
    columns: {title: Nom, text: Texte}
    ignore: [Secret]
    back: back.png
  signals:
    kind: deck
    data: {port: ports, tide: facts.tides}
    size: 30mm
    shape: round
    front: signal
    copies: 1 per player
  tolls: {kind: deck, data: ledger.Tolls, size: 35mm x 40.4mm, shape: hex, front: toll, copies: 0}
  dock:
    kind: mat
    title: Docks
    copies: 1
    stock: Card
    note: Lay these side by side.
    values: {berths: 3}
    data: goods
    lookup: {origin: ports}
    where: cost > 2 and cost < 9
    sort: name
    colour: "{{ origin.hue }}"
    template: dock
    size: 120mm x 80mm
  specimen:
    kind: sheet
    title: Specimen
    copies: 2
    stock: Plain paper
    note: Two sides.
    values: {motto: Fair weight}
    data: goods
    lookup: {origin: ports}
    where: name == "Salt"
    sort: name
    colour: "{{ origin.hue }}"
    template: specimen
    size: paper
    sides: 2
  aid:
    kind: sheet
    chapters: aid.md
    plain: true
    size: half landscape
    columns: 2
    margin: 15mm 12mm 18mm
    measure: 70mm
    style: small
    background: wash
    master: master
    pages: 1
  rules:
    kind: book
    title: Rules
    copies: 1
    stock: Thin paper
    note: Staple it.
    values: {motto: Fair weight}
    chapters: [rules/*.md]
    plain: false
    size: a5
    columns: 2
    margin: 20mm 14mm 20mm 16mm
    measure: 56mm
    style: small
    background: linear(90deg, white, wash)
    master: master
    cover: cover
    back-cover: cover
    opener: opener
    start: right
    contents: true
  case:
    kind: box
    title: The case
    copies: 1
    stock: Heavy card
    note: Score the folds.
    values: {motto: Fair weight}
    deck: goods
    template: panel
    sleeved: true
    thickness: 2mm
    colour: sea
