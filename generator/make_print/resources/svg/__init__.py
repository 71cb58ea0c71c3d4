"""Reads an SVG, as shapes where that is exact and as pixels where it is not."""
