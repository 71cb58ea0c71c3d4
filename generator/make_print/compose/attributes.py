"""Every attribute of the layout language: what it sets and how it is read."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from make_print.compose.text_fitting import parse_along, parse_avoid, parse_group, parse_same_size
from make_print.load.values import as_number
from make_print.model.colour import Colour, Palette, Stroke, parse_colour
from make_print.model.diagnostic import ContentError, unknown
from make_print.model.effects import parse_blend, parse_mask, parse_tint
from make_print.model.framing import parse_focus, parse_zoom, tile_size
from make_print.model.geometry import Radii, Rect
from make_print.model.length import (
    Length,
    Sides,
    parse_distance,
    parse_length,
    parse_share,
    parse_sides,
)
from make_print.model.outlines import parse_shape
from make_print.model.paint import parse_ink, parse_paint
from make_print.model.path_data import NUMBER, parse_path
from make_print.model.shadow import Shadow, parse_shadows
from make_print.model.style import FIT, FLOATING, Track


class Around(NamedTuple):
    """What a value may refer to: the type size, for `em`, and the colours."""

    em: float
    palette: Palette


Parse = Callable[[str, Around], Any]
_WEIGHTS = {"light": 300, "regular": 400, "normal": 400, "medium": 500, "semibold": 600}
_WEIGHTS |= {"bold": 700, "black": 900}
_SPELLINGS = {"centre": "center", "yes": "true", "on": "true", "off": "false"}
_SPELLINGS |= dict.fromkeys(("repeat", "tiled"), "tile")
_SPELLINGS |= {"score": "fold", "crease": "fold"}


def _choice(*choices: str) -> Parse:
    def parse(text: str, _: Around) -> str:
        word = text.strip().lower()
        word = word if word in choices else _SPELLINGS.get(word, word)
        if word not in choices:
            raise unknown("value", text, choices)
        return word

    return parse


def _flag(text: str, around: Around) -> bool:
    return text.lower() != "no" and _choice("true", "false")(text, around) == "true"


def _number(least: float, most: float, kind: type = float) -> Parse:
    def parse(text: str, _: Around) -> Any:
        value = as_number(text.strip().removesuffix("deg").removesuffix("%"))
        if value is not None and text.strip().endswith("%"):
            value /= 100
        if value is None or not least <= value <= most or value != kind(value):
            whole = "whole " if kind is int else ""
            message = f"`{text}` is not a {whole}number from {least:g} to {most:g}"
            raise ContentError(message, "write the number alone, with no unit")
        return kind(value)

    return parse


def _with_em(parse: Callable[[str, float], Any]) -> Parse:
    return lambda text, around: parse(text, around.em)


def _extent(text: str, around: Around) -> Length:
    length = parse_share(text, around.em)
    if length.of(1) < 0:
        raise ContentError(f"`{text}` cannot be negative here", "use 0 or more")
    return length


def _at_least_a_point(text: str, around: Around) -> float:
    size = parse_share(text, around.em).of(around.em)
    if size < 1:
        raise ContentError(f"`{text}` is too small", "use 1pt or more")
    return size


def _in_ems(text: str, around: Around) -> float:
    return parse_share(text, around.em).of(around.em) / around.em


def _leading(text: str, around: Around) -> float:
    ratio = as_number(text)
    return float(
        _number(0.5, 10)(f"{_in_ems(text, around):.4f}" if ratio is None else text, around)
    )


def _weight(text: str, around: Around) -> int:
    if as_number(text) is None:
        return _WEIGHTS[_choice(*_WEIGHTS)(text, around)]
    return int(_number(1, 1000, int)(text, around))


def _features(text: str, _: Around) -> tuple[str, ...]:
    tags = tuple(text.replace(",", " ").split())
    if not all(re.fullmatch(r"-?[A-Za-z0-9]{4}", tag) for tag in tags):
        hint = "give four-letter tags, like `lnum tnum -liga`"
        raise ContentError(f"`{text}` is not a list of OpenType features", hint)
    return tags


def _tracks(text: str, around: Around) -> tuple[Track, ...]:
    if as_number(text) is not None:
        return (Track(share=1.0),) * int(_number(1, 100, int)(text, around))

    def track(word: str) -> Track:
        if word.endswith("fr"):
            return Track(share=_number(0.01, 1000)(word[:-2], around))
        return Track() if word == "auto" else Track(_extent(word, around))

    return tuple(map(track, text.split()))


def _view(text: str, _: Around) -> Rect:
    numbers = [0.0, 0.0, *map(float, NUMBER.findall(text))]
    if len(numbers) not in (4, 6) or min(numbers[-2:]) <= 0:
        raise ContentError(f"`{text}` is not a view", 'give a width and height, like view="100 60"')
    left, top, width, height = numbers[-4:]
    return Rect(left, top, left + width, top + height)


def _dash(text: str, around: Around) -> tuple[float, ...]:
    lengths = (
        () if text == "none" else tuple(parse_distance(part, around.em) for part in text.split())
    )
    return lengths if any(lengths) else ()


def _colour(text: str, around: Around) -> Any:
    return parse_colour(text, around.palette)


def _ink(text: str, around: Around) -> Colour:
    return parse_ink(text, around.palette)


def _outline(text: str, around: Around) -> Stroke | None:
    return None if _is_none(text) else _backing_line(text, around)


def _icon_outline(text: str, around: Around) -> Stroke:
    """`none` is a line of no width, which tells it from nothing having been said."""
    return _backing_line("0" if _is_none(text) else text, around)


def _backing_line(text: str, around: Around) -> Stroke:
    width, _, colour = text.strip().partition(" ")
    if width[:1].isalpha() or width[:1] == "#" or colour.lower().startswith("solid"):
        hint = "give a width and then a colour, like 0.6pt black"
        raise ContentError(f"`{text}` is not an outline", hint)
    # Half of the line lies under the letter or icon.
    return Stroke(_ink(colour or "black", around), 2 * parse_distance(width, around.em), join=1)


def _stroke(text: str, around: Around) -> Colour | None:
    if re.match(r"\s*[\d.]+(?:pt|mm|cm|in|em|px)\b", text):
        hint = 'give its width apart, like stroke="black" stroke-width="1pt"'
        raise ContentError(f"`{text}` is not a colour", hint)
    return None if _is_none(text) else _ink(text, around)


def _is_none(text: str) -> bool:
    return text.strip().lower() == "none"


def _shadows(text: str, around: Around, of_box: bool = False) -> tuple[Shadow, ...]:
    return parse_shadows(text, lambda word: parse_length(word, around.em), around.palette, of_box)


def _radii(text: str, around: Around) -> Radii:
    """One to four, clockwise from the top left as in CSS."""
    hint = "give top left, top right, bottom right and bottom left"
    if "%" in text:
        hint = 'give a length like 3mm; for an ellipse, write shape="round"'
        raise ContentError(f"`{text}` cannot be a percentage here", hint)
    if "/" in text:
        raise ContentError("a corner has one radius, not two", hint)
    if len(lengths := _distances(text, around)) > 4:
        raise ContentError(f"`{text}` has too many lengths", hint)
    return Radii(*([*lengths, lengths[1]] if len(lengths) == 3 else lengths * 4)[:4])


def _distances(text: str, around: Around) -> list[float]:
    return [parse_distance(part, around.em) for part in re.split(r"\s+(?![a-zA-Z])", text.strip())]


def _side_names(text: str, around: Around) -> tuple[str, ...]:
    names = tuple(_choice(*Sides._fields, "all")(word, around) for word in text.split())
    return () if "all" in names else names


def _verbatim(text: str, _: Around) -> str:
    return str(text)


_LENGTH, _DISTANCE = _with_em(parse_length), _with_em(parse_distance)

# These are inherited. `accent` gives the role of that name a new colour.
TEXT_ATTRIBUTES: dict[str, Parse] = {
    "font": _verbatim,
    "size": _at_least_a_point,
    "min-size": _at_least_a_point,
    "weight": _weight,
    "italic": _flag,
    "colour": _ink,
    "accent": _colour,
    "leading": _leading,
    "tracking": _in_ems,
    "case": _choice("none", "upper", "lower", "small-caps", "all-small-caps"),
    "features": _features,
    "align": _choice("left", "center", "right", "justify", "spread"),
    "balance": _flag,
    "hyphenate": _flag,
    "language": _verbatim,
    "indent": _LENGTH,
    "underline": _flag,
    "strike": _flag,
    "highlight": lambda text, around: None if text == "none" else _colour(text, around),
    "rise": _LENGTH,
    "changes": _choice("ignore"),
    "outline": _outline,
    "shadow": _shadows,
    "icon-outline": _icon_outline,
    "icon-shadow": _shadows,
}
BOX_ATTRIBUTES: dict[str, Parse] = {
    "width": lambda text, around: FIT if text == "fit" else _extent(text, around),
    "height": _extent,
    "min-height": _DISTANCE,
    "grow": _number(0, 1000),
    "margin": _with_em(parse_sides),
    "padding": _with_em(parse_sides),
    **{f"{name}-{side}": _LENGTH for name in ("margin", "padding") for side in Sides._fields},
    "gap": _DISTANCE,
    "valign": _choice("top", "middle", "bottom", "spread", "baseline"),
    **dict.fromkeys(("x", "y", "right", "bottom"), _with_em(parse_share)),
    "anchor": _choice("corner", "center"),
    "rotate": _number(-360, 360),
    "flip": _choice("none", "across", "down", "both"),
    "fill": lambda text, around: parse_paint(text, around.palette),
    "stroke": _stroke,
    "stroke-width": _DISTANCE,
    "dash": _dash,
    "sides": _side_names,
    "shape": _with_em(parse_shape),
    "radius": _radii,
    "corner": _choice("round", "cut", "scoop"),
    "clip": _flag,
    "opacity": _number(0, 1),
    "mask": lambda text, around: parse_mask(text, around.palette),
    "blend": lambda text, _: parse_blend(text),
    "tint": lambda text, around: parse_tint(text, around.palette),
    "box-shadow": lambda text, around: _shadows(text, around, of_box=True),
    "id": _verbatim,
    "href": _verbatim,
    "keep": _choice("no", "together", "next", *FLOATING),
    "wrap": lambda text, around: _choice("none", "left", "right")(text, around).replace("none", ""),
    "span": _flag,
    "optional": _flag,
    "avoid": _with_em(parse_avoid),
}
# These belong to some tags only, though any style may hold them.
TAG_ATTRIBUTES: dict[str, Parse] = {
    "fit": _choice("none", "shrink", "cover", "contain", "stretch", "tile"),
    "lines": _number(0, 1000, int),
    "columns": _tracks,
    "shrink-with": lambda text, _: parse_group(text),
    "same-size": lambda text, _: parse_same_size(text),
    "along": lambda text, _: parse_along(text),
    "colspan": _number(1, 100, int),
    "focus": lambda text, _: parse_focus(text),
    "zoom": lambda text, _: parse_zoom(text),
    "tile-size": lambda text, around: tile_size(_distances(text, around) if text.strip() else []),
    "d": lambda text, _: parse_path(text),
    "view": _view,
    "arrow": _choice("none", "start", "end", "both"),
    "cutter": _choice("none", "cut", "fold"),
    "spacing": _at_least_a_point,
    "marker": _verbatim,
    "badge": _flag,
    "over": lambda text, _: "" if text.strip().lower() == "none" else text,
    "drop": _number(0, 8, int),
}
ATTRIBUTES = TEXT_ATTRIBUTES | BOX_ATTRIBUTES | TAG_ATTRIBUTES
VERBATIM = frozenset(name for name, parse in ATTRIBUTES.items() if parse is _verbatim) | {"over"}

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
    "field": ("name", "tooltip", "lines", "spacing"),
    "tick": ("name", "tooltip"),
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
    return name.replace("_", "-").replace("color", "colour")
