"""From a spot on a proof to where it was written."""
