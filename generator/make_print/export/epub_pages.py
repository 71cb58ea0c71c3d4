"""The pages of an EPUB: its covers, its chapters and its navigation."""

from collections.abc import Iterator, Sequence

from make_print.model.writing.saying import Translate
from make_print.reflow import wording
from make_print.reflow.blocks import ScreenHeading
from make_print.reflow.edition import ScreenBook, ScreenCover
from make_print.reflow.markup import Markup, escaped, tidy
from make_print.reflow.targets import Landing

SUFFIX, STYLE_SHEET, NAV = ".xhtml", "style.css", "nav.xhtml"
PAGE_STYLES = """\
.mp { max-width: 40em; margin: 0 auto }
.cover { text-align: center }
.mp.cover img { width: auto; max-height: 98vh }
"""
_PAGE = """\
<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" \
lang="{language}" xml:lang="{language}"{direction}>
<head>
<meta charset="utf-8"/>
<title>{title}</title>
<link rel="stylesheet" type="text/css" href="{style_sheet}"/>
</head>
<body>
{body}</body>
</html>
"""
_DEEPEST_LISTED = 3
# Its depth, its words and where it leads.
_Entry = tuple[int, str, str]


def pages_of(book: ScreenBook, title: str, translate: Translate) -> dict[str, bytes]:
    """In the order of reading, and then the navigation."""
    pages = (
        [("cover", title, _cover(book.cover, translate(wording.cover_of(title))))]
        if book.cover
        else []
    )
    pages += [
        (each.stem, each.title if each.is_titled else title, each.body) for each in book.chapters
    ]
    if book.back_cover:
        pages.append(("back-cover", title, _cover(book.back_cover, translate(wording.BACK_COVER))))
    pages.append(("nav", title, _navigation(book, title, translate)))
    return {
        stem + SUFFIX: _PAGE.format(
            language=book.language,
            direction=direction_of(book),
            title=escaped(tidy(name) or book.name),
            style_sheet=STYLE_SHEET,
            body=body,
        ).encode()
        for stem, name, body in pages
    }


def direction_of(book: ScreenBook) -> str:
    """As an attribute, if it needs one."""
    return ' dir="rtl"' * book.is_rtl


def _cover(cover: ScreenCover, alt: str) -> str:
    words = Markup("div", (Markup("p", [line]) for line in cover.words), class_="words")
    is_said = not cover.description or cover.description in alt
    alt = alt if is_said else f"{alt}. {cover.description}"
    image = Markup("img", src=cover.picture.path, alt=tidy(alt))
    return Markup("div", [image, words], class_="mp cover").written(True)


def _navigation(book: ScreenBook, title: str, translate: Translate) -> str:
    start = next((each for each in book.chapters if _is_listed(each.headings)), book.chapters[0])
    landmarks = [("cover", wording.COVER, "cover")] if book.cover else []
    landmarks.append(("bodymatter", wording.START, start.stem))
    marks = Markup("ol")
    for kind, words, stem in landmarks:
        link = Markup("a", [translate(words)], href=stem + SUFFIX)
        link.attributes["epub:type"] = kind
        marks.children.append(Markup("li", [link]))
    contents = _nested(list(_contents(book, title)))
    lists = [
        _nav("toc", translate(wording.CONTENTS), contents),
        _nav("landmarks", translate(wording.LANDMARKS), marks),
    ]
    if book.pages:
        folios = [(1, folio, landing.href(SUFFIX)) for folio, landing in book.pages]
        lists.append(_nav("page-list", translate(wording.PAGES), _nested(folios)))
    return Markup("", lists).written(True)


def _is_listed(headings: Sequence[ScreenHeading]) -> bool:
    return any(heading.listed for heading in headings)


def _contents(book: ScreenBook, title: str) -> Iterator[_Entry]:
    """A chapter that print leaves unlisted is here, since a reader has no other way to it."""
    for chapter in book.chapters:
        listed = [each for each in chapter.headings if 0 < each.listed <= _DEEPEST_LISTED]
        if not (listed and listed[0] is chapter.headings[0]):
            yield 1, chapter.title if chapter.is_titled else tidy(title), chapter.stem + SUFFIX
        for heading in listed:
            yield heading.listed, heading.title, Landing(chapter.stem, heading.id).href(SUFFIX)


def _nested(entries: Sequence[_Entry]) -> Markup:
    whole = Markup("ol")
    # The items that are open, each with its depth.
    opened: list[tuple[int, Markup]] = []
    for depth, words, href in entries:
        opened = [each for each in opened if each[0] < depth]
        item = Markup("li", [Markup("a", [words], href=href)])
        if opened and len(opened[-1][1].children) == 1:
            opened[-1][1].children.append(Markup("ol"))
        holder = opened[-1][1].children[1] if opened else whole
        assert isinstance(holder, Markup)
        holder.children.append(item)
        opened.append((depth, item))
    return whole


def _nav(kind: str, heading: str, entries: Markup) -> Markup:
    node = Markup("nav", [entries], aria_label=heading, hidden="hidden" * (kind != "toc"))
    node.attributes["epub:type"] = kind
    node.attributes |= {} if kind == "landmarks" else {"role": f"doc-{kind.replace('-', '')}"}
    return node
