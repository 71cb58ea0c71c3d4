"""Sets the words of a badge as one piece of their line."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, product

from make_print.layout.shaped.polygons import inside, rings_of
from make_print.layout.text.paragraph import one_line
from make_print.layout.text.words import ICON_HEIGHT, ICON_MIDDLE, words_of
from make_print.model.element import Paragraph, Span
from make_print.model.frame import Frame, Placed
from make_print.model.shapes.geometry import WORD_SHAPES, Matrix, Rect
from make_print.model.shapes.outlines import edge_of, regular
from make_print.model.style import PLAIN, LineBadge, TextStyle
from make_print.resources.badges import LEAST_SHRINK, drawn, room_in
from make_print.resources.fonts.open_fonts import open_font
from make_print.resources.solid_icons import area_and_level

# In ems: the height that a badge likes, and the least to which close lines can squeeze it.
_SHAPED, _ON_ICON = (1.16, 0.98), (1.45, 1.16)
# In ems: small letters hang lower than capitals, so their badge does, and needs more height.
_DROP = 0.04
# In ems: the room that a word adds to its badge's ends, and that above and below a badge.
_ENDS, _CLEARANCE = 0.3, 0.03
# In ems: how far the tails of the line above reach below its middle.
_TAILS = 0.59
_GROWTH, _MOST_GROWTHS = 1.05, 60
# In points: a label is not shrunk below what can be printed.
_SMALLEST = 6.0
_LINE_BREAKS = dict.fromkeys(map(ord, "\n\x0b\x0c\x85\u2028\u2029"), " ")


def with_badges_set(spans: list[Span], variable: Callable[[str], str]) -> list[Span]:
    """The spans of each badge become one, which is placed as an icon is."""
    found: list[Span] = []
    for badges, group in groupby(spans, lambda span: span.style.badges[:1]):
        if not badges:
            found += group
            continue
        label = [
            Span((variable(name) if name else text).translate(_LINE_BREAKS), style, icon)
            for text, style, icon, name, *_ in group
        ]
        words = "".join(
            [span.text if not span.icon else "." * bool(span.icon.width) for span in label]
        )
        around = badges[0].around
        if not words.strip(" "):
            # A blank cell has no badge.
            found += (span._replace(style=around) for span in label)
            continue
        space = [Span(" ", around)]
        found += (*space * (words[0] == " "), _set(tuple(label)), *space * (words[-1] == " "))
    return found


@lru_cache(maxsize=1024)
def _set(spans: tuple[Span, ...]) -> Span:
    badge = spans[0].style.badges[0]
    around, own = badge.around, badge.own
    if bool(badge.padding.left) != bool(badge.padding.right):
        # The end that is given none keeps its usual room.
        usual = {
            side: getattr(badge.padding, side) or _ENDS * own.size for side in ("left", "right")
        }
        badge = badge._replace(padding=badge.padding._replace(**usual))
    inner = [span._replace(style=_within(span.style)) for span in spans]
    base = replace(own, align="left", balance=False, leading=1.0, badges=())
    line = one_line(words_of(inner, str, base), Paragraph(PLAIN, base, None, inner))
    text = "".join([span.text for span in spans if not span.icon]).strip(" ")
    has_tails = own.case in ("none", "lower") and text != text.upper()
    drop = _DROP * own.size * (has_tails or own.case == "lower")
    clear = around.size * max(_CLEARANCE, _TAILS - around.leading / 2)
    spare = around.size * around.leading - 2 * (clear + drop)
    label = Frame(line.width - own.tracking * own.size * bool(text), line.height, line.items)
    width, height, scale = _measured(badge, label, text, spare, drop)
    lift = badge.look.lift
    if badge.look.shape and badge.look.shape not in WORD_SHAPES:
        letters = (label.width * scale, (_capitals(own) + 6 * drop + _ENDS * own.size) * scale)
        width, height, lift = _holding(badge.look.shape, width, height, *letters)
    above, right, below, left = badge.padding
    x = (width + (left - right) - label.width * scale) / 2
    y = (height + (above - below) - label.height * scale) / 2 - drop - lift * height
    # An icon by itself is centred by its own middle, and not that of capitals.
    y += 0.0 if text else (ICON_MIDDLE * own.size - _capitals(own) / 2) * scale
    placed = Placed(label, x, y, None if scale == 1 else Matrix(scale, 0.0, 0.0, scale))
    frame = drawn(badge.look, width, height, [placed], whole=False)
    return _in_line(frame, badge, drop + (below - above) / 2, clear)


def _measured(
    badge: LineBadge, label: Frame, text: str, spare: float, drop: float
) -> tuple[float, float, float]:
    """Its width and height, and the scale of its label. `spare` is the height between lines."""
    look, em, (above, right, below, left) = badge.look, badge.own.size, badge.padding
    pen = look.pen.width if look.pen else 0.0
    (tall, wide), (liked, least) = room_in(look), _SHAPED if look.shape else _ON_ICON
    is_roomy = look.shape in ("round", "rect", "hex", "arch")
    liked = liked if is_roomy else _ON_ICON[0]
    height = max(min(liked * em + pen, spare), least * em + 2 * drop + pen)
    if above or below:
        height = (em if look.shape else least * em) + above + below + pen
    # Something larger within it, such as another badge, takes its own room.
    height += max(label.height - em, 0.0)
    within = height - pen
    scale = max(min(tall * within / _capitals(badge.own), 1.0), LEAST_SHRINK)
    if not text and label.width < 1.2 * em:
        scale = min(0.94 * wide * within / (ICON_HEIGHT * em), 1.0)
    elif not look.shape:
        scale = max(min(wide * within / max(label.width, 0.01), scale), LEAST_SHRINK)
    scale = max(scale, min(_SMALLEST / em, 1.0)) if text else scale
    length = label.width * scale
    if not look.shape and look.icon:
        width = max(height * look.icon.width / look.icon.height, length + height * 0.2)
        return width + max(left + right - above - below, 0.0), height, scale
    if left or right:
        return max(length + left + right + 2 * pen, height * (look.shape != "rect")), height, scale
    if len(text) < 2 and length < 0.85 * within:
        return height, height, scale
    # A word needs more room at its ends than a number, which should look as round as it can.
    ends = within * (1 - wide) + em * _ENDS * (len(text) > 2)
    return max(length + ends + pen, height), height, scale


def _holding(
    shape: str, width: float, height: float, length: float, depth: float
) -> tuple[float, float, float]:
    """The size and lift at which a polygon or a path holds letters at its centre of gravity."""
    is_regular = regular(shape) is not None
    width = height if is_regular else width
    for _ in range(_MOST_GROWTHS):
        edge = edge_of(shape, Rect(0.0, 0.0, width, height))
        x, y = width / 2, area_and_level(edge)[1]
        corners = product((x - length / 2, x + length / 2), (y - depth / 2, y + depth / 2))
        if all(inside(rings_of(edge), *corner) for corner in corners):
            break
        width, height = width * _GROWTH, height * _GROWTH
    return width, height, 0.5 - y / height


def _in_line(frame: Frame, badge: LineBadge, drop: float, clear: float) -> Span:
    """Its middle is level with that of the capitals beside it, or `drop` lower."""
    around, reach = badge.around, frame.height / 2 + abs(drop) + clear
    room = Frame(frame.width, 2 * reach, (Placed(frame, 0.0, reach + drop - frame.height / 2),))
    middle = (ICON_HEIGHT / 2 + ICON_MIDDLE) * around.size - _capitals(around) / 2
    slot = Frame(frame.width, ICON_HEIGHT * around.size, (Placed(room, 0.0, middle - reach),))
    return Span("", replace(around, rise=badge.own.rise, badges=(badge,)), slot)


def _capitals(style: TextStyle) -> float:
    return style.size * open_font(style.fonts[0]).cap_height


@lru_cache(maxsize=1024)
def _within(style: TextStyle) -> TextStyle:
    """As it is inside its outermost badge."""
    return replace(style, badges=style.badges[1:], rise=style.rise - style.badges[0].own.rise)
