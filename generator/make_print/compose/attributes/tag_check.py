"""Warns of each attribute of a layout tag that has no effect where it stands."""

import os
import re
from functools import lru_cache
from typing import NamedTuple

from make_print.compose.attributes.holdings import Holding
from make_print.compose.attributes.needs import Need, TagUse
from make_print.compose.attributes.positions import PAGED, Position
from make_print.compose.attributes.rules import RULE_OF, asks_nothing, idle_on
from make_print.compose.attributes.tag_source import WrittenTag, attribute_place, written_tag
from make_print.compose.attributes.vocabulary import TAGS, attributes_of, spelt
from make_print.compose.tags import RAW_TAGS, Attributes, Tag
from make_print.model.diagnostic import ContentError, Report
from make_print.model.element import Break, Element
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.style import Box
from make_print.resources import bundled

_STOCK = os.path.join(bundled.TEMPLATES, "")
_TEXT_OR_TAG = lazy_pattern(r"(?s)<(text|td|th|svg)\b.*?</\1>|<(?:\{\{.*?\}\}|\{%.*?%\}|[^<>])*>")
# Outside text and tags, these can write any tag at all.
_WRITES_TAGS = lazy_pattern(r"\{\{|\{%[-+]?\s*(?:block|include|call)\b")

_CHOSEN_PICTURE = lazy_pattern(r"""(?s)\{%|\b(?:src|name)\s*=\s*["']?[^"'{]*\{|>.*\{\{""")


class _Suspect(NamedTuple):
    # As it is written.
    attribute: str
    # None if the tag never uses it.
    need: Need | Holding | None


class TagCheck:
    """Judges what is written on tags. A theme's styles are shared between tags, and are let be."""

    def __init__(self, report: Report) -> None:
        self._report = report

    def element(self, tag: Tag, element: Element, position: Position) -> None:
        if tag.name == "break":
            self._break(tag, element, position)
        for name, need in _suspects(tag.name, tag.styling, element.box, position):
            if need is None:
                self._warn(tag, name, idle_on(tag.name, spelt(name)))
            elif isinstance(need, Need) or not need.is_met(element):
                written = written_tag(tag.name, tag.place)
                if not (written and _may_be_met(written, need)):
                    message = f"`{name}` has no effect on this <{tag.name}>: it works only "
                    self._warn(tag, name, ContentError(message + need.when, need.hint))

    def generated_list(self, tag: Tag) -> None:
        """For `<contents>`, `<glossary>` and `<index>`, which a template replaces whole."""
        for name, value in tag.attributes:
            if name not in TAGS[tag.name] and not asks_nothing(tag.name, spelt(name), value):
                self._warn(tag, name, idle_on(tag.name, name))
        if tag.children:
            message = f"what <{tag.name}> holds is not printed"
            self._report.warn(message, tag.children[0].place, f"move it above <{tag.name}/>")

    def embed(self, tag: Tag, kind: str) -> None:
        """`kind` is that of the component that it shows."""
        if kind in ("book", "box") and tag.get("card"):
            message = f"`card` has no effect on this <embed>, since a {kind} has no rows"
            self._warn(tag, "card", ContentError(message, "choose a page or panel with `side`"))
        if kind == "mat" and tag.get("side") not in ("", "front", "1"):
            message = "`side` has no effect on this <embed>, since a mat has only a front"
            self._warn(tag, "side", ContentError(message, "choose one of its rows with `card`"))

    def own_colours(self, tag: Tag) -> None:
        """For a picture that was given a `colour`, and looks the same without it."""
        written = written_tag(tag.name, tag.place)
        # If Jinja chooses the picture, that of another card may take the colour.
        if written and _CHOSEN_PICTURE.search(written.opening + (written.contents or "")):
            return
        for name in (name for name, _ in tag.attributes if spelt(name) == "colour"):
            message = f"`{name}` has no effect on this <{tag.name}>, which has colours of its own"
            hint = 'use an SVG, with fill="currentColor" on the parts that should take it'
            self._warn(tag, name, ContentError(message, hint))

    def _break(self, tag: Tag, element: Element, position: Position) -> None:
        to_column = isinstance(element, Break) and element.to == "column"
        if position.within not in PAGED and not (to_column and position.within == "columns"):
            message = "<break> has no effect here: it works only in a chapter's running text"
            hint = (
                'use <br> for a new line, to="column" in text that has `columns`, or a new <page>'
            )
            self._warn(tag, "", ContentError(message, hint))

    def _warn(self, tag: Tag, name: str, fault: ContentError) -> None:
        # A designer cannot mend a stock macro for standing where it does not expect to.
        if not _is_as_in_stock(tag):
            place = attribute_place(name, tag.place, tag.name) if name else tag.place
            self._report.add(fault.diagnostic(place, "warning"))


def _is_as_in_stock(tag: Tag) -> bool:
    """Also in a game's copy of a stock template, until the designer changes that tag."""
    file = tag.place.file if tag.place else ""
    if not bundled.is_stock_copy(file):
        return file.startswith(_STOCK)
    stock, written = bundled.TEMPLATES / os.path.basename(file), written_tag(tag.name, tag.place)
    return bool(written and stock.is_file() and written.opening in stock.read_text("utf-8"))


@lru_cache(maxsize=2048)
def _suspects(
    tag: str, attributes: Attributes, box: Box, position: Position
) -> tuple[_Suspect, ...]:
    """The attributes that have no effect, and those whose effect depends on what the tag holds."""
    use, suspects = TagUse(tag, box, position), list[_Suspect]()
    for written, value in attributes:
        name = spelt(written)
        rule = RULE_OF.get(name)
        if rule is None or asks_nothing(tag, name, value):
            continue
        if tag not in rule.tags:
            # One that the tag does not know at all is an error already.
            suspects += [_Suspect(written, None)] if name in attributes_of(tag) else []
            continue
        unmet = (need for need in rule.needs if isinstance(need, Holding) or not need.is_met(use))
        if need := next(unmet, None):
            suspects.append(_Suspect(written, need))
    return tuple(suspects)


@lru_cache(maxsize=1024)
def _may_be_met(written: WrittenTag, need: Need | Holding) -> bool:
    """Whether the template's Jinja could meet the need on another card or page."""
    name, opening, contents, heads_macro = written
    if isinstance(need, Need):
        if heads_macro and need.spares_macros:
            return True
        names = "|".join([*need.met_by.split(), "style"])
        by_value = rf"""(?<![\w-])(?:{names})\s*=\s*["']?[^"'{{]*\{{"""
        by_condition = rf"\{{%.*(?<![\w-])(?:{names})\s*="
        return bool(need.met_by and re.search(f"(?s){by_value}|{by_condition}", opening))
    if contents is None:
        return True
    if name not in RAW_TAGS and _WRITES_TAGS.search(_TEXT_OR_TAG.sub("", contents)):
        return True
    source = opening + contents
    return bool(re.search(r"\{[{%]", source) and re.search(f"(?s){need.pattern}", source))
