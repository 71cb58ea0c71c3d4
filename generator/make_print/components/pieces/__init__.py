"""What is folded or cut to a shape of its own: boxes, dice, standees and dividers."""
