"""The game's files as one request sees them. What it changes is saved together, afterwards."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from make_print.edit.saving import Rewrite, Rewrites
from make_print.edit.workbench import Workbench
from make_print.edit.writers.data_file import DataFile
from make_print.edit.writers.formats import open_data
from make_print.edit.writers.text_file import Splice, TextFile
from make_print.model.diagnostic import ContentError


class FileDraft:
    """A file that the page has seen is read as it saw it, so its row numbers and offsets hold."""

    def __init__(self, bench: Workbench, seen: Mapping[str, str]) -> None:
        self._files, self._versions, self._seen = bench.files, bench.versions, seen
        self._reading = bench.reading
        self._before: dict[Path, bytes | None] = {}
        self._after: dict[Path, bytes | DataFile | None] = {}

    def read(self, file: str | Path) -> bytes | None:
        """With this request's changes so far. None if there is no such file."""
        path = self._files.path_of(file)
        if path not in self._before:
            data, name = self._files.read(path), self._files.name_of(path)
            if name in self._seen:
                data = self._versions.contents(self._seen[name], name, data)
            self._before[path] = self._after[path] = data
        now = self._after[path]
        return now if now is None or isinstance(now, bytes) else now.data

    def write(self, file: str | Path, data: bytes | None) -> None:
        """None removes the file."""
        self.read(file)
        self._after[self._files.path_of(file)] = data

    def text(self, file: str | Path) -> TextFile:
        return TextFile(self._existing(file), self._files.path_of(file), self._reading.encoding)

    def splice(self, file: str | Path, splices: Iterable[Splice]) -> None:
        self.write(file, self.text(file).spliced(splices).data)

    def values(self, file: str | Path) -> DataFile:
        """Whatever is changed in it is saved."""
        data, path = self._existing(file), self._files.path_of(file)
        opened = self._after[path]
        if opened is None or isinstance(opened, bytes):
            opened = self._after[path] = open_data(data, path, self._reading)
        return opened

    def has_seen(self, path: Path) -> bool:
        return self._files.name_of(path) in self._seen

    def rewrites(self) -> Rewrites:
        found = {path: Rewrite(data, self.read(path)) for path, data in self._before.items()}
        changed = {path: each for path, each in found.items() if each.before != each.after}
        for path in changed:
            if reason := self._files.why_read_only(path):
                raise reason
        return changed

    def versions(self) -> dict[str, str]:
        """Of each file that was read, as this request leaves it."""
        name_of = self._files.name_of
        return {name_of(path): self._versions.name(self.read(path)) for path in self._before}

    def _existing(self, file: str | Path) -> bytes:
        if (data := self.read(file)) is None:
            raise ContentError(
                f"there is no file `{self._files.name_of(self._files.path_of(file))}`"
            )
        return data
