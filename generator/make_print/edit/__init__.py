"""The preview, able to write. Nothing in the pipeline imports it."""
