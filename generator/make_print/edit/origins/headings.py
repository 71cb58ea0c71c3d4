"""Finds the heading that a contents entry, an opener or a running head repeats."""

from functools import cached_property

from make_print.components.maker import Attempt
from make_print.edit.origins.regions import FaceRegion
from make_print.edit.origins.wording_match import words_of
from make_print.model.diagnostic import Place
from make_print.model.frame import Anchor
from make_print.model.walk import find_all


class BookHeadings:
    def __init__(self, book: Attempt | None) -> None:
        self._pages = [page for page, _ in book.sourced] if book else []
        self._places = book.anchors.places if book else {}

    def place_of(self, name: str) -> Place | None:
        return self._places.get(name)

    def titled(self, title: str, region: FaceRegion) -> Anchor | None:
        """The one that it links to. Else the latest so far, and a chapter's before a section's."""
        letters = "".join(words_of(title))
        alike = self._by_letters.get(letters, []) if letters else []
        links = {each.element.box.href for each in region.outward()}
        frames = {id(frame.items) for frame in region.frames}
        here = next((n for n, page in enumerate(self._pages) if id(page.items) in frames), 0)

        def distance(found: tuple[int, Anchor]) -> tuple[bool, bool, bool, int]:
            page, anchor = found
            return f"#{anchor.name}" not in links, page > here, anchor.level != 1, abs(page - here)

        return min(alike, key=distance)[1] if alike else None

    @cached_property
    def _by_letters(self) -> dict[str, list[tuple[int, Anchor]]]:
        found: dict[str, list[tuple[int, Anchor]]] = {}
        for number, page in enumerate(self._pages):
            for anchor, _ in find_all(page, Anchor):
                found.setdefault("".join(words_of(anchor.title)), []).append((number, anchor))
        return found
