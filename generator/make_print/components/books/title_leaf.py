"""The page that takes the front cover's place in a print shop's interior."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from make_print.components.checks.inspection import Subject
from make_print.components.typesetter import Typesetter
from make_print.layout.checks.survey import Survey
from make_print.load.game import Game
from make_print.load.settings.schema import Book
from make_print.model.diagnostic import Diagnostic
from make_print.model.frame import Frame
from make_print.model.length import Size
from make_print.model.shapes.reflection import spine_side

# A title page of the designer's own is among the first few, with large letters and few words.
_FIRST_FEW, _LARGE, _FEW_WORDS = 4, 15.0, 60


def volume_title(book: Book, game: Game) -> str:
    """What tells a game's later books from its first, which goes by the game's title alone."""
    books = (each for each in game.components.values() if isinstance(each, Book) and not each.fold)
    is_first = next(books, book).name == book.name
    return "" if is_first or _letters(book.title) == _letters(game.settings.title) else book.title


def in_place_of_cover(
    book: Book,
    size: Size,
    after: Sequence[Frame],
    typesetter: Typesetter,
    values: Mapping[str, Any],
) -> Frame:
    """A title page; before the book's own, a half title; before its own half title, a blank."""
    title = typesetter.game.settings.title
    if any(page.part == "half-title" for page in book.front_matter):
        return Frame(*size)
    own = sum(_is_title_page(page, title) for page in after[:_FIRST_FEW])
    choices = ("book-title", "book-half-title")[max(own, book.has_title_page) :]
    for name in choices:
        # Nobody asked for this page, so it must not be what fails the export.
        with typesetter.report.apart() as faults, typesetter.report.catching(book.place):
            elements = typesetter.elements(name, values, typesetter.context.cascade.root)
            subject = Subject(
                "Title page", book, spine=spine_side(0, typesetter.context.cascade.root.text.is_rtl)
            )
            page = typesetter.lay(typesetter.only(elements, name), size, subject)
        if not (fault := next((each for each in faults if each.severity != "note"), None)):
            return page
        message = f"`{name}` is not used for page 1 of `{book.name}`'s interior: {fault.message}"
        typesetter.report.add(Diagnostic("note", message, fault.place, fault.hint))
    return Frame(*size)


def _is_title_page(page: Frame, title: str) -> bool:
    runs = Survey(page).runs
    large = _letters("".join(run.words for run in runs if run.size >= _LARGE))
    is_spare = sum(len(run.words.split()) for run in runs) <= _FEW_WORDS
    return is_spare and bool(large) and _letters(title) in large


def _letters(words: str) -> str:
    return re.sub(r"\W", "", words.casefold())
