"""Letters, scripts and languages."""
