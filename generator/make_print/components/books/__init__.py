"""Chapters to books, pamphlets and screens, with their covers."""
