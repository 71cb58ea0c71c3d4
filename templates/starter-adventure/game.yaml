# A one-evening adventure with all that a GM prints. Run `make-print preview .` here.
format: 1
title: Tell the Bees
subtitle: An adventure of honey, memory and one overdue piece of news
credit: A starter for make-print. Its rules, prose and art are model-made, and not playtested.
language: en-GB
players: 4
bring: [Pencils, "Dice with 4, 6, 8, 10, 12 and 20 sides"]
theme: theme.yaml

art:
  map: {brief: "A plan of the barrow. A gallery runs north from the porch to the hall, with two rooms on each side."}
  swarm: {brief: A spiral of bees}
  doorward: {brief: A great bee with its sting out}
  drone: {brief: A very fat bee over a pool of honey}
  waxling: {brief: Three wax courtiers with holes for eyes}
  barrow-moth: {brief: A pale moth with a skull on its back}
  the-queen: {brief: A golden queen with closed eyes and a bee’s wings}

components:
  booklet:
    kind: book
    title: The adventure
    chapters: booklet/*.md
    size: digest
    wrap-cover: cover.svg # One picture for the back and the front, with its own bleed.
    cover: front-words
    back-cover: back-words
    front-matter: [title, copyright]
    contents: true
    opener: book-opener
    booklet: true
    spreads: true

  pamphlet:
    kind: book
    title: Players’ guide
    chapters: handouts/pamphlet.md
    fold: tri-fold
    style: handout
    cover: pamphlet-cover
    copies: 1 per player

  notebook:
    kind: book
    title: Orla’s notebook
    chapters: handouts/notebook.md
    fold: zine
    style: diary
    cover: notebook-cover
    back-cover: none
    web: false # The players must find it first.

  screen:
    kind: book
    title: GM’s screen
    chapters: handouts/screen.md
    fold: screen
    size: half
    panels: 4
    web: false

  map:
    kind: mat
    title: Players’ map
    template: table-map
    size: paper

  creatures:
    kind: deck
    data: monsters
    front: card-creature
    back: card-back
    colour: accent

  heroes:
    kind: sheet
    title: Character
    template: character-sheet
    data: heroes
    size: half
    values:
      details: [Name, Calling]
      stats: [STR, DEX, WIL, HP, Armour]
      tracks: {Wounds: 3, Memories: 5}
      sections: [Gear, Knack, Ties, Notes]
      reminder: "**To test,** roll a d20. You pass on your score or less."
