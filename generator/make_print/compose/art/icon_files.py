"""Gives icons as they are downloaded: from subfolders and sets, and in the text's colour."""

import re
from pathlib import Path

from make_print.compose.art.picture_files import PictureFiles, SetEntry
from make_print.compose.cascade import Scope
from make_print.load.game import Game
from make_print.load.icon_library import IconLibrary, IconSource
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report, suggest
from make_print.model.frame import Frame, Picture
from make_print.model.image import Image
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.memo import FrameMemo
from make_print.model.paints.colour import Colour
from make_print.model.walk import find_all
from make_print.resources.icon_colours import PROBE, Stencil, stencil_of
from make_print.resources.pictures import bitmaps

_MOST_STENCILS = 2000
# Traced from fewer pixels than this each way, an icon loses its features at any size.
_FEWEST_PIXELS = 32
_CLASSES = lazy_pattern(r"\.(?:fill|stroke)-[\w-]+\{(?:fill|stroke):#\w+\}</style></svg>$")


class _Stencilled:
    """A file's stencil, if it has one, and that in each colour that has been asked for."""

    def __init__(self, frame: Frame) -> None:
        pictures = [] if frame.drawing else find_all(frame, Picture)
        image = pictures[0][0].image if len(pictures) == 1 else None
        drawing = _traced(frame, image) if image else frame if frame.drawing else None
        self.fault = _too_coarse(image) if image else None
        self._stencil: Stencil | None = drawing and stencil_of(drawing)
        self._frames: dict[Colour, Frame] = {}

    def painted(self, colour: Colour) -> Frame | None:
        if self._stencil and colour not in self._frames:
            self._frames[colour] = self._stencil.painted(colour)
        return self._frames.get(colour)


def _too_coarse(image: Image) -> Diagnostic | None:
    if image.svg or max(image.width, image.height) >= _FEWEST_PIXELS:
        return None
    from make_print.resources.pictures.tracing import is_pixel_art

    if is_pixel_art(bitmaps.pixels_of(image, (image.width, image.height))):
        return None
    message = f"this icon has only {image.width} × {image.height} pixels, and will lose its shape"
    hint = "download it as SVG, or at 128 pixels or more"
    return Diagnostic("warning", message, Place(image.path), hint, ("dpi", image.digest))


def _traced(frame: Frame, image: Image) -> Frame | None:
    from make_print.resources.pictures.tracing import MOST_SIDE, traced

    scale = MOST_SIDE / max(frame.width, frame.height)
    size = (max(round(frame.width * scale), 1), max(round(frame.height * scale), 1))
    if min(size) < 8 or (not image.svg and min(image.width, image.height) < 4):
        return None
    if not image.svg:
        size = min(size, (image.width, image.height))
        return traced(bitmaps.pixels_of(image, size))
    if "currentcolor" in image.svg.lower() or _CLASSES.search(image.svg):
        return None
    from make_print.resources.svg.raster import rasterise

    return traced(rasterise(image.svg, size, image.fonts))


class IconFiles:
    def __init__(self, game: Game, files: PictureFiles, report: Report) -> None:
        self.library, self._files, self._report = IconLibrary(game.folder), files, report
        self._stencils = FrameMemo[_Stencilled](_MOST_STENCILS)

    def has_set_among(self, paths: set[Path]) -> bool:
        return any(icons.path in paths for icons in self.library.sets)

    def files_for(self, name: str) -> list[Path | SetEntry]:
        return [*map(self._key_of, self.library.find(name)[:1])]

    def frame(self, name: str, scope: Scope, place: Place | None) -> Frame | None:
        """Of a name that the library has. None if its file is at fault, which is reported."""
        source, *rivals = self.library.find(name)
        if rivals:
            self._say_which(name, source, rivals, place)
        if not source.keeps_colours:
            if not (probed := self._drawn(source, scope, PROBE, place)):
                return None
            try:
                stencilled = self._stencils.get(probed, _Stencilled)
                if frame := stencilled.painted(scope.text.colour):
                    if stencilled.fault:
                        self._report.add(stencilled.fault)
                    return frame
            except ContentError as error:
                self._report.add(error.diagnostic(Place(str(self.library.path_of(source)))))
                return None
        return self._drawn(source, scope, scope.text.colour, place)

    def _drawn(
        self, source: IconSource, scope: Scope, colour: Colour, place: Place | None
    ) -> Frame | None:
        """As its file has it, with `colour` as its `currentColor`."""
        return self._files.frame(self._key_of(source), scope, place, colour)

    def _key_of(self, source: IconSource) -> Path | SetEntry:
        return (
            SetEntry(source.within, source.name) if source.within else self.library.path_of(source)
        )

    def _say_which(
        self, name: str, source: IconSource, rivals: list[IconSource], place: Place | None
    ) -> None:
        every = [source, *rivals]
        chosen, *others = (
            each.file
            if not each.within and all(each.folders == other.folders for other in every)
            else each.told_from(other for other in every if other is not each)
            for each in every[:5]
        )
        message = f"the icon `{name[:80]}` is `{chosen}`, and not `{'` or `'.join(others)}`"
        hint = f"say which, as in `{chosen}`, or keep only one of them"
        self._report.add(Diagnostic("warning", message, place, hint, cause=message))

    def hint_for(self, name: str, stock: list[str]) -> str:
        """For a name that leads to nothing."""
        for icons in self.library.sets:
            if icons.fault:
                return f"`{icons.path.name}` may have it, but {icons.fault.message}"
        last = re.split("[/:]", name)[-1]
        if last != name and (found := self.library.find(last)):
            return f"did you mean `{found[0].told_from(found[1:])}`?"
        advice = f"(or add icons/{name.replace(':', '/')}.svg)"
        # Comparing it with thousands of names is slow, and a faulty table may hold hundreds.
        start, end = last[:2].lower(), last[-3:].lower()
        near = [n for n in self.library.names() if n.lower().startswith(start) or n.endswith(end)]
        return f"{suggest(last, (*stock, *near))} {advice}"

    def broken_sets(self) -> list[Diagnostic]:
        """Any icon that is not a file might have been in one of these."""
        return [
            fault.diagnostic(Place(str(icons.path)), "warning")
            for icons in self.library.sets
            if (fault := icons.fault)
        ]
