"""Finds the columns that give another column in another language, like `name_fr`."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from make_print.load.data.nested import cells_in
from make_print.load.data.values import (
    BLANK,
    Cell,
    LanguageHeading,
    Record,
    SpreadsheetRows,
    Value,
    field_name,
)
from make_print.model.diagnostic import Diagnostic
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.writing.language import fallbacks, primary, usual_spelling

# Each code, and the names that a heading may give it.
_LANGUAGES = """af afrikaans; ar arabic العربية; be belarusian; bg bulgarian; bn bengali; br breton;
bs bosnian; ca catalan català; cs czech čeština; cy welsh cymraeg; da danish dansk;
de german deutsch allemand alemán tedesco alemão; el greek ελληνικά; eo esperanto;
en english anglais englisch inglés inglese inglês; et estonian; eu basque euskara;
es spanish español espanol castellano espagnol spanisch spagnolo espanhol; fa persian farsi;
fi finnish suomi; fr french français francais französisch francés francese francês; ga irish;
gl galician galego; he hebrew עברית; hi hindi; hr croatian hrvatski; hu hungarian magyar;
hy armenian; id indonesian; is icelandic; it italian italiano italien italienisch;
ja japanese 日本語; ka georgian; kk kazakh; ko korean 한국어; la latin; lt lithuanian; lv latvian;
mk macedonian; ms malay; mt maltese; nb bokmål; nl dutch nederlands; nn nynorsk;
no norwegian norsk; pl polish polski; pt portuguese português portugues; ro romanian română;
ru russian русский; sk slovak; sl slovenian slovene; sq albanian; sr serbian; sv swedish svenska;
sw swahili; ta tamil; th thai; tl tagalog; tr turkish türkçe; uk ukrainian українська; ur urdu;
vi vietnamese; yi yiddish; zh chinese 中文"""
_CODES = {name: line.split()[0] for line in _LANGUAGES.split(";") for name in line.split()}
# At the end of a heading, these more often mean something else.
_DOUBTFUL = frozenset(["be", "br", "hi", "hr", "id", "is", "lv", "ms", "no", "sq"])
_CODE = r"[a-z]{2,3}(?:[-_](?:[a-z]{4}(?:[-_][a-z]{2})?|[a-z]{2}|\d{3}))?"
_BRACKETED = re.compile(r"(.*\S)\s*[(\[]\s*([^()\[\]:]+?)\s*(?::\s*([^()\[\]]+?)\s*)?[)\]]")
_SUFFIXED = re.compile(rf"(?i)(?=[\s_.:/@-]({_CODE})$)")
_BETWEEN_WORDS = re.compile(r"[\s_.-]+|(?<=[a-z])(?=[A-Z])")
_FLAGS = frozenset(["true", "false", "yes", "no", "y", "n", "x"])
_IDENTIFIER = lazy_pattern(r"[a-z\d_./-]+|\S*[\d_]\S*")
_LONGEST_HEADING = 100


class _Suffix(NamedTuple):
    base: str
    language: str
    translation: str = ""
    is_doubtful: bool = False


class LanguageColumns(NamedTuple):
    """Those of some rows that lie together."""

    rows: Sequence[Record]
    columns: dict[str, LanguageHeading]
    # For each field that has no plain column: its heading, and the column that stands for it.
    unheaded: dict[str, tuple[Cell, str]]

    def settle(self, sets_aside: bool) -> None:
        """Gives the rows the plain fields that they lack, and marks the language columns."""
        for row in self.rows:
            for base, (_, key) in self.unheaded.items():
                if key in row.fields:
                    _insert(row.fields, base, row.fields[key], key if sets_aside else "")
        for headings in {id(row.headings): row.headings for row in self.rows}.values():
            for base, (heading, key) in self.unheaded.items():
                added = heading if sets_aside else _heading(heading, _Suffix("", ""))
                _insert(headings, base, added, key if sets_aside else "")
            if sets_aside:
                headings.update({key: h for key, h in self.columns.items() if key in headings})


def _insert(mapping: dict[str, Any], key: str, value: object, before: str) -> None:
    items = [*mapping.items()]
    items.insert([*mapping].index(before) if before in mapping else len(items), (key, value))
    mapping.clear()
    mapping.update(items)


def language_columns(value: Value, written: str, asked: str) -> Iterator[LanguageColumns]:
    """In a table, or at any depth of a file."""
    waiting: list[Value] = [[value]]
    seen = set[int]()
    while waiting:
        holder = waiting.pop()
        items = holder.fields.values() if isinstance(holder, Record) else holder
        inner: list[Any] = [i for i in items if not isinstance(i, str) and id(i) not in seen]
        if not inner:
            continue
        seen.update(map(id, inner))
        waiting += [*inner, *(i.worksheets for i in inner if isinstance(i, SpreadsheetRows))]
        rows = [item for item in inner if isinstance(item, Record)]
        if found := _among(rows, written, asked):
            yield found


def columns_for(headings: dict[str, Cell], language: str) -> dict[str, list[str]]:
    """For each field, the columns that give it in this language, the nearest first."""
    codes, found = fallbacks(language), dict[str, list[str]]()
    own = [
        (codes.index(h.language) if h.language in codes else len(codes), key, h.base)
        for key, h in headings.items()
        if isinstance(h, LanguageHeading) and _serves(h.language, language)
    ]
    for _, key, base in sorted(own, key=lambda each: each[0]):
        found.setdefault(base, []).append(key)
    return found


def _serves(column: str, language: str) -> bool:
    """`pt` serves for `pt-BR`, and `pt-BR` for `pt`, but not for `pt-PT`."""
    return bool(column) and (column in fallbacks(language) or language in fallbacks(column))


def _among(rows: Sequence[Record], written: str, asked: str) -> LanguageColumns | None:
    headings = {
        k: h
        for each in {id(r.headings): r.headings for r in rows}.values()
        for k, h in each.items()
    }
    suffixes = {k: s for k, h in headings.items() if (s := _suffix(str(h), primary(asked)))}
    if not suffixes:
        return None
    bases = {key: field_name(suffix.base) for key, suffix in suffixes.items()}

    def has_words(key: str) -> bool:
        return _are_words(_texts(rows, key), key in suffixes and suffixes[key].is_doubtful)

    def has_sibling(key: str) -> bool:
        others = (k for k in bases if k != key and bases[k] == bases[key])
        return bases[key] in headings or any(
            not suffixes[k].is_doubtful and has_words(k) for k in others
        )

    def is_plain(key: str) -> bool:
        if suffixes[key].translation:
            return True
        return has_words(key) or (
            not _texts(rows, key) and (bases[key] not in headings or has_words(bases[key]))
        )

    sure = {k for k, s in suffixes.items() if not s.is_doubtful and has_sibling(k) and is_plain(k)}
    languages, translated = {suffixes[k].language for k in sure}, {bases[k] for k in sure}
    keys = []
    for key, suffix in suffixes.items():
        if suffix.is_doubtful:
            is_likely = bases[key] in translated or _serves(suffix.language, asked or "und")
            is_one = is_likely and has_sibling(key) and has_words(key)
        else:
            is_own = primary(suffix.language) == primary(written)
            is_one = key in sure or (suffix.language in languages and (has_sibling(key) or is_own))
        keys += [key] * is_one
    unheaded = {}
    for key in sorted(keys, key=lambda k: primary(suffixes[k].language) != primary(written)):
        if bases[key] not in headings and bases[key] not in unheaded:
            unheaded[bases[key]] = (headings[key].reworded(suffixes[key].base), key)
    columns = {key: _heading(headings[key], suffixes[key]) for key in keys}
    return LanguageColumns(rows, columns, unheaded) if columns else None


def _heading(typed: Cell, suffix: _Suffix) -> LanguageHeading:
    heading = LanguageHeading(typed, typed.place, typed.field, typed._end)
    heading.base, heading.language = field_name(suffix.base), suffix.language
    heading.translation = suffix.translation
    return heading


@lru_cache(maxsize=4096)
def _suffix(heading: str, asked: str) -> _Suffix | None:
    """A language that has no name here is known when it is asked for."""
    heading = heading.strip()
    if len(heading) > _LONGEST_HEADING:
        return None
    if found := _BRACKETED.fullmatch(heading):
        language = _CODES.get(found[2].casefold()) or _code(found[2], asked)
        is_doubtful = language in ("id", "no") and len(found[2]) == 2 and not found[3]
        return _Suffix(found[1], language, found[3] or "", is_doubtful) if language else None
    for found in _SUFFIXED.finditer(heading):
        base = heading[: found.start()].rstrip(" _.:/@-")
        if base and (language := _code(found[1], asked)):
            is_doubtful = language in _DOUBTFUL or primary(language) not in _CODES
            return _Suffix(base, language, "", is_doubtful)
    return _loosely_named(heading, asked)


def _loosely_named(heading: str, asked: str) -> _Suffix | None:
    """`nameFr`, `fr_name` or `French name`. Only if it is asked for: `Latin name` may be a fact."""
    words = _BETWEEN_WORDS.split(heading)
    for name, rest in ((words[-1], words[:-1]), (words[0], words[1:])):
        if rest and asked and _CODES.get(name.casefold()) == asked:
            return _Suffix(" ".join(rest), asked, "", is_doubtful=True)
    return None


def field_translated_by(heading: str) -> str:
    """Going by the heading alone: `text` for `text_fr`, and nothing for a plain one."""
    suffix = _suffix(heading, "")
    return field_name(suffix.base) if suffix and not suffix.is_doubtful else ""


def _code(text: str, asked: str) -> str:
    is_known = primary(text) in _CODES or primary(text) == asked
    return usual_spelling(text) if is_known and re.fullmatch(f"(?i){_CODE}", text) else ""


def _texts(rows: Sequence[Record], key: str) -> list[str]:
    cells = (cell for row in rows for cell in cells_in(row.fields.get(key, BLANK)))
    return [text for cell in cells if (text := cell.strip())]


def _are_words(texts: Sequence[str], is_doubtful: bool) -> bool:
    words = [t for t in texts if any(map(str.isalpha, t)) and t.lower() not in _FLAGS]
    if is_doubtful:
        words = [text for text in words if not _IDENTIFIER.fullmatch(text)]
    return len(words) * 2 >= len(texts) > 0


def set_aside_note(columns: Sequence[LanguageHeading]) -> Diagnostic:
    message = f"left out the columns of other languages: {_listed(columns)}"
    hint = f"use --language {columns[0].language}; or to print both, --columns back=HEADING"
    return Diagnostic("note", message, columns[0].place, hint)


def kept_note(columns: Sequence[LanguageHeading]) -> Diagnostic:
    message = f"stock faces print these like any other columns: {_listed(columns)}"
    language = columns[-1].language
    hint = f"to keep them for --language {language}, run `make-print translate` for that language"
    return Diagnostic("note", message, columns[0].place, hint)


def _listed(columns: Sequence[LanguageHeading]) -> str:
    return ", ".join(f"`{heading}`" for heading in dict.fromkeys(columns))
