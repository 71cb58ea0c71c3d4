"""Composes one `<text>` without laying it out, which is quick enough for hundreds of cases."""

from itertools import groupby

from make_print.compose.builder import Builder
from make_print.compose.context import ComposeContext
from make_print.compose.marks import Markdown
from make_print.compose.tags import Tag
from make_print.load.data.values import Cell
from make_print.load.game import load_game
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import Place, Report
from make_print.model.element import ListItem, Paragraph, children_of
from support import page, write


class Composer:
    CELL = Place("cards.csv", 2, 3)

    def __init__(self, folder):
        self.report = Report()
        game = load_game(write(folder, page("")), Reading(), self.report, None)
        self.context = ComposeContext(game, self.report, 4, None)

    def elements(self, markdown, text):
        """Of a `<text>` that holds `markdown`, in which `text` is a cell."""
        self.report.clear()
        cell, token = Cell(text, self.CELL), self.context.marks.token
        source = markdown.replace("{{ text|markdown }}", token(Markdown(cell)))
        tag = Tag("text", (), Place("front.xml", 1), text=source.replace("{{ text }}", token(cell)))
        return Builder(self.context).elements([tag], self.context.cascade.root)

    def cell(self, text, markdown="{{ text|markdown }}"):
        """What prints, with ` | ` between blocks, and tags round bold and italic words."""
        (element,) = self.elements(markdown, text)
        assert not self.report.diagnostics
        return shown(element)


def shown(element):
    if isinstance(element, Paragraph):
        runs = groupby(element.spans, lambda s: "b" * (s.style.weight > 500) + "i" * s.style.italic)
        texts = ((tag, "".join(span.text for span in spans)) for tag, spans in runs)
        return "".join(f"<{tag}>{text}</{tag}>" if tag else text for tag, text in texts)
    blocks = " | ".join(map(shown, children_of(element)))
    return f"{element.marker.text} {blocks}".strip() if isinstance(element, ListItem) else blocks
