"""Opens each picture file once, and reports what is wrong with it at every use."""

import hashlib
import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from make_print.compose.cascade import Scope
from make_print.load.game import Game
from make_print.load.iconify import IconSet
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report, at, suggest
from make_print.model.frame import Frame
from make_print.model.paints.colour import Colour
from make_print.resources import bundled
from make_print.resources.pictures.bitmaps import DamagedPicture, read_bitmap

if TYPE_CHECKING:
    from make_print.resources.svg.reader import SvgDocument

REMOTE = re.compile(r"(?:https?|ftp|data):|//", re.IGNORECASE)


class SetEntry(NamedTuple):
    icons: IconSet
    name: str


class PdfEntry(NamedTuple):
    path: Path
    # None if no page is named.
    number: int | None


# A file, an icon in a set, a PDF's page, or the text and place of an SVG in a template.
_Key = Path | SetEntry | PdfEntry | tuple[str, Place | None]


class _OpenPicture(NamedTuple):
    picture: "Frame | SvgDocument"
    faults: list[Diagnostic]


class PictureFiles:
    def __init__(self, game: Game, report: Report) -> None:
        self._game, self._folder, self._report = game, game.folder, report
        self._opened: dict[_Key, _OpenPicture | ContentError] = {}
        # A deck may take every card from one large PDF.
        self._digests: dict[Path, str] = {}

    def forget(self, changed: set[Path]) -> None:
        """An SVG may link to a file that has changed, so those go too."""
        for key, opened in list(self._opened.items()) if changed else ():
            if (
                (key.path if isinstance(key, PdfEntry) else key) in changed
                or isinstance(opened, ContentError)
                or (getattr(opened.picture, "has_links", False))
            ):
                del self._opened[key]
        for path in changed:
            self._digests.pop(path, None)

    def lie_within(self, changed: set[Path]) -> bool:
        """Whether any was read out of one of these workbooks or documents."""
        return any(isinstance(key, Path) and changed & {*key.parents} for key in self._opened)

    def frame(
        self,
        key: Path | SetEntry | PdfEntry,
        scope: Scope,
        place: Place | None,
        colour: Colour | None = None,
    ) -> Frame | None:
        """`colour` stands for the text's."""
        shown = self._shown(key, scope, colour)
        if isinstance(shown, ContentError):
            is_damaged = isinstance(shown, DamagedPicture)
            self._report.add(shown.diagnostic(place, "warning" if is_damaged else "error"))
            return None
        return shown

    def inline(self, svg: str, scope: Scope, place: Place | None) -> Frame:
        shown = self._shown((svg, place), scope)
        if isinstance(shown, ContentError):
            raise ContentError(shown.message, shown.hint, shown.place or place)
        return shown

    def _shown(self, key: _Key, scope: Scope, colour: Colour | None = None) -> Frame | ContentError:
        try:
            if key not in self._opened:
                self._opened[key] = self._open(key)
            opened = self._opened[key]
            if isinstance(opened, ContentError):
                return opened
            picture, faults = opened
            if not isinstance(picture, Frame):
                picture, dropped = picture.frame(scope.palette, colour or scope.text.colour)
                faults = faults + dropped
        except ContentError as error:
            self._opened[key] = error
            return error
        for fault in faults:
            self._report.add(fault)
        return picture

    def _open(self, key: _Key) -> _OpenPicture:
        if isinstance(key, SetEntry):
            return self._from_set(*key)
        if isinstance(key, PdfEntry):
            return self._from_pdf(*key)
        if not isinstance(key, Path):
            return self._svg(key[0].encode(errors="replace"), key[1], self._folder.base)
        is_stock = key.parent == bundled.ICONS
        data = key.read_bytes() if is_stock else self._folder.read_bytes(key)
        if key.suffix.lower() == ".svg":
            return self._svg_file(data, key)
        faults: list[Diagnostic] = []
        return _OpenPicture(read_bitmap(key, data, faults), faults)

    def _svg_file(self, data: bytes, path: Path) -> _OpenPicture:
        missing: list[Diagnostic] = []
        if self._game.phrase_book:
            from make_print.compose.translation.drawings import translated_svg

            data, missing = translated_svg(data, path, self._game.phrase_book)
        picture, faults = self._svg(data, Place(str(path)), path.parent)
        return _OpenPicture(picture, faults + missing)

    def _from_pdf(self, path: Path, number: int | None) -> _OpenPicture:
        from make_print.resources.pictures.pdf_pages import read_page

        if path not in self._digests:
            self._digests[path] = hashlib.sha256(self._folder.read_bytes(path)).hexdigest()
        faults: list[Diagnostic] = []
        return _OpenPicture(read_page(path, self._digests[path], number, faults), faults)

    def _from_set(self, icons: IconSet, name: str) -> _OpenPicture:
        svg, place = icons.svg(name), Place(str(icons.path))
        try:
            return self._svg(svg, place, self._folder.base)
        except ContentError as error:
            # Its line and column are in an SVG that nobody wrote.
            message = f"the icon `{name[:80]}` cannot be drawn: {error.message}"
            raise ContentError(
                message, "mend its `body`, or download the set again", place
            ) from None

    def _svg(self, data: bytes, place: Place | None, beside: Path) -> _OpenPicture:
        from make_print.resources.svg.reader import SvgDocument

        with at(place):
            svg = SvgDocument(data, place, partial(self._linked, beside), self._game.fonts)
        palette = self._game.theme.colours
        faults = [
            Diagnostic(
                "warning", f"the theme has no colour `{role}`", place, suggest(role, palette)
            )
            for role in svg.unknown_roles(palette)
        ]
        return _OpenPicture(svg, faults)

    def _linked(self, beside: Path, href: str) -> bytes:
        path = None if REMOTE.match(href) else self._folder.find(unquote(href), beside)
        return self._folder.read_bytes(path) if path else b""
