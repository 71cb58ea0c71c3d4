"""Running text as a list of slices: the lines, rows and figures between which a page may end."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from operator import attrgetter
from typing import Literal, NamedTuple

from make_print.layout.paint.painting import painted
from make_print.model.element import Break, Element, FullPage
from make_print.model.frame import Frame, Item, Placed, Role
from make_print.model.quick_dataclass import dataclass
from make_print.model.shapes.geometry import quickly
from make_print.model.style import Box

# To use a region's room: "none" while columns are being evened, "much" if it would otherwise be
# near-empty, and "full" if a fresh one would be no better.
Pressure = Literal["none", "some", "much", "full"]
_BREAKS = frozenset((Break, FullPage))


class Offer(NamedTuple):
    """What a block offers for the room that is left, in place of `slices` of its own."""

    frame: Frame
    slices: int


@dataclass(slots=True, eq=False)
class Panel:
    """A box round some slices. If they part at a page's end, it is drawn on both pages."""

    box: Box
    x: float
    width: float
    role: Role | None


@dataclass(slots=True, eq=False)
class Slice:
    frame: Frame
    x: float
    element: Element
    # The space above it, which is dropped at the top of a page.
    before: float = 0.0
    # No page may end after it.
    sticky: bool = False
    # Outermost first.
    panels: tuple[Panel, ...] = ()
    # A table's heading rows, to put above it if it starts a page.
    header: tuple["Slice", ...] = ()
    # "float", "top" or "bottom": if it does not fit, it waits while the text goes on.
    floats: str = ""
    # A block that the page places at its top or foot, and its slices at the page's width.
    insertion: tuple[Element, list["Slice"]] | None = None
    # It marks a block that can be set in several ways, and has no height itself.
    refit: Callable[[float, Pressure], Offer] | None = None

    @property
    def is_break(self) -> bool:
        return type(self.element) in _BREAKS

    def spaced(self, before: float) -> "Slice":
        """As `replace` would give it, but several times as fast."""
        other = Slice(*_FIELDS(self))
        other.before = before
        return other


_FIELDS = attrgetter(*[field.name for field in fields(Slice)])


def advance(previous: Slice | None, current: Slice) -> float:
    """From the foot of one slice to the foot of the next."""
    height = current.frame.height
    if previous is None:
        panels = current.panels
        return height + sum([panel.box.padding.top for panel in panels]) if panels else height
    if previous.panels != current.panels:
        height += sum([p.box.padding.bottom for p in previous.panels if p not in current.panels])
        height += sum([p.box.padding.top for p in current.panels if p not in previous.panels])
    return height + current.before


def closing(last: Slice) -> float:
    return sum([panel.box.padding.bottom for panel in last.panels]) if last.panels else 0.0


def height_of(slices: Sequence[Slice]) -> float:
    if len(slices) < 2:
        return advance(None, slices[0]) + closing(slices[0]) if slices else 0.0
    return sum(map(advance, [None, *slices], slices)) + closing(slices[-1])


def stacked(
    slices: Sequence[Slice], left: float = 0.0, top: float = 0.0
) -> tuple[list[Item], float]:
    """The slices one under another from (left, top), and the y at which they end."""
    return _stacked(slices, 0, left, top)


def _stacked(
    slices: Sequence[Slice], depth: int, left: float, y: float
) -> tuple[list[Item], float]:
    items: list[Item] = []
    at, count = 0, len(slices)
    while at < count:
        part = slices[at]
        y += part.before if items else 0.0
        start, at = at, at + 1
        if len(part.panels) <= depth:
            frame, x = part.frame, part.x
        else:
            panel = part.panels[depth]
            while at < count and slices[at].panels[depth : depth + 1] == (panel,):
                at += 1
            padding, x = panel.box.padding, panel.x
            inner, height = _stacked(slices[start:at], depth + 1, -x, padding.top)
            frame = painted(panel.box, panel.width, height + padding.bottom, inner, panel.role)
        items.append(quickly(Placed, (frame, left + x, y, None)))
        y += frame.height
    return items, y
