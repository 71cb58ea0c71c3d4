"""Gives a book that has a `fold` the settings that suit its panels."""

from dataclasses import replace

from make_print.load.data.values import BLANK, Cell, Record, field_name
from make_print.load.settings.schema import Book
from make_print.load.settings.setting_values import PageSize
from make_print.model.diagnostic import Report
from make_print.model.paper.folds import SCREEN, has_leaves, is_none

FOLD_COVER = "fold-cover"
# What a theme says of every book's pages was not meant for panels.
_OF_PAGES = (
    *("size", "margin", "measure", "columns", "master", "opener", "start", "contents"),
    *("cover", "back_cover", "wrap_cover", "front_matter", "booklet", "signature", "spreads"),
)


def defaults_for(fold: str, themed: Record) -> Record:
    """As much of a theme's `book` as is for a book with this `fold`, which may be none."""
    if is_none(fold or themed.text("fold")):
        return themed
    kept = {key: value for key, value in themed.fields.items() if key not in _OF_PAGES}
    return Record(kept, themed.headings, themed.place)


def as_folded(book: Book, written: Record, report: Report) -> Book:
    """`written` holds the keys that its author gave."""
    keys = {field_name(key): key for key, value in written.items() if value != ""}
    for name, reason, hint in _idle(book):
        if name in keys:
            report.warn(f"`{keys[name]}` has no effect, since {reason}", keys[name].place, hint)
    if not book.fold:
        return book
    is_screen = book.fold == SCREEN
    cover = book.cover or Cell("" if is_screen else FOLD_COVER)
    size = book.size if is_screen and "size" in keys else PageSize()
    return replace(
        book,
        size=size,
        product=None,
        cover=cover,
        back_cover=BLANK if is_screen else book.back_cover,
        wrap_cover=BLANK,
        start=book.start if "start" in keys else "run-on",
        # A screen's own are chosen to suit its width, once the paper is known.
        columns=book.columns if "columns" in keys or not is_screen else 0,
        booklet=False,
        signature=0,
        spreads=book.spreads and has_leaves(book.fold),
        front_matter=book.front_matter if has_leaves(book.fold) else (),
    )


def _idle(book: Book) -> list[tuple[str, str, str]]:
    """Each key that could have no effect, why, and a hint."""
    found = []
    if book.fold != SCREEN:
        reason = f"a {book.fold} has its own number" if book.fold else "this book is not a screen"
        found.append(("panels", reason, "remove it, or write `fold: screen`"))
    if not book.fold:
        return found
    found.append(("wrap_cover", f"a {book.fold} has no spine to wrap", "give it a `cover`"))
    reason = f"a {book.fold} is not folded as a booklet"
    found += [
        (key, reason, "remove it, or `fold`")
        for key in ("booklet", "signature")
        if getattr(book, key)
    ]
    if not has_leaves(book.fold):
        reason = f"a {book.fold} has no pages to turn"
        found += [("spreads", reason, "remove it")] * book.spreads
        found.append(("front_matter", reason, "put its words in `chapters`"))
    if book.fold == SCREEN:
        found.append(("back_cover", "a screen has one outside", "give that as its `cover`"))
    elif book.size.fixed or book.size.half:
        hint = "remove it; the game's `paper`, or --paper, chooses the sheet"
        found.append(("size", f"a {book.fold} is folded from a whole sheet", hint))
    return found
