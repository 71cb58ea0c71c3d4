"""Reads the lengths, transforms and outlines of plain SVG."""

import math
import re
from functools import lru_cache
from xml.etree.ElementTree import Element as Node

from make_print.model.shapes import geometry
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect
from make_print.model.shapes.path_data import LARGEST, NUMBER, parse_path

_UNITS = {"": 1.0, "px": 1.0, "pt": 96 / 72, "mm": 96 / 25.4, "cm": 960 / 25.4, "in": 96.0}
_STEP = re.compile(r"[\s,]*(\w+)\s*\(([^)]*)\)[\s,]*")
_COUNTS = {
    "translate": (1, 2),
    "scale": (1, 2),
    "rotate": (1, 3),
    "skewX": (1,),
    "skewY": (1,),
    "matrix": (6,),
}
_NOT_PATH_DATA = re.compile(r"[^-+.,\d\sEeMLHVCSQTAZmlhvcsqtaz]")
_NOTHING = Path("", ())


class NotPlain(Exception):
    """The drawing is not known to come out exactly as vectors."""


@lru_cache(maxsize=4096)
def user_units(text: str) -> float:
    number = NUMBER.match(text.strip())
    unit = text.strip()[number.end() :] if number else ""
    if not number or unit not in _UNITS or not abs(float(number[0])) < LARGEST:
        raise NotPlain
    return float(number[0]) * _UNITS[unit]


@lru_cache(maxsize=256)
def fraction(text: str) -> float:
    return user_units(text[:-1]) / 100 if text.endswith("%") else user_units(text)


def share(text: str) -> float:
    return max(min(fraction(text), 1.0), 0.0)


def dashes(text: str) -> tuple[float, ...]:
    if text == "none":
        return ()
    lengths = tuple(map(user_units, text.replace(",", " ").split()))
    return lengths if any(lengths) and min(lengths) >= 0 else ()


def path_of(node: Node) -> Path:
    """A shape that has no area is not drawn at all, even if it has a stroke."""

    def get(*names: str) -> list[float]:
        return [user_units(node.get(name, "0")) for name in names]

    if node.tag in ("path", "polygon", "polyline"):
        data = node.get("d" if node.tag == "path" else "points", "")
        if _NOT_PATH_DATA.search(data):
            raise NotPlain
        return parse_path(data if node.tag == "path" else f"M{data}{'Z' * (node.tag == 'polygon')}")
    if node.tag == "line":
        return geometry.line(*get("x1", "y1", "x2", "y2"))
    if node.tag == "rect":
        x, y, width, height = get("x", "y", "width", "height")
        rect = Rect(x, y, x + width, y + height)
        return geometry.rounded(rect, *_radii(node)) if width > 0 < height else _NOTHING
    if node.tag in ("circle", "ellipse"):
        x, y = get("cx", "cy")
        rx, ry = get("r", "r") if node.tag == "circle" else _radii(node)
        return geometry.ellipse(Rect(x - rx, y - ry, x + rx, y + ry)) if rx > 0 < ry else _NOTHING
    raise NotPlain


def _radii(node: Node) -> tuple[float, float]:
    """One that is left out, or negative, is the same as the other. Zero is zero."""
    rx, ry = (user_units(node.get(name, "-1")) for name in ("rx", "ry"))
    return rx if rx >= 0 else ry, ry if ry >= 0 else rx


@lru_cache(maxsize=1024)
def transform(text: str) -> Matrix:
    matrix, at = IDENTITY, 0
    text = "" if text.strip() == "none" else text.strip()
    while at < len(text):
        found = _STEP.match(text, at)
        if not found or NUMBER.sub("", re.sub("px|deg", "", found[2])).strip(", \t\r\n"):
            raise NotPlain
        name, values, at = found[1], list(map(user_units, NUMBER.findall(found[2]))), found.end()
        if len(values) not in _COUNTS.get(name, ()):
            raise NotPlain
        if name == "translate":
            step = Matrix(x=values[0], y=values[1] if len(values) > 1 else 0.0)
        elif name == "scale":
            step = Matrix(values[0], 0.0, 0.0, values[-1])
        elif name == "rotate":
            step = geometry.rotation(*values)
        elif name == "skewX":
            step = Matrix(c=math.tan(math.radians(values[0])))
        elif name == "skewY":
            step = Matrix(b=math.tan(math.radians(values[0])))
        else:
            step = Matrix(*values)
        matrix = step.then(matrix)
    return matrix
