"""What cannot be rearranged, such as a cover or a diagram, with its text as large as it bears."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from make_print.layout.enlarging.floor import Floor, raised
from make_print.layout.enlarging.trials import TrialLayout, fault_count
from make_print.layout.sizing import height_in
from make_print.model.element import (
    Container,
    Element,
    Flow,
    Zoomed,
    children_of,
    has_words,
    paragraphs_in,
)
from make_print.model.length import Length, Sides, Size
from make_print.model.style import FIT, NO_SIDES, PLAIN, Box

# The shares of the least size that are tried, in turn.
_SHARES = (1.0, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.58)
# The fewest characters that are more than a label, and the most luminance of dark text.
_PASSAGE, _DARK = 150, 0.2
# Trying each of more would take too long.
_MOST_LABELS = 60


def is_fixed(figure: Element) -> bool:
    """Whether its parts mean something by where they lie."""
    if figure.box.along or not isinstance(figure, Container):
        return bool(figure.box.along)
    is_layered = figure.arrangement == "stack" and len(figure.children) > 1
    return is_layered or any(child.box.free for child in figure.children)


def length_of(element: Element) -> int:
    return sum([len(paragraph.text) for paragraph in paragraphs_in(element)])


def is_framed_text(figure: Element) -> bool:
    """A passage with ornaments round or behind it, which could be read without them."""
    texts = [child for child in children_of(figure) if has_words(child)]
    if not isinstance(figure, Container) or figure.box.along or length_of(figure) < _PASSAGE:
        return False
    is_placed = any(each.box.free for each in texts) or figure.arrangement == "stack"
    is_dark = all(each.style.colour.luminance < _DARK for each in paragraphs_in(figure))
    return (len(texts) == 1 or not is_placed) and (is_dark or bool(figure.box.fill))


def without_ornaments(figure: Element) -> Element:
    """Its words, under any pictures that show something."""
    assert isinstance(figure, Container)
    is_stack = figure.arrangement == "stack"
    children = [
        replace(child, box=replace(child.box, free=False), laid=None)
        for child in figure.children
        if has_words(child)
        or (child.role and child.role.kind == "Figure")
        or not (child.box.free or is_stack)
    ]
    kind = "column" if is_stack else figure.arrangement
    return replace(figure, arrangement=kind, children=children, laid=None)


def zoomed(element: Element, zoom: float, box: Box = PLAIN) -> Zoomed:
    return Zoomed(box, element.style, element.place, element, zoom)


def loosened(element: Element) -> Element:
    """Its texts may take more lines, and the boxes round them may grow."""
    if not isinstance(element, Container | Flow) or not has_words(element):
        return element
    box = replace(element.box, lines=0)
    if box.rotate % 180 == 90:
        # Its width is the depth of its lines.
        box = replace(box, width=FIT)
    elif box.height and not box.height.share and box.shape == "rect" and not box.along:
        box = replace(box, height=None, min_height=max(box.height.points, box.min_height))
    children = [loosened(child) for child in children_of(element)]
    return replace(element, box=box, children=children, laid=None)


def _widened(element: Element) -> Element:
    """Without the room that was left empty round its texts."""
    if not isinstance(element, Container | Flow) or not has_words(element):
        return element
    top, right, bottom, left = element.box.padding
    padding = Sides(top * 0.7, right * 0.7, bottom * 0.7, left * 0.7)
    box = replace(element.box, padding=padding, gap=element.box.gap * 0.6)
    children = [_widened(child) for child in children_of(element)]
    return replace(element, box=box, children=children, laid=None)


def _ways(element: Element, least: float) -> list[Element]:
    """The most faithful first."""
    close = raised(element, Floor(least, opens_lines=False))
    ways = [close, loosened(close), _widened(loosened(close))]
    return [raised(element, Floor(least)), *ways] if length_of(element) > 2 * _PASSAGE else ways


def _each_at_its_best(
    element: Element, fitted: Element, least: float, is_sound: Callable[[Element], bool]
) -> Element:
    """One stubborn label need not keep the others small."""
    if not (isinstance(fitted, Container) and len(fitted.children) <= _MOST_LABELS):
        return fitted
    for at, child in enumerate(children_of(element)):
        for way in _ways(child, least)[:3] if has_words(child) else ():
            children = [*fitted.children[:at], way, *fitted.children[at + 1 :]]
            if is_sound(trial := replace(fitted, children=children)):
                fitted = trial
                break
    return fitted


def on_page(
    page: Element, size: Size, least: float, head: str = "", must_reach: bool = False
) -> Element | None:
    """It with no text under `least`, or as near to that as it bears. None if it `must_reach`
    that and cannot. `head` is the longest running head."""
    layout = TrialLayout()
    layout.running_head = head

    def is_sound(way: Element) -> bool:
        return not fault_count(layout.lay(way, *size))

    for share in _SHARES[:1] if must_reach else (*_SHARES, 0.0):
        for way in filter(is_sound, _ways(page, least * share)):
            return way if share == 1 else _each_at_its_best(page, way, least, is_sound)
    return None if must_reach else page


def as_diagram(figure: Element, room: Size, drawn_for: float, least: float, most: float) -> Element:
    """Zoomed no more than `most`, to fit the room. It was `drawn_for` a column of that width."""
    box, layout = figure.box, TrialLayout()
    bare = replace(figure, box=replace(box, margin=NO_SIDES, id=""), laid=None)
    if box.width is FIT:
        widths = [layout.natural_width(bare, drawn_for)]
    else:
        widths = [(box.width or Length(0.0, 1.0)).of(each) for each in (room.width, drawn_for)]

    def sized(way: Element, width: float) -> tuple[Zoomed, int]:
        height = height_in(way, None)
        frame = layout.lay(way, width, height)
        zoom = min(room.width / width, room.height / max(frame.height, 1.0), most)
        outer = Box(Length(width * zoom), Length(frame.height * zoom), id=box.id, keep=box.keep)
        return zoomed(way, zoom, replace(outer, margin=box.margin)), fault_count(frame)

    # As it was drawn, text may hang outside it, or lie on other text, on purpose.
    plain, allowed = min((sized(bare, width) for width in widths), key=lambda pair: pair[1])

    def fits(width: float, zoom: float, way: Element) -> bool:
        fitted, faults = sized(way, width)
        return faults <= allowed and fitted.zoom >= zoom - 1e-6

    for share in _SHARES:
        for width in dict.fromkeys(widths):
            zoom = sized(bare, width)[0].zoom
            is_sound = partial(fits, width, zoom)
            for way in filter(is_sound, _ways(bare, least * share / zoom)[:-1]):
                best = way if share == 1 else _each_at_its_best(bare, way, least / zoom, is_sound)
                return sized(best, width)[0]
    return plain
