"""The template tags that something on a face lies in."""

import math
import re
from collections.abc import Callable
from typing import Any

from make_print.edit.origins.regions import FaceRegion
from make_print.model.diagnostic import Place
from make_print.model.element import Container
from make_print.model.length import MM
from make_print.model.shapes.geometry import Rect

_TAG_NAME = re.compile(r"<([a-z]+)(?![\w-])")


def tags_round(
    region: FaceRegion, text_from: Callable[[Place], str], name_of: Callable[[str], str]
) -> list[dict[str, Any]]:
    """From the innermost outward. `text_from` gives a file's text from a place on."""
    chain = [each for each in region.outward() if each.patches]
    tags = []
    for own, parent in zip(chain, [*chain[1:], None], strict=True):
        place = own.element.place
        # The blocks of a text have the place of its tag.
        is_part = parent and parent.element.place == place
        if not place or (is_part and not isinstance(own.element, Container)):
            continue
        if not (name := _TAG_NAME.match(text_from(place))):
            continue
        matrix = own.patches[0].matrix
        turn = math.degrees(math.atan2(matrix.b, matrix.a))
        tags.append(
            {
                "tag": name[1],
                "file": name_of(place.file),
                "line": place.line,
                "column": place.column,
                "box": in_mm(own.bounds),
                "parentBox": in_mm(parent.bounds if parent else own.frames[0].rect),
                # Of the space that it is placed in. Its own `rotate` comes on top.
                "rotation": round(turn, 2) % 360,
                "scale": matrix.scale,
            }
        )
    return tags


def in_mm(rect: Rect) -> dict[str, float]:
    sizes = {"x": rect.left, "y": rect.top, "width": rect.width, "height": rect.height}
    return {name: round(size / MM, 3) for name, size in sizes.items()}
