"""What a PO file becomes when it is brought into step with a game."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from make_print.load.data.values import Cell
from make_print.load.files.folder import Folder
from make_print.load.translation.catalogue import Phrase, is_product_context
from make_print.load.translation.plurals import plural_forms
from make_print.load.translation.po_file import PoEntry
from make_print.load.translation.po_merge import Key, blank_entries, by_key, key_of, merged
from make_print.load.translation.po_writer import reference_to, references_of
from make_print.model.diagnostic import Place

_ADVICE = (
    "# Write each translation in its msgstr. Keep {{ values }}, :icons:, <tags> and what links",
    "# lead to as they are, and move them as the sentence needs. An entry marked fuzzy has changed",
    "# since it was translated, and does not print until that mark is taken off.",
)
_HEADER: Key = ("", "")
_MOST_FORMS = 9


def updated(
    entries: Sequence[PoEntry],
    phrases: Iterable[Phrase],
    title: str,
    language: str,
    is_kept: Callable[[PoEntry], bool],
) -> list[PoEntry]:
    """The header is first. `is_kept` says whether something else still prints an entry."""
    old = by_key(entries)
    header = _header(old.pop(_HEADER, None), title, language)
    forms = re.search(r"nplurals\s*=\s*(\d{1,2})", header.texts[0])
    wanted = blank_entries(phrases, min(max(int(forms[1]), 1), _MOST_FORMS) if forms else 2)
    return [header, *merged(old, wanted, is_kept)]


def _header(old: PoEntry | None, title: str, language: str) -> PoEntry:
    """It has no date, so that the same game gives the same file."""
    title = " ".join(title.split())
    fields = {
        "Project-Id-Version": title,
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": plural_forms(language),
    }
    typed = old.texts[0].split("\n") if old else []
    lines = [
        f"Content-Type: {fields['Content-Type']}"
        if line.lower().startswith("content-type")
        else line
        for line in typed
        if line.strip() and "nplurals=INTEGER" not in line
    ]
    given = {line.partition(":")[0].strip().lower() for line in lines}
    lines += [f"{name}: {value}" for name, value in fields.items() if name.lower() not in given]
    comments = old.comments if old else [f"# {title}, in the language {language}.", *_ADVICE]
    return PoEntry(texts=[Cell("".join(f"{line}\n" for line in lines))], comments=comments)


def from_folder(phrase: Phrase, folder: Folder) -> Phrase:
    """With a place that reads the same on any machine."""
    path = Path(phrase.place.file) if phrase.place and phrase.place.file else None
    if not (path and phrase.place) or is_product_context(phrase.context):
        return phrase._replace(place=None)
    if path.is_relative_to(folder.base):
        name = path.relative_to(folder.base).as_posix()
    else:
        name = folder.name_of(path)
        name = path.name if Path(name).is_absolute() else name
    return phrase._replace(place=Place(name, phrase.place.line))


def with_neighbours(
    entries: list[PoEntry], old: Sequence[PoEntry], is_foreign: Callable[[Place], bool]
) -> list[PoEntry]:
    """Lone files in one folder share a PO file, where each keeps its places.

    The entries go file by file, so that it does not matter which was brought up to date last.
    """
    earlier = {key_of(entry): entry for entry in old}

    def shared(entry: PoEntry) -> PoEntry:
        before = earlier.get(key_of(entry), entry)
        theirs = [place for place in references_of(before) if is_foreign(place)]
        if entry.is_obsolete or not theirs:
            return entry
        is_printed = entry.place is None
        own = [place for place in references_of(entry) if is_printed and not is_foreign(place)]
        places = sorted([*own, *theirs], key=lambda place: place.file)
        notes = (before if is_foreign(places[0]) else entry).comments
        comments = [line for line in entry.comments if line[:2] not in ("#.", "#:")]
        comments += [line for line in notes if line[:2] == "#."]
        return replace(entry, comments=[*comments, *(f"#: {reference_to(p)}" for p in places)])

    header, *rest = map(shared, entries)
    if not any(is_foreign(place) for entry in rest for place in references_of(entry)):
        return entries
    rank = {key: number for number, key in enumerate(earlier)}

    def position(entry: PoEntry) -> tuple[bool, bool, list[Place], int]:
        first = references_of(entry)[:1]
        return entry.is_obsolete, not first, first, rank.get(key_of(entry), len(rank))

    return [header, *sorted(rest, key=position)]
