"""What the text within a chapter's tags and values shares with the chapter."""

from collections.abc import Callable
from dataclasses import field
from typing import Any, NamedTuple

from make_print.compose.cascade import Scope
from make_print.model.diagnostic import Place
from make_print.model.element import Element, Flow, Span
from make_print.model.frame import Anchor
from make_print.model.quick_dataclass import dataclass


class Heading(NamedTuple):
    level: int
    element: Element
    anchor: Anchor
    # It starts a chapter, which a first-level heading in a tag, a table or a value does not.
    opens: bool
    # What its `{...}` says: `.unnumbered` is `unnumbered="true"`.
    options: dict[str, str]
    # The numbers of the footnotes that it cites, which are no part of its title.
    note_marks: list[Span]


@dataclass(slots=True)
class ChapterState:
    # Lists a heading in the contents, and gives the blocks that stand for it.
    on_heading: Callable[[Heading, Scope], list[Element]]
    # That of its last heading, under which a keyed room or a stat block is listed.
    level: int = 0
    # The Markdown parser's record of link definitions and footnotes' labels.
    definitions: dict[str, Any] = field(default_factory=dict)
    # Where each line of the layout tag being read was written, by its text.
    tag_lines: dict[str, Place | None] = field(default_factory=dict)
    # Each footnote's number, the flow that holds it where it was written, and its content.
    footnotes: list[tuple[int, Flow, Element]] = field(default_factory=list)
