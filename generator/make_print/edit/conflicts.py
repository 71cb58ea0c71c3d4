"""Both versions of a file that changed on disk, set side by side."""

import difflib
from itertools import zip_longest
from pathlib import Path
from typing import Any

from make_print.edit.editable_files import EditableFiles
from make_print.edit.saving import ConflictError
from make_print.edit.writers.text_file import TextFile
from make_print.model.diagnostic import ContentError

_CONTEXT, _MOST_ROWS = 2, 400


def both_versions(conflict: ConflictError, files: EditableFiles) -> list[dict[str, Any]]:
    return [
        {"file": files.name_of(path), "choice": conflict.choice}
        | _compared(_lines(theirs, path), _lines(conflict.wanted[path].after, path))
        for path, theirs in conflict.theirs.items()
    ]


def _lines(data: bytes | None, path: Path) -> list[str]:
    if data is None:
        return ["(no such file)"]
    try:
        return TextFile(data, path).text.split("\n")
    except ContentError:
        return [f"(a file of {len(data):,} bytes)"]


def _compared(theirs: list[str], mine: list[str]) -> dict[str, Any]:
    """A row is a numbered line of each, or None where lines that are the same are left out."""
    rows: list[dict[str, Any] | None] = []
    for group in difflib.SequenceMatcher(None, theirs, mine).get_grouped_opcodes(_CONTEXT):
        rows += [None] if rows else []
        for change, start, end, my_start, my_end in group:
            pairs = zip_longest(
                enumerate(theirs[start:end], start + 1),
                enumerate(mine[my_start:my_end], my_start + 1),
            )
            rows += [{"theirs": a, "mine": b, "differs": change != "equal"} for a, b in pairs]
    return {"rows": rows[:_MOST_ROWS], "more": max(len(rows) - _MOST_ROWS, 0)}
