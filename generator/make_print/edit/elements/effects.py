"""Whether an attribute would have an effect on the chosen tag, and what its value is now."""

from collections.abc import Mapping
from dataclasses import replace

from make_print.compose.attributes.holdings import Holding
from make_print.compose.attributes.rules import RULE_OF
from make_print.compose.attributes.values import WEIGHTS
from make_print.compose.attributes.vocabulary import (
    ATTRIBUTES,
    TAGS,
    TEXT_ATTRIBUTES,
    attributes_of,
)
from make_print.edit.elements.chosen import ChosenTag
from make_print.edit.elements.controls import control_for, reads
from make_print.edit.origins.regions import FaceRegion
from make_print.load.settings.theme import Theme
from make_print.model.element import Art, Element
from make_print.model.length import MM, Length, Sides
from make_print.model.paints.colour import Colour, Wash
from make_print.model.style import FIT, Box

_FREEING = ("x", "y", "right", "bottom")
_IN_POINTS = ("size", "min-size", "stroke-width", "rise")


def why_idle(chosen: ChosenTag, name: str, value: str = "") -> str:
    """Blank if it has an effect here. Only a choice's `value` is looked at."""
    tag, use = chosen.written.name, chosen.use
    if not (rule := RULE_OF.get(name)):
        return "" if name in TAGS.get(tag, ()) else f"`{name}` is not for this part"
    if name not in attributes_of(tag) or (tag if tag in TAGS else "span") not in rule.tags:
        return "it has no effect on this kind of part"
    if not (use and chosen.region):
        return ""
    if name in _FREEING:
        use = use._replace(box=replace(use.box, free=True))
    elif control_for(name).kind == "choice" and (read := value and reads(name, value)):
        field = name.replace("-", "_")
        use = (
            use._replace(box=replace(use.box, **{field: read[0]}))
            if field in Box.__slots__
            else use
        )
    for need in rule.needs:
        if not (
            need.is_met(chosen.region.element) if isinstance(need, Holding) else need.is_met(use)
        ):
            return f"it works only {need.when}"
    return ""


def value_in_effect(region: FaceRegion, name: str, theme: Theme) -> str:
    """As it could be typed, from the theme and the tags round it. Blank if it cannot be told."""
    element = region.element
    if name in ("width", "height") and getattr(element.box, name) is None:
        return f"{round(getattr(region.frames[-1], name) / MM, 1):g}mm"
    if name == "slot":
        return element.slot.name if isinstance(element, Art) and element.slot else ""
    if name == "style":
        return " ".join(element.box.names)
    if name not in ATTRIBUTES:
        return ""
    group, _, side = name.partition("-")
    if side in Sides._fields:
        return _length(getattr(getattr(element.box, group), side))
    value = getattr(
        element.style if name in TEXT_ATTRIBUTES else element.box, name.replace("-", "_"), None
    )
    if name == "radius" and element.box.radii:
        return " ".join(map(_length, element.box.radii))
    if name == "weight":
        return next((word for word, weight in WEIGHTS.items() if weight == value), str(value))
    if name == "tracking":
        return f"{round(element.style.tracking, 3):g}em"
    if value is None and control_for(name).kind == "colour":
        return "" if name == "accent" else "none"
    return _typed(name, value, theme.colours)


def colour_in_effect(element: Element, name: str) -> str:
    """For a swatch, like `#8a2a24`."""
    value = getattr(element.style if name in TEXT_ATTRIBUTES else element.box, name, None)
    value = value.stops[0][1] if isinstance(value, Wash) else value
    return value.hex if isinstance(value, Colour) else ""


def _typed(name: str, value: object, palette: Mapping[str, Colour]) -> str:
    if isinstance(value, Wash) or (isinstance(value, Colour) and value.gradient):
        return "a gradient"
    if isinstance(value, Colour):
        role = value.role if palette.get(value.role) == value else ""
        return role or value.hex + f"{round(value.alpha * 255):02x}" * (value.alpha < 1)
    if isinstance(value, Length):
        return (
            "fit"
            if value is FIT
            else f"{round(value.share * 100, 2):g}%"
            if value.share
            else _length(value.points)
        )
    if isinstance(value, Sides):
        count = 1 if len({*value}) == 1 else 2 if value[:2] == value[2:] else 4
        return " ".join(map(_length, value[:count]))
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        if control_for(name).kind == "number":
            return f"{round(value, 3):g}"
        return f"{round(value, 1):g}pt" if name in _IN_POINTS else _length(value)
    return value if isinstance(value, str) else ""


def _length(points: float) -> str:
    return f"{round(points / MM, 2):g}mm"
