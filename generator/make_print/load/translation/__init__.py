"""A game's words in another language: the PO file, and laying it over the game."""
