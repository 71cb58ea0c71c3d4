"""Gives one value its translation."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from make_print.load.data.values import Cell, StyledCell, field_name
from make_print.load.files.folder import Folder
from make_print.load.translation.catalogue import Catalogue, Phrase, is_product_context
from make_print.load.translation.twins import Text, Twin, printed, twinned
from make_print.model.diagnostic import Place, Report
from make_print.model.writing.language import primary

ICON_CONTEXT = "icon"
# Icons, symbols, tags, addresses, formats, dice and codes like `HM-01` read the same anywhere.
_NOT_WORDS = re.compile(
    r":[\w/-]{1,80}:|\{[^\s{}]{0,20}\}|</?[A-Za-z][^<>]{0,200}>|\\n|&#?\w{1,9};|https?://\S+"
    r"|%[\d.]{0,5}[sdf]|\b\d{0,4}[dD]\d+\b|\b\d{1,9}[x×]\d*\b"
    r"|\b(?:[A-Z]{1,5}|[a-z]{1,2})-?\d+[a-zA-Z]?\b"
)
# A column is often filled by a formula that translates or looks up.
_FAILED_FORMULAS = ("#N/A", "#VALUE!", "#REF!", "#NAME?", "#ERROR!", "Loading...")
_COUNTER = re.compile(r"(.)\1*|[ivxl]+|[IVXL]+")


def has_words(text: str) -> bool:
    return any(map(str.isalpha, text)) and any(map(str.isalpha, _NOT_WORDS.sub("", text)))


def is_worded_marker(marker: str) -> bool:
    """`Step 1` is, but `(a)` and `iv.` are not."""
    return not all(map(_COUNTER.fullmatch, re.findall(r"[^\W\d_]+", marker)))


class PhraseBook:
    def __init__(
        self, catalogue: Catalogue, written: str, folder: Folder, is_tracing: bool = False
    ) -> None:
        """One that is tracing translates nothing, so that every phrase is reported as it prints."""
        self.catalogue, self.written, self._folder = catalogue, written, folder
        self.is_tracing = is_tracing
        # It traces with the translations in place, since their lengths may choose other words.
        self.is_following = False
        # British English need list only what differs from American.
        self._is_variant = not is_tracing and primary(written) == primary(catalogue.language)
        self._contexts: dict[str, dict[str, str]] = {}
        for context, source in catalogue.entries:
            if context and not is_product_context(context):
                self._contexts.setdefault(source, {})[_spelt(context)] = context
        self._translated_files: dict[str, bool] = {}

    def twin(
        self, text: Text, phrase: Phrase, contexts: Sequence[str] = (), own: Cell | None = None
    ) -> Text:
        """`contexts` name it, the narrowest first. `own` is its cell in the language's column."""
        place = getattr(text, "place", None) or phrase.place
        if own is not None and own.strip() and own.strip() not in _FAILED_FORMULAS:
            is_used = self.is_following or not self.is_tracing
            return twinned(text, Twin(own, (), place)) if is_used else text
        if self._is_translated_file(place):
            return text
        given = self._contexts.get(phrase.text, {})
        named = [given[key] for key in map(_spelt, contexts) if key in given] if given else []
        if self.is_tracing:
            phrase = phrase._replace(context=next(iter(named), phrase.context))
            found = self.catalogue.find(phrase.text, phrase.context) if self.is_following else None
            if found is not None and has_words(text):
                return twinned(text, Twin(str(_fitted(found, text)), (phrase,), place))
        else:
            for context in (*named, phrase.context):
                if (found := self.catalogue.find(phrase.text, context)) is not None:
                    return twinned(text, Twin(_fitted(found, text), (), place))
        if self._is_variant or not has_words(text):
            return text
        if own is not None and own.place and not self.is_tracing:
            phrase = phrase._replace(place=own.place)
        return twinned(text, Twin(text, (phrase,), place))

    def has_entry(self, source: str) -> bool:
        return ("", source) in self.catalogue.entries or source in self._contexts

    def icon_name(self, name: str, report: Report) -> str:
        """As it is read out. It never prints, so it is listed, but need not be translated."""
        if not (self.is_tracing or self.catalogue.entry(name, ICON_CONTEXT)):
            return name
        phrase = Phrase(name, None, "optional: what a screen reader calls this icon", ICON_CONTEXT)
        return str(printed(self.twin(name, phrase), report))

    def _is_translated_file(self, place: Place | None) -> bool:
        """Whether it is one of the language's own, as in `translations/es/`."""
        if place is None:
            return False
        if place.file not in self._translated_files:
            layer = self._folder.layers[self._folder.level_of(Path(place.file))]
            self._translated_files[place.file] = layer.kind == "language"
        return self._translated_files[place.file]


def _spelt(context: str) -> str:
    return ".".join(map(field_name, context.split(".")))


def _fitted(found: Cell, source: str) -> str:
    """A workbook's cell that is translated as itself keeps its bold and italic."""
    if found == str(source) and isinstance(source, StyledCell) and source.runs:
        return source
    return Cell(_spaced_like(source, found), found.place, getattr(source, "field", ""))


def _spaced_like(source: str, text: str) -> str:
    """A space that parts `"Playing "` from the name after it is easily lost by a translator."""
    if text != text.strip(" "):
        return text
    before = source.startswith(" ") and _is_spaced(text[0])
    return " " * before + text + " " * (source.endswith(" ") and _is_spaced(text[-1], ":,."))


def _is_spaced(letter: str, signs: str = "") -> bool:
    """Chinese and Japanese have no spaces, and nor has `l’`."""
    return letter in signs or (letter.isalnum() and unicodedata.east_asian_width(letter) != "W")
