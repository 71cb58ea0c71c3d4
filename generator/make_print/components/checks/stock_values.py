"""Warns of `values` that a stock template would quietly take for something else."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from make_print.compose.templating.template_names import own_names_read, templates_run
from make_print.compose.templating.templates import Templates
from make_print.load.data.values import Cell, Record, Value, as_number, place_of
from make_print.load.settings.schema import Mat, Sheet
from make_print.model.diagnostic import Diagnostic
from make_print.resources.bundled import is_stock_or_copy

# As the stock mat reads a `cell`, in millimetres.
_UNITS = {"in": 25.4, "cm": 10.0, "mm": 1.0, "": 1.0}
_SMALLEST_CELL = 4.0


class _Expected(NamedTuple):
    fits: Callable[[Value], bool]
    # It ends the sentence "`name` must be".
    what: str
    example: str


def _is_grid(value: Value) -> bool:
    return isinstance(value, Cell) and value.lower() in ("", "square", "hex", "none")


def _is_cell(value: Value) -> bool:
    text = value.lower().replace(" ", "") if isinstance(value, Cell) else ""
    found = re.fullmatch(r"(\d*\.?\d+)(in|cm|mm|)", text)
    return found is not None and float(found[1]) * _UNITS[found[2]] >= _SMALLEST_CELL


def _is_count(value: Value) -> bool:
    number = as_number(value) if isinstance(value, Cell) else None
    return number is not None and number >= 1 and number % 1 == 0


def _is_labels(value: Value) -> bool:
    """Text would be taken a letter at a time, and a mapping would lose its values."""
    if isinstance(value, list):
        return not any(isinstance(label, list | Record) for label in value)
    return not value


def _is_tracks(value: Value) -> bool:
    """A length that is no number at all is an error of the template's."""
    if not isinstance(value, Record):
        return not value
    lengths = (as_number(each) for each in value.fields.values() if isinstance(each, Cell))
    return all(length >= 0 and length % 1 == 0 for length in lengths if length is not None)


_COUNT = _Expected(_is_count, "a whole number from 1", "8")
_LABELS = _Expected(_is_labels, "a list of labels", "[One, Two]")
_EXPECTED = {
    "mat": {
        "grid": _Expected(_is_grid, "square, hex or none", "hex"),
        "cell": _Expected(_is_cell, "a length of 4mm or more, in mm, cm or in", "25mm"),
        "columns": _COUNT,
        "rows": _COUNT,
    },
    "character-sheet": {
        **dict.fromkeys(("details", "stats", "sections"), _LABELS),
        "tracks": _Expected(_is_tracks, "labels, each with a whole number", "{Health: 10}"),
    },
}


def unfit_values(component: Mat | Sheet, templates: Templates) -> Iterator[Diagnostic]:
    values, template = component.values.fields, component.template
    unfit = [
        (stock, name, expected)
        for stock, names in _EXPECTED.items()
        for name, expected in names.items()
        if name in values and not expected.fits(values[name])
    ]
    if not unfit or not template or "{" in template:
        return
    stock_run, read_by_game = set[str](), set[str]()
    for each in templates_run(template, templates.syntax):
        if is_stock_or_copy((place := templates.require(each, None)).file):
            stock_run.add(Path(place.file).stem)
        else:
            # The game's own template may give the value a meaning of its own.
            read_by_game |= own_names_read(templates.syntax(each))
    for stock, name, expected in unfit:
        if stock in stock_run and name not in read_by_game:
            value = values[name]
            typed = f", not `{value[:40]}`" if isinstance(value, Cell) and value.strip() else ""
            message = f"the `{name}` of the stock {stock} must be {expected.what}{typed}"
            hint = f"write it like `{name}: {expected.example}`, or leave it out"
            yield Diagnostic("warning", message, place_of(value) or component.place, hint)
