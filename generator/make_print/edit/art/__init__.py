"""Pictures for slots, and how they are framed."""
