"""What a Word file holds, between reading it and writing it as Markdown."""

from collections.abc import Iterator
from dataclasses import field
from typing import NamedTuple

from make_print.model.quick_dataclass import dataclass


class RunLook(NamedTuple):
    # Of bold, italic, underline, strike, sup, sub, code, caps and small-caps.
    styles: frozenset[str] = frozenset()
    # An address, or `#` and a bookmark.
    link: str = ""
    # In half points.
    size: int = 0


class WordPicture(NamedTuple):
    source: str
    alt: str
    # In millimetres, or 0 if it is not known.
    width: float
    height: float
    # `left` or `right`, if text runs beside it.
    side: str = ""
    is_anchored: bool = False


class WordRun(NamedTuple):
    text: str
    look: RunLook = RunLook()
    # Or else `note`, `bookmark`, `break` or `picture`. The text of the first three names them.
    kind: str = "text"
    picture: WordPicture | None = None


class ListMark(NamedTuple):
    # Which list, and how deep in it.
    owner: str
    level: int
    # `3.` or `(b)`, `•` for any bullet, or blank for a further paragraph of an item.
    label: str


@dataclass
class WordParagraph:
    number: int
    # Or title, subtitle, author, heading, quote, code, caption, rule, picture, page or column.
    role: str = "text"
    level: int = 0
    mark: ListMark | None = None
    # In twentieths of a point.
    indent: int = 0
    align: str = ""
    runs: list[WordRun] = field(default_factory=list)

    @property
    def words(self) -> str:
        return " ".join("".join(run.text for run in self.runs if run.kind == "text").split())

    def is_all(self, style: str) -> bool:
        worded = (run for run in self.runs if run.kind == "text" and run.text.strip())
        return all(style in run.look.styles for run in worded)


class WordCell(NamedTuple):
    blocks: "list[WordBlock]"
    columns: int
    rows: int


class WordRow(NamedTuple):
    cells: list[WordCell]
    is_header: bool


class WordTable(NamedTuple):
    number: int
    rows: list[WordRow]


WordBlock = WordParagraph | WordTable


def paragraphs_of(blocks: list[WordBlock]) -> Iterator[WordParagraph]:
    """Those in tables too."""
    for block in blocks:
        if isinstance(block, WordParagraph):
            yield block
        else:
            for row in block.rows:
                for cell in row.cells:
                    yield from paragraphs_of(cell.blocks)
