"""Reads a paint, which may be a gradient, and notices one that was written as CSS."""

import re
from itertools import pairwise

from make_print.model.diagnostic import ContentError
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.paints.colour import (
    MIX,
    Colour,
    Gradient,
    Palette,
    Wash,
    excess_tint,
    mix_of,
    parse_colour,
)

_CALL = re.compile(r"([\w-]*?)(linear|radial)(-gradient)?\s*\((.*)\)", re.DOTALL)
_STOP = re.compile(r"(.+?)\s+at\s+(\S+)", re.DOTALL)
_SIDES = {"to top": 0.0, "to right": 90.0, "to bottom": 180.0, "to left": 270.0}
_EXAMPLE = (
    "write it like linear(90deg, red at 45%, blue at 55%) or radial(at 30% 20%, paper, accent)"
)
# CSS's other ways to give a direction, a shape or a centre.
_GEOMETRY = lazy_pattern(r"(?:to|at|circle|ellipse|closest|farthest)\b.*|-?[\d.]+(?:deg|turn|rad)?")
# A colour with a length, or with two positions.
_CSS_STOP = re.compile(r".*\S\s+-?[\d.]+(?:[a-z]*|%\s+[\d.]+%)")
_MOST_STOPS, _STEPS = 1000, 16
_Stop = tuple[float, Colour]


def parse_paint(text: str, palette: Palette) -> Colour | Wash | None:
    """`none`, a colour, `linear(180deg, a, b at 30%, ...)` or `radial(a, b, ...)`."""
    if text.strip().lower() == "none":
        return None
    colour = parse_ink(text, palette)
    if not isinstance(wash := colour.gradient, Wash):
        return colour
    return wash.recoloured(lambda stop: stop._replace(alpha=stop.alpha * colour.alpha))


def parse_ink(text: str, palette: Palette) -> Colour:
    """For letters and lines: a colour, or one that stands for a gradient."""
    name = text.strip().lower()
    if name in palette:
        return palette[name]
    if call := _CALL.fullmatch(name):
        if call[1] or call[3]:
            raise ContentError(f"`{text[: text.index('(')].strip()}` is CSS's name", _EXAMPLE)
        wash = _wash(call[2], _parts(call[4]), palette)
        return _average(wash)._replace(gradient=wash)
    if (mix := MIX.fullmatch(name)) and mix[1] in palette:
        return mix_of(palette[mix[1]], mix, palette)
    if re.match(r"(?:linear|radial)\s*\(", name):
        raise ContentError("a gradient must end with its closing bracket", _EXAMPLE)
    return parse_colour(text, palette)


def _wash(kind: str, parts: list[str], palette: Palette) -> Wash:
    first = parts[0]
    if kind == "linear" and (degrees := re.fullmatch(r"(-?\d{1,3}(?:\.\d+)?)deg", first)):
        wash, parts = Wash((), float(degrees[1])), parts[1:]
    elif kind == "linear" and first in _SIDES:
        wash, parts = Wash((), _SIDES[first]), parts[1:]
    elif first in palette or not _GEOMETRY.fullmatch(first):
        wash = Wash((), 180.0 if kind == "linear" else None)
    elif kind == "radial" and (centre := _centre(first)):
        wash, parts = Wash((), None, centre, first.startswith("circle")), parts[1:]
    else:
        raise ContentError(f"a {kind} gradient cannot take `{first}`", _EXAMPLE)
    stops = [_stop(part, palette) for part in parts[: _MOST_STOPS + 1]]
    if not 2 <= len(stops) <= _MOST_STOPS:
        hint = "write it like linear(90deg, accent, paper)"
        raise ContentError(f"a gradient needs from 2 to {_MOST_STOPS} colours", hint)
    positions = _spread([position for position, _ in stops])
    placed = list(zip(positions, (colour for _, colour in stops), strict=True))
    is_clear = any(colour.alpha < 1 for _, colour in stops)
    return wash._replace(stops=tuple(_premultiplied(placed) if is_clear else placed))


def _centre(text: str) -> tuple[float, float] | None:
    """From `circle`, `at 30% 20%`, `ellipse at top left` and the like."""
    if not (given := re.fullmatch(r"(?:circle|ellipse)? ?(?:at (\S+)(?: (\S+))?)?", text)):
        return None
    across, down = given[1] or "center", given[2] or "center"
    if across in ("top", "bottom") or down in ("left", "right"):
        across, down = down, across

    def share(word: str, start: str, end: str) -> float | None:
        if re.fullmatch(r"-?\d{1,3}(?:\.\d+)?%|0", word):
            return float(word.rstrip("%")) / 100
        return {start: 0.0, "center": 0.5, "centre": 0.5, end: 1.0}.get(word)

    x, y = share(across, "left", "right"), share(down, "top", "bottom")
    return None if x is None or y is None else (x, y)


def _premultiplied(stops: list[_Stop]) -> list[_Stop]:
    """Stops that give CSS's mixing, in which a colour counts for as much as it is opaque."""
    found: list[_Stop] = []
    for (start, one), (end, other) in pairwise(stops):
        is_even = one[:3] == other[:3] or one.alpha in (0, other.alpha) or not other.alpha
        steps = 1 if is_even else _STEPS
        for part in (step / steps for step in range(steps + 1)):
            alpha = one.alpha * (1 - part) + other.alpha * part
            share = other.alpha * part / alpha if alpha else float(other.alpha > 0)
            colour = Colour(*other.mixed(one, share)[:3], alpha)
            if (stop := (start * (1 - part) + end * part, colour)) not in found[-1:]:
                found.append(stop)
    return found


def _average(wash: Wash) -> Colour:
    line = Gradient(wash.stops, (0.0, 0.0, _STEPS, 0.0))
    samples = [line.colour_at(step + 0.5, 0.0) for step in range(_STEPS)]
    weight = sum([each.alpha for each in samples]) or 1.0
    weighted = [[part * each.alpha / weight for part in each[:3]] for each in samples]
    red, green, blue = map(sum, zip(*weighted, strict=True))
    return Colour(red, green, blue)


def _parts(arguments: str) -> list[str]:
    return [" ".join(part.split()) for part in re.split(r",(?![^(]*\))", arguments)]


def _stop(text: str, palette: Palette) -> tuple[float | None, Colour]:
    if stop := _STOP.fullmatch(text):
        share = re.fullmatch(r"(\d+(?:\.\d+)?)%|0", stop[2])
        if share and float(share[1] or 0) <= 100:
            return float(share[1] or 0) / 100, _stop_colour(stop[1], palette)
    elif text in palette or not _CSS_STOP.fullmatch(text):
        return None, _stop_colour(text, palette)
    hint = "give a colour, and perhaps one position from 0% to 100%, like `red at 45%`"
    raise ContentError(f"`{text}` is not a stop of a gradient", hint)


def _stop_colour(text: str, palette: Palette) -> Colour:
    if "transparent" not in palette:
        if text == "transparent":
            return Colour(0.0, 0.0, 0.0, 0.0)
        if (mix := MIX.fullmatch(text)) and mix[1] == "transparent":
            hint = f"a stop's place takes `at`: write `transparent at {mix[2]}%`"
            raise ContentError(f"`{text}` is not a stop of a gradient", hint)
    if text == "none" and text not in palette:
        raise ContentError("`none` is not a stop of a gradient", "write `transparent`")
    return parse_colour(text, palette)


def _spread(positions: list[float | None]) -> list[float]:
    """Stops with no position lie evenly between their neighbours that have one."""
    known = {0: 0.0, len(positions) - 1: 1.0}
    known |= {index: at for index, at in enumerate(positions) if at is not None}
    spread = [known[0]]
    for (first, start), (last, end) in pairwise(sorted(known.items())):
        if end < start:
            message = f"the stop at {end * 100:g}% comes after the one at {start * 100:g}%"
            raise ContentError(message, "write the stops in order, from 0% to 100%")
        steps = last - first
        spread += [start + (end - start) * step / steps for step in range(1, steps)] + [end]
    return spread


def misread_paint(text: str) -> ContentError | None:
    """The fault of a colour or gradient that can be read, but not as its writer seems to mean."""
    call = _CALL.fullmatch(text.strip().lower())
    parts = _parts(call[4]) if call else []
    colours = [part for part in parts if not _GEOMETRY.fullmatch(part)]
    tints = {
        part: (mix[1], float(mix[2]))
        for part in colours
        if not _STOP.fullmatch(part) and (mix := MIX.fullmatch(part)) and not mix[3]
    }
    if not (call and tints and _are_stops(colours, tints)):
        return excess_tint(re.sub(r"(?i)[\s(]at\s+[^,\s]+(?:\s+[\d.]+%)?", "", text))
    stops = {part: f"{name} at {min(share, 100):g}%" for part, (name, share) in tints.items()}
    meant = f"{call[2]}({', '.join(stops.get(part, part) for part in parts)})"
    first = next(iter(tints))
    message = f"`{first}` is read as a tint of {tints[first][0]}, not as a place in the gradient"
    return ContentError(message, f"for stops, write {meant}; to keep a tint, write `{first} white`")


def _is_clear(stop: str) -> bool:
    try:
        return "transparent" in stop.split() or parse_colour(stop, {}).alpha < 1
    except ContentError:
        return False


def _are_stops(colours: list[str], tints: dict[str, tuple[str, float]]) -> bool:
    """Whether the percentages make better sense as positions than as tints."""
    names = [tints[part][0] if part in tints else part.split()[0] for part in colours if part]
    shares = [tints[part][1] for part in colours if part in tints]
    # Someone who writes `at` knows the difference.
    if shares != sorted(shares) or any(map(_STOP.fullmatch, colours)):
        return False
    # As in `transparent, black 60%`.
    if any(map(_is_clear, colours)):
        return True
    if len(set(names)) < 2:
        return False
    if shares[0] == 0 or shares[-1] >= 100:
        return True
    if len(shares) > 1:
        # Equal tints make a pale gradient, but CSS's two halves meet at 50%.
        return shares[0] < shares[-1] or shares[0] == 50
    # As in `red, gold 30%, blue`.
    return len(set(names)) == len(names) and not {colours[0], colours[-1]} & tints.keys()
