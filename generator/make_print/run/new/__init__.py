"""Starts a game folder, from a starter or from a lone source."""
