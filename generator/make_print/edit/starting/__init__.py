"""Opening a game, and making a new one from a starter, a file or a copy."""
