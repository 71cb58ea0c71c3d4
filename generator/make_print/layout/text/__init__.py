"""Spans to words, and words to lines."""
