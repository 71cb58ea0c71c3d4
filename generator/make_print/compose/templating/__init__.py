"""Finds templates, and runs them in Jinja's sandbox."""
