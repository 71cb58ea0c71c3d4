"""Where a heading's facing pair ends, and which breaks and whole pages never reach a page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from make_print.layout.checks.faults import is_stock
from make_print.layout.slices import Slice
from make_print.model.breaks import PAIR_END, PAIR_START, PAIRED_HEADING, SIDES
from make_print.model.diagnostic import Diagnostic, Place
from make_print.model.element import Break, Element, Flow, FullPage, children_of
from make_print.model.style import PLAIN


def with_pairs_ended(blocks: Sequence[Element]) -> list[Element]:
    """A heading's pair runs to the next heading that is no lower, or to the end of its box."""
    made: list[Element] = []
    # Each open pair's heading's level. One that a box opened has 0.
    levels: list[int] = []
    for at, block in enumerate(blocks):
        to = block.to if isinstance(block, Break) else ""
        heading = blocks[at + 1] if to and at + 1 < len(blocks) else block
        level = _level(heading) if levels or to == PAIRED_HEADING else 0
        is_own = bool(made) and isinstance(made[-1], Break) and made[-1].to == PAIR_START
        while (
            levels and levels[-1] and (to == PAIR_END or (0 < level <= levels[-1] and not is_own))
        ):
            made.append(Break(PLAIN, block.style, block.place, PAIR_END))
            levels.pop()
        if isinstance(block, Break) and to == PAIRED_HEADING:
            block = replace(block, to=PAIR_START)
            levels.append(level or 1)
        elif to == PAIR_START:
            levels.append(0)
        elif to == PAIR_END:
            levels.pop()
        made.append(block)
    return made + [Break(PLAIN, made[-1].style, made[-1].place, PAIR_END) for _ in levels]


def _level(block: Element) -> int:
    """That of a heading, which may lie in a box of its own."""
    if not block.role and isinstance(block, Flow) and len(block.children) == 1:
        block = block.children[0]
    kind = block.role.kind if block.role else ""
    return int(kind[1]) if kind[:1] == "H" and kind[1:].isdigit() else 0


def unheeded(blocks: Sequence[Element], slices: Sequence[Slice]) -> Iterator[Diagnostic]:
    """Those that lie in a cell, or in a box that is set whole."""
    heeded = {part.element for part in slices} | set(blocks)
    for element in _within(blocks):
        to = element.to if isinstance(element, Break) else ""
        if to == PAIRED_HEADING or (to in (*SIDES, PAIR_START) and element not in heeded):
            message = "this cannot choose its page here, inside a box, a list or a table"
        elif isinstance(element, FullPage) and element not in heeded:
            message = "this is left out, since a whole page cannot lie inside a box or a table"
        else:
            continue
        yield Diagnostic("warning", message, element.place, "move it out into the chapter's text")


def written_at(blocks: Sequence[Element], wanted: Element) -> Place | None:
    """Its place; or, if a stock template made it, that of the last thing that the author wrote."""
    place = None
    for element in _within(blocks) if is_stock(wanted.place) else ():
        if element is wanted:
            return place
        place = place if is_stock(element.place) else element.place or place
    return wanted.place


def _within(blocks: Sequence[Element]) -> Iterator[Element]:
    unread = list(blocks)[::-1]
    while unread:
        yield (element := unread.pop())
        unread += children_of(element)[::-1]
