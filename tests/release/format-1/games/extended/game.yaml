format: 1
title: Extended
subtitle: A river game
credit: Made for the tests
short-credit: For the tests
theme: theme.yaml
keywords: {ebb: The water falls.}
components:
  card: {kind: deck, data: cards, front: my-card, back: my-card-back, size: tarot}
  card-text: {kind: deck, data: cards, front: my-card-text, back: my-card-back-plain, size: tarot}
  card-full-art: {kind: deck, data: cards, front: my-card-full-art, size: tarot}
  card-stats: {kind: deck, data: cards, front: my-card-stats, size: tarot}
  card-playing: {kind: deck, data: playing, front: my-card-playing, size: tarot}
  card-two-way: {kind: deck, data: cards, front: my-card-two-way, size: tarot}
  token: {kind: deck, data: tokens, front: my-token, size: 50mm, shape: round}
  character:
    kind: sheet
    template: my-character-sheet
    values: {details: [Name], stats: [Oars, Wits], tracks: {Wounds: 3}, sections: [Gear], portrait: Face, reminder: Row *hard*.}
  reference: {kind: sheet, chapters: aid.md, master: my-reference-sheet, size: half, margin: 30mm 11mm 15mm}
  notes: {kind: sheet, chapters: aid.md, master: my-sheet-master, size: half}
  mat: {kind: mat, template: my-mat, size: 160mm x 130mm, values: {grid: square, cell: 30mm, columns: 3, rows: 2}}
  book:
    kind: book
    chapters: book.md
    cover: my-book-cover
    opener: my-book-opener
    master: my-book-master
    contents: true
    values: {chapter_label: Chapter}
  box: {kind: box, deck: card, template: my-box-panel, thickness: 5mm, values: {art: ferry}}
  ornaments: {kind: mat, template: my-ornaments, size: 140mm x 110mm}
