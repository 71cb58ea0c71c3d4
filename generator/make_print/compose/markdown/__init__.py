"""Parses Markdown, and turns its blocks into elements."""
