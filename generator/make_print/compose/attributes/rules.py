"""The table of where each attribute has an effect. The manual's table is checked against it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from make_print.compose.attributes import holdings as holds
from make_print.compose.attributes import needs
from make_print.compose.attributes.holdings import Holding
from make_print.compose.attributes.needs import CELLS, DRAWN, PICTURES, TEXTS, Need
from make_print.compose.attributes.vocabulary import TAGS, attributes_of, spelt
from make_print.compose.tags import Attributes
from make_print.model.diagnostic import ContentError

STACKS = ("card", "page", "mat", "stack", "box", "space")
CONTAINERS = (*STACKS, "row", "column", "grid")
LISTS = ("contents", "glossary", "index")
# Every tag that becomes a box.
BOXES = tuple(tag for tag in TAGS if tag not in ("break", *LISTS))


def _but(*tags: str) -> tuple[str, ...]:
    return tuple(tag for tag in BOXES if tag not in tags)


_PLACED = _but("tr", *CELLS)
_PAINTED = _but(*DRAWN)
_HOLDERS = (*CONTAINERS, *TEXTS, "table", "tr")
_WORDS = (*_HOLDERS, "span")


class Rule(NamedTuple):
    attributes: str
    # The tags on which they can have an effect. `span` stands for any tag within a line of text.
    tags: tuple[str, ...]
    # All of these must be met.
    needs: tuple[Need | Holding, ...] = ()
    # For any other tag.
    hint: str = ""


_ON_TEXT = "it is for text: remove it, or set it on a <text>"
_ON_TABLE = "set it on the <table>"
_IN_BOX = "put the tag in a <box>, and set it there"
_WHOLE = needs.NOT_PAGE_COLUMNS
_MARGIN = (needs.MARGINED, needs.NOT_FREE)
_PAD_CELLS = "set `padding` on the cells"
_FREE = (needs.INNER, needs.IN_CONTAINER)
RULES = (
    Rule(
        "font weight italic tracking case features language underline strike highlight rise",
        _WORDS,
        (holds.TEXT,),
        _ON_TEXT,
    ),
    Rule("direction", _WORDS, (), "set it on a <text>, or on the tag that holds this one"),
    Rule("mirror", BOXES, (), "set it on the tag that holds this one"),
    Rule("outline shadow", (*_WORDS, "icon"), (holds.LETTERS,), holds.LETTERS.hint),
    Rule("icon-outline icon-shadow", (*_WORDS, "icon"), (holds.ICONS,), holds.ICONS.hint),
    Rule("size", (*BOXES, "span"), (holds.SIZED,)),
    Rule(
        "colour",
        (*_WORDS, "art", "image", "icon", "svg", "qr"),
        (holds.COLOURED,),
        holds.COLOURED.hint,
    ),
    Rule("accent", (*BOXES, "span"), (holds.ACCENTED,)),
    Rule("leading", _HOLDERS, (holds.TEXT,), _ON_TEXT),
    Rule("min-size", _HOLDERS, (holds.SHRINKING,), _ON_TEXT),
    Rule("hyphenate", _WORDS, (holds.JUSTIFIED,), _ON_TEXT),
    Rule("balance", _HOLDERS, (holds.RAGGED,), _ON_TEXT),
    Rule("indent", _HOLDERS, (holds.PARAGRAPHS,), _ON_TEXT),
    Rule("fold", (*CONTAINERS, "text", "table"), (holds.TABLES,), _ON_TABLE),
    Rule("align", BOXES, (needs.SPREAD, needs.NARROWER)),
    Rule("width", _but("tr"), (needs.INNER, needs.CELL_WIDTH, _WHOLE), _ON_TABLE),
    Rule("height", _but(*CELLS), (needs.INNER, needs.ROW_HEIGHT), "set it on the <tr>"),
    Rule("min-height", BOXES, (needs.INNER, needs.NO_HEIGHT, needs.BOXED)),
    Rule("grow", _PLACED, (needs.FLEXIBLE,), 'give the table `columns`, like "1fr 2fr"'),
    Rule("optional", _PLACED, (needs.IN_COLUMN,), "leave it out with {% if %}"),
    Rule("margin", _PLACED, _MARGIN, _PAD_CELLS),
    Rule("margin-top", _PLACED, (*_MARGIN, _WHOLE), _PAD_CELLS),
    Rule("margin-bottom", _PLACED, (*_MARGIN, needs.NOT_WRAPPED), _PAD_CELLS),
    Rule("margin-left margin-right", _PLACED, (*_MARGIN, needs.NOT_WRAPPED, _WHOLE), _PAD_CELLS),
    Rule(
        "padding padding-top padding-right padding-bottom padding-left",
        (*_but("tr"), "span"),
        (),
        _PAD_CELLS,
    ),
    Rule(
        "gap",
        ("row", "column", "grid", *TEXTS),
        (needs.COLUMNED, holds.SEVERAL),
        "it parts the children of a <row>, <column> or <grid>; else use `margin` or `padding`",
    ),
    Rule(
        "valign",
        (*CONTAINERS, *TEXTS),
        (needs.VALIGNED, needs.BOXED, holds.CHILDREN),
        "it moves what a tag holds, so set it on the parent, or on a table's cells",
    ),
    Rule("x y", _PLACED, _FREE, _ON_TABLE),
    Rule("right", _PLACED, (*_FREE, needs.NOT_X_AND_WIDTH), _ON_TABLE),
    Rule("bottom", _PLACED, (*_FREE, needs.NOT_Y_AND_HEIGHT), _ON_TABLE),
    Rule("anchor", _PLACED, (*_FREE[:1], needs.POSITIONED, *_FREE[1:]), _ON_TABLE),
    Rule("rotate", _but("tr"), (_WHOLE,), "set it on the cells, or on the <table>"),
    Rule("flip", _but("tr"), (needs.BOXED,), "set it on the cells, or on the <table>"),
    Rule(
        "fill",
        (*_but("rule", "lines", "field"), "span"),
        (),
        f"use `stroke` for its lines, or {_IN_BOX}",
    ),
    Rule("stroke", (*BOXES, "span")),
    Rule("stroke-width dash", (*BOXES, "span"), (needs.STROKED,)),
    Rule("sides", _PAINTED, (needs.STROKED,), _IN_BOX),
    Rule("shape", (*_PAINTED, "span"), (needs.EDGED,), _IN_BOX),
    Rule("radius", (*_PAINTED, "span"), (needs.EDGED, needs.CORNERED), _IN_BOX),
    Rule("corner", (*_PAINTED, "span"), (needs.EDGED, needs.ROUNDED), _IN_BOX),
    Rule(
        "clip",
        _HOLDERS,
        (_WHOLE, holds.CHILDREN),
        "remove it: a picture is always cut to its shape, and a drawing by the box that holds it",
    ),
    Rule("changes", BOXES, (needs.INNER,)),
    Rule("opacity mask blend id", BOXES, (_WHOLE,)),
    Rule(
        "tint",
        ("art", "image", "icon", "svg"),
        (),
        'it recolours a picture; for anything else use `fill` or `colour`, or blend="multiply"',
    ),
    Rule("box-shadow", (*BOXES, "span"), (needs.ROOM_FOR_SHADOW,)),
    Rule("href", _but("field"), (_WHOLE,), "a click on a field starts typing: link its label"),
    Rule("keep", _PLACED, (needs.BREAKABLE, needs.NOT_WRAPPED), _ON_TABLE),
    Rule("wrap", _PLACED, (needs.IN_FLOW, _WHOLE), _ON_TABLE),
    Rule("span", _PLACED, (needs.AT_TOP_LEVEL,), "for a cell over several columns, use `colspan`"),
    Rule("avoid", _but("tr"), (needs.BOXED,), _ON_TABLE),
    Rule("shrink-with same-size along", ("text",), (needs.BOXED,)),
    Rule("view", ("path", "text"), (needs.ON_PATH,)),
    Rule("fit", (*TEXTS, "art", "image", "icon", "svg"), (needs.FITTED, needs.BOXED)),
    Rule("focus zoom", ("art", "image", "icon", "svg"), (needs.NOT_STRETCHED,)),
    Rule("tile-size", ("art", "image", "icon", "svg"), (needs.TILED,)),
    Rule("lines", (*TEXTS, "lines", "field"), (needs.BOXED,)),
    Rule("spacing", ("lines", "field"), (needs.SPACED,)),
    Rule("columns", (*TEXTS, "grid", "table"), (needs.EQUAL, needs.STRAIGHT)),
    Rule("arrow", ("path", "rule"), (needs.STROKED,)),
    Rule("badge over", ("span",)),
    Rule("style", (*BOXES, "span")),
)
# A tag's own attributes that are not here, such as `slot`, always have their effect.
RULE_OF = {name: rule for rule in RULES for name in rule.attributes.split()}
_LIST_HINT = "change the theme's styles for it, or copy {}.xml from the stock templates and edit it"
# These tags take so little that one hint serves for all the rest.
_HINTS = {tag: _LIST_HINT.format(tag) for tag in LISTS} | {
    "break": "a <break> takes only `to`",
    "span": "it is not for text or a badge within a line; give the words a <text> of their own",
}
_SPAN_HINTS = {
    "changes": "give the words a <text> of their own, since others move when they change",
    "href": "write a link in Markdown: [words](#id)",
    **dict.fromkeys(("align", "leading", "balance", "indent", "min-size"), "set it on the <text>"),
}
# "None of it", which is as true of a tag that ignores the attribute as of one that obeys it.
_NOTHING = re.compile(r"(?i)\s*(?:none|false|no|off|(?:0*\.?0+(?:[a-z]*|%)\s*)+)?\s*")
_NEVER_NOTHING = ("width", "height", "x", "y", "right", "bottom", "opacity")


def asks_nothing(tag: str, name: str, value: str) -> bool:
    """Whether the value is blank, or only turns the attribute off."""
    if name in _NEVER_NOTHING or (tag in PICTURES and name in ("fit", "clip")):
        return not value
    if name == "avoid" and value.strip()[:1] in ("0", "."):
        return False
    return bool(_NOTHING.fullmatch(value))


def idle_on(tag: str, name: str, shown: str = "") -> ContentError:
    """The fault of an attribute that this tag never uses. `shown` is the tag as it is written."""
    hint = (tag == "span" and _SPAN_HINTS.get(name)) or _HINTS.get(tag) or RULE_OF[name].hint
    return ContentError(f"`{name}` has no effect on <{shown or tag}>", hint)


def idle_in_line(tag: str, attributes: Attributes) -> Iterator[tuple[str, ContentError]]:
    """Each attribute that does nothing on a tag within a line of text, with its fault."""
    for written, value in attributes:
        name = spelt(written)
        is_known = name in attributes_of("span")
        if is_known and "span" not in RULE_OF[name].tags and not asks_nothing("span", name, value):
            yield written, idle_on("span", name, tag)
