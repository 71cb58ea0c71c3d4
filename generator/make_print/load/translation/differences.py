"""What a translation has lost or gained: icons, references, values, tags and symbols."""

import re
from collections.abc import Iterator

from make_print.model.diagnostic import Diagnostic, Place

_VALUE = re.compile(r"(?s)\{\{[-+]?(.{1,2000}?)[-+]?\}\}")
_STATEMENT = re.compile(r"(?s)\{%.{1,2000}?%\}")
_CASE_FILTER = re.compile(r"\|(?:lower|upper|capitalize|title)\b")
_KINDS = {
    "reference": re.compile(
        r"(?<=\])\((?:<[^<>]*>|[^\s()]+)|(?<=\])\[[^\[\]]+\]|\[\^[^\]\s]+\]"
        r"|<[A-Za-z][\w+.-]{1,31}:[^\s<>]*>"
    ),
    "icon": re.compile(r"(?<![\w\\]):(?=[\w/-]*[^\W\d])[^\W_][\w/-]{0,80}(?::[\w-]+(?=:))?:"),
    "tag": re.compile(r"<(?:(?:span|a|img|font)\s[^<>]*|sup|sub|u|s|b|i|em|strong)>"),
    "symbol": re.compile(r"\{[^\s{}]{1,20}\}"),
}
# These are meant to change.
_WORDED = re.compile(r"""\b(alt|tooltip|index|see|see-also|title)=(?:"[^"]*"|'[^']*')""")
_FIGURES = re.compile(r"\d{1,9}")
_THOUSANDS = re.compile(r"(?<=\d)[,.'\s](?=\d{3})")
_MOST_NAMED = 4


def _marks(text: str, symbols: re.Pattern[str] | None) -> list[tuple[str, str]]:
    text = _WORDED.sub(r'\1="…"', _STATEMENT.sub(" ", text))
    spelt = [re.sub(r"\s", "", value).replace("'", '"') for value in _VALUE.findall(text)]
    typed = (found[0] for found in _VALUE.finditer(text))
    marks = [
        ("value", f"{_CASE_FILTER.sub('', a)}\n{b}") for a, b in zip(spelt, typed, strict=True)
    ]
    text = _VALUE.sub("x", text)
    for kind, pattern in (*([("symbol", symbols)] if symbols else ()), *_KINDS.items()):
        for found in pattern.finditer(text):
            mark = " ".join(found[0].replace("'", '"').split())
            marks.append((kind, f"{mark}\n{mark.strip('(') if kind == 'reference' else mark}"))
        text = pattern.sub(" ", text)
    return marks


def _beyond(these: list[tuple[str, str]], those: list[tuple[str, str]], counts: bool) -> list[str]:
    """Those of `these` that the other text lacks. A value may be printed more or less often."""
    left = [mark.partition("\n")[0] for _, mark in those]
    named = []
    for kind, mark in these:
        key, _, shown = mark.partition("\n")
        if key not in left:
            named.append(f"the {kind} `{shown}`")
        elif counts and kind in ("icon", "symbol"):
            left.remove(key)
    return [*dict.fromkeys(named)]


def differences(
    source: str, text: str, place: Place | None, symbols: re.Pattern[str] | None = None
) -> Iterator[Diagnostic]:
    """At most one warning. `symbols` matches the game's own."""
    old, new = _marks(source, symbols), _marks(text, symbols)
    # Where it chooses between wordings, each may have its icon.
    counts = "{%" not in text
    lost, gained = _beyond(old, new, counts), _beyond(new, old, counts)
    # In a template, that is an error of its own.
    gained = [each for each in gained if not (each.startswith("the value") and "{{" in source)]
    said = [
        f"{verb} {', '.join(names[:_MOST_NAMED])}{' and more' * (len(names) > _MOST_NAMED)}"
        for verb, names in (("lost", lost), ("gained", gained))
        if names
    ]
    if said:
        hint = "copy each from its source as it is written there, and translate only the words"
        yield Diagnostic("warning", f"this translation has {' and '.join(said)}", place, hint)


def other_figures(source: str, text: str, place: Place | None) -> Iterator[Diagnostic]:
    """A column cannot be marked stale, so a changed number is the one sign that it is.

    It is only a note, since feet may rightly become metres.
    """
    old, new = ({*map(int, _FIGURES.findall(_THOUSANDS.sub("", each)))} for each in (source, text))
    if old - new and new - old:
        message = f"this translation has {min(new - old)} where its source has {min(old - new)}"
        hint = "if the source has changed, bring it up to date"
        yield Diagnostic("note", message, place, hint, "figures")
