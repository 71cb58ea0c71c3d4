"""Pours chapters into pages, for books and for reference sheets."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from make_print.components.books.chapter_texts import add_chapters
from make_print.components.books.front_matter import page_on_side
from make_print.components.books.spread_setter import SpreadSetter
from make_print.components.checks.inspection import Subject, in_the_game
from make_print.components.inputs import Standard
from make_print.components.rows import Row
from make_print.components.typesetter import Typesetter, template_values
from make_print.compose.books.chapters import Manuscript
from make_print.compose.cascade import Scope
from make_print.compose.tags import Tag
from make_print.layout.books.kept_heads import KeptHeads
from make_print.layout.books.margins import room_at_foot, without_margin
from make_print.layout.books.page import Page
from make_print.layout.books.pager import TextArea
from make_print.layout.books.pages import paginate
from make_print.layout.books.sections import SectionSetter
from make_print.layout.engine import Layout
from make_print.load.settings.schema import Flowing
from make_print.model.diagnostic import ContentError, Diagnostic, counted
from make_print.model.element import Element, Flow, FullPage
from make_print.model.frame import DECORATION, Anchor, Frame, Item, Placed, scaled
from make_print.model.length import MM, Sides, Size
from make_print.model.poured import Poured
from make_print.model.quick_dataclass import dataclass
from make_print.model.shapes.reflection import reflected_items, spine_side, with_hands_changed
from make_print.resources.pictures.bitmaps import names_a_picture

_SMALLEST_AREA = Size(20 * MM, 20 * MM)
_SIZE_STEP = 0.25


class _Surrounds(NamedTuple):
    """The page as the text sees it, when that is set in a larger area and then scaled."""

    pitch: float
    scale: float
    room_at_foot: Callable[[], float]
    spreads: SpreadSetter

    def overrun(self) -> float:
        return self.room_at_foot() / self.scale

    def band_depth(self, band: FullPage) -> float:
        return self.spreads.depth(band) / self.scale

    def anchors_across(self, spread: FullPage, is_left: bool) -> list[Anchor]:
        return self.spreads.anchors(spread, is_left)


@dataclass
class PageSetter:
    typesetter: Typesetter
    component: Flowing
    size: Size
    margin: Sides
    scope: Scope
    # The stock theme's style, and the name of the stock master page: "book" or "sheet".
    kind: str
    values: dict[str, Any]
    # Of a sheet that is printed once for each row.
    row: Row | None = None

    def __post_init__(self) -> None:
        style = (("style", self.component.style),) if self.component.style else ()
        cascade = self.typesetter.context.cascade
        self._text, self._box = cascade.settle(self.scope, self.kind, style, self.component.place)
        top, outer, bottom, inner = self.margin
        columns, measure = self.component.columns, self.component.measure or self.size.width
        widest = measure * columns + self._box.gap * (columns - 1)
        spare = max(self.size.width - outer - inner - widest, 0.0) / 2
        self.margin = Sides(top, outer + spare, bottom, inner + spare)
        # Then its pages are mirrored, and so each `left` here is on the right.
        self.is_rtl = self._text.text.is_rtl
        self._spreads = SpreadSetter(self.typesetter, self.size, self.margin, self.is_rtl)
        self._sections = SectionSetter()
        self._backgrounds: dict[bool, tuple[Placed, ...]] = {}
        # What the last pour gave: the page of each id, and so on.
        self.variables: Mapping[str, str] = {}
        self._masters: dict[tuple[bool, bool, bool], Element] = {}
        self._heads = KeptHeads()
        self.values = {**template_values(self.component, self.size), **self.values}
        self.values |= {"columns": columns}

    def blocks(
        self, opener: str = "", start: str = "run-on", contents: bool = False, promotion: int = 0
    ) -> list[Element]:
        manuscript = Manuscript(self.typesetter.builder, self.values, opener, start, self.margin)
        add_chapters(
            manuscript,
            self.component,
            self.typesetter,
            self.values,
            self._text,
            contents,
            promotion,
        )
        return manuscript.finish()

    def template_blocks(self, template: str) -> list[Element]:
        """The blocks of a Markdown template."""
        manuscript = Manuscript(self.typesetter.builder, self.values, "", "run-on")
        manuscript.add(
            self.typesetter.context.templates.render(template, self.values, None), self._text, None
        )
        return manuscript.finish()

    def pour(
        self, blocks: list[Element], most: int = 0, must: bool = True
    ) -> tuple[list[Frame], list[str]]:
        """The pages and their folios. The text shrinks to keep to `most` pages, if given."""
        style = self._text.text
        unshrunk = self._paginate(blocks, 1.0, not most)
        # Tables are divided only if no size of type would keep to the limit with them whole.
        for whole in (True, False):
            scale = 1.0
            pages, folios = unshrunk if whole else self._paginate(blocks, scale, False, whole)
            while most and len(pages) > most and style.size * scale > style.min_size + 1e-6:
                scale = max(style.size * scale - _SIZE_STEP, style.min_size) / style.size
                pages, folios = self._paginate(blocks, scale, False, whole)
            if not (must and 0 < most < len(pages)):
                break
        if most and must and len(pages) > 1:
            # Only now that the size is chosen, since saving a page must not change that choice.
            pages, folios = self._paginate(blocks, scale, True, whole)
        if most and len(pages) > most and not must:
            (pages, folios), scale = unshrunk, 1.0
        elif most and len(pages) > most:
            message = (
                f"`{self.component.name}` takes {counted(len(pages), 'page')}, not {most}, "
                f"even at {style.size * scale:.3g} pt"
            )
            hint = "cut some text, allow more `pages`, or lower its style's `min-size`"
            self.typesetter.layout_fault(Diagnostic("error", message, self.component.place, hint))
        return self._framed(blocks, pages, folios, scale)

    def _framed(
        self, blocks: list[Element], pages: Sequence[Page], folios: Mapping[str, str], scale: float
    ) -> tuple[list[Frame], list[str]]:
        self.variables, style = folios, self._text.text
        frames = [self._page(page, index, scale, folios) for index, page in enumerate(pages)]
        self._heads.forget()
        numbers, ground = [page.folio for page in pages], Frame(*self.size, self._background(False))
        self.poured = Poured(blocks, tuple(frames), tuple(numbers), folios, style, ground)
        return frames, numbers

    def _paginate(
        self, blocks: list[Element], scale: float, pulls_back: bool, whole_tables: bool = True
    ) -> tuple[Sequence[Page], Mapping[str, str]]:
        name = f"{self.component.name}/{self.row.identity if self.row else ''}"
        setter = self.typesetter.sections or self._sections
        area = self._area(scale)._replace(keeps_tables_whole=whole_tables)
        surrounds, spread = self._surrounds(scale), self.typesetter.spread
        return paginate(blocks, area, name, setter, surrounds, pulls_back, spread)

    def _area(self, scale: float) -> TextArea:
        top, outer, bottom, inner = self.margin
        size = Size(self.size.width - outer - inner, self.size.height - top - bottom)
        area = TextArea(
            Size(size.width / scale, size.height / scale), self.component.columns, self._box.gap
        )
        if not Size(area.column_width, size.height).holds(_SMALLEST_AREA):
            hint = "use smaller margins, fewer columns or a larger page"
            raise ContentError("the page has no room for text", hint, self.component.place)
        return area

    def _surrounds(self, scale: float) -> _Surrounds:
        style = self._text.text
        return _Surrounds(style.size * style.leading, scale, self._room_at_foot, self._spreads)

    def _room_at_foot(self) -> float:
        """How far text may run into the bottom margin. A picture behind it may have a border."""
        if names_a_picture(self.component.background):
            return 0.0
        safe = (self.typesetter.inputs.standard or Standard()).book_inset
        layout, foot = Layout({"folio": "1"}), self.size.height - self.margin.bottom
        sides = (False, True) if self.kind == "book" else (False,)
        masters = [
            self._master(is_left, opens, False) for is_left in sides for opens in (False, True)
        ]
        rooms = (room_at_foot(layout.lay(master, *self.size), foot) for master in masters)
        return min(self.margin.bottom - safe, *rooms)

    def _page(self, page: Page, index: int, scale: float, folios: Mapping[str, str]) -> Frame:
        report = self.typesetter.report
        for fault in page.faults if self.typesetter.minds_pages else ():
            # A <break> that can have no effect has been reported as a tag.
            told = (each for each in report.diagnostics if each.message.startswith("<break>"))
            if not any(each.place == fault.place for each in told):
                told_of = with_hands_changed(fault) if self.is_rtl else fault
                report.add(in_the_game(told_of, self.component.place))
        name = f"{self.component.label}, page {page.folio}"
        subject = Subject(name, self.component, self.row and self.row.record)
        if self.kind == "book":
            subject = subject._replace(spine=spine_side(index, self.is_rtl))
        variables = {**folios, "folio": page.folio, "running-head": page.running_head}
        is_left = self.kind == "book" and index % 2 == 1
        if page.across:
            return self._with_half(page, page.across, index % 2 == 1, scale, subject, variables)
        if page.full:
            full = Layout(variables).lay(page.full, *self.size)
            if page.is_bare and (ground := self._background(is_left)):
                full = Frame(*self.size, (*ground, Placed(full)))
            return self.typesetter.checked(full, subject)
        if page.is_blank:
            return self.typesetter.checked(Frame(*self.size, self._background(is_left)), subject)
        return self.typesetter.checked(self._text_page(page, is_left, scale, variables), subject)

    def _text_page(
        self, page: Page, is_left: bool, scale: float, variables: Mapping[str, str]
    ) -> Frame:
        master = self._behind(page, is_left, variables)
        spare = self.size.height - self.margin.top - self.margin.bottom - page.used * scale
        top = self.margin.top + max(spare, 0.0) * page.sinks
        if page.across:
            master = without_margin(master, edge := page.across.box.valign)
            top = self.margin.top + (page.lost * scale if edge == "top" else 0.0)
        text = Frame(*self.size, tuple(page.items))
        left = self.margin.right if is_left else self.margin.left
        if self.is_rtl:
            width = self._area(scale).size.width
            text = text._replace(items=tuple(reflected_items(page.items, width)))
            left = self.size.width - left - width * scale
        items: tuple[Item, ...] = (
            Anchor(f"page:{page.folio}"),
            *self._background(is_left),
            Placed(master._replace(role=DECORATION)),
            Placed(text if scale == 1 else scaled(text, scale), left, top),
        )
        return Frame(*self.size, items)

    def _with_half(
        self,
        page: Page,
        spread: FullPage,
        is_first: bool,
        scale: float,
        subject: Subject,
        variables: Mapping[str, str],
    ) -> Frame:
        """A page that shows half of what lies across it and its neighbour."""
        is_left = self.kind == "book" and is_first
        half = self._spreads.half(spread, is_first, subject._replace(spine=""), variables)
        if page.full:
            ground = self._background(is_left) if isinstance(page.full, Flow) else ()
            under = Frame(*self.size, (Anchor(f"page:{page.folio}"), *ground))
        else:
            under = self._text_page(page, is_left, scale, variables)
        under = self.typesetter.checked(under, subject)
        return under._replace(items=(*under.items, *half.items), clip=half.clip)

    def _background(self, is_left: bool) -> tuple[Placed, ...]:
        """A picture is mirrored on left-hand pages, so that it has an inner and an outer edge."""
        background = self.component.background
        if not background:
            return ()
        if is_left not in self._backgrounds:
            is_picture = names_a_picture(background)
            given = (
                {"src": background, "fit": "cover", "alt": "none"}
                if is_picture
                else {"fill": background}
            )
            is_flipped = is_left != (self.is_rtl and self.kind == "book")
            given |= {"flip": "across"} if is_flipped and is_picture else {}
            tag = Tag("image" if is_picture else "box", tuple(given.items()), background.place)
            frame = Layout().lay(self.typesetter.builder.element(tag, self.scope), *self.size)
            self._backgrounds[is_left] = (Placed(frame._replace(role=DECORATION)),)
        return self._backgrounds[is_left]

    def _behind(self, page: Page, is_left: bool, variables: Mapping[str, str]) -> Frame:
        """A master knows to leave the head off a chapter's first page, so it is told of one."""
        opens_chapter = page.opens_chapter or (self.kind == "book" and not page.has_head)
        layout = Layout(variables)
        element = self._master(is_left, opens_chapter, page.is_bare)
        if not page.is_bare:
            self._heads.keep(element, page.running_head)
        master = layout.lay(element, *self.size)
        is_stray = page.is_bare and layout.asked & {"folio", "running-head"}
        return Frame(*self.size) if is_stray else master

    def _master(self, is_left: bool, opens_chapter: bool, is_bare: bool) -> Element:
        if (key := (is_left, opens_chapter, is_bare)) not in self._masters:
            values = {"is_bare": is_bare, **self.values, "opens_chapter": opens_chapter}
            template = self.component.master or f"{self.kind}-master"
            self._masters[key] = page_on_side(
                self.typesetter, template, values, self.margin, is_left != self.is_rtl
            )
        return self._masters[key]


def setter_for(component: Flowing) -> type[PageSetter]:
    if component.usual is None:
        return PageSetter
    from make_print.components.books.large_pages import LargePageSetter

    return LargePageSetter
