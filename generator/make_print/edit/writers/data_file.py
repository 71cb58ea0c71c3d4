"""What every file of values can do, whether it is CSV, YAML or JSON."""

from typing import Protocol, TypeAlias

from make_print.model.diagnostic import Place

# The keys and positions that lead to a value. A table's cell is at (row, heading), from row 0.
KeyPath: TypeAlias = tuple[str | int, ...]
# A value as it was typed. Text is written so that it reads back as that very text,
# but for line ends at the end of a YAML block.
Plain: TypeAlias = "str | list[Plain] | dict[str, Plain]"
# Ends a path that leads to a key and not to its value: `set((0, ROW_KEY), "orc")` renames.
ROW_KEY = "\0key"


class DataFile(Protocol):
    """A change that cannot be made exactly raises a `ContentError`, and leaves `data` as it was.

    A mapping of rows serves as a list too. A row is given by its key or its position,
    `insert` takes `{key: row}`, and a copy gets a key like `goblin 2`. Its name is at the place of
    its key, where `path_at` gives the row; add `ROW_KEY` to reach the name.
    """

    @property
    def data(self) -> bytes:
        """The file's bytes, with the changes so far."""

    def path_at(self, place: Place) -> KeyPath | None:
        """Of the value or row that the loader gives this place. The innermost, if several."""

    def get(self, path: KeyPath) -> "Plain | None": ...

    def set(self, path: KeyPath, value: Plain) -> None:
        """Keys that are missing are added, and so is a table's column."""

    def remove(self, path: KeyPath) -> None:
        """A key with its value, or an item of a list."""

    def insert(self, path: KeyPath, value: Plain) -> None:
        """Into a list, so that it is then at `path`."""

    def copy(self, path: KeyPath) -> None:
        """Repeats an item of a list just after itself, as it is written."""

    def move(self, path: KeyPath, to: int) -> None:
        """An item within its list, with its comments, so that it is then at position `to`."""
