"""The no-break spaces that French sets before `; ! ? :` and inside guillemets."""

import re
from collections.abc import Callable, Iterator

from make_print.model.writing.language import usual_spelling

NARROW, FULL = "\u202f", "\xa0"
_SPACES = " \xa0\u202f\u2009"
# A colon in a time, an address or a smiley has something straight after it.
_MARK = re.compile(
    r"[!?]+(?![\w=/])|(?<= )[!?]+(?=[A-ZÀ-Ý])|[:;](?=[\s«»“”\ufffc]|$)|[»›]|[«‹]",
)
# An address, or the name of an icon that was not found.
_VERBATIM = re.compile(r"(?:://|\bwww\.)\S*$|(?<!\S):[\w-]+$")


def french_spaces(text: str, language_at: Callable[[int], str]) -> Iterator[tuple[int, range, str]]:
    """Each mark's position, the spaces typed beside it, and the mark with the space it takes."""
    for found in _MARK.finditer(text):
        at, mark = found.start(), found[0][0]
        language, *rest = usual_spelling(language_at(at)).split("-")
        if language != "fr":
            continue
        space = NARROW if mark in ";!?" or "CH" in rest else FULL
        if mark in "«‹":
            end = at + 1
            while end < len(text) and text[end] in _SPACES:
                end += 1
            if text[end : end + 1] not in "\n»›":
                yield at, range(at + 1, end), mark + _kept(text[at + 1 : end], space)
            continue
        start = at
        while start and text[start - 1] in _SPACES:
            start -= 1
        if not start or text[start - 1] in "\n([{«‹“/" + ("" if mark in "»›" else ":;"):
            continue
        is_typed = start < at
        if not is_typed and mark in ";!?:" and _VERBATIM.search(text, max(at - 200, 0), at):
            continue
        # Canada sets none before these, but one that was typed must not end a line.
        if is_typed or not ("CA" in rest and mark in ";!?"):
            yield at, range(start, at), _kept(text[start:at], space) + mark


def _kept(typed: str, usual: str) -> str:
    """A no-break space that was typed was chosen."""
    return typed if typed in (NARROW, FULL) else usual
