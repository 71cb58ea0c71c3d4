"""Sizes a table's columns, and sets its rows."""
