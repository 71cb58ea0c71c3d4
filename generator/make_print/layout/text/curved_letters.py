"""Takes words apart into letters, and stands each of them on a curve."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from make_print.layout.paint.letter_backings import behind_letters, is_backed
from make_print.layout.text.curves import Curve
from make_print.layout.text.east_asian import spread
from make_print.layout.text.paragraph import (
    HIGHLIGHT_BAND,
    STRIKE,
    STRIKE_BAND,
    UNDERLINE_BAND,
    set_alone,
)
from make_print.layout.text.words import Word, WordPart, pieces_of
from make_print.model.element import Paragraph
from make_print.model.frame import Frame, Item, Link, Placed, Role, Shape, Text
from make_print.model.paints.colour import BLACK, HIGHLIGHT, Colour, Wash
from make_print.model.shapes.geometry import Matrix, Path, around
from make_print.model.style import TextStyle
from make_print.model.writing.font import Glyph, Shaped
from make_print.resources.fonts.open_fonts import open_font


def letters_of(words: list[Word]) -> list[WordPart]:
    """Glyphs with their accents, icons and badges. They were shaped as words, and so are kerned."""
    letters = []
    words = spread(words, 0.0)[0] if any([word.is_unspaced for word in words]) else words
    for word in words:
        for piece in word.pieces:
            style, content, _ = piece
            if type(content) is Shaped:
                letters += [WordPart(style, it, it.width * style.size) for it in _split(content)]
            else:
                letters.append(piece)
        letters += [word.space] if word.space else []
    return letters[:-1] if words[-1].space else letters


@lru_cache(maxsize=4096)
def _split(word: Shaped) -> list[Shaped]:
    """Each keeps the text of its whole word, which is what a message about it should quote."""
    clusters: list[list[Glyph]] = []
    for glyph in word.glyphs:
        if not clusters or (glyph.advance and clusters[-1][-1].text):
            clusters.append([])
        clusters[-1].append(glyph)
    return [
        replace(word, glyphs=tuple(glyphs), width=sum([glyph.advance for glyph in glyphs]))
        for glyphs in clusters
    ]


def drawn(
    letters: list[WordPart], starts: list[float], curve: Curve, paragraph: Paragraph, drop: float
) -> list[Item]:
    """`curve` runs `drop` below the middles of the line's capitals."""
    style = paragraph.style
    size = max([style.size, *(letter.style.size for letter in letters)])
    baseline = size * open_font(style.fonts[0]).cap_height / 2 - drop
    pairs = groupby(zip(letters, starts, strict=True), lambda pair: pair[0].style)
    runs = [_CurvedRun(own, [*members], curve, baseline, paragraph) for own, members in pairs]
    texts = [text for run in runs for text in run.texts]
    return [
        *(item for run in runs for item in run.highlight()),
        *(item for run in runs for item in behind_letters(run.texts, run.style)),
        *([_as_words(texts)] if texts else ()),
        *(item for run in runs for item in run.marks()),
    ]


class _CurvedRun:
    """Neighbouring letters of one style."""

    def __init__(
        self,
        style: TextStyle,
        letters: list[tuple[WordPart, float]],
        curve: Curve,
        baseline: float,
        paragraph: Paragraph,
    ) -> None:
        self.style, self._curve, self._y = style, curve, baseline - style.rise
        first, last = (letters[-1], letters[0]) if style.level % 2 else (letters[0], letters[-1])
        self._start, self._end = first[1], last[1] + last[0].width
        self.texts: list[tuple[Text, Matrix]] = []
        self._icons: list[Item] = []
        for (_, content, width), x in letters:
            if isinstance(content, Frame):
                matrix = Matrix(x=-width / 2, y=baseline).then(curve.at(x + width / 2, width))
                icon = set_alone(WordPart(_turned_back(style, matrix), content, width), paragraph)
                self._icons.append(Placed(icon, matrix=matrix))
                continue
            # It turns about the middle of its own shape, not of the tracking after it.
            half = (width - style.tracking * style.size) / 2
            backed = is_backed(style)
            colour = self._colour(x + half)
            text = Text(-half, self._y, 2 * half, style.size, colour, (content,), 0.0, backed)
            self.texts.append((text, curve.at(x + half, width)))

    def _colour(self, x: float) -> Colour:
        """A gradient runs across the whole run, and bends with it."""
        colour, y = self.style.colour, self._y
        if not isinstance(colour.gradient, Wash):
            return colour
        whole = Text(self._start - x, y, self._end - self._start, self.style.size, colour, ())
        return colour._replace(gradient=colour.gradient.over(whole.bounds))

    def _band(self, edges: tuple[float, float]) -> Path:
        top, bottom = (self._y + share * self.style.size for share in edges)
        return self._curve.band(self._start, self._end, top, bottom)

    def highlight(self) -> Iterator[Item]:
        if colour := self.style.highlight:
            yield Shape(self._band(HIGHLIGHT_BAND), colour._replace(role=HIGHLIGHT))

    def marks(self) -> Iterator[Item]:
        style = self.style
        yield from self._icons
        if style.underline:
            yield Shape(self._band(UNDERLINE_BAND), style.colour)
        if style.strike:
            yield Shape(self._band(STRIKE_BAND), style.colour._replace(role=STRIKE))
        if style.link:
            yield Link(self._band(HIGHLIGHT_BAND).bounds, style.link)


def _turned_back(style: TextStyle, matrix: Matrix) -> TextStyle:
    """So that an icon's shadow falls one way, however the icon is turned."""
    if not style.icon_shadow:
        return style
    back, shadows = matrix._replace(x=0.0, y=0.0).inverse, []
    for shadow in style.icon_shadow:
        across, down = back.point(shadow.across, shadow.down)
        shadows.append(shadow._replace(across=across, down=down))
    return replace(style, icon_shadow=tuple(shadows))


def _as_words(texts: list[tuple[Text, Matrix]]) -> Placed:
    """Viewers take letters that lie at different angles for different words, so they are told
    what these read. They learn where that is from an upright space at each side."""
    reads = "".join([glyph.text for text, _ in texts for glyph in text.parts[0].glyphs])
    area, size = around(matrix.bounds(text.bounds) for text, matrix in texts), texts[0][0].size
    space = pieces_of(" ", TextStyle((texts[0][0].parts[0].font,)))[0].content
    assert isinstance(space, Shaped)
    y, width = (area.top + area.bottom + size) / 2, space.width * size
    first, last = (
        Text(x, y, width, size, BLACK, (space,)) for x in (area.left, area.right - width)
    )
    letters = (Placed(Frame(0.0, 0.0, (text,)), matrix=matrix) for text, matrix in texts)
    role = Role("Span", reads=" ".join(reads.split()))
    return Placed(Frame(0.0, 0.0, (first, *letters, last), role=role))
