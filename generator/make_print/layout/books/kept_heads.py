"""Lays out a master page's running head once for each chapter, and not for each page."""

from make_print.layout.shaped.ties import holds_ties
from make_print.model.element import Element, Flow, Paragraph, children_of


class KeptHeads:
    def __init__(self) -> None:
        # For each master: the running head that its texts' frames were made with.
        self._heads: dict[Element, str] = {}

    def keep(self, master: Element, head: str) -> None:
        """Its texts that print no page number keep their frames, until the head changes."""
        if self._heads.get(master) != head:
            self._heads[master] = head
            for text in () if holds_ties(master) else filter(_is_steady, children_of(master)):
                text.laid = {}

    def forget(self) -> None:
        for master in self._heads:
            for text in children_of(master):
                text.laid = None
        self._heads.clear()


def _is_steady(text: Element) -> bool:
    return isinstance(text, Flow) and all(
        isinstance(line, Paragraph)
        and not line.initial
        and all(span.variable in ("", "running-head") for span in line.spans)
        for line in text.children
    )
