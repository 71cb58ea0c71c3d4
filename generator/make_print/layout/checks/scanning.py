"""Says what on a finished frame would stop a phone from reading a QR code."""

from collections.abc import Iterator
from itertools import product

from make_print.layout.checks.grounds import colour_under, covers, laid_on, paint_of, reaches, shown
from make_print.layout.checks.survey import Ground, Survey, body_of
from make_print.layout.shaped.polygons import inside, rings_of
from make_print.model.diagnostic import Diagnostic
from make_print.model.frame import Frame, Shape
from make_print.model.paints.colour import WHITE, Colour
from make_print.model.shapes.geometry import Path, Rect
from make_print.model.walk import find_all
from make_print.resources.qr_code import KIND, QUIET, can_be_read

# A code is tried at this many points each way.
_STEPS = 15
# It mends 15% of its bytes, and a patch spoils more of those than its area says.
_MOST_LOST = 0.06
# In modules: a corner's square, and the margin that readers cannot do without.
_FINDER, _LEAST_MARGIN = 7, 0.5
_Point = tuple[float, float]


def unscannable(
    survey: Survey, subject: str, cut: Path | None
) -> Iterator[tuple[Diagnostic, Rect]]:
    for index, code in enumerate(survey.grounds):
        frame = code.item
        if type(frame) is not Frame or not frame.role or frame.role.kind != KIND:
            continue
        if found := _problem(survey, index, frame, cut):
            (problem, hint), place = found, frame.role.place
            message = f'the QR code on "{subject}" {problem}, and may not scan'
            yield Diagnostic("warning", message, place, hint, (problem, place)), code.bounds


def _problem(survey: Survey, index: int, frame: Frame, cut: Path | None) -> tuple[str, str] | None:
    code, (paper, ink) = survey.grounds[index], (s for s, _ in find_all(frame, Shape))
    module = ink.path.bounds.left / QUIET
    area = ink.path.bounds.grown(_LEAST_MARGIN * module)
    along = [area.left + area.width * step / (_STEPS - 1) for step in range(_STEPS)]
    near, far = area.left + _FINDER * module, area.right - _FINDER * module
    # Each point, and whether it is on one of the three squares by which a code is found.
    points = {
        code.matrix.point(x, y): min(x, y) < near and not near <= max(x, y) <= far
        for x, y in product(along, along)
    }

    def spoil(lost: list[_Point]) -> bool:
        return len(lost) > _MOST_LOST * len(points) or any(map(points.get, lost))

    edge = cut and rings_of(cut)
    if spoil([p for p in points if not reaches(code, *p) or (edge and not inside(edge, *p))]):
        return "is cut off", "move or shrink it, or remove the `shape` or `radius` that cuts it"
    if spoil(_covered(survey, index, list(points))):
        return "is partly covered", 'move what lies over it, or give the <qr> avoid="true"'
    if code.around.opacity < 1 or code.around.masks or code.around.blend:
        under = survey.grounds[:index]
        if spoil([p for p in points if not _is_clear(code, (ink, paper), under, p)]):
            return "is too faint", "take it out of the `opacity`, `mask` or `blend`"
    return None


def _covered(survey: Survey, index: int, points: list[_Point]) -> list[_Point]:
    bounds = survey.grounds[index].bounds
    later = [each for each in survey.grounds[index + 1 :] if _meet(each.bounds, bounds)]
    words = [
        (run.matrix.inverse, body_of(run.text, 0.7))
        for run in (*survey.runs, *survey.icons)
        if run.painted > index and _meet(run.bounds, bounds)
    ]
    return [
        point
        for point in (points if later or words else ())
        if any(covers(ground, [point]) for ground in later)
        or any(body.holds(*back.point(*point)) for back, body in words)
    ]


def _meet(one: Rect, other: Rect) -> bool:
    both = one.within(other)
    return both.width > 0 < both.height


def _is_clear(code: Ground, shapes: tuple[Shape, Shape], under: list[Ground], at: _Point) -> bool:
    """Art that lies under it is given the benefit of the doubt."""
    ground, share = colour_under(under, *at) or WHITE, shown(code.around, *at)
    paints = (paint for paint in map(paint_of, shapes) if isinstance(paint, Colour))
    dark, light = (laid_on(ground, c._replace(alpha=share), code.around.blend) for c in paints)
    return can_be_read(dark, light)
