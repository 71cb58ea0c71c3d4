"""Art fitted to its box, paths, rules and writing lines."""

import math

from make_print.layout.checks import faults
from make_print.layout.paint.box_shadows import with_own_shadows
from make_print.layout.paint.painting import paint, painted
from make_print.model.element import Art, LineArt
from make_print.model.frame import Anchor, CutLine, Field, Frame, Item, Link, Note, Placed, Shape
from make_print.model.length import MM
from make_print.model.paints.colour import Stroke
from make_print.model.shapes.geometry import Matrix, Path, Rect, joined, line, polygon
from make_print.model.shapes.reflection import as_seen, opposite, reflection_in


def fit_of(art: Art) -> str:
    if art.box.fit in ("cover", "contain", "stretch"):
        return art.box.fit
    return "cover" if art.slot else "contain"


def fit_art(art: Art, width: float, height: float | None) -> tuple[list[Item], float]:
    frame = art.frame
    if art.box.fit == "tile" and width > 0 and height != 0:
        from make_print.layout.paint.tiling import tiled

        tiles, height = tiled(art, width, height)
        area = Rect(0.0, 0.0, width, height)
        return [*tiles, *([Note(area, art.slot, art.value)] if art.slot else [])], height
    height = width * frame.height / frame.width if height is None else height
    across, down = width / frame.width, height / frame.height
    if not across > 0 < down:
        return [Note(Rect(0.0, 0.0, width, height), faults.no_room(art))], height
    if (fit := fit_of(art)) != "stretch":
        across = down = max(across, down) if fit == "cover" else min(across, down)
        across = down = across * (art.box.zoom or 1.0)
    focus = art.box.focus or (0.5, 0.5)

    def offset(room: float, size: float, point: float) -> float:
        """The focal point goes as near the middle as it can without baring an edge."""
        if size <= room:
            return (room - size) * point
        return min(max(room / 2 - size * point, room - size), 0.0)

    x = offset(width, frame.width * across, focus[0])
    y = offset(height, frame.height * down, focus[1])
    items: list[Item] = [Placed(frame, x, y, Matrix(across, 0.0, 0.0, down))]
    if art.emblem:
        shown = Rect(x, y, x + frame.width * across, y + frame.height * down)
        items.append(_centred(art.emblem, shown.within(Rect(0.0, 0.0, width, height))))
    if art.if_reduced and min(across, down) < 0.999:
        items.append(Note(Rect(0.0, 0.0, width, height), art.if_reduced))
    if art.slot:
        items.append(Note(Rect(0.0, 0.0, width, height), art.slot, art.value))
    return items, height


def _centred(emblem: Frame, area: Rect) -> Placed:
    """It nearly fills the depth of a strip, and leaves more ground round it on a whole card."""
    side = min(0.92 * min(area.width, area.height), max(0.66 * area.width, 0.42 * area.height))
    x, y = area.left + (area.width - side) / 2, area.top + (area.height - side) / 2
    return Placed(emblem, x, y, Matrix(side / emblem.width, 0.0, 0.0, side / emblem.width))


def draw_figure(figure: LineArt, width: float, height: float | None) -> tuple[list[Item], float]:
    box = as_seen(figure.box)
    if figure.kind == "tick":
        height = width if height is None else height
        field = Field(Rect(0.0, 0.0, width, height), figure.name, figure.tooltip, 0)
        return list(painted(box, width, height, [field]).items), height
    draw = _writing_lines if figure.kind in ("lines", "field") else _rule_or_path
    items, height = draw(figure, width, height)
    if box.box_shadow:
        items = with_own_shadows(box, Rect(0.0, 0.0, width, height), items)
    if box.id:
        items.append(Anchor(box.id))
    # A link over a field would take the click that is meant for typing.
    if box.href and figure.kind != "field":
        items.append(Link(Rect(0.0, 0.0, width, height), box.href))
    return items, height


def _rule_or_path(figure: LineArt, width: float, height: float | None) -> tuple[list[Item], float]:
    box = as_seen(figure.box)
    pen = box.pen
    if figure.kind == "rule":
        height = (pen.width if pen else 0.0) if height is None else height
        upright = height > width
        path = (
            line(width / 2, 0, width / 2, height)
            if upright
            else line(0, height / 2, width, height / 2)
        )
    else:
        path = box.d or Path("", ())
        if view := box.view:
            height = width * view.height / view.width if height is None else height
            across, down = width / view.width, height / view.height
            path = path.transformed(
                Matrix(across, 0, 0, down, -view.left * across, -view.top * down)
            )
        else:
            path = path.transformed(Matrix(MM, 0.0, 0.0, MM))
            height = max(path.bounds.bottom, 0.0) if height is None else height
    if not path.steps:
        return [], height
    if figure.box.is_rtl:
        path = path.transformed(reflection_in(width))
    fill = paint(box.fill, path.bounds) if figure.kind == "path" else None
    heads: list[Item] = [] if box.cutter == "none" else [CutLine(path, box.cutter == "fold")]
    if pen and len(path.points) >= 4:
        for end in {"start": (0,), "end": (-2,), "both": (0, -2)}.get(box.arrow, ()):
            path, head = _with_arrowhead(path, end, pen)
            heads.append(head)
    return [Shape(path, fill, pen and pen._replace(join=1)), *heads], height


def _writing_lines(figure: LineArt, width: float, height: float | None) -> tuple[list[Item], float]:
    box, pen, is_field = figure.box, figure.box.pen, figure.kind == "field"
    if height is None:
        count = box.lines or (1 if is_field else 3)
        height = count * box.spacing
    else:
        count = box.lines or max(int(height / box.spacing + 1e-6), is_field)
    items: list[Item] = []
    if pen and count:
        levels = (height * (number + 1) / count - pen.width / 2 for number in range(count))
        items.append(Shape(joined(line(0.0, y, width, y) for y in levels), None, pen))
    if is_field:
        area, align = (
            Rect(0.0, 0.0, width, height),
            opposite(figure.style.align, figure.style.is_rtl),
        )
        items.append(Field(area, figure.name, figure.tooltip, count, align))
    return items, height


def _with_arrowhead(path: Path, end: int, pen: Stroke) -> tuple[Path, Shape]:
    """The line stops short, so that its blunt end does not show through the point."""
    points = list(path.points)
    x, y = points[end], points[end + 1]
    near = end + 2 if end == 0 else end - 2
    angle = math.atan2(y - points[near + 1], x - points[near])
    cos, sin, length = math.cos(angle), math.sin(angle), 3.5 + 2.5 * pen.width
    points[end], points[end + 1] = x - cos * length * 0.6, y - sin * length * 0.6
    head = polygon(0, 0, -length, length * 0.42, -length * 0.75, 0, -length, -length * 0.42)
    turned = head.transformed(Matrix(cos, sin, -sin, cos, x, y))
    return Path(path.steps, tuple(points)), Shape(turned, pen.colour)
