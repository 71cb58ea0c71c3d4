"""A face's running text as a list of passages, and the face with only some of them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from make_print.layout.continuing.running import bare, texts_in, words_in
from make_print.model.element import (
    Art,
    Container,
    Element,
    Flow,
    LineArt,
    ListItem,
    Paragraph,
    Span,
    Table,
    TableRow,
    children_of,
    paragraphs_in,
)

# A passage's words, and how many passages before it have the same. The template is run for each
# card and may differ on each, so a passage is known by these and not by where it stands.
Key = tuple[str, int]
# For each passage that a card shows, by number: its first character, and the one past its last.
Shown = Mapping[int, tuple[int, int]]
# Stands for an icon, or a card's number, among a paragraph's characters.
_ICON = "\ufffc"
_LONGEST_MARK = 80
# In characters: a row or item that is too short to be alone on a card.
_SHORT = 120


class Passage(NamedTuple):
    """A paragraph, a table's row, or something else that is not to be parted."""

    key: Key
    element: Element
    # No card should end after it.
    sticky: bool
    # It is a line that says which card this is.
    is_mark: bool = False

    @property
    def length(self) -> int:
        return max(len(self.key[0]), 1)


class _Node(NamedTuple):
    element: Element
    # Its passages, by number. One that has none is the same on every card.
    numbers: range
    children: Sequence["_Node"] = ()


class Story:
    def __init__(
        self,
        face: Element,
        running: Collection[Element],
        title: str,
        is_mark: Callable[[Span], bool],
    ) -> None:
        self._is_mark = is_mark
        self.passages: list[Passage] = []
        self._running, self._title, self._seen = running, title, Counter[str]()
        self._root = self._outer(face)

    def _outer(self, element: Element) -> _Node:
        start = len(self.passages)
        if element in self._running:
            return self._inner(element, False, is_outermost=True)
        children = element.children if isinstance(element, Container) else []
        holds = [any(text in self._running for text in texts_in(child)) for child in children]
        if not any(holds):
            return _Node(element, range(0))
        nodes = []
        for number, child in enumerate(children):
            is_between = not holds[number] and any(holds[:number]) and any(holds[number:])
            # A heading or a rule among the texts of a column goes with the one below it.
            leads = is_between and self._may_go(child, element)
            nodes.append(self._passage(child, True) if leads else self._outer(child))
        return _Node(element, range(start, len(self.passages)), nodes)

    def _inner(self, element: Element, sticky: bool, is_outermost: bool = False) -> _Node:
        box, start, children = element.box, len(self.passages), children_of(element)
        sticky |= box.keep == "next" or bool(box.wrap)
        is_whole = not is_outermost and (box.is_whole or box.wrap)
        is_open = isinstance(element, Flow | ListItem | Table) or (
            isinstance(element, Container) and element.arrangement == "column"
        )
        if is_whole or not (is_open and children):
            return self._passage(element, sticky)
        heads = 0
        while heads < len(children) - 1 and getattr(children[heads], "is_header", False):
            heads += 1
        nodes = [_Node(row, range(0)) for row in children[:heads]]
        body = children[heads:]
        for child, after in pairwise(body):
            ends = [each for each in (child, after) if each is body[0] or each is body[-1]]
            strands = any(
                isinstance(each, TableRow | ListItem) and len(words_in(each)) < _SHORT
                for each in ends
            )
            nodes.append(self._inner(child, sticky or strands or box.keep == "together"))
        nodes.append(self._inner(children[-1], sticky))
        return _Node(element, range(start, len(self.passages)), nodes)

    def _passage(self, element: Element, sticky: bool) -> _Node:
        text = self._text(element)
        self._seen[text] += 1
        sticky |= isinstance(element, LineArt) or text.endswith(":")
        spans = (span for paragraph in paragraphs_in(element) for span in paragraph.spans)
        is_mark = len(text) < _LONGEST_MARK and any(map(self._is_mark, spans))
        self.passages.append(Passage((text, self._seen[text]), element, sticky, is_mark))
        return _Node(element, range(len(self.passages) - 1, len(self.passages)))

    def _may_go(self, element: Element, parent: Element) -> bool:
        """Whether it can be left off a card, and not leave a hole in the design."""
        box = element.box
        return (
            isinstance(parent, Container)
            and parent.arrangement in ("column", "grid")
            and not (box.grow or box.free)
            and not (box.height and (box.fill or box.stroke) and not isinstance(element, LineArt))
            and not any(isinstance(each, Art) and each.slot for each in all_in(element))
            and not any(bare(words_in(text)) == self._title for text in texts_in(element))
        )

    def showing(self, shown: Shown, ending: Callable[[Element], Element] | None = None) -> Element:
        """The face with just these passages. `ending` changes the text that has the last."""
        last = max(shown, default=-1)

        def cut(node: _Node, is_inner: bool) -> Element:
            element, numbers = node.element, node.numbers
            if not numbers:
                return element
            is_text = not is_inner and element in self._running
            is_all = all(shown.get(n) == (0, self.passages[n].length) for n in numbers)
            if not node.children:
                part = shown.get(numbers[0], (0, 0))
                made = element if is_all else self._stretch(element, *part)
            elif is_all and (is_inner or is_text):
                made = element
            else:
                kept = [
                    cut(child, is_inner or is_text)
                    for child in node.children
                    if not child.numbers
                    or any(number in shown for number in child.numbers)
                    or not (is_inner or is_text or self._may_go(child.element, element))
                ]
                has_begun = shown.get(numbers[0], (1,))[0] > 0
                made = _holding(
                    element, kept if shown.keys() & numbers or not is_text else [], has_begun
                )
            return ending(made) if ending and is_text and last in numbers else made

        return cut(self._root, False)

    def _text(self, element: Element) -> str:
        lines = ("".join(map(self._characters, each.spans)) for each in paragraphs_in(element))
        return "\n".join(lines)

    def _characters(self, span: Span) -> str:
        if span.icon or span.variable or self._is_mark(span):
            return _ICON
        # A badge is not to be parted.
        return span.text.replace(" ", "\xa0") if span.style.badges else span.text

    def _stretch(self, element: Element, start: int, end: int) -> Element:
        """Some of the characters of a paragraph, or of a table's row."""
        if not isinstance(element, Paragraph):
            return self._some_of(element, start, end) if isinstance(element, TableRow) else element
        spans, at = [], 0
        for span in element.spans:
            text = self._characters(span)
            part, at = text[max(start - at, 0) : max(end - at, 0)], at + len(text)
            if part and at >= end:
                part = part.rstrip(" \n")
            spans += [span if part == text else span._replace(text=part)] if part else []
        rest = {"anchor": None, "initial": None} if start else {}
        return replace(element, spans=spans, laid=None, **rest)  # type: ignore[arg-type]

    def _some_of(self, element: Element, start: int, end: int) -> Element:
        """A row keeps all its cells, and they keep what lies in this stretch."""
        if isinstance(element, Paragraph):
            return self._stretch(element, max(start, 0), end)
        kept, at = [], 0
        for child in children_of(element):
            length = len(self._text(child))
            if isinstance(element, TableRow) or (at <= end - bool(length) and start <= at + length):
                kept.append(self._some_of(child, start - at, end - at))
            at += length + any(paragraphs_in(child))
        return _holding(element, kept, start > 0) if children_of(element) else element


def all_in(element: Element) -> Iterator[Element]:
    yield element
    for child in children_of(element):
        yield from all_in(child)


def _holding(element: Element, children: list[Element], has_begun: bool) -> Element:
    if isinstance(element, Table) and not children:
        return Flow(replace(element.box, columns=()), element.style, element.place, [])
    field = {Table: "rows", TableRow: "cells"}.get(type(element), "children")
    changes: dict[str, Any] = {field: children}
    if isinstance(element, ListItem) and has_begun:
        changes["marker"] = replace(element.marker, spans=[], anchor=None)
    return replace(element, laid=None, **changes)
