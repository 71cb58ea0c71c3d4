"""What a template fills in: the `value` of a field, and whether a tick is `ticked`."""

from make_print.compose.attributes.vocabulary import spelt
from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.compose.markdown.cell_lines import with_breaks
from make_print.compose.marks import VALUE
from make_print.compose.tags import MOST_CHARACTERS, Tag
from make_print.compose.text.inline import SpanWriter
from make_print.load.data.values import as_number
from make_print.model.diagnostic import ContentError, LimitError
from make_print.model.element import Flow, LineArt, Paragraph
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.source_map import Origin
from make_print.model.style import PLAIN

# Spreadsheets write their truth values in their own language.
_YES = {*["true", "yes", "y", "on", "x", "✓", "✔", "☑", "☒", "✅", "●", "checked", "ticked"]}
_YES |= {*["wahr", "ja", "vrai", "oui", "verdadero", "sí", "sì", "si", "vero", "verdadeiro", "sim"]}
_NO = {
    "",
    *[
        "false",
        "no",
        "n",
        "off",
        "none",
        "n/a",
        "-",
        "–",
        "—",
        "☐",
        "○",
        "falsch",
        "nein",
        "faux",
        "non",
        "falso",
        "não",
    ],
}
_PRINTED_VALUE = lazy_pattern(rf"""(?<![\w-])value\s*=\s*(?:"[^"]*?|'[^']*?)?{VALUE.pattern}""")
# As a viewer sets what is typed, so that a value looks the same once it has been edited.
_TYPED = (
    *{"font": "Alegreya Sans", "weight": "regular", "italic": "false", "case": "none"}.items(),
    *{"features": "lnum", "tracking": "0", "leading": "1.2", "indent": "0"}.items(),
    *{"balance": "false", "hyphenate": "false", "underline": "false", "strike": "false"}.items(),
)


def is_ticked(value: str) -> bool:
    word = value.strip().casefold()
    if (number := as_number(word)) is not None:
        return bool(number)
    if word not in _YES | _NO:
        hint = "write yes, x, true or 1 for a tick, and no, false, 0 or nothing for none"
        place = getattr(value, "place", None)
        raise ContentError(f"`{value[:40]}` does not say whether a box is ticked", hint, place)
    return word in _YES


def fill_in(figure: LineArt, tag: Tag, scope: Scope, context: ComposeContext) -> LineArt:
    if tag.name == "tick":
        marks = (value for name, value in tag.attributes if spelt(name) == "ticked")
        figure.value = "Yes" if any(map(is_ticked, marks)) else ""
        return figure
    value = tag.get("value")
    if len(value) > MOST_CHARACTERS:
        message = f"this value has more than the limit of {MOST_CHARACTERS:,} characters"
        raise LimitError(message, "cut it", getattr(value, "place", None))
    lines = [" ".join(line.split()) for line in with_breaks(value).strip().splitlines()]
    if not lines:
        return figure
    figure.value = "\n".join(lines)
    ranged = (("align", "left"),) if scope.text.align == "justify" else ()
    typed = context.cascade.settle(scope, "", (*_TYPED, *ranged), tag.place, "text")[0]
    printed = _PRINTED_VALUE.search(tag.written)
    writer = SpanWriter(context, Origin(tag.place, int(printed[1]) if printed else None), "cell")
    writer.literal(figure.value, typed)
    words = Paragraph(PLAIN, typed.text, tag.place, writer.finished())
    figure.entry = Flow(PLAIN, typed.text, tag.place, [words])
    return figure
