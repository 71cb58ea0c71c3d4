"""The translations that a game has into one language."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from make_print.load.folder import Folder
from make_print.load.translation.po_file import PoEntry, read_po
from make_print.load.values import Cell
from make_print.model.diagnostic import Place
from make_print.model.language import fallbacks

# The `msgctxt` of the product's own words, such as "Contents".
PRODUCT_CONTEXT = "make-print"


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
        """Of two entries for one text, the later counts."""
        self.language = language
        self.entries = {(e.context, e.source): e for e in entries if not e.is_obsolete}

    def entry(self, source: str, context: str = "") -> PoEntry | None:
        """None unless it is translated, and not stale."""
        found = self.entries.get((context, str(source))) if source else None
        is_ready = found and not found.is_stale and all(text.strip() for text in found.texts)
        return found if is_ready else None

    def find(self, source: str, context: str = "") -> Cell | None:
        found = self.entry(source, context)
        return found.texts[0] if found else None


def po_files(folder: Folder, language: str) -> list[Path]:
    """The lowest layer's first, so that an edition or an expansion need hold only its own words.

    In each the most general is first, so that `pt-BR.po` need hold only what differs from `pt.po`.
    """
    spellings = (s for code in fallbacks(language)[::-1] for s in (code, code.replace("-", "_")))
    found = (folder.versions(f"translations/{name}.po") for name in dict.fromkeys(spellings))
    return sorted((path for paths in found for path in paths), key=lambda p: -folder.level_of(p))


def read_catalogue(folder: Folder, language: str) -> Catalogue:
    read = (read_po(folder.read_text(path), path) for path in po_files(folder, language))
    return Catalogue(language, (entry for entries in read for entry in entries))
