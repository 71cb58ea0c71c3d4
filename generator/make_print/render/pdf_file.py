"""A PDF as numbered objects. This is the only module that touches ReportLab.

A value is a dict, a list, a number, a `Reference`, or a string that is already PDF syntax.
"""

import os
import zlib
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from typing import Any, TypeAlias

Entries: TypeAlias = Mapping[str, Any]
_ESCAPES = str.maketrans({"(": r"\(", ")": r"\)", "\\": r"\\", "\r": r"\r"})
# Added before rounding, so that zero, or a value halfway between two, goes the same way on every
# system, whatever its rounding error.
TIE_BREAK = 1.234e-8
# Streams wait until there are this many bytes of them, and a thread must have this many to pay.
_MOST_WAITING, _LEAST_FOR_A_THREAD, _MOST_THREADS = 2_000_000, 250_000, 4


@lru_cache(maxsize=4096)
def number(value: float) -> str:
    return f"{value + TIE_BREAK:.4f}".rstrip("0").rstrip(".")


def numbers(values: Any) -> str:
    return " ".join(map(number, values))


def escaped(characters: str) -> str:
    """Bytes, held as Latin-1, made safe to stand between brackets."""
    return characters.translate(_ESCAPES)


def text(value: str) -> str:
    if value.isascii() and value.isprintable():
        return f"({escaped(value)})"
    return f"<FEFF{value.encode('utf-16-be', 'replace').hex().upper()}>"


class Reference:
    """It stands for an object, which is numbered when it is added."""

    __slots__ = ("written",)
    written: str


class _Object:
    """ReportLab's own classes are slow, and omit the line end that validators want in a stream."""

    __RefOnly__ = 1
    stream: bytes | None = None

    def __init__(self, value: Any) -> None:
        self.value = value

    def format(self, document: Any) -> bytes:
        head = _written(self.value).encode("latin-1")
        return head if self.stream is None else b"%s\nstream\n%s\nendstream" % (head, self.stream)


@cache
def _reportlab() -> tuple[Any, type[_Object]]:
    """Its document, and our object as one of its own. Workers and `check` never need them."""
    from reportlab.pdfbase import pdfdoc

    return pdfdoc.PDFDocument, type("_PdfObject", (_Object, pdfdoc.PDFObject), {})


def _object(value: Any) -> _Object:
    return _reportlab()[1](value)


def _written(value: Any) -> str:
    kind, parts = type(value), []
    if kind is dict:
        for key, item in value.items():
            if type(item) is Reference:
                parts.append(f"/{key} {item.written}")
            elif item is not None:
                parts.append(f"/{key} {item if type(item) is str else _written(item)}")
        return f"<<{' '.join(parts)}>>"
    if kind is list or isinstance(value, list | tuple):
        for item in value:
            if type(item) is int:
                parts.append(f"{item}")
            else:
                parts.append(item.written if type(item) is Reference else _written(item))
        return f"[{' '.join(parts)}]"
    if kind is str or kind is int:
        return f"{value}"
    if isinstance(value, Reference):
        return value.written
    return str(value).lower() if kind is bool else number(value)


def _compressed(streams: list[bytes]) -> list[bytes]:
    """On several cores, if there is enough. No thread is left, since that would forbid a fork."""
    worthwhile = sum(map(len, streams)) // _LEAST_FOR_A_THREAD
    if (threads := min(os.cpu_count() or 1, _MOST_THREADS, len(streams), worthwhile)) < 2:
        return list(map(zlib.compress, streams))
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(zlib.compress, streams))


class PdfFile:
    def __init__(self, version: tuple[int, int]) -> None:
        self._version = version
        # Each stream that is not yet finished, its data, and whether that is to be compressed.
        self._waiting: list[tuple[_Object, bytes, bool]] = []
        self._bytes_waiting = 0

    @cached_property
    def _document(self) -> Any:
        return _reportlab()[0](invariant=1, pdfVersion=self._version)

    def reserve(self) -> Reference:
        """A reference to an object that `add` or `add_stream` supplies later."""
        return Reference()

    def add(self, value: Any, reference: Reference | None = None) -> Reference:
        return self._add(_object(value), reference)

    def _add(self, made: _Object, reference: Reference | None) -> Reference:
        reference, document = reference or Reference(), self._document
        document.Reference(made)
        reference.written = f"{document.objectcounter} 0 R"
        return reference

    def add_stream(
        self, entries: Entries, data: bytes, reference: Reference | None = None
    ) -> Reference:
        """The data is compressed, unless `entries` names a filter or None."""
        made = _object({**entries, "Filter": entries.get("Filter", "/FlateDecode")})
        self._waiting.append((made, data, is_raw := "Filter" not in entries))
        self._bytes_waiting += len(data) * is_raw
        if self._bytes_waiting > _MOST_WAITING:
            self._finish_streams()
        return self._add(made, reference)

    def _finish_streams(self) -> None:
        packed = iter(_compressed([data for _, data, is_raw in self._waiting if is_raw]))
        for made, data, is_raw in self._waiting:
            made.stream = next(packed) if is_raw else data
            made.value["Length"] = len(made.stream)
            # The file's identifier then depends on its content alone.
            self._document.updateSignature(made.stream)
        self._waiting, self._bytes_waiting = [], 0

    def finish(self, catalog: Entries, info: Entries) -> bytes:
        self._finish_streams()
        self._document.Catalog = _object({"Type": "/Catalog", **catalog})
        self._document.info = _object({**info})
        data: bytes = self._document.format()
        return data
