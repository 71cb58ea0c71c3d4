"""Fetches linked tables and pictures."""
