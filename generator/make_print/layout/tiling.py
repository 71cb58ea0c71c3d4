"""Repeats a picture over a box, for `fit="tile"`.

Viewers show a hairline wherever two things only meet, and along the cells of PDF's own patterns.
So tiles overlap where that cannot be seen, and are joined into one picture where it could.
"""

import math
from dataclasses import replace

from make_print.layout.silhouettes import is_rectangle, is_see_through, is_solid, silhouette_of
from make_print.model.colour import BLACK, Colour
from make_print.model.diagnostic import Diagnostic
from make_print.model.element import Art
from make_print.model.frame import TILES, Frame, Item, Note, Picture, Placed, Shape
from make_print.model.geometry import Matrix, Path, Rect
from make_print.model.length import MM
from make_print.model.shadow import Silhouette, SilhouettePart
from make_print.resources.flat_drawing import bounds_of, closed, redrawn
from make_print.resources.opacity import is_opaque

# A viewer draws each part of each tile, however the file stores them.
_MOST_PARTS, _MOST_BLOCKS = 400_000, 10_000
# Smaller bitmaps are joined into blocks of at least this size.
_BLOCK = 20 * MM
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
    return at - math.ceil(at / step - 1e-6) * step


def _counts(first: Rect, area: Rect) -> tuple[int, int]:
    return (
        max(math.ceil((area.right - first.left) / first.width - 1e-6), 1),
        max(math.ceil((area.bottom - first.top) / first.height - 1e-6), 1),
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
    overlap = min(_OVERLAP, tile.width / 20, tile.height / 20)
    drawn = redrawn(tuple([_overlapping(part, tile, overlap) for part in parts]), None)
    one = Frame(tile.width, tile.height, tuple(drawn), shared=True, drawing=True)
    in_row = tuple([Placed(one, column * tile.width) for column in range(columns)])
    row = Frame(columns * tile.width, tile.height, in_row, shared=True, drawing=True)
    items += (Placed(row, first.left, first.top + number * tile.height) for number in range(rows))
    return [Placed(Frame(area.width, area.height, tuple(items), area.path, drawing=True))]


def _ground(part: SilhouettePart, tile: Rect, area: Rect) -> Shape | None:
    """A plain ground is painted once, under all the tiles."""
    shape, inner = part.item, tile.grown(-0.01)
    if type(shape) is not Shape or shape.stroke or not isinstance(shape.fill, Colour):
        return None
    is_square = all(map(is_rectangle, part.clips)) and is_solid(
        part._replace(item=shape._replace(fill=BLACK))
    )
    fills = is_square and bounds_of((part,)).within(inner) == inner
    return Shape(area.path, shape.fill) if fills else None


def _overlapping(part: SilhouettePart, tile: Rect, overlap: float) -> SilhouettePart:
    """What ends on the tile's edge is drawn a little past it, unless the overlap would show."""
    shape = part.item
    if type(shape) is not Shape or part.opacity < 1 or part.masks:
        return part
    paints = (shape.fill, shape.stroke and shape.stroke.colour)
    if any(paint and is_see_through(paint) for paint in paints):
        return part
    clips = tuple([_pushed(clip, tile, overlap) for clip in part.clips])
    if shape.stroke:
        return part._replace(clips=clips)
    path = _pushed(shape.path.transformed(part.matrix), tile, overlap)
    return part._replace(
        item=shape._replace(path=path.transformed(part.matrix.inverse)), clips=clips
    )


def _pushed(path: Path, tile: Rect, by: float) -> Path:
    """Each straight side that lies along the tile's edge gets a thin strip outside it."""
    steps, points, at = "", list[float](), 0
    start = here = (0.0, 0.0)
    for step in closed(path).steps:
        count = {"M": 2, "L": 2, "C": 6, "Z": 0}[step]
        own, at = path.points[at : at + count], at + count
        if step == "M":
            start = here = (own[0], own[1])
        end = (own[-2], own[-1]) if own else start
        if step in "LZ" and end != here and any(out := _outward(here, end, tile, by)):
            steps += "LL"
            points += (here[0] + out[0], here[1] + out[1], end[0] + out[0], end[1] + out[1])
        steps, here = steps + step, end
        points += own
    return Path(steps, tuple(points))


def _outward(
    one: tuple[float, float], other: tuple[float, float], tile: Rect, by: float
) -> tuple[float, float]:
    def along(axis: int) -> float:
        for edge, way in ((tile[axis], -by), (tile[axis + 2], by)):
            if abs(one[axis] - edge) < 0.01 > abs(other[axis] - edge):
                return way
        return 0.0

    return along(0), along(1)
