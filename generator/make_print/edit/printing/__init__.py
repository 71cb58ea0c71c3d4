"""Printing and exporting, as a form."""
