"""Guesses from its letters the language of a lone source, where that changes its layout."""

import re
from collections.abc import Iterable, Iterator, Mapping

from make_print.load.data.columns import columns_of
from make_print.load.data.nested import cells_in
from make_print.load.data.values import BLANK, Record, Value
from make_print.load.settings.schema import Component, Deck
from make_print.model.diagnostic import Diagnostic, Place
from make_print.model.writing.language import is_right_to_left
from make_print.model.writing.scripts import is_hangul, is_kana

_NAMES = {"he": "Hebrew", "ar": "Arabic", "fa": "Persian", "ur": "Urdu"}
_NAMES |= {"ja": "Japanese", "ko": "Korean", "zh": "Chinese", "zh-Hant": "traditional Chinese"}
_HAN = "[\u4e00-\u9fff]"
# Each holds the characters that its language uses.
_ENCODINGS = {"zh": "gb2312", "ja": "shift_jis", "zh-Hant": "big5"}
_HEBREW, _ARABIC = "[\u05d0-\u05ea]", "[\u0620-\u064a\u066e-\u06d3]"
# Letters that Urdu adds to Persian's, and Persian's own forms of kaf and yeh.
_URDU, _PERSIAN = "[\u0679\u0688\u0691\u06ba\u06d2]", "[\u06a9\u06cc]"
_ENOUGH = 20_000
# These scripts leave out most vowels, so a letter counts for more than a Latin one.
_WORTH = 1.5


def language_by_script(text: str) -> str:
    """Nothing, unless most of it is in Hebrew, Arabic or East Asian letters."""
    text = text[:_ENOUGH]
    if text.isascii():
        return ""
    # Addresses, tags and icons' names are in no language.
    text = re.sub(r"\]\([^)\n]*\)|\w+://\S+|<[^>\n]*>|:[a-z\d-]+:", " ", text)
    letters, hebrew, arabic, urdu, persian = (
        len(re.findall(pattern, text))
        for pattern in (r"[^\W\d_]", _HEBREW, _ARABIC, _URDU, _PERSIAN)
    )
    if (own := max(hebrew, arabic)) * _WORTH <= letters - own:
        return _east_asian(text, letters)
    if hebrew > arabic:
        return "he"
    return "ur" if urdu * 50 > arabic else "fa" if persian * 50 > arabic else "ar"


def _east_asian(text: str, letters: int) -> str:
    han = "".join(re.findall(_HAN, text))
    kana, hangul = ("".join(filter(test, text)) for test in (is_kana, is_hangul))
    if (own := len(han + kana + hangul)) * 2 <= letters - own:
        return ""
    if len(kana + hangul) * 20 > own:
        return "ja" if len(kana) > len(hangul) else "ko"
    held = {code: len(han.encode(name, "ignore")) for code, name in _ENCODINGS.items()}
    return max(("zh", "zh-Hant", "ja"), key=held.__getitem__)


def language_of_decks(components: Iterable[Component], tables: Mapping[str, Value]) -> str:
    """By their titles and texts, since other columns may hold translations."""
    decks = (each for each in components if isinstance(each, Deck))
    return language_by_script(" ".join(w for deck in decks for w in _words(deck, tables)))


def _words(deck: Deck, tables: Mapping[str, Value]) -> Iterator[str]:
    table = tables.get(str(deck.data))
    rows = [row for row in table if isinstance(row, Record)] if isinstance(table, list) else []
    parts = columns_of(rows, deck.columns, deck.ignore).parts if rows else {}
    keys = [parts[part] for part in ("title", "text") if parts.get(part)]
    for row in rows[:200]:
        for key in keys or row.fields:
            yield from cells_in(row.fields.get(key, BLANK))


def guess_note(language: str, place: Place) -> Diagnostic:
    how = "laid out from right to left" if is_right_to_left(language) else "set by its rules"
    message = f"this looks like {_NAMES[language]}, so it is {how}"
    hint = f"a game.yaml says `language: {language}`; for another, use --language CODE"
    return Diagnostic("note", message, place, hint)
