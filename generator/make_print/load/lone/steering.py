"""What the command line says about a lone source."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from make_print.load.settings.setting_values import PageSize
from make_print.model.diagnostic import UsageError, suggest
from make_print.model.length import CARD_SIZES, Size
from make_print.model.paper.sheet_layout import AUTOMATIC, SheetLayout


class Steering(NamedTuple):
    size: PageSize | None = None
    template: str = ""
    back: str = ""
    theme: str = ""
    columns: Mapping[str, str] = {}
    ignore: Sequence[str] = ()
    sheet: str = ""
    # None of them leaves it to be guessed.
    dialects: tuple[str, ...] = ()
    order: str = ""
    layout: SheetLayout = AUTOMATIC
    overflow: str = "error"
    fold: str = ""

    @property
    def is_plain(self) -> bool:
        """Other tools' habits and notations are not to be looked for."""
        return self.dialects == ("plain",)

    @property
    def card_size(self) -> Size | None:
        if self.size and not self.size.fixed:
            raise UsageError("--size: `paper` and `half` are for books", suggest("", CARD_SIZES))
        return self.size.fixed if self.size else None
