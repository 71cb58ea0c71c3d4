# yaml-language-server: $schema=.schemas/game.json
# Change anything, and run `make-print .` in this folder.
format: 1
title: $TITLE
theme: theme.yaml
$GAME

# Terms to style alike wherever they appear.
# keywords:
#   Flying: Only a flier can block it.

# Each component becomes a PDF of the same name.
components:
$COMPONENTS
    # columns: 2
    # booklet: true

  # For cards, put a table in data/cards.csv and add:
  # cards:
  #   kind: deck
  #   data: cards
  #   back: card-back
