"""Adds, takes out and reorders the entries of a list or mapping, with the comments round them."""

import re
from collections import Counter

from make_print.edit.writers.yaml_tree import (
    YamlNode,
    body_start,
    column,
    entry_start,
    line_end,
    line_start,
    skip_comments,
)
from make_print.model.quick_dataclass import dataclass

_ENDS_LINE = re.compile(r"[ \t]*,?[ \t]*(?:#.*)?\n")
_COMMA = re.compile(r"\A((?:\s|#.*\n)*),")


@dataclass
class WrittenEntry:
    # From its key or dash to the end of its value.
    text: str
    # What parts it from the one before, and is not its own.
    gap: str = ""
    # Its own comments: the lines just above it, and what follows on its line or further in.
    above: str = ""
    after: str = "\n"


class EntryLines:
    """Entries that each have lines of their own."""

    def __init__(self, text: str, node: YamlNode, spans: list[tuple[int, int]]) -> None:
        first = spans[0][0]
        self.is_flow, self.indent = node.style == "flow", column(text, first)
        # A first entry may share its line with the dash of the list that it is in.
        self.lead = text[line_start(text, first) : first]
        self.entries: list[WrittenEntry] = []
        at = line_start(text, first)
        if not self.lead.strip():
            # A comment at the very top is about the file.
            top = self._comments_above(text, 0, at)
            at = top if text[:top].strip() else at
        self.before, self.margins = text[:at], dict[int, str]()
        for start, end in spans:
            line = line_start(text, start)
            top, stop = self._comments_above(text, at, line), self._own_end(text, end)
            after = text[end:stop]
            self.ends_in_comma = self.is_flow and bool(_COMMA.match(after))
            after = _COMMA.sub(r"\1", after) if self.is_flow else after
            self.entries.append(WrittenEntry(text[start:end], text[at:top], text[top:line], after))
            if self.is_flow:
                self.margins[id(self.entries[-1])] = text[line:start]
            at = stop
        self.rest = text[at:]
        gaps = Counter(entry.gap for entry in self.entries[1:] if "#" not in entry.gap)
        is_documents = node.style == "documents"
        self.usual_gap = gaps.most_common(1)[0][0] if gaps else "---\n" if is_documents else ""

    def _comments_above(self, text: str, limit: int, line: int) -> int:
        while line > limit and text.startswith(" " * self.indent + "#", line_start(text, line - 1)):
            line = line_start(text, line - 1)
        return line

    def _own_end(self, text: str, end: int) -> int:
        deeper = re.compile(f"(?:(?: *\n)* {{{self.indent + 1},}}#.*\n)*")
        found = deeper.match(text, line_end(text, end) + 1)
        return found.end() if found else end

    def add(self, position: int, entry: WrittenEntry) -> None:
        entry.gap = self.usual_gap
        if position == 0 and self.entries:
            entry.gap, self.entries[0].gap = self.entries[0].gap, self.usual_gap
        self.entries.insert(position, entry)

    def take(self, position: int, is_moving: bool) -> WrittenEntry:
        """Comments above one that goes for good stay, since they may be a heading or an old row."""
        entry = self.entries.pop(position)
        left = entry.gap + ("" if is_moving else entry.above)
        if position == len(self.entries):
            self.rest = (left if "#" in left else "") + self.rest
        elif "#" in (following := self.entries[position]).gap:
            following.gap = (left if "#" in left else "") + following.gap
        else:
            following.gap = left + (following.gap if entry.above and not is_moving else "")
        return entry

    def written(self) -> str:
        parts = [self.before]
        for number, entry in enumerate(self.entries, 1):
            margin = self.margins.get(id(entry), self.lead if number == 1 else " " * self.indent)
            has_comma = self.is_flow and (self.ends_in_comma or number < len(self.entries))
            above = entry.gap + entry.above
            if margin.strip():
                # Further in than the dash, a comment would be part of the item before.
                above = re.sub("(?m)^ +#", margin[: margin.find(margin.strip())] + "#", above)
            parts += [above, margin, entry.text, "," * has_comma, entry.after]
        return "".join([*parts, self.rest])


class EntryRun:
    """Entries between brackets that share lines. Comments among them stay where they are."""

    indent = None

    def __init__(self, text: str, node: YamlNode, spans: list[tuple[int, int]]) -> None:
        at = spans[0][0] if spans else body_start(text, node) + 1
        self.before = text[:at]
        self.entries: list[WrittenEntry] = []
        self.gaps: list[str] = []
        for start, end in spans:
            self.entries.append(WrittenEntry(text[start:end]))
            self.gaps.append(text[at:start])
            at = end
        self.rest = text[at:]
        self.usual_gap = next((gap for gap in self.gaps[1:] if "\n" not in gap), ", ")

    def add(self, position: int, entry: WrittenEntry) -> None:
        self.entries.insert(position, entry)
        if len(self.gaps) < len(self.entries):
            self.gaps.insert(max(position, 1), self.usual_gap if self.gaps else "")

    def take(self, position: int, is_moving: bool) -> WrittenEntry:
        entry = self.entries.pop(position)
        if is_moving:
            return entry
        gap = self.gaps.pop(position)
        if not self.entries:
            self.rest = _COMMA.sub(r"\1", self.rest)
        elif position == len(self.entries):
            self.rest = (_COMMA.sub(r"\1", gap) if "#" in gap else "") + self.rest
        elif "#" in (following := self.gaps[position]):
            self.gaps[position] = gap + _COMMA.sub(r"\1", following)
        elif "\n" in gap or not position:
            self.gaps[position] = gap
        return entry

    def written(self) -> str:
        pairs = zip(self.gaps, self.entries, strict=True)
        return self.before + "".join(gap + entry.text for gap, entry in pairs) + self.rest


def entries_of(text: str, node: YamlNode) -> EntryLines | EntryRun:
    spans = [(entry_start(text, node, n), item.end) for n, item in enumerate(node.children)]
    if node.style != "flow":
        return EntryLines(text, node, spans)
    # The parser puts an empty value at whatever comes next.
    for number, (key, item) in enumerate(zip(node.keys, node.children, strict=False)):
        if item.start == item.end:
            colon = skip_comments(text, key.end)
            end = colon + 1 + (text[colon + 1] == " ")
            spans[number] = (key.start, end if text[colon] == ":" else key.end)
    has_own_lines = bool(spans) and all(
        not text[line_start(text, start) : start].strip() and _ENDS_LINE.match(text, end)
        for start, end in spans
    )
    return (EntryLines if has_own_lines else EntryRun)(text, node, spans)


def repeated(text: str, parent: YamlNode, position: int, own: str, key: str | None) -> str:
    """An entry's text for a copy, which has a key of its own and leaves the anchors behind."""
    item, start = parent.children[position], entry_start(text, parent, position)
    aliases = {text[each.start + 1 : each.end] for each in item.walk() if each.style == "alias"}
    anchored = [each for each in item.walk() if each.anchor and each.anchor not in aliases]
    for each in sorted(anchored, key=lambda node: -node.start):
        before, after = own[: each.start - start], own[each.start - start + len(each.anchor) + 1 :]
        is_last = not after or after[0] == "\n"
        own = before.rstrip(" ") + after if is_last else before + after.lstrip(" ")
    return own if key is None else key + own[parent.keys[position].end - start :]
