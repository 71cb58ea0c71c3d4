"""Where a `Break` may go."""

SIDES = ("left", "right")
# What `<break to="…"/>` takes.
BREAKS = ("page", "column", *SIDES)
# These start and end a pair of facing pages.
PAIR_START, PAIR_END = "facing", "after-facing"
# A pair that holds the heading which follows, and all that is under it.
PAIRED_HEADING = "facing-heading"
