"""Gathers the classes of a style sheet. Each says only how an element differs from its parent."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from make_print.model.paints.colour import BLACK, WHITE, Colour, Wash, contrast
from make_print.model.paints.readable import READABLE, readable
from make_print.model.style import Box, TextStyle
from make_print.reflow import css
from make_print.reflow.base_css import BASE
from make_print.reflow.css import Declarations
from make_print.reflow.logical_css import as_logical
from make_print.reflow.web_fonts import WebFonts

# The class of the element that holds a chapter.
ROOT = "mp"
# As multiples of the running text's size. Above the second, a size counts for less.
_SMALLEST, _LARGE = 0.75, 1.9
# Below this, text has lost the ground that it was made for.
_VISIBLE = 1.8
# In ems of the running text: what a phone holds even in very large type.
_NARROWEST = 7.0
# Another face may be this much wider than the theme's.
_WIDER = 1.12
# What a narrow screen is better without.
_WHEN_WIDE = {("text-align", "justify"), ("float", "left"), ("float", "right")}
# What these tags do in any browser, so that a class need not say it.
_NATIVE = {
    "strong": {"font-weight": "700"},
    "em": {"font-style": "italic"},
}


class Surround(NamedTuple):
    """What an element's parent has set."""

    declared: Mapping[str, str]
    # In points: the size of the running text, and the size that is in force.
    base: float
    size: float
    ground: Colour = WHITE
    language: str = ""
    in_link: bool = False
    # It lies out of the order of the printed pages, as a note or a float does.
    is_adrift: bool = False
    # HTML allows no heading here.
    is_label: bool = False
    # A row or a column places it, so the margins of its first and last blocks do not count.
    is_placed: bool = False
    # Nothing lies between it and the page, whose colour a reader may choose.
    is_bare: bool = True
    # In points: how much of a narrow screen's width its parents take.
    flanks: float = 0.0
    is_rtl: bool = False


class ScreenLooks:
    def __init__(self, fonts: WebFonts, page: Colour | None = None) -> None:
        """If the `page`'s colour is known, all text is made to read well on what is behind it."""
        self.fonts, self._page = fonts, page
        self._classes: dict[tuple[tuple[tuple[str, str], ...], str], str] = {}
        self._inherited: dict[TextStyle, Declarations] = {}
        # Whether anything runs from the right, and whether a whole text does.
        self.has_rtl = self._is_rtl = False

    def root(self, style: TextStyle, ground: Colour) -> tuple[str, Surround]:
        """Dark text is left to the reader's colours. Pale text takes its ground along."""
        is_pale = contrast(style.colour, WHITE) < contrast(style.colour, ground) > _VISIBLE
        behind = ground if is_pale else self._page or WHITE
        around = Surround({}, style.size, style.size, behind, style.language, is_bare=not is_pale)
        around, self._is_rtl = around._replace(is_rtl=style.is_rtl), self._is_rtl or style.is_rtl
        declared, inner = self.text(style, around, is_block=True)
        if is_pale:
            declared |= css.background(ground) | {"padding": "1em"}
        elif style.colour.luminance < 0.06:
            del declared["color"]
        return f"{ROOT} {self.named(declared, ROOT)}", inner

    def text(
        self, style: TextStyle, around: Surround, is_block: bool = False, tags: tuple[str, ...] = ()
    ) -> tuple[Declarations, Surround]:
        if style not in self._inherited:
            family = {"font-family": self.fonts.name(style.font)}
            self._inherited[style] = family | css.inherited(style)
        colour = _seen(style, around.ground)
        if self._page and not style.outline:
            colour = readable(colour, [on_ground(around, style.highlight).ground])
        own = self._inherited[style] | {"color": css.colour_of(colour)}
        own |= css.of_lines(style) if is_block else {}
        before = dict(around.declared)
        for tag in tags:
            before |= _NATIVE.get(tag, {})
        declared = {name: value for name, value in own.items() if before.get(name) != value}
        is_the_readers = around.is_bare and not (self._page or style.highlight)
        if "color" in declared and is_the_readers and contrast(colour, BLACK) < READABLE:
            # Not a paler colour, since a reader whose menus are dark may still have white pages.
            declared["~color"] = "inherit"
        size = shown_size(style, around.base)
        if abs(size / around.size - 1) > 0.005:
            declared["font-size"] = css.ems(size, around.size)
        return declared, around._replace(declared=before | own, size=size)

    def block(self, box: Box, style: TextStyle, around: Surround) -> tuple[Declarations, Surround]:
        declared, inner = self.text(style, on_ground(around, box.fill), is_block=True)
        declared |= css.of_box(box, style.size)
        if box.fill:
            # A reader's night colours must not put pale text on it, or show through it.
            declared["color"] = inner.declared["color"]
            declared |= css.background(inner.ground) if around.is_bare and not self._page else {}
        return declared, inner._replace(flanks=inner.flanks + css.flanks_of(box, style.size))

    def fitting(self, width: float, size: float, least: str, around: Surround) -> Declarations:
        """Type of `size` that shrinks, down to `least`, where the screen cannot hold `width`."""
        width *= _WIDER
        if width + around.flanks < _NARROWEST * around.base:
            return {}
        room = f"(92vw - {css.number(round(around.flanks / around.size, 1))}em)"
        most = css.ems(size, around.size)
        return {"+font-size": f"clamp({least}, {room} / {math.ceil(width / size)}, {most})"}

    def named(self, declared: Declarations, part: str = "") -> str:
        """The class that has just these declarations, for its element or for a `part` of it."""
        key = (tuple(declared.items()), part)
        return self._classes.setdefault(key, f"s{len(self._classes) + 1}") if declared else ""

    def written(self) -> str:
        rules, wide, night = [], [], []
        for (declared, part), name in self._classes.items():
            selector = f".{ROOT}.{name}" if part == ROOT else f".{ROOT} .{name}{part}"
            rules.append(self._rule(selector, [_narrow(*pair) for pair in declared]))
            if later := [pair for pair in declared if pair in _WHEN_WIDE or pair[0][0] == "@"]:
                wide.append(self._rule(selector, [(a.lstrip("@"), b) for a, b in later]))
            if later := [(name[1:], value) for name, value in declared if name[0] == "~"]:
                night.append(self._rule(selector, later))
        cases = {"min-width: 36em": wide, "prefers-color-scheme: dark": night}
        rules += (f"@media ({case}) {{\n{''.join(own)}}}\n" for case, own in cases.items() if own)
        sheet = BASE + "".join(rules)
        return as_logical(sheet, self._is_rtl) if self.has_rtl else sheet

    def _rule(self, selector: str, declared: list[tuple[str, str]]) -> str:
        pairs = ((a, self.fonts.stack(b) if a == "font-family" else b) for a, b in declared if a)
        return f"{selector} {{ {'; '.join(f'{name}: {value}' for name, value in pairs)} }}\n"


def _narrow(name: str, value: str) -> tuple[str, str]:
    """What holds on a narrow screen, by day."""
    if (name, value) in _WHEN_WIDE:
        return name, "left" if name == "text-align" else "none"
    return ("", "") if name[0] in "@~" else (name.lstrip("+"), value)


def on_ground(around: Surround, fill: Colour | Wash | None) -> Surround:
    if fill is None:
        return around
    colour = css.plain_colour(fill)
    ground = Colour(*colour.mixed(around.ground, colour.alpha)[:3])
    return around._replace(ground=ground, is_bare=False)


def _seen(style: TextStyle, ground: Colour) -> Colour:
    """Its colour, unless that was meant for a picture which is no longer behind it."""
    if style.highlight or style.outline or contrast(style.colour, ground) >= _VISIBLE:
        return style.colour
    return style.colour.mixed(BLACK if ground.luminance > 0.2 else WHITE, 0.3)


def shown_size(style: TextStyle, base: float) -> float:
    """Small print is raised, and display type is brought down to what a phone can hold."""
    ratio = style.size / base
    if ratio > _LARGE:
        return base * min(_LARGE + (ratio - _LARGE) * 0.35, 3.0)
    return base * max(ratio, 0.6 if style.rise else _SMALLEST)
