"""A face's words as they were typed, for searching it and for naming it."""

from typing import NamedTuple

from make_print.components.decks.cards import Card
from make_print.export.word_walk import WordWalk
from make_print.model.element import Art, Paragraph, Span
from make_print.model.frame import Frame
from make_print.model.shapes.geometry import IDENTITY, Matrix, Rect

_LONGEST_NAME = 60


class PrintedWords(NamedTuple):
    # A line for each paragraph.
    text: str
    # The largest short phrase that comes from the game's data.
    heading: str


def words_on(face: Frame) -> PrintedWords:
    reader = _WordReader()
    reader.items(face, IDENTITY)
    named = [
        (max(span.style.size for span in each.spans), words)
        for each in reader.paragraphs
        if any(span.value is not None for span in each.spans)
        and _could_be_a_name(words := " ".join(_text_of(each).split()))
    ]
    lines = [*map(_text_of, reader.paragraphs), *reader.loose]
    heading = max(named, key=lambda each: each[0], default=(0, ""))[1]
    return PrintedWords("\n".join(dict.fromkeys(lines)), heading)


def caption(card: Card, front: PrintedWords) -> str:
    """A row with no name is known by its id or first cell, which the card may not even print."""
    title, record = card.row.title, card.row.record
    if record.text("name", "title").strip() or not front.heading:
        return str(card.title)
    if title.isdigit():
        is_there = title in front.heading.replace(".", " ").split()
        return str(card.called(front.heading if is_there else f"{title} · {front.heading}"))
    printed = (line for line in front.text.split("\n") if line.casefold() == title.casefold())
    return str(card.called(next(printed, front.heading)))


def _could_be_a_name(words: str) -> bool:
    return len(words) <= _LONGEST_NAME and sum(map(str.isalpha, words)) > 2


def _text_of(paragraph: Paragraph) -> str:
    spans = [paragraph.initial, *paragraph.spans] if paragraph.initial else paragraph.spans
    return "".join([_words_in(span) for span in spans])


def _words_in(span: Span) -> str:
    """A symbol's badge is an icon with letters in it."""
    return f" {words_on(span.icon).text} " if span.icon else span.text


class _WordReader(WordWalk):
    """Paragraphs are read whole: their lines are hyphenated, and in the order of drawing."""

    def __init__(self) -> None:
        self.paragraphs: dict[Paragraph, None] = {}
        self.loose: list[str] = []

    def paragraph(self, paragraph: Paragraph, frame: Frame, matrix: Matrix) -> None:
        # What has no place is the mark of a fault.
        if paragraph.place:
            self.paragraphs[paragraph] = None

    def art(self, art: Art, frame: Frame, matrix: Matrix) -> None:
        self.items(frame, matrix)

    def words(self, words: str, area: Rect) -> None:
        self.loose.append(words)
