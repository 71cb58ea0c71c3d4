"""What every build looks for in a finished frame: faults of layout, and unreadable text."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, takewhile
from operator import attrgetter
from typing import NamedTuple

from make_print.layout.checks.grounds import (
    colour_under,
    covers,
    is_clear_of,
    paint_of,
    plain_colour_under,
)
from make_print.layout.checks.legibility import is_masked_out, least_contrast
from make_print.layout.checks.scanning import unscannable
from make_print.layout.checks.survey import Survey, TextRun, body_of
from make_print.layout.shaped.polygons import Polygon, corners_of, holds, overlap
from make_print.layout.text.paragraph import STRIKE
from make_print.model.diagnostic import Diagnostic, Place, Severity
from make_print.model.frame import Overflow, Picture, Shape, SlotUse
from make_print.model.paints.colour import WHITE, Colour, contrast
from make_print.model.pdf_page import dpi_at
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect, around, surely_holds
from make_print.model.shapes.rings import rings_in

LOWEST_DPI = 200
# The bodies of letters may hang this far outside their boxes.
_OVERHANG = 0.3
# In points: how exactly a curved edge is followed.
_FINE = 0.1
# It is quicker to look at fewer runs one by one.
_FEWEST_TOGETHER = 4
# Below this contrast text is as good as not there.
INVISIBLE = 1.1
# Text this large, or this transparent, may be meant to be faint and to lie under other text.
_WATERMARK_SIZE, _WATERMARK_ALPHA, _FAINTEST_WATERMARK = 24.0, 0.35, 1.02
_BOUNDS, _TOP = attrgetter("bounds"), attrgetter("bounds.top")
_SETTING = attrgetter("painted", "around", "text.colour")


class Finding(NamedTuple):
    """A fault, the area that it is about, and the number of the value that is to blame."""

    about: Diagnostic | Overflow
    rect: Rect
    value: int | None = None
    words: str = ""


def review(survey: Survey, subject: str, dpi: int, cut: Path | None = None) -> list[Finding]:
    """`subject` is what messages call the frame, and `cut` its outline if that is no rectangle."""
    findings = [
        Finding(note.about, rect, note.value, note.words)
        for note, rect in survey.notes
        if not isinstance(note.about, SlotUse)
    ]
    # Text that overflows has been reported already, and better.
    if not any(isinstance(f.about, Overflow) or f.about.severity == "error" for f in findings):
        findings += _cut_off(survey, subject) or _obscured(survey, subject, cut)
    findings += (Finding(*each) for each in unscannable(survey, subject, cut))
    return [*findings, *_blurred(survey, dpi)]


def about_run(
    run: TextRun, kind: str, message: str, hint: str, severity: Severity = "warning"
) -> Finding:
    """Findings of one kind about one tag are reported together."""
    fault = Diagnostic(severity, message, run.place, hint, (kind, run.place))
    return Finding(fault, run.bounds, run.value, run.words)


def quoted(run: TextRun, subject: str) -> str:
    return f'“{run.words[:30]}” on "{subject}"'


def _cut_off(survey: Survey, subject: str) -> list[Finding]:
    for run in (*survey.runs, *survey.icons):
        (left, top, right, bottom), (x1, y1, x2, y2) = run.bounds, run.around.visible
        is_out = left < x1 or top < y1 or right > x2 or bottom > y2
        if is_out and max(x1 - left, y1 - top, right - x2, bottom - y2) > _OVERHANG:
            message = f'“{run.words[:40]}” is cut off at an edge of "{subject}"'
            hint = "move or shrink it, or make its box larger"
            # A large icon may be a decoration that is meant to run off.
            severity: Severity = "warning" if run.is_icon else "error"
            return [about_run(run, "cut off", message, hint, severity)]
    return []


def _obscured(survey: Survey, subject: str, cut: Path | None) -> list[Finding]:
    """Text that is there but cannot be read."""
    fills = {paint_of(ground.item) for ground in survey.grounds} | {WHITE}
    colours = frozenset([fill for fill in fills if isinstance(fill, Colour)])
    findings, runs = [], survey.runs + survey.icons
    for run in (*_doubtful(survey, cut, colours), *survey.icons):
        if run.around.clips and not _within(run, run.around.clips):
            problem = "is cut off by the shape of its box"
            hint = 'give the box more padding, or remove clip="true"'
        elif cut and not _within(run, [(cut, IDENTITY)]):
            problem = "crosses the line to cut on"
            hint = 'move or shrink it; with avoid="true" on the <card>, lines follow the cut'
        elif run.painted < len(survey.grounds) and _is_covered(run, survey):
            problem = "is hidden by a box, line or picture that is painted after it"
            hint = 'give that avoid="true" for the text to go round it, put it first, or move one'
        elif run.around.masks and is_masked_out(run):
            problem = "is hidden by a `mask`"
            hint = "move it to where the mask shows it, or out of the tag that has the mask"
        elif (survey.has_effects or _may_blend_in(run, colours)) and _blends_in(run, survey):
            problem, hint = "cannot be seen against its ground", "give it another `colour`"
        else:
            continue
        findings.append(about_run(run, problem, f"{quoted(run, subject)} {problem}", hint))
    return [*findings, *_overprinted(runs, subject)]


def _doubtful(survey: Survey, cut: Path | None, grounds: frozenset[Colour]) -> list[TextRun]:
    """The runs, less those that can be passed together, as most of a card's text can."""
    doubtful: list[TextRun] = []
    for _, alike in groupby(survey.runs, _SETTING):
        runs = list(alike)
        if len(runs) < _FEWEST_TOGETHER or not _are_plain(runs, survey, cut, grounds):
            doubtful += runs
    return doubtful


def _are_plain(
    runs: list[TextRun], survey: Survey, cut: Path | None, grounds: frozenset[Colour]
) -> bool:
    """A quick yes for runs of one colour and setting, if nothing cuts, covers or matches them."""
    first, colour = runs[0], runs[0].text.colour
    if survey.has_effects or first.around.masks or first.painted < len(survey.grounds):
        return False
    area = around(map(_BOUNDS, runs))
    outlines = (*first.around.clips, (cut, IDENTITY)) if cut else first.around.clips
    if not all([surely_holds(*outline, area) for outline in outlines]):
        return False
    if not _may_blend_in(first, grounds):
        return True
    under = plain_colour_under(survey.grounds, area)
    is_opaque = colour.alpha == first.around.opacity == 1
    return is_opaque and under is not None and contrast(colour, under) >= INVISIBLE


def _within(run: TextRun, outlines: Sequence[tuple[Path, Matrix]]) -> bool:
    for outline in outlines:
        if not surely_holds(*outline, run.bounds):
            corners = corners_of(body_of(run.text).path.transformed(run.matrix))
            if not holds(_finely(*outline), corners):
                return False
    return True


@lru_cache(maxsize=64)
def _finely(path: Path, matrix: Matrix) -> list[Polygon]:
    return rings_in(path.transformed(matrix), _FINE)


def _is_covered(run: TextRun, survey: Survey) -> bool:
    left, top, right, bottom = run.bounds
    for ground in survey.grounds[run.painted :]:
        other = ground.bounds
        if other[0] < right and left < other[2] and other[1] < bottom and top < other[3]:
            # A cropped picture's bounds run on past what shows of it.
            visible = ground.around.visible
            if bottom < visible.top or visible.bottom < top or is_clear_of(ground, run.bounds):
                continue
            body = body_of(run.text)
            # About one point in each letter.
            count, y = max(round(body.width / run.text.size * 2), 1), body.top + body.height / 2
            across = (body.left + body.width * (n + 0.5) / count for n in range(count))
            if not _is_strike(ground.item, run) and covers(
                ground, [run.matrix.point(x, y) for x in across]
            ):
                return True
    return False


def _is_strike(item: object, run: TextRun) -> bool:
    """A line through the words leaves them readable."""
    if type(item) is not Shape or not item.fill:
        return False
    is_curved = type(item.fill) is Colour and item.fill.role == STRIKE
    return is_curved or item.path.bounds.height < run.text.size / 8


def _may_blend_in(run: TextRun, grounds: frozenset[Colour]) -> bool:
    """Rules out most text without finding which ground lies under it."""
    colour = run.text.colour
    return colour.alpha * run.around.opacity < 1 or _is_near_any(colour, grounds)


@lru_cache(maxsize=256)
def _is_near_any(colour: Colour, grounds: frozenset[Colour]) -> bool:
    return any(contrast(colour, ground) < INVISIBLE for ground in grounds)


def _blends_in(run: TextRun, survey: Survey) -> bool:
    """Large letters may be a watermark, and a symbol may be the ground of a number."""
    seen = contrast_of(run, survey)
    if seen is None or seen[0] >= INVISIBLE:
        return False
    if run.size >= _WATERMARK_SIZE and seen[0] >= _FAINTEST_WATERMARK:
        return False
    earlier = takewhile(lambda other: other is not run, survey.runs)
    return not any(_is_backdrop(other, run) and _touch(other, run) for other in earlier)


def contrast_of(run: TextRun, survey: Survey) -> tuple[float, Colour] | None:
    """The contrast at a run's middle, and its ground. None if it has an outline, or is on art."""
    if survey.has_effects:
        return least_contrast(run, survey)
    left, top, right, bottom = run.bounds
    colour = run.text.colour
    alpha = colour.alpha * run.around.opacity
    if run.text.backed and run.around.opacity:
        return None
    ground = colour_under(survey.grounds[: run.painted], (left + right) / 2, (top + bottom) / 2)
    if ground is None:
        return None if alpha else (1.0, WHITE)
    return contrast(colour if alpha == 1 else colour.mixed(ground, alpha), ground), ground


def _overprinted(runs: list[TextRun], subject: str) -> Iterator[Finding]:
    runs = sorted(runs, key=_TOP)
    areas = list(map(tuple, map(_BOUNDS, runs)))
    for index, (left, _, right, bottom) in enumerate(areas):
        for later in range(index + 1, len(runs)):
            start, top, end, _ = areas[later]
            if top >= bottom:
                break
            if start < right and left < end and _collide(run := runs[index], other := runs[later]):
                message = f"{quoted(other, subject)} is printed over “{run.words[:30]}”"
                hint = "put them in a <column> or <row>, move one, or give the smaller `avoid`"
                yield about_run(other, "over", message, hint)
                break


def _collide(one: TextRun, other: TextRun) -> bool:
    """The same words twice are a shadow made by hand."""
    is_meant = one.words == other.words or _is_backdrop(one, other) or _is_backdrop(other, one)
    return not is_meant and _touch(one, other)


def _is_backdrop(run: TextRun, to: TextRun) -> bool:
    """Whether it is a watermark, or a symbol that serves as a badge."""
    if run.text.colour.alpha * run.around.opacity <= _WATERMARK_ALPHA:
        return True
    is_symbol = len(run.words) == 1 and not run.words.isalnum()
    return run.size > to.size * (1.2 if is_symbol or run.is_icon else 3)


def _touch(one: TextRun, other: TextRun) -> bool:
    bodies = (corners_of(body_of(run.text).path.transformed(run.matrix)) for run in (one, other))
    return overlap(*bodies)


def _blurred(survey: Survey, least: int) -> Iterator[Finding]:
    for ground in survey.grounds:
        if type(picture := ground.item) is not Picture or picture.image.svg:
            continue
        image, matrix, visible = picture.image, ground.matrix, ground.around.visible
        if image.page:
            dpi = dpi_at(picture.width * matrix.scale, picture.height * matrix.scale)
            if round(dpi) < least:
                message = f"this PDF is printed so large that it is drawn at only {dpi:.0f} dpi"
                hint = "save it as SVG, which stays as vectors, or place it in parts"
                fault = Diagnostic("warning", message, Place(image.path), hint, image.digest)
                yield Finding(fault, visible)
            continue
        dpi = image.width * image.repeats[0] * 72 / max(picture.width * matrix.scale, 1e-6)
        if round(dpi) < least:
            wanted = f"{image.width * 300 / dpi:.0f} × {image.height * 300 / dpi:.0f}"
            message = f"this picture prints at {dpi:.0f} dpi, and will look blurred"
            hint = f"it has {image.width} × {image.height} pixels; {wanted} would give 300 dpi"
            fault = Diagnostic("warning", message, Place(image.path), hint, ("dpi", image.digest))
            yield Finding(fault, visible)
