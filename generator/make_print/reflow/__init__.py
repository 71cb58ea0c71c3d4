"""Writes a book's elements as HTML, for the web and for EPUB. `edition.py` is the way in."""
