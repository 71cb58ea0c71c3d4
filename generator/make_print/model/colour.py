"""Colours, gradients and strokes."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from make_print.model.diagnostic import ContentError, unknown


class Colour(NamedTuple):
    """An sRGB colour and the theme role that it came from.

    Its use (ground, line or text) is given by the item that holds it.
    """

    red: float
    green: float
    blue: float
    alpha: float = 1.0
    role: str = ""

    def mixed(self, other: "Colour", share: float) -> "Colour":
        """`share` of this colour, and the rest of `other`."""
        red, green, blue = (
            own * share + theirs * (1 - share)
            for own, theirs in zip(self[:3], other[:3], strict=True)
        )
        return self._replace(red=red, green=green, blue=blue)

    @property
    def luminance(self) -> float:
        """Relative luminance, as WCAG defines it."""
        red, green, blue = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in self[:3]
        )
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    @property
    def hex(self) -> str:
        return "#" + "".join(f"{round(part * 255):02x}" for part in self[:3])


BLACK = Colour(0.0, 0.0, 0.0)
WHITE = Colour(1.0, 1.0, 1.0)
# The role of a text's outline or shadow, which is needed only over a dark or busy ground.
BACKING = "(backing)"
# The role of a fill that is already the lines of a drawing, so that low ink need not outline it.
LINE_WORK = "(line work)"
# The role of the band behind highlighted words, which says something however pale it is.
HIGHLIGHT = "(highlight)"
# The role of the colours of a code for machines, which low ink must leave solid.
SCANNED = "(scanned)"
Palette = Mapping[str, Colour]
_CSS_CALL = r"(?:rgb|hsl|hsv|hsb)a?\([^()]*\)"
# A colour, its share, and what it is mixed with if that is not white.
MIX = re.compile(rf"({_CSS_CALL}|\S+)\s+(\d+(?:\.\d+)?)%(?:\s+({_CSS_CALL}|\S+))?")


class Gradient(NamedTuple):
    """Colour and alpha each run evenly from stop to stop, as in SVG."""

    stops: tuple[tuple[float, Colour], ...]
    # Linear: from (x, y) to (x, y). Radial: from (x, y, radius) to (x, y, radius).
    coordinates: tuple[float, ...]
    matrix: tuple[float, ...] = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)

    @property
    def alpha(self) -> float:
        """Where it is clearest."""
        return min([colour.alpha for _, colour in self.stops])

    def recoloured(self, change: Callable[[Colour], Colour]) -> "Gradient":
        return self._replace(stops=tuple([(at, change(colour)) for at, colour in self.stops]))


class Wash(NamedTuple):
    """A gradient as a template gives it, before its box has a size."""

    stops: tuple[tuple[float, Colour], ...]
    # Degrees clockwise, with 0 running upward; None runs outward from the centre.
    angle: float | None


class Stroke(NamedTuple):
    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    cap: int = 0
    join: int = 0
    mitre_limit: float = 4.0


def parse_colour(text: str, palette: Palette) -> Colour:
    """A theme role or CSS colour, then perhaps a tint (`gold 30%`) or a mix (`gold 30% ink`)."""
    name = text.strip().lower()
    if name in palette:
        return palette[name]
    if mix := MIX.fullmatch(name):
        other = parse_colour(mix[3], palette) if mix[3] else WHITE
        return parse_colour(mix[1], palette).mixed(other, min(float(mix[2]) / 100, 1.0))
    if re.match(r"[\w-]*(?:linear|radial|gradient)\(", name):
        raise ContentError("a gradient cannot stand here", "give one colour; only `fill` takes one")
    try:
        return _css_colour(name)
    except ValueError:
        error = unknown("colour", text, palette)
        error.hint += " (or give one like #c9a24b)"
        if name == "transparent":
            error.hint = "write `none` for a fill or stroke, or a colour with an alpha: #00000080"
        raise error from None


def _css_colour(name: str) -> Colour:
    from PIL import ImageColor

    opacity = 1.0
    # Pillow knows only CSS's older spelling, and reads its alpha as 0 to 255.
    if call := re.fullmatch(r"(rgb|hsl)a?\(([^()]*)\)", name):
        parts = re.split(r"\s*[,/]\s*|\s+", call[2].strip().replace("deg", ""))
        if len(parts) == 4:
            opacity = _opacity(parts.pop())
        name = f"{call[1]}({','.join(parts)})"
    red, green, blue, *alpha = (min(part / 255, 1.0) for part in ImageColor.getrgb(name))
    return Colour(red, green, blue, alpha[0] if alpha else opacity)


def _opacity(text: str) -> float:
    """From 0 to 1 or a percentage, as in CSS. A larger number is out of 255."""
    if not re.fullmatch(r"(?:\d*\.)?\d+%?", text):
        raise ValueError(text)
    number = float(text.removesuffix("%"))
    return min(number / (100 if text.endswith("%") else 255 if number > 1 else 1), 1.0)


def excess_tint(text: str) -> ContentError | None:
    """The fault of a tint or mix of more than 100%, which `parse_colour` reads as 100%."""
    for share in re.findall(r"(?<![\d.])(\d+(?:\.\d+)?)%", re.sub(_CSS_CALL, "", text.lower())):
        if float(share) > 100:
            hint = "a tint runs from 0% (white) to 100%; to darken, write it like `gold 70% black`"
            return ContentError(f"{share}% of a colour is read as 100%", hint)
    return None
