"""Which of the theme's styles a name stands for. A game's own always wins over a stock one."""

from collections.abc import Iterable, Mapping

from make_print.load.data.columns import squashed
from make_print.load.data.values import Cell

STOCK = "stock-"


class StyleNames:
    def __init__(self, styles: Mapping[str, Mapping[Cell, Cell]], own: Iterable[str]) -> None:
        self._styles = styles
        # Those that the game has added or changed, or a part of.
        self.own = {name.partition(".")[0] for name in own}
        # `example.p` makes names of both its parts.
        self._parts = {part for name in styles for part in name.split(".")}
        short = [
            name.removeprefix(STOCK)
            for name in styles
            if name.startswith(STOCK) and "." not in name
        ]
        self._spellings = {squashed(name): name for name in short}
        # For hints.
        self.known = self._parts | {*short}

    def find(self, name: str) -> str | None:
        """`read-aloud`, `ReadAloud` and `read_aloud` are `stock-read-aloud`, if nothing else."""
        if name in self._parts or name in self._styles:
            return name
        short = self._spellings.get(squashed(name))
        return short and (short if short in self._parts else STOCK + short)

    def parent(self, name: str, extends: str) -> str | None:
        """The style that `name` extends. It may take a stock style's name, and extend that."""
        if extends in self._styles and extends != name:
            return extends
        short = self._spellings.get(squashed(extends))
        if short and STOCK + short != name:
            return STOCK + short
        return extends if extends in self._styles else None

    def stock_lineage(self, name: str) -> list[str]:
        """The stock styles that it extends, the furthest first."""
        line = [name]
        while extends := self._styles.get(line[-1], {}).get(Cell("extends")):
            parent = self.parent(line[-1], extends)
            if parent is None or parent in line:
                break
            line.append(parent)
        return [str(each) for each in reversed(line[1:]) if each.startswith(STOCK)]
