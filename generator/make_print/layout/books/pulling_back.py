"""Saves a page that would hold only a few lines, by setting those before it a hair tighter."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from make_print.layout.books.page import Page
from make_print.layout.books.pager import Pager, PageTop, Run, TextArea
from make_print.layout.slices import Slice
from make_print.model.diagnostic import Diagnostic, Place, counted
from make_print.model.element import Container, Element, Paragraph, paragraphs_in
from make_print.model.frame import Note
from make_print.model.shapes.geometry import Rect

# A last page is near-empty with so few lines, if they are also this little of what it could hold.
_FEW_LINES, _LITTLE = 5.5, 0.17
# With more lines than this it is a matter of taste, and only noted.
_FAULTY_LINES = 2
# How many spreads back the tightening may start.
_MOST_SPREADS = 4


class Leeway(NamedTuple):
    # How far the text may run into the bottom margin. It is asked only when it matters.
    overrun: Callable[[], float]
    # Where the author wrote an element, or what stands for it.
    place_of: Callable[[Element], Place | None]
    # If not, a near-empty page is only reported.
    tightens: bool = True


class _Tightening(NamedTuple):
    # The shares that are taken from the space between blocks, from each line's height, and from
    # that of each entry of a list such as the contents.
    gaps: float
    lines: float
    entries: float
    runs_long: bool = False


# The gentlest first. The type's size and its line breaks never change.
_TIGHTENINGS = (
    _Tightening(0.15, 0.0, 0.03),
    _Tightening(0.2, 0.015, 0.06),
    _Tightening(0.3, 0.03, 0.1),
    _Tightening(0.15, 0.0, 0.03, True),
    _Tightening(0.3, 0.03, 0.1, True),
)


def lines_on(page: Page, pitch: float, area: TextArea) -> float:
    """How many lines of one column would take as much room as what it holds."""
    wide = sum([part.frame.height for part in (*page.floats, *page.notes)]) * area.columns
    widest, frames = area.column_width + 1, [part.frame for part in page.text]
    own = [frame.height * (area.columns if frame.width > widest else 1) for frame in frames]
    return (sum(own) + wide) / pitch


def is_scant(page: Page, pitch: float, area: TextArea) -> bool:
    """Whether the text ran over on to it, and then left it near-empty."""
    if not page.runs_on or page.across or page.floats:
        return False
    lines = lines_on(page, pitch, area)
    return 0 < lines <= min(_FEW_LINES, _LITTLE * area.columns * area.size.height / pitch)


def pulled_back(pager: Pager, tops: list[PageTop], leeway: Leeway, pitch: float) -> Pager | None:
    """The same text on a page less, if that can be done unseen."""
    # Pages that face are tightened alike.
    earlier = [top for top in tops[:-1] if top is tops[0] or top.pager.is_left]
    starts, taken = earlier[: -_MOST_SPREADS - 1 : -1], _extent(pager)
    for tightening in _TIGHTENINGS if leeway.tightens else ():
        overrun = min(leeway.overrun(), pitch) if tightening.runs_long else 0.0
        for start, runs in starts if overrun > 0 or not tightening.runs_long else ():
            trial = start.fork()
            trial.overrun = overrun
            trial.pour([_tightened(run, tightening) for run in runs])
            if len(trial.pages) < len(pager.pages) and _extent(trial) < taken:
                return trial
    return None


def _extent(pager: Pager) -> int:
    """The pages that are not blank, once all that waits has been placed."""
    ended = pager.fork()
    ended.clear()
    return sum([not page.is_blank for page in ended.pages])


def _tightened(run: Run, by: _Tightening) -> Run:
    slices, at, _ = run.queue
    return run._replace(queue=run.queue._replace(slices=[*slices[:at], *_closer(slices[at:], by)]))


def _closer(slices: list[Slice], by: _Tightening) -> Iterator[Slice]:
    # Lines beside a picture or a drop capital must stay level with it.
    is_beside, last = False, None
    for part in slices:
        element, less = part.element, max(part.before, 0.0) * by.gaps
        if isinstance(element, Paragraph) and last and isinstance(last.element, Paragraph):
            less += min(part.frame.height, last.frame.height) * by.lines
        elif _is_entry(element):
            less += min(part.frame.height, element.style.size * element.style.leading) * by.entries
        yield part if is_beside or not less else part.spaced(part.before - less)
        is_first = not last or last.element is not element
        has_inset = element.box.wrap or (is_first and getattr(element, "initial", None))
        is_beside, last = part.sticky and bool(is_beside or has_inset), part


def _is_entry(element: Element) -> bool:
    box = element.box
    return isinstance(element, Container) and bool(box.href) and not (box.fill or box.stroke)


def scant_fault(page: Page, pitch: float, area: TextArea, leeway: Leeway) -> Note:
    parts = [part for part in page.text if part.frame.height]
    first = (parts or page.text)[0].element
    lines = max(round(lines_on(page, pitch, area)), 1)
    words = [word for each in paragraphs_in(first) for word in each.text.split()]
    if parts and all(_is_entry(part.element) for part in parts):
        message = f"the contents end with a page of only {counted(len(parts), 'entry', 'entries')}"
        hint = 'list fewer headings, with `{.unlisted}` or <contents depth="1"/>'
        is_fault = True
    else:
        opening = f" (“{' '.join(words[:4])[:40]}{'…' * (len(words) > 4)}”)" if words else ""
        message = f"this text{opening} runs over on to a page of only {counted(lines, 'line')}"
        hint = "cut a little before it, add to it, or put `\\page` earlier to move more across"
        is_fault = lines <= _FAULTY_LINES
    fault = Diagnostic("warning" if is_fault else "note", message, leeway.place_of(first), hint)
    return Note(Rect(0.0, 0.0, area.size.width, page.used), fault)
