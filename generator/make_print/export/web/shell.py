"""Writes a site's pages into their templates, with the files that all of them share."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from jinja2 import Environment, FileSystemLoader, select_autoescape
from markupsafe import Markup

from make_print.export.files import ExportedFile
from make_print.export.web.plan import MenuEntry, SitePage, SitePart
from make_print.export.web.search import index_script
from make_print.export.web.words import FOR_SCRIPTS
from make_print.load.settings.schema import GameSettings
from make_print.load.translation.wording import Wording
from make_print.model.writing.language import is_right_to_left
from make_print.model.writing.saying import Saying
from make_print.resources import bundled

_AS_THEY_ARE = ("site.css", "site.js", "search.js", "rolls.js", "gallery.js")
# A menu of more entries than this opens only the book that is being read.
_SHORT_MENU = 24


def site_files(
    settings: GameSettings,
    parts: Sequence[SitePart],
    colours: Mapping[str, str],
    families: Mapping[str, str],
    wording: Wording,
) -> Iterator[ExportedFile]:
    kinds = {part.kind: part for part in reversed(parts)}
    site = {name: str(getattr(settings, name)) for name in ("title", "subtitle", "version")}
    shared = {
        "site": site
        | {"credit": settings.credit or settings.short_credit, "language": settings.language}
        | {"colours": colours, "download": "download" in kinds and kinds["download"].entry.href},
        "is_rtl": is_right_to_left(settings.language),
        "families": families,
        "say": wording.say,
        "said": wording.of,
        "ours": Markup(' lang="en"') if wording.lacks_language else "",
        "script_words": json.dumps({key: wording.of(text) for key, text in FOR_SCRIPTS.items()}),
    }
    templates = Environment(
        loader=FileSystemLoader(bundled.WEB),
        autoescape=select_autoescape(("html", "svg")),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )

    def written(file: str, template: str, values: Mapping[str, Any]) -> ExportedFile:
        text = templates.get_template(template).render({**shared, **values})
        return ExportedFile(file, text.lstrip().encode(errors="replace"))

    for page in (
        _home(site["title"], parts, kinds, wording),
        *(p for part in parts for p in part.pages),
    ):
        around = {"page": page, "menu": _menu(parts, page), "root": "../" * page.file.count("/")}
        yield written(page.file, f"{page.kind}.html", {**page.values, **around})
    yield from (written(name, name, {}) for name in ("game.css", "icon.svg"))
    for name in _AS_THEY_ARE:
        # As text, so that a checkout's line ends do not change the bytes.
        yield ExportedFile(name, (bundled.WEB / name).read_text("utf-8").encode())
    yield ExportedFile("search-index.js", index_script(e for part in parts for e in part.searched))


def _home(
    title: str, parts: Sequence[SitePart], kinds: Mapping[str, SitePart], wording: Wording
) -> SitePage:
    book, gallery, download = map(kinds.get, ("book", "gallery", "download"))
    wanted = (
        (book, Saying("Start reading")),
        (None if book and download else gallery, Saying("Browse the cards")),
        (download, Saying("Download and print")),
    )
    tiles = [tile for part in parts for tile in part.tiles]
    is_one_book = book and all(part is book or part is download for part in parts)
    cover = next((part.cover for part in parts if part.cover), None)
    values = {
        "actions": [MenuEntry(wording.of(text), part.entry.href) for part, text in wanted if part],
        "cover": cover,
        "hand": gallery.tiles[0].pictures if gallery else (),
        "chapters": book.chapters if book and is_one_book else (),
        "tiles": tiles,
    }
    return SitePage("index.html", title, "home", values)


def _menu(parts: Sequence[SitePart], page: SitePage) -> list[MenuEntry]:
    is_short = sum(1 + len(part.entry.under) for part in parts) <= _SHORT_MENU

    def opened(entry: MenuEntry) -> MenuEntry:
        own = page.sections if entry.href == page.file else ()
        return entry._replace(under=[*own, *map(opened, entry.under)])

    return [
        opened(part.entry)
        if is_short or any(each is page for each in part.pages)
        else part.entry._replace(under=())
        for part in parts
    ]
