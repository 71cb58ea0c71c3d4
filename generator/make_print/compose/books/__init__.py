"""Chapters, and what leads about them: anchors, contents and the index."""
