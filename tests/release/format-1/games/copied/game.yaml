format: 1
title: Copied
subtitle: A river game
credit: Made for the tests
short-credit: For the tests
theme: theme.yaml
keywords: {ebb: The water falls.}
components:
  card: {kind: deck, data: cards, front: card, back: card-back}
  card-text: {kind: deck, data: cards, front: card-text, back: card-back-plain}
  card-full-art: {kind: deck, data: cards, front: card-full-art}
  card-stats: {kind: deck, data: cards, front: card-stats}
  card-playing: {kind: deck, data: playing, front: card-playing}
  card-two-way: {kind: deck, data: cards, front: card-two-way}
  token: {kind: deck, data: tokens, front: token, size: 25mm, shape: round}
  character:
    kind: sheet
    template: character-sheet
    values: {details: [Name], stats: [Oars, Wits], tracks: {Wounds: 3}, sections: [Gear], portrait: Face, reminder: Row *hard*.}
  reference: {kind: sheet, chapters: aid.md, master: reference-sheet, size: half, margin: 30mm 11mm 15mm}
  notes: {kind: sheet, chapters: aid.md, master: sheet-master, size: half}
  mat: {kind: mat, template: mat, size: 160mm x 130mm, values: {grid: square, cell: 30mm, columns: 3, rows: 2}}
  book:
    kind: book
    chapters: book.md
    cover: book-cover
    opener: book-opener
    master: book-master
    contents: true
    values: {chapter_label: Chapter}
  box: {kind: box, deck: card, template: box-panel, thickness: 5mm, values: {art: ferry}}
