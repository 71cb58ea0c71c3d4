- {id: salt, name: Salt, cost: 2, origin: north, made: 2, code: "010", text: "**Haul** one crate, or Moor. :coin:"}
- id: silk
  name: Silk
  cost: 5
  origin: south
  code: no
  text: [Sell it dear., Keep it *dry*.]
- {id: tar, name: Tar, cost: 3, origin: north, code: 1:30, text: Whoever hauls it is marked.}
- {id: gold, name: Gold, cost: 9, origin: south, code: x, text: Never printed.}
