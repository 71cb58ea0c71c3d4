"""Finds, opens and chooses fonts, and shapes words with them."""
