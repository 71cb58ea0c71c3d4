"""What cannot be rearranged, such as a cover or a diagram, with its text as large as it bears."""

from dataclasses import replace

from make_print.layout.enlarging.floor import Floor, raised
from make_print.layout.enlarging.trials import TrialLayout, fault_count
from make_print.layout.sizing import height_in
from make_print.model.element import (
    Container,
    Element,
    Flow,
    Zoomed,
    children_of,
    paragraphs_in,
)
from make_print.model.length import Length, Sides, Size
from make_print.model.style import FIT, NO_SIDES, PLAIN, Box

# The shares of the least size that are tried, in turn.
_SHARES = (1.0, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.58)


def has_words(element: Element) -> bool:
    return any(paragraph.spans for paragraph in paragraphs_in(element))


def zoomed(element: Element, zoom: float, box: Box = PLAIN) -> Zoomed:
    return Zoomed(box, element.style, element.place, element, zoom)


def loosened(element: Element) -> Element:
    """Its texts may take more lines, and the boxes round them may grow."""
    if not isinstance(element, Container | Flow) or not has_words(element):
        return element
    box = replace(element.box, lines=0)
    if box.height and not box.height.share and box.shape == "rect" and not box.along:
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
    return [close, loosened(close), _widened(loosened(close))]


def on_page(
    page: Element, size: Size, least: float, head: str = "", must_reach: bool = False
) -> Element | None:
    """It with no text under `least`, or as near to that as it bears. None if it `must_reach`
    that and cannot. `head` is the longest running head."""
    layout = TrialLayout()
    layout.running_head = head
    for share in _SHARES[:1] if must_reach else _SHARES:
        for way in _ways(page, least * share):
            if not fault_count(layout.lay(way, *size)):
                return way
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
    for share in _SHARES:
        for width in dict.fromkeys(widths):
            zoom = sized(bare, width)[0].zoom
            for way in _ways(bare, least * share / zoom)[:2]:
                fitted, faults = sized(way, width)
                if faults <= allowed and fitted.zoom >= zoom - 1e-6:
                    return fitted
    return plain
