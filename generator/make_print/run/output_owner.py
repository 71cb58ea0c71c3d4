"""Tells whether an output folder is another game's."""

import hashlib
from pathlib import Path

from make_print.load.folder import folded
from make_print.load.game import Game
from make_print.model.diagnostic import ContentError, Place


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

    @property
    def stored(self) -> dict[str, object]:
        return {"overlays": self._overlays, "title": self._title, "components": self._components}

    def refuse_other(self, stored: object, folder: Path) -> None:
        """A record that names no game is from before there were editions and languages."""
        facts = stored if isinstance(stored, dict) else {}
        components = facts.get("components")
        # A designer may change the title, or rename every component, but hardly both at once.
        is_unlike = (
            isinstance(components, list)
            and facts.get("title") != self._title
            and not any(each in components for each in self._components)
        )
        if is_unlike or facts.get("overlays", {}) != self._overlays:
            what = "game" if is_unlike else "game, edition or language"
            message = f"this folder holds the files of another {what}, so nothing in it is changed"
            hint = "choose another folder with --out; or, if they are not wanted, delete this one"
            raise ContentError(message, hint, Place(str(folder)))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
