"""Moves a colour only as far as it must go to be read on a screen."""

from collections.abc import Sequence

from make_print.model.paints.colour import BLACK, WHITE, Colour, contrast

# A little over WCAG's 4.5, since colours are rounded.
READABLE = 4.6
_STEPS = 40


def readable(colour: Colour, grounds: Sequence[Colour], least: float = READABLE) -> Colour:
    """Itself, if it has that contrast with each of these opaque grounds."""
    seen = Colour(*colour.mixed(grounds[0], colour.alpha)[:3]) if colour.alpha < 1 else colour
    if all(contrast(seen, ground) >= least for ground in grounds):
        return colour
    end = BLACK if contrast(BLACK, grounds[0]) > contrast(WHITE, grounds[0]) else WHITE
    tries = (end.mixed(seen, step / _STEPS) for step in range(1, _STEPS))
    return next((c for c in tries if all(contrast(c, each) >= least for each in grounds)), end)
