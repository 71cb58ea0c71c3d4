"""Reads each kind of value that an attribute can have."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from make_print.load.data.values import as_number
from make_print.model.diagnostic import ContentError, unknown
from make_print.model.length import (
    Length,
    Sides,
    parse_distance,
    parse_length,
    parse_share,
)
from make_print.model.paints.colour import Colour, Palette, Stroke, parse_colour
from make_print.model.paints.paint import parse_ink
from make_print.model.paints.shadow import Shadow, parse_shadows
from make_print.model.quick_dataclass import dataclass
from make_print.model.shapes.geometry import Radii, Rect
from make_print.model.shapes.path_data import NUMBER
from make_print.model.style import FOLD_AS_NEEDED, Track


class Around(NamedTuple):
    """What a value may refer to: the type size, for `em`, and the colours."""

    em: float
    palette: Palette


Parse = Callable[[str, Around], Any]
WEIGHTS = {"light": 300, "regular": 400, "normal": 400, "medium": 500, "semibold": 600}
WEIGHTS |= {"bold": 700, "black": 900}
_SPELLINGS = {"centre": "center", "yes": "true", "on": "true", "off": "false"}
_SPELLINGS |= dict.fromkeys(("repeat", "tiled"), "tile")
_SPELLINGS |= {"score": "fold", "crease": "fold"}


@dataclass(frozen=True)
class OneOf:
    choices: tuple[str, ...]

    def __call__(self, text: str, _: Around) -> str:
        word = text.strip().lower()
        word = word if word in self.choices else _SPELLINGS.get(word, word)
        if word not in self.choices:
            raise unknown("value", text, self.choices)
        return word


def choice(*choices: str) -> Parse:
    return OneOf(choices)


def read_flag(text: str, around: Around) -> bool:
    return text.lower() != "no" and choice("true", "false")(text, around) == "true"


def read_fold(text: str, _: Around) -> int:
    word = text.strip().lower()
    if word in ("auto", "true", "yes"):
        return FOLD_AS_NEEDED
    runs = 1 if word in ("none", "false", "no", "off") else as_number(word)
    if runs is None or runs not in range(1, 13):
        hint = "write `auto`, `none`, or how many runs stand side by side, from 2 to 12"
        raise ContentError(f"`{text}` is not a way to fold a table", hint)
    return int(runs)


def number_in(least: float, most: float, kind: type = float) -> Parse:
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


def with_em(parse: Callable[[str, float], Any]) -> Parse:
    return lambda text, around: parse(text, around.em)


def read_extent(text: str, around: Around) -> Length:
    length = parse_share(text, around.em)
    if length.of(1) < 0:
        raise ContentError(f"`{text}` cannot be negative here", "use 0 or more")
    return length


def read_at_least_a_point(text: str, around: Around) -> float:
    size = parse_share(text, around.em).of(around.em)
    if size < 1:
        raise ContentError(f"`{text}` is too small", "use 1pt or more")
    return size


def read_in_ems(text: str, around: Around) -> float:
    return parse_share(text, around.em).of(around.em) / around.em


def read_leading(text: str, around: Around) -> float:
    ratio = as_number(text)
    return float(
        number_in(0.5, 10)(f"{read_in_ems(text, around):.4f}" if ratio is None else text, around)
    )


def read_weight(text: str, around: Around) -> int:
    if as_number(text) is None:
        return WEIGHTS[choice(*WEIGHTS)(text, around)]
    return int(number_in(1, 1000, int)(text, around))


def read_features(text: str, _: Around) -> tuple[str, ...]:
    tags = tuple(text.replace(",", " ").split())
    if not all(re.fullmatch(r"-?[A-Za-z0-9]{4}", tag) for tag in tags):
        hint = "give four-letter tags, like `lnum tnum -liga`"
        raise ContentError(f"`{text}` is not a list of OpenType features", hint)
    return tags


def read_tracks(text: str, around: Around) -> tuple[Track, ...]:
    if as_number(text) is not None:
        return (Track(share=1.0),) * int(number_in(1, 100, int)(text, around))

    def track(word: str) -> Track:
        if word.endswith("fr"):
            return Track(share=number_in(0.01, 1000)(word[:-2], around))
        return Track() if word == "auto" else Track(read_extent(word, around))

    return tuple(map(track, text.split()))


def read_view(text: str, _: Around) -> Rect:
    numbers = [0.0, 0.0, *map(float, NUMBER.findall(text))]
    if len(numbers) not in (4, 6) or min(numbers[-2:]) <= 0:
        raise ContentError(f"`{text}` is not a view", 'give a width and height, like view="100 60"')
    left, top, width, height = numbers[-4:]
    return Rect(left, top, left + width, top + height)


def read_dash(text: str, around: Around) -> tuple[float, ...]:
    lengths = (
        () if text == "none" else tuple(parse_distance(part, around.em) for part in text.split())
    )
    return lengths if any(lengths) else ()


def read_colour(text: str, around: Around) -> Any:
    return parse_colour(text, around.palette)


def read_ink(text: str, around: Around) -> Colour:
    return parse_ink(text, around.palette)


def read_outline(text: str, around: Around) -> Stroke | None:
    return None if _is_none(text) else _backing_line(text, around)


def read_icon_outline(text: str, around: Around) -> Stroke:
    """`none` is a line of no width, which tells it from nothing having been said."""
    return _backing_line("0" if _is_none(text) else text, around)


def _backing_line(text: str, around: Around) -> Stroke:
    width, _, colour = text.strip().partition(" ")
    if width[:1].isalpha() or width[:1] == "#" or colour.lower().startswith("solid"):
        hint = "give a width and then a colour, like 0.6pt black"
        raise ContentError(f"`{text}` is not an outline", hint)
    # Half of the line lies under the letter or icon.
    return Stroke(read_ink(colour or "black", around), 2 * parse_distance(width, around.em), join=1)


def read_stroke(text: str, around: Around) -> Colour | None:
    if re.match(r"\s*[\d.]+(?:pt|mm|cm|in|em|px)\b", text):
        hint = 'give its width apart, like stroke="black" stroke-width="1pt"'
        raise ContentError(f"`{text}` is not a colour", hint)
    return None if _is_none(text) else read_ink(text, around)


def _is_none(text: str) -> bool:
    return text.strip().lower() == "none"


def read_shadows(text: str, around: Around, of_box: bool = False) -> tuple[Shadow, ...]:
    return parse_shadows(text, lambda word: parse_length(word, around.em), around.palette, of_box)


def read_radii(text: str, around: Around) -> Radii:
    """One to four, clockwise from the top left as in CSS."""
    hint = "give top left, top right, bottom right and bottom left"
    if "%" in text:
        hint = 'give a length like 3mm; for an ellipse, write shape="round"'
        raise ContentError(f"`{text}` cannot be a percentage here", hint)
    if "/" in text:
        raise ContentError("a corner has one radius, not two", hint)
    if len(lengths := read_distances(text, around)) > 4:
        raise ContentError(f"`{text}` has too many lengths", hint)
    return Radii(*([*lengths, lengths[1]] if len(lengths) == 3 else lengths * 4)[:4])


def read_distances(text: str, around: Around) -> list[float]:
    return [parse_distance(part, around.em) for part in re.split(r"\s+(?![a-zA-Z])", text.strip())]


def read_side_names(text: str, around: Around) -> tuple[str, ...]:
    names = tuple(choice(*Sides._fields, "all")(word, around) for word in text.split())
    return () if "all" in names else names


def read_verbatim(text: str, _: Around) -> str:
    return str(text)


LENGTH, DISTANCE = with_em(parse_length), with_em(parse_distance)
