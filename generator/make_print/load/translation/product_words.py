"""The product's own phrases, and the tables that translate them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from make_print.load.data.values import Cell
from make_print.load.translation.catalogue import (
    PRODUCT_CONTEXT,
    Catalogue,
    Phrase,
    is_product_context,
)
from make_print.load.translation.plurals import TRIED, PluralRule, plural_rule
from make_print.load.translation.po_file import PoEntry, read_po
from make_print.model.diagnostic import ContentError, Diagnostic, Report, at, suggest
from make_print.model.writing.language import fallbacks, primary
from make_print.model.writing.saying import PLACEHOLDER
from make_print.resources import bundled

BOLD = "**"
# The longest of our own has under 500 characters. With these, no nesting of phrases runs away.
LONGEST, _MOST_USES = 2000, 2
# A context, and a text in English.
PhraseKey = tuple[str, str]


class Forms(NamedTuple):
    """One phrase in one language."""

    texts: Sequence[str]
    rule: PluralRule | None = None

    def for_count(self, count: int) -> str:
        with at(getattr(self.texts[0], "place", None)):
            return self.texts[self.rule.form_of(count) if self.rule else 0]


def context_of(sense: str) -> str:
    return f"{PRODUCT_CONTEXT}/{sense}" if sense else PRODUCT_CONTEXT


def _bundled(name: str) -> list[PoEntry]:
    path = bundled.LANGUAGES / name
    return read_po(path.read_text("utf-8"), path)


@lru_cache(maxsize=1)
def every_phrase() -> dict[PhraseKey, Phrase]:
    def note(entry: PoEntry) -> str:
        return " ".join(line[2:].strip() for line in entry.comments if line.startswith("#."))

    return {
        (each.context, each.source): Phrase(
            each.source, None, note(each), each.context, each.plural
        )
        for each in _bundled("make-print.pot")
        if each.source
    }


@lru_cache(maxsize=16)
def stock_table(language: str) -> dict[PhraseKey, Forms]:
    """What comes with the product: nothing for English, or for a language that it lacks."""
    table: dict[PhraseKey, Forms] = {}
    names = {path.stem for path in bundled.LANGUAGES.glob("*.po")}
    for code in (code for code in fallbacks(language)[::-1] if code in names):
        header, *entries = _bundled(f"{code}.po")
        rule = plural_rule(header.texts[0], code)
        for each in entries:
            # They have no place, since a designer can do nothing in these files.
            texts = [str(text) for text in each.texts]
            table[each.context, each.source] = Forms(texts, rule if each.plural else None)
    return table


def product_phrases(language: str, catalogue: Catalogue | None = None) -> list[Phrase]:
    """Those that a game must supply in this language, and any that its catalogue has already."""
    is_english, stock = primary(language) == "en", stock_table(language)
    return [
        phrase
        for key, phrase in every_phrase().items()
        if not (is_english or key in stock) or (catalogue and key in catalogue.entries)
    ]


def own_table(catalogue: Catalogue, report: Report) -> dict[PhraseKey, Forms]:
    """What a game supplies. An entry that is at fault is reported, and left out."""
    table: dict[PhraseKey, Forms] = {}
    rule: PluralRule | None = None
    for key, entry in _supplied(catalogue):
        if not (phrase := every_phrase().get(key)):
            report.add(_unknown(entry))
            continue
        with report.catching(entry.place):
            if phrase.plural and not rule:
                header = catalogue.entries.get(("", ""))
                with at(header.texts[0].place if header else None):
                    rule = plural_rule(header.texts[0] if header else "", catalogue.language)
            table[key] = checked_forms(entry, phrase, rule if phrase.plural else None)
    return table


def _supplied(catalogue: Catalogue) -> Iterator[tuple[PhraseKey, PoEntry]]:
    for context, source in catalogue.entries:
        if is_product_context(context) and (entry := catalogue.entry(source, context)):
            yield (context, source), entry


def _unknown(entry: PoEntry) -> Diagnostic:
    """Only a note, since a later release may reword a phrase that a stored game supplies."""
    known = {text.lower(): key for key in every_phrase() for text in key[1:]}
    near = re.fullmatch(r"did you mean `(.*)`\?", suggest(entry.source, known))
    hint = "run `make-print translate` to bring this file up to date"
    if near:
        hint = 'did you mean msgctxt "{}", msgid "{}"?'.format(*known[near[1]])
    message = f"make-print never says “{entry.source[:60]}”, so this entry has no effect"
    return Diagnostic("note", message, entry.place, hint)


def checked_forms(entry: PoEntry, phrase: Phrase, rule: PluralRule | None) -> Forms:
    wanted = rule.forms if rule else 1
    if len(entry.texts) != wanted:
        message = f"this entry needs {wanted} of `msgstr`, and has {len(entry.texts)}"
        hint = f'give it msgid_plural "{phrase.plural}", and msgstr[0] to msgstr[{wanted - 1}]'
        raise ContentError(message, hint if rule else "it has no plural, so give it one")
    texts = [text.reworded(re.sub(r"[ \t\r\n]+", " ", text).strip(" ")) for text in entry.texts]
    for form, text in enumerate(texts):
        # A form that is only for one or two things may say so in words.
        is_exact = rule and all(count <= 2 for count in TRIED if rule.form_of(count) == form)
        check_translation(text, phrase.plural or phrase.text, {"count"} if is_exact else set())
    return Forms(texts, rule)


def check_translation(text: Cell, english: str, optional: set[str]) -> None:
    names, used = set(PLACEHOLDER.findall(english)), Counter(PLACEHOLDER.findall(text))
    offered = ", ".join(f"{{{name}}}" for name in sorted(names))
    hint = f"write {offered} just as the English does" if names else "this text takes none"
    rest = PLACEHOLDER.sub(lambda found: "" if found[1] in names else found[0], text)
    if len(text) > LONGEST:
        message, hint = f"this is longer than the limit of {LONGEST:,} characters", "cut it"
    elif wrong := re.search(r"\{[^{}]{0,40}\}|[{}]", rest):
        message = f"`{wrong[0]}` is not a placeholder of this text"
    elif lost := sorted(names - optional - used.keys()):
        message = f"this translation has lost `{{{lost[0]}}}`"
    elif often := [name for name in used if used[name] > _MOST_USES]:
        message, hint = f"`{{{often[0]}}}` is here more than twice", "say it once"
    elif BOLD in text and BOLD not in english:
        message, hint = "this text cannot be made bold", f"remove each {BOLD}"
    elif english == "d" and not (len(text) == 1 and text.isalpha()):
        message, hint = "a die is named by one letter", "write one, like the W of W6"
    elif text.count(BOLD) % 2:
        message, hint = f"a {BOLD} here is never closed", f"put {BOLD} on both sides of bold words"
    else:
        return
    raise ContentError(message, hint, text.place)
