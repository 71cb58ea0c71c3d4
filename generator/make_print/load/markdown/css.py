"""Sorts CSS into what our HTML can show and what it cannot."""

import re
from collections.abc import Mapping

from make_print.load.markdown.losses import Loss, Losses
from make_print.model.diagnostic import ContentError, Place
from make_print.model.paints.colour import parse_colour

NO_EFFECT = Loss(
    "these CSS properties have no effect here, though their text is kept: {}",
    "the look of a book comes from its theme; try --theme",
)
_SHOWN = {
    "font-weight": ("bold", "bolder", "lighter", *(f"{n}00" for n in range(1, 10))),
    "font-style": ("italic", "oblique", "normal"),
    "font-variant": ("small-caps",),
    "text-decoration": ("underline", "line-through", "none"),
    "text-transform": ("uppercase", "lowercase"),
}
# Paler text was meant for a picture or a ground that is not drawn.
_PALEST = 0.5
_LENGTH = re.compile(r"(\d{1,5}(?:\.\d*)?|\.\d+)(px|%|in|cm|mm|pt|em|)")


def text_css(properties: Mapping[str, str], place: Place, losses: Losses) -> str:
    """The declarations that change how text looks. The rest are warned of."""
    kept = []
    has_ground = any(name.startswith("background") for name in properties)
    for name, given in properties.items():
        value = given.lower().removesuffix("!important").strip()
        if value in _SHOWN.get(name, ()) or (name == "color" and not has_ground and _shows(value)):
            kept.append(f"{name}:{value}")
        else:
            losses.add(NO_EFFECT, place, name)
    return ";".join(kept)


def _shows(colour: str) -> bool:
    try:
        return len(colour) < 60 and parse_colour(colour, {}).luminance < _PALEST
    except ContentError:
        return False


def take_alignment(properties: dict[str, str]) -> str:
    """Takes out `text-align`, and gives the style of the box that does its work."""
    side = properties.get("text-align", "").lower()
    if side not in ("left", "center", "right", "justify"):
        return ""
    del properties["text-align"]
    return f"ranged-{side}"


def length(css: str) -> str:
    """As our attributes write it, or "" if it is no length."""
    found = _LENGTH.fullmatch(css.strip().lower())
    if not found or not float(found[1]):
        return ""
    if found[2] in ("px", ""):
        return f"{float(found[1]) * 0.75:g}pt"
    return f"{float(found[1]):g}{found[2]}"
