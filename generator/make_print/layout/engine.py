"""Lays out any element at a given width."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING

from make_print.layout.checks import faults
from make_print.layout.containers import arrange, dropped, place_freely
from make_print.layout.flow import flow
from make_print.layout.paint.effects import with_effects
from make_print.layout.paint.graphics import draw_figure, fit_art
from make_print.layout.paint.painting import painted
from make_print.layout.shaped.shapes import PieceEdge, has_corners_to_avoid, kept_inside
from make_print.layout.shaped.ties import Ties, holds_ties, is_tied
from make_print.layout.sizing import SLACK, height_in
from make_print.layout.slices import Slice, stacked
from make_print.layout.tables.table import column_extents
from make_print.layout.text.entries import with_entry
from make_print.layout.text.paragraph import extent
from make_print.layout.text.text_box import column_width, text_box
from make_print.layout.text.words import words_of
from make_print.model.element import (
    Art,
    Container,
    Element,
    Flow,
    FullPage,
    LineArt,
    Paragraph,
    Table,
    Zoomed,
    children_of,
)
from make_print.model.frame import Frame, Item, Placed, scaled
from make_print.model.length import LONGEST, MM, Size
from make_print.model.shapes.geometry import WORD_SHAPES, Matrix, Rect, quickly, rotation
from make_print.model.shapes.reflection import as_seen
from make_print.model.style import FIT, FLOATING, PLAIN, Box

if TYPE_CHECKING:
    from make_print.layout.shaped.room import Boundary, Labour, Room
    from make_print.layout.shaped.text import ShapedText

_NO_PAGE = Size(LONGEST, LONGEST)
_MOST_SIZES = 50
_PLAIN_RTL = Box(is_rtl=True)


class Layout:
    """One card, page or pass through a book. It remembers results, since parents measure first."""

    def __init__(
        self,
        variables: Mapping[str, str] | None = None,
        page: Size = _NO_PAGE,
        blocks: Sequence[Element] = (),
        columns: int = 1,
        shrinks: bool = True,
        cut: PieceEdge | None = None,
        ties: Ties | None = None,
    ) -> None:
        """In a book, `page` is the text area, and `blocks` are poured into its `columns`.
        A deck gives its `cut`, and the `ties` between its cards."""
        self.page = page
        self._page_floats = {
            block
            for block in blocks
            if block.box.keep in FLOATING
            and (isinstance(block, FullPage) or (block.box.span and columns > 1))
        }
        # If not, only a text that has `lines` gets smaller to fit.
        self.shrinks = shrinks
        # If not, a table is divided wherever a column ends.
        self.keeps_tables_whole = True
        self.cut_words = 0
        self.asked: set[str] = set()
        self._variables = variables or {}
        self._frames: dict[tuple[Element, float, float | None], Frame] = {}
        self._slices: dict[tuple[Element, float], tuple[list[Slice], bool]] = {}
        self._extents: dict[tuple[Element, float | None], tuple[float, float]] = {}
        self.cut, self.ties = cut, ties or Ties()
        # What settling has decided for texts, and the elements that hold those texts.
        self.rooms: dict[Flow, Room] = {}
        self.sizes: dict[Flow, float] = {}
        self.shaped: dict[tuple[Flow, tuple[Boundary, ...], float], ShapedText] = {}
        self.drops: dict[Element, float] = {}
        self.labour: Labour
        self._unsettled: set[Element] = set()
        self._is_laying, self._has_ties = False, bool(cut and cut.shape not in WORD_SHAPES)

    @property
    def is_running_text(self) -> bool:
        """Whether what is being set runs over pages, and is in no box of its own."""
        return self.page is not _NO_PAGE and not self._is_laying

    def floats_on_page(self, block: Element) -> bool:
        return block in self._page_floats

    def variable(self, name: str) -> str:
        self.asked.add(name)
        return self._variables.get(name, "?")

    def lay(self, element: Element, width: float, height: float | None = None) -> Frame:
        """A frame of exactly this width and, if given, height. Margins are the parent's affair."""
        if not self._is_laying:
            return self._outermost(element, width, height)
        key, box, laid = (element, width, height), element.box, element.laid
        self._has_ties = self._has_ties or is_tied(box)
        if laid is not None and element in self._unsettled:
            laid = None
        frame = (laid and laid.get((width, height))) or self._frames.get(key)
        if frame is None:
            if box.rotate or box.flip != "none":
                frame = self._turned(element, width, height)
            else:
                frame = self._upright(element, width, height)
            frame = self._frames[key] = quickly(Frame, (*frame[:-1], element))
            if laid is not None and len(laid) < _MOST_SIZES:
                laid[width, height] = frame
        return frame

    def _outermost(self, element: Element, width: float, height: float | None) -> Frame:
        self._is_laying = True
        frame = self.lay(element, width, height)
        is_face = self.cut is not None and self.cut.size == (width, height)
        if self._has_ties and (is_face or holds_ties(element)):
            # Imported here, since most cards never need it.
            from make_print.layout.shaped.settling import settled

            frame = settled(self._branch(is_face), element, width, height)
        self._is_laying = False
        return frame

    def _branch(self, is_face: bool) -> "Layout":
        """A copy to settle one element in, which leaves what this one remembers as it is."""
        other = copy(self)
        other.rooms, other.sizes, other.drops, other._unsettled = {}, {}, {}, set()
        other.forget(set())
        if not is_face:
            other.cut, other.ties = None, Ties()
        return other

    def forget(self, elements: set[Element]) -> None:
        """They hold texts whose rooms or sizes have changed."""
        self._unsettled |= elements
        self._frames = {key: it for key, it in self._frames.items() if key[0] not in elements}
        self._extents = {key: it for key, it in self._extents.items() if key[0] not in elements}
        holders = {each for each in elements if not elements.isdisjoint(children_of(each))}
        self._slices = {key: it for key, it in self._slices.items() if key[0] not in holders}
        self.shaped = {key: it for key, it in self.shaped.items() if key[0] not in holders}

    def measured(self, element: Element, width: float) -> float:
        """The height that it chose for itself, or 0 if it was never asked to."""
        frame = self._frames.get((element, width, None))
        return frame.height if frame else 0.0

    def slices(self, element: Flow, width: float) -> list[Slice]:
        return self._sliced(element, width)[0]

    def cuts_a_word(self, element: Flow, width: float) -> bool:
        return self._sliced(element, width)[1]

    def _sliced(self, element: Flow, width: float) -> tuple[list[Slice], bool]:
        if (element, width) not in self._slices:
            before = self.cut_words
            slices = flow(self, element.children, column_width(element, width))
            self._slices[element, width] = (slices, self.cut_words > before)
        return self._slices[element, width]

    def _turned(self, element: Element, width: float, height: float | None) -> Frame:
        box = element.box
        if box.rotate % 180 == 90:
            if height is None and isinstance(element, Art):
                height = width * element.frame.width / element.frame.height
            height = self._content_extent(element, width)[1] if height is None else height
            frame = self._upright(element, height, width)
        else:
            frame = self._upright(element, width, height)
            height = frame.height
        # A picture is not turned over, so an arrow that was turned to point down must stay so.
        is_kept = isinstance(element, Art) and not box.rotate % 90
        turn = rotation((box if is_kept else as_seen(box)).rotate)
        across = -1.0 if box.flip in ("across", "both") else 1.0
        down = -1.0 if box.flip in ("down", "both") else 1.0
        centred = Matrix(
            across, 0.0, 0.0, down, -across * frame.width / 2, -down * frame.height / 2
        )
        return Frame(width, height, (Placed(frame, width / 2, height / 2, centred.then(turn)),))

    def _upright(self, element: Element, width: float, height: float | None) -> Frame:
        frame = self.boxed(element, width, height)
        box = element.box
        # Settling sees to other shapes, and to those with a text that it has a say in.
        if (
            has_corners_to_avoid(box)
            and box.shape in WORD_SHAPES
            and element not in self._unsettled
        ):
            return kept_inside(self, element, frame, width, height)
        return frame

    def boxed(self, element: Element, width: float, height: float | None) -> Frame:
        """Its content within its padding, on its ground."""
        box = element.box
        if box.is_rtl and (isinstance(element, Art | LineArt | Zoomed) or box.along):
            # What it draws is not to be reflected.
            box = as_seen(box)
        elif (
            element.style.is_rtl
            and box is PLAIN
            and isinstance(element, Container | Flow | Paragraph)
        ):
            box = _PLAIN_RTL
        top, right, bottom, left = box.padding
        inner_width = max(width - left - right, 0.0)
        inner_height = None if height is None else max(height - top - bottom, 0.0)
        placed: list[Placed] = []
        if isinstance(element, Container):
            placed, items, used = arrange(self, element, inner_width, inner_height)
            if self.drops and inner_height and element in self.drops:
                placed = dropped(placed, self.drops[element], inner_height)
        else:
            items, used = self._content(element, inner_width, inner_height)
        if height is None:
            if box.min_height > used + top + bottom:
                return self.boxed(element, width, box.min_height)
            height = used + top + bottom
        if items and (left or top):
            items = [Placed(Frame(inner_width, used, tuple(items)), left, top)]
        if isinstance(element, Container):
            # Children are painted in the order written, freely placed or not.
            if left or top:
                placed = [Placed(frame, x + left, y + top) for frame, x, y, _ in placed]
            for index, child in enumerate(element.children):
                if child.box.free:
                    placed.insert(index, place_freely(self, child, width, height))
            items[:0] = placed
        elif isinstance(element, LineArt):
            drawn = Frame(width, height, tuple(items), role=element.role, opacity=box.opacity)
            return with_effects(drawn, box)
        art = element if isinstance(element, Art) else None
        return painted(box, width, height, items, element.role, art is not None, art)

    def _content(
        self, element: Element, width: float, height: float | None
    ) -> tuple[list[Item], float]:
        if isinstance(element, Flow):
            return text_box(self, element, width, height)
        if isinstance(element, Art):
            return fit_art(element, width, height)
        if isinstance(element, LineArt):
            items, used = draw_figure(element, width, height)
            return with_entry(self, element, items) if element.value else items, used
        if isinstance(element, Zoomed):
            zoom = element.zoom
            frame = scaled(self.lay(element.content, width / zoom, height and height / zoom), zoom)
            return list(frame.items), frame.height
        if isinstance(element, Table):
            from make_print.layout.tables.fitting import fitted_table

            items, used = stacked(fitted_table(self, element, width, 0.0))
            if height is not None and used > height + SLACK:
                area = Rect(0.0, 0.0, width, height)
                items.append(faults.too_large(element, used - height, "tall", area))
            return items, used
        return (
            stacked(flow(self, [element], width)) if isinstance(element, Paragraph) else ([], 0.0)
        )

    def natural_width(self, element: Element, room: float) -> float:
        return min(self.extent(element)[1], room)

    def extent(self, element: Element, room: float | None = None) -> tuple[float, float]:
        """The least width it can have without cutting a word, and the most that it can use."""
        if (element, room) not in self._extents:
            box = element.box
            if box.width is not None and box.width is not FIT and not box.width.share:
                found = (box.width.points,) * 2
            elif box.rotate % 180 == 90:
                length = height_in(element, room) or room or self._content_extent(element, None)[1]
                found = (self._upright(element, length, None).height,) * 2
            else:
                found = self._content_extent(element, height_in(element, room) or room)
            self._extents[element, room] = found
        return self._extents[element, room]

    def _content_extent(self, element: Element, height: float | None) -> tuple[float, float]:
        box = element.box
        if isinstance(element, Paragraph):
            least, most = extent(words_of(element.spans, self.variable, element.style))
            most += max(element.style.indent, 0.0)
        elif isinstance(element, Art):
            frame = element.frame
            if height is None or (element.sized and box.height is None):
                least, most = (
                    frame.width if element.sized and frame.width < 20 * MM else 0.0,
                    frame.width,
                )
            else:
                inner = height - box.padding.top - box.padding.bottom
                least = most = inner * frame.width / frame.height
        elif isinstance(element, LineArt):
            least, most = (box.stroke_width,) * 2 if element.kind == "rule" else (0.0, LONGEST)
        elif isinstance(element, Table):
            columns = column_extents(self, [row.cells for row in element.rows])
            least, most = sum(low for low, _ in columns), sum(high for _, high in columns)
        else:
            least, most = self._children_extent(element)
        sides = box.padding.left + box.padding.right
        if self.rooms and isinstance(element, Flow) and element in self.rooms:
            most += self.rooms[element].wider
        return least + sides, most + sides

    def _children_extent(self, element: Element) -> tuple[float, float]:
        children = [child for child in children_of(element) if not child.box.free]
        extents = [
            [width + child.box.margin.left + child.box.margin.right for width in self.extent(child)]
            for child in children
        ]
        lows, highs = zip(*extents, strict=True) if extents else ((0.0,), (0.0,))
        if isinstance(element, Container) and element.arrangement == "row":
            gaps = element.box.gap * max(len(children) - 1, 0)
            return sum(lows) + gaps, sum(highs) + gaps
        count = len(element.box.columns) or 1
        gaps = element.box.gap * (count - 1)
        return max(lows) * count + gaps, max(highs) * count + gaps
