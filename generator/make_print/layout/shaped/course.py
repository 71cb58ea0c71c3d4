"""Leads lines down through a room, each as wide as the room is where it lies."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from make_print.layout.shaped.room import Boundary, Labour, Stretch, free_stretches, widest
from make_print.layout.text.insets import Inset
from make_print.layout.text.line_breaking import Line
from make_print.layout.text.paragraph import baseline_in, breaker_for
from make_print.layout.text.tall_letters import Reach, reach_of
from make_print.layout.text.words import Word, height_of_badges
from make_print.model.frame import Text
from make_print.model.shapes.geometry import Rect
from make_print.model.style import TextStyle
from make_print.model.writing.font import Shaped
from make_print.resources.fonts.glyph_outlines import outline_of

# In ems: the least height that a line keeps clear, and the top and foot of an icon or badge.
_CAPITALS, _ICON = 0.65, (-0.85, 0.25)
# In ems: a narrower line would strand a short word.
_SLIVER = 2.5
# In ems: a narrowed line is left ragged if justifying it would add more than this to each space.
_LOOSEST = 0.8
# Breaking all the rest anew for every line would take time as the square of a text's length.
_WORDS_AHEAD = 120
# The places that a line tries on its way down: to each line's height, and at most.
_STEPS, _MOST_PLACES = 6, 200
# What trying a place costs, besides the sides of its outlines.
_LINE_LABOUR = 60
_NOISE = 1e-6


class Berth(NamedTuple):
    """Where one line or block lies."""

    # The blank that is left above it.
    skip: float
    left: float
    right: float
    # The shape has no place for it.
    is_lost: bool = False


class _Band(NamedTuple):
    """The height of a line, and where in that its ink begins and ends."""

    height: float
    top: float
    bottom: float


class Course:
    """A room, for text that is set in a larger box and then made `scale` times the size."""

    def __init__(
        self, boundaries: Sequence[Boundary], scale: float, lines: int, labour: Labour
    ) -> None:
        """`lines` are the most that the text may take, if it says."""
        self.boundaries, self._scale, self.lines_left = [*boundaries], scale, lines
        self._labour, self._cost = labour, _LINE_LABOUR + sum([each.sides for each in boundaries])
        self._shapes = [each for each in boundaries if each.holds]

    @property
    def has_shape(self) -> bool:
        return bool(self._shapes)

    def keep_clear_of(self, area: Rect) -> None:
        self.boundaries.append(Boundary(Rect(*(side * self._scale for side in area)).path, 0.0))

    def stretch(
        self, top: float, bottom: float, within: Stretch, shapes_only: bool = False
    ) -> Stretch:
        scale, boundaries = self._scale, self._shapes if shapes_only else self.boundaries
        self._labour.spend(self._cost)
        band = (top * scale, bottom * scale, (within[0] * scale, within[1] * scale))
        left, right = widest(free_stretches(boundaries, *band))
        return left / scale, right / scale

    def skips(self, y: float, step: float) -> Iterator[float]:
        """How far below `y` to try, down to the foot of the shape or of the last obstacle."""
        feet = [(each.path.bounds.bottom + each.gap) / self._scale for each in self.boundaries]
        shapes = [foot for foot, each in zip(feet, self.boundaries, strict=True) if each.holds]
        depth = max(min(shapes, default=max(feet, default=0.0)) - y, 0.0)
        step = max(step, depth / _MOST_PLACES)
        return (number * step for number in range(int(depth / step) + 2))

    def berth(self, y: float, band: _Band, within: Stretch, need: float) -> Berth:
        """The first place from `y` down for a line that must be `need` wide."""
        need = min(need, within[1] - within[0]) - _NOISE
        for skip in self.skips(y, band.height / _STEPS):
            left, right = self.stretch(y + skip + band.top, y + skip + band.bottom, within)
            if right - left >= need and right > left:
                return Berth(skip, left, right)
        return Berth(skip, *within, self.has_shape)


class Descent:
    """Breaks one paragraph, which starts at (x, y), and remembers where each line went."""

    def __init__(self, course: Course, x: float, y: float, hang: float) -> None:
        """`hang` is the room that it needs on its left, for the marker of a list."""
        self._course, self._x, self._y, self._hang = course, x, y, hang
        self.berths: list[Berth] = []

    def lines(
        self, words: list[Word], style: TextStyle, width: float, indent: float, insets: list[Inset]
    ) -> Iterator[tuple[Line, float, float]]:
        """Each line and the room taken from its sides."""
        words, at, breaker = [*words], 0, breaker_for(style)
        ahead: list[Line] = []
        measure, has_all, reach = 0.0, False, reach_of(words)
        while at < len(words):
            window = words[at : at + _WORDS_AHEAD]
            band = band_of(window, style, width, reach)
            within = (self._x - self._hang, self._x + width)
            beside = [each.left for each in insets if each.lines > len(self.berths)]
            taken = self._hang + sum(beside)
            need = max(window[0].width, min(_SLIVER * style.size, _length(window)))
            self._course.lines_left -= 1
            need = need if self._course.lines_left else _length(window)
            berth = self._course.berth(self._y, band, within, need + taken + indent)
            left, right = berth.left + taken, berth.right
            is_cut_short = len(ahead) < 3 and not has_all
            if not ahead or is_cut_short or abs(right - left - measure) > _NOISE:
                ahead, measure = breaker(window, right - left, indent), right - left
                has_all = at + len(window) == len(words)
            line = ahead.pop(0)
            at += len(line.words) - line.hyphenated
            if line.hyphenated:
                words[at] = ahead[0].words[0]
            self._y += berth.skip
            spare = measure - indent - _length(line.words)
            if measure < width - _NOISE and spare > _LOOSEST * style.size * (len(line.words) - 1):
                line = line._replace(is_last=True)
            if style.align == "center" and not berth.is_lost:
                # It leaves the middle only as far as an obstacle makes it.
                top, bottom = self._y + band.top, self._y + band.bottom
                middle = sum(self._course.stretch(top, bottom, within, True)) / 2
                half = min(_length(line.words) + indent, measure) / 2
                middle = min(max(middle, left + half), right - half)
                left, right = middle - half, middle + half
            self._y += band_of(line.words, style, math.inf, reach).height
            self.berths.append(berth._replace(left=left))
            yield line, left - self._x, within[1] - right
            indent = 0.0


def _length(words: list[Word]) -> float:
    """Of as many as come before a typed break."""
    total = 0.0
    for word in words:
        total += word.width + word.gap
        if word.ends_line:
            break
    return total - word.gap


def band_of(words: list[Word], style: TextStyle, width: float, reach: Reach | None) -> _Band:
    """For a line that starts with these words, and has as many of them as it could."""
    size, top, bottom, badges = style.size, -_CAPITALS * style.size, 0.0, 0.0
    for word in words:
        own, above, below = _reach(word)
        size, top, bottom = max(size, own), min(top, above), max(bottom, below)
        badges = max(badges, height_of_badges([word]))
        width -= word.width + word.gap
        if word.ends_line or width < 0:
            break
    height = max(size * style.leading, badges)
    baseline = baseline_in(height, style, size)
    if reach:
        height, baseline = reach.fitted(height, baseline)
    if badges:
        top, bottom = (
            min(top, (height - badges) / 2 - baseline),
            max(bottom, (height + badges) / 2 - baseline),
        )
    return _Band(height, baseline + top, baseline + bottom)


@lru_cache(maxsize=10_000)
def _reach(word: Word) -> tuple[float, float, float]:
    """Its largest size, and how far its ink goes above and below the baseline."""
    size = top = bottom = 0.0
    for style, content, width in word.pieces:
        if type(content) is Shaped:
            ink = outline_of(Text(0.0, 0.0, width, style.size, style.colour, (content,))).bounds
            above, below = min(ink.top, -_CAPITALS * style.size), ink.bottom
        else:
            above, below = (share * style.size for share in _ICON)
        edge = style.outline.width / 2 if style.outline else 0.0
        size = max(size, style.size)
        top, bottom = min(top, above - edge - style.rise), max(bottom, below + edge - style.rise)
    return size, top, bottom
