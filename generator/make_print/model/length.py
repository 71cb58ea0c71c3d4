"""Lengths and the named sizes of cards and paper. Everything is held in points."""

import re
from typing import NamedTuple

from make_print.model.diagnostic import ContentError, suggest
from make_print.model.pixels import refuse_pixels

INCH = 72.0
MM = INCH / 25.4
# Sizes that fit exactly must not be lost to rounding.
TOLERANCE = 0.01 * MM
# The largest page that PDF allows.
LONGEST = 200 * INCH
# What a sleeve adds to a card's width, and to its height.
SLEEVE = 3 * MM

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1.0}
_LENGTH = re.compile(r'([-+]?(?:\d+\.?\d*|\.\d+))\s*(mm|cm|in|"|pt|em|%)?', re.IGNORECASE)


class Length(NamedTuple):
    """So many points plus a share of the room there is."""

    points: float
    share: float = 0.0

    def of(self, room: float) -> float:
        return self.points + self.share * room


class Size(NamedTuple):
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height

    def holds(self, other: "Size") -> bool:
        return other.width <= self.width + TOLERANCE and other.height <= self.height + TOLERANCE

    def inset(self, margin: float) -> "Size":
        return Size(self.width - 2 * margin, self.height - 2 * margin)

    def __str__(self) -> str:
        return f"{round(self.width / MM, 1):g} × {round(self.height / MM, 1):g} mm"


class Sides(NamedTuple):
    top: float = 0.0
    right: float = 0.0
    bottom: float = 0.0
    left: float = 0.0


def _sizes(unit: float, table: dict[str, tuple[float, float]]) -> dict[str, Size]:
    return {name: Size(width * unit, height * unit) for name, (width, height) in table.items()}


CARD_SIZES = _sizes(
    INCH,
    {
        "poker": (2.5, 3.5),
        "bridge": (2.25, 3.5),
        "tarot": (2.75, 4.75),
        "mini": (1.75, 2.5),
        "square": (3.5, 3.5),
        "small-square": (2.5, 2.5),
        "jumbo": (3.5, 5.5),
        "domino": (1.75, 3.5),
        "business": (2, 3.5),
    },
) | _sizes(
    MM, {"poker-metric": (63, 88), "euro": (59, 92), "mini-us": (41, 63), "mini-euro": (44, 68)}
)
PAPER_SIZES = _sizes(
    INCH, {"letter": (8.5, 11), "legal": (8.5, 14), "tabloid": (11, 17), "digest": (5.5, 8.5)}
) | _sizes(MM, {"a3": (297, 420), "a4": (210, 297), "a5": (148, 210)})


def parse_share(text: str, em: float = 0.0) -> Length:
    """A length such as `4mm`, `1.5em` or `50%`."""
    match = _LENGTH.fullmatch(text.strip())
    if not match:
        refuse_pixels(text)
        raise ContentError(f"`{text}` is not a length", "write it like 4mm, 0.25in or 9pt")
    number, unit = float(match[1]), (match[2] or "").lower()
    if not unit and number:
        raise ContentError(f"the length `{text}` has no unit", f"write {text}mm or {text}pt")
    if unit == "em" and not em:
        raise ContentError(f"`{text}` has no type size to refer to", "use mm, cm, in or pt")
    length = Length(0.0, number / 100) if unit == "%" else Length(number * _UNITS.get(unit, em))
    if abs(length.of(INCH)) > LONGEST:
        raise ContentError(f"`{text}` is too long", "lengths go up to 200in (5080mm)")
    return length


def parse_length(text: str, em: float = 0.0) -> float:
    length = parse_share(text, em)
    if length.share:
        raise ContentError(f"`{text}` cannot be a percentage here", "use mm, cm, in or pt")
    return length.points


def parse_distance(text: str, em: float = 0.0) -> float:
    """A length that cannot be negative."""
    length = parse_length(text, em)
    if length < 0:
        raise ContentError(f"`{text}` cannot be negative here", "use 0 or more")
    return length


def parse_sides(text: str, em: float = 0.0) -> Sides:
    """One to four lengths, clockwise from the top as in CSS."""
    values = [parse_length(part, em) for part in re.split(r"\s+(?![a-z])", text.strip())]
    if len(values) > 4:
        raise ContentError(f"`{text}` has too many lengths", "give top, right, bottom and left")
    order = {1: (0, 0, 0, 0), 2: (0, 1, 0, 1), 3: (0, 1, 2, 1), 4: (0, 1, 2, 3)}[len(values)]
    return Sides(*(values[index] for index in order))


def parse_size(text: str, named: dict[str, Size]) -> Size:
    """A named size, `63mm x 88mm`, `63x88mm` or `25mm` for a square; then perhaps `landscape`."""
    name = text.strip().lower()
    if name.endswith(("landscape", "portrait")) and " " in name:
        name, way = name.rsplit(maxsplit=1)
        size = parse_size(name, named)
        return size if size.is_landscape == (way == "landscape") else size.turned
    if name in named:
        return named[name]
    refuse_pixels(name)
    parts = re.split(r"\s*[x×]\s*", name)
    matches = [match for part in parts if (match := _LENGTH.fullmatch(part))]
    if len(matches) == len(parts) <= 2 and not matches[-1][2]:
        raise ContentError(f"the size `{text}` has no unit", f"write {name}mm or {name}in")
    if len(matches) != len(parts) or len(parts) > 2 or matches[-1][2] not in _UNITS:
        hint = f"{suggest(name, named)} (or give two lengths, like 63mm x 88mm)"
        raise ContentError(f"unknown size `{text}`", hint)
    lengths = [parse_length(match[1] + (match[2] or matches[-1][2])) for match in matches]
    if min(lengths) < 5 * MM:
        raise ContentError(f"the size `{text}` is too small", "each side must be 5mm or more")
    return Size(lengths[0], lengths[-1])


def paper_name(size: Size) -> str:
    for name, named in PAPER_SIZES.items():
        if named.holds(size) and size.holds(named):
            return name.capitalize()
    return str(size)
