"""Tells whether an output folder is another game's."""

import hashlib
import re
import zlib
from contextlib import suppress
from pathlib import Path

from make_print.load.files.folder import LARGEST_TEXT, Folder, folded
from make_print.load.game import Game
from make_print.model.diagnostic import ContentError, Place

_PLAIN_TEXT = (".csv", ".tsv", ".yaml", ".yml", ".json", ".md")
_CLAUSE = re.compile(rb"[A-Za-z\x80-\xff][\w\x80-\xff ]{2,}+(?!\"?:)")
_MOST_READ, _SAMPLED = 2**15, 24


class OutputOwner:
    """It holds no path, so that a game which has moved still knows its folder."""

    def __init__(self, game: Game, is_export: bool) -> None:
        self.is_export = is_export
        overlays = game.overlays
        asked = {"edition": overlays.edition, "language": overlays.language}
        asked["size"] = "large-print" * overlays.large_print
        self._overlays = {key: folded(value) for key, value in asked.items() if value}
        # As digests, since a web site's folder is published with its record.
        self._title = _digest(game.settings.title)
        self._components = sorted(map(_digest, game.components))
        # A site must not publish even the digests of what it keeps secret.
        self._sample = [] if is_export else _sample(game.folder)

    @property
    def stored(self) -> dict[str, object]:
        names = {"title": self._title, "components": self._components}
        return {"overlays": self._overlays, "sample": self._sample, **names}

    def refuse_other(self, stored: object, folder: Path, is_own_folder: bool) -> None:
        """A record that names no game is from before there were editions and languages."""
        facts = stored if isinstance(stored, dict) else {}
        # An export is used as a whole folder, so two games' files must not mix in it.
        is_mixed = self.is_export and is_own_folder and self.is_namesake(stored)
        if is_mixed or facts.get("overlays", {}) != self._overlays:
            what = "game" if is_mixed else "game, edition or language"
            message = f"this folder holds the files of another {what}, so nothing in it is changed"
            hint = "choose another folder with --out; or, if they are not wanted, delete this one"
            raise ContentError(message, hint, Place(str(folder)))

    def is_namesake(self, stored: object) -> bool:
        """Another game in a folder of the same name, or this one rewritten from top to bottom."""
        facts = stored if isinstance(stored, dict) else {}
        return facts.get("title") != self._title and (
            _share(self._components, facts.get("components")) == 0
            or _share(self._sample, facts.get("sample")) < 0.25
        )


def _share(ours: list[str], stored: object) -> float:
    """How much of the shorter list is in both. With nothing to go by, they are taken as alike."""
    if not (ours and isinstance(stored, list) and stored):
        return 1
    return sum(each in stored for each in ours) / min(len(ours), len(stored))


def _sample(folder: Folder) -> list[str]:
    """Digests of its cells and clauses. Taking the least picks the same ones after an edit."""
    clauses: set[bytes] = set()
    for path in [*folder.files("data", _PLAIN_TEXT), *folder.files("rules", _PLAIN_TEXT)]:
        with suppress(ContentError):
            # Column headings are much the same in any game.
            body = folder.read_bytes(path, LARGEST_TEXT)[:_MOST_READ].partition(b"\n")[2]
            clauses.update(_CLAUSE.findall(body))
    return [f"{each:08x}" for each in sorted(map(zlib.crc32, clauses))[:_SAMPLED]]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
