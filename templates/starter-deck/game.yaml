# yaml-language-server: $schema=.schemas/game.json
# Change anything, and run `make-print .` in this folder.
format: 1
title: $TITLE
theme: theme.yaml
$GAME

# Terms to style alike wherever they appear.
# keywords:
#   Flying: Only a flier can block it.

# Notations to draw as icons or badges.
# symbols:
#   "{G}": coin

# Google Sheets or CSV links, for `make-print pull .` to fetch. First move the old file away.
# sources:
#   data/cards.csv: https://docs.google.com/spreadsheets/d/YOUR-SHEET/edit

# Each component becomes a PDF of the same name.
components:
$COMPONENTS
    # columns: {title: Titre, text: Texte}
    # ignore: [notes]
    # where: type == "Spell"
    # sort: [type, cost]

  # For a rulebook, write Markdown in rules/ and add:
  # rulebook:
  #   kind: book
  #   chapters: rules/*.md
  #   cover: book-cover
  #   opener: book-opener
