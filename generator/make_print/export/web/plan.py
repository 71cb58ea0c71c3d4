"""What a site is made of, before it is written."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from make_print.export.web.search import SearchEntry
from make_print.export.web.snapshots import Snapshot


class MenuEntry(NamedTuple):
    """Like every address in a plan, `href` is from the site's top."""

    title: str
    href: str
    under: Sequence["MenuEntry"] = ()


class SitePage(NamedTuple):
    file: str
    title: str
    # The name of its template.
    kind: str
    values: Mapping[str, Any]
    # The headings that the contents show while it is open.
    sections: Sequence[MenuEntry] = ()


class HomeTile(NamedTuple):
    title: str
    href: str
    holds: str
    pictures: Sequence[Snapshot]


class SitePart(NamedTuple):
    """A book, a sheet or mat, the gallery, or the downloads."""

    kind: str
    entry: MenuEntry
    pages: Sequence[SitePage]
    tiles: Sequence[HomeTile]
    searched: Sequence[SearchEntry] = ()
    cover: Snapshot | None = None
    # A book's, as its contents list them.
    chapters: Sequence[MenuEntry] = ()
