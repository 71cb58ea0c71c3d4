"""What each print shop sells, and what it asks for."""

from collections.abc import Iterable, Sequence

from make_print.model.diagnostic import UsageError, suggest
from make_print.model.length import CARD_SIZES, INCH, MM, PAPER_SIZES, Size
from make_print.model.paper.products import GAME_CRAFTER, Product
from make_print.model.paper.wrap import FEWEST_GLUED
from make_print.model.quick_dataclass import dataclass


@dataclass(frozen=True)
class Vendor:
    name: str
    # The kinds of component that it takes.
    kinds: tuple[str, ...]
    # 0 for a target that is not printed.
    dpi: int = 300
    # If not, what does not fit a page does not matter.
    has_pages: bool = True
    bleed: float = INCH / 8
    products: Sequence[Product] = ()
    # For a card that has no canvas, the pixels of bleed on each side.
    canvas_bleed: int = 0
    most_cards: int = 0
    book_inset: float = INCH / 8
    bleeds_at_spine: bool = True
    # The page counts that it binds in each way, if it offers both. Its spine can be worked out.
    stapled: range | None = None
    glued: range | None = None
    page_multiple: int = 2
    # Books no larger than this come in sixes.
    small_trim: Size | None = None
    last_page_blank: bool = False
    # The most ink, for one that wants CMYK.
    ink_limit: float = 0.0
    # For one that takes a wrap cover: the room on the back for a barcode.
    barcode: Size | None = None
    # From the spine and from the foot.
    barcode_inset: float = 0.375 * INCH
    # It prints one on every book, and asks for a white ground.
    wants_barcode_box: bool = False
    fewest_pages_for_spine_text: int = 81

    @property
    def takes_pieces(self) -> bool:
        """Then each needs a product, to know its canvas."""
        return any(product.kind == "piece" for product in self.products)


def _sold(
    kind: str, names: str, inches: Iterable[tuple[float, float]], pages: range | None = None
) -> list[Product]:
    sizes = [(CARD_SIZES | PAPER_SIZES)[name] for name in names.split()]
    sizes += (Size(width * INCH, height * INCH) for width, height in inches)
    return [Product("", kind, size, pages=pages) for size in sizes]


_MPC_CARDS = [
    Product("", "card", CARD_SIZES["poker-metric"], canvas=(816, 1110)),
    *(Product("", "card", Size(w * MM, h * MM)) for w, h in ((44, 67), (56, 87), (62, 100))),
    *_sold(
        "card",
        "poker bridge tarot mini mini-us domino business square small-square",
        ((2, 2), (2.75, 2.75), (3.5, 5), (3.5, 5.75), (4, 6), (5, 7)),
    ),
]
_DRIVETHRU_CARDS = _sold("card", "poker poker-metric bridge tarot square", [(1.625, 2.5)])
_BOTH_BIND = ((5, 8), (6, 9), (6.14, 9.21), (6.625, 10.25), (7, 10), (8.5, 8.5))
_DRIVETHRU_BOOKS = _sold(
    "book",
    "digest a5 a4 letter",
    (*_BOTH_BIND, (6.69, 9.61), (7.5, 9.25), (8, 8), (8, 10), (8.25, 10.75)),
    range(18, 801, 2),
)
_LULU_BOOKS = _sold(
    "book",
    "digest a5 a4 letter",
    (*_BOTH_BIND, (4.25, 6.875), (7.44, 9.68), (7.5, 7.5), (9, 7), (11, 8.5), (11.69, 8.27)),
    range(4, 801, 2),
)

_EVERYTHING = ("deck", "sheet", "mat", "book", "box")
VENDORS = {
    "png": Vendor("PNG", _EVERYTHING, dpi=0),
    "cutter": Vendor("a cutting machine", _EVERYTHING, dpi=0),
    "epub": Vendor("e-readers", ("book",), dpi=0, has_pages=False),
    "web": Vendor("the web", _EVERYTHING, dpi=0),
    "tts": Vendor("Tabletop Simulator", ("deck", "mat"), dpi=0),
    "game-crafter": Vendor("The Game Crafter", ("deck", "mat", "book"), products=GAME_CRAFTER),
    "make-playing-cards": Vendor(
        "MakePlayingCards", ("deck",), products=_MPC_CARDS, canvas_bleed=36, most_cards=612
    ),
    "drivethru": Vendor(
        "DriveThru",
        ("deck", "book"),
        products=_DRIVETHRU_CARDS + _DRIVETHRU_BOOKS,
        book_inset=INCH / 2,
        bleeds_at_spine=False,
        page_multiple=4,
        small_trim=Size(6.14 * INCH, 9.21 * INCH),
        last_page_blank=True,
        ink_limit=2.4,
        barcode=Size(2 * INCH, 1.2 * INCH),
        barcode_inset=INCH / 2,
        wants_barcode_box=True,
        fewest_pages_for_spine_text=48,
    ),
    "lulu": Vendor(
        "Lulu",
        ("book",),
        products=_LULU_BOOKS,
        book_inset=INCH / 2,
        stapled=range(4, 49, 4),
        glued=range(FEWEST_GLUED, 801, 2),
        barcode=Size(3.622 * INCH, 1.26 * INCH),
    ),
}


def vendor_named(target: str) -> Vendor:
    if target not in VENDORS:
        raise UsageError(f"--for: unknown target `{target}`", suggest(target, VENDORS))
    return VENDORS[target]
