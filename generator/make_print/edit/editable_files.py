"""Which files the page may read and write, and what it calls them."""

import os
from pathlib import Path

from make_print.load.data.reader import DATA_SUFFIXES, WORKBOOK_SUFFIXES
from make_print.load.files.fetched import FetchedTable
from make_print.load.files.folder import LARGEST_BINARY
from make_print.load.files.survey import MARKDOWN_SUFFIXES
from make_print.load.files.web_links import is_portable_name
from make_print.load.settings.sources import read_sources
from make_print.model.diagnostic import ContentError, Report
from make_print.preview.session import Session
from make_print.resources import bundled
from make_print.resources.fonts.library import FONT_SUFFIXES
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES

EDITED_AS_TEXT = {*DATA_SUFFIXES, *MARKDOWN_SUFFIXES, ".xml", ".txt", ".po"} - {*WORKBOOK_SUFFIXES}
_WRITTEN = {*EDITED_AS_TEXT, *PICTURE_SUFFIXES, *FONT_SUFFIXES, ".pdf"}
COPY_IT = "copy it into a game of your own"


class ReadOnlyError(ContentError):
    """It could be changed in a copy."""


class EditableFiles:
    def __init__(self, session: Session) -> None:
        self._session, self.base = session, session.base

    def name_of(self, path: str | Path) -> str:
        """Like `data/cards.csv`. One outside the folder, such as a stock template, is whole."""
        path = Path(os.path.abspath(path))
        return (path.relative_to(self.base) if path.is_relative_to(self.base) else path).as_posix()

    def path_of(self, name: str | Path) -> Path:
        """Where a file really is. A link is followed, but not out of what the game may read."""
        game = self._session.game
        try:
            path = (self.base / name).resolve()
        except (OSError, ValueError, RuntimeError):
            raise ContentError(f"`{name}` cannot name a file") from None
        is_own = path.is_relative_to(self.base) or path.is_relative_to(bundled.TEMPLATES)
        if not (is_own or (game and game.folder.holds(path))):
            raise ContentError(f"`{name}` is outside the game's folder")
        if path.suffix.lower() not in {*_WRITTEN, *WORKBOOK_SUFFIXES, ".docx"}:
            raise ContentError(f"`{name}` is not one of a game's files")
        return path

    def read(self, path: Path) -> bytes | None:
        """None if there is no such file."""
        try:
            if os.path.lexists(path) and not (
                path.is_file() and path.stat().st_size <= LARGEST_BINARY
            ):
                raise ContentError(f"`{self.name_of(path)}` is not a file that can be read here")
            return path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            message = f"`{self.name_of(path)}` cannot be read: {error.strerror}"
            raise ContentError(message, "close it in any other program") from None

    def why_game_is_read_only(self) -> ReadOnlyError | None:
        if isinstance(self._session.source, FetchedTable):
            return ReadOnlyError("this table is read from a link", f"edit it there, or {COPY_IT}")
        if any(map(self.base.is_relative_to, (bundled.GAMES, bundled.TEMPLATES))):
            return ReadOnlyError("this game is installed with make-print", COPY_IT)
        return None

    def why_read_only(self, path: Path) -> ContentError | None:
        name, suffix = self.name_of(path), path.suffix.lower()
        if reason := self.why_game_is_read_only():
            return reason
        if path.is_relative_to(bundled.TEMPLATES):
            return ContentError(f"`{path.name}` is a stock file", "copy it into the game first")
        if not path.is_relative_to(self.base):
            return ContentError(f"`{name}` is outside the game's folder", "edit it where it is")
        if suffix in (*WORKBOOK_SUFFIXES, ".docx"):
            message = f"saving `{name}` here would lose its formulas or formatting"
            return ReadOnlyError(message, f"edit it in its own program, or {COPY_IT}")
        if self._is_pulled(path):
            message = f"`{name}` is pulled from a link, and the next pull would undo a change"
            return ReadOnlyError(message, f"edit the sheet and pull it, or {COPY_IT}")
        parts = path.relative_to(self.base).parts
        is_new_and_odd = not path.exists() and not is_portable_name(path.name)
        if suffix not in _WRITTEN or is_new_and_odd or any(part[0] == "." for part in parts):
            return ContentError(f"`{name}` cannot be the name of one of a game's files")
        if path.exists() and not path.stat().st_mode & 0o222:
            return ContentError(f"`{name}` is marked read-only", "allow changes to it")
        return None

    def _is_pulled(self, path: Path) -> bool:
        game = self._session.game
        sources = read_sources(game.settings.sources, Report()) if game else []
        names = {source.file.casefold() for source in sources}
        return path.parent.name.casefold() == "data" and path.name.casefold() in names
