"""The outline that text keeps clear of, for a box or picture that has `avoid`."""

from functools import lru_cache, partial
from itertools import groupby

from make_print.layout.checks.survey import Ground, Survey, body_of
from make_print.layout.shaped.placings import Placing
from make_print.layout.shaped.polygons import sides_of
from make_print.layout.shaped.room import Boundary
from make_print.layout.shaped.shapes import outline_of_box
from make_print.model.element import Art, LineArt
from make_print.model.frame import Frame, Picture, Shape
from make_print.model.image import Image
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect, joined
from make_print.model.walk import find_all
from make_print.resources.pictures.opacity import opacity_at

# A drawing with more points than this is avoided as its box, which is far quicker.
_MOST_POINTS = 4000
# The rows and columns in which a bitmap's clear parts are found.
_CELLS = 25
_FAINT = 0.1


def obstacle(placing: Placing) -> list[Boundary]:
    """A bare picture, path or curved text is avoided as what it draws, and all else as its box."""
    element, frame, matrix = placing[:3]
    box, gap = element.box, element.box.avoid or 0.0
    is_bare = not (box.fill or box.stroke or box.radius or box.shape != "rect")
    found: list[Boundary] = []
    if isinstance(element, LineArt) and element.kind == "path":
        found = _drawn(frame, IDENTITY, gap)
    elif isinstance(element, Art) and is_bare and not element.frame.embedded:
        found = _drawn(frame, IDENTITY, gap)
        # What is cropped to its box seems to cover more than it does.
        reach = frame.rect.grown(max(frame.width, frame.height) / 10)
        found *= all(each.path.bounds.within(reach) == each.path.bounds for each in found)
    elif box.along and is_bare:
        survey = Survey(frame)
        bodies = (
            body_of(run.text, 0.75).path.transformed(run.matrix)
            for run in (*survey.runs, *survey.icons)
        )
        return [Boundary(joined(bodies), gap).seen_through(matrix)]
    if not 0 < sum([len(each.path.points) for each in found]) <= 2 * _MOST_POINTS:
        found = [Boundary(outline_of_box(box, frame.rect), gap)] * bool(frame.width * frame.height)
    return [each.seen_through(matrix) for each in found]


def _drawn(frame: Frame, matrix: Matrix, gap: float) -> list[Boundary]:
    found: list[Boundary] = []
    for ground in Survey(frame, matrix).grounds:
        found += _outlines(ground, gap)
        if len(found) > _MOST_POINTS:
            break
    return found + _lines(frame, matrix, gap)


def _outlines(ground: Ground, gap: float) -> list[Boundary]:
    item, matrix = ground[:2]
    if type(item) is Frame:
        return _drawn(item, matrix, gap)
    if type(item) is Picture:
        to_box = Matrix(item.width / _CELLS, 0.0, 0.0, item.height / _CELLS).then(matrix)
        return [Boundary(_opaque_part(item.image).transformed(to_box), gap)]
    assert type(item) is Shape
    if not item.fill:
        return []
    return [Boundary(item.path.transformed(matrix), gap, even_odd=item.even_odd)]


def _lines(frame: Frame, matrix: Matrix, gap: float) -> list[Boundary]:
    """What a pen draws, as outlines that enclose nothing."""
    found = []
    for shape, inner in find_all(frame, Shape):
        if shape.stroke:
            whole = inner.then(matrix)
            sides = (Path("MLLZ", (*side, *side[2:])) for side in sides_of(shape.path, whole))
            found.append(Boundary(joined(sides), gap + shape.stroke.width * whole.scale / 2))
    return found


@lru_cache(maxsize=64)
def _opaque_part(image: Image) -> Path:
    """As a rectangle for each run of cells."""

    def shows(column: int, row: int) -> bool:
        corners = ((column + x, row + y) for x in (0.2, 0.8) for y in (0.2, 0.8))
        return any(opacity_at(image, x / _CELLS, y / _CELLS) > _FAINT for x, y in corners)

    runs = []
    for row in range(_CELLS):
        for is_shown, cells in groupby(range(_CELLS), partial(shows, row=row)):
            columns = list(cells)
            runs += [Rect(columns[0], row, columns[-1] + 1, row + 1).path] if is_shown else []
    return joined(runs)
