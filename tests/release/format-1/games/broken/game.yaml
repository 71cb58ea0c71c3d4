title: Broken
components:
  cards: {kind: deck, data: cards, front: face}
