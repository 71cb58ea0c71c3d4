"""Reads a set of icons in Iconify's JSON format, and makes an SVG of any one of them."""

import json
import math
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from make_print.load.files.folder import Folder
from make_print.model.diagnostic import ContentError, Place
from make_print.model.lazy_pattern import lazy_pattern

LARGEST_SET = 50 * 2**20
_VIEW = {"left": 0, "top": 0, "width": 16, "height": 16}
_MOST_ALIASES = 32
_PREFIX = lazy_pattern(rb'"prefix"\s*:\s*"([^"\\]{1,100})"')
_HAS_ICONS = lazy_pattern(rb'"icons"\s*:\s*\{')
_A_COLOUR = lazy_pattern(
    r"""(?i)(?:fill|stroke)=["'](?!none|currentcolor|#(?:000|fff)(?:000|fff)?["']|black|white)"""
)
_AGAIN = "download the set again; it must be in Iconify's format, as an `icons.json` is"


@lru_cache(maxsize=4)
def _parsed(data: bytes) -> Any:
    """A lone file's load and its build both ask, and so does a preview at every save."""
    return json.loads(data)


class IconSet:
    """Its file is not read until a name is sought, nor parsed until one is sought in it."""

    def __init__(self, path: Path, folder: Folder) -> None:
        self.path, self._folder = path, folder

    @cached_property
    def _data(self) -> bytes | ContentError:
        try:
            return self._folder.read_bytes(self.path, LARGEST_SET)
        except ContentError as error:
            return error

    @cached_property
    def prefix(self) -> str:
        found = _PREFIX.search(self._data) if isinstance(self._data, bytes) else None
        return found[1].decode(errors="replace") if found else self.path.stem

    @cached_property
    def _whole(self) -> dict[str, Any] | ContentError:
        if isinstance(data := self._data, ContentError):
            return data
        # A set's package has other JSON files beside it.
        if not _HAS_ICONS.search(data):
            return {}
        try:
            whole = _parsed(data)
        except (ValueError, RecursionError) as error:
            place = Place(str(self.path), getattr(error, "lineno", 0), getattr(error, "colno", 0))
            return ContentError("this file is not well-formed JSON", _AGAIN, place)
        return whole if isinstance(whole, dict) else {}

    @property
    def fault(self) -> ContentError | None:
        """Why it has no icons, if it looks as though it should."""
        return self._whole if isinstance(self._whole, ContentError) else None

    @cached_property
    def entries(self) -> dict[str, Any]:
        """Its icons and their aliases, by name."""
        whole = self._whole if isinstance(self._whole, dict) else {}
        tables = (whole.get("aliases"), whole.get("icons"))
        return {k: v for table in tables if isinstance(table, dict) for k, v in table.items()}

    def is_coloured(self, name: str) -> bool:
        """Sets mark what may be recoloured, so a red heart among emoji is meant to be red."""
        with suppress(ContentError):
            return bool(_A_COLOUR.search(self._chain(name)[-1]["body"]))
        return False

    def svg(self, name: str) -> bytes:
        chain = self._chain(name)
        assert isinstance(self._whole, dict)
        left, top, width, height = (
            self._number(name, key, next(e[key] for e in (*chain, self._whole, _VIEW) if key in e))
            for key in _VIEW
        )
        if not width > 0 < height:
            raise self._error(name, "has no size")
        # An alias turns and flips what its parent has turned and flipped already.
        turns = round(sum(self._number(name, "rotate", e.get("rotate", 0)) for e in chain)) % 4
        across, down = (
            math.prod(-1 if entry.get(flip) else 1 for entry in chain)
            for flip in ("hFlip", "vFlip")
        )
        wide, tall = (height, width) if turns % 2 else (width, height)
        steps = (
            f"translate({wide / 2} {tall / 2}) rotate({90 * turns}) scale({across} {down}) "
            f"translate({-left - width / 2} {-top - height / 2})"
        )
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'viewBox="0 0 {wide} {tall}"><g transform="{steps}">{chain[-1]["body"]}</g></svg>'
        ).encode(errors="replace")

    def _chain(self, name: str) -> list[dict[str, Any]]:
        """From an alias to the icon that it stands for."""
        chain: list[dict[str, Any]] = []
        entry = self.entries[name]
        while isinstance(entry, dict) and len(chain) < _MOST_ALIASES:
            chain.append(entry)
            if isinstance(entry.get("body"), str):
                return chain
            entry = self.entries.get(str(entry.get("parent")))
        raise self._error(name, "has no `body`, nor a `parent` that leads to one")

    def _number(self, name: str, key: str, value: object) -> float:
        if not isinstance(value, int | float) or not abs(value) < 1e9:
            raise self._error(name, f"has a `{key}` that is not a usual number")
        return float(value)

    def _error(self, name: str, problem: str) -> ContentError:
        return ContentError(f"the icon `{name[:80]}` {problem}", _AGAIN, Place(str(self.path)))
