"""Looks over a finished frame for what is cut, hidden or hard to read."""
