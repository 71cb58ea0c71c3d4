// Copies what is read-only into a new game.
