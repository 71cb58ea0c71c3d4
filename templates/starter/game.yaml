# yaml-language-server: $schema=.schemas/game.json
# A small game that plays as it is. Change anything, and run `make-print .` in this folder.
format: 1
title: $TITLE
subtitle: A race for buried coins, for two to four players
credit: By you, the designer
language: en-GB
players: 4
theme: theme.yaml
workbooks: formatted # A workbook in data/ keeps its bold, its italic and its pictures.
icons: auto # One-colour files in icons/ take the text's colour. Subfolders and sets are read.

# Listed in how-to-print.pdf.
bring:
  - Twenty coins or counters.
  - A pawn for each player.

# A keyword looks the same on the cards and in the book.
keywords:
  dig: {text: Take one coin from the square that your pawn is on., forms: [digs, digging]}

# Notations to draw as icons or badges.
# symbols:
#   "{G}": coin

# Google Sheets or CSV links, for `make-print pull .` to fetch. First move the old file away.
# sources:
#   data/cards.csv: https://docs.google.com/spreadsheets/d/YOUR-SHEET/edit

# Each component becomes a PDF of the same name.
components:
  cards:
    kind: deck
    data: cards # data/cards.csv, one card for each row
    size: poker
    front: icon-card # templates/icon-card.xml; or try the stock card, card-text or card-full-art
    back: card-back
    ignore: [icon] # The template draws this column, so it need not be printed.

  beach:
    kind: mat
    title: The Beach
    template: mat
    size: 180mm x 195mm
    values: {grid: square, cell: 25mm} # Or try grid: hex.

  player-aid:
    kind: sheet
    title: How to Play
    chapters: player-aid.md
    master: reference-sheet
    size: half
    margin: 30mm 11mm 15mm
    pages: 1
    copies: 2

  rulebook:
    kind: book
    chapters: rules/*.md
    cover: book-cover
    opener: book-opener
    # For chapters from another tool, which are then not templates:
    # dialect: auto # Or obsidian, homebrewery or pandoc.
