"""The unseen spans that put a page in the index."""

from make_print.compose.books.index_terms import Levels
from make_print.compose.cascade import Scope
from make_print.compose.html.tags import HtmlTag
from make_print.compose.text.inline_icons import IconWriter
from make_print.model.element import Span
from make_print.model.frame import Anchor, Frame


class IndexMarker(IconWriter):
    # An open tag that has `see-also`: its name, its term, and its first span.
    _see_also: tuple[str, Levels, int] | None = None

    def _index_mark(self, term: str, scope: Scope) -> Span:
        return self._mark_named(self.context.anchors.index_mark(term), scope)

    def _mark_named(self, name: str, scope: Scope) -> Span:
        return Span("", scope.text, Frame(0.0, 1.0, (Anchor(name),)), "", self._origin.value)

    def _read_index(self, tag: HtmlTag, scope: Scope) -> None:
        terms, worded = self.context.anchors.terms, self.context.marks.worded
        levels = terms.read(lambda name: worded(tag.get(name)), self._place, self.context.report)
        if levels and not tag.get("see-also"):
            self.spans.append(self._mark_named(terms.mark(levels), scope))
        elif levels and not tag.is_empty:
            self._see_also = (tag.name, levels, len(self.spans))

    def _close_see_also(self, tag: str, scope: Scope) -> None:
        """Its page is listed only if it holds some words."""
        if not self._see_also or self._see_also[0] != tag:
            return
        (_, levels, start), self._see_also = self._see_also, None
        if any(span.text.strip() for span in self.spans[start:]):
            name = self.context.anchors.terms.mark(levels)
            self.spans.insert(start, self._mark_named(name, scope))
