"""What folded sheets and screens share: a book whose pages are panels."""

from contextlib import suppress
from dataclasses import replace

from make_print.components.books.book import MadeBook
from make_print.components.books.front_matter import page_on_side
from make_print.components.books.panel_setter import PanelSetter
from make_print.components.checks.inspection import Subject
from make_print.components.typesetter import Typesetter, template_values
from make_print.load.data.values import BLANK, Cell, Record
from make_print.load.game import Game
from make_print.load.markdown.dialects import read_chapter
from make_print.load.outline.files import chapter_sets, paths_of
from make_print.load.outline.headings import has_text, headings_in
from make_print.load.outline.titles import heading_as_title
from make_print.load.settings.folded_books import FOLD_COVER
from make_print.load.settings.schema import Book
from make_print.model.diagnostic import ContentError, Diagnostic
from make_print.model.element import Element
from make_print.model.frame import Frame
from make_print.model.length import MM, Sides, Size
from make_print.model.paper.folds import SCREEN, has_leaves, is_none

_SPARE = "fold-spare"
_STOCK_STYLES = {"zine": "stock-panel stock-zine", SCREEN: "stock-panel stock-screen"}


class PanelBook(MadeBook):
    def __init__(
        self, component: Book, typesetter: Typesetter, size: Size, margin: Sides, columns: int
    ) -> None:
        if not component.chapters:
            hint = "add a line like `chapters: rules/*.md`"
            raise ContentError(f"`{component.name}` has no chapters", hint, component.place)
        game = typesetter.game
        with typesetter.report.apart(), suppress(ContentError):
            # A chapter's faults are reported when it is set.
            component = _with_its_title(component, game)
        covers = (component.cover, component.back_cover)
        front, back = (BLANK if is_none(each) else each for each in covers)
        self.component = book = replace(component, cover=front, back_cover=back)
        self._typesetter, self.size = typesetter, size
        self._values = {
            "fold": book.fold,
            "cover_title": book.title or game.settings.title,
            "safe_inset": typesetter.printing.paper.margin / MM,
            **template_values(book, size),
        }
        stock = _STOCK_STYLES.get(book.fold, "stock-panel")
        # A size that the designer chose is not one to improve on.
        own = (*{*stock.split()} & {*game.theme.own_styles}, *book.style.split())
        self._may_grow = not any("size" in game.theme.styles.get(name, {}) for name in own)
        flowing = replace(
            book,
            columns=columns,
            style=book.style.reworded(f"{stock} {book.style}".strip()),
            master=book.master or Cell("fold-master"),
        )
        root, margin = typesetter.context.cascade.root, book.margin or margin
        self._setter = PanelSetter(typesetter, flowing, size, margin, root, "book", self._values)
        self.is_rtl = self._setter.is_rtl
        self._note_idle_flags()

    def _note_idle_flags(self) -> None:
        book, printing = self.component, self._typesetter.printing
        idle = {
            "--booklet": printing.booklet,
            "--spreads": printing.spreads > has_leaves(book.fold),
        }
        for flag in filter(idle.get, idle):
            message = f"{flag} does nothing for `{book.name}`, which is a {book.fold}"
            hint = f"print {book.name}.pdf as it is"
            self._typesetter.report.add(Diagnostic("note", message, book.place, hint))

    def _blocks(self) -> list[Element]:
        book = self.component
        return self._setter.blocks(book.opener, book.start, book.contents, book.titled_within)

    def _spare(self, index: int, is_back: bool = False) -> Frame:
        """A panel that the text does not reach."""
        values, is_left = {**self._values, "is_back": is_back}, (index % 2 == 1) != self.is_rtl
        element = page_on_side(self._typesetter, _SPARE, values, self._setter.margin, is_left)
        return self._setter.on_background(self._laid(element, index), index)

    def _laid(self, element: Element, index: int) -> Frame:
        subject = Subject(f"{self.component.label}, page {index + 1}", self.component)
        variables = {**self._setter.variables, "folio": str(index + 1), "running-head": ""}
        return self._typesetter.lay(element, self.size, subject, variables)


def _with_its_title(book: Book, game: Game) -> Book:
    """The one `#` heading that opens its only chapter goes to where the title is shown."""
    entry = game.settings.components.get(book.name)
    shows_title = not book.master if book.fold == SCREEN else book.cover == FOLD_COVER
    if not (shows_title and isinstance(entry, Record)):
        return book
    paths = paths_of(chapter_sets(book.chapters, book.order, game.folder))
    if len(paths) != 1 or ("titled-within" in entry and not book.titled_within):
        return book
    chapter = read_chapter(paths[0], game.folder, game.encoding)
    heading = heading_as_title(chapter)
    if not heading or heading.casefold() != (book.title or heading).casefold():
        return book
    first = headings_in(chapter.lines)[0]
    if first.level > 1 or has_text(chapter.lines[: first.start]):
        return book
    return replace(book, title=book.title or Cell(heading, book.place), titled_within=True)
