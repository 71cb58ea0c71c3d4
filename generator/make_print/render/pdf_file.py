"""A PDF as numbered objects. This is the only module that touches ReportLab.

A value is a dict, a list, a number, a `Reference`, or a string that is already PDF syntax.
"""

import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeAlias

from reportlab.pdfbase import pdfdoc

Reference: TypeAlias = Any
Entries: TypeAlias = Mapping[str, Any]
_ESCAPES = str.maketrans({"(": r"\(", ")": r"\)", "\\": r"\\", "\r": r"\r"})
# Added before rounding, so that zero, or a value halfway between two, goes the same way on every
# system, whatever its rounding error.
TIE_BREAK = 1.234e-8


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


class _Object(pdfdoc.PDFObject):
    """ReportLab's own classes are slow, and omit the line end that validators want in a stream."""

    __RefOnly__ = 1

    def __init__(self, value: Any, stream: bytes | None = None) -> None:
        self._value, self._stream = value, stream

    def format(self, document: Any) -> bytes:
        head = _written(self._value, document.idToObjectNumberAndVersion).encode("latin-1")
        return head if self._stream is None else b"%s\nstream\n%s\nendstream" % (head, self._stream)


def _written(value: Any, numbered: Mapping[str, tuple[int, int]]) -> str:
    kind = type(value)
    if kind is str or kind is int:
        return f"{value}"
    if kind is pdfdoc.PDFObjectReference:
        return f"{numbered[value.name][0]} 0 R"
    if kind is dict:
        entries = [
            f"/{key} {item if type(item) is str else _written(item, numbered)}"
            for key, item in value.items()
            if item is not None
        ]
        return f"<<{' '.join(entries)}>>"
    if kind is list or isinstance(value, list | tuple):
        items = [f"{item}" if type(item) is int else _written(item, numbered) for item in value]
        return f"[{' '.join(items)}]"
    return str(value).lower() if kind is bool else number(value)


class PdfFile:
    def __init__(self, version: tuple[int, int]) -> None:
        self._document: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)
        self._count = 0

    def reserve(self) -> Reference:
        """A reference to an object that `add` or `add_stream` supplies later."""
        self._count += 1
        return pdfdoc.PDFObjectReference(f"object{self._count}")

    def add(
        self, value: Any, reference: Reference = None, stream: bytes | None = None
    ) -> Reference:
        reference = reference or self.reserve()
        self._document.Reference(_Object(value, stream), reference.name)
        return reference

    def add_stream(self, entries: Entries, data: bytes, reference: Reference = None) -> Reference:
        """The data is compressed, unless `entries` names a filter or None."""
        if "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, zlib.compress(data)
        # The file's identifier then depends on its content alone.
        self._document.updateSignature(data)
        return self.add({**entries, "Length": len(data)}, reference, data)

    def finish(self, catalog: Entries, info: Entries) -> bytes:
        self._document.Catalog = _Object({"Type": "/Catalog", **catalog})
        self._document.info = _Object({**info})
        data: bytes = self._document.format()
        return data
