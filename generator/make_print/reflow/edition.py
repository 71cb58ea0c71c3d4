"""The way in: books as chapters of HTML, with one style sheet and one set of files for them all.

    edition = ScreenEdition(report, assets="../")
    book = edition.book(made)                  # for each `made` that `can_reflow`
    card = edition.picture(frame, 500)         # any frame, with `words_in(frame)` for its text
    style_sheet, files = edition.finish()      # last of all

The style sheet and the files' paths belong in one folder, which `assets` leads to from a chapter.
A book's chapters lie side by side, each named by its stem and `.html` (`.xhtml` for EPUB).
The sheet styles only what lies in a chapter's body, whose outermost tag has the class `mp`.
It sets no size in px and, for dark text, no colour or ground: those are the page's to give.

A table that can be rolled on has `data-die` ("2d6"), and `data-count`, `data-sides` and `data-add`.
With `data-digits` the dice are read as digits, as a d66's are. With `data-separately` each column
of results takes a roll of its own. The cell that names the die has `data-names-die`. Each entry's
cells share a `data-pick`: that with its number has `data-outcomes` ("2 3 4"), and the others have
`data-result`, which counts its columns from 0.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from make_print.components.books.book import MadeBook
from make_print.components.checks.inspection import in_the_game
from make_print.components.printout import Made
from make_print.components.sheet import MadeSheet
from make_print.model.diagnostic import Diagnostic, Place, Report
from make_print.model.element import Break, Element, Flow, Footnote, Paragraph
from make_print.model.frame import Anchor, Frame, Placed
from make_print.model.paints.colour import WHITE, Colour
from make_print.model.paper.folds import FOLDS, SCREEN
from make_print.model.poured import Poured
from make_print.model.style import TextStyle
from make_print.model.writing.saying import Translate
from make_print.reflow.blocks import HtmlWriter, ScreenHeading
from make_print.reflow.desk import WritingDesk, language_tag
from make_print.reflow.figures import described
from make_print.reflow.kinds import heading_level
from make_print.reflow.looks import ScreenLooks
from make_print.reflow.markup import Markup, tidy
from make_print.reflow.paging import Whereabouts
from make_print.reflow.picture_faults import faults_in, undescribed_at
from make_print.reflow.screen_pictures import DrawnPictures, ScreenPicture, words_in
from make_print.reflow.targets import Landing, Targets, UniqueNames, file_stem
from make_print.reflow.web_fonts import WebFonts

_COVER_PIXELS = 1400
_HEADINGS = ("header", "h1", "h2", "h3", "h4", "h5", "h6")
_RESERVED_STEMS = ("index", "cover", "back-cover", "nav")


class ScreenChapter(NamedTuple):
    # Unique in its book, in ASCII, and never `index`, `nav`, `cover` or `back-cover`.
    stem: str
    # What comes before the first chapter has the book's.
    title: str
    # One <div>, which is both HTML and XML. It has an <h1> if it has any heading.
    body: str
    headings: Sequence[ScreenHeading]
    # Whether it starts with a title of its own.
    is_titled: bool


class ScreenCover(NamedTuple):
    picture: ScreenPicture
    words: Sequence[str]
    # What its art shows, or "".
    description: str = ""


class ScreenBook(NamedTuple):
    name: str
    title: str
    language: str
    chapters: Sequence[ScreenChapter]
    # Neither is among the chapters.
    cover: ScreenCover | None
    back_cover: ScreenCover | None
    # Each printed page's folio, and where it starts.
    pages: Sequence[tuple[str, Landing]]
    # How many of its pictures have no description.
    undescribed: int
    # What is wrong with its pictures. A check of the printed pages reports these too.
    faults: Sequence[Diagnostic]
    is_rtl: bool


def can_reflow(made: Made) -> bool:
    """Books can, and sheets that have `chapters`."""
    return isinstance(made, MadeBook) or (isinstance(made, MadeSheet) and bool(made.poured))


class ScreenEdition:
    def __init__(
        self,
        report: Report,
        for_epub: bool = False,
        assets: str = "",
        inked: Callable[[Frame], Frame] = lambda frame: frame,
        reserved_ids: Iterable[str] = (),
        page: Colour | None = None,
        translate: Translate = str,
    ) -> None:
        """`reserved_ids` are those that the page round a chapter uses; `page` is its colour."""
        self._for_epub, self._assets, self._reserved = for_epub, assets, tuple(reserved_ids)
        self._fonts, self._pictures = WebFonts(report), DrawnPictures(inked, for_epub)
        self._translate = translate
        self._looks = ScreenLooks(self._fonts, page)

    def book(self, made: Made) -> ScreenBook:
        component, (front, back) = made.component, covers_of(made)
        texts, title = _texts_of(made), tidy(component.label)
        stems, ids = UniqueNames(_RESERVED_STEMS), UniqueNames(self._reserved)
        chapters: list[ScreenChapter] = []
        faults = [fault for page in (front, back) if page for fault in faults_in(page, None)]
        undescribed: list[Place | None] = []
        for name, poured in texts:
            targets = Targets(poured, ids)
            desk = WritingDesk(
                poured,
                self._looks,
                self._pictures,
                targets,
                self._assets,
                not self._for_epub,
                self._translate,
            )
            chapters += self._chapters(desk, tidy(name), stems, isinstance(made, MadeBook))
            faults += desk.faults
            undescribed += desk.undescribed
        faults += map(undescribed_at, undescribed)
        return ScreenBook(
            component.name,
            title,
            language_tag(poured.style.language),
            chapters,
            front and self._cover(front),
            back and self._cover(back),
            [] if texts[1:] else targets.pages,
            len(undescribed),
            [
                in_the_game(replace(f, place=f.place or component.place), component.place)
                for f in faults
            ],
            poured.style.is_rtl,
        )

    def picture(self, frame: Frame, width: int, on_white: bool = True) -> ScreenPicture:
        """A file about `width` pixels wide. Unless `on_white`, it is clear where the frame is."""
        return self._pictures.add(frame, width, on_white)

    def font_family(self, style: TextStyle, text: str) -> str:
        """A value for CSS's `font-family`, whose font will have the characters of `text`."""
        self._fonts.use(style, text)
        return self._fonts.stack(self._fonts.name(style.font))

    def finish(self) -> tuple[str, dict[str, bytes]]:
        """The style sheet, and every picture, font and licence by its path."""
        faces, fonts = self._fonts.written()
        return faces + self._looks.written(), self._pictures.files | fonts

    def _cover(self, page: Frame) -> ScreenCover:
        shown = described(Whereabouts([page]).frames)
        return ScreenCover(self.picture(page, _COVER_PIXELS), words_in(page), shown)

    def _chapters(
        self, desk: WritingDesk, label: str, stems: UniqueNames, is_divided: bool
    ) -> list[ScreenChapter]:
        poured, written = desk.poured, []
        ground = self._pictures.average(poured.ground) if poured.ground.items else WHITE
        classes, around = self._looks.root(poured.style, ground)
        parts = list(_divided(poured)) if is_divided else [list(poured.blocks)]
        for blocks in parts or [[]]:
            anchor = _title_of(blocks[0]) if blocks else None
            desk.targets.stem = stems.take(file_stem(anchor.name if anchor else "start"))
            writer = HtmlWriter(desk)
            body = Markup("div", _marks_first(writer.blocks(blocks, around)), class_=classes)
            if blocks is parts[-1] if parts else True:
                body.children += desk.targets.turn_to(len(poured.folios) - 1)
                desk.cited += desk.notes.values()
                desk.notes.clear()
            body.children += writer.notes(around)
            desk.set_language(body, poured.style.language)
            if poured.style.is_rtl:
                desk.set_direction(body, True)
            title = tidy(anchor.title) if anchor else ""
            chapter = ScreenChapter(
                desk.targets.stem, title or label, "", writer.headings, bool(title)
            )
            written.append((chapter, body))
        desk.targets.join(".xhtml" if self._for_epub else ".html")
        return [each._replace(body=body.written(self._for_epub)) for each, body in written]


def _marks_first(nodes: Iterable[Markup]) -> Iterator[Markup]:
    """A page's number, if it lay in a heading, would be read out as a part of it."""
    for node in nodes:
        yield from node.take_all("doc-pagebreak") if node.tag in _HEADINGS else ()
        yield node


def covers_of(made: Made) -> tuple[Frame | None, Frame | None]:
    if not isinstance(made, MadeBook):
        return None, None
    book = made.component
    if book.fold == SCREEN:
        # What faces the players follows the panels, and is seen from behind.
        parts, (width, height) = made.pages[: len(made.pages) // 2 - 1 : -1], made.size
        placed = tuple(Placed(part, index * width) for index, part in enumerate(parts))
        return Frame(width * len(parts), height, placed) if book.cover else None, None
    last = FOLDS[book.fold].panels - 1 if book.fold else -1
    front, back = made.pages[0] if book.has_cover else None, made.pages[last]
    # A back panel that the text does not reach is given the title and the credit.
    is_credited = len(made.poured.pages) <= last and bool(words_in(back))
    return front, back if book.has_back_cover or is_credited else None


def _texts_of(made: Made) -> list[tuple[str, Poured]]:
    """Each with its name. A sheet has one for each of its rows."""
    if isinstance(made, MadeSheet):
        return made.poured if made.poured[1:] else [(made.component.label, made.poured[0][1])]
    assert isinstance(made, MadeBook)
    blocks = made.poured.blocks[made.component.has_cover and made.component.fold != SCREEN :]
    return [(made.component.label, made.poured._replace(blocks=blocks))]


def _title_of(block: Element) -> Anchor | None:
    """The anchor of a block that opens a chapter."""
    if isinstance(block, Flow) and "h1" in block.box.names and len(block.children) == 1:
        block = block.children[0]
    is_title = isinstance(block, Flow | Paragraph) and heading_level(block) == 1
    return block.anchor if is_title and isinstance(block, Flow | Paragraph) else None


def _divided(poured: Poured) -> Iterator[list[Element]]:
    chapter: list[Element] = []
    for block in poured.blocks:
        if chapter and _title_of(block):
            yield chapter
            chapter = []
        if not isinstance(block, Break | Footnote) or (isinstance(block, Break) and block.part):
            chapter.append(block)
    yield from [chapter] if chapter else []
