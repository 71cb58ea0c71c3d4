"""The result of layout: a size and positioned items.

Frames never change, so one card can lie on a sheet, in a book and on a mat.
"""

import os
from dataclasses import field
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, final
from weakref import WeakValueDictionary

from make_print.model.diagnostic import Diagnostic, Place
from make_print.model.image import Image
from make_print.model.paints.colour import Colour, Gradient, Stroke
from make_print.model.quick_dataclass import dataclass
from make_print.model.shapes.geometry import Matrix, Path, Rect, quickly, rotation
from make_print.model.writing.font import Compound, Font, Glyph, Shaped

if TYPE_CHECKING:
    from make_print.model.element import Element


@dataclass(frozen=True, slots=True, eq=False)
class Role:
    """What a frame is in the document's structure. Frames that share one are parts of a whole."""

    kind: str
    alt: str = ""
    place: Place | None = None
    # Those that a table's cell spans.
    columns: int = 1
    # What it copies out as, if a viewer could not tell from where its letters lie.
    reads: str = ""


DECORATION = Role("decoration")
BLEED = Role("decoration")
# Review passes over these two. Low ink leaves out the first, and keeps a bitmap icon's outline.
SHADOW, RIM = Role("shadow"), Role("rim")
# It holds one frame, whose size is the step at which its picture repeats.
TILES = Role("tiles")
# It holds a `Field`, then what is filled in there, which a form shows in the field itself.
ENTRY = Role("entry")
BLENDS = ("normal", "multiply", "screen", "overlay")


@final
class Text(NamedTuple):
    """A run in one font; `y` is its baseline, and `stretch` the points added to each space."""

    x: float
    y: float
    width: float
    size: float
    colour: Colour
    parts: tuple[Shaped, ...]
    stretch: float = 0.0
    # An outline or shadow parts it from its ground.
    backed: bool = False

    @property
    def bounds(self) -> Rect:
        """From the baseline to about the top of its capitals."""
        return Rect(self.x, self.y - self.size * 0.7, self.x + self.width, self.y)


@final
class Shape(NamedTuple):
    path: Path
    fill: Colour | Gradient | None = None
    stroke: Stroke | None = None
    even_odd: bool = False

    @property
    def bounds(self) -> Rect:
        return self.path.bounds.grown(self.stroke.width / 2 if self.stroke else 0.0)


@final
class Picture(NamedTuple):
    image: Image
    width: float
    height: float


@final
class Link(NamedTuple):
    """`target` is `#anchor` or a web address."""

    rect: Rect
    target: str
    # If it is a run of text, which is the next item.
    words: str = ""


@final
class Anchor(NamedTuple):
    """Where a link lands. One with a level is a bookmark too."""

    name: str
    title: str = ""
    level: int = 0
    aliases: tuple[str, ...] = ()
    # It gives the running head although it is listed under a part.
    is_chapter: bool = False


@final
class Field(NamedTuple):
    """Where to type or tick on screen. It draws nothing, but may lie in an `ENTRY`."""

    rect: Rect
    name: str
    tooltip: str
    # Lines of text; 0 for a tick.
    lines: int
    align: str = "left"
    value: str = ""
    # How its value is set, for a viewer that sets it again.
    size: float = 0.0
    is_close_set: bool = False
    # Its `ENTRY`, once render has taken that off the page.
    entry: "Frame | None" = None


@final
class CutLine(NamedTuple):
    """Where a cutting machine is to cut, or to score a fold. It draws nothing."""

    path: Path
    is_fold: bool = False


class SlotUse(NamedTuple):
    name: str
    brief: str
    # "file", "stand-in" or "placeholder", and the file if there is one.
    filling: str
    file: str
    place: Place | None

    @property
    def advised_file(self) -> str:
        """Punctuation is ignored in matching, so what Windows forbids is left out."""
        return "art/" + "".join([c for c in self.name if c not in '<>:"|?*']) + ".png"


class Overflow(NamedTuple):
    """More than a box can hold. It names no card, so that cards can share the frame."""

    # The message reads: `what` of "the card" `problem`.
    what: str
    problem: str
    hint: str
    element: "Element"
    # "long" for text; else "tall" or "wide".
    way: str
    # What does not fit is left off, and the rest can be printed.
    is_cut: bool = False


@final
class Note(NamedTuple):
    """Something to tell the designer about an area. It prints only in a draft."""

    rect: Rect
    about: Diagnostic | Overflow | SlotUse
    # The number of the value that it is about. The source map turns that into a cell.
    value: int | None = None
    # The characters at fault, in case that value was joined from several cells.
    words: str = ""


@final
class Placed(NamedTuple):
    """A frame with its origin at (x, y), after `matrix` if it has one."""

    frame: "Frame"
    x: float = 0.0
    y: float = 0.0
    matrix: Matrix | None = None


class StandIns(list[tuple[Font, Glyph | Compound | None]]):
    """The fonts and glyphs that the characters of predrawn operators stand for."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self) -> None:
        self._mark = os.urandom(16)

    def __reduce__(self) -> tuple[object, ...]:
        # Forks inherit the mark but each adds its own entries, so the sender is named by both.
        return _received, ((self._mark, os.getpid()), [*self])


_RECEIVED: WeakValueDictionary[object, StandIns] = WeakValueDictionary()


def _received(sender: object, entries: list[tuple[Font, Glyph | Compound | None]]) -> StandIns:
    """A worker's list only grows, so all its batches can share one, which is then spelt once."""
    known = _RECEIVED.setdefault(sender, StandIns())
    known += entries[len(known) :]
    return known


@final
class Predrawn(NamedTuple):
    """A frame's items as PDF operators, drawn before there was a file. Only render reads it."""

    # Runs of operators, and between them each item that needs a name in the file.
    parts: "tuple[str | Deferred, ...]"
    stand_ins: StandIns | None


class Deferred(NamedTuple):
    """An item left for the file to draw, at (x, y), where `outer` is the transform in force."""

    item: Placed | Text | Shape | Picture | Link | Anchor | Field
    x: float
    y: float
    outer: Matrix


Unprinted: TypeAlias = Link | Anchor | Field | Note | CutLine
Item: TypeAlias = Placed | Text | Shape | Picture | Predrawn | Unprinted


@dataclass(frozen=True, slots=True)
class Former:
    """The bitmap that a drawing was once printed as, by which print records know it."""

    frame: "Frame"
    # The drawing's own. A copy that has others, as when it is recoloured, no longer looks so.
    items: tuple[Item, ...] = field(compare=False, repr=False)


class Frame(NamedTuple):
    width: float
    height: float
    items: tuple[Item, ...] = ()
    clip: Path | None = None
    # None leaves the frame part of whatever holds it.
    role: Role | None = None
    opacity: float = 1.0
    # Likely to be used again, so worth storing once.
    shared: bool = False
    # Holds only shapes, so nothing in it needs checking.
    drawing: bool = False
    # A drawing that is really another component, text and all.
    embedded: bool = False
    # It shows where this, which has the same origin, is white: not where it is black or bare.
    mask: "Frame | None" = None
    # One of `BLENDS`. With any, as with a mask or opacity, its items blend only with each other.
    blend: str = ""
    former: Former | None = None
    # It is a page of a book or sheet, whose pictures bleed with what was cropped off them.
    is_page: bool = False
    # Its left and right are settled, so a right-to-left box that holds it only moves it.
    keeps_sides: bool = False
    # What it was laid out from, for the source map. Each line has its paragraph.
    element: "Element | None" = None

    @property
    def rect(self) -> Rect:
        return Rect(0.0, 0.0, self.width, self.height)

    @property
    def is_shadow(self) -> bool:
        return self.role is not None and self.role.kind in ("shadow", "rim")

    @property
    def is_tiles(self) -> bool:
        return self.role is not None and self.role.kind == "tiles"

    @property
    def is_group(self) -> bool:
        """Whether its items are painted together first, and the result then laid on the page."""
        return self.opacity < 1 or self.mask is not None or self.blend != ""


def plain_frame(
    width: float,
    height: float,
    items: tuple[Item, ...],
    role: Role | None = None,
    element: "Element | None" = None,
) -> Frame:
    """As calling `Frame` would give it, in half the time."""
    return quickly(Frame, (width, height, items, None, role, *_USUAL, element))


_USUAL = Frame(0.0, 0.0)[5:-1]


def cut_of(embedded: Frame) -> Path:
    """The edge of a component that is shown in another."""
    face = embedded.items[0] if embedded.items else None
    return (face.frame.clip if type(face) is Placed else None) or embedded.rect.path


def scaled(frame: Frame, scale: float) -> Frame:
    placed = Placed(frame, matrix=Matrix(scale, 0.0, 0.0, scale))
    return Frame(frame.width * scale, frame.height * scale, (placed,))


def turned(frame: Frame, degrees: int) -> Frame:
    """A frame turned clockwise by a multiple of 90 degrees."""
    if not degrees % 360:
        return frame
    matrix = rotation(degrees)
    bounds = matrix.bounds(frame.rect)
    return Frame(bounds.width, bounds.height, (Placed(frame, -bounds.left, -bounds.top, matrix),))


def transform_of(placed: Placed, outer: Matrix) -> Matrix:
    _, across, down, matrix = placed
    if across or down:
        a, b, c, d, x, y = outer
        outer = quickly(Matrix, (a, b, c, d, across * a + down * c + x, across * b + down * d + y))
    return matrix.then(outer) if matrix else outer
