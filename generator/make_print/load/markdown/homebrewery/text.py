"""The lines between a brew's braces: headings, `::` lists, spacers, tables and injections."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from make_print.load.markdown.css import take_alignment, text_css
from make_print.load.markdown.homebrewery.attributes import (
    ATTRIBUTES,
    BrewAttributes,
    read_attributes,
)
from make_print.load.markdown.homebrewery.classes import BOXES, name_unknown
from make_print.load.markdown.homebrewery.inline import BrewInline, is_injection
from make_print.load.markdown.homebrewery.legacy import RULE_LINE
from make_print.load.markdown.homebrewery.tables import is_row, table_of
from make_print.load.markdown.lines import SourceLine, with_fences
from make_print.load.markdown.wrapping import anchor, boxed, in_div, placed
from make_print.model.diagnostic import Place

HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \t]++(.*))?")
_SPACER = re.compile(r"\s*+(?::++|(?:<br */?>\s*+)++)\s*+")
_INJECTION = re.compile(rf"\s*+\{{({ATTRIBUTES})\}}\s*")
# Colons within an icon's name, code or an address do not part a term from its meaning.
_TERM = re.compile(r"`[^`]*+`|\\.|:[a-z]{2,3}_\w++:|\]\([^()\s]*+\)|(::)")
# After a space, any of the theme's styles may name a box. With none, only our own names do.
_CALLOUT = re.compile(
    r"(?i)\s*+(:{3,}+) *+(?:(?<= )[a-z]|stock-|"
    r"(?:stat[-_]?(?:line|block)|read[-_]?aloud|room|roll|wide|facing)\b)"
)
_ITEM = re.compile(r"\s*+(?:[-+*]|\d{1,9}[.)])\s|\s*>")


def _term_end(text: str) -> int | None:
    marks = _TERM.finditer(text) if "::" in text else ()
    return next((mark.start() for mark in marks if mark[1]), None)


def _as_typed(lines: Sequence[SourceLine]) -> Iterator[tuple[SourceLine, bool]]:
    """Each line, and whether it is code or the fence of one of our boxes."""
    fences: list[str] = []
    for line, is_code in with_fences(lines):
        if not is_code and (opening := _CALLOUT.match(line.text)):
            fences.append(opening[1])
            yield line, True
        elif not is_code and fences and line.text.strip() == fences[-1]:
            fences.pop()
            yield line, True
        else:
            yield line, is_code


def _kind(text: str, is_code: bool) -> str:
    if is_code:
        return "code"
    if not text.strip():
        return "blank"
    if _SPACER.fullmatch(text):
        return "spacer"
    if (found := _INJECTION.fullmatch(text)) and is_injection(read_attributes(found[1])):
        return "injection"
    if HEADING.fullmatch(text):
        return "heading"
    if RULE_LINE.fullmatch(text):
        return "rule"
    if is_row(text) and (text.lstrip()[0] == "|" or _term_end(text) is None):
        return "row"
    return "text" if _term_end(text) is None or _ITEM.match(text) else "term"


def dressed(
    lines: list[SourceLine], given: BrewAttributes, place: Place, inline: BrewInline
) -> list[SourceLine]:
    """Some blocks, with all that these classes and properties can give them here."""
    name_unknown(given, place, inline.losses)
    side = take_alignment(given.css)
    lines = in_div(text_css(given.css, place, inline.losses), lines, place)
    style = next((BOXES[name] for name in BOXES if given.has(name)), "")
    if any(line.text.strip() for line in lines):
        for each in filter(None, (side, style)):
            lines = boxed(each, lines, place)
    return [*anchor(given.id, place), *lines]


def text_lines(lines: Sequence[SourceLine], inline: BrewInline, within: str) -> list[SourceLine]:
    """`within` is the class of the nearest box round them, or of their page if it is a cover."""
    runs: list[tuple[str, list[SourceLine]]] = []
    for kind, group in groupby(_as_typed(lines), lambda each: _kind(each[0].text, each[1])):
        own = [line for line, _ in group]
        runs += (
            [(kind, [line]) for line in own] if kind in ("heading", "injection") else [(kind, own)]
        )
    made: list[SourceLine] = []
    # Where the last block starts in `made`.
    start = 0
    for n, (kind, own) in enumerate(runs):
        before = runs[n - 1][0] if n else "blank"
        after = runs[n + 1] if n + 1 < len(runs) else ("blank", [])
        place = own[0].place
        if kind == "injection":
            if before != "heading":
                given = read_attributes(own[0].text.strip()[1:-1])
                block = dressed(made[start:], given, place, inline)
                made[start:] = boxed("across-page", block, place) if given.has("wide") else block
                start = len(made)
            continue
        if kind != "blank":
            start = len(made)
        if kind == "heading":
            injected = after[1][0].text.strip()[1:-1] if after[0] == "injection" else ""
            made += _heading(own[0], read_attributes(injected), inline, within)
        elif kind == "spacer":
            made += placed(place, "") if within or not made else boxed("brew-space", [], place)
        elif kind == "rule" and within == "monster" and "row" in (before, after[0]):
            # The table of abilities has a ground, which parts it well enough.
            made += placed(place, "")
        elif kind == "rule" and not (before == "text" and "-" in own[0].text and not within):
            made += placed(place, "") if within.endswith("cover") else placed(place, "", "___", "")
        elif kind == "row" and (table := table_of(own, inline.line)) is not None:
            made += table
        elif kind == "term":
            made += _terms(own, inline, made[-1].text if made and before == "text" else "")
        elif kind in ("text", "row"):
            made += [each for line in own for each in _text(line, inline)]
        else:
            made += own
    return made


def _text(line: SourceLine, inline: BrewInline) -> list[SourceLine]:
    text = line.text
    if (end := _term_end(text)) is not None:
        text = f"{text[:end].rstrip()} {text[end + 2 :].lstrip()}"
    made = inline.line(line._replace(text=text)).text
    # What is left out at the start of a line must not turn it into code.
    made = made if text[0].isspace() else made.lstrip(" ")
    return placed(line.place, *made.split("\n"))


def _heading(
    line: SourceLine, given: BrewAttributes, inline: BrewInline, within: str
) -> list[SourceLine]:
    found, place = HEADING.fullmatch(line.text), line.place
    assert found
    title = SourceLine(found[2] or "", place._replace(column=place.column + max(found.start(2), 0)))
    side = take_alignment(given.css)
    words = inline.span(inline.line(title).text.strip(), given._replace(id=""), place)
    if not words.strip():
        return placed(place, "")
    level = len(found[1])
    if within.endswith("cover") and within != "backcover":
        return boxed("title-name" if level == 1 else "title-line", placed(place, words), place)
    # A chapter cannot start within a box, and every monster has its "Actions".
    options = [f"#{given.id}"] * bool(given.id)
    options += [".unlisted"] * (bool(within) and (level > 2 or within != "monster"))
    text = f"{'#' * max(level, 1 + bool(within))} {words}" + f" {{{' '.join(options)}}}" * bool(
        options
    )
    lines = placed(place, "", text, "")
    return boxed(side, lines, place) if side and text[1] == "#" else lines


def _terms(lines: Sequence[SourceLine], inline: BrewInline, above: str) -> list[SourceLine]:
    """`Term :: meaning` is one line. Lines that start with `::` give meanings to the one above."""
    made: list[SourceLine] = []
    if above and all(line.text.lstrip().startswith("::") for line in lines):
        for text, place in lines:
            meaning = inline.line(SourceLine(text.lstrip()[2:].strip(), place)).text.strip()
            made += placed(place, f": {meaning}")
        return made
    for text, place in lines:
        end = _term_end(text) or 0
        term = inline.line(SourceLine(text[:end], place)).text.strip()
        own = place._replace(column=place.column + end + 2)
        meaning = inline.line(SourceLine(text[end + 2 :], own)).text.strip()
        if term and not re.search(r"[*_<]", term):
            term = f"<b>{term}</b>"
        made += placed(place, f"{term} {meaning}".strip(), "")
    return boxed("brew-terms", made, lines[0].place)
