"""The boxes of a role-playing book: stat lines, stat blocks, read-aloud text and keyed rooms."""
