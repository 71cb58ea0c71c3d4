"""Reads `overflow`: what a deck does with text that is too long for its card."""

from make_print.load.settings.reader import Kind, as_cell
from make_print.model.diagnostic import ContentError, suggest

_MODES = ("error", "continue", "back")
_CLIPPING = ("hidden", "clip", "truncate", "ellipsis", "ellipsize", "visible")


def parse_overflow(text: str) -> str:
    if (mode := text.strip().lower()) in _MODES:
        return mode
    hint = suggest(mode, _MODES)
    if mode in _CLIPPING:
        hint = "text is never cut off; `continue` runs it on to more cards, and `back` to the back"
    elif mode in ("shrink", "fit", "auto"):
        hint = 'to shrink a text, give its tag fit="shrink"; `continue` runs it on to more cards'
    raise ContentError(f"unknown value `{text}`", hint)


OVERFLOW = Kind(lambda value: parse_overflow(as_cell(value)), {"enum": list(_MODES)})
