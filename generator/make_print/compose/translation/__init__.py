"""Cuts templates and chapters into phrases, and puts their translations in."""
