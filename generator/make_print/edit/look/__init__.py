"""Faces, themes, colours and fonts."""
