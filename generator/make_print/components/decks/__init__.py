"""A table's rows to cards, one face at a time."""
