"""The process in which resvg and PDFium draw, so that they can be stopped."""
