"""Adds, takes away and reorders the items of a JSON list or mapping, with commas and comments."""

import re

from make_print.edit.writers.json_layout import JsonLayout, JsonNode
from make_print.edit.writers.json_spelling import JsonSpelling
from make_print.edit.writers.text_file import Graft, Splice

_COMMENT = r"(?://[^\n]*|\# [^\n]*|/\*(?:(?!\*/)[^\n])*\*/)"
_COMMENT_AFTER = re.compile(rf"[ \t]*{_COMMENT}(?=[ \t]*(?:\n|\Z))")
_COMMENTS_ABOVE = re.compile(rf"^[ \t]*((?:{_COMMENT}[ \t]*\n[ \t]*)+)\Z", re.MULTILINE)
JsonChanges = list[Splice | Graft]


class JsonItems:
    """An item owns the comments on the lines just above it, and one at the end of its own."""

    def __init__(self, layout: JsonLayout, parent: JsonNode, spelling: JsonSpelling) -> None:
        self._text, self._parent, self._items = layout.text, parent, parent.members
        self._is_lines = layout.is_lines and parent is layout.root
        self._outer = spelling.indent_at(parent.start)
        self._comma = ","
        if self._is_lines:
            comma = parent.members[0].comma if parent.members else None
            self._comma = "" if comma is None else self._text[comma]
            self._gaps = ("", "\n", "")
        else:
            self._gaps = spelling.gaps(parent if parent.members else None, self._outer)

    @property
    def indent(self) -> str:
        """Of the line on which a new item starts."""
        gap = self._gap(len(self._items))
        return gap.rpartition("\n")[2] if "\n" in gap else self._outer

    def insertion(self, index: int, new: str | JsonNode) -> JsonChanges:
        """Of new text, or of another item as it is written."""

        def around(at: int, before: str, after: str) -> JsonChanges:
            if isinstance(new, str):
                return [Splice(at, at, before + new + after)]
            graft = Graft(at, at, new.key_start, new.end)
            return [Splice(at, at, before), graft, Splice(at, at, after)]

        if index < len(self._items):
            return around(self._start(index), "", self._comma + self._gap(index))
        if self._items:
            last, at = self._items[-1], self._trail(index - 1)[1]
            if last.comma is not None:
                return around(at, self._gap(index), self._comma)
            return [Splice(last.end, last.end, self._comma), *around(at, self._gap(index), "")]
        if self._is_lines:
            return around(len(self._text), "\n" * (self._text[-1:] not in ("", "\n")), "\n")
        start, end = self._parent.start + 1, self._parent.end - 1
        if not self._text[start:end].strip():
            return [*around(start, self._gaps[0], self._gaps[2]), Splice(start, end, "")]
        return around(start, self._gaps[0], "")

    def removal(self, index: int) -> JsonChanges:
        start, end = self._start(index), self._trail(index)[1]
        if index + 1 < len(self._items):
            between = self._text[end : self._items[index + 1].key_start]
            return [Splice(start, end + len(between) - len(between.lstrip()), "")]
        if self._is_lines and not index:
            return [Splice(start, end + self._text.startswith("\n", end), "")]
        start = len(self._text[:start].rstrip())
        if not index:
            closer = self._parent.end - 1
            is_empty = start == self._parent.start + 1 and not self._text[end:closer].strip()
            return [Splice(start, closer if is_empty else end, "")]
        comma = self._items[index - 1].comma
        if comma is None or self._items[index].comma is not None:
            return [Splice(start, end, "")]
        return [Splice(comma, comma + 1, ""), Splice(start, end, "")]

    def reordering(self, index: int, to: int) -> JsonChanges:
        """The commas and spaces stay where they are."""
        order = [*range(len(self._items))]
        order.insert(to, order.pop(index))
        changes: JsonChanges = []
        for slot, source in enumerate(order):
            if slot != source:
                body = self._start(source), self._items[source].end
                changes.append(Graft(self._start(slot), self._items[slot].end, *body))
                changes.append(Graft(*self._trail(slot), *self._trail(source)))
        return changes

    def _gap(self, index: int) -> str:
        """The space between two items, as it is nearest to here."""
        if len(self._items) < 2 or self._is_lines:
            return self._gaps[1]
        index = min(max(index, 1), len(self._items) - 1)
        between = self._text[self._trail(index - 1)[1] : self._start(index)]
        return between if not between.strip() else self._gaps[1]

    def _start(self, index: int) -> int:
        floor = self._trail(index - 1)[1] if index else self._parent.start
        start = self._items[index].key_start
        # Those at the top of a file are about all of it.
        if self._is_lines and not index:
            return start
        found = _COMMENTS_ABOVE.search(self._text, floor, start)
        return found.start(1) if found else start

    def _trail(self, index: int) -> tuple[int, int]:
        """What follows it and its comma, which is a comment or nothing."""
        item = self._items[index]
        start = item.end if item.comma is None else item.comma + 1
        found = _COMMENT_AFTER.match(self._text, start)
        return start, found.end() if found else start
