title: Warned
components:
  cards: {kind: deck, data: cards, front: face}
