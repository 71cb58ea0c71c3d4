"""Finds what fills each art slot, picture and icon."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from make_print.compose.art.icon_files import IconFiles
from make_print.compose.art.icon_names import IconNames
from make_print.compose.art.picture_files import REMOTE, PdfEntry, PictureFiles
from make_print.compose.art.picture_names import NameMatch
from make_print.compose.art.picture_search import ArtFolders, PictureSearch
from make_print.compose.cascade import Scope
from make_print.load.data.values import field_name
from make_print.load.files.web_links import picture_link
from make_print.load.game import Game
from make_print.load.icon_library import AUTO
from make_print.model.diagnostic import (
    ContentError,
    Diagnostic,
    Place,
    Report,
    Severity,
    at,
    suggest,
)
from make_print.model.frame import Frame, SlotUse, scaled
from make_print.model.framing import parse_focus, parse_zoom
from make_print.resources.pictures.bitmaps import names_a_picture

if TYPE_CHECKING:
    from make_print.compose.art.emblems import EmblemFinder

# A missing picture of unknown size should not take over its page.
_MISSING_SCALE = 0.14
_UNREADABLE = "is of a kind that cannot be read"
_EXPORT = "export it as PNG, JPEG or SVG"


class Filled(NamedTuple):
    frame: Frame
    use: SlotUse
    focus: tuple[float, float] | None
    emblem: Frame | None = None
    zoom: float | None = None
    # Its focus and zoom come before the tag's.
    overrules: bool = False


class PictureFinder:
    def __init__(self, game: Game, report: Report) -> None:
        self._game, self._folder, self._report = game, game.folder, report
        self._files, self._folders = PictureFiles(game, report), ArtFolders(game)
        self._downloaded: IconFiles | None = None
        if game.settings.icons == AUTO and game.folder.find("icons"):
            self._downloaded = IconFiles(game, self._files, report)
        self._icons = IconNames(game, self._downloaded)
        self.library = self._downloaded.library if self._downloaded else None
        # Whether an icon's name may start with its folder or its set.
        self.reads_paths = game.settings.icons == AUTO
        self.names_in = self._icons.written_in

    def forget(self, changed: set[Path]) -> None:
        self._files.forget(changed)
        if "_emblems" in vars(self):
            self._emblems.forget(changed)

    def lie_within(self, changed: set[Path]) -> bool:
        """Whether any was read out of one of these files."""
        in_sets = self._downloaded and self._downloaded.has_set_among(changed)
        return bool(in_sets) or self._files.lie_within(changed)

    def slot(self, name: str, scope: Scope, place: Place | None, hints: str = "") -> Filled:
        """The designer's file, else the game's stand-in, else a placeholder led by `hints`."""
        place = getattr(name, "place", None) or place
        slot = self._game.slots.get(field_name(name))
        own = self._folders.for_slot(name, place)
        self._note_passed_pdf(name, own, place)
        is_sought = own.unreadable or own.is_outside or REMOTE.match(name) or names_a_picture(name)
        if is_sought and not own.match:
            self._say_why_not(name, own, place)
        with at(slot.focus.place if slot else None):
            focus = parse_focus(slot.focus) if slot and slot.focus else None
        with at(slot.zoom.place if slot else None):
            zoom = parse_zoom(slot.zoom) if slot else None
        brief = slot.brief if slot else ""
        for filling, match in (
            ("file", own.match),
            ("stand-in", self._folders.stand_ins.match(name)),
        ):
            if match and (frame := self._frame(name, match, scope, place)):
                use = SlotUse(str(name), brief, filling, str(match.path), place)
                return Filled(frame, use, focus, None, zoom, bool(slot and slot.overrule))
        from make_print.resources.placeholders.placeholder import placeholder

        pictogram = self._emblems.find(str(hints), str(name), scope)
        ground, emblem = placeholder(str(name or hints), scope.palette["accent"], pictogram)
        return Filled(ground, SlotUse(str(name), brief, "placeholder", "", place), None, emblem)

    def file_for(self, name: str, place: Place | None = None) -> Path | None:
        match = self._folders.for_slot(name, getattr(name, "place", None) or place).match
        return match.path if match else None

    def stand_in_for(self, name: str) -> Path | None:
        return next(iter(self._folders.stand_ins.files_for(name)), None)

    def has_art(self, name: str) -> bool:
        """A template that is told no may never ask for the slot, so the reason is given now."""
        place = getattr(name, "place", None)
        own = self._folders.for_slot(name, place)
        is_unpulled = self._game.settings.sources and not own.match and picture_link(name)
        if own.unreadable or own.is_outside or is_unpulled:
            self._say_why_not(name, own, place)
        return bool(own.match or self._folders.stand_ins.match(name))

    def picture(self, name: str, scope: Scope, place: Place | None) -> Frame:
        """A file named from the game's folder, from `art/`, or from the file that names it."""
        found = self._folders.find(name, Path(place.file).parent if place else None, place)
        if not found.match:
            # A name that was handed to the template is mended where it was written.
            cell = getattr(name, "place", None)
            is_handed = cell and place and cell.file != place.file
            self._say_why_not(name, found, cell if is_handed else place)
        self._note_passed_pdf(name, found, place)
        frame = found.match and self._frame(name, found.match, scope, place)
        return frame or scaled(_in_place_of(name, scope), _MISSING_SCALE)

    def has_picture(self, name: str, place: Place | None) -> bool:
        return bool(
            self._folders.find(name, Path(place.file).parent if place else None, place).match
        )

    def file_of(self, name: str, place: Place | None) -> Path | None:
        match = self._folders.find(name, Path(place.file).parent if place else None, place).match
        return match.path if match else None

    def has_icon(self, name: str) -> bool:
        return self._icons.has(name)

    def icon(self, name: str, scope: Scope, place: Place | None) -> Frame:
        """The game's own, else the stock one."""
        if self._downloaded and self._downloaded.library.find(name):
            return self._downloaded.frame(name, scope, place) or _in_place_of(name, scope)
        own = None if self._downloaded else self._icons.own.match(name)
        if not (match := own or self._icons.in_stock(name)):
            raise self.no_icon(name)
        if not own and (unreadable := self._icons.unreadable(name)):
            self._say_why_not(name, PictureSearch(None, unreadable), place)
        for fault in self._downloaded.broken_sets() if self._downloaded else ():
            self._report.add(fault)
        return self._frame(name, match, scope, place) or _in_place_of(name, scope)

    def no_icon(self, name: str) -> ContentError:
        if unreadable := self._icons.unreadable(name):
            return ContentError(f"the icon `{self._short(unreadable)}` {_UNREADABLE}", _EXPORT)
        return ContentError(f"unknown icon `{name}`", self._icons.hint_for(name))

    def inline(self, svg: str, scope: Scope, place: Place | None) -> Frame:
        return self._files.inline(svg, scope, place)

    @cached_property
    def _emblems(self) -> "EmblemFinder":
        from make_print.compose.art.emblems import EmblemFinder

        own = self._downloaded or self._icons.own
        return EmblemFinder(self._game, own.files_for, self._icons.stock)

    def _frame(
        self, name: str, match: NameMatch, scope: Scope, place: Place | None
    ) -> Frame | None:
        if match.rivals:
            others = " or ".join(f"`{self._short(path)}`" for path in match.rivals[:4])
            message = f"`{name[:80]}` shows `{self._short(match.path)}`, and not {others}"
            hint = "their names match alike; rename one, or give the file's whole name"
            severity: Severity = "note" if match.is_exact else "warning"
            self._report.add(Diagnostic(severity, message, place, hint, cause=message))
        is_pdf = match.path.suffix.lower() == ".pdf"
        file = PdfEntry(match.path, match.page) if is_pdf else match.path
        return self._files.frame(file, scope, place)

    def _note_passed_pdf(self, name: str, found: PictureSearch, place: Place | None) -> None:
        if found.pdf and found.match:
            message = f"`{name[:80]}` shows `{self._short(found.match.path)}`, and not the PDF"
            hint = f"to show that, name a page: `{found.pdf.name}#page=1`"
            self._report.add(Diagnostic("note", message, place, hint, cause=message))

    def _say_why_not(self, name: str, found: PictureSearch, place: Place | None) -> None:
        if (
            found.unreadable
            and self._folders.pdfs.match(name)
            and self._folders.stand_ins.match(name)
        ):
            text = f"`{name[:80]}` shows its stand-in, and not `{self._short(found.unreadable)}`"
            hint = f"give it `file: {found.unreadable.name}` under `art`, or remove the stand-in"
            self._report.add(Diagnostic("warning", text, place, hint, cause=text))
            return
        if found.unreadable:
            text = (
                f"the picture `{self._short(found.unreadable)}` {_UNREADABLE}, so it is not shown"
            )
            place = place or Place(str(found.unreadable))
            self._report.add(Diagnostic("warning", text, place, _EXPORT, cause=text))
            return
        if REMOTE.match(name) or picture_link(name):
            message = "is not fetched from the web"
            hint = "save it in art/; `make-print pull` does that for a game's art column"
        elif found.is_outside:
            message = "leads outside this file's folder"
            hint = "allow a wider folder with --root, as in `--root ..`, or copy the picture here"
        else:
            names = [self._short(path) for path in self._folders.art.paths]
            message = "is missing"
            hint = f"put it in art/; or {suggest(name, names)}" if names else "put it in art/"
        text = f"the picture `{name[:80]}` {message}, so a placeholder stands in"
        self._report.add(Diagnostic("warning", text, place, hint, cause=("picture", message)))

    def _short(self, path: Path) -> str:
        is_inside = self._folder.as_own(path).is_relative_to(self._folder.base)
        return self._folder.name_of(path) if is_inside else path.name


def _in_place_of(name: str, scope: Scope) -> Frame:
    """With no pictogram, which could pass for the picture that was meant."""
    from make_print.resources.placeholders.placeholder import placeholder

    return placeholder(str(name), scope.palette["accent"]).square
