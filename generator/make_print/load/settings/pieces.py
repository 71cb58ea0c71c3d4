"""Reads a deck's `shape`, and settles the size that goes with it."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from make_print.load.data.values import Cell, Record, Value
from make_print.load.files.folder import Folder
from make_print.load.settings.reader import Kind, as_cell
from make_print.load.settings.sheet_layouts import on_its_sheet
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report, at, suggest
from make_print.model.length import MM, Size
from make_print.model.shapes.geometry import WORD_SHAPES, Path
from make_print.model.shapes.outlines import (
    POLYGONS,
    is_path,
    mirrored,
    parse_shape,
    regular,
    regular_size,
    shape_of,
)
from make_print.model.shapes.path_data import parse_path
from make_print.model.shapes.rings import tight_bounds

if TYPE_CHECKING:
    from make_print.load.settings.schema import Deck

# Two lengths that are this near a regular polygon's were only rounded.
_ROUNDING = 0.6 * MM


def _shape(value: Value) -> str:
    """A file's name is kept as it is, until `shaped` reads it."""
    text = as_cell(value)
    if _is_file(text):
        return text
    if re.search(r"\.(png|jpe?g|webp|gif|pdf|dxf|ai|eps)$", text.lower()):
        raise ContentError(f"`{text}` has no outline to cut along", "save the outline as SVG")
    if " inset " in (shape := parse_shape(str(text))):
        raise ContentError("a deck's shape cannot be inset", "give it a smaller `size`")
    return shape


def _is_file(text: str) -> bool:
    return text.lower().endswith(".svg")


SHAPE = Kind(_shape, {"type": "string", "examples": [*WORD_SHAPES, *POLYGONS, "12 sides"]})


def shaped(deck: "Deck", entry: Record, folder: Folder, report: Report) -> "Deck":
    """With its file's outline, and a size that is exactly the box round its shape."""
    deck = on_its_sheet(deck, bool(entry.text("size")))
    if deck.shape in WORD_SHAPES or deck.product:
        return deck
    size, written = deck.size, entry.text("size")
    is_one_length = re.fullmatch(r"[\d.]+\s*[^\dx×\s]+|[\d.]+\s*px", written.strip().lower())
    if not _is_file(deck.shape) and (figure := regular(deck.shape)):
        fitted = regular_size(figure, size)
        spare = max(size.width - fitted.width, size.height - fitted.height)
        if spare <= _ROUNDING and written:
            fitted = regular_size(figure, Size(max(size), max(size)))
        elif written and not is_one_length:
            message = f"a regular polygon cannot be {size}, so these pieces are {fitted}"
            hint = "give one length, for its longer way; `pointy` or `flat` in `shape` turns it"
            report.add(Diagnostic("warning", message, written.place, hint))
        return replace(deck, size=fitted)
    given = entry.text("shape")
    with at(given.place):
        path = _outline_in(given, folder) if _is_file(given) else parse_path(given.strip())
        shape = shape_of(path)
    if is_one_length or not written:
        box = tight_bounds(path)
        scale = min(size.width / box.width, size.height / box.height)
        size = Size(box.width * scale, box.height * scale)
        if min(size) < 2 * MM:
            hint = "give a width and a height, to stretch it"
            raise ContentError(f"these pieces would be only {size}", hint, given.place)
    return replace(deck, shape=shape, size=size)


def from_behind(deck: "Deck") -> "Deck":
    return replace(deck, shape=mirrored(deck.shape)) if is_path(deck.shape) else deck


def _outline_in(name: Cell, folder: Folder) -> Path:
    from make_print.resources.svg.outline import read_outline

    found = (path for within in ("", "art/", "icons/") for path in folder.versions(within + name))
    if not (file := next(found, None)):
        known = [each.name for each in folder.files("", (".svg",), deep=True)]
        hint = suggest(name, known) if known else "put it in the game's `art` folder"
        raise ContentError(f"there is no file `{name}`", hint)
    return read_outline(folder.read_bytes(file), Place(str(file)))
