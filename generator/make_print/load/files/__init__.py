"""Finds a source's files, and reads their text."""
