"""Runs a template again for as long as it asks the sizes of its own boxes."""

from collections.abc import Mapping
from typing import Any

from make_print.components.typesetter import Typesetter
from make_print.compose.cascade import Scope
from make_print.compose.templating.box_sizes import Measurements
from make_print.layout.engine import Layout
from make_print.model.diagnostic import ContentError
from make_print.model.element import Element
from make_print.model.frame import Item, Placed
from make_print.model.length import Size
from make_print.model.walk import Walk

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
        sizes: dict[str, Size] = {}
        for element in elements:
            _Sizes().placed(Placed(Layout().lay(element, *size)), sizes)
        for name, key in measurements.wanted.items():
            measurements.known[key] = sizes.get(name, Size(0.0, 0.0))
    message = f"measured boxes lie more than {_MOST_RUNS - 1} deep in `{template}`"
    raise ContentError(message, "give the inner ones a `width` and a `height`", place)


class _Sizes(Walk[dict[str, Size], None]):
    """Collects the size of each box that has an `id`."""

    def placed(self, item: Placed, sizes: dict[str, Size]) -> None:
        frame = item.frame
        if frame.element and frame.element.box.id:
            sizes[frame.element.box.id] = Size(frame.width, frame.height)
        if not frame.drawing:
            self.items(frame, sizes)

    def _not_a_box(self, item: Item, sizes: dict[str, Size]) -> None:
        """Only a frame has an element."""

    text = shape = picture = unprinted = _not_a_box
