"""Tells from an element what it is for: text that can reflow, or something only to be seen."""

from collections.abc import Iterator

from make_print.model.element import (
    Art,
    Container,
    Element,
    Flow,
    FullPage,
    LineArt,
    ListItem,
    Paragraph,
    children_of,
)
from make_print.model.frame import DECORATION

# In characters. A diagram's labels are shorter than this, and a shape holds no more than this.
_LABEL, _IN_A_SHAPE = 60, 24


def within(element: Element) -> Iterator[Element]:
    """It and all that it holds, in the order of reading."""
    yield element
    if isinstance(element, FullPage):
        yield from within(element.content)
    elif isinstance(element, ListItem):
        yield element.marker
    for child in children_of(element):
        yield from within(child)


def text_of(element: Element) -> str:
    return " ".join(each.text for each in within(element) if isinstance(each, Paragraph)).strip()


def kind_of(element: Element) -> str:
    return element.role.kind if element.role else ""


def heading_level(element: Element) -> int:
    kind = kind_of(element)
    return int(kind[1]) if len(kind) == 2 and kind[0] == "H" and kind[1].isdigit() else 0


def is_captioned(element: Element) -> bool:
    parts = children_of(element)
    is_pair = len(parts) == 2 and isinstance(parts[0], Art)
    return is_pair and "Caption" in map(kind_of, within(parts[1]))


def says_something(element: Element) -> bool:
    """Whether it is more than ornament."""
    return any(
        kind_of(each) == "Figure"
        or (isinstance(each, Paragraph) and any(s.text.strip() for s in each.spans))
        or (isinstance(each, LineArt) and each.kind in ("field", "tick", "lines"))
        or (isinstance(each, Art) and bool(each.name))
        for each in within(element)
    )


def _is_border(element: Element) -> bool:
    """An empty box that only frames what it lies behind."""
    is_empty = isinstance(element, Container | Flow) and not element.children
    return is_empty and not (element.box.fill or element.box.free)


def is_drawn(element: Element) -> bool:
    """Whether its meaning lies in where its parts are, so that it can only be a picture."""
    box = element.box
    if isinstance(element, Art) or kind_of(element) == "Figure":
        return True
    if isinstance(element, LineArt):
        return element.kind == "path"
    if box.along or box.mask or box.shape not in ("rect", "arch"):
        return len(text_of(element)) <= _IN_A_SHAPE or bool(box.along)
    if not isinstance(element, Container):
        return False
    layers = [each for each in element.children if each.box.free or element.arrangement == "stack"]
    if len(layers) < 2 and not any(each.box.free for each in layers):
        return False
    if element.role is DECORATION or not (text := text_of(element)):
        return True
    labels = [each for each in element.children if text_of(each)]
    drawn = [each for each in layers if not (text_of(each) or _is_border(each))]
    if len(text) / len(labels) > _LABEL or any(map(heading_level, within(element))):
        return False
    free = sum(each.box.free for each in labels)
    # Words over a picture, labels on a drawing, or more labels than a title page has.
    return (bool(drawn) and (free > 1 or len(text) <= _IN_A_SHAPE)) or free > 5
