"""Tables that are numbered for a die."""
