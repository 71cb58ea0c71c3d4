"""Parses the layout language into a tree of tags.

It looks like XML, but a bare `&` or `<` is text, and there are no entities beyond HTML's.
"""

import re
from dataclasses import field

from make_print.compose.marks import (
    LINE,
    LINE_START,
    STAMP,
    STAMP_START,
    VALUE_START,
    Marks,
    numbers_in,
)
from make_print.load.translation.twins import Twinned, shown
from make_print.model.diagnostic import ContentError, LimitError, Place
from make_print.model.memo import Memo
from make_print.model.quick_dataclass import dataclass

DEEPEST, MOST_TAGS = 40, 50_000
# On one card, page or mat. Ten times as much would take a minute to find too long.
MOST_CHARACTERS = 50_000
_MOST_PARSED = 64
# What these hold is Markdown or SVG, and is kept as text.
RAW_TAGS = frozenset(("text", "td", "th", "svg"))
_BARE, _QUOTED = r"""[^<>"']*""", r"""(?:"[^"]*"|'[^']*')"""
OPENING = re.compile(rf"<([A-Za-z][\w-]*){STAMP.pattern}({_BARE}(?:{_QUOTED}{_BARE})*)>")
_TAG = re.compile(rf"{OPENING.pattern}|</([\w-]+)\s*>|<\?xml[^>]*>")
_ATTRIBUTE = re.compile(r"""\s*([\w:.-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+)))?""")
Attributes = tuple[tuple[str, str], ...]
# Attributes whose values are words to read, and not names.
_WORDED = frozenset(("alt", "tooltip", "marker"))
_WORDED_ON_FIELD = _WORDED | {"value"}
_NAMING = {"art": ("slot", "emblem"), "image": ("src",)}


@dataclass(slots=True)
class Tag:
    name: str
    attributes: Attributes
    place: Place | None
    children: list["Tag"] = field(default_factory=list)
    text: str = ""
    # Its attributes as the template wrote them, with markers for their values.
    written: str = ""

    def get(self, name: str) -> str:
        for key, value in self.attributes:
            if key == name:
                return value
        return ""

    @property
    def styling(self) -> Attributes:
        """Without those that name its picture, so that a deck's cards have the same ones."""
        if naming := _NAMING.get(self.name):
            return tuple([pair for pair in self.attributes if pair[0] not in naming])
        return self.attributes


class TagParser:
    def __init__(self, marks: Marks) -> None:
        self._marks = marks
        self.count = 0
        self._attributes: dict[str, Attributes] = {}
        # Each card numbers its values from 0, so most of a deck's cards write the same source.
        self._parsed = Memo[list[Tag]](_MOST_PARSED)

    def parse(self, source: str, place: Place | None) -> list[Tag]:
        if LINE_START in source:
            source = LINE.sub("", source)
        count = source.count(STAMP_START)
        self.count += count
        if count > MOST_TAGS:
            message = f"this template writes more than the limit of {MOST_TAGS:,} tags"
            raise LimitError(message, "look for a loop that runs too long", place)
        tags = self._parsed.get(source, lambda: self._tree(source, place))
        return [self._filled(tag) for tag in tags] if VALUE_START in source else tags

    def _filled(self, tag: Tag) -> Tag:
        """With the values of its attributes put in, and those of the tags within it."""
        name, attributes, written = tag.name, tag.attributes, tag.written
        if VALUE_START in written:
            attributes = self._with_values(name, attributes)
        elif not tag.children:
            return tag
        children = list(map(self._filled, tag.children))
        return Tag(name, attributes, tag.place, children, tag.text, written)

    def _with_values(self, tag: str, written: Attributes) -> Attributes:
        """Those that are read take their translations here, so that no cache need know of any."""
        marks, worded = self._marks, _WORDED_ON_FIELD if tag == "field" else _WORDED
        filled = []
        for key, text in written:
            value = marks.plain(text) if VALUE_START in text else text
            # `alt="none"` says that there are no words.
            filled.append(
                (key, marks.worded(value) if key in worded and value != "none" else value)
            )
        if tag not in ("field", "tick"):
            return tuple(filled)
        given = dict(filled)
        if isinstance(given.get("name"), Twinned) and not given.get("tooltip"):
            return tuple({**given, "tooltip": marks.worded(given["name"])}.items())
        return tuple(filled)

    def _tree(self, source: str, place: Place | None) -> list[Tag]:
        stack, at = [Tag("", (), place)], 0
        while match := _TAG.search(source, at):
            if source[at : match.start()].strip():
                raise self._stray(source[at : match.start()], stack[-1])
            at = match.end()
            name, stamp, attributes, closing = match.groups()
            if closing:
                if closing != stack[-1].name:
                    raise _unclosed(stack[-1], f"</{closing}>")
                stack.pop()
            elif name:
                where = self._marks.places[int(stamp)]
                is_empty = attributes.endswith("/")
                tag = Tag(name, self._written(attributes.removesuffix("/"), where), where)
                tag.written = attributes
                stack[-1].children.append(tag)
                if not is_empty and name in RAW_TAGS:
                    at = _read_raw(tag, source, at)
                elif not is_empty:
                    stack.append(tag)
                if len(stack) > DEEPEST:
                    raise ContentError(f"tags nest more than {DEEPEST} deep", "flatten them", where)
        if source[at:].strip():
            raise self._stray(source[at:], stack[-1])
        if len(stack) > 1:
            raise _unclosed(stack[-1], "the end")
        return stack[0].children

    def check_length(self, tags: list[Tag]) -> None:
        """Refuses more text than one face could hold, before any of it is set."""
        waiting, size = list(tags), 0
        while waiting:
            tag = waiting.pop()
            waiting += tag.children
            if not tag.text or tag.name == "svg":
                continue
            values = []
            for number in numbers_in(tag.text):
                value = self._marks.values[number]
                values.append(shown(value if isinstance(value, str) else value[0]))
            size += len(tag.text) + sum(map(len, values))
            if size > MOST_CHARACTERS:
                limit = f"the limit of {MOST_CHARACTERS:,} characters"
                message = f"this card, page or mat has more text than {limit}"
                place = getattr(max([tag.text, *values], key=len), "place", None) or tag.place
                raise LimitError(message, "cut it, or put it in a book's chapters", place)

    def attributes(self, source: str, place: Place | None) -> Attributes:
        parsed = self._written(source, place)
        if VALUE_START in source:
            return self._with_values("", parsed)
        return parsed

    def _written(self, source: str, place: Place | None) -> Attributes:
        """With markers for their values."""
        parsed = self._attributes.get(source)
        if parsed is None:
            parsed = self._attributes[source] = _parse_attributes(source, place)
        return parsed

    def _stray(self, text: str, parent: Tag) -> ContentError:
        if broken := STAMP.search(text):
            hint = "close each quote, and end the tag with > or />"
            return ContentError(
                "this tag is not well formed", hint, self._marks.places[int(broken[1])]
            )
        words = self._marks.plain(text).strip()[:40]
        place = parent.children[-1].place if parent.children else parent.place
        return ContentError(f"`{words}` is outside any <text>", "put it in <text>…</text>", place)


def _parse_attributes(source: str, place: Place | None) -> Attributes:
    found: dict[str, str] = {}
    source, at = STAMP.sub("", source).rstrip(), 0
    while at < len(source):
        match = _ATTRIBUTE.match(source, at)
        if not match:
            raise ContentError(
                "this tag is not well formed", 'write each attribute as name="value"', place
            )
        if match[1] in found:
            raise ContentError(f"`{match[1]}` is given twice", "remove one", place)
        value = next((value for value in match.groups()[1:] if value is not None), "true")
        if "&" in value:
            from html import unescape

            value = unescape(value)
        found[match[1]], at = value, match.end()
    return tuple(found.items())


def _read_raw(tag: Tag, source: str, start: int) -> int:
    end = source.find(f"</{tag.name}>", start)
    tag.text = source[start:end]
    if end < 0 or f"<{tag.name}{STAMP_START}" in tag.text:
        raise _unclosed(tag, "the end" if end < 0 else f"the next <{tag.name}>")
    return end + len(tag.name) + 3


def _unclosed(tag: Tag, before: str) -> ContentError:
    if not tag.name:
        return ContentError(f"{before} closes nothing", "remove it", tag.place)
    hint = f"add </{tag.name}>, or write <{tag.name} … /> if it is empty"
    return ContentError(f"<{tag.name}> is not closed before {before}", hint, tag.place)
