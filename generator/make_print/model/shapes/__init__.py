"""Paths, outlines and grids."""
