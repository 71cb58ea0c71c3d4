"""Builds a label, panel or picture once for all the cards that have it."""

from make_print.compose.builder import Builder
from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.compose.marks import numbers_in
from make_print.compose.tags import Tag
from make_print.model.element import Element, Paragraph, children_of
from make_print.model.memo import Memo

# Longer text seldom recurs.
_LONGEST, _MOST = 40, 1000


class RecurringBuilder(Builder):
    """Reuses the element of a childless tag that an earlier card wrote in just the same way."""

    def __init__(self, context: ComposeContext) -> None:
        super().__init__(context)
        self._built = Memo[Element](_MOST, context.report)
        # Most titles never recur, so an element is kept only once its key's hash has been seen.
        self._seen: set[int] = set()

    def element(self, tag: Tag, outer: Scope) -> Element:
        build = super().element
        if tag.children or len(tag.text) > _LONGEST or tag.name == "embed":
            return build(tag, outer)
        values = list(map(self.context.marks.values.__getitem__, numbers_in(tag.text)))
        for value in values:
            if not isinstance(value, str) or len(value) > _LONGEST:
                return build(tag, outer)
        # The markers stay in the text, and say where each value stands.
        key = (tag.place, outer, tag.written, tag.attributes, tag.text, repr(values))
        if (mark := hash(key)) not in self._seen:
            self._seen.add(mark)
            return build(tag, outer)
        return self._built.get(key, lambda: build(tag, outer), _adopt)


def _adopt(element: Element) -> bool:
    """Lets it keep its frames. One with an id or a link is refused: each card registers its own."""
    if element.box.id or element.box.href:
        return False
    for block in children_of(element):
        if not isinstance(block, Paragraph) or block.anchor:
            return False
        if any([span.style.link or (span.icon and not span.icon.width) for span in block.spans]):
            return False
    element.laid = {}
    return True
