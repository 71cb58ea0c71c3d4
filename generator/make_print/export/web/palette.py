"""The site's colours, from the theme's and the cover's. Every pair in use can be read."""

from collections.abc import Mapping

from make_print.model.paints.colour import WHITE, Colour, contrast
from make_print.model.paints.readable import READABLE, readable

_DARK, _PALE = 0.1, 0.7


def page_ground(theme: Mapping[str, Colour]) -> Colour:
    """The theme's paper, unless that is for cards: a book's pages are pale."""
    paper = _solid(theme["paper"])
    return paper if paper.luminance > _PALE else WHITE


def site_colours(theme: Mapping[str, Colour], cover: Colour | None) -> dict[str, str]:
    paper, accent = page_ground(theme), _solid(theme["accent"])
    tint = readable(accent, [paper]).mixed(paper, 0.065)
    band = cover if cover and cover.luminance < _DARK else readable(accent, [WHITE], 8.0)
    ink = readable(_solid(theme["ink"]), [paper, tint], 7.0)
    # The stock theme's further accents are no part of a game's look.
    own = [_solid(colour) for role, colour in theme.items() if not role.startswith("accent-")]
    bright = (each for each in own if contrast(each, band) >= READABLE)
    on_band = readable(paper, [band])
    colours = {
        "paper": paper,
        "tint": tint,
        "ink": ink,
        "muted": readable(ink.mixed(paper, 0.76), [paper, tint]),
        "line": ink.mixed(paper, 0.2),
        "accent": readable(accent, [paper, tint]),
        "band": band,
        "on-band": on_band,
        "dim": readable(on_band.mixed(band, 0.8), [band]),
        "bright": max(bright, key=_vividness, default=on_band),
    }
    return {name: colour.hex for name, colour in colours.items()}


def _solid(colour: Colour) -> Colour:
    return Colour(*colour.mixed(WHITE, colour.alpha)[:3])


def _vividness(colour: Colour) -> tuple[float, float]:
    """Of those that are about as vivid, the theme's first is taken; of greys, the palest."""
    chroma = round((max(colour[:3]) - min(colour[:3])) * 3)
    return chroma, 0.0 if chroma else colour.luminance
