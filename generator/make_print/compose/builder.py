"""Layout tags to elements."""

import re
import textwrap
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from make_print.compose.art.effects import with_mask_found, with_tint
from make_print.compose.attributes.positions import (
    CELL,
    CHAPTER,
    OUTERMOST,
    SIZED_CELL,
    Position,
    inside,
    inside_text,
)
from make_print.compose.attributes.tag_check import TagCheck
from make_print.compose.attributes.vocabulary import TAGS
from make_print.compose.books.withheld_links import embed_warning, in_place_of_embed
from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.compose.entries import fill_in
from make_print.compose.markdown.blocks import BlockWriter
from make_print.compose.markdown.bold_headers import tags_with_bold_header
from make_print.compose.markdown.tables import cell_style, row_style
from make_print.compose.marks import STAMP, VALUE
from make_print.compose.mirroring import turned_over, with_ornaments_turned, with_pins_kept
from make_print.compose.tags import Tag
from make_print.model.breaks import BREAKS
from make_print.model.diagnostic import ContentError, Place, at, unknown
from make_print.model.element import (
    Art,
    Break,
    Container,
    Element,
    Flow,
    LineArt,
    Table,
    TableRow,
)
from make_print.model.frame import DECORATION, Frame, Role, scaled
from make_print.model.shapes.reflection import is_arrow
from make_print.model.source_map import Origin
from make_print.model.style import Box, Track

_ARRANGEMENTS = dict.fromkeys(("card", "page", "mat", "stack", "box", "space"), "stack")
_ARRANGEMENTS |= {name: name for name in ("row", "column", "grid")}
_NEEDS = {"art": "slot", "image": "src", "icon": "name", "embed": "component", "path": "d"}
_NEEDS |= {"field": "name", "tick": "name", "qr": "value"}
# Tags that take their first attributes from the theme's style of the same name.
_STYLED = frozenset(("card", "page", "mat", "rule", "lines", "field", "tick", "path", "table"))
_NAMING_VALUE = re.compile(
    rf"""(?<![\w-])(?:slot|src)\s*=\s*(?:"[^"]*?|'[^']*?|[^\s"']*?){VALUE.pattern}"""
)


@lru_cache(maxsize=64)
def _dedented(text: str) -> str:
    return textwrap.dedent(text).strip()


class Builder:
    """Turns layout tags into elements, with their attributes settled."""

    def __init__(self, context: ComposeContext) -> None:
        self.context = context
        self.check = TagCheck(context.report)
        # That of the tag being built, from which the tags within its Markdown take theirs.
        self._position = OUTERMOST

    def template(
        self,
        name: str,
        values: Mapping[str, Any],
        scope: Scope,
        place: Place | None,
        position: Position = OUTERMOST,
    ) -> list[Element]:
        """Run a template, and build each tag at its top level."""
        source = self.context.templates.render(name, values, place)
        return self.layout(source, scope, place, position)

    def layout(
        self, source: str, scope: Scope, place: Place | None, position: Position = OUTERMOST
    ) -> list[Element]:
        tags = self.context.tags.parse(source, place)
        self.context.tags.check_length(tags)
        return self.elements(tags, scope, position)

    def elements(
        self, tags: list[Tag], scope: Scope, position: Position = CHAPTER
    ) -> list[Element]:
        """Build tags that stand side by side, and warn of their attributes that do nothing."""
        elements = []
        for tag in tags:
            self._position, errors = position, self.context.report.error_count
            try:
                elements.append(element := self.element(tag, scope))
            except ContentError as error:
                self.context.report.add(error.diagnostic(tag.place))
                continue
            # With an attribute that could not be read, what the others do is not known.
            if self.context.report.error_count == errors:
                self.check.element(tag, element, position)
        return elements

    def element(self, tag: Tag, outer: Scope) -> Element:
        name, place = tag.name, tag.place
        if name not in TAGS:
            raise unknown("tag", name, TAGS)
        if name in ("tr", "td", "th"):
            raise ContentError(f"<{name}> is outside its table", "nest <table>, <tr> and <td>")
        if name in ("contents", "glossary", "index"):
            raise ContentError(f"<{name}> belongs in a chapter", "give it a line of its own there")
        scope, box = self._settle(tag, outer, name if name in _STYLED else "")
        if name == "text":
            return Flow(box, scope.text, place, self._blocks(tag, scope, box, self._position))
        if name in _ARRANGEMENTS:
            alt = str(tag.get("alt"))
            role = DECORATION if alt == "none" else Role("Figure", alt) if alt else None
            children = self.elements(tag.children, scope, inside(_ARRANGEMENTS[name], box))
            children = with_ornaments_turned(children) if box.is_rtl else children
            return Container(box, scope.text, place, _ARRANGEMENTS[name], children, role=role)
        if name == "table":
            sized = bool(box.columns) and Track() not in box.columns
            given = tags_with_bold_header(tag.children)
            rows = [self._row(row, index, scope, sized) for index, row in enumerate(given)]
            return Table(box, scope.text, place, rows, role=Role("Table"))
        if tag.children:
            raise ContentError(f"<{name}> cannot hold other tags", "put them together in a <stack>")
        if name in _NEEDS and _NEEDS[name] not in dict(tag.attributes):
            raise ContentError(f"<{name}> needs `{_NEEDS[name]}`", f'add {_NEEDS[name]}="…"')
        if name == "break":
            if (to := tag.get("to") or "page") not in BREAKS:
                raise unknown("value", to, BREAKS)
            return Break(box, scope.text, place, to)
        if name in ("path", "rule", "lines"):
            return LineArt(box, scope.text, place, name, role=DECORATION)
        if name in ("field", "tick"):
            tooltip, prose = tag.get("tooltip") or tag.get("name"), self.context.templates.prose
            if prose and not tag.get("tooltip"):
                tooltip = prose.field_name(tooltip, place, self.context.report)
            words = (str(tag.get("name")), str(tooltip))
            empty = LineArt(box, scope.text, place, name, *words, role=DECORATION)
            return fill_in(empty, tag, scope, self.context)
        if name == "qr":
            from make_print.compose.art.qr import qr_code

            return qr_code(tag, scope.text, box, self.context.report, self.context.wording)
        if name == "embed" and tag.get("component") in self.context.kept_off:
            self.context.report.add(embed_warning(tag.get("component"), place))
            return in_place_of_embed(scope.text, place)
        return with_tint(self._art(tag, outer, scope, box))

    def _settle(self, tag: Tag, outer: Scope, style: str) -> tuple[Scope, Box]:
        given = with_pins_kept(tag) if outer.text.is_rtl else tag.styling
        scope, box = self.context.cascade.settle(outer, style, given, tag.place, tag.name)
        box = with_mask_found(box, self.context.pictures, scope, tag.place, tag.name)
        if box.id:
            self.context.anchors.places.setdefault(box.id, tag.place)
        if box.href and not self.context.anchors.refer(box.href, tag.place):
            raise ContentError(
                f"`{box.href}` is not a link", "write #an-id, or start with https://"
            )
        return scope, box

    def _blocks(self, tag: Tag, scope: Scope, box: Box, position: Position) -> list[Element]:
        def layout(source: str, inner: Scope, place: Place | None) -> list[Element]:
            return self.layout(source, inner, place, inside_text(box, position))

        source = _dedented(tag.text) if "\n" in tag.text else tag.text.strip()
        return BlockWriter(self.context, layout, Origin(tag.place)).write(source, scope)

    def _row(self, tag: Tag, index: int, table: Scope, sized: bool) -> TableRow:
        """In a `sized` table, no column takes its width from its cells."""
        stray = next((cell for cell in tag.children if cell.name not in ("td", "th")), None)
        if stray := tag if tag.name != "tr" else stray:
            message = f"<{stray.name}> cannot stand here in a table"
            raise ContentError(message, "nest <table>, <tr> and <td> or <th>", stray.place)
        is_header = all(cell.name == "th" for cell in tag.children)
        scope, box = self._settle(tag, table, row_style(index, is_header))
        cells: list[Element] = []
        for cell in tag.children:
            inner, cell_box = self._settle(cell, scope, cell_style(cell.name))
            blocks, role = (
                self._blocks(cell, inner, cell_box, CELL),
                Role(cell.name.upper(), columns=cell_box.colspan),
            )
            cells.append(Flow(cell_box, inner.text, cell.place, blocks, role=role))
            self.check.element(cell, cells[-1], SIZED_CELL if sized else CELL)
        row = TableRow(box, scope.text, tag.place, cells, is_header, role=Role("TR"))
        self.check.element(tag, row, CELL)
        return row

    def _art(self, tag: Tag, outer: Scope, scope: Scope, box: Box) -> Art:
        pictures, place, alt = self.context.pictures, tag.place, str(tag.get("alt"))
        named = _NAMING_VALUE.search(tag.written)
        value = int(named[1]) if named else None
        if tag.name == "art":
            hints = tag.get("emblem")
            filled = pictures.slot(tag.get("slot"), scope, place, hints)
            frame, use, focus, emblem, zoom, overrules = filled
            box = replace(box, focus=focus) if focus and (overrules or not box.focus) else box
            box = replace(box, zoom=zoom) if zoom and (overrules or not box.zoom) else box
            role = Role("Figure", alt or use.brief, place)
            role = DECORATION if alt == "none" else role
            use = use._replace(place=place)
            return Art(box, scope.text, place, frame, use, role=role, value=value, emblem=emblem)
        if tag.name == "embed":
            frame = self.context.embed(tag.get("component"), tag.get("card"), tag.get("side"))
            self.check.embed(tag, self.context.kinds.get(tag.get("component"), ""))
            alt = alt or self.context.embed_titles.get((tag.get("component"), tag.get("card")), "")
            alt = alt or " ".join(filter(None, map(tag.get, ("component", "card", "side"))))
        else:
            frame = self._picture(tag, scope)
            # A drawing gives the same frame in every colour that it does not use.
            is_given = tag.get("colour") or tag.get("color")
            is_recoloured = is_given and scope.text.colour != outer.text.colour
            can_be = frame.drawing or tag.name == "icon"
            if is_recoloured and can_be and frame is self._picture(tag, outer):
                self.check.own_colours(tag)
        if tag.name == "icon":
            frame = scaled(frame, scope.text.size / frame.height)
        # Only a picture file is presumed to be there for what it shows.
        is_bitmap = tag.name == "image" and not frame.drawing
        role = Role("Figure", alt, place) if (alt or is_bitmap) and alt != "none" else DECORATION
        sized = tag.name in ("icon", "embed")
        art = Art(box, scope.text, place, frame, sized=sized, role=role, value=value)
        art.is_icon = tag.name == "icon"
        if art.is_icon and alt != "none":
            art.name = alt or self.context.icon_name(str(tag.get("name")))
        art.points_onward = art.is_icon and is_arrow(tag.get("name"))
        return turned_over(art) if art.points_onward and box.is_rtl else art

    def _picture(self, tag: Tag, scope: Scope) -> Frame:
        pictures = self.context.pictures
        if tag.name == "image":
            return pictures.picture(tag.get("src"), scope, tag.place)
        if tag.name == "svg":
            return pictures.inline(self._svg(tag), scope, tag.place)
        with at(getattr(tag.get("name"), "place", None)):
            return pictures.icon(tag.get("name"), scope, tag.place)

    def _svg(self, tag: Tag) -> str:
        import html

        def escaped(token: Any) -> str:
            marks, last = self.context.marks, token.string.rfind
            is_in_tag = last("<", 0, token.start()) > last(">", 0, token.start())
            return html.escape(marks.plain(token[0]) if is_in_tag else marks.worded(token[0]))

        content = VALUE.sub(escaped, STAMP.sub("", tag.text))
        return f'<svg viewBox="{html.escape(tag.get("viewBox"))}">{content}</svg>'
