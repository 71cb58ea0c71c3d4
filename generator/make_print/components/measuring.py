"""Runs a template again for as long as it asks the sizes of its own boxes."""

from collections.abc import Iterator, Mapping
from typing import Any

from make_print.components.typesetter import Typesetter
from make_print.compose.box_sizes import Measurements
from make_print.compose.cascade import Scope
from make_print.layout.engine import Layout
from make_print.model.diagnostic import ContentError
from make_print.model.element import Element
from make_print.model.frame import Frame, Placed
from make_print.model.length import Size

# Each run measures the boxes that lie within those of the last.
_MOST_RUNS = 6


def measured_elements(
    typesetter: Typesetter, template: str, values: Mapping[str, Any], scope: Scope, size: Size
) -> list[Element]:
    """The outermost tags of a template, each of which will be laid out at this size."""
    context, place = typesetter.context, getattr(template, "place", None)
    measurements, errors = Measurements(), typesetter.report.error_count
    for _ in range(_MOST_RUNS):
        with context.box_sizes.answering(measurements):
            source = context.templates.render(template, values, place)
        elements = typesetter.builder.layout(source, scope, place)
        if not measurements.wanted or typesetter.report.error_count > errors:
            return elements
        sizes = {name: found for e in elements for name, found in _named(Layout().lay(e, *size))}
        for name, key in measurements.wanted.items():
            measurements.known[key] = sizes.get(name, Size(0.0, 0.0))
    message = f"measured boxes lie more than {_MOST_RUNS - 1} deep in `{template}`"
    raise ContentError(message, "give the inner ones a `width` and a `height`", place)


def _named(frame: Frame) -> Iterator[tuple[str, Size]]:
    if isinstance(element := frame.element, Element) and element.box.id:
        yield element.box.id, Size(frame.width, frame.height)
    for item in frame.items:
        if isinstance(item, Placed) and not item.frame.drawing:
            yield from _named(item.frame)
