"""Warnings about attributes that can be read, but will not do what was meant."""

from typing import TYPE_CHECKING, NamedTuple

from make_print.compose.attributes.rules import idle_in_line
from make_print.compose.attributes.tag_source import attribute_place
from make_print.compose.attributes.vocabulary import TAGS, spelt
from make_print.compose.tags import Attributes
from make_print.model.diagnostic import ContentError, Diagnostic, Place
from make_print.model.paints.paint import misread_paint

if TYPE_CHECKING:
    from make_print.compose.cascade import Scope

_PAINTS = frozenset(("fill", "mask", "tint", "stroke", "colour", "accent", "outline", "shadow"))
_PAINTS |= {"icon-outline", "icon-shadow", "box-shadow"}


class Doubt(NamedTuple):
    """A warning about an attribute's value, which may come from a different cell at each use."""

    attribute: str
    fault: ContentError


def doubts_about(attributes: Attributes) -> list[Doubt]:
    paints = (pair for pair in attributes if "%" in pair[1] and spelt(pair[0]) in _PAINTS)
    return [Doubt(name, fault) for name, value in paints if (fault := misread_paint(value))]


def idle_warnings(
    scope: "Scope", tag: str, style: str, attributes: Attributes, place: Place | None
) -> list[Diagnostic]:
    """What has no effect within a line of text. `TagCheck` judges the layout tags."""
    if style == "icon":
        hint = 'give them an `icon-{0}`, or write icon-{0}="none"'
        return [
            Diagnostic(
                "warning",
                f"`{name}` has no effect on the icons in this text",
                where,
                hint.format(name),
            )
            for name, where in scope.backings
            if getattr(scope.text, f"icon_{name}") is None
        ]
    if not tag or tag in TAGS:
        return []
    return [
        fault.diagnostic(attribute_place(name, place, tag), "warning")
        for name, fault in idle_in_line(tag, attributes)
    ]
