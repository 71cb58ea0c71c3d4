"""What the page asks for, and the kinds of answer."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from make_print.edit.draft import FileDraft
from make_print.edit.workbench import Workbench
from make_print.model.diagnostic import ContentError
from make_print.run.options import Options

T = TypeVar("T")


class Editor:
    """One run of `make-print edit`."""

    def __init__(self, source: str | Path | None, options: Options) -> None:
        # As the command line gave them.
        self.options = options
        self.bench = None if source is None else Workbench(source, options)

    def open(self, source: str | Path, options: Options) -> Workbench:
        self.bench = Workbench(source, options, self.bench)
        return self.bench


class PageRequest:
    def __init__(
        self, editor: Editor, values: Mapping[str, Any], seen: Mapping[str, str], upload: bytes
    ) -> None:
        self.editor, self.values, self.upload = editor, values, upload
        self._bench = bench = editor.bench
        self._draft = FileDraft(bench, seen) if bench else None

    @property
    def bench(self) -> Workbench:
        return _when_open(self._bench)

    @property
    def draft(self) -> FileDraft:
        return _when_open(self._draft)

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        """With no default, the page must give it."""
        value = default if self.values.get(name) is None else self.values[name]
        value = float(value) if kind is float and type(value) is int else value
        if not isinstance(value, kind):
            raise misspoken(name)
        return value

    def line(self, name: str) -> str:
        """A title or the like, less control codes and halves of characters."""
        return re.sub(r"[\0-\x08\x0e-\x1f\ud800-\udfff]", "", self.get(name, str)).strip()


def misspoken(name: str) -> ContentError:
    return ContentError(f"the page did not say `{name}` rightly", "reload it")


def is_key(step: object) -> bool:
    return type(step) is str or (type(step) is int and step >= 0)


def _when_open(part: T | None) -> T:
    if part is None:
        raise ContentError("no game is open", "reload the page")
    return part


class FileReply(NamedTuple):
    data: bytes
    # Its media type.
    kind: str


Reply: TypeAlias = dict[str, Any] | FileReply


class PageAction(NamedTuple):
    answer: Callable[[PageRequest], Reply]
    # A slow one lets the proofs go on meanwhile, and so must not touch the open game's layout.
    runs_alongside: bool = False
    # It takes a picture, font or spreadsheet, which may be larger than any text.
    takes_upload: bool = False
