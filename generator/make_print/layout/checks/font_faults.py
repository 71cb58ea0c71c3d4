"""What to say of characters that the fonts cannot set as they were asked to."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from make_print.layout.text.words import words_of
from make_print.model.diagnostic import Diagnostic, Place, Severity
from make_print.model.element import Paragraph, Span
from make_print.model.frame import Note
from make_print.model.shapes.geometry import Rect
from make_print.model.style import TextStyle
from make_print.model.writing.font import MADE_BOLD, MADE_SMALL, Font, Shaped
from make_print.resources.fonts.library import BOLD, SCRIPT_FAMILIES
from make_print.resources.fonts.open_fonts import open_font

_MOST_NAMED = 5
_FLAWS: dict[str, tuple[Severity, str, str]] = {
    "blank": (
        "warning",
        "the font {family} draws nothing for {characters}, so a gap prints instead",
        "set it in another font",
    ),
    "parted": (
        "warning",
        "no font has one picture for {characters}, so its parts print side by side",
        "choose another emoji, or use an icon",
    ),
    "toneless": (
        "note",
        "emoji print in one colour, so {characters} loses its skin tone",
        "if the tone matters, use an icon",
    ),
}


def notes(paragraph: Paragraph, variable: Callable[[str], str], area: Rect) -> Iterator[Note]:
    """One for each fault of each value that the paragraph prints, and of its typed text."""
    by_value: dict[int | None, list[Span]] = {}
    if paragraph.initial:
        # A drop capital was cut from the first span.
        by_value[paragraph.spans[0].value if paragraph.spans else None] = [paragraph.initial]
    for span in paragraph.spans:
        by_value.setdefault(span.value, []).append(span)
    for value, spans in by_value.items():
        for fault in _in_spans(spans, paragraph.place, variable):
            named = (c for span in spans for c in span.text if f"U+{ord(c):04X}" in fault.message)
            yield Note(area, fault, value, next(named, ""))


def in_label(text: str, style: TextStyle, place: Place | None) -> Iterator[Diagnostic]:
    """Of words that the program adds to a page, such as a footer."""
    return _in_spans([Span(text, style)], place, str)


def _in_spans(
    spans: Sequence[Span], place: Place | None, variable: Callable[[str], str]
) -> Iterator[Diagnostic]:
    parts = [
        piece.content
        for span in spans
        for word in words_of([_without_badges(span)], variable)
        if word.is_remarkable
        for piece in word.pieces
        if isinstance(piece.content, Shaped)
    ]
    yield from _missing(parts, spans[0].style.language, place)
    for severity, message, hint in dict.fromkeys(_remarks(parts)):
        yield Diagnostic(severity, message, place, hint, cause=message)


def _missing(parts: list[Shaped], language: str, place: Place | None) -> Iterator[Diagnostic]:
    """All that one font would supply, anywhere in the game, is one fault."""
    text, by_advice = "".join([part.text for part in parts]), dict[str, list[str]]()
    flaws = (flaw for part in parts for flaw in part.flaws if flaw.kind == "missing")
    for _, character in dict.fromkeys(flaws):
        from make_print.resources.fonts.advice import advice_for

        by_advice.setdefault(advice_for(character[0], language, text), []).append(character)
    for advice, characters in by_advice.items():
        message = f"no font has {_listed(characters)}, so a box prints instead"
        hint = advice or "put a font that has it in the game's fonts folder"
        yield Diagnostic("warning", message, place, hint, cause=advice or message)


def _without_badges(span: Span) -> Span:
    return span._replace(style=replace(span.style, badges=())) if span.style.badges else span


def _remarks(parts: list[Shaped]) -> Iterator[tuple[Severity, str, str]]:
    flawed: dict[tuple[str, str], list[str]] = {}
    for part in parts:
        for kind, text in (flaw for flaw in part.flaws if flaw.kind in _FLAWS):
            family = open_font(part.font).name if kind == "blank" else ""
            flawed.setdefault((kind, family), []).append(text)
    for (name, family), texts in flawed.items():
        severity, message, hint = _FLAWS[name]
        yield severity, message.format(characters=_listed(texts), family=family), hint
    for font in dict.fromkeys(part.font for part in parts):
        if family := font.installed:
            message = f"the installed font {family} supplies characters that the game's fonts lack"
            hint = "put it in the game's fonts folder, so that the game builds alike everywhere"
            yield "note", message, hint
        # No italic of these exists, so there is nothing to advise.
        if open_font(font).family not in SCRIPT_FAMILIES:
            yield from (_made_style(font, style) for style in font.made_styles)


def _made_style(font: Font, style: str) -> tuple[Severity, str, str]:
    opened = open_font(font)
    if style == MADE_SMALL:
        message = f"the font {opened.name} has no small capitals, so its capitals are scaled down"
        return "note", message, "for better letters, choose a font that has them"
    lack, how = ("bold", "thickened") if style == MADE_BOLD else ("italic", "slanted")
    if opened.is_italic or opened.weight >= BOLD:
        lack = "bold italic"
    message = f"the font {opened.name} has no {lack}, so its letters are {how}"
    return "note", message, f"if it has a file for {lack}, put that in the game's fonts folder"


def _listed(texts: list[str]) -> str:
    names = [_named(text) for text in dict.fromkeys(texts)]
    return ", ".join(names[:_MOST_NAMED] + (["…"] if names[_MOST_NAMED:] else []))


def _named(text: str) -> str:
    codes = " ".join(f"U+{ord(character):04X}" for character in text)
    return f"{text if text[0].isprintable() else ''} ({codes})".strip()
