"""Settles an element's attributes from its parent, the theme's styles and its own tag."""

from dataclasses import field, replace
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple

from make_print.compose.attributes.doubts import Doubt, doubts_about, idle_warnings
from make_print.compose.attributes.hints import unknown_attribute
from make_print.compose.attributes.tag_source import attribute_place
from make_print.compose.attributes.values import Around
from make_print.compose.attributes.vocabulary import (
    ATTRIBUTES,
    BOX_ATTRIBUTES,
    TAGS,
    TEXT_ATTRIBUTES,
    VERBATIM,
    attributes_of,
    spelt,
)
from make_print.compose.mirroring import is_slanted_by_custom, is_stock_slant, keep_sides
from make_print.compose.style_names import STOCK, StyleNames
from make_print.compose.tags import Attributes
from make_print.compose.text.east_asian import opened_leading
from make_print.load.data.values import Cell
from make_print.load.game import Game
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report, at, unknown
from make_print.model.memo import Memo
from make_print.model.paints.colour import Palette
from make_print.model.pixels import in_points
from make_print.model.quick_dataclass import dataclass
from make_print.model.style import FOLD_BY_TEXT, NO_SIDES, PLAIN, Box, TextStyle
from make_print.model.writing.language import han_form, is_right_to_left

_FIELDS_OF = attrgetter(*TextStyle.__slots__)
# Others may refer to these two, so they are settled first.
_FIRST = ("accent", "size")
_FREE = frozenset(("x", "y", "right", "bottom"))
# These are drawn from the shapes of letters, so an icon among the letters does not take them.
_BACKINGS = ("outline", "shadow")
# Between columns of text outside a book or a sheet's chapters, in ems.
_GUTTER = 1.2
_Key = tuple[str, str, Attributes]


@dataclass(frozen=True, slots=True, eq=False)
class Scope:
    """What an element hands down to its children."""

    text: TextStyle
    palette: Palette
    # The styles of the elements round it, outermost first: `example.p` is a `p` in an `example`.
    within: tuple[str, ...] = ()
    # The gap between the columns of the book or sheet that this is in.
    gutter: float | None = None
    # Where a tag gave the text its `outline` or `shadow`.
    backings: tuple[tuple[str, Place | None], ...] = ()
    settled: dict[_Key, tuple["Scope", Box]] = field(default_factory=dict)
    # What depends on the tag's place as well, with the warnings to give at each use.
    placed: dict[tuple[_Key, Place | None], "_Placed"] = field(default_factory=dict)
    links: dict[str, "Scope"] = field(default_factory=dict)

    def linked(self, target: str) -> "Scope":
        if target not in self.links:
            self.links[target] = Scope(
                replace(self.text, link=target),
                self.palette,
                self.within,
                self.gutter,
                self.backings,
            )
        return self.links[target]


class _Placed(NamedTuple):
    settled: tuple[Scope, Box]
    warnings: list[Diagnostic]
    doubts: list[Doubt]


class Cascade:
    def __init__(self, game: Game, report: Report) -> None:
        self._theme, self._fonts, self._report = game.theme, game.fonts, report
        self._dpi, self._is_rtl = game.settings.dpi, is_right_to_left(game.settings.language)
        self._expanded = Memo[list[tuple[str, str]]](len(game.theme.styles), report)
        self._styles: dict[tuple[object, ...], TextStyle] = {}
        self.names = StyleNames(game.theme.styles, game.theme.own_styles)
        self._own = frozenset(game.theme.own_styles)
        for role in game.theme.fonts:
            with report.catching():
                self._family(role)
        # Old-style figures go with small letters, which Hebrew and Arabic do not have.
        language, figures = game.settings.language, ("lnum",) * self._is_rtl
        plain = TextStyle(language=language, is_rtl=self._is_rtl, features=figures)
        base = Scope(plain, game.theme.colours)
        self.root = self.settle(base, "base")[0]
        # Most stock styles are never used, and the tests have checked them.
        for name in game.theme.own_styles:
            self.settle(self.root, name)
            for pair in game.theme.styles[name].items():
                for _, fault in doubts_about((pair,)):
                    report.add(fault.diagnostic(pair[1].place, "warning"))

    def settle(
        self,
        scope: Scope,
        style: str,
        attributes: Attributes = (),
        place: Place | None = None,
        tag: str = "",
    ) -> tuple[Scope, Box]:
        """`style` is the one that this kind of element always has, such as `p` or `td`.

        `tag` is a layout tag, or one within a line of text, such as `span`.
        """
        key = (tag, style, attributes)
        if settled := scope.settled.get(key):
            return settled
        placed = scope.placed.get((key, place))
        if placed is None:
            with self._report.recording() as faults:
                settled = self._settle(scope, style, attributes, place, tag)
            placed = _Placed(settled, idle_warnings(scope, *key, place), doubts_about(attributes))
            by_place = placed.warnings or placed.doubts or settled[0].backings != scope.backings
            # A fault is not kept, so that it is reported wherever it is repeated.
            if by_place and not faults:
                scope.placed[key, place] = placed
            elif not faults:
                scope.settled[key] = settled
        for warning in placed.warnings:
            self._report.add(warning)
        for name, fault in placed.doubts:
            where = _place_of(dict(attributes)[name], name, place, tag)
            self._report.add(fault.diagnostic(where, "warning"))
        return placed.settled

    def _settle(
        self, scope: Scope, style: str, attributes: Attributes, place: Place | None, tag: str
    ) -> tuple[Scope, Box]:
        own = dict(attributes)
        named = own.pop("style", "")
        names = style.split()
        for name in named.split():
            names.append((found := self.names.find(name)) or name)
            if not found:
                error = unknown("style", name, self.names.known)
                self._report.add(error.diagnostic(_place_of(named, "style", place, tag)))
        wanted: list[tuple[str, str]] = []
        for name in names:
            for full_name in (name, *(f"{outer}.{name}" for outer in scope.within)):
                if full_name in self._theme.styles:
                    wanted += self._expanded.get(full_name, partial(self._style, full_name, ()))
        if self._is_rtl and is_slanted_by_custom((*scope.within, *names)):
            wanted.append(("italic", "false"))
        allowed = attributes_of(tag)
        # What a style sets again is no longer the outer tag's.
        written = {name: where for name, where in scope.backings if name not in dict(wanted)}
        for name, value in own.items():
            if spelt(name) not in allowed:
                error = unknown_attribute(f"attribute of <{tag or 'span'}>", name, allowed)
                self._report.add(error.diagnostic(_place_of("", name, place, tag)))
            elif spelt(name) in ATTRIBUTES and value != "":
                wanted.append((name, value))
                if name in _BACKINGS and tag != "icon":
                    written[name] = attribute_place(name, place, tag)
        text, palette, box = self._apply(scope, wanted, attributes, place, tag)
        # A game's style that extends a stock one takes its inner styles too, such as `.h2`.
        own_names = (name for name in names if name in self._own and not name.startswith(STOCK))
        kin = [stock for name in own_names for stock in self.names.stock_lineage(name)]
        within = tuple(dict.fromkeys((*scope.within, *kin, *names)))
        gutter = box.get("gap", 0.0) if style in ("book", "sheet") else scope.gutter
        is_text = tag in ("text", "td", "th") or (not tag and style != "table")
        if is_text and len(box.get("columns", ())) > 1:
            box.setdefault("gap", _GUTTER * text.size if gutter is None else gutter)
        backings = tuple([pair for pair in written.items() if getattr(text, pair[0])])
        settled = Box(**box, names=tuple(map(str, names))) if box else PLAIN
        return Scope(text, palette, within, gutter, backings), settled

    def place_of_style(self, names: str) -> Place | None:
        """Where the theme first gives one of these styles a fill or a stroke."""
        styles = (self._theme.styles.get(self.names.find(name) or "", {}) for name in names.split())
        return next(
            (key.place for each in styles for key in each if key in ("fill", "stroke")), None
        )

    def _style(self, name: str, seen: tuple[str, ...]) -> list[tuple[str, str]]:
        wanted: list[tuple[str, str]] = []
        for key, value in self._theme.styles.get(name, {}).items():
            with self._report.catching(key.place):
                if key != "extends":
                    if spelt(key) not in ATTRIBUTES:
                        raise unknown_attribute("attribute", key, [*ATTRIBUTES, "extends"])
                    if not (self._is_rtl and is_stock_slant(name, key)):
                        wanted.append((key, value))
                elif not (parent := self.names.parent(name, value)):
                    raise unknown("style", value, self._theme.styles)
                elif parent in seen or len(seen) > 20:
                    raise ContentError(f"the style `{name}` extends itself", "remove `extends`")
                else:
                    wanted[:0] = self._style(parent, (*seen, name))
        return wanted

    def _family(self, name: str) -> str:
        family = self._theme.fonts.get(name.lower(), name)
        with at(getattr(family, "place", None)):
            self._fonts.require(family)
        return str(family)

    def _apply(
        self,
        scope: Scope,
        wanted: list[tuple[str, str]],
        own: Attributes,
        place: Place | None,
        tag: str,
    ) -> tuple[TextStyle, Palette, dict[str, Any]]:
        """The text's style, its colours, and the fields of the box."""
        text: dict[str, Any] = {}
        box: dict[str, Any] = {}
        palette = scope.palette
        for key, raw in sorted(wanted, key=lambda pair: pair[0] not in _FIRST):
            name = spelt(key)
            if tag == "icon" and name in _BACKINGS and (key, raw) in own:
                name = f"icon-{name}"
            em = scope.text.size if name == "size" else text.get("size", scope.text.size)
            read = raw if name in VERBATIM else in_points(raw, self._dpi)
            try:
                value = ATTRIBUTES[name](read, Around(em, palette))
                if name == "font":
                    value = self._family(value)
            except ContentError as error:
                error.message = error.message.replace(read, raw)
                self._report.add(error.diagnostic(_place_of(raw, key, place, tag)))
                continue
            if name in BOX_ATTRIBUTES or name in ("spacing", "columns", "tile-size"):
                if "em" in (lower := raw.lower()):
                    box["uses_size"] = True
                if "accent" in lower:
                    box["uses_accent"] = True
            if name == "leading" and han_form(text.get("language", scope.text.language)):
                value = opened_leading(value, raw)
            group, _, side = name.partition("-")
            if name == "accent":
                palette = {**palette, "accent": value}
            elif name == "radius":
                box["radius"], box["radii"] = max(value), value if len({*value}) > 1 else None
            elif group in ("margin", "padding") and side:
                box[group] = box.get(group, NO_SIDES)._replace(**{side: value})
            else:
                (text if name in TEXT_ATTRIBUTES else box)[name.replace("-", "_")] = value
        if "align" in text:
            box["align"] = text["align"]
            # A row's `align` moves its children, and says nothing about the text in them.
            if tag == "row" or text["align"] == "spread":
                del text["align"]
        if box.get("shrink_with") or box.get("same_size"):
            box.setdefault("fit", "shrink")
        if tag == "text" and box.get("columns", ())[1:] and not scope.text.fold:
            text.setdefault("fold", FOLD_BY_TEXT)
        if _FREE & box.keys():
            box["free"] = True
        style = scope.text
        if "direction" in text or "language" in text:
            text |= _directed(text, style)
        if text.get("is_rtl", style.is_rtl):
            box["is_rtl"] = True
            if tag in TAGS and not text.get("mirror", style.mirror):
                keep_sides(text, box, style, tag, own)
        elif style.is_rtl:
            # A box with nothing to say would be mirrored with the one that holds it.
            box["is_rtl"] = False
        if text:
            values = dict(zip(TextStyle.__slots__, _FIELDS_OF(style), strict=True)) | text
            values["fonts"] = self._fonts.chain(values["font"], values["weight"], values["italic"])
            # Words are measured once for each style, so equal styles should be one.
            whole = tuple(values.values())
            style = self._styles.get(whole) or self._styles.setdefault(whole, TextStyle(*whole))
        return style, palette, box


def _directed(given: dict[str, Any], around: TextStyle) -> dict[str, Any]:
    """What follows from a tag's `direction`, or else from its `language`."""
    if direction := given.get("direction"):
        is_rtl = around.is_rtl if direction == "auto" else direction == "rtl"
        return {"is_rtl": is_rtl, "isolates": (*around.isolates, direction)}
    is_rtl = is_right_to_left(given["language"])
    if is_rtl == is_right_to_left(around.language):
        return {}
    isolates = (*around.isolates, "rtl" if is_rtl else "ltr")
    return {"is_rtl": is_rtl, "direction": "", "isolates": isolates}


def _place_of(value: str, name: str, place: Place | None, tag: str) -> Place | None:
    """The cell that a value came from, or else the attribute within its tag."""
    if isinstance(value, Cell) and value.place:
        return value.place
    return attribute_place(name, place, tag)
