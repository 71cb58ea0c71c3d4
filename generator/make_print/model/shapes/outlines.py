"""The shape of a box or a piece: a word, a regular polygon or a path.

A shape is held as the text that `parse_shape` gives, which reads back as itself. So a template can
hand a deck's shape to a box, and shapes can be compared, pickled and used in keys.
"""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from make_print.model.diagnostic import ContentError, suggest
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.length import Size, parse_distance
from make_print.model.shapes.geometry import WORD_SHAPES, Matrix, Path, Rect, outline, polygon
from make_print.model.shapes.path_data import parse_path
from make_print.model.shapes.rings import area_of, grown, refuse_tangle, rings_in, tight_bounds

# What decks were cut to before any other shape. Their bleed and their sheets stay as they were.
FIRST_SHAPES = ("rect", "round", "hex")
MOST_SIDES, MOST_STEPS = 100, 2000
# So few cannot make a tangle, and looking for one takes a slow import.
_FEW_STEPS = 24
POLYGONS = {"triangle": 3, "pentagon": 5, "hexagon": 6, "heptagon": 7, "octagon": 8}
_SPELLINGS = {"circle": "round", "oval": "round", "ellipse": "round", "rectangle": "rect"}
_SIDES = lazy_pattern(r"(?:polygon )?(-?[\d.]{1,9}) ?(?:sides?|sided|gon)|polygon (-?[\d.]{1,9})")
# What is at the top.
_WAYS = {"pointy": True, "pointed": True, "flat": False}
# A path is kept in a square of this side.
_SPAN = 1000.0
_SAMPLED = 100


class Regular(NamedTuple):
    sides: int
    # It has a corner at the top, not a side.
    is_pointy: bool


@lru_cache(maxsize=256)
def parse_shape(text: str, em: float = 0.0) -> str:
    shape, *inset = re.split(r"(?i)\sinset\b", text.strip(), maxsplit=1)
    if inset:
        amount = parse_distance(inset[0].strip(), em)
        return parse_shape(shape) + (f" inset {amount:.4f}pt" if amount else "")
    if re.match(r"[Mm][\s,]*[-+.\d]", shape):
        if stray := re.search(r"[^-+.,\d\sEeMLHVCSQTAZmlhvcsqtaz]", shape):
            hint = "give only what is in the `d` of an SVG path, like M0 0 L10 0 L5 8 Z"
            raise ContentError(f"a shape's path cannot hold `{stray[0]}`", hint)
        return shape_of(parse_path(shape))
    words = re.sub(r"(?<=[a-z\d])-|[,()]", " ", shape.lower()).split()
    ways = [_WAYS[word] for word in words if word in _WAYS]
    name = " ".join(word for word in words if word not in _WAYS and not (ways and word == "top"))
    name = _SPELLINGS.get(name, name)
    if name in WORD_SHAPES and not ways:
        return name
    sides = _sides("hexagon" if name == "hex" else name)
    if not sides or len(ways) > 1:
        raise _unknown(shape, name)
    # Unless it is told otherwise, it stands on a side.
    return f"{sides} sides {'pointy' if (ways[0] if ways else sides % 2) else 'flat'}"


def _sides(name: str) -> int:
    if not (given := _SIDES.fullmatch(name)):
        return POLYGONS.get(name, 0)
    number = given[1] or given[2]
    if not (number.isdigit() and 3 <= int(number) <= MOST_SIDES):
        hint = f"give a whole number from 3 to {MOST_SIDES}, or use `round`"
        raise ContentError(f"a shape cannot have {number} sides", hint)
    return int(number)


def _unknown(text: str, name: str) -> ContentError:
    hint = f"{suggest(name, (*WORD_SHAPES, *POLYGONS))} (or `12 sides`, or a path like M0 0 L…)"
    if name.endswith(".svg"):
        hint = 'name the file as its deck\'s `shape`, and write shape="{{ shape }}" here'
    elif name == "square":
        hint = "use `rect` with equal sides, or `4 sides`"
    elif name in WORD_SHAPES or name.split(" ")[0] in POLYGONS:
        hint = "only a polygon has a way up: add `pointy` or `flat`, for what is at its top"
    return ContentError(f"unknown shape `{text[:60]}`", hint)


def shape_of(path: Path) -> str:
    """The shape that a path encloses."""
    if len(path.steps) > MOST_STEPS:
        message = f"this shape has {len(path.steps):,} steps, and the limit is {MOST_STEPS:,}"
        raise ContentError(message, "simplify it in a drawing program")
    box = tight_bounds(path)
    if min(box.width, box.height) > 1e-6:
        across, down = _SPAN / box.width, _SPAN / box.height
        path = path.transformed(Matrix(across, 0, 0, down, -box.left * across, -box.top * down))
        if len(path.steps) > _FEW_STEPS:
            refuse_tangle(rings_in(path))
        if area_of(rings_in(path, 1.0)) > _SPAN:
            return " ".join(_steps(path))
    raise ContentError("this shape's path encloses nothing", "write one like M0 0 L10 0 L5 8 Z")


def _steps(path: Path) -> Iterator[str]:
    """With each outline closed."""
    points, is_open = iter(path.points), False
    for step in path.steps:
        if step in "MZ" and is_open:
            yield "Z"
        if is_open := step != "Z":
            numbers = (next(points) for _ in range(6 if step == "C" else 2))
            yield step + " ".join(f"{round(number, 2) + 0.0:g}" for number in numbers)
    if is_open:
        yield "Z"


def is_path(shape: str) -> bool:
    return shape[0] == "M"


def regular(shape: str) -> Regular | None:
    if not shape[0].isdigit():
        return None
    sides, _, way = shape.split()[:3]
    return Regular(int(sides), way == "pointy")


@lru_cache(maxsize=64)
def mirrored(shape: str) -> str:
    """As it is seen from behind. Only a path can be lopsided."""
    return shape_of(parse_path(shape).transformed(Matrix(a=-1.0))) if is_path(shape) else shape


@lru_cache(maxsize=64)
def is_lopsided(shape: str) -> bool:
    """Whether it differs from its mirror image by more than a drawing's rounding."""
    if not is_path(shape):
        return False
    points = [point for ring in rings_in(parse_path(shape)) for point in ring]
    step = len(points) // _SAMPLED + 1
    sides = [side for ring in rings_in(parse_path(shape)) for side in pairwise([*ring, ring[0]])]

    def off(x: float, y: float) -> float:
        return min(_distance(complex(x, y), complex(*a), complex(*b)) for a, b in sides)

    return any(off(_SPAN - x, y) > _SPAN / 100 for x, y in points[::step])


def _distance(point: complex, start: complex, end: complex) -> float:
    along = ((point - start) / (end - start)).real if end != start else 0.0
    return abs(point - start - (end - start) * min(max(along, 0.0), 1.0))


def _unit(figure: Regular) -> Path:
    """About the origin, with its corners at a distance of 1, clockwise from the top."""
    start = 0.0 if figure.is_pointy else 0.5
    angles = [(start + n) * math.tau / figure.sides for n in range(figure.sides)]
    return polygon(*(value for angle in angles for value in (math.sin(angle), -math.cos(angle))))


def regular_size(figure: Regular, room: Size) -> Size:
    """The width and height of the largest one that fits."""
    box = _unit(figure).bounds
    scale = min(room.width / box.width, room.height / box.height)
    return Size(box.width * scale, box.height * scale)


@lru_cache(maxsize=1024)
def edge_of(shape: str, rect: Rect, outward: float = 0.0) -> Path:
    """The shape's edge in `rect`, moved outward or inward by the same amount all round.

    A polygon is the largest regular one that fits, in the middle. A path is stretched to fit.
    """
    shape, _, inset = shape.partition(" inset ")
    outward -= float(inset.removesuffix("pt") or 0)
    if figure := regular(shape):
        unit = _unit(figure)
        box = unit.bounds
        radius = min(rect.width / box.width, rect.height / box.height)
        x = (rect.left + rect.right) / 2
        y = (rect.top + rect.bottom - radius * (box.top + box.bottom)) / 2
        radius = max(radius + outward / math.cos(math.pi / figure.sides), 0.0)
        return unit.transformed(Matrix(radius, 0.0, 0.0, radius, x, y))
    if is_path(shape):
        stretch = Matrix(rect.width / _SPAN, 0.0, 0.0, rect.height / _SPAN, rect.left, rect.top)
        path = parse_path(shape).transformed(stretch)
        return grown(path, outward) if outward else path
    if inset and shape not in ("rect", "round"):
        return grown(outline(shape, rect), outward)
    return outline(shape, rect.grown(max(outward, -min(rect.width, rect.height) / 2)))
