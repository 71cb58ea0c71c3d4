"""Pours running text into pages, spreads and panels."""
