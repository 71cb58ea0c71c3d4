"""Tells the text that runs from card to card from the title, figures and labels that repeat."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from make_print.model.diagnostic import Place
from make_print.model.element import Container, Element, Flow, Table, paragraphs_in

# A shorter value is a label, such as a type. A text held to so few `lines` is one too.
_FEWEST_WORDS, _FEWEST_LINES = 8, 3


class RowWords(NamedTuple):
    """What is known of the row, in `bare` letters."""

    title: str
    # Its rules and flavour, which run however short they are.
    prose: tuple[str, ...]


def bare(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def words_in(element: Element) -> str:
    return " ".join([paragraph.text for paragraph in paragraphs_in(element)])


def texts_in(element: Element) -> Iterator[Flow | Table]:
    """The outermost texts and tables."""
    if isinstance(element, Flow | Table):
        yield element
    elif isinstance(element, Container):
        for child in element.children:
            yield from texts_in(child)


def _may_run(text: Element, row: RowWords) -> bool:
    is_label = 0 < text.box.lines < _FEWEST_LINES or text.box.along
    return not is_label and bare(words_in(text)) not in ("", row.title)


def could_continue(box: Element) -> bool:
    """Whether `overflow` might help a box that overflows."""
    texts = (text for text in texts_in(box) if _may_run(text, RowWords("", ())))
    return _is_long(" ".join(map(words_in, texts)))


def running_texts(
    element: Element, row: RowWords, overfull: frozenset[Place | None]
) -> list[Flow | Table]:
    """Those of a face that print once. `overfull` has the tags that were found to overflow."""
    if isinstance(element, Flow | Table):
        is_running = _is_prose(element, row) or (
            element.place in overfull and _is_long(words_in(element))
        )
        return [element] if is_running and _may_run(element, row) else []
    if not isinstance(element, Container):
        return []
    found = [running_texts(child, row, overfull) for child in element.children]
    if element.arrangement in ("column", "grid") and (any(found) or element.place in overfull):
        # What a loop wrote is one list, however short its entries are.
        written = Counter([child.place for child in element.children])
        for number, child in enumerate(element.children):
            if written[child.place] > 1 and not found[number]:
                found[number] = [text for text in texts_in(child) if _may_run(text, row)]
    return [text for texts in found for text in texts]


def _is_long(words: str) -> bool:
    """Some scripts have no spaces."""
    return len(words.split()) >= _FEWEST_WORDS or len(words.encode()) > _FEWEST_WORDS * 10


def _is_prose(text: Element, row: RowWords) -> bool:
    spans = (span for paragraph in paragraphs_in(text) for span in paragraph.spans)
    values = " ".join([span.text for span in spans if span.value is not None])
    return _is_long(values) or (bare(values) or "-") in row.prose


def with_each(element: Element, change: Callable[[Element], Element]) -> Element:
    """A face with `change` made to its outermost texts, tables and pictures."""
    if not isinstance(element, Container):
        return change(element)
    children = [with_each(child, change) for child in element.children]
    is_same = all(new is old for new, old in zip(children, element.children, strict=True))
    return element if is_same else replace(element, children=children, laid=None)
