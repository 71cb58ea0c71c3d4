"""Finds what fills each art slot, picture and icon."""

import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from make_print.compose.attributes import parse_focus
from make_print.compose.cascade import Scope
from make_print.load.folder import Folder, folded
from make_print.load.game import Game
from make_print.load.values import field_name
from make_print.model.diagnostic import (
    ContentError,
    Diagnostic,
    Place,
    Report,
    at,
    suggest,
    unknown,
)
from make_print.model.frame import Frame, SlotUse, scaled
from make_print.resources import bundled
from make_print.resources.bitmaps import PICTURE_SUFFIXES, DamagedPicture, read_bitmap
from make_print.resources.placeholder import placeholder
from make_print.resources.svg import SvgDocument

# Where a lone file's pictures are looked for, besides beside it.
_LONE_ART = ("art", "images", "img", "pictures")
# A missing picture of unknown size should not take over its page.
_MISSING_SCALE = 0.14
_REMOTE = re.compile(r"(?:https?|ftp|data):|//", re.IGNORECASE)


class Filled(NamedTuple):
    frame: Frame
    use: SlotUse
    focus: tuple[float, float] | None


def loose(name: str) -> str:
    """`Fire Ball`, `fire-ball` and `fire_ball.png` name the same picture."""
    path = PurePosixPath(folded(name).replace("\\", "/"))
    stem = path.stem if path.suffix in PICTURE_SUFFIXES else path.name
    return "".join(filter(str.isalnum, stem)) or stem


class PictureFinder:
    def __init__(self, game: Game, report: Report) -> None:
        self._game, self._folder, self._report = game, game.folder, report
        self._opened: dict[Path, Frame | SvgDocument | ContentError] = {}
        self._inline: dict[str, SvgDocument] = {}
        self._found: dict[tuple[str, Path | None], Path | None] = {}

    def forget(self, changed: set[Path]) -> None:
        """An SVG may hold a bitmap that has changed, so those go too."""
        for path, opened in list(self._opened.items()):
            if path in changed or (
                changed and isinstance(opened, SvgDocument) and opened.has_links
            ):
                del self._opened[path]

    def slot(self, name: str, scope: Scope, place: Place | None) -> Filled:
        """The designer's file, else the game's stand-in, else a placeholder."""
        place = getattr(name, "place", None) or place
        slot = self._game.slots.get(field_name(name))
        own = self.file_for(name, place)
        if own is None and (_REMOTE.match(name) or name.lower().endswith(PICTURE_SUFFIXES)):
            self._missing(name, place)
        with at(slot.focus.place if slot else None):
            focus = parse_focus(slot.focus) if slot and slot.focus else None
        brief = slot.brief if slot else ""
        for filling, path in (("file", own), ("stand-in", self._stand_ins.get(loose(name)))):
            if path and (frame := self._frame(path, scope, place)):
                return Filled(frame, SlotUse(str(name), brief, filling, str(path), place), focus)
        frame = placeholder(str(name), scope.palette["accent"])
        return Filled(frame, SlotUse(str(name), brief, "placeholder", "", place), None)

    def file_for(self, name: str, place: Place | None = None) -> Path | None:
        slot = self._game.slots.get(field_name(name))
        names = [name, *([slot.file] if slot and slot.file else [])]
        place = getattr(name, "place", None) or place
        return next(filter(None, (self._find(each, None, place) for each in names)), None)

    def has_art(self, name: str) -> bool:
        return bool(self.file_for(name)) or loose(name) in self._stand_ins

    def picture(self, name: str, scope: Scope, place: Place | None) -> Frame:
        """A file named from the game's folder, from `art/`, or from the file that names it."""
        path = self._find(name, Path(place.file).parent if place else None, place)
        if path is None:
            self._missing(name, place)
        frame = path and self._frame(path, scope, place)
        return frame or scaled(placeholder(str(name), scope.palette["accent"]), _MISSING_SCALE)

    def has_picture(self, name: str, place: Place | None) -> bool:
        return self._find(name, Path(place.file).parent if place else None, place) is not None

    def has_icon(self, name: str) -> bool:
        return loose(name) in self._icons

    def icon(self, name: str, scope: Scope, place: Place | None) -> Frame:
        if not self.has_icon(name):
            raise self.no_icon(name)
        frame = self._frame(self._icons[loose(name)], scope, place)
        return frame or placeholder(name, scope.palette["accent"])

    def no_icon(self, name: str) -> ContentError:
        error = unknown("icon", name, (path.stem for path in self._icons.values()))
        error.hint += f" (or add icons/{name}.svg)"
        return error

    def inline(self, svg: str, scope: Scope, place: Place | None) -> Frame:
        if svg not in self._inline:
            self._inline[svg] = self._drawing(svg.encode(), place, self._folder.base)
        return self._inline[svg].frame(scope.palette, scope.text.colour)

    @cached_property
    def _art(self) -> dict[str, Path]:
        lone, files = self._game.is_lone, self._folder.files
        paths = files("", PICTURE_SUFFIXES) if lone else []
        for folder in _LONE_ART if lone else ("art",):
            paths += files(folder, PICTURE_SUFFIXES, deep=True)
        paths = [path for path in paths if path not in self._stand_ins.values()]
        return {loose(path.name): path for path in sorted(paths, key=lambda path: -len(path.parts))}

    @cached_property
    def _stand_ins(self) -> dict[str, Path]:
        paths = self._folder.files("art/stand-ins", PICTURE_SUFFIXES)
        return {loose(path.name): path for path in paths}

    @cached_property
    def _icons(self) -> dict[str, Path]:
        paths = [
            *sorted(bundled.ICONS.glob("*.svg")),
            *self._folder.files("icons", PICTURE_SUFFIXES),
        ]
        return {loose(path.name): path for path in paths}

    def _find(self, name: str, start: Path | None, place: Place | None) -> Path | None:
        if (name, start) not in self._found:
            with at(place):
                self._found[name, start] = (
                    None if _REMOTE.match(name) else self._search(name, start)
                )
        return self._found[name, start]

    def _search(self, name: str, start: Path | None) -> Path | None:
        if re.match(r"[A-Za-z]:[\\/]|/", name) and not Path(name).is_relative_to(self._folder.base):
            # A path on the author's own machine: the picture may be here under its name.
            return self._art.get(loose(name))
        if name.lower().endswith(PICTURE_SUFFIXES):
            starts = [start] if start and start.is_relative_to(self._folder.base) else []
            for folder in (*starts, self._folder.base, self._folder.base / "art"):
                if path := self._folder.find(name, folder) or self._folder.find(
                    unquote(name), folder
                ):
                    return path
        return self._art.get(loose(name))

    def _missing(self, name: str, place: Place | None) -> None:
        if _REMOTE.match(name):
            message, hint = "is not fetched from the web", "save it in the game's art folder"
        else:
            names = (path.relative_to(self._folder.base).as_posix() for path in self._art.values())
            message, hint = "is missing", suggest(name, names) if self._art else "put it in art/"
        text = f"the picture `{name[:80]}` {message}, so a placeholder stands in"
        self._report.add(Diagnostic("warning", text, place, hint, cause=("picture", message)))

    def _frame(self, path: Path, scope: Scope, place: Place | None) -> Frame | None:
        if path not in self._opened:
            try:
                self._opened[path] = self._open(path)
            except ContentError as error:
                self._opened[path] = error
        opened = self._opened[path]
        if isinstance(opened, ContentError):
            severity = "warning" if isinstance(opened, DamagedPicture) else "error"
            self._report.add(opened.diagnostic(place, severity))  # type: ignore[arg-type]
            return None
        return (
            opened.frame(scope.palette, scope.text.colour)
            if isinstance(opened, SvgDocument)
            else opened
        )

    def _open(self, path: Path) -> Frame | SvgDocument:
        is_stock = path.parent == bundled.ICONS
        data = path.read_bytes() if is_stock else self._folder.read_bytes(path)
        if path.suffix.lower() != ".svg":
            return read_bitmap(path, data)
        return self._drawing(data, Place(str(path)), path.parent)

    def _drawing(self, data: bytes, place: Place | None, beside: Path) -> SvgDocument:
        with at(place):
            drawing = SvgDocument(data, place, _fetcher(self._folder, beside))
        palette = self._game.theme.colours
        for role in drawing.unknown_roles(palette):
            self._report.warn(f"the theme has no colour `{role}`", place, suggest(role, palette))
        return drawing


def _fetcher(folder: Folder, beside: Path) -> Callable[[str], bytes]:
    def fetch(href: str) -> bytes:
        path = None if _REMOTE.match(href) else folder.find(unquote(href), beside)
        return folder.read_bytes(path) if path else b""

    return fetch
