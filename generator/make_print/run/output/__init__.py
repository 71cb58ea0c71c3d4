"""The output folder, whose files change whole or not at all."""
