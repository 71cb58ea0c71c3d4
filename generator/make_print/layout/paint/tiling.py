"""Repeats a picture over a box, for `fit="tile"`.

Viewers show a hairline wherever two things only meet, and along the cells of PDF's own patterns.
So tiles overlap where that is unseen, and are joined into one picture or path where it could.
"""

import math
from dataclasses import replace
from itertools import groupby

from make_print.layout.paint.silhouettes import is_rectangle, is_solid, silhouette_of
from make_print.layout.paint.tile_edges import at_their_edges, joined_copies
from make_print.model.diagnostic import Diagnostic
from make_print.model.element import Art
from make_print.model.frame import TILES, Frame, Item, Note, Picture, Placed, Shape
from make_print.model.length import MM
from make_print.model.paints.colour import BLACK, Colour
from make_print.model.paints.shadow import Silhouette, SilhouettePart
from make_print.model.shapes.geometry import Matrix, Rect
from make_print.resources.flat_drawing import bounds_of, redrawn
from make_print.resources.pictures.opacity import is_opaque

# A viewer draws each part of each tile, however the file stores them.
_MOST_PARTS, _MOST_BLOCKS = 400_000, 10_000
# In the paths that join what meets at the edges. Past it, a faint seam is better than the bulk.
_MOST_NUMBERS = 120_000
# Smaller bitmaps are joined into blocks of at least this size.
_BLOCK = 20 * MM
# Tiles run this far past the box, whose edge a viewer may round outward.
_OVERLAP = 0.5


def tiled(art: Art, width: float, height: float | None) -> tuple[list[Item], float]:
    """With no height, it is one row of tiles. One tile's `focus` lies on that of the box."""
    frame, box = art.frame, art.box
    wide, tall = (*(box.tile_size or (frame.width,)), 0.0)[:2]
    tall = tall or wide * frame.height / frame.width
    wide, tall = wide * (box.zoom or 1.0), tall * (box.zoom or 1.0)
    height = tall if height is None else height
    across, down = box.focus or (0.5, 0.5)
    left, top = _start((width - wide) * across, wide), _start((height - tall) * down, tall)
    first, area = Rect(left, top, left + wide, top + tall), Rect(0.0, 0.0, width, height)
    parts = silhouette_of(frame, Matrix(wide / frame.width, 0.0, 0.0, tall / frame.height))
    only = parts[0].item if len(parts) == 1 and not frame.drawing else None
    if type(only) is Picture and not (frame.clip or parts[0].masks):
        items = _bitmaps(only, first, area)
    else:
        items = _drawings(parts, first, area)
    if items is None:
        count = math.prod(_counts(first, area))
        message = f"{count:,} tiles of this picture are too many to draw"
        hint = "give a larger `tile-size`, or save several tiles as one PNG"
        fault = Diagnostic("error", message, art.place, hint, ("tiles", art.place))
        return [Note(area, fault)], height
    step = Frame(wide, tall, tuple(items))
    return [Placed(Frame(width, height, (Placed(step),), role=TILES))], height


def _start(at: float, step: float) -> float:
    return at - math.ceil((at + _OVERLAP) / step) * step


def _counts(first: Rect, area: Rect) -> tuple[int, int]:
    return (
        math.ceil((area.right + _OVERLAP - first.left) / first.width),
        math.ceil((area.bottom + _OVERLAP - first.top) / first.height),
    )


def _bitmaps(picture: Picture, first: Rect, area: Rect) -> list[Item] | None:
    columns, rows = _counts(first, area)
    if is_opaque(picture.image):
        columns = min(columns, math.ceil(_BLOCK / first.width))
        rows = min(rows, math.ceil(_BLOCK / first.height))
    width, height = first.width * columns, first.height * rows
    image = picture.image
    if columns * rows > 1:
        image = replace(image, digest=f"{image.digest} {columns}x{rows}", repeats=(columns, rows))
    block = Frame(width, height, (Picture(image, width, height),))
    first = Rect(first.left, first.top, first.left + width, first.top + height)
    columns, rows = _counts(first, area)
    if columns * rows > _MOST_BLOCKS:
        return None
    # Through a seam shows the same picture, a little way off.
    shifts = (_OVERLAP, 0.0) if columns * rows > 1 else (0.0,)
    return [
        Placed(block, first.left + column * width + shift, first.top + row * height + shift)
        for shift in shifts
        for row in range(rows)
        for column in range(columns)
    ]


def _drawings(parts: Silhouette, first: Rect, area: Rect) -> list[Item] | None:
    (columns, rows), tile = _counts(first, area), Rect(0.0, 0.0, first.width, first.height)
    if columns * rows * max(len(parts), 2) > _MOST_PARTS:
        return None
    items: list[Item] = []
    if parts and (ground := _ground(parts[0], tile, area)):
        items, parts = [ground], parts[1:]
    corners = [
        (first.left + column * tile.width, first.top + row * tile.height)
        for row in range(rows)
        for column in range(columns)
    ]
    readied = at_their_edges(parts, tile)
    numbers = sum(
        [len(p.item.path.points) for p, stops in readied if stops and type(p.item) is Shape]
    )
    is_joinable = numbers * len(corners) <= _MOST_NUMBERS
    # No part reaches into another tile, so each run of parts can be drawn for all tiles at once.
    for joins, run in groupby(readied, lambda pair: pair[1] and is_joinable):
        layer = tuple([joined_copies(part, corners) if joins else part for part, _ in run])
        drawn = redrawn(layer, None)
        items += drawn if joins else _repeated(drawn, first, columns, rows)
    return [Placed(Frame(area.width, area.height, tuple(items), shared=True, drawing=True))]


def _repeated(items: list[Item], first: Rect, columns: int, rows: int) -> list[Item]:
    one = Frame(first.width, first.height, tuple(items), shared=True, drawing=True)
    in_row = tuple([Placed(one, column * first.width) for column in range(columns)])
    row = Frame(columns * first.width, first.height, in_row, shared=True, drawing=True)
    return [Placed(row, first.left, first.top + number * first.height) for number in range(rows)]


def _ground(part: SilhouettePart, tile: Rect, area: Rect) -> Shape | None:
    """A plain ground is painted once, under all the tiles."""
    shape, inner = part.item, tile.grown(-0.01)
    if type(shape) is not Shape or shape.stroke or not isinstance(shape.fill, Colour):
        return None
    is_square = all(map(is_rectangle, part.clips)) and is_solid(
        part._replace(item=shape._replace(fill=BLACK))
    )
    fills = is_square and bounds_of((part,)).within(inner) == inner
    return Shape(area.grown(2 * _OVERLAP).path, shape.fill) if fills else None
