"""Lets a template refuse a value, and puts the fault where the designer wrote it."""

import inspect
import os
from collections.abc import Iterator

from make_print.compose.templating.conversions import as_text
from make_print.load.data.values import Record, as_number, place_of
from make_print.load.translation.twins import as_cell_at
from make_print.model.diagnostic import ContentError, Place, at
from make_print.model.length import MM, parse_length
from make_print.resources import bundled

_STOCK = os.path.join(bundled.TEMPLATES, "")


def running_lines(skips_stock: bool = False) -> Iterator[Place]:
    """The lines of templates that are running now, innermost first."""
    frame = inspect.currentframe()
    while frame := frame and frame.f_back:
        template = frame.f_globals.get("__jinja_template__")
        # Finding a line takes a pass over its template, too slow for each thing on a large map.
        if template and not (skips_stock and (template.filename or "").startswith(_STOCK)):
            yield Place(
                template.filename or "", template.get_corresponding_lineno(frame.f_lineno), 1
            )


def written_at(value: object = None) -> Place | None:
    """The value's cell; for one typed in a template, the designer's own line that is running."""
    return place_of(value) or next(running_lines(skips_stock=True), None)


def raise_error(message: object, hint: object = "", value: object = None) -> str:
    hint = as_text(hint) or "change the value that the template is given"
    raise ContentError(as_text(message)[:500], hint[:500], written_at(value))


def with_place(value: object) -> object:
    """For a macro's argument, so that a fault in the tag that prints it names the call."""
    if isinstance(value, Record | list) or value == "" or place_of(value):
        return value
    return as_cell_at(as_text(value), written_at())


def millimetres(length: object) -> float:
    """A bare number is in millimetres already."""
    if (number := as_number(length)) is not None:
        return float(number)
    with at(written_at(length)):
        return parse_length(as_text(length)) / MM
