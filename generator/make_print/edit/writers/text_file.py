"""A file's text as the loader reads it, and the way back to its bytes."""

import codecs
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import accumulate, zip_longest
from pathlib import Path
from typing import NamedTuple

from make_print.edit.writers.narrowing import differences
from make_print.load.data.fences import unfenced
from make_print.load.files.encoding import NOT_TEXT, clean, text_and_encoding
from make_print.model.diagnostic import ContentError, Place, Report

_MARK = NOT_TEXT.pattern
_LINE_END = re.compile("\r\n?|\n")
# What `clean` shortens: a line end of two characters becomes one, and a mark becomes none.
_SHORTENED = re.compile(f"\r{_MARK}*\n|{_MARK}")
_SPREADSHEET_SUFFIXES = (".csv", ".tsv")


class Splice(NamedTuple):
    """New text for a stretch of `TextFile.text`."""

    start: int
    end: int
    text: str


class Graft(NamedTuple):
    """A stretch of `TextFile.text` gives way to the very bytes of another."""

    start: int
    end: int
    source_start: int
    source_end: int


class NeedsUtf8Error(ContentError):
    """The change can be made once the file is `TextFile.as_utf8`."""


def as_typed(text: str) -> str:
    """Typed or pasted text as a file can hold it: plain line ends, and no invisible marks."""
    try:
        # A character past U+FFFF may come as its two halves.
        text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le")
    except UnicodeError:
        message = "this text has half of a character, such as an emoji that was cut in two"
        raise ContentError(message, "delete it, and type or paste it again") from None
    return clean(text.replace("\0", ""))


def unfenced_in_place(file: "TextFile") -> str:
    """With spaces for what the loader leaves out round a code fence, so that offsets stay true."""
    kept = unfenced(file.text, file.path, Report())
    if kept == file.text:
        return kept
    pairs = zip_longest(kept.split("\n"), file.text.split("\n"), fillvalue="")
    return "\n".join(line.ljust(len(whole)) for line, whole in pairs)


class TextFile:
    def __init__(self, data: bytes, path: Path, encoding: str = "") -> None:
        self.data, self.path, self._encoding = data, path, encoding
        # Every line ends in "\n", and there is no byte-order mark.
        self.text, self._codec = text_and_encoding(data, path, Report(), encoding)
        if self._codec in ("utf-16", "utf-32"):
            is_big = data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
            self._codec += "-be" if is_big else "-le"

    def offset(self, place: Place) -> int:
        starts = self._line_starts
        return starts[min(max(place.line - 1, 0), len(starts) - 1)] + max(place.column - 1, 0)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]

    def spliced(self, splices: Iterable[Splice | Graft]) -> "TextFile":
        """All other bytes stay. New text is `as_typed`, in the file's encoding and line ends.

        They may not overlap. Those at one spot go in in the order given.
        """
        # Of `_raw`: the stretches that are kept, and new text.
        pieces: list[range | str] = []
        wanted: list[str] = []
        done = raw_done = 0
        for change in self._narrowed(splices):
            stretch = self._raw_range(change.start, change.end)
            pieces.append(range(raw_done, max(stretch.start, raw_done)))
            wanted.append(self.text[done : change.start])
            if isinstance(change, Graft):
                pieces.append(self._raw_range(change.source_start, change.source_end))
                wanted.append(self.text[change.source_start : change.source_end])
            else:
                pieces.append(change.text.replace("\n", self._line_end(stretch.start)))
                wanted.append(change.text)
            done, raw_done = change.end, max(stretch.stop, raw_done)
        if not pieces:
            return self
        data = self._bytes_of([*pieces, range(raw_done, len(self._raw))])
        with suppress(ContentError):
            result = TextFile(data, self.path, self._encoding)
            if result.text == "".join(wanted) + self.text[done:]:
                return result
        raise self._needs_utf8("with this change it would be taken for another encoding")

    def as_utf8(self) -> bytes:
        """The same text and line ends. Excel needs the mark, and so does ASCII under --encoding."""
        raw = self._raw.removeprefix("\ufeff").rstrip("\0")
        is_table = self.path.suffix.lower() in _SPREADSHEET_SUFFIXES
        return raw.encode(
            "utf-8-sig" if is_table or (self._encoding and raw.isascii()) else "utf-8"
        )

    def _narrowed(self, splices: Iterable[Splice | Graft]) -> Iterator[Splice | Graft]:
        done = 0
        for change in sorted(splices, key=lambda each: (each.start, each.end)):
            if not done <= change.start <= change.end <= len(self.text):
                message = f"this change does not fit `{self.path.name}` as it is now"
                raise ContentError(message, "reload the page, and make it again")
            start, done = change.start, change.end
            if isinstance(change, Graft):
                yield change
            else:
                for first, last, new in differences(self.text[start:done], as_typed(change.text)):
                    yield Splice(start + first, start + last, new)

    @cached_property
    def _raw(self) -> str:
        """The text before it was cleaned."""
        return self.data.decode(self._codec, "replace")

    @cached_property
    def _dropped(self) -> tuple[list[int], list[int]]:
        """In order, the offset in `text` of each character dropped: from line ends, and marks."""
        ends: list[int] = []
        marks: list[int] = []
        for match in _SHORTENED.finditer(self._raw) if len(self._raw) > len(self.text) else ():
            offset = match.start() - len(ends) - len(marks)
            if len(match[0]) > 1:
                ends += [offset] * (len(match[0]) - 1)
            else:
                marks.append(offset)
        return ends, marks

    def _raw_range(self, start: int, end: int) -> range:
        """Marks at its edges stay outside. A file's first mark stays first, and its last, last."""
        ends, marks = self._dropped
        first = start + bisect_left(ends, start) + bisect_right(marks, start)
        last = end + bisect_left(ends, end) + bisect_left(marks, end)
        if start < end:
            return range(first, last)
        return range(last, last) if start else range(first, first)

    def _line_end(self, raw_offset: int) -> str:
        """That of this line, or of the one before if it has none."""
        if found := _LINE_END.search(self._raw, raw_offset):
            return found[0]
        before = self._raw[: max(self._raw.rfind("\n"), self._raw.rfind("\r")) + 1]
        return "\r\n" if before.endswith("\r\n") else before[-1:] or "\n"

    def _bytes_of(self, pieces: list[range | str]) -> bytes:
        edges = {n for each in pieces if isinstance(each, range) for n in (each.start, each.stop)}
        offsets = self._byte_offsets(sorted(edges))
        parts, is_after_return = [], False
        for piece in pieces:
            if isinstance(piece, str):
                text, data = piece, self._encoded(piece)
            else:
                text = self._raw[piece.start : piece.stop]
                data = self.data[offsets[piece.start] : offsets[piece.stop]]
            if text := NOT_TEXT.sub("", text):
                # Two line ends that come to meet must not become one.
                if is_after_return and text[0] == "\n":
                    parts.append(self._encoded("\n"))
                is_after_return = text[-1] == "\r"
            parts.append(data)
        return b"".join(parts)

    def _byte_offsets(self, raw_offsets: list[int]) -> dict[int, int]:
        offsets: dict[int, int] = {}
        done = size = 0
        for offset in raw_offsets:
            part = self._raw[done:offset]
            again = part.encode(self._codec, "replace")
            if self.data.startswith(again, size):
                size += len(again)
            else:
                # It has bytes that are no character, or one that can be spelt in two ways.
                size += _size_of(len(part), self.data[size : size + 8 * len(part) + 8], self._codec)
            offsets[offset], done = size, offset
        return offsets

    def _encoded(self, text: str) -> bytes:
        try:
            return text.encode(self._codec).removeprefix("".encode(self._codec))
        except UnicodeEncodeError as error:
            raise self._needs_utf8(f"that has no `{text[error.start]}`") from None

    def _needs_utf8(self, why: str) -> NeedsUtf8Error:
        message = f"`{self.path.name}` is saved as {self._codec}, and {why}"
        hint = "save the file as UTF-8, which holds every character"
        return NeedsUtf8Error(message, hint, Place(str(self.path)))


def _size_of(characters: int, data: bytes, codec: str) -> int:
    """How many bytes the first so many characters take."""
    sizes = range(1, len(data) + 1)
    return bisect_right(sizes, characters, key=lambda n: len(data[:n].decode(codec, "replace")))
