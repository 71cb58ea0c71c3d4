"""A static web site: the books, a gallery of the cards, and the kit to download."""
