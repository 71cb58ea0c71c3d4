"""Lets a table that has been fetched be read as if it were a file in a folder."""

import os
from pathlib import Path
from typing import Self

from make_print.load.files.folder import LARGEST_BINARY, Folder
from make_print.model.diagnostic import Report
from make_print.resources.pictures.zipped import read_file


class FetchedTable(str):
    """A source whose text is the name that messages give it, such as `example.org/cards.csv`."""

    data: bytes
    # A temporary folder: the pictures that it links to, and a copy of it for those that it holds.
    pictures: Path
    # The column that those links are in, if nothing else would make it the art.
    art: str
    link: str

    def __new__(cls, name: str, data: bytes, pictures: Path, art: str, link: str) -> Self:
        table = super().__new__(cls, name)
        table.data, table.pictures, table.art, table.link = data, pictures, art, link
        return table

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.data, self.pictures, self.art, self.link)


class FetchedFolder(Folder):
    """A folder with one more file, which is in memory, and perhaps more pictures in its art/."""

    def __init__(
        self,
        base: Path,
        name: str,
        data: bytes,
        report: Report,
        root: Path | None = None,
        pictures: Path | None = None,
    ) -> None:
        super().__init__(base, report, root)
        self.table, self._name, self._data = self.base / name, name, data
        self._pictures = pictures.resolve() if pictures else None

    def find(self, name: str, start: Path | None = None) -> Path | None:
        if self._pictures and name.startswith(f"{self._name}/"):
            copy = self._pictures / self.table.name
            part = Path(os.path.normpath(copy / name.removeprefix(f"{self._name}/")))
            return part if part.is_relative_to(copy) else None
        return super().find(name, start)

    def files(self, name: str, suffixes: tuple[str, ...] | None, deep: bool = False) -> list[Path]:
        fetched = sorted(self._pictures.iterdir()) if self._pictures and name == "art" else []
        fetched = [path for path in fetched if suffixes is None or path.suffix in suffixes]
        return super().files(name, suffixes, deep) + fetched

    def read_bytes(self, path: Path, limit: int = LARGEST_BINARY) -> bytes:
        """What was fetched was held to the limits then."""
        if path == self.table:
            return self._data
        if self._pictures and path.is_relative_to(self._pictures):
            return read_file(path)
        return super().read_bytes(path, limit)
