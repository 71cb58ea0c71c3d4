"""A file's text as the loader reads it, and the way back to its bytes."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from make_print.load.encoding import decode
from make_print.model.diagnostic import Place, Report


class Splice(NamedTuple):
    """New text for a stretch of `TextFile.text`."""

    start: int
    end: int
    text: str


class TextFile:
    def __init__(self, data: bytes, path: Path, encoding: str = "") -> None:
        self.data, self.path, self._encoding = data, path, encoding
        # Every line ends in "\n", and there is no byte-order mark.
        self.text = decode(data, path, Report(), encoding)

    def offset(self, place: Place) -> int:
        before = self.text.split("\n")[: max(place.line - 1, 0)]
        return sum(len(line) + 1 for line in before) + max(place.column - 1, 0)

    def spliced(self, splices: Iterable[Splice]) -> "TextFile":
        """All other bytes stay. New text takes the file's encoding and line ends."""
        text = self.text
        for start, end, new in sorted(splices, reverse=True):
            text = text[:start] + new + text[end:]
        return TextFile(text.encode(), self.path, self._encoding)
