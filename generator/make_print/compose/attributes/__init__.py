"""The layout language's attributes: how each is read, and where it has an effect."""
