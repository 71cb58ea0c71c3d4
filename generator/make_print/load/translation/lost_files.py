"""Finds the entries that are for one chapter or template, which has since been renamed."""

import os
from collections.abc import Iterable, Iterator

from make_print.load.data.values import field_name
from make_print.load.files.folder import Folder
from make_print.load.translation.po_file import PoEntry
from make_print.load.translation.po_merge import has_text
from make_print.model.diagnostic import Diagnostic

_SUFFIXES = (".md", ".markdown", ".docx", ".xml")


def for_lost_files(entries: Iterable[PoEntry], folder: Folder) -> Iterator[Diagnostic]:
    """The plain entry would print in its place, with the other meaning."""
    current = (entry for entry in entries if has_text(entry) and not entry.is_obsolete)
    named = [entry for entry in current if entry.context.lower().endswith(_SUFFIXES)]
    lost = _absent({field_name(entry.context) for entry in named}, folder)
    for entry in (entry for entry in named if field_name(entry.context) in lost):
        message = f"this entry is for `{entry.context}`, but no file has that name"
        hint = "if the file was renamed, put its new name in the msgctxt"
        yield Diagnostic("warning", message, entry.place, hint)


def _absent(names: set[str], folder: Folder) -> set[str]:
    """Every edition's files count, since they share the PO file."""
    walk = (step for layer in folder.layers for step in os.walk(layer.path))
    while names and (step := next(walk, None)):
        _, folders, files = step
        folders[:] = [name for name in folders if not name.startswith(".")]
        names = names - {*map(field_name, files)}
    return names
