"""What a deck says about how its pieces lie on the paper, and the pre-cut stock that we know."""

from dataclasses import field

from make_print.model.diagnostic import Place
from make_print.model.length import INCH, PAPER_SIZES, Size
from make_print.model.quick_dataclass import dataclass
from make_print.model.writing.saying import Saying

Pair = tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class SheetLayout:
    """What is None, or 0, is left to be worked out."""

    paper: Size | None = None
    # "portrait" or "landscape".
    way: str = ""
    columns: int = 0
    rows: int = 0
    # Across and down, from one cut to the next.
    gap: Pair | None = None
    # The top left corner of the first piece, or of the first label.
    origin: Pair | None = None
    marks: bool | None = None
    footer: bool | None = None
    nest: bool | None = None
    is_pre_cut: bool = False
    # These are a preset's: its key, what to ask for in a shop, and the size of one label.
    preset: str = ""
    stock: str = ""
    label: Size | None = None
    place: Place | None = field(default=None, compare=False)

    @property
    def is_fixed(self) -> bool:
        """It says where pieces lie, whether or not the printer can reach there."""
        return bool(self.columns or self.rows or self.origin)

    @property
    def has_footer(self) -> bool:
        return not self.is_pre_cut if self.footer is None else self.footer

    def has_marks(self, shape: str) -> bool:
        return self.must_be_cut(shape) if self.marks is None else self.marks

    def must_be_cut(self, shape: str) -> bool:
        """Every preset's labels are rectangles."""
        return not self.is_pre_cut or bool(self.preset and shape != "rect")

    @property
    def is_sticky(self) -> bool:
        return self.stock.endswith("labels")


AUTOMATIC = SheetLayout()
_KINDS = {
    "business cards": "Avery {code} business cards",
    "index cards": "Avery {code} index cards",
    "badge labels": "Avery {code} badge labels",
    "labels": "Avery {code} labels",
}


def _avery(
    name: str, paper: str, unit: float, counts: tuple[int, int], *pairs: Pair
) -> SheetLayout:
    code, _, kind = name.partition(" ")
    label, origin, pitch = (Size(x * unit, y * unit) for x, y in pairs)
    return SheetLayout(
        paper=PAPER_SIZES[paper],
        way="portrait",
        columns=counts[0],
        rows=counts[1],
        gap=(pitch.width - label.width, pitch.height - label.height),
        origin=origin,
        is_pre_cut=True,
        preset=f"avery-{code.lower()}",
        stock=Saying(_KINDS[kind], code=code),
        label=label,
    )


# Columns and rows; a label's size; the first one's corner; and the step from one to the next.
_STOCK = (
    _avery("5371 business cards", "letter", INCH, (2, 5), (3.5, 2), (0.75, 0.5), (3.5, 2)),
    _avery("5388 index cards", "letter", INCH, (1, 3), (5, 3), (1.75, 1), (5, 3)),
    _avery(
        "5395 badge labels", "letter", INCH, (2, 4), (3.375, 2.333), (0.6875, 0.5833), (3.75, 2.5)
    ),
    _avery("5160 labels", "letter", INCH, (3, 10), (2.625, 1), (0.15625, 0.5), (2.78125, 1)),
    _avery("L7160 labels", "a4", 1.0, (3, 7), (181.4, 108), (21.2, 43.9), (187.2, 108)),
    _avery("L7165 labels", "a4", 1.0, (2, 4), (280.8, 192), (13.24, 36.96), (288.11, 192)),
)
PRESETS = {each.preset: each for each in _STOCK}
