"""What `game.yaml` and a theme can say, and how each setting is read."""
