"""What an attribute may need its tag to be or to hold, such as text for a `font`."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from make_print.compose.attributes.needs import is_fixed
from make_print.model.element import (
    Art,
    Container,
    Element,
    Flow,
    LineArt,
    Paragraph,
    Table,
    children_of,
)
from make_print.model.frame import Picture
from make_print.model.walk import find_all

_FILLED = ("field", "tick")
_TEXTS = (Flow, Paragraph)


class Holding(NamedTuple):
    """A need that the tag itself, or anything inside it, can meet."""

    when: str
    hint: str
    is_met: Callable[[Element], object]
    # What, in a template whose Jinja varies the contents, may meet it on another card.
    pattern: str


def _any(test: Callable[[Element], object]) -> Callable[[Element], bool]:
    def holds(element: Element) -> bool:
        return bool(test(element)) or any(map(holds, children_of(element)))

    return holds


def _is_text(element: Element) -> bool:
    return isinstance(element, _TEXTS)


def _is_icon(element: Element) -> bool:
    is_sized = isinstance(element, Art) and element.sized and not element.frame.embedded
    return is_sized and not _is_code(element)


def _is_code(element: Element) -> bool:
    return isinstance(element, Art) and element.if_reduced is not None


def _shows_icons(element: Element) -> bool:
    if isinstance(element, Paragraph):
        return any(span.style.badges or (span.icon and span.icon.width) for span in element.spans)
    return isinstance(element, Art) and element.is_icon


def _takes_size(element: Element) -> bool:
    box = element.box
    is_tall_as_text = _is_icon(element) and not (is_fixed(box.width) or is_fixed(box.height))
    # The space beside a wrapped block is an em.
    return _is_text(element) or box.uses_size or is_tall_as_text or bool(box.wrap)


def _takes_colour(element: Element) -> bool:
    if not isinstance(element, Art):
        # What is filled in takes it too.
        return _is_text(element) or (isinstance(element, LineArt) and element.kind in _FILLED)
    # The file that will fill a slot may be a drawing.
    frame = element.frame
    is_svg = frame.drawing or any(each.image.svg for each, _ in find_all(frame, Picture))
    return not frame.embedded and bool(element.slot or element.sized or is_svg)


def _takes_accent(element: Element) -> bool:
    if isinstance(element, LineArt) and element.kind in _FILLED:
        return element.box.uses_accent or bool(element.value)
    return element.box.uses_accent or (_takes_colour(element) and not _is_code(element))


def _shrinks(element: Element) -> bool:
    if isinstance(element, Table):
        return not element.box.columns
    if isinstance(element, LineArt):
        return element.entry is not None
    return isinstance(element, Flow) and element.box.fit == "shrink"


def _parts_children(element: Element) -> bool:
    if not isinstance(element, Container) or element.arrangement == "grid":
        return True
    return sum([not child.box.free for child in element.children]) > 1


def _has_paragraphs(element: Element) -> bool:
    pairs = pairwise(children_of(element))
    return any(isinstance(one, Paragraph) and isinstance(two, Paragraph) for one, two in pairs)


_TEXT = r"<(?:text|td|th)\b"
_DRAWING = rf"{_TEXT}|<(?:icon|svg|art|image)\b"
TEXT = Holding(
    "on text, or on what holds some", "remove it, or add a <text>", _any(_is_text), _TEXT
)
LETTERS = TEXT._replace(
    when="on text, on what holds some, or on an `icon` itself",
    hint="it follows the letters of text; a box or picture takes `stroke` and `box-shadow`, and "
    "the icons within take `icon-outline` and `icon-shadow`",
    is_met=lambda element: TEXT.is_met(element) or (isinstance(element, Art) and element.is_icon),
)
ICONS = Holding(
    "on icons, or on what holds some",
    "letters take `outline` and `shadow`, and a box or picture takes `box-shadow`",
    _any(_shows_icons),
    rf"{_TEXT}|<icon\b",
)
SIZED = Holding(
    "on text, icons and lengths in `em`",
    "give it a `width` or `height` instead",
    _any(_takes_size),
    rf"{_TEXT}|<icon\b|[\d}}]em\b|style=",
)
COLOURED = Holding(
    "on text, icons and SVG drawings",
    "use `fill` for a ground, and `stroke` for a line",
    _any(_takes_colour),
    _DRAWING,
)
ACCENTED = Holding(
    "on text, SVG drawings and what is painted in `accent`",
    'use the role, as in fill="accent"',
    _any(_takes_accent),
    rf"{_DRAWING}|(?:fill|stroke|style)=",
)
SHRINKING = Holding(
    'on text with `fit="shrink"`, and on tables with no `columns`',
    'add fit="shrink" to the <text>',
    _any(_shrinks),
    r"""shrink|<table\b|\bvalue=|fit=["']?\{|style=["']?[^"'>]*\{|\A(?>.*?\{%).*style=""",
)
JUSTIFIED = Holding(
    "on justified text",
    'add align="justify"',
    _any(lambda element: _is_text(element) and element.style.align == "justify"),
    r"""justify|align=["']?\{|style=["']?[^"'>]*\{|\A(?>.*?\{%).*<text""",
)
RAGGED = Holding(
    "on text that is not justified",
    'give the <text> align="left" or align="center"',
    _any(lambda element: _is_text(element) and element.style.align != "justify"),
    _TEXT,
)
PARAGRAPHS = Holding(
    "on a paragraph that follows another",
    "to move all the lines, use `padding-left`",
    _any(_has_paragraphs),
    r"markdown|\{%|\{\{[^}]*\(",
)
TABLES = Holding(
    "on a table of four entries or more, or on what holds one",
    "remove it; to set text in columns, use `columns`",
    _any(lambda each: isinstance(each, Table) and sum(not row.is_header for row in each.rows) > 3),
    r"markdown|\{%|\{\{[^}]*\(",
)
CHILDREN = Holding(
    "on a container that holds something",
    "to move the tag itself, set this on its parent",
    lambda element: not isinstance(element, Container) or element.children,
    "<.*<",
)
SEVERAL = Holding(
    "on a container that arranges two or more children",
    "set it on the tag that holds them; for space round one child, use `padding`",
    _parts_children,
    r"\{%",
)
