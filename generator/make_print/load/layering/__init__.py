"""Makes one game of an edition, a language's folder, the game and those that it extends."""
