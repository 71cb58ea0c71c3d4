"""What kind of control suits each attribute, found by asking the attribute's own reader."""

from functools import cache
from typing import Any, NamedTuple

from make_print.compose.attributes.values import WEIGHTS, Around, OneOf, read_flag
from make_print.compose.attributes.vocabulary import ATTRIBUTES, TAGS, VERBATIM
from make_print.model.diagnostic import ContentError
from make_print.model.frame import BLENDS
from make_print.model.shapes.geometry import WORD_SHAPES
from make_print.model.shapes.outlines import POLYGONS
from make_print.model.style import CURVES

# These take more than their words, so their readers are no plain choice.
_WORDS = {
    "weight": tuple(word for word in WEIGHTS if word != "normal"),
    "shape": (*WORD_SHAPES, *POLYGONS),
    "blend": BLENDS,
    "along": CURVES,
    "wrap": ("none", "left", "right"),
    "same-size": ("deck", "none"),
    "avoid": ("true", "false", "0.5mm", "2mm"),
}
# Only where the attribute's own name would not tell a designer what it does.
_LABELS = {
    "size": "Text size",
    "colour": "Text colour",
    "accent": "Accent colour",
    "min-size": "Smallest text size",
    "leading": "Line spacing",
    "tracking": "Letter spacing",
    "case": "Capitals",
    "features": "Font features",
    "align": "Align across",
    "valign": "Align down",
    "balance": "Even out lines",
    "strike": "Strike through",
    "rise": "Raise text",
    "outline": "Text outline",
    "shadow": "Text shadow",
    "changes": "Reprint for changes",
    "min-height": "Least height",
    "grow": "Share of spare room",
    "gap": "Gap between parts",
    "x": "From the left",
    "y": "From the top",
    "right": "From the right",
    "bottom": "From the bottom",
    "anchor": "Placed by its",
    "stroke": "Border",
    "stroke-width": "Border width",
    "dash": "Border dashes",
    "sides": "Border sides",
    "radius": "Corner radius",
    "corner": "Corner style",
    "clip": "Cut to its shape",
    "box-shadow": "Shadow",
    "id": "Name to link to",
    "href": "Link",
    "optional": "Leave out if no room",
    "avoid": "Text goes round it",
    "lines": "Number of lines",
    "same-size": "Same size throughout",
    "along": "On a curve",
    "colspan": "Columns spanned",
    "d": "Path",
    "slot": "Art slot",
    "src": "Picture file",
    "alt": "Description",
    "style": "Theme styles",
}
_EXAMPLES = {
    "outline": "0.6pt black",
    "icon-outline": "0.6pt black",
    "shadow": "0.5pt 0.5pt black",
    "icon-shadow": "0.5pt 0.5pt black",
    "box-shadow": "0 1mm 2mm black",
    "dash": "2mm 1mm",
    "sides": "top bottom",
    "focus": "50% 30%",
    "features": "lnum tnum",
}
_TYPE = "font size weight colour align"
_PAINT = "fill stroke stroke-width radius padding"
_WANTED = {
    **dict.fromkeys(("text", "td", "th"), f"{_TYPE} fit {_PAINT}"),
    **dict.fromkeys(("art", "image", "svg"), "width height fit stroke stroke-width radius opacity"),
    **dict.fromkeys(("icon", "qr", "embed"), "size colour width opacity"),
    **dict.fromkeys(("path", "rule", "lines", "field", "tick"), "stroke stroke-width fill lines"),
}


class AttributeControl(NamedTuple):
    # "choice", "colour", "length", "number", "font" or "text".
    kind: str
    choices: tuple[str, ...] = ()
    # For the arrows.
    step: float = 1.0


@cache
def control_for(name: str) -> AttributeControl:
    parse = ATTRIBUTES.get(name)
    if name == "font":
        return AttributeControl("font")
    if parse is None or name in VERBATIM or reads(name, "any words"):
        return AttributeControl("text")
    if isinstance(parse, OneOf):
        return AttributeControl("choice", parse.choices)
    if parse is read_flag or name in _WORDS:
        return AttributeControl("choice", _WORDS.get(name, ("true", "false")))
    if reads(name, "#123456") and name != "mask":
        return AttributeControl("colour", ("none",) * bool(reads(name, "none")))
    if name not in _EXAMPLES and reads(name, "1"):
        return AttributeControl("number", step=1.0 if reads(name, "12") else 0.05)
    return AttributeControl("length" if name not in _EXAMPLES and reads(name, "2mm") else "text")


def reads(name: str, text: str) -> tuple[Any] | None:
    """Its value in a tuple, if the attribute can take this text."""
    try:
        return (ATTRIBUTES[name](text, Around(10.0, {})),)
    except ContentError:
        return None


def label_for(name: str, tag: str) -> str:
    if tag in ("icon", "qr", "art", "image", "svg") and name in ("size", "colour"):
        return name.capitalize()
    if "arrow" in TAGS.get(tag, ()) or "spacing" in TAGS.get(tag, ()):
        return _label(name).replace("Border", "Line")
    return _label(name)


def _label(name: str) -> str:
    return _LABELS.get(name) or name.replace("-", " ").capitalize()


def example_for(name: str) -> str:
    return f"like {_EXAMPLES[name]}" if name in _EXAMPLES else ""


def most_wanted(tag: str) -> list[str]:
    """They are shown even when they are not set."""
    return _WANTED.get(tag, f"{_PAINT} gap align valign").split()
