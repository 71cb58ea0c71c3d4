"""Stands in for a translator."""

import re
import string

from make_print import Options
from make_print.load.translation.catalogue import is_product_context
from make_print.load.translation.po_file import read_po
from make_print.load.translation.po_writer import po_text
from make_print.model.diagnostic import Report
from make_print.run.translating.translate import translate

_KEPT = re.compile(
    r"(\{\{.*?\}\}|\{%.*?%\}|\{[^{}\s]*\}|</?[a-z](?:\"[^\"]*\"|[^<>])*>|:[\w/-]+:|&#?\w+;|\]\([^()]*\)"
    r"|\]\[[^\]]*\]|\[\^[^\]]*\]|%[\d.]*[sdf]|\\n)"
)
_ACCENTED = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_SMALL_GREEK = "αβψδεφγηιξκλμνοπθρστυωςχυζ"
_GREEK = str.maketrans(string.ascii_letters, _SMALL_GREEK + _SMALL_GREEK.upper())


def pseudo(text, letters=_ACCENTED):
    """With an accent on every vowel of its words."""
    parts = _KEPT.split(text)
    parts[::2] = [part.translate(letters) for part in parts[::2]]
    return "".join(parts)


def in_greek(text):
    """With no Latin letter in its words, so that any that prints was not translated."""
    return pseudo(text, _GREEK)


def entries_of(path):
    return read_po(path.read_text("utf-8"), path)


def fill(path, change, product=True):
    """`change` gives each translation, or is a dict of some."""
    header, *entries = entries_of(path)
    for entry in entries:
        if isinstance(change, dict):
            entry.texts = [change[entry.source]] if entry.source in change else entry.texts
        elif product or not is_product_context(entry.context):
            forms = [entry.source, *[entry.plural] * (len(entry.texts) - 1)]
            entry.texts = [change(form) for form in forms]
    path.write_text(po_text([header, *entries]), "utf-8")


def extract(source, language="es", **options):
    report = Report()
    tally = translate(source, Options(language=language, **options), report)
    assert tally, [str(each) for each in report.diagnostics]
    return tally


def sources_in(path):
    entries = entries_of(path)[1:]
    return [e.source for e in entries if not (e.is_obsolete or is_product_context(e.context))]


def line_of(path, source):
    return next(entry.texts[0].place.line for entry in entries_of(path) if entry.source == source)
