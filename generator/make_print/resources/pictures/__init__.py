"""Bitmaps and placed PDFs: their sizes, pixels and colours."""
