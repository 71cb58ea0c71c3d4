"""What a macro or a `{% set %}` block writes has a twin too, so that logic sees its source.

Its words are written in both languages, between markers, and parted when the block ends.
"""

import re

from markupsafe import Markup

from make_print.compose.marks import ANY_MARKER
from make_print.load.translation.twins import Twin, Twinned, twinned

_START = "\ufdd9"
_BOTH = re.compile("\ufdd9([^\ufdd9-\ufddb]*)\ufdda([^\ufddb]*)\ufddb")


def in_both_languages(source: str, translation: str) -> str:
    return f"\ufdd9{source}\ufdda{translation}\ufddb"


def rewritten(value: object) -> Markup | None:
    """A block's text as it is written again, perhaps into another block. None for other values."""
    if isinstance(value, Twinned) and isinstance(value.twin.text, Markup):
        return Markup(in_both_languages(str(value), value.twin.text))
    return None


def parted(written: str) -> tuple[str, str | None]:
    """What prints, and the same with its source, if that can be compared."""
    if _START not in written:
        return written, None
    source, text = _BOTH.sub(r"\1", written), _BOTH.sub(r"\2", written)
    # Tags and values are markers by now, which equal no text in any language.
    return text, None if ANY_MARKER.search(source) else twinned(source, Twin(Markup(text)))
