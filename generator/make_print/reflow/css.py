"""Resolved styles as CSS declarations. Every value is a number or a word of our own."""

import re

from make_print.model.length import Length, Sides
from make_print.model.paints.colour import Colour, Stroke, Wash
from make_print.model.shapes.reflection import as_seen
from make_print.model.style import FIT, Box, LineBadge, TextStyle
from make_print.model.writing.language import han_form

# A name that starts with @ holds only on a wide screen, and one with ~ only at night. One with +
# follows the plain name, which stands for readers that do not understand it.
Declarations = dict[str, str]
SIDES = ("top", "right", "bottom", "left")
# In ems: a page's usual measure, the most room left above or below, and a wide margin.
_MEASURE, _TALLEST_GAP, _WIDE = 30.0, 3.0, 2.5
_CASES = {"upper": "uppercase", "lower": "lowercase", "title": "capitalize"}
_CAPITALS = ("small-caps", "all-small-caps")


def number(value: float) -> str:
    return f"{round(value, 3) + 0.0:.3f}".rstrip("0").rstrip(".")


def ems(points: float, em: float) -> str:
    return f"{number(points / em)}em" if abs(points / em) > 0.001 else "0"


def colour_of(colour: Colour) -> str:
    parts = [round(min(max(part, 0.0), 1.0) * 255) for part in colour[:3]]
    if colour.alpha < 1:
        return f"rgba({', '.join(map(str, parts))}, {number(colour.alpha)})"
    return f"#{bytes(parts).hex()}"


def plain_colour(fill: Colour | Wash) -> Colour:
    return fill.stops[len(fill.stops) // 2][1] if isinstance(fill, Wash) else fill


def background(fill: Colour | Wash | None) -> Declarations:
    if not isinstance(fill, Wash):
        return {"background-color": colour_of(fill)} if fill else {}
    stops = ", ".join(f"{colour_of(colour)} {number(at * 100)}%" for at, colour in fill.stops)
    if fill.angle is None:
        across, down = (number(share * 100) for share in fill.centre)
        gradient = f"radial-gradient({'circle ' * fill.is_circle}at {across}% {down}%, {stops})"
    else:
        gradient = f"linear-gradient({number(fill.angle)}deg, {stops})"
    under = background(plain_colour(fill)) if fill.least_alpha == 1 else {}
    return under | {"background-image": gradient}


def border(pen: Stroke, em: float) -> str:
    kind = "solid" if not pen.dash else "dashed" if pen.dash[0] else "dotted"
    width = "1px" if pen.width / em < 0.09 else ems(pen.width, em)
    return f"{width} {kind} {colour_of(pen.colour)}"


def inherited(style: TextStyle) -> Declarations:
    """All but the family, size and colour, which depend on more than the style."""
    tags = (tag for tag in style.features if re.fullmatch(r"-?[A-Za-z0-9]{4}", tag))
    features = [f'"{tag.lstrip("-")}"' + " 0" * tag.startswith("-") for tag in tags]
    shadows = [
        " ".join([*(ems(length, style.size) for length in each[:3]), colour_of(each.colour)])
        for each in style.shadow
    ]
    if pen := style.outline:
        reach = pen.width / 2
        shadows[:0] = (
            f"{ems(x * reach, style.size)} {ems(y * reach, style.size)} 0 {colour_of(pen.colour)}"
            for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1))
        )
    return {
        "font-weight": str(style.weight),
        "font-style": "italic" if style.italic else "normal",
        "font-variant": style.case if style.case in _CAPITALS else "normal",
        "text-transform": _CASES.get(style.case, "none"),
        "letter-spacing": ems(style.tracking, 1.0) if style.tracking else "normal",
        "font-feature-settings": ", ".join(features) or "normal",
        "text-shadow": ", ".join(shadows) or "none",
    } | _east_asian(style)


def _east_asian(style: TextStyle) -> Declarations:
    form = han_form(style.language)
    if not (form or style.dotted):
        return {}
    return {
        "font-synthesis": "weight small-caps",
        "font-variant-numeric": "lining-nums",
        "line-break": "strict",
        "word-break": "keep-all" if form == "ko" else "normal",
        "text-emphasis": "filled circle" if style.dotted else "none",
        "text-emphasis-position": "under right" if form.startswith("zh") else "over right",
    }


def of_lines(style: TextStyle) -> Declarations:
    # A screen is read from further off than a page, and its lines want more air.
    leading = max(style.leading + 0.13 * (style.leading > 1.14), 1.0)
    align = style.align if style.align in ("center", "right", "justify") else "left"
    # With no spaces to gape, Chinese and Japanese stay justified on a narrow screen.
    always = {"+text-align": align} if han_form(style.language) not in ("", "ko") else {}
    return {"line-height": number(leading), "text-align": align} | always


def of_words(style: TextStyle) -> Declarations:
    """What is not inherited in CSS."""
    lines = ["underline"] * style.underline + ["line-through"] * style.strike
    found = {"text-decoration": " ".join(lines)} if lines else {}
    found |= {"vertical-align": ems(style.rise, style.size)} if style.rise else {}
    found |= {"white-space": "nowrap"} if style.tied else {}
    return found | background(style.highlight)


def spacing(sides: Sides, em: float) -> list[str]:
    """What is wide on paper is a share of the measure, so that it gives way on a phone."""
    top, right, bottom, left = (max(length / em, 0.0) for length in sides)
    ends = [ems(min(length, _TALLEST_GAP), 1.0) for length in (top, bottom)]
    flanks = [
        f"{number(min(length / _MEASURE, 0.2) * 100)}%" if length > _WIDE else ems(length, 1.0)
        for length in (right, left)
    ]
    return [ends[0], flanks[0], ends[1], flanks[1]]


def width_of(width: Length | None, em: float) -> str:
    if width is None or width is FIT:
        return ""
    return f"{number(min(width.share, 1.0) * 100)}%" if width.share else ems(width.points, em)


def flanks_of(box: Box, em: float) -> float:
    """In points: about what its margins and padding take from a narrow screen."""
    margins = sum(min(max(side, 0.0), _WIDE * em) for side in (box.margin.left, box.margin.right))
    return margins + _narrow_padding(box, em).left + _narrow_padding(box, em).right


def _narrow_padding(box: Box, em: float) -> Sides:
    top, right, bottom, left = box.padding
    is_wide = max(left, right) > _WIDE * em
    return Sides(top, min(right, 0.8 * em), bottom, min(left, 0.8 * em)) if is_wide else box.padding


def of_box(box: Box, em: float) -> Declarations:
    """Its margins, padding, ground and border."""
    found = background(as_seen(box).fill)
    for name, sides in (("margin", box.margin), ("padding", box.padding)):
        if max(sides) > 0:
            found[name] = " ".join(spacing(sides, em))
    if (narrow := _narrow_padding(box, em)) != box.padding:
        found |= {"padding": " ".join(spacing(narrow, em)), "@padding": found["padding"]}
    if pen := box.pen:
        some = [side for side in SIDES if side in box.sides]
        names = [f"border-{side}" for side in some] if 0 < len(some) < 4 else ["border"]
        found |= dict.fromkeys(names, border(pen, em))
    if box.shape == "round":
        found["border-radius"] = "2em"
    elif box.radius and box.corner == "round":
        radii = as_seen(box).radii or (box.radius,)
        found["border-radius"] = " ".join(ems(radius, em) for radius in radii)
    if box.box_shadow:
        found["box-shadow"] = ", ".join(
            " ".join(
                [*["inset"] * each.inset, *(ems(n, em) for n in each[:4]), colour_of(each.colour)]
            )
            for each in box.box_shadow
        )
    found |= {"opacity": number(box.opacity)} if box.opacity < 1 else {}
    return found | ({"overflow": "hidden"} if box.clip and box.radius else {})


def of_badge(badge: LineBadge) -> Declarations:
    look, em = badge.look, badge.own.size
    found = background(look.fill) | ({"border": border(look.pen, em)} if look.pen else {})
    if look.shape != "rect":
        found["border-radius"] = "1em"
    elif isinstance(look.radius, float) and look.radius:
        found["border-radius"] = ems(look.radius, em)
    found |= {"line-height": "1"} if badge.padding.top else {}
    return found | ({"padding": " ".join(spacing(badge.padding, em))} if any(badge.padding) else {})
