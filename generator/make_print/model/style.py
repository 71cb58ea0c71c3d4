"""Settled attributes: how text is set, and how a box is sized and painted."""

from typing import NamedTuple

from make_print.model.frame import Frame
from make_print.model.length import Length, Sides
from make_print.model.paints.colour import BLACK, Colour, Stroke, Wash
from make_print.model.paints.shadow import Shadow
from make_print.model.quick_dataclass import dataclass
from make_print.model.shapes.geometry import Path, Radii, Rect
from make_print.model.writing.font import Font

NO_SIDES = Sides()
# `width="fit"`: as wide as the content, and no wider.
FIT = Length(-1.0)
# The values of `keep` that let a block leave its place in the text.
FLOATING = ("float", "top", "bottom")
# What `along` takes besides a path.
CURVES = ("top", "bottom", "round", "arch", "sag")
# `fold` is a number of runs, or one of these. A text that has `columns` folds its tables by those.
FOLD_AS_NEEDED, FOLD_BY_TEXT = 0, -1


@dataclass(frozen=True, slots=True, eq=False)
class TextStyle:
    """Inherited by everything inside an element."""

    # The chosen face, then those to try for characters that it lacks.
    fonts: tuple[Font, ...] = ()
    font: str = "Alegreya"
    size: float = 10.0
    min_size: float = 7.0
    weight: int = 400
    italic: bool = False
    colour: Colour = BLACK
    leading: float = 1.25
    tracking: float = 0.0
    case: str = "none"
    features: tuple[str, ...] = ()
    align: str = "left"
    balance: bool = False
    hyphenate: bool = True
    language: str = "en"
    # "ltr", "rtl" or "auto" if that was said, and blank if it is left to the language.
    direction: str = ""
    # Whether layout runs from the right, so that `left` and `right` change places.
    is_rtl: bool = False
    # If not, layout tags keep the sides that were written, and only running text is mirrored.
    mirror: bool = True
    # Its `align` was written on such a tag, so it names a side of the page.
    has_page_align: bool = False
    # Each direction that has been given, the outermost first. Within a line, each is an isolate.
    isolates: tuple[str, ...] = ()
    # Layout sets these three. Its level in the bidirectional algorithm: odd is from the right.
    level: int = 0
    # A letter of the right-to-left script that it stands among.
    script: str = ""
    # The letters before and after it, if it is only part of an Arabic word.
    neighbours: tuple[str, str] = ("", "")
    indent: float = 0.0
    fold: int = FOLD_AS_NEEDED
    underline: bool = False
    strike: bool = False
    # Its Chinese, Japanese and Korean letters each have a dot, in place of italic.
    dotted: bool = False
    highlight: Colour | None = None
    rise: float = 0.0
    # A line ends at its spaces only if it must.
    tied: bool = False
    link: str = ""
    # "ignore" leaves it out of the print record.
    changes: str = ""
    outline: Stroke | None = None
    shadow: tuple[Shadow, ...] = ()
    # None if nothing was said of them, and empty if they were turned off.
    icon_outline: Stroke | None = None
    icon_shadow: tuple[Shadow, ...] | None = None
    # Those that its words lie in, the outermost first.
    badges: "tuple[LineBadge, ...]" = ()


class Badge(NamedTuple):
    """What lies behind a label: a shape, an icon, or an icon in a shape."""

    shape: str
    fill: Colour | Wash | None = None
    pen: Stroke | None = None
    radius: float | Radii = 0.0
    corner: str = "round"
    icon: Frame | None = None
    # The colour of a line round the label, which keeps it clear of the icon's detail.
    halo: Colour | None = None
    # How far above the middle its label lies, as a share of its height.
    lift: float = 0.0


class LineBadge(NamedTuple):
    """A badge round words of a line, with the style of the text outside it and inside."""

    look: Badge
    padding: Sides
    around: TextStyle
    own: TextStyle


class Track(NamedTuple):
    """A column of a grid or table: a fixed width, a share of what is left, or (neither) auto."""

    width: Length | None = None
    share: float = 0.0


@dataclass(frozen=True, slots=True, eq=False)
class Box:
    """Belongs to one element and is not inherited."""

    width: Length | None = None
    height: Length | None = None
    min_height: float = 0.0
    grow: float = 0.0
    margin: Sides = NO_SIDES
    padding: Sides = NO_SIDES
    gap: float = 0.0
    align: str = ""
    valign: str = ""
    # Whether it is mirrored, with what it holds.
    is_rtl: bool = False

    free: bool = False
    x: Length | None = None
    y: Length | None = None
    right: Length | None = None
    bottom: Length | None = None
    anchor: str = "corner"
    rotate: float = 0.0
    flip: str = "none"

    fill: Colour | Wash | None = None
    stroke: Colour | None = None
    stroke_width: float = 0.5
    dash: tuple[float, ...] = ()
    sides: tuple[str, ...] = ()
    shape: str = "rect"
    # The greatest, if the corners differ and so have `radii`.
    radius: float = 0.0
    radii: Radii | None = None
    corner: str = "round"
    clip: bool = False
    opacity: float = 1.0
    # A gradient or a picture. It is the picture's name until the builder has found it.
    mask: Wash | Frame | str | None = None
    blend: str = ""
    tint: Colour | None = None
    box_shadow: tuple[Shadow, ...] = ()

    id: str = ""
    href: str = ""
    keep: str = "no"
    span: bool = False
    optional: bool = False
    wrap: str = ""
    drop: int = 0
    # The gap that text leaves round it, if text is to make way.
    avoid: float | None = None

    fit: str = ""
    lines: int = 0
    shrink_with: str = ""
    same_size: bool = False
    along: str | Path = ""
    columns: tuple[Track, ...] = ()
    colspan: int = 1
    focus: tuple[float, float] | None = None
    zoom: float | None = None
    tile_size: tuple[float, ...] = ()
    d: Path | None = None
    view: Rect | None = None
    arrow: str = "none"
    cutter: str = "none"
    spacing: float = 21.0
    marker: str = "•"
    # Within a line: whether it is a badge, if that is said, and the icon that it lies on.
    badge: bool | None = None
    over: str = ""
    # Whether any of these was given in ems, or by the role `accent`.
    uses_size: bool = False
    uses_accent: bool = False
    # Those of its own styles, such as `dl` or `sidebar`, which say what it is.
    names: tuple[str, ...] = ()

    @property
    def is_whole(self) -> bool:
        """Whether it is laid out as a box even in running text, which it would otherwise join."""
        return bool(self.height or self.rotate or self.along or self.shape not in ("rect", "arch"))

    @property
    def pen(self) -> Stroke | None:
        if self.stroke is None or not self.stroke_width:
            return None
        # A dash of no length is a dot, which only a round cap can draw.
        return Stroke(self.stroke, self.stroke_width, self.dash, int(self.dash[:1] == (0.0,)))


PLAIN = Box()
