"""Books and reference sheets, a chapter to a page."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from markupsafe import Markup

from make_print.components.printing.counts import several
from make_print.export.web.gallery import ShownSide
from make_print.export.web.plan import HomeTile, MenuEntry, SitePage, SitePart
from make_print.export.web.search import sections
from make_print.export.web.snapshots import Snapshot
from make_print.reflow.edition import ScreenBook, ScreenChapter, ScreenCover


def book_part(
    book: ScreenBook, folder: str, is_book: bool, pictures: Sequence[Snapshot], pages: int
) -> SitePart:
    """`pictures` are of its first and last pages."""
    front, first, chapters = f"{folder}/index.html", book.chapters[0], list(book.chapters)
    # What comes before a book's first chapter, and a text that is not divided, is its front page.
    lead = chapters.pop(0) if len(chapters) == 1 or (is_book and not first.is_titled) else None
    links = [MenuEntry(each.title, f"{folder}/{each.stem}.html") for each in chapters]
    # Not the printed contents, or a title page.
    listed = [
        link
        for link, each in zip(links, chapters, strict=True)
        if not is_book or (each.is_titled and each.headings and each.headings[0].listed)
    ]
    start = next(iter(listed or links), None)
    entry = MenuEntry(book.title, front, links)

    def text(chapter: ScreenChapter) -> Markup:
        # Links lead to the printed pages' starts, but a screen reader need not call them out.
        body = re.sub(r' aria-label="[^"<>]*" role="doc-pagebreak"(?=>)', "", chapter.body)
        if lead:
            body = re.sub(rf'(<a [^<>]*href="){lead.stem}\.html#', r"\1index.html#", body)
        return Markup(body)

    values = {
        "book": book.title,
        "is_front": bool(chapters or book.cover),
        "has_title": bool(lead and lead.headings),
        "cover": _side(book.cover, pictures[0], book.title),
        "back_cover": _side(book.back_cover, pictures[-1], book.title),
        "text": lead and text(lead),
        "chapters": listed,
        "start": start,
        "after": links[0] if links else None,
    }
    made = [SitePage(front, book.title, "chapter", values, _sections(lead, front) if lead else ())]
    searched = list(sections(lead, front, book.title)) if lead else []
    for chapter, link, before, after in zip(
        chapters, links, [entry, *links], [*links[1:], None], strict=False
    ):
        own = {"has_title": bool(chapter.headings), "text": text(chapter)}
        own |= {"before": before, "after": after}
        made.append(SitePage(link.href, link.title, "chapter", own, _sections(chapter, link.href)))
        searched += sections(chapter, link.href, book.title)
    holds = several(len(listed), "chapter") if is_book and listed[1:] else several(pages, "page")
    tile = HomeTile(book.title, front, holds, pictures[:1])
    cover = pictures[0] if book.cover else None
    return SitePart("book" if is_book else "sheet", entry, made, [tile], searched, cover, listed)


def _side(cover: ScreenCover | None, picture: Snapshot, title: str) -> ShownSide | None:
    lines = [line for line in cover.words if line.casefold() != title.casefold()] if cover else []
    return cover and ShownSide(picture, lines, "")


def _sections(chapter: ScreenChapter, file: str) -> list[MenuEntry]:
    """Its highest headings under its title."""
    headings = [each for each in chapter.headings[chapter.is_titled :] if each.title]
    highest = min((each.level for each in headings), default=0)
    return [
        MenuEntry(each.title, f"{file}#{quote(each.id)}")
        for each in headings
        if each.level == highest
    ]
