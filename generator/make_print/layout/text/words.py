"""Spans to words: the units between which a line may break, each shaped and measured once."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import field, replace
from functools import lru_cache
from typing import NamedTuple

from make_print.layout.text.directions import base_level, with_levels
from make_print.model.element import Span
from make_print.model.frame import Frame, Placed
from make_print.model.quick_dataclass import dataclass
from make_print.model.shapes.geometry import quickly
from make_print.model.style import TextStyle
from make_print.model.writing.capitals import lower, upper
from make_print.model.writing.font import Font, Shaped
from make_print.model.writing.language import comma_and_semicolon, han_form
from make_print.model.writing.scripts import FIRST_EAST_ASIAN
from make_print.resources.fonts.shaping import shape

ICON_HEIGHT = 0.92
ICON_BEARING = 0.05
# The middle of an icon, in ems above the baseline: between those of capitals and lower case.
ICON_MIDDLE = 0.3
_OTHER_BREAK = re.compile("[–—\u200b\u0f0b]")
_SPACED = re.compile(r"[^ ]+ *| +")
_BREAK = r"(?<= )(?![ \n])|(?<=[\n\u200b])|(?<=\w\w[-–])(?=[^\W\d]{2})|(?<=\S[—\u0f0b])(?=\w)"
_OTHER_SPACE = str.maketrans("\t\x0b\x0c\x85\u2028\u2029", " \n\n\n\n\n")


class WordPart(NamedTuple):
    """Part of a word in one style and font, or an icon."""

    style: TextStyle
    content: Shaped | Frame
    width: float


@dataclass(slots=True, eq=False)
class Word:
    pieces: tuple[WordPart, ...]
    width: float
    # The space that follows it, unless a line ends there.
    space: WordPart | None = None
    gap: float = 0.0
    ends_line: bool = False
    # There is something to tell the designer about how its fonts set it, or it is a badge.
    is_remarkable: bool = False
    # It is part of some Chinese or Japanese, so it may have a gap but no space.
    is_unspaced: bool = False
    # If it is one piece and a space, alike in style and font, a line takes them in one step.
    # `replace` leaves these blank, so a changed copy is set piece by piece.
    run: tuple[Shaped, ...] = field(default=(), init=False)
    style: TextStyle | None = field(default=None, init=False)
    font: Font | None = field(default=None, init=False)

    @property
    def with_space(self) -> tuple[WordPart, ...]:
        return self.pieces if self.space is None else (*self.pieces, self.space)

    def followed_by(self, other: "Word") -> "Word":
        return Word(
            self.pieces + other.pieces,
            self.width + other.width,
            other.space,
            other.gap,
            other.ends_line,
            self.is_remarkable or other.is_remarkable,
        )


def words_of(
    spans: list[Span], variable: Callable[[str], str], around: TextStyle | None = None
) -> list[Word]:
    """In the order that they were typed. `around` is the style of their paragraph."""
    if not spans:
        return []
    around = around or spans[0].style
    base = base_level(spans, around, variable)
    words: list[Word] = []
    joins = may_be_unspaced = False
    for span in spans:
        if span.style.badges or (span.variable and span.variable[0] == "@"):
            spans = _expanded(spans, variable)
            break
    if base is not None:
        spans = with_levels(spans, base, around, variable)
    for text, style, icon, name, _, _ in spans:
        if icon:
            # One with no width is only an anchor.
            width = style.size * (ICON_HEIGHT * icon.width / icon.height + 2 * ICON_BEARING)
            width *= icon.width > 0
            word = Word((WordPart(style, icon, width),), width, is_remarkable=bool(style.badges))
            found, text = [word], "icon"
        else:
            text = variable(name) if name else text
            found = _split(text if text.isprintable() else text.translate(_OTHER_SPACE), style)
            may_be_unspaced |= not text.isascii() and max(text) >= FIRST_EAST_ASIAN
        if not found:
            continue
        if joins:
            found[0] = words.pop().followed_by(found[0])
        elif not found[0].pieces and not found[0].ends_line:
            del found[0]
        elif not found[0].pieces and words and not words[-1].ends_line:
            found[0] = words.pop().followed_by(found[0])
        words += found
        last = words[-1] if words else None
        joins = last is not None and not (last.space or last.ends_line or text[-1] in "—\u200b")
    if may_be_unspaced:
        from make_print.layout.text.east_asian import parted

        return parted(words)
    return words


def _expanded(spans: list[Span], variable: Callable[[str], str]) -> list[Span]:
    """With each index term's pages written out, and each badge set."""
    spans = [part for span in spans for part in with_pages(span, variable)]
    if not has_badges(spans):
        return spans
    # A badge is a word that holds a line of words, so each module needs the other.
    from make_print.layout.text.badges import with_badges_set

    return with_badges_set(spans, variable)


def has_badges(spans: list[Span]) -> bool:
    return any([span.style.badges for span in spans])


def height_of_badges(words: list[Word]) -> float:
    """What a line needs, so that its badges keep clear of the lines beside it."""
    slots = (piece.content for word in words for piece in word.pieces if piece.style.badges)
    rooms = (slot.items[0] for slot in slots if isinstance(slot, Frame))
    return max([room.frame.height for room in rooms if isinstance(room, Placed)], default=0.0)


def with_pages(span: Span, variable: Callable[[str], str]) -> list[Span]:
    """An index term's pages, each a link, with runs of them joined: 3, 7–9."""
    if not span.variable.startswith("@"):
        return [span]
    runs: list[list[str]] = []
    for folio in variable(span.variable).split():
        if runs and folio.isdigit() and runs[-1][-1] == str(int(folio) - 1):
            runs[-1][1:] = [folio]
        else:
            runs.append([folio])
    spans = []
    for run in runs:
        linked = _linked(span.style, f"#page:{run[0]}")
        spans += [
            Span(f"{comma_and_semicolon(span.style.language)[0]} ", span.style),
            Span("–".join(run), linked),
        ]
    return spans[1:]


@lru_cache(maxsize=1024)
def _linked(style: TextStyle, target: str) -> TextStyle:
    return replace(style, link=target)


def _split(text: str, style: TextStyle) -> list[Word]:
    if "-" in text or "\n" in text or (not text.isascii() and _OTHER_BREAK.search(text)):
        chunks = re.split(_BREAK, text)
    else:
        chunks = _SPACED.findall(text) if "  " in text else text.replace(" ", " \n").split("\n")
    return list(map(_vocabulary(style).__getitem__, filter(None, chunks)))


class _Vocabulary(dict[str, Word]):
    def __init__(self, style: TextStyle) -> None:
        self._style = style

    def __missing__(self, chunk: str) -> Word:
        word = self[chunk] = make_word(chunk, self._style)
        return word


_vocabulary = lru_cache(maxsize=1024)(_Vocabulary)


def make_word(chunk: str, style: TextStyle) -> Word:
    text, ending = chunk.rstrip(" \n"), chunk[-1]
    pieces = pieces_of(text, style) if text else ()
    word = Word(pieces, 0.0, None, 0.0, ending == "\n")
    font = None
    for piece in pieces:
        word.width += piece.width
        if type(content := piece.content) is Shaped:
            font = content.font
            if content.flaws or font.installed or (font.axes and font.made_styles):
                word.is_remarkable = True
    if ending == " ":
        word.space = space = _space(style, bool(font and font.axes and font.made_styles))
        _, blank, word.gap = space
        if len(pieces) == 1 and type(content) is type(blank) is Shaped and blank.font is font:
            word.run, word.style, word.font = (content, blank), style, font
    return word


@lru_cache(maxsize=1024)
def _space(style: TextStyle, after_made_style: bool) -> WordPart:
    """Only text that shows a made style has its spaces in it, so other text's digest is spared."""
    plain = style if after_made_style or style.level else replace(style, weight=400, italic=False)
    if han_form(style.language) == "ko":
        # A space that suits narrow Latin letters is lost between square ones.
        plain = replace(plain, tracking=style.tracking + 0.08)
    return pieces_of(" ", plain)[0]._replace(style=style)


def pieces_of(text: str, style: TextStyle) -> tuple[WordPart, ...]:
    if style.case in ("upper", "lower"):
        text = (upper if style.case == "upper" else lower)(text, style.language)
    if not text.isascii() and not style.level % 2:
        # Fonts draw a precomposed letter better than they stack an accent.
        text = unicodedata.normalize("NFC", text)
    pieces = []
    for run in shape(text, style):
        pieces.append(quickly(WordPart, (style, run, run.width * style.size)))
    return tuple(pieces)
