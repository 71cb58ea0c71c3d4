"""What print shops sell, and the PDFs that they print from."""
