title: Pair
components:
  cards: {kind: deck, data: cards, front: face}
  dropped: {kind: deck, data: cards, front: face}
