"""What an attribute may need of its tag's position and of its other attributes."""

from collections.abc import Callable
from typing import NamedTuple

from make_print.compose.attributes.positions import (
    ARRANGEMENTS,
    COLUMNED_CHAPTER,
    FLOWS,
    PAGED,
    PAGES,
    Position,
    has_page_columns,
    runs_on,
)
from make_print.model.length import Length
from make_print.model.shapes.geometry import Path
from make_print.model.style import FIT, FLOATING, Box

PICTURES = ("art", "image", "icon", "svg", "embed", "qr")
DRAWN = ("path", "rule", "lines", "field")
CELLS = ("td", "th")
TEXTS = ("text", *CELLS)


class TagUse(NamedTuple):
    """A tag where it stands, with its attributes settled."""

    tag: str
    box: Box
    position: Position

    @property
    def within(self) -> str:
        """As its position has it; or "free" if it is placed by `x` or `y`; or a book's "page"."""
        within = self.position.within
        if self.tag == "page" and within in PAGED:
            return "page"
        return "free" if self.box.free and within in ARRANGEMENTS else within


class Need(NamedTuple):
    # It ends the sentence "it works only ...", in messages and in the manual.
    when: str
    hint: str
    is_met: Callable[[TagUse], object]
    # The attributes that can meet it. If Jinja varies one, it may be met on another card.
    met_by: str = ""
    # Nothing is spoilt where it is not met, and a macro's first tag may also stand where it is.
    spares_macros: bool = False


def is_fixed(length: Length | None) -> bool:
    """A percentage may be of a height that is not known, and then counts as none."""
    return length is not None and length is not FIT and not length.share


def _grows(use: TagUse) -> bool:
    # In a stack or grid, a picture or drawing that grows takes the height that the rest have.
    takes_any_height = use.tag in (*PICTURES, "path", "rule", "lines")
    return use.within in ("row", "column") or (use.within in ("stack", "grid") and takes_any_height)


def _is_sized(use: TagUse) -> bool:
    return use.within not in ("outermost", "page")


def _is_boxed(use: TagUse) -> bool:
    if use.tag == "table":
        # A table's `columns` do not keep it whole.
        return use.within not in FLOWS or bool(use.box.is_whole or use.box.wrap)
    return use.tag != "text" or not runs_on(use.box, use.position)


def _aligns(use: TagUse) -> bool:
    if use.tag not in (*PICTURES, "path", "rule", "lines", "tick"):
        return True
    box = use.box
    if use.within == "free":
        return box.x is None and box.right is None
    is_narrow = box.width or use.tag in ("icon", "embed", "qr") or use.within in PAGED
    is_placed = use.within in ("column", "stack", "grid", *FLOWS) and not use.position.overruled
    return bool(is_narrow) and is_placed and not (box.wrap and use.within in FLOWS)


def _shows_edge(use: TagUse) -> bool:
    box = use.box
    is_seen = box.fill or box.clip or (box.stroke and not box.sides) or use.tag in PICTURES
    return bool(is_seen or box.box_shadow or box.avoid is not None)


def _keeps(use: TagUse) -> bool:
    if use.within == "page":
        return use.box.keep in FLOATING and use.position != PAGES
    return use.within in (*PAGED, "columns")


def _has_equal_columns(use: TagUse) -> bool:
    tracks = set(use.box.columns)
    return use.tag not in TEXTS or (len(tracks) < 2 and not any(each.width for each in tracks))


_WHOLE = "give it a `height`, or put it in a <column>"
_PLACING = "x y right bottom"
INNER = Need(
    "inside the outermost tag, which fills the whole card or page",
    "set the component's `size` in game.yaml, or give this to a tag inside",
    _is_sized,
)
CELL_WIDTH = Need(
    "on a cell as a length, in a column that is `auto`",
    'give the widths on the table, like columns="30mm 1fr"',
    lambda use: use.tag not in CELLS or (is_fixed(use.box.width) and not use.position.overruled),
)
ROW_HEIGHT = Need(
    "on a `tr` as a length",
    'give a length, like height="8mm"',
    lambda use: use.tag != "tr" or is_fixed(use.box.height),
)
NO_HEIGHT = Need(
    "without a `height`",
    "remove one of the two",
    lambda use: use.tag in ("tr", *CELLS) or not is_fixed(use.box.height),
    "height",
)
BOXED = Need(
    "on a text or table that is a box of its own, not one that joins running text",
    _WHOLE,
    _is_boxed,
    "height",
)
NOT_PAGE_COLUMNS = Need(
    "on a text whose `columns` do not run over a book's pages",
    "put it in a <column>, which keeps it on one page",
    lambda use: use.tag != "text" or not has_page_columns(use.box, use.position),
    "columns",
)
FLEXIBLE = Need(
    "directly in a `row` or `column`",
    "put it in one, or give it a `width` or `height`; in a stack it fills the room anyway",
    _grows,
    _PLACING,
    spares_macros=True,
)
IN_COLUMN = Need(
    "directly in a `column`",
    "put it in a <column>, or leave it out with {% if %}",
    lambda use: use.within == "column",
    _PLACING,
)
NOT_FREE = Need(
    "on a tag that is not placed by `x`, `y`, `right` or `bottom`",
    "add the distance to those instead",
    lambda use: use.within != "free",
    _PLACING,
)
MARGINED = INNER._replace(hint="use `padding`")
NOT_WRAPPED = Need(
    "on a block with no `wrap`",
    "use `padding` for space; a block with text beside it stays where it is written",
    lambda use: not (use.box.wrap and use.within in FLOWS),
    "wrap",
)
IN_CONTAINER = Need(
    "directly in a container, such as a `stack`",
    "put it in a <stack>, or move it with `margin` and `align`",
    lambda use: use.within == "free",
)
NOT_X_AND_WIDTH = Need(
    "without both `x` and `width`",
    "give two of `x`, `width` and `right`",
    lambda use: use.box.x is None or use.box.width is None,
    "x width",
)
NOT_Y_AND_HEIGHT = Need(
    "without both `y` and `height`",
    "give two of `y`, `height` and `bottom`",
    lambda use: use.box.y is None or use.box.height is None,
    "y height",
)
POSITIONED = Need(
    "with `x`, `y`, `right` or `bottom`",
    'add a position, like x="50%" y="50%"',
    lambda use: use.box.free,
    _PLACING,
)
IN_FLOW = Need(
    "in running text",
    "give it a line of its own inside the <text> that should run beside it, or use a <row>",
    lambda use: use.within in FLOWS,
)
BREAKABLE = Need(
    "in a chapter, or in text that has `columns`",
    "remove it: nothing breaks here. A <page> in a chapter takes float, top or bottom",
    _keeps,
    spares_macros=True,
)
AT_TOP_LEVEL = Need(
    "directly in a chapter that is set in `columns`, or on a chapter's page",
    "remove it, or move the tag out of the tag, box or list that holds it",
    lambda use: use.within in (COLUMNED_CHAPTER.within, "page"),
    spares_macros=True,
)
STROKED = Need(
    "with a `stroke`", 'add one, like stroke="ink"', lambda use: use.box.stroke, "stroke"
)
EDGED = Need(
    "with a `fill`, a `clip`, a `box-shadow`, `avoid` or a `stroke` on all sides, or on a picture",
    "add one of those, so that the shape can be seen",
    _shows_edge,
    "fill stroke clip sides avoid box-shadow",
)
CORNERED = Need(
    "on a `rect`, or as one length on an `arch`",
    "remove it, or the `shape`",
    lambda use: use.box.shape == "rect" or (use.box.shape == "arch" and not use.box.radii),
    "shape",
)
ROUNDED = Need(
    "on a `rect` with a `radius`",
    'add one, like radius="2mm"',
    lambda use: use.box.radius and use.box.shape == "rect",
    "radius shape",
)
COLUMNED = Need(
    "on a text that has `columns`",
    "for space between lines use `leading`; between blocks, put each <text> in a <column>",
    lambda use: use.tag not in TEXTS or use.box.columns[1:],
    "columns",
)
EQUAL = Need(
    "on a text as a number, since its columns are equal",
    'write columns="2"; for unequal columns, put a <text> in each cell of a <grid>',
    _has_equal_columns,
)
STRAIGHT = Need(
    "on a text that has no `along`", "remove one of the two", lambda use: not use.box.along, "along"
)
ON_PATH = Need(
    "on a text whose `along` is a path",
    'give it one, like along="M0 10 Q25 0 50 10"',
    lambda use: use.tag != "text" or isinstance(use.box.along, Path),
    "along",
)
VALIGNED = Need(
    "as `spread` in a `column`, and as `baseline` in a `row` or `grid`",
    "use top, middle or bottom",
    lambda use: (
        use.tag
        in {"spread": ("column",), "baseline": ("row", "grid")}.get(use.box.valign, (use.tag,))
    ),
)
SPREAD = Need(
    "as `spread` on a `row`, and as `justify` on what is not one",
    "use `spread` for a row's children, and `justify` for text",
    lambda use: use.box.align != ("justify" if use.tag == "row" else "spread"),
)
NARROWER = Need(
    "on a picture or drawing that is narrower than its room, in a parent that is no `row` and "
    "has no `align`",
    "give it a `width`, and set `align` on its parent; `focus` moves a picture within its box",
    _aligns,
    "width",
)
FITTED = Need(
    "as `shrink` on text, and as `cover`, `contain`, `stretch` or `tile` on a picture",
    'for the whole of a picture write fit="contain"; for text that must fit, fit="shrink"',
    lambda use: (use.box.fit in ("none", "shrink")) == (use.tag in TEXTS),
)
NOT_STRETCHED = Need(
    'without `fit="stretch"`', "remove one of the two", lambda use: use.box.fit != "stretch", "fit"
)
TILED = Need('with `fit="tile"`', 'add fit="tile"', lambda use: use.box.fit == "tile", "fit")
ROOM_FOR_SHADOW = Need(
    "as `inset` on the outermost tag, whose other shadows would be cut off",
    "write `inset` before it, or give it to a tag inside",
    lambda use: _is_sized(use) or all(shadow.inset for shadow in use.box.box_shadow),
)
SPACED = Need(
    "without both `lines` and `height`",
    "give two of `lines`, `spacing` and `height`",
    lambda use: not (use.box.lines and is_fixed(use.box.height)),
    "lines height",
)
