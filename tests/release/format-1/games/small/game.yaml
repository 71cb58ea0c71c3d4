title: Small
components:
  boats: {kind: deck, data: boats, size: mini, front: face, back: face}
  fish: {kind: deck, data: fish, size: mini, front: face, back: face}
  coins: {kind: deck, data: fish, size: 25mm, shape: round, front: face}
  pond: {kind: mat, size: 60mm x 60mm, template: page}
  log: {kind: sheet, size: 80mm x 80mm, template: page, copies: 1 per player}
  rules: {kind: book, size: 80mm x 80mm, margin: 20mm, chapters: rules.md, cover: page}
  almanac: {kind: book, size: 80mm x 80mm, margin: 20mm, chapters: almanac.md, cover: page, copies: 0}
  case: {kind: box, deck: boats, template: panel}
