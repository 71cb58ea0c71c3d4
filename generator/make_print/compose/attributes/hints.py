"""Says what was meant by an attribute that does not exist."""

from collections.abc import Sequence

from make_print.compose.attributes.vocabulary import spelt
from make_print.model.diagnostic import ContentError, unknown

# CSS's names for what goes by another here.
_FROM_CSS = {f"font-{name}": name for name in ("size", "weight")} | {
    "font-family": "font",
    "font-style": "italic",
    "text-align": "align",
    "text-transform": "case",
    "vertical-align": "valign",
    "line-height": "leading",
    "letter-spacing": "tracking",
    "background": "fill",
    "background-colour": "fill",
    "border": "stroke",
    "border-radius": "radius",
    "mix-blend-mode": "blend",
    "blend-mode": "blend",
    "mask-image": "mask",
    "text-shadow": "shadow",
    **dict.fromkeys(("drop-shadow", "glow", "filter"), "box-shadow"),
    **dict.fromkeys(("background-size", "tile"), "tile-size"),
    "scale": "zoom",
    **dict.fromkeys(("icon", "on", "behind"), "over"),
    "class": "style",
    "shape-outside": "avoid",
    "flow-around": "avoid",
    "arc": "along",
    "curve": "along",
    "path": "along",
    **dict.fromkeys(("value", "filled", "selected"), "ticked"),
    **dict.fromkeys(("default", "text"), "value"),
}


def unknown_attribute(what: str, name: str, allowed: Sequence[str]) -> ContentError:
    error = unknown(what, name, allowed)
    if (meant := _FROM_CSS.get(spelt(name))) in allowed:
        error.hint = f"did you mean `{meant}`?"
    elif spelt(name) in ("shrink-with", "same-size", "along"):
        error.hint = "set it on each <text> that should have it"
    return error
