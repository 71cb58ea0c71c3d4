"""Puts translated lines in our boxes, and in HTML's wrappers."""

import html
from collections.abc import Sequence

from make_print.load.markdown.lines import SourceLine
from make_print.model.diagnostic import LimitError, Place
from make_print.model.lazy_pattern import lazy_pattern

# A block may become three boxes, and Markdown's own limit is 80.
_DEEPEST = 24
_MARKUP = lazy_pattern(r"[\\`*_\[\]<>|~&$=#{}^]|(?<=^\d)[.)]|^[-+:]")


def escaped(words: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", words)


def check_depth(depth: int, place: Place) -> None:
    if depth > _DEEPEST:
        message = f"this block is nested more than the limit of {_DEEPEST} levels deep"
        raise LimitError(message, "close the blocks above it", place)


def placed(place: Place, *texts: str) -> list[SourceLine]:
    return [SourceLine(text, place) for text in texts]


def boxed(
    style: str, lines: Sequence[SourceLine], place: Place, indent: str = ""
) -> list[SourceLine]:
    """A box's fence must be longer than any within it."""
    texts = (line.text.lstrip() for line in lines)
    fence = ":" * max([3, *(len(text) - len(text.lstrip(":")) + 1 for text in texts)])
    opening = placed(place, "", f"{indent}{fence} {style}")
    return [*opening, *lines, *placed(place, "", indent + fence, "")]


def in_div(
    css: str, lines: Sequence[SourceLine], place: Place, indent: str = ""
) -> list[SourceLine]:
    if not css:
        return list(lines)
    opening = placed(place, "", f'{indent}<div style="{html.escape(css)}">', "")
    return [*opening, *lines, *placed(place, "", f"{indent}</div>", "")]


def anchor(name: str, place: Place, indent: str = "") -> list[SourceLine]:
    """The next paragraph or heading takes this id."""
    return placed(place, "", f'{indent}<div id="{html.escape(name)}"></div>', "") if name else []


def anchor_tag(name: str) -> str:
    return f'<a id="{html.escape(name)}"></a>' if name else ""


def span_tags(css: str) -> tuple[str, str]:
    return (f'<span style="{html.escape(css)}">', "</span>") if css else ("", "")
