"""A template's tags: their attributes, places and sizes."""
