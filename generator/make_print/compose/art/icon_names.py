"""Says which icons a game has, and what to tell the designer of a name that is none of them."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from make_print.compose.art.icon_files import IconFiles
from make_print.compose.art.picture_names import NameMatch, PictureIndex
from make_print.compose.text.symbols import ICON_NAME
from make_print.load.game import Game
from make_print.load.icon_library import AUTO, IconLibrary
from make_print.model.diagnostic import suggest
from make_print.model.lazy_pattern import lazy_pattern
from make_print.resources import bundled
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES, UNREADABLE_SUFFIXES

_ICON = re.compile(rf":({ICON_NAME})(?=:)")
_IN_FOLDER = re.compile(rf":({ICON_NAME}(?:/{ICON_NAME})*)(?=:)")
# As Iconify writes it: `:mdi:sword:`.
_IN_SET = lazy_pattern(rf":({ICON_NAME}:{ICON_NAME})(?=:)")


class IconNames:
    def __init__(self, game: Game, downloaded: IconFiles | None) -> None:
        """Without `downloaded`, its own icons are only the files directly in `icons/`."""
        self._game, self._downloaded = game, downloaded
        self._hints: dict[str, str] = {}

    @cached_property
    def own(self) -> PictureIndex:
        folder = self._game.folder
        return PictureIndex(folder.files("icons", PICTURE_SUFFIXES), folder.level_of)

    @cached_property
    def stock(self) -> PictureIndex:
        return PictureIndex(sorted(bundled.ICONS.glob("*.svg")))

    @cached_property
    def _unreadable(self) -> PictureIndex:
        return PictureIndex(self._game.folder.files("icons", UNREADABLE_SUFFIXES))

    def has(self, name: str) -> bool:
        own = self._downloaded.library.find(name) if self._downloaded else self.own.match(name)
        return bool(own or self.in_stock(name))

    def written_in(self, text: str) -> Iterator[tuple[re.Match[str], bool]]:
        """Each `:name:`, less its last colon, and whether it is an icon's."""
        at, reads_paths = 0, self._game.settings.icons == AUTO
        for match in (_IN_FOLDER if reads_paths else _ICON).finditer(text):
            if match.start() < at:
                continue
            if reads_paths and (longer := _IN_SET.match(text, match.start())):
                match = longer if self.has(longer[1]) else match
            if is_icon := self.has(match[1]):
                at = match.end() + 1
            yield match, is_icon

    def in_stock(self, name: str) -> NameMatch | None:
        """A name with a folder means one in that folder, and `stock/` is the stock icons'."""
        is_elsewhere = "/" in name and not name.lower().startswith("stock/")
        return None if is_elsewhere and self._downloaded else self.stock.match(name)

    def unreadable(self, name: str) -> Path | None:
        if self._downloaded:
            return self._downloaded.library.unreadable(name)
        return next(iter(self._unreadable.files_for(name)), None)

    def hint_for(self, name: str) -> str:
        if name not in self._hints:
            self._hints[name] = self._hint_for(name)
        return self._hints[name]

    def _hint_for(self, name: str) -> str:
        game, stock = self._game, [path.stem for path in self.stock.paths]
        if self._downloaded:
            return self._downloaded.hint_for(name, stock)
        if game.settings.icons != AUTO and IconLibrary(game.folder).find(name):
            way = "leave out --dialect plain" if game.is_lone else "add `icons: auto` to game.yaml"
            return f"it is in a subfolder or a set; to use those, {way}"
        names = (*stock, *(path.stem for path in self.own.paths))
        return f"{suggest(name, names)} (or add icons/{name}.svg)"
