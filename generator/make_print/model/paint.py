"""Reads a `fill`, which may be a gradient, and notices one that was written as CSS."""

import re
from itertools import pairwise

from make_print.model.colour import MIX, Colour, Palette, Wash, excess_tint, parse_colour
from make_print.model.diagnostic import ContentError

_CALL = re.compile(r"([\w-]*?)(linear|radial)(-gradient)?\s*\((.*)\)", re.DOTALL)
_STOP = re.compile(r"(.+?)\s+at\s+(\S+)", re.DOTALL)
_SIDES = {"to top": 0.0, "to right": 90.0, "to bottom": 180.0, "to left": 270.0}
_EXAMPLE = "write it like linear(90deg, red at 45%, blue at 55%) or radial(paper, accent)"
# CSS's other ways to give a direction, a shape or a centre.
_GEOMETRY = re.compile(r"(?:to|at|circle|ellipse|closest|farthest)\b.*|-?[\d.]+(?:deg|turn|rad)?")
# A colour with a length, or with two positions.
_CSS_STOP = re.compile(r".*\S\s+-?[\d.]+(?:[a-z]*|%\s+[\d.]+%)")


def parse_paint(text: str, palette: Palette) -> Colour | Wash | None:
    """`none`, a colour, `linear(180deg, a, b at 30%, ...)` or `radial(a, b, ...)`."""
    if text.strip().lower() == "none":
        return None
    call = _CALL.fullmatch(text.strip().lower())
    if not call:
        return parse_colour(text, palette)
    if call[1] or call[3]:
        raise ContentError(f"`{text[: text.index('(')].strip()}` is CSS's name", _EXAMPLE)
    parts = _parts(call[4])
    angle = 180.0 if call[2] == "linear" else None
    if angle and (degrees := re.fullmatch(r"(-?\d{1,3}(?:\.\d+)?)deg", parts[0])):
        angle, parts = float(degrees[1]), parts[1:]
    elif angle and parts[0] in _SIDES:
        angle, parts = _SIDES[parts[0]], parts[1:]
    elif parts[0] not in palette and _GEOMETRY.fullmatch(parts[0]):
        raise ContentError(f"a {call[2]} gradient cannot take `{parts[0]}`", _EXAMPLE)
    stops = [_stop(part, palette) for part in parts]
    if len(stops) < 2 or any(colour.alpha < 1 for _, colour in stops):
        hint = "write it like linear(90deg, accent, paper)"
        raise ContentError("a gradient needs two or more opaque colours", hint)
    positions = _spread([position for position, _ in stops])
    return Wash(tuple(zip(positions, (colour for _, colour in stops), strict=True)), angle)


def _parts(arguments: str) -> list[str]:
    return [" ".join(part.split()) for part in re.split(r",(?![^(]*\))", arguments)]


def _stop(text: str, palette: Palette) -> tuple[float | None, Colour]:
    if text == "transparent" and text not in palette:
        return None, Colour(0.0, 0.0, 0.0, 0.0)
    if stop := _STOP.fullmatch(text):
        share = re.fullmatch(r"(\d+(?:\.\d+)?)%|0", stop[2])
        if share and float(share[1] or 0) <= 100:
            return float(share[1] or 0) / 100, parse_colour(stop[1], palette)
    elif text in palette or not _CSS_STOP.fullmatch(text):
        return None, parse_colour(text, palette)
    hint = "give a colour, and perhaps one position from 0% to 100%, like `red at 45%`"
    raise ContentError(f"`{text}` is not a stop of a gradient", hint)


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
    colours = [part for part in parts if part not in _SIDES and not part.endswith("deg")]
    tints = {
        part: (mix[1], float(mix[2]))
        for part in colours
        if not _STOP.fullmatch(part) and (mix := MIX.fullmatch(part)) and not mix[3]
    }
    if not (call and tints and _are_stops(colours, tints)):
        return excess_tint(re.sub(r"(?i)\sat\s+\S+", "", text))
    stops = {part: f"{name} at {min(share, 100):g}%" for part, (name, share) in tints.items()}
    meant = f"{call[2]}({', '.join(stops.get(part, part) for part in parts)})"
    first = next(iter(tints))
    message = f"`{first}` is read as a tint of {tints[first][0]}, not as a place in the gradient"
    return ContentError(message, f"for stops, write {meant}; to keep a tint, write `{first} white`")


def _are_stops(colours: list[str], tints: dict[str, tuple[str, float]]) -> bool:
    """Whether the percentages make better sense as positions than as tints."""
    names = [tints[part][0] if part in tints else part.split()[0] for part in colours if part]
    shares = [tints[part][1] for part in colours if part in tints]
    # Someone who writes `at` knows the difference.
    if len(set(names)) < 2 or shares != sorted(shares) or any(map(_STOP.fullmatch, colours)):
        return False
    if shares[0] == 0 or shares[-1] >= 100:
        return True
    if len(shares) > 1:
        # Equal tints make a pale gradient, but CSS's two halves meet at 50%.
        return shares[0] < shares[-1] or shares[0] == 50
    # As in `red, gold 30%, blue`.
    return len(set(names)) == len(names) and not {colours[0], colours[-1]} & tints.keys()
