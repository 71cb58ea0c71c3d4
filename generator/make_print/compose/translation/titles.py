"""A translated heading's words in the game's own language, of which its anchor is made."""

import html
import re

from make_print.compose.marks import VALUE, Marks
from make_print.compose.translation import masking
from make_print.compose.translation.allowed_code import spelling_of
from make_print.compose.translation.passages import ICON, TAG, TARGET
from make_print.model.diagnostic import Place
from make_print.model.translated_place import Rewording, wordings_at

_PICTURE = re.compile(r"!\[[^\[\]]*\](?:\([^()]*\)|\[[^\[\]]*\])")
_EMPHASIS = re.compile(r"(?<![\w\\])(_++)(.+?)\1(?!\w)")


def title_as_written(line: str, place: Place | None, marks: Marks) -> str:
    """Nothing, if no part of the heading on that line is translated."""
    own = [each for each in wordings_at(place) if each.kind in ("heading", "title")]
    if len(own) == 1:
        line = _with_values(own[0], line)
    elif not hasattr(marks.plain(line), "twin"):
        return ""
    line = TAG.sub(lambda tag: " " * (tag[2] == "br"), TARGET.sub("", _PICTURE.sub("", line)))
    words = ICON.sub("", str(marks.plain(html.unescape(_EMPHASIS.sub(r"\2", line)))))
    return " ".join(re.sub(r"[*`~\\\[\]]", "", words).split())


def _with_values(wording: Rewording, line: str) -> str:
    """Its source, with the markers that its translation printed."""
    if "{{" not in wording.source:
        return wording.source
    printed = (code for code in masking.jinja_in(wording.text) if code.kind == masking.VALUE)
    markers = (found[0] for found in VALUE.finditer(line))
    known = dict(zip(map(spelling_of, printed), markers, strict=False))
    pieces = masking.Masked(wording.source, True).pieces()
    return "".join(p if isinstance(p, str) else known.get(spelling_of(p), "") for p in pieces)
