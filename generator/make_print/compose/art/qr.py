"""The `<qr>` tag: a code that a phone can read, or a warning of why it could not."""

from make_print.compose.attributes.tag_source import attribute_place
from make_print.compose.tags import Tag
from make_print.load.translation.wording import Wording
from make_print.model.diagnostic import ContentError, Diagnostic, Report
from make_print.model.element import Art
from make_print.model.frame import DECORATION, Frame, Role, Shape
from make_print.model.length import MM
from make_print.model.paints.colour import BLACK, SCANNED, WHITE, Colour, Wash
from make_print.model.shapes.geometry import Matrix, Rect
from make_print.model.style import Box, TextStyle
from make_print.resources.icon_colours import is_black
from make_print.resources.qr_code import KIND, can_be_read, dark_modules

# Four dots of a 300 dpi printer.
_LEAST_MODULE = 72 * 4 / 300


def qr_code(tag: Tag, style: TextStyle, box: Box, report: Report, wording: Wording) -> Art:
    """With no size it is as small as can be read."""
    written = tag.get("value")
    place = getattr(written, "place", None) or attribute_place("value", tag.place, tag.name)
    if not (words := str(written).strip()):
        hint = "give it a `value`, or put it in {% if %} for the cards that have one"
        raise ContentError("this QR code has nothing to hold", hint, place)
    try:
        modules, count = dark_modules(words)
    except ContentError as error:
        raise ContentError(error.message, error.hint, place) from None
    side = count * _LEAST_MODULE
    ink, ground = _colours(tag, style, box, report)
    shapes = (
        Shape(Rect(0.0, 0.0, side, side).path, ground._replace(role=SCANNED)),
        Shape(
            modules.transformed(Matrix(_LEAST_MODULE, 0.0, 0.0, _LEAST_MODULE)),
            ink._replace(role=SCANNED),
        ),
    )
    alt = str(tag.get("alt")) or wording.say("QR code: {text}", text=words)
    hint = f"make it {side / MM + 0.05:.1f}mm or more each way, or shorten its `value`"
    return Art(
        box,
        style,
        tag.place,
        Frame(side, side, shapes, role=Role(KIND, "", tag.place), drawing=True),
        sized=True,
        role=DECORATION if alt == "none" else Role("Figure", alt, tag.place),
        if_reduced=Diagnostic("warning", "this QR code is too small to scan", tag.place, hint),
    )


def _colours(tag: Tag, style: TextStyle, box: Box, report: Report) -> tuple[Colour, Colour]:
    """The text's colour on the tag's `fill` if they can be read, else black or white instead."""
    ink, ground = _solid(style.colour, BLACK), _solid(box.fill, WHITE)
    # A press prints pure black with one ink, which cannot slip out of register.
    ink = BLACK if is_black(ink) else ink
    if can_be_read(ink, ground) and not isinstance(box.fill, Wash):
        return ink, ground
    ink, ground = (BLACK, ground) if can_be_read(BLACK, ground) else (ink, WHITE)
    is_refilled = box.fill and ground is WHITE
    if is_refilled or tag.get("colour") or tag.get("color"):
        faint = "as its `colour` has too little contrast, so black"
        why = "on its `fill`, so white" if is_refilled else faint
        message = f"this QR code could not be scanned {why} is used"
        report.warn(message, tag.place, "give it a dark `colour` and a light `fill`")
    return (ink if can_be_read(ink, ground) else BLACK), ground


def _solid(paint: object, otherwise: Colour) -> Colour:
    if not isinstance(paint, Colour):
        return otherwise
    return paint.mixed(WHITE, paint.alpha)._replace(alpha=1.0)
