"""Finds the picture, icon or code that a tag asks for."""
