"""Grounds, borders, pictures, masks and shadows."""
