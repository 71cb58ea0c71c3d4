"""Reads the HTML that stands among Markdown."""
