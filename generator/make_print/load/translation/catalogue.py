"""The translations that a game has into one language."""

import codecs
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from make_print.load.data.values import Cell
from make_print.load.files.folder import LARGEST_TEXT, Folder
from make_print.load.translation.po_file import PoEntry, read_po
from make_print.model.diagnostic import Place
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.writing.language import fallbacks

# The `msgctxt` of the product's own words, such as "Contents".
PRODUCT_CONTEXT = "make-print"
_CHARSET = lazy_pattern(rb'(?im)^"Content-Type:[^"\n]*charset=([\w.:-]{1,40})')


def is_product_context(context: str) -> bool:
    """After a slash, it says which sense of a word is meant."""
    return context.partition("/")[0] == PRODUCT_CONTEXT


class Phrase(NamedTuple):
    """Something that prints, and so wants translating."""

    text: str
    place: Place | None
    # For the translator, like "the `name` of the card Ogre".
    note: str = ""
    context: str = ""
    plural: str = ""


class Catalogue:
    def __init__(self, language: str, entries: Iterable[PoEntry] = ()) -> None:
        """Of two entries for one text, the later counts, unless it has no translation to give."""
        self.language = language
        self.entries: dict[tuple[str, str], PoEntry] = {}
        # Each earlier entry that a later one of the same file contradicts, with that one.
        self.overruled: list[tuple[PoEntry, PoEntry]] = []
        for entry in (entry for entry in entries if not entry.is_obsolete):
            earlier = self.entry(entry.source, entry.context)
            if earlier and _is_ready(entry) and _contradicts(entry, earlier):
                self.overruled.append((earlier, entry))
            if _is_ready(entry) or not earlier:
                self.entries[entry.context, entry.source] = entry

    def entry(self, source: str, context: str = "") -> PoEntry | None:
        """None unless it is translated, and not stale."""
        found = self.entries.get((context, str(source))) if source else None
        return found if found and _is_ready(found) else None

    def find(self, source: str, context: str = "") -> Cell | None:
        found = self.entry(source, context)
        return found.texts[0] if found else None


def _is_ready(entry: PoEntry) -> bool:
    return not entry.is_stale and all(text.strip() for text in entry.texts)


def _contradicts(one: PoEntry, other: PoEntry) -> bool:
    files = {entry.place and entry.place.file for entry in (one, other)}
    return len(files) == 1 and [*map(str, one.texts)] != [*map(str, other.texts)]


def po_files(folder: Folder, language: str) -> list[Path]:
    """The lowest layer's first, so that an edition or an expansion need hold only its own words.

    In each the most general is first, so that `pt-BR.po` need hold only what differs from `pt.po`.
    """
    spellings = (s for code in fallbacks(language)[::-1] for s in (code, code.replace("-", "_")))
    found = (folder.versions(f"translations/{name}.po") for name in dict.fromkeys(spellings))
    return sorted((path for paths in found for path in paths), key=lambda p: -folder.level_of(p))


def entries_in(folder: Folder, path: Path) -> list[PoEntry]:
    """Its header may say that it is not in UTF-8."""
    declared = _CHARSET.search(folder.read_bytes(path, LARGEST_TEXT))
    encoding = declared[1].decode() if declared else ""
    try:
        is_other = b"msgid".decode(encoding) == "msgid" and codecs.lookup(encoding).name != "utf-8"
    except (LookupError, ValueError):
        is_other = False
    return read_po(folder.read_text(path, encoding if is_other else ""), path)


def read_catalogue(folder: Folder, language: str) -> Catalogue:
    read = (entries_in(folder, path) for path in po_files(folder, language))
    return Catalogue(language, (entry for entries in read for entry in entries))


def read_product_words(folder: Folder, language: str) -> Catalogue:
    """For a game in its own language. Its PO file may be another tool's, and none of our affair."""
    paths = [path for path in po_files(folder, language) if _speaks_for_product(folder, path)]
    return Catalogue(language, (entry for path in paths for entry in entries_in(folder, path)))


def _speaks_for_product(folder: Folder, path: Path) -> bool:
    # Without its zeros, UTF-16 spells the name alike.
    return PRODUCT_CONTEXT.encode() in folder.read_bytes(path, LARGEST_TEXT).replace(b"\0", b"")
