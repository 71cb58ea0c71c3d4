# An expansion. Build it with `--edition kraken`; these files say only what differs from the game.
subtitle: Sail the drowned isles, and mind the Kraken

shared-sheets:
  pieces: [keepers, lamps, essence, die, kraken, pearls]

components:
  kraken: {like: keepers, data: kraken}

  pearls:
    kind: deck
    data: pearls
    colour: abyss
    size: large-circle-chit
    front: pearl
