"""What Chinese, Japanese and Korean need of styles: their own emphasis, and more leading."""

import unicodedata
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from make_print.model.element import Span
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.style import TextStyle
from make_print.model.writing.scripts import FIRST_EAST_ASIAN, is_east_asian
from make_print.resources import bundled

if TYPE_CHECKING:
    from markdown_it.rules_inline import StateInline

_STARS = lazy_pattern(r"\*{1,3}(?!\*)")
# One star before a figure multiplies, unless a later one closes it.
_TIMES = lazy_pattern(r"\*\d[^*]*+(?:$|\*[\d*])")
_AIRIER = 1.22


def opened_leading(leading: float, written: str) -> float:
    """These characters fill their line's height, so the stock theme's lines are set further apart.

    A game's own leading is as it says, and so is that of a label, which is solid."""
    place = getattr(written, "place", None)
    is_stock = place is not None and str(place.file).startswith(str(bundled.TEMPLATES))
    return round(leading * _AIRIER, 3) if is_stock and leading > 1 else leading


def stars_without_spaces(state: "StateInline", silent: bool) -> bool:
    """CommonMark wants a space after `**注意：**`, which these languages would never have."""
    source, start = state.src, state.pos
    if silent or source[start] != "*" or source.isascii():
        return False
    if not (stars := _STARS.match(source, start)):
        return False
    before, after = source[start - 1 : start] or " ", source[stars.end() : stars.end() + 1] or " "
    if not (is_east_asian(before) or is_east_asian(after)):
        return False
    from markdown_it.rules_inline.emphasis import tokenize

    count, waiting = len(stars[0]), sum(each.marker == ord("*") for each in state.delimiters)
    if not waiting % 2 and _TIMES.match(source, start):
        state.pending, state.pos = state.pending + "*", start + 1
        return True
    tokenize(state, silent)
    for delimiter in state.delimiters[-count:]:
        delimiter.open = not after.isspace() and unicodedata.category(after) not in ("Pe", "Pf")
        delimiter.close = not before.isspace() and unicodedata.category(before) not in ("Ps", "Pi")
    return True


def with_dots(spans: list[Span]) -> list[Span]:
    """These scripts have no italic, so a stressed word has dots. A whole passage is left plain."""
    stressed = [span.style.italic and "em" in span.within for span in spans]
    if all(is_em or not span.text.strip() for span, is_em in zip(spans, stressed, strict=True)):
        return spans
    return [
        span._replace(style=_dotted(span.style)) if is_em and _has_no_italic(span.text) else span
        for span, is_em in zip(spans, stressed, strict=True)
    ]


def _has_no_italic(text: str) -> bool:
    return max(text, default="") >= FIRST_EAST_ASIAN and any(map(is_east_asian, text))


@lru_cache(maxsize=256)
def _dotted(style: TextStyle) -> TextStyle:
    return replace(style, dotted=True)
