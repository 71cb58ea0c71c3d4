"""Resolves an SVG's percentages, and fits a symbol or an inner <svg> to its box."""

import math
import re
from xml.etree.ElementTree import Element as Node

from make_print.model.shapes.geometry import Matrix, Path, Rect
from make_print.resources.svg.cascade import VIEWPORT, SvgCascade
from make_print.resources.svg.styles import Properties
from make_print.resources.svg.values import NotPlain, fraction, path_of, user_units

_ACROSS = ("x", "x1", "x2", "cx", "fx", "rx", "width")
_DOWN = ("y", "y1", "y2", "cy", "fy", "ry", "height")
_LENGTHS = frozenset((*_ACROSS, *_DOWN, "r"))
_FIT = re.compile(r"(?:none|x(Min|Mid|Max)Y(Min|Mid|Max))(?: (meet|slice))?")
_SHARES = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}


def length(cascade: SvgCascade, name: str, text: str, inherited: Properties) -> float:
    """The value of the attribute `name`."""
    if not text.endswith("%"):
        return user_units(text)
    cascade.was_bitmap = True
    width, height = map(float, inherited[VIEWPORT].split())
    diagonal = math.hypot(width, height) / math.sqrt(2)
    return fraction(text) * (width if name in _ACROSS else height if name in _DOWN else diagonal)


def outline(cascade: SvgCascade, node: Node, inherited: Properties) -> Path:
    if node.tag != "path" and any(value.endswith("%") for value in node.attrib.values()):
        names = _LENGTHS.intersection(node.attrib)
        sizes = {name: str(length(cascade, name, node.attrib[name], inherited)) for name in names}
        node = Node(node.tag, node.attrib | sizes)
    return path_of(node)


def fitted(node: Node, box: Rect) -> tuple[Matrix, Rect]:
    """The transform that shows its `viewBox` in `box`, and that view."""
    if "viewBox" not in node.attrib:
        return Matrix(x=box.left, y=box.top), Rect(0.0, 0.0, box.width, box.height)
    left, top, width, height = map(user_units, node.attrib["viewBox"].replace(",", " ").split())
    fit = _FIT.fullmatch(node.get("preserveAspectRatio", "xMidYMid"))
    if not (fit and width > 0 < height):
        raise NotPlain
    across, down = box.width / width, box.height / height
    if fit[1]:
        across = down = max(across, down) if fit[3] == "slice" else min(across, down)
    x = box.left + (box.width - width * across) * _SHARES.get(fit[1], 0.0) - left * across
    y = box.top + (box.height - height * down) * _SHARES.get(fit[2], 0.0) - top * down
    return Matrix(across, 0.0, 0.0, down, x, y), Rect(left, top, left + width, top + height)


def onto(box: Rect) -> Matrix:
    """From the units of `objectBoundingBox`."""
    if not box.width > 0 < box.height:
        raise NotPlain
    return Matrix(box.width, 0.0, 0.0, box.height, box.left, box.top)
