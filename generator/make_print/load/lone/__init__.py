"""Guesses a game from one file or folder that has no `game.yaml`."""
