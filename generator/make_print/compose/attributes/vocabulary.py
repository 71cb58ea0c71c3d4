"""Every attribute of the layout language: what it sets and how it is read."""

from functools import cache, lru_cache

from make_print.compose.attributes.text_fitting import (
    parse_along,
    parse_avoid,
    parse_group,
    parse_same_size,
)
from make_print.compose.attributes.values import (
    DISTANCE,
    LENGTH,
    Parse,
    choice,
    number_in,
    read_at_least_a_point,
    read_colour,
    read_dash,
    read_distances,
    read_extent,
    read_features,
    read_flag,
    read_fold,
    read_icon_outline,
    read_in_ems,
    read_ink,
    read_leading,
    read_outline,
    read_radii,
    read_shadows,
    read_side_names,
    read_stroke,
    read_tracks,
    read_verbatim,
    read_view,
    read_weight,
    with_em,
)
from make_print.model.framing import parse_focus, parse_zoom, tile_size
from make_print.model.length import (
    Sides,
    parse_share,
    parse_sides,
)
from make_print.model.paints.effects import parse_blend, parse_mask, parse_tint
from make_print.model.paints.paint import parse_paint
from make_print.model.shapes.outlines import parse_shape
from make_print.model.shapes.path_data import parse_path
from make_print.model.style import FIT, FLOATING

# These are inherited. `accent` gives the role of that name a new colour.
TEXT_ATTRIBUTES: dict[str, Parse] = {
    "font": read_verbatim,
    "size": read_at_least_a_point,
    "min-size": read_at_least_a_point,
    "weight": read_weight,
    "italic": read_flag,
    "colour": read_ink,
    "accent": read_colour,
    "leading": read_leading,
    "tracking": read_in_ems,
    "case": choice("none", "upper", "lower", "small-caps", "all-small-caps"),
    "features": read_features,
    "align": choice("left", "center", "right", "justify", "spread"),
    "balance": read_flag,
    "hyphenate": read_flag,
    "language": read_verbatim,
    "direction": choice("ltr", "rtl", "auto"),
    "mirror": read_flag,
    "indent": LENGTH,
    "fold": read_fold,
    "underline": read_flag,
    "strike": read_flag,
    "highlight": lambda text, around: None if text == "none" else read_colour(text, around),
    "rise": LENGTH,
    "changes": choice("ignore"),
    "outline": read_outline,
    "shadow": read_shadows,
    "icon-outline": read_icon_outline,
    "icon-shadow": read_shadows,
}
BOX_ATTRIBUTES: dict[str, Parse] = {
    "width": lambda text, around: FIT if text == "fit" else read_extent(text, around),
    "height": read_extent,
    "min-height": DISTANCE,
    "grow": number_in(0, 1000),
    "margin": with_em(parse_sides),
    "padding": with_em(parse_sides),
    **{f"{name}-{side}": LENGTH for name in ("margin", "padding") for side in Sides._fields},
    "gap": DISTANCE,
    "valign": choice("top", "middle", "bottom", "spread", "baseline"),
    **dict.fromkeys(("x", "y", "right", "bottom"), with_em(parse_share)),
    "anchor": choice("corner", "center"),
    "rotate": number_in(-360, 360),
    "flip": choice("none", "across", "down", "both"),
    "fill": lambda text, around: parse_paint(text, around.palette),
    "stroke": read_stroke,
    "stroke-width": DISTANCE,
    "dash": read_dash,
    "sides": read_side_names,
    "shape": with_em(parse_shape),
    "radius": read_radii,
    "corner": choice("round", "cut", "scoop"),
    "clip": read_flag,
    "opacity": number_in(0, 1),
    "mask": lambda text, around: parse_mask(text, around.palette),
    "blend": lambda text, _: parse_blend(text),
    "tint": lambda text, around: parse_tint(text, around.palette),
    "box-shadow": lambda text, around: read_shadows(text, around, of_box=True),
    "id": read_verbatim,
    "href": read_verbatim,
    "keep": choice("no", "together", "whole", "next", *FLOATING),
    "wrap": lambda text, around: choice("none", "left", "right")(text, around).replace("none", ""),
    "span": read_flag,
    "optional": read_flag,
    "avoid": with_em(parse_avoid),
}
# These belong to some tags only, though any style may hold them.
TAG_ATTRIBUTES: dict[str, Parse] = {
    "fit": choice("none", "shrink", "cover", "contain", "stretch", "tile"),
    "lines": number_in(0, 1000, int),
    "columns": read_tracks,
    "shrink-with": lambda text, _: parse_group(text),
    "same-size": lambda text, _: parse_same_size(text),
    "along": lambda text, _: parse_along(text),
    "colspan": number_in(1, 100, int),
    "focus": lambda text, _: parse_focus(text),
    "zoom": lambda text, _: parse_zoom(text),
    "tile-size": lambda text, around: tile_size(
        read_distances(text, around) if text.strip() else []
    ),
    "d": lambda text, _: parse_path(text),
    "view": read_view,
    "arrow": choice("none", "start", "end", "both"),
    "cutter": choice("none", "cut", "fold"),
    "spacing": read_at_least_a_point,
    "marker": read_verbatim,
    "badge": read_flag,
    "over": lambda text, _: "" if text.strip().lower() == "none" else text,
    "drop": number_in(0, 8, int),
}
ATTRIBUTES = TEXT_ATTRIBUTES | BOX_ATTRIBUTES | TAG_ATTRIBUTES
VERBATIM = frozenset(name for name, parse in ATTRIBUTES.items() if parse is read_verbatim) | {
    "over"
}

_IN_A_LINE = ("badge", "over")
_PICTURE = ("fit", "focus", "zoom", "tile-size", "alt")
_TEXT = ("fit", "lines", "columns")
# Each tag, and what it takes besides the text and box attributes and `style`.
TAGS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("card", "page", "mat", "stack", "row", "column", "box"), ("alt",)),
    "grid": ("columns", "alt"),
    "space": (),
    "text": (*_TEXT, "shrink-with", "same-size", "along", "view"),
    "art": ("slot", "emblem", *_PICTURE),
    "image": ("src", *_PICTURE),
    "icon": ("name", *_PICTURE),
    "svg": ("viewBox", "xmlns", *_PICTURE),
    "embed": ("component", "card", "side", "alt"),
    "qr": ("value", "alt"),
    "path": ("d", "view", "arrow", "cutter"),
    "rule": ("arrow", "cutter"),
    "lines": ("lines", "spacing"),
    "field": ("name", "tooltip", "value", "lines", "spacing"),
    "tick": ("name", "tooltip", "ticked"),
    "table": ("columns",),
    "tr": (),
    "td": ("colspan", *_TEXT),
    "th": ("colspan", *_TEXT),
    "break": ("to",),
    "contents": ("depth",),
    "glossary": (),
    "index": ("of",),
}


@cache
def attributes_of(tag: str) -> tuple[str, ...]:
    """Those that may be written on a tag. `attribute_rules` says when each has an effect."""
    return (*TEXT_ATTRIBUTES, *BOX_ATTRIBUTES, *TAGS.get(tag, _IN_A_LINE), "style")


@lru_cache(maxsize=1024)
def spelt(name: str) -> str:
    """An attribute's name as these tables spell it."""
    return name.replace("_", "-").replace("color", "colour").replace("checked", "ticked")
