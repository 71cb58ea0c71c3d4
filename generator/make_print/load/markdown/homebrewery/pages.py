"""Reads a brew into its pages, and the `{{ }}` blocks on each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import field

from make_print.load.markdown.homebrewery.attributes import (
    ATTRIBUTES,
    BrewAttributes,
    read_attributes,
)
from make_print.load.markdown.homebrewery.classes import COVERS, is_known
from make_print.load.markdown.lines import SourceLine, with_fences
from make_print.load.markdown.losses import Loss, Losses
from make_print.load.markdown.wrapping import check_depth
from make_print.model.diagnostic import Place
from make_print.model.quick_dataclass import dataclass

OPENING = re.compile(rf"\{{\{{({ATTRIBUTES})(?:\s++(.*)|(\}}\}}))?")
_BREAK = re.compile(r"\\(page|column)(?:break)?(?: *\{([^{}]*)\})?")
_BRACES = re.compile(r"\\.|`[^`]*+`|\{\{|\}\}|\{[^{}]*+\}")
_UNCLOSED = Loss("this `{{` is not closed on its page", "end the block with `}}` on its own line")
_UNOPENED = Loss("this `}}` closes nothing, so it is left out", "remove it")
_REFLOWED = Loss(
    "`\\page` and `\\column` are passed over, except before a chapter's heading, since these "
    "pages hold more or less than a brew's",
    "where a new page must start, write \\newpage",
    "note",
)


@dataclass(eq=False)
class BrewBlock:
    given: BrewAttributes
    place: Place
    children: "list[BrewBlock | SourceLine]" = field(default_factory=list)
    # The number of its last line.
    end: int = 0

    def blocks(self) -> "Iterator[BrewBlock]":
        """All those within it."""
        for child in self.children:
            if isinstance(child, BrewBlock):
                yield child
                yield from child.blocks()

    def lines(self) -> Iterator[SourceLine]:
        for child in self.children:
            yield from child.lines() if isinstance(child, BrewBlock) else [child]

    @property
    def words(self) -> str:
        return " ".join(line.text for line in self.lines()).strip()

    @property
    def cover(self) -> str:
        """Of a page: which of `COVERS` it is, if any."""
        return next((name for each in self.blocks() for name in COVERS if each.given.has(name)), "")


def read_pages(lines: Sequence[SourceLine], losses: Losses) -> list[BrewBlock]:
    if not lines:
        return []
    pages = [BrewBlock(read_attributes(""), lines[0].place)]
    # The blocks that are open, and how far each was indented.
    opened = [(pages[0], 0)]
    for line, is_code in with_fences(lines):
        text, indent = line.text.strip(), len(line.text) - len(line.text.lstrip())
        place = line.place._replace(column=line.place.column + indent)
        block, outer = opened[-1]
        block.end = place.line
        if is_code:
            block.children.append(line)
        elif found := _BREAK.fullmatch(text):
            losses.add(_REFLOWED, place)
            block.children.append(SourceLine("", place))
            if found[1] == "page":
                for unclosed, _ in opened[1:]:
                    losses.add(_UNCLOSED, unclosed.place)
                pages.append(BrewBlock(read_attributes(found[2] or ""), place))
                opened = [(pages[-1], 0)]
        elif text.startswith("{{") and (new := _block_on(text, place)):
            block.children.append(new[0])
            check_depth(len(opened), place)
            opened += [(new[0], indent + 2)] * new[1]
        else:
            # A block's lines are often indented, and are not code for that.
            cut = min(indent, outer)
            closed = _closings(text)
            own = line.text.rstrip()[cut : -2 * closed] if closed else line.text[cut:]
            block.children.append(
                SourceLine(own, line.place._replace(column=line.place.column + cut))
            )
            if len(block.children) == 1 and len(opened) > 1 and text and not closed:
                opened[-1] = (block, indent)
                block.children[-1] = SourceLine(line.text[indent:], place)
            for _ in range(closed):
                if len(opened) > 1:
                    opened.pop()[0].end = place.line
                else:
                    losses.add(_UNOPENED, place)
    for unclosed, _ in opened[1:]:
        losses.add(_UNCLOSED, unclosed.place)
    return pages


def _depths(text: str) -> Iterator[tuple[int, int]]:
    """Where each `{{` or `}}` ends, and how many are open after it."""
    depth = 0
    for mark in _BRACES.finditer(text):
        if mark[0] in ("{{", "}}"):
            depth += 1 if mark[0] == "{{" else -1
            yield mark.end(), depth


def _closings(text: str) -> int:
    """How many blocks this line ends."""
    if not text.endswith("}}"):
        return 0
    depth = min((depth for _, depth in _depths(text)), default=0)
    return min(max(-depth, 0), (len(text) - len(text.rstrip("}"))) // 2)


def _block_on(text: str, place: Place) -> tuple[BrewBlock, bool] | None:
    """The block that starts this line, and whether it goes on. A span of a block's class is one."""
    found = OPENING.fullmatch(text)
    if not found:
        return None
    block = BrewBlock(read_attributes(found[1]), place, end=place.line)
    end = next((at for at, depth in _depths(text) if not depth), None)
    if end is not None and (end < len(text) or not any(map(is_known, block.given.classes))):
        return None
    if words := (found[2] or "").removesuffix("}}" if end else "").strip():
        inner = place._replace(column=place.column + found.start(2))
        block.children.append(SourceLine(words, inner))
    return block, end is None
