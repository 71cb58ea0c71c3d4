"""What each print shop asks for, and which components can meet it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from make_print.components.book import MadeBook
from make_print.components.deck import MadeDeck
from make_print.components.printout import Made
from make_print.model.diagnostic import Diagnostic, Report, UsageError, suggest
from make_print.model.length import CARD_SIZES, INCH, Size


@dataclass(frozen=True)
class Vendor:
    name: str
    # The kinds of component that it takes.
    kinds: tuple[str, ...]
    # 0 for a target that is not printed.
    dpi: int = 300
    bleed: float = INCH / 8
    # Pixels with bleed, by the name of the card size.
    canvases: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    # For any other size, the pixels of bleed on each side; 0 if it takes no other.
    canvas_bleed: int = 0
    book_inset: float = INCH / 8
    bleeds_at_spine: bool = True
    fewest_pages: int = 0
    page_multiple: int = 2
    # Books no larger than this come in sixes.
    small_trim: Size | None = None
    last_page_blank: bool = False
    # The most ink, for one that wants CMYK.
    ink_limit: float = 0.0
    # Pages to an inch and what to add, if the spine can be worked out.
    spine: tuple[int, float] | None = None
    fewest_pages_for_spine_text: int = 81


_EVERYTHING = ("deck", "sheet", "mat", "book", "box")
VENDORS = {
    "png": Vendor("PNG", _EVERYTHING, dpi=0),
    "cutter": Vendor("a cutting machine", _EVERYTHING, dpi=0),
    "tts": Vendor("Tabletop Simulator", ("deck", "mat"), dpi=0),
    "game-crafter": Vendor(
        "The Game Crafter",
        ("deck", "book"),
        canvases={
            "poker": (825, 1125),
            "poker-metric": (825, 1125),
            "bridge": (750, 1125),
            "tarot": (900, 1500),
            "mini": (600, 825),
            "square": (1125, 1125),
            "small-square": (825, 825),
            "jumbo": (1125, 1725),
            "domino": (600, 1125),
            "business": (675, 1125),
        },
    ),
    "make-playing-cards": Vendor(
        "MakePlayingCards", ("deck",), canvases={"poker-metric": (816, 1110)}, canvas_bleed=36
    ),
    "drivethru": Vendor(
        "DriveThru",
        ("deck", "book"),
        book_inset=INCH / 2,
        bleeds_at_spine=False,
        page_multiple=4,
        small_trim=Size(6.14 * INCH, 9.21 * INCH),
        last_page_blank=True,
        ink_limit=2.4,
    ),
    "lulu": Vendor(
        "Lulu", ("book",), book_inset=INCH / 2, fewest_pages=32, spine=(444, 0.06 * INCH)
    ),
}


def vendor_named(target: str) -> Vendor:
    if target not in VENDORS:
        raise UsageError(f"--for: unknown target `{target}`", suggest(target, VENDORS))
    return VENDORS[target]


def canvas_for(size: Size, vendor: Vendor) -> tuple[int, int] | None:
    """Upright, with bleed."""
    upright = Size(*sorted(size))
    for name, canvas in vendor.canvases.items():
        if CARD_SIZES[name].holds(upright) and upright.holds(CARD_SIZES[name]):
            return canvas
    width, height = (round(side / INCH * vendor.dpi) + 2 * vendor.canvas_bleed for side in upright)
    return (width, height) if vendor.canvas_bleed else None


def interior_length(book: MadeBook, vendor: Vendor) -> int:
    """The cover stays as a title page, which keeps the folios true and the pages on their sides."""
    is_small = vendor.small_trim and vendor.small_trim.holds(book.size)
    multiple = 6 if is_small else vendor.page_multiple
    count = len(book.inside) + vendor.last_page_blank
    return count + -count % multiple


def accepted(kit: Sequence[Made], vendor: Vendor, report: Report) -> list[Made]:
    """The rest are reported, each with the rule that it cannot meet."""
    kept = []
    for made in kit:
        component = made.component
        if component.kind not in vendor.kinds:
            kinds = " and ".join(f"{kind}s" for kind in vendor.kinds)
            message = (
                f"`{component.name}` is left out: the export for {vendor.name} takes only {kinds}"
            )
            report.add(
                Diagnostic(
                    "note", message, component.place, "print it at home, or export it --for png"
                )
            )
        elif fault := _broken_rule(made, vendor):
            report.warn(f"`{component.name}` is left out: {fault[0]}", component.place, fault[1])
        else:
            kept.append(made)
    return kept


def _broken_rule(made: Made, vendor: Vendor) -> tuple[str, str] | None:
    if (
        isinstance(made, MadeBook)
        and (pages := interior_length(made, vendor)) < vendor.fewest_pages
    ):
        rule = f"{vendor.name} binds {vendor.fewest_pages} pages or more, and it has {pages}"
        return rule, "add pages, or print it at home with --booklet"
    if isinstance(made, MadeDeck) and vendor.dpi:
        if made.is_tokens:
            return f"the export for {vendor.name} takes cards, not tokens", "export them --for png"
        if vendor.canvases and not canvas_for(made.component.size, vendor):
            rule = f"{vendor.name} has no card of {made.component.size}"
            return rule, f"choose a size from {', '.join(vendor.canvases)}"
    return None
