"""A component's rows, as a table."""
