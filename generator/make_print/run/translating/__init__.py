"""Writes a language's PO file, and says what it lacks."""
