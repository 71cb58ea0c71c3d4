"""Finds the outline of what an SVG draws, for a piece to be cut along."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element as Node

from make_print.model.diagnostic import ContentError, Place
from make_print.model.shapes.geometry import Matrix, Path, Rect, joined
from make_print.model.shapes.outlines import MOST_STEPS
from make_print.model.shapes.rings import silhouettes, tight_bounds
from make_print.resources.svg.tree import SvgTree
from make_print.resources.svg.values import NotPlain, path_of, transform, user_units

_SHAPES = ("path", "polygon", "polyline", "rect", "circle", "ellipse")
_GROUPS = ("g", "a", "switch")
# The drawing is scaled to about this many points, which sets how finely curves are followed.
_SIDE = 200.0
_FARTHEST = 1e6


def read_outline(data: bytes, place: Place) -> Path:
    """The edge of all its shapes together, without their holes or the width of their lines."""
    tree = SvgTree(data, place)
    scale = Matrix(a=(ratio := _SIDE / max(tree.view.width, tree.view.height)), d=ratio)
    scale = Matrix(x=-tree.view.left, y=-tree.view.top).then(scale)
    paths: list[Path] = []
    steps = 0
    for path in (path for node in tree.root for path in _drawn(tree, node, scale) if path.steps):
        paths.append(path)
        if (steps := steps + len(path.steps)) > MOST_STEPS or _is_astray(path):
            hint = "save a copy that holds only the line to cut"
            raise ContentError("this drawing is too intricate to be a shape", hint, place)
    # An icon is often drawn on a square ground, which is not its shape.
    paths = [path for path in paths if not _is_ground(path, scale.bounds(tree.view))] or paths
    parts = silhouettes(paths)
    if not parts:
        hint = "draw its outline as a path; text, pictures and lone lines do not count"
        raise ContentError("this drawing has no shape to cut along", hint, place)
    if len(parts) > 1:
        message = f"this drawing would be cut into {len(parts)} separate pieces"
        raise ContentError(message, "join them, or draw one outline round them all", place)
    whole = joined(paths)
    # A single line keeps its curves.
    return whole if whole.steps.count("M") == 1 else parts[0]


def _is_ground(path: Path, page: Rect) -> bool:
    corners = {
        (round(x), round(y)) for x, y in zip(path.points[::2], path.points[1::2], strict=True)
    }
    right, bottom = round(page.right), round(page.bottom)
    return corners == {(0, 0), (right, 0), (right, bottom), (0, bottom)}


def _is_astray(path: Path) -> bool:
    return not all(abs(value) < _FARTHEST for value in (*path.points, *tight_bounds(path)))


def _drawn(tree: SvgTree, node: Node, outer: Matrix) -> Iterator[Path]:
    style = dict(re.findall(r"([\w-]+)\s*:\s*([^;\s]+)", node.get("style", "")))
    given = node.attrib | style
    if given.get("display") == "none" or given.get("visibility") == "hidden":
        return
    if node.tag not in (*_SHAPES, *_GROUPS, "use"):
        return
    if node.tag == "rect" and node.get("width") == node.get("height") == "100%":
        return
    try:
        matrix = transform(node.get("transform", "")).then(outer)
        if node.tag in _SHAPES:
            yield path_of(node).transformed(matrix)
        elif node.tag == "use" and (used := tree.named.get(node.get("href", ""))) is not None:
            x, y = (user_units(node.get(name, "0")) for name in "xy")
            yield from _drawn(tree, used, Matrix(x=x, y=y).then(matrix))
    except NotPlain:
        hint = "turn it into a path in a drawing program"
        raise tree.error(node, f"the outline of this <{node.tag}> cannot be read", hint) from None
    except ContentError as error:
        error.place = error.place or tree.place(node)
        raise
    for child in node if node.tag in _GROUPS else ():
        yield from _drawn(tree, child, matrix)
