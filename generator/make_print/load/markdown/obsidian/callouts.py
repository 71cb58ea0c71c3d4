"""Callouts and admonitions, as boxes in the theme's styles."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from make_print.load.markdown.lines import SourceLine
from make_print.load.markdown.obsidian.blocks import CALLOUT
from make_print.load.markdown.wrapping import escaped
from make_print.model.writing.saying import Translate, among

# The types that take each style. Any other looks like a note, as it does in Obsidian.
_TYPES = {
    "aloud": "readaloud read aloud recite boxed boxedtext boxtext narration narrate narrative "
    "description descriptive flavor flavour flavortext handout",
    "quote": "quote cite epigraph caption",
    "facts": "infobox encounter encountertable",
    "stats": "statblock statblocks stats monster creature",
    "warning": "warning caution attention danger error failure fail missing bug trap hazard",
    "secret": "secret secrets spoiler gm dm gmonly dmonly gmnote dmnote gmnotes dmnotes hidden",
    "tip": "tip hint important success check done treasure loot reward",
    "question": "question help faq",
    "example": "example",
    "embed": "column columns multicolumn blank blankcontainer",
}
_STYLES = {name: style for style, names in _TYPES.items() for name in names.split()}
# Their look says what they are, so their type is no title.
_UNTITLED = ("aloud", "quote", "facts", "stats", "embed")
# These types are the same in a vault of any language, so as titles they are our words.
_TITLES = (
    *("Note", "Abstract", "Summary", "Info", "Todo", "Tip", "Hint", "Important", "Success"),
    *("Question", "Help", "Warning", "Caution", "Attention", "Failure", "Danger", "Error"),
    *("Example", "Secret", "Treasure"),
)
_CAPITALS = re.compile(r"(?i)^(?:[gd]m|faq|npc|tldr)(?=$| |only|note)")
_PARAMETER = re.compile(r"\s*(title|collapse|icon|colou?r):(.*)")


class Callout(NamedTuple):
    style: str
    title: str
    lines: Sequence[SourceLine]


def _callout(
    kind: str, title: str | None, lines: Sequence[SourceLine], worded: Translate
) -> Callout:
    style = _STYLES.get(re.sub(r"[\W_]", "", kind.lower()), "")
    if title is None and style not in _UNTITLED:
        words = re.sub(r"[-_]", " ", kind).strip().capitalize()
        words = _CAPITALS.sub(lambda found: f"{found[0].upper()} ", words)
        title = escaped(worded(among(words, _TITLES)))
    return Callout(style, " ".join((title or "").split()), lines)


def callout_of(quote: Sequence[SourceLine], worded: Translate) -> Callout | None:
    if not (head := CALLOUT.match(quote[0].text)):
        return None
    is_untitled = re.search(r"\bno-?t(itle)?\b", head[2] or "")
    title = re.sub(r"^#+ ", "", head[3].strip()) or ("" if is_untitled else None)
    return _callout(head[1], title, quote[1:], worded)


def admonition_of(language: str, lines: Sequence[SourceLine], worded: Translate) -> Callout:
    title, start = None, 0
    while start < len(lines) and (parameter := _PARAMETER.match(lines[start].text)):
        title = parameter[2] if parameter[1] == "title" else title
        start += 1
    return _callout(language[len("ad-") :], title, lines[start:], worded)


def style_of(name: str) -> str:
    return f"stock-callout-{name}".rstrip("-")
