"""The words and icons that a face prints, as plain text in the order that they are read."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from make_print.export.word_walk import WordWalk
from make_print.model.element import Art, Paragraph
from make_print.model.frame import Frame, Item, Placed, Text, transform_of
from make_print.model.shapes.geometry import IDENTITY, Matrix, Rect, around
from make_print.model.walk import Walk

# Stands on each side of an icon's name, until it is known whether a space is needed there.
_APART = "\ue000"


class _Passage(NamedTuple):
    words: str
    area: Rect
    # Of one line, so it can share that with what is beside it.
    is_short: bool = True


def printed_words(face: Frame, spelt: Callable[[str], str] = str, as_typed: bool = False) -> str:
    """`spelt` gives the words for an icon, from its name.

    A form is best read `as_typed` in its template, since its boxes line up with each other.
    """
    gatherer = _Passages()
    gatherer.items(face, IDENTITY)
    passages = [_joined(lines, paragraph) for paragraph, lines in gatherer.lines.items()]
    if as_typed:
        passages += (each for each in gatherer.loose if _APART not in each.words)
        parts = "\n".join(each.words for each in passages).split(_APART)
    else:
        passages += gatherer.loose
        if 2 * sum(paragraph.style.is_rtl for paragraph in gatherer.lines) > len(gatherer.lines):
            passages = [each._replace(area=Matrix(a=-1.0).bounds(each.area)) for each in passages]
        parts = _in_order(passages).split(_APART)
    words = _APART.join(spelt(part) if at % 2 else part for at, part in enumerate(parts))
    words = re.sub(rf"(?<=[^\s(/+“‘\"{_APART}-]){_APART}+(?=[^\s.,;:!?)/”’\"{_APART}])", " ", words)
    lines = words.translate({ord(_APART): "", 0xAD: "", 0x200B: ""}).splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))


def _joined(lines: Sequence[_Passage], paragraph: Paragraph) -> _Passage:
    """A line's end is a space, unless the paragraph shows that it fell within a word."""
    typed, words = paragraph.text.replace("\xad", "").casefold(), lines[0].words
    for line in lines[1:]:
        tail = re.split(rf"[\s{_APART}]", words)[-1].casefold()
        head = re.split(rf"[\s{_APART}]", line.words)[0].casefold().rstrip("-‐")
        if not (tail and head) or f"{tail} {head}" in typed:
            words += " "
        elif tail[-1] in "-‐" and tail + head not in typed:
            words = words[:-1] if tail[:-1] + head in typed else f"{words} "
        elif tail + head not in typed:
            words += "\n" if f"{tail}\n{head}" in typed else " "
        words += line.words
    return _Passage(words, around(line.area for line in lines), len(lines) == 1)


def _in_order(passages: Sequence[_Passage]) -> str:
    """From the top, and what stands side by side from the left."""
    if len(passages) < 2:
        return passages[0].words if passages else ""
    if (rows := _parted(passages, 1))[1:]:
        return "\n".join(map(_in_order, rows))
    if (columns := _parted(passages, 0))[1:]:
        parts = [_in_order(column) for column in columns]
        is_short = all(each.is_short for each in passages) and not any("\n" in p for p in parts)
        return (" " if is_short else "\n").join(parts)
    first, *rest = sorted(passages, key=lambda each: each.area.top)
    return f"{first.words}\n{_in_order(rest)}" if len(rest) < 50 else _from_top(passages)


def _from_top(passages: Sequence[_Passage]) -> str:
    return "\n".join(each.words for each in sorted(passages, key=lambda each: each.area.top))


def _parted(passages: Sequence[_Passage], axis: int) -> list[list[_Passage]]:
    """At each gap that runs right across them. The axis is 0 for x and 1 for y."""
    groups: list[list[_Passage]] = []
    reach = float("-inf")
    for each in sorted(passages, key=lambda each: each.area[axis]):
        if each.area[axis] >= reach:
            groups.append([])
        groups[-1].append(each)
        reach = max(reach, each.area[axis + 2])
    return groups


def _icon(name: str, frame: Frame, matrix: Matrix) -> _Passage:
    # Icons may overlap a little, and still follow each other.
    area = matrix.bounds(frame.rect.grown(-min(frame.width, frame.height) / 5))
    return _Passage(f"{_APART}{name}{_APART}", area)


class _Line(Walk[Matrix, list[_Passage]]):
    def runs(self, frame: Frame, matrix: Matrix) -> list[_Passage]:
        return [run for runs in self.items(frame, matrix) for run in runs]

    def placed(self, item: Placed, outer: Matrix) -> list[_Passage]:
        frame, matrix = item.frame, transform_of(item, outer)
        if frame.role and frame.role.kind == "Figure":
            return [_icon(frame.role.alt, frame, matrix)] if frame.role.alt else []
        runs = [] if frame.is_shadow or frame.drawing else self.runs(frame, matrix)
        if runs and frame.role and frame.role.reads:
            return [_Passage(frame.role.reads, around(run.area for run in runs))]
        return runs

    def text(self, item: Text, matrix: Matrix) -> list[_Passage]:
        return [_Passage("".join(part.text for part in item.parts), matrix.bounds(item.bounds))]

    def _nothing(self, item: Item, matrix: Matrix) -> list[_Passage]:
        return []

    shape = picture = unprinted = _nothing


class _Passages(WordWalk):
    skips_drawings = True

    def __init__(self) -> None:
        self.lines: dict[Paragraph, list[_Passage]] = {}
        self.loose: list[_Passage] = []

    def paragraph(self, paragraph: Paragraph, frame: Frame, matrix: Matrix) -> None:
        if _holds_lines(frame, paragraph):
            self.items(frame, matrix)
        elif runs := _Line().runs(frame, matrix):
            words = "".join(run.words for run in runs).strip()
            line = _Passage(words, around(run.area for run in runs))
            self.lines.setdefault(paragraph, []).append(line)

    def art(self, art: Art, frame: Frame, matrix: Matrix) -> None:
        self.loose += [_icon(art.name, frame, matrix)] if art.name else []

    def words(self, words: str, area: Rect) -> None:
        self.loose.append(_Passage(words, area))


def _holds_lines(frame: Frame, paragraph: Paragraph) -> bool:
    """A paragraph is the element of each of its lines, and may be that of their box too."""
    inner = _Passages()
    inner.items(frame, IDENTITY)
    return paragraph in inner.lines
