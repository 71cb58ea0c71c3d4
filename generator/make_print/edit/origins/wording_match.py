"""Compares what prints with what was typed, whatever setting did to its case and punctuation."""

import re
import unicodedata
from typing import NamedTuple

from make_print.edit.origins.regions import FaceRegion, ink_of
from make_print.model.element import Paragraph, Span
from make_print.model.frame import Text

# Chinese and Japanese have no spaces, so each of their characters is a word.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+")
# How many letters on each side of a click are compared.
_REACH = 40


def words_of(text: str) -> list[str]:
    text = text.replace("\xad", "").replace("\\n", " ")
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())


def spaced(text: str) -> str:
    """To look for whole words in. Text with no letters, such as a suit's sign, stays as it is."""
    return f" {' '.join(words_of(text) or text.split())} "


def share_held(words: list[str], text: str) -> float:
    """Markup may part a word, so it is looked for among the bare letters."""
    held = "".join(words_of(text))
    return sum(word in held for word in words) / len(words) if words else 1.0


def spans_of(paragraph: Paragraph) -> list[Span]:
    return [paragraph.initial, *paragraph.spans] if paragraph.initial else paragraph.spans


class ClickedLetters(NamedTuple):
    """The letters of a paragraph that are printed before a point, and those from it on."""

    before: str = ""
    after: str = ""
    word: str = ""

    def offset_in(self, text: str) -> int | None:
        return self._found_in(text)[1]

    def fit(self, text: str) -> int:
        """How many of those letters it has in a row."""
        return self._found_in(text)[0] if self.may_be_in(text) else 0

    def may_be_in(self, text: str) -> bool:
        words = words_of(self.word)
        return (
            {*words} <= {*words_of(text)} if self.word.isdigit() else share_held(words, text) == 1
        )

    def span_in(self, paragraph: Paragraph) -> Span | None:
        spans = [span for span in spans_of(paragraph) if not span.icon]
        # What layout filled in, such as a page number, is not in its span.
        texts = [self.word if span.variable else span.text for span in spans]
        offset, end = self.offset_in("".join(texts)), 0
        for span, text in zip(spans, texts, strict=True) if offset is not None else ():
            if (end := end + len(text)) > (offset or 0):
                return span
        return None

    def _found_in(self, text: str) -> tuple[int, int | None]:
        letters, offsets = _letters(text)
        best: tuple[int, int | None] = (0, None)
        at = letters.find(self.after[:1]) if self.after else -1
        while at >= 0:
            ahead = _shared(self.after[:_REACH], letters[at : at + _REACH])
            behind = _shared(self.before[-_REACH:][::-1], letters[max(at - _REACH, 0) : at][::-1])
            best = (ahead + behind, offsets[at]) if ahead + behind > best[0] else best
            at = letters.find(self.after[0], at + 1)
        return best


def letters_at(region: FaceRegion, x: float, y: float) -> ClickedLetters:
    def distance(number: int) -> float:
        run, matrix = region.runs[number]
        (across, down), (left, top, right, bottom) = matrix.inverse.point(x, y), ink_of(run)
        return max(left - across, across - right, 0) + 5 * max(top - down, down - bottom, 0)

    if not region.runs:
        return ClickedLetters()
    nearest = min(range(len(region.runs)), key=distance)
    run, matrix = region.runs[nearest]
    number, letter = _letter_at(run, matrix.inverse.point(x, y)[0])
    words = [*_WORD.finditer(run.parts[number].text)]
    word = next((each for each in words if each.end() > letter), words[-1] if words else None)
    letter = min(letter, word.end() - 1) if word else letter
    parts = [[part.text for part in each.parts] for each, _ in region.runs]
    before = "".join([*map("".join, parts[:nearest]), *parts[nearest][:number]])
    whole, cut = "".join(map("".join, parts)), len(before) + letter
    if not _letters(whole[cut:])[0]:
        cut = max([0, *_letters(whole)[1]])
    return ClickedLetters(
        _letters(whole[:cut])[0], _letters(whole[cut:])[0], word[0] if word else ""
    )


def _letter_at(run: Text, x: float) -> tuple[int, int]:
    """Which of its parts lies there, and about which letter of that."""
    widths = [part.width * run.size + run.stretch * (part.text == " ") for part in run.parts]
    share = min(max((x - run.x) / (run.width or 1), 0), 0.999)
    left = (0.999 - share if run.parts[0].is_rtl else share) * sum(widths)
    for number, (part, width) in enumerate(zip(run.parts, widths, strict=True)):
        if left < width:
            return number, int(left / width * len(part.text))
        left -= width
    return len(widths) - 1, 0


def _shared(one: str, other: str) -> int:
    differing = (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(one), len(other)))


def _letters(text: str) -> tuple[str, list[int]]:
    pairs = [(each, at) for at, c in enumerate(text) if c.isalnum() for each in c.casefold()]
    return "".join([letter for letter, _ in pairs]), [at for _, at in pairs]
