"""Colours, gradients and strokes."""

import math
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from make_print.model.diagnostic import ContentError, unknown
from make_print.model.shapes.geometry import Matrix, Rect


class Colour(NamedTuple):
    """An sRGB colour and the theme role that it came from.

    Its use (ground, line or text) is given by the item that holds it.
    """

    red: float
    green: float
    blue: float
    alpha: float = 1.0
    role: str = ""
    # What is really painted, if this is only its average. `alpha` then fades it as a whole.
    # A wash that layout has not spread over anything runs across the item that holds it.
    gradient: "Wash | Gradient | None" = None

    def mixed(self, other: "Colour", share: float) -> "Colour":
        """`share` of this colour, and the rest of `other`."""
        red, green, blue = (
            own * share + theirs * (1 - share)
            for own, theirs in zip(self[:3], other[:3], strict=True)
        )
        if gradient := self.gradient:
            gradient = gradient.recoloured(lambda stop: stop.mixed(other, share))
        return Colour(red, green, blue, self.alpha, self.role, gradient)

    def paint(self, area: Rect) -> "Colour | Gradient":
        """What an item of this colour, with these bounds, is painted with."""
        gradient = self.gradient.over(area) if isinstance(self.gradient, Wash) else self.gradient
        if gradient and self.alpha < 1:
            return gradient.recoloured(lambda stop: stop._replace(alpha=stop.alpha * self.alpha))
        return gradient or self

    @property
    def least_alpha(self) -> float:
        return self.alpha * self.gradient.least_alpha if self.gradient else self.alpha

    @property
    def luminance(self) -> float:
        """Relative luminance, as WCAG defines it."""
        red, green, blue = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in self[:3]
        )
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    @property
    def lightness(self) -> float:
        """The grey that a mask, or Pillow, takes it for."""
        return min(0.299 * self.red + 0.587 * self.green + 0.114 * self.blue, 1.0)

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
# The role of what lies under a veiled face and its bleed, so that neither shows through the other.
UNDERLAY = "(underlay)"
# The white that a face with no ground is given to blend with.
BLENDED_ON = "(blended on)"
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
    def least_alpha(self) -> float:
        return min([colour.alpha for _, colour in self.stops])

    def recoloured(self, change: Callable[[Colour], Colour]) -> "Gradient":
        return self._replace(stops=tuple([(at, change(colour)) for at, colour in self.stops]))

    def colour_at(self, x: float, y: float) -> Colour:
        """A radial one is taken to spread from the centre of its outer circle."""
        x, y = Matrix(*self.matrix).inverse.point(x, y)
        if len(self.coordinates) == 4:
            x1, y1, x2, y2 = self.coordinates
            along = (x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)
            share = along / (math.hypot(x2 - x1, y2 - y1) ** 2 or 1.0)
        else:
            _, _, inner, x2, y2, outer = self.coordinates
            share = (math.hypot(x - x2, y - y2) - inner) / (outer - inner or 1.0)
        for (start, one), (end, other) in pairwise(self.stops):
            if start <= share < end:
                part = (share - start) / (end - start)
                alpha = one.alpha + (other.alpha - one.alpha) * part
                return other.mixed(one, part)._replace(alpha=alpha)
        return self.stops[0 if share < self.stops[0][0] else -1][1]


class Wash(NamedTuple):
    """A gradient as a template gives it, before its box has a size."""

    stops: tuple[tuple[float, Colour], ...]
    # Degrees clockwise, with 0 running upward; None runs outward from the centre.
    angle: float | None
    # In shares of the box. From it spreads a circle, or an ellipse in the box's proportions.
    centre: tuple[float, float] = (0.5, 0.5)
    is_circle: bool = False

    @property
    def least_alpha(self) -> float:
        return min([colour.alpha for _, colour in self.stops])

    def recoloured(self, change: Callable[[Colour], Colour]) -> "Wash":
        return self._replace(stops=tuple([(at, change(colour)) for at, colour in self.stops]))

    def over(self, rect: Rect) -> Gradient:
        """As in CSS, it ends at the furthest corner."""
        x, y = (rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2
        if self.angle is not None:
            across, down = math.sin(math.radians(self.angle)), -math.cos(math.radians(self.angle))
            reach = (abs(rect.width * across) + abs(rect.height * down)) / 2
            dx, dy = across * reach, down * reach
            return Gradient(self.stops, (x - dx, y - dy, x + dx, y + dy))
        width, height = max(rect.width, 0.01), max(rect.height, 0.01)
        if self.centre == (0.5, 0.5) and not self.is_circle:
            stretch = Matrix(width, 0.0, 0.0, height, x, y)
            return Gradient(self.stops, (0.0, 0.0, 0.0, 0.0, 0.0, math.sqrt(0.5)), stretch)
        # The centre goes in the coordinates, since a print record's digest leaves out the matrix.
        across, down = self.centre
        wide, tall = max(across, 1 - across) * width, max(down, 1 - down) * height
        squash = 1.0 if self.is_circle else tall / wide
        x, y = rect.left + across * width, (rect.top + down * height) / squash
        circles = (x, y, 0.0, x, y, math.hypot(wide, tall / squash))
        return Gradient(self.stops, circles, Matrix(d=squash))


class Stroke(NamedTuple):
    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    cap: int = 0
    join: int = 0
    mitre_limit: float = 4.0


@lru_cache(maxsize=1024)
def contrast(one: Colour, other: Colour) -> float:
    """As WCAG defines it, from 1 to 21."""
    dark, light = sorted((one.luminance, other.luminance))
    return (light + 0.05) / (dark + 0.05)


def parse_colour(text: str, palette: Palette) -> Colour:
    """A theme role or CSS colour, then perhaps a tint (`gold 30%`) or a mix (`gold 30% ink`)."""
    name = text.strip().lower()
    if name in palette and not palette[name].gradient:
        return palette[name]
    if mix := MIX.fullmatch(name):
        return mix_of(parse_colour(mix[1], palette), mix, palette)
    if name in palette or re.match(r"[\w-]*(?:linear|radial|gradient)\(", name):
        what = f"`{name}` is a gradient, which" if name in palette else "a gradient"
        hint = "give one colour; `fill`, `stroke`, `colour`, `outline` and `mask` take gradients"
        raise ContentError(f"{what} cannot stand here", hint)
    try:
        return _css_colour(name)
    except ValueError:
        error = unknown("colour", text, palette)
        error.hint += " (or give one like #c9a24b)"
        if name == "transparent":
            error.hint = "write `none` for a fill or stroke, or a colour with an alpha: #00000080"
        raise error from None


def mix_of(colour: Colour, mix: re.Match[str], palette: Palette) -> Colour:
    """`mix` is a match of `MIX`, and `colour` what it names first."""
    share = min(float(mix[2]) / 100, 1.0)
    if mix[3] == "transparent" and mix[3] not in palette:
        return colour._replace(alpha=colour.alpha * share)
    return colour.mixed(parse_colour(mix[3], palette) if mix[3] else WHITE, share)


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
