"""Text that keeps inside a shape, clear of a picture, or to the size of other text."""
