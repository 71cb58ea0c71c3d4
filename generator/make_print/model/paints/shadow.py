"""Shadows as a template writes them, and as a picture that is yet to be drawn."""

import math
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from make_print.model.diagnostic import ContentError
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.length import MM
from make_print.model.paints.colour import BLACK, Colour, Palette, parse_colour
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect

if TYPE_CHECKING:
    from make_print.model.frame import Picture, Shape, Text

_MOST_SHADOWS, _WIDEST = 12, 100 * MM
# A sharp edge needs the most, and a wide blur the fewest. Viewers show coarser pixels as blocks.
_SHARP_DPI, _MOST_DPI, _LEAST_DPI = 600, 300, 150
_PIXELS_IN_BLUR = 10
_MOST_PIXELS, _MOST_SIDE = 4_000_000, 8000
_LEAST_CONTRAST = 2.0
_WORD = lazy_pattern(r"[^\s(]*\([^()]*\)|[-+.\d]+\s+(?:mm|cm|in|pt|em|px)(?!\S)|\S+", re.IGNORECASE)
_IS_LENGTH = lazy_pattern(r"[-+]?\.?\d[^%]*")
_BOX_HINT = "write across, down, blur and a colour, like 0 1mm 2mm rgba(0, 0, 0, 0.5)"
_TEXT_HINT = "write it like 0.5pt 0.5pt black, or with a blur: 0 0.5pt 2pt black"


class Shadow(NamedTuple):
    across: float
    down: float
    # As in CSS: the edge fades over this distance to each side of where it would be.
    blur: float
    spread: float
    colour: Colour
    inset: bool = False

    @property
    def fade(self) -> float:
        """Past this distance from the edge, the blur leaves nothing that can print."""
        return 1.5 * self.blur


class SilhouettePart(NamedTuple):
    """One item of something that casts a shadow, freed from the frames that held it."""

    item: "Shape | Picture | Text"
    matrix: Matrix = IDENTITY
    # Only those that cut it. Like the masks, they are already transformed.
    clips: tuple[Path, ...] = ()
    opacity: float = 1.0
    masks: "tuple[Silhouette, ...]" = ()


Silhouette = tuple[SilhouettePart, ...]


class Cast(NamedTuple):
    """What a shadow's picture shows. Layout tries many, so only render works out the pixels."""

    silhouette: Silhouette
    shadow: Shadow
    area: Rect
    # An inner shadow that no clip keeps inside the silhouette.
    is_trimmed: bool = False

    def density(self, scale: float) -> float:
        """Pixels to each unit of the area, which prints `scale` points long."""
        blur, area, dpi = self.shadow.blur * scale, self.area, float(_SHARP_DPI)
        if blur and not self.is_trimmed:
            dpi = min(max(72 * _PIXELS_IN_BLUR / blur, _LEAST_DPI), _MOST_DPI)
        return min(
            dpi / 72 * scale,
            math.sqrt(_MOST_PIXELS / (area.width * area.height)),
            _MOST_SIDE / max(area.width, area.height),
        )


def parts_from_ground(ink: Colour, backing: Colour) -> bool:
    """Whether a shadow or outline would show letters on a ground of their own colour."""
    dark, light = sorted((ink.luminance, backing.mixed(ink, backing.alpha).luminance))
    return (light + 0.05) / (dark + 0.05) >= _LEAST_CONTRAST


def parse_shadows(
    text: str, length: Callable[[str], float], palette: Palette, of_box: bool = False
) -> tuple[Shadow, ...]:
    """CSS's list, whose first is on top. Only a box's may be `inset`."""
    if text.strip().lower() in ("none", ""):
        return ()
    parts = re.split(r",(?![^(]*\))", text.strip().removesuffix(";"))
    if len(parts) > _MOST_SHADOWS:
        message = f"this is more than the limit of {_MOST_SHADOWS} shadows"
        raise ContentError(message, "for a stronger one, give a spread after the blur")
    return tuple([_shadow(part.strip(), length, palette, of_box) for part in parts])


def _shadow(text: str, length: Callable[[str], float], palette: Palette, of_box: bool) -> Shadow:
    words: list[str] = _WORD.findall(text)
    inset = "inset" not in palette and "inset" in map(str.lower, words)
    words = [word for word in words if not (inset and word.lower() == "inset")]
    at = [n for n, word in enumerate(words) if _IS_LENGTH.fullmatch(word)]
    # A theme may name a colour `500`.
    at = at[:-1] if at[2:] and at[-1] == len(words) - 1 and words[-1].lower() in palette else at
    if not 2 <= len(at) <= 4 or at[-1] - at[0] >= len(at) or (at[0] and words[at[-1] + 1 :]):
        raise ContentError(f"`{text}` is not a shadow", _BOX_HINT if of_box else _TEXT_HINT)
    if inset and not of_box:
        raise ContentError("only a `box-shadow` can be `inset`", "remove the word")
    across, down, blur, spread = (*[length(words[n]) for n in at], 0.0, 0.0)[:4]
    if blur < 0:
        raise ContentError(f"the blur `{words[at[2]]}` cannot be negative", "use 0 or more")
    if max(blur, abs(spread)) > _WIDEST:
        raise ContentError(f"`{text}` is too wide a shadow", "a blur or spread goes up to 100mm")
    name = " ".join(words[: at[0]] + words[at[-1] + 1 :])
    return Shadow(across, down, blur, spread, parse_colour(name, palette) if name else BLACK, inset)
