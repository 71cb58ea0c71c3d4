"""Spreads work over the cores."""
