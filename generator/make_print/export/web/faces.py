"""What a card, sheet or mat says and shows, as text for a screen."""

import re
from collections.abc import Iterable, Sequence

from make_print.components.rows import Row
from make_print.export.printed_words import printed_words
from make_print.load.settings.symbols import Symbol
from make_print.load.translation.twins import shown
from make_print.model.element import Art, Paragraph
from make_print.model.frame import Frame, Item, Placed
from make_print.model.walk import Walk

_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3})(\S.*?)\1(?!\w)")
_COMMENT = re.compile(r"(?s)<!--.*?(?:-->|$)")
_FIGURE = r"[-+−]?\d\S{0,4}(?: \([-+−]\d+\))?"
# A label over its figure, and a row of those.
_SCORE = rf"[^\W\d]{{2,12}}\n{_FIGURE}$"
_SCORES = re.compile(rf"(?m)^{_SCORE}(?:\n{_SCORE})+")
_LONE_ICON = re.compile(r"\[[^\[\]]+\]")
# A symbol's code, such as the E of {E}, means nothing without its picture.
_LONGEST_CODE = 2


def face_lines(face: Frame, symbols: Iterable[Symbol], as_typed: bool = False) -> list[str]:
    """An icon is its name in brackets, so that it is not taken for a word of the text."""
    icons = {
        code.casefold(): re.split("[/:]", symbol.icon)[-1].partition(".")[0]
        for symbol in symbols
        if symbol.icon and not symbol.text
        if len(code := symbol.notation.strip("{}[]<>()@")) <= _LONGEST_CODE
    }

    def spelt(name: str) -> str:
        is_figure = re.fullmatch(_FIGURE, name)
        return name if is_figure else f"[{icons.get(name.casefold(), name).replace('-', ' ')}]"

    def in_a_row(scores: re.Match[str]) -> str:
        parts = scores[0].split("\n")
        return ", ".join(map(" ".join, zip(parts[::2], parts[1::2], strict=True)))

    lines = printed_words(face, spelt, as_typed).splitlines()
    said = [line for line in lines if not _LONE_ICON.fullmatch(line)]
    # An icon by itself adds nothing if the text names it, as a label's or a suit's often does.
    kept = (line for line in lines if line in said or not is_among(line, said))
    return _SCORES.sub(in_a_row, "\n".join(kept)).splitlines()


def is_among(words: str, lines: Sequence[str]) -> bool:
    def bare(text: str) -> str:
        return " ".join(re.findall(r"\w+", text.casefold()))

    return bool(bare(words)) and f" {bare(words)} " in f" {bare(' '.join(lines))} "


def public_name(row: Row, lines: Sequence[str]) -> str:
    """A row with no name is known by some other column, which may be private."""
    is_public = row.record.text("name", "title") or is_among(row.title, lines)
    return plain_cell(row.title) if is_public else ""


def plain_cell(cell: str) -> str:
    """Without comments, or the marks of emphasis that a face would not print."""
    return " ".join(_EMPHASIS.sub(r"\2", _COMMENT.sub("", shown(cell))).split())


def described(face: Frame) -> str:
    gatherer = _Descriptions()
    gatherer.placed(Placed(face), None)
    return ". ".join(gatherer.found)


class _Descriptions(Walk[None, None]):
    def __init__(self) -> None:
        self.found: dict[str, None] = {}

    def placed(self, item: Placed, state: None) -> None:
        frame, element = item.frame, item.frame.element
        # Icons are read among the words.
        if isinstance(element, Paragraph) or (isinstance(element, Art) and element.is_icon):
            return
        if frame.role and frame.role.kind == "Figure" and frame.role.alt.strip():
            self.found[" ".join(frame.role.alt.split()).rstrip(".")] = None
        elif not (frame.drawing or frame.is_shadow):
            self.items(frame, state)

    def _nothing(self, item: Item, state: None) -> None:
        """It has no description."""

    text = shape = picture = unprinted = _nothing
