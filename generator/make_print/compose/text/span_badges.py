"""Decides whether a tag or a style within a line makes a badge, and what that looks like."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from make_print.compose.attributes.rules import asks_nothing
from make_print.compose.attributes.tag_source import attribute_place
from make_print.compose.attributes.vocabulary import spelt
from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.compose.tags import Attributes
from make_print.compose.text.badges import standing_out
from make_print.model.diagnostic import ContentError, Diagnostic, Place
from make_print.model.frame import Frame
from make_print.model.memo import FrameMemo
from make_print.model.paints.colour import BLACK, WHITE, Colour, Stroke, Wash, contrast
from make_print.model.shapes.geometry import Rect
from make_print.model.style import PLAIN, Badge, Box, LineBadge, TextStyle
from make_print.resources.fonts.library import BOLD
from make_print.resources.solid_icons import SolidIcon, solid

# Written on a tag, any of these makes a badge. A theme's style must say `badge` or `over`, since
# the `fill` of one that is also used on boxes has never been drawn within a line.
_ASKING = frozenset(("fill", "stroke", "shape"))
_OF_THE_EDGE = ("radius", "corner")
_OF_THE_LINE = ("stroke-width", "dash")
# The contrast below which a label leaves the text's colour, and the colour that a style gave it.
_READABLE, _VISIBLE = 4.5, 1.5
_BOLD = 3.0
# Low ink leaves a fill white if it is lighter than this.
_PALE, _HAIRLINE = 0.7, 0.4
_SOLID = FrameMemo[SolidIcon](256)


def badged(
    context: ComposeContext,
    outer: Scope,
    settled: tuple[Scope, Box],
    place: Place | None,
    attributes: Attributes = (),
    tag: str = "",
) -> Scope:
    """The scope of the words inside. `attributes` are those that are written on the `tag`."""
    scope, box = settled
    if box is PLAIN:
        return scope
    written = {spelt(name): value for name, value in attributes}
    given = {name for name, value in written.items() if not asks_nothing("span", name, value)}
    is_badge = bool(box.over or given & _ASKING) if box.badge is None else box.badge
    look = _look(context, outer, box, "shape" in given, place) if is_badge else None
    for name, when, hint in _idle(look, box, given):
        message = f"`{name}` has no effect on this <{tag}>: it works only {when}"
        context.report.warn(message, attribute_place(name, place, tag), hint)
    if box.badge is None and not is_badge and not given & _ASKING and (box.fill or box.stroke):
        _note_style(context, written.get("style", ""), tag)
    if look is None:
        return scope
    if min(box.padding) < 0:
        where = attribute_place("padding", place, tag) if "padding" in given else place
        context.report.error("a badge's padding cannot be negative", where, "use 0 or more")
        return scope
    if box.over and "weight" not in written and scope.text.weight == outer.text.weight < BOLD:
        scope = context.cascade.settle(scope, "", (("weight", "bold"),))[0]
    inner = _inside(outer, scope, box, look, "colour" in given)
    # No review looks into an icon, to see what lies under the text.
    if (
        not look.shape
        and look.fill
        and contrast(inner.text.colour, _as_colour(look.fill)) < _VISIBLE
    ):
        hint = "`colour` is the text's, and `fill` is the icon's; change one"
        context.report.warn("this text cannot be seen against its icon", place, hint)
    return inner


def _note_style(context: ComposeContext, style: str, tag: str) -> None:
    if style or tag == "keyword":
        message = (
            f"the `fill` and `stroke` of the style `{style or tag}` are not drawn within a line"
        )
        hint = "to make its words a badge, add `badge: true` to the style"
        place = context.cascade.place_of_style(style or tag)
        context.report.add(Diagnostic("note", message, place, hint, message))


def _look(
    context: ComposeContext, outer: Scope, box: Box, has_shape: bool, place: Place | None
) -> Badge | None:
    fill, pen = box.fill, box.pen
    if box.over and not (has_shape or box.shape != "rect" or box.radius):
        colour = _as_colour(fill) if fill else outer.text.colour
        if not (icon := _icon(context, outer, box.over, colour, place)):
            return None
        frame, lift = _SOLID.get(icon, solid)
        # One colour would be a smudge on a gradient.
        halo = None if colour.gradient else colour
        return Badge("", colour, icon=frame, halo=halo, lift=lift)
    if not (fill or pen):
        usual = context.cascade.settle(outer, "badge")[1]
        fill, pen = usual.fill, replace(box, stroke=usual.stroke).pen
    ground = fill and _as_colour(fill)
    if ground and not pen and ground.least_alpha == 1 and ground.luminance > _PALE:
        # It cannot be seen, until low ink leaves it to show where the badge is.
        pen = Stroke(ground, _HAIRLINE)
    less = pen.width / 2 if pen and box.corner == "round" else 0.0
    radius = box.radii.less(less) if box.radii else max(box.radius - less, 0.0)
    look = Badge(box.shape, fill, pen, radius, box.corner)
    if box.over:
        label = standing_out(outer.text.colour, ground) if ground else outer.text.colour
        tint = label.mixed(ground, 0.25) if ground else label._replace(alpha=0.25)
        look = look._replace(icon=_icon(context, outer, box.over, tint, place))
    return look


def _as_colour(fill: Colour | Wash) -> Colour:
    if isinstance(fill, Colour):
        return fill
    middle = fill.over(Rect(0.0, 0.0, 1.0, 1.0)).colour_at(0.5, 0.5)
    return middle._replace(alpha=1.0, gradient=fill)


def _icon(
    context: ComposeContext, outer: Scope, name: str, colour: Colour, place: Place | None
) -> Frame | None:
    tinted = Scope(replace(outer.text, colour=colour), outer.palette)
    try:
        return context.pictures.icon(name.strip(" :"), tinted, place)
    except ContentError as error:
        context.report.add(error.diagnostic(getattr(name, "place", None) or place))
        return None


def _idle(look: Badge | None, box: Box, given: set[str]) -> Iterator[tuple[str, str, str]]:
    """Each attribute that is written in vain, what it needs, and a hint."""
    for name in sorted(given):
        is_padding = name.startswith("padding")
        if (
            not look
            and (is_padding or name in (*_OF_THE_EDGE, *_OF_THE_LINE, "box-shadow"))
            and not box.over
        ):
            yield name, "on a badge", 'add a `fill` or a `stroke`, like fill="accent"'
        elif box.badge is False and name in (*_ASKING, "over"):
            yield name, "on a badge", "remove `badge`"
        elif look and name in _OF_THE_LINE and not (box.stroke or (look.pen and not box.fill)):
            yield name, "with a `stroke`", 'add one, like stroke="ink"'
        elif look and name == "dash" and not look.shape:
            yield name, "on a shape", "remove it: an icon's outline is solid"
        elif look and name == "box-shadow" and any(each.inset for each in box.box_shadow):
            yield name, "outside a badge", "remove `inset`"
        elif look and name == "radius" and look.shape not in ("rect", "arch"):
            yield name, "on a `rect` or an `arch`", "remove it, or the `shape`"
        elif look and name == "corner" and not (look.shape == "rect" and box.radius):
            yield name, "on a `rect` with a `radius`", 'add one, like radius="2pt"'


@lru_cache(maxsize=1024)
def _inside(outer: Scope, scope: Scope, box: Box, look: Badge, has_colour: bool) -> Scope:
    own, around = scope.text, outer.text
    ground = look.fill and _as_colour(look.fill)
    if ground and ground.least_alpha > 0.5:
        own = _on_a_ground(own, around)
        least = _READABLE if own.colour == around.colour else _VISIBLE
        if not has_colour and not look.shape and own.colour == around.colour:
            # Bold figures on a strong colour read better white than the measure of contrast says.
            own = replace(own, colour=WHITE if contrast(WHITE, ground) >= _BOLD else BLACK)
        elif not has_colour and contrast(own.colour, ground) < least:
            own = replace(own, colour=standing_out(ground, ground))
    if "onum" not in own.features and "lnum" not in own.features:
        # Old-style figures would sit high or low.
        own = replace(own, features=(*own.features, "lnum"))
    badge = LineBadge(look, box.padding, _backing(around, scope.text, box, look), own)
    own = replace(own, badges=(*around.badges, badge))
    backings = tuple(pair for pair in scope.backings if getattr(own, pair[0]))
    return replace(scope, text=own, backings=backings, settled={}, placed={}, links={})


def _backing(around: TextStyle, own: TextStyle, box: Box, look: Badge) -> TextStyle:
    """A badge lies in its line as an icon does, and takes its shadow and outline in that way."""
    # Half of an outline lies under its icon.
    pen = Stroke(box.pen.colour, 2 * box.pen.width, join=1) if box.pen and not look.shape else None
    shadows = tuple(shadow for shadow in box.box_shadow if not shadow.inset)
    return replace(
        around, icon_outline=pen or own.icon_outline, icon_shadow=shadows or own.icon_shadow
    )


def _on_a_ground(own: TextStyle, around: TextStyle) -> TextStyle:
    """What parts the text round it from its own ground is not wanted on the badge's."""
    return replace(
        own,
        outline=None if own.outline == around.outline else own.outline,
        shadow=() if own.shadow == around.shadow else own.shadow,
        icon_outline=None,
        icon_shadow=None,
        highlight=None if own.highlight == around.highlight else own.highlight,
    )
