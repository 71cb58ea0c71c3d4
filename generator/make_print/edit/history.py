"""Every step that changed the game's files, to undo and redo."""

import contextlib
import time
from pathlib import Path
from typing import NamedTuple

from make_print.edit.editable_files import EditableFiles
from make_print.edit.saving import ConflictError, Rewrite, Rewrites, save
from make_print.model.diagnostic import ContentError

_MOST_STEPS, _MOST_BYTES = 1000, 500 * 2**20
# In seconds. Typing after a longer rest is another step.
_REST = 2.0
# A group that starts so is one drag, however long it rests.
_GESTURE = "gesture "


class UndoStep(NamedTuple):
    label: str
    rewrites: Rewrites
    # Steps of one group, such as the keys typed in one field, are undone together.
    group: str = ""
    when: float = 0.0
    new_folders: tuple[Path, ...] = ()


class History:
    def __init__(self, files: EditableFiles) -> None:
        self._files = files
        self._done: list[UndoStep] = []
        self._undone: list[UndoStep] = []
        # What would have been saved, until the designer chooses between it and the disk.
        # Each tab may have a choice of its own to make.
        self._in_conflict: dict[str, UndoStep] = {}

    @property
    def labels(self) -> dict[str, str]:
        stacks = {"undo": self._done, "redo": self._undone}
        return {name: steps[-1].label if steps else "" for name, steps in stacks.items()}

    @property
    def last_changed(self) -> list[Path]:
        return [*self._done[-1].rewrites] if self._done else []

    def do(self, label: str, rewrites: Rewrites, group: str = "") -> None:
        absent = {folder for path in rewrites for folder in path.parents if not folder.exists()}
        self._save(label, rewrites)
        step = UndoStep(label, rewrites, group, time.monotonic(), tuple(sorted(absent)))
        if self._done and not self._undone and _goes_on(self._done[-1], step):
            step = _joined(self._done.pop(), step)
        self._undone.clear()
        if any(before != after for before, after in step.rewrites.values()):
            self._done.append(step)
        while len(self._done) > _MOST_STEPS or (self._done[1:] and self._size() > _MOST_BYTES):
            del self._done[0]

    def undo(self) -> None:
        if self._done:
            step = self._done[-1]
            back = {path: Rewrite(after, before) for path, (before, after) in step.rewrites.items()}
            self._save(f"Undo: {step.label}", back)
            for folder in reversed(step.new_folders):
                with contextlib.suppress(OSError):
                    folder.rmdir()
            self._undone.append(self._done.pop())

    def redo(self) -> None:
        if self._undone:
            step = self._undone[-1]
            self._save(step.label, step.rewrites)
            self._done.append(self._undone.pop()._replace(group=""))

    def keep_mine(self, choice: str) -> None:
        """It is a step like any other, so what was on disk can be had back."""
        if not (step := self._in_conflict.get(choice)):
            raise ContentError("that choice is out of date", "make the change again")
        self.do(step.label, step.rewrites)

    def _save(self, label: str, rewrites: Rewrites) -> None:
        try:
            save(self._files, rewrites)
        except ConflictError as conflict:
            self._in_conflict[conflict.choice] = UndoStep(label, conflict.over_theirs)
            raise
        self._in_conflict.clear()

    def _size(self) -> int:
        return sum(
            [len(each.after or b"") for step in self._done for each in step.rewrites.values()]
        )


def _goes_on(last: UndoStep, step: UndoStep) -> bool:
    """Not if another program wrote in between, since undoing both would take its work too."""
    shared = last.rewrites.keys() & step.rewrites.keys()
    is_unbroken = all(last.rewrites[path].after == step.rewrites[path].before for path in shared)
    return (
        bool(step.group)
        and step.group == last.group
        and (step.when - last.when < _REST or step.group.startswith(_GESTURE))
        and is_unbroken
    )


def _joined(first: UndoStep, second: UndoStep) -> UndoStep:
    rewrites = {**first.rewrites}
    for path, rewrite in second.rewrites.items():
        rewrites[path] = Rewrite(rewrites.get(path, rewrite).before, rewrite.after)
    return second._replace(rewrites=rewrites, new_folders=first.new_folders + second.new_folders)
