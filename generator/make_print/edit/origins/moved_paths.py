"""Finds a value again in a later version of its file, where rows may have come, gone or moved."""

from make_print.edit.writers.data_file import DataFile, KeyPath, Plain
from make_print.model.diagnostic import ContentError


def moved_path(path: KeyPath, old: DataFile, new: DataFile) -> KeyPath:
    found: KeyPath = ()
    for depth, step in enumerate(path):
        before, now = old.get(path[:depth]), new.get(found)
        if isinstance(step, int):
            step = _position(step, _entries(before), _entries(now))
        elif isinstance(before, dict) and step in before and new.get((*found, step)) is None:
            # A row under a key has been renamed, or else has gone.
            at = _position([*before].index(step), _entries(before), _entries(now))
            step = [*now.keys()][at] if isinstance(now, dict) else at
        found = (*found, step)
    return found


def _entries(rows: "Plain | None") -> list[object]:
    return [*rows.items()] if isinstance(rows, dict) else [*rows] if isinstance(rows, list) else []


def _position(at: int, old: list[object], new: list[object]) -> int:
    if at < len(old):
        is_in_place = len(old) == len(new)
        if is_in_place and old[:at] + old[at + 1 :] == new[:at] + new[at + 1 :]:
            return at
        if same := [n for n, entry in enumerate(new) if entry == old[at]]:
            return min(same, key=lambda n: abs(n - at))
        # It has changed, and so have others, but none has taken its place.
        if is_in_place and all(a == b or b not in old for a, b in zip(old, new, strict=True)):
            return at
    raise ContentError("that value is no longer where it was", "click it again")
