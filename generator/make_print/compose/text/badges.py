"""Draws a symbol: an icon, a number in a badge, a number on an icon, or an icon in a badge."""

from make_print.compose.art.picture_finder import PictureFinder
from make_print.compose.cascade import Cascade, Scope
from make_print.compose.text.symbols import SymbolUse
from make_print.model.diagnostic import ContentError, Place
from make_print.model.frame import Frame, Text
from make_print.model.paints.colour import BLACK, WHITE, Colour, Stroke, parse_colour
from make_print.model.style import Badge, TextStyle
from make_print.resources.badges import LEAST_SHRINK, drawn, room_in
from make_print.resources.fonts.open_fonts import open_font
from make_print.resources.fonts.shaping import shape_label

# A badge is drawn this tall, which low ink takes for an icon's size, and is scaled to its line.
_HEIGHT, _RIM = 16.0, 0.72
# The luminance at which black and white stand out equally.
_MIDDLE = 0.18


def symbol_frame(
    use: SymbolUse, scope: Scope, cascade: Cascade, pictures: PictureFinder, place: Place | None
) -> Frame:
    symbol = use.symbol

    def icon(colour: str) -> Frame:
        given = (("colour", colour),) if colour else ()
        return pictures.icon(use.icon, cascade.settle(scope, "icon", given)[0], place)

    has_shape = bool(symbol.shape) or not use.icon or (not use.label and len(symbol.fill) > 0)
    if not use.label and not has_shape:
        return icon(symbol.colour)
    styled, box = cascade.settle(scope, "badge")
    fill = (box.fill if isinstance(box.fill, Colour) else WHITE) if has_shape else scope.text.colour
    fill = parse_colour(symbol.fill, scope.palette) if len(symbol.fill) else fill
    colour = standing_out(styled.text.colour, fill)
    colour = parse_colour(symbol.colour, scope.palette) if len(symbol.colour) else colour
    if has_shape:
        # A dark badge takes a light rim, so that one or the other shows on any ground.
        rim = (box.stroke or BLACK) if fill.luminance > _MIDDLE else fill.mixed(WHITE, 0.45)
        tint = colour.mixed(fill, 0.25) if use.label else colour
        pen, inside = Stroke(rim, _RIM, join=1), icon(tint.hex) if use.icon else None
        badge = Badge(symbol.shape or "round", fill, pen, (_HEIGHT - _RIM) * 0.16, icon=inside)
    else:
        badge = Badge("", icon=icon(fill.hex), halo=fill)
    runs, width = _label(use.label, styled.text, colour, *room_in(badge))
    if badge.icon and not has_shape:
        width = max(width, _HEIGHT * badge.icon.width / badge.icon.height)
    return drawn(badge, width, _HEIGHT, runs, whole=True)


def standing_out(colour: Colour, ground: Colour) -> Colour:
    is_light = ground.luminance > _MIDDLE
    return colour if (colour.luminance < _MIDDLE) == is_light else BLACK if is_light else WHITE


def _label(
    text: str, style: TextStyle, colour: Colour, tall: float, wide: float
) -> tuple[list[Text], float]:
    """Its runs, and the width of the badge that they are in the middle of."""
    parts = shape_label(text, style) if text else []
    capitals = open_font(style.fonts[0]).cap_height
    if any(kind == "missing" for part in parts for kind, _ in part.flaws):
        raise ContentError(f"no font has all of `{text}`", "put one that has in the fonts folder")
    size, ems = _HEIGHT * tall / capitals, sum(part.width for part in parts)
    size *= min(max(_HEIGHT * wide / max(ems * size, 1.0), LEAST_SHRINK), 1.0)
    width = max(_HEIGHT, ems * size + _HEIGHT * (1 - wide))
    x, baseline, runs = (width - ems * size) / 2, (_HEIGHT + capitals * size) / 2, []
    for part in parts:
        runs.append(Text(x, baseline, part.width * size, size, colour, (part,)))
        x += part.width * size
    return runs, width
