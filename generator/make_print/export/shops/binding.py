"""How a shop is to bind a book: its pages, and its spine."""

import re
from typing import NamedTuple

from make_print.components.books.book import MadeBook
from make_print.export.shops.vendors import VENDORS, Vendor
from make_print.model.diagnostic import Diagnostic, Report, UsageError, counted, suggest
from make_print.model.length import INCH
from make_print.model.paper.wrap import in_both_units, usual_spine

SADDLE_STITCH, PERFECT = "saddle-stitch", "perfect"
_SPELLINGS = {
    SADDLE_STITCH: r"saddle(stitch(ed|ing)?)?|stitch(ed)?|stapled?|staples|booklet",
    PERFECT: r"perfect(bound|bind|binding)?|paperback|softcover|softback|glued?",
}
_NOT_MADE = r"hard(cover|back)|case(wrap|bound)?|linen(wrap)?|coil(bound)?|spiral|wire-?o"
_WIDEST_SPINE = 4 * INCH


class ShopOrder(NamedTuple):
    """What the caller has said of how books are to be bound."""

    binding: str = ""
    spine: float | None = None


NO_ORDER = ShopOrder()


class Binding(NamedTuple):
    is_stapled: bool
    # Those of the interior.
    pages: int
    # None if only the shop can tell it.
    spine: float | None


def order_for(vendor: Vendor | None, binding: str | None, spine: float | None) -> ShopOrder:
    if spine is not None and not (vendor and vendor.barcode):
        raise _misplaced("spine", vendor, [n for n, each in VENDORS.items() if each.barcode])
    if spine is not None and spine > _WIDEST_SPINE:
        raise UsageError("--spine is more than 4in", "give the spine's width alone, like 0.21in")
    if binding is None:
        return ShopOrder("", spine)
    if not (vendor and vendor.stapled):
        raise _misplaced("binding", vendor, [n for n, each in VENDORS.items() if each.stapled])
    word = re.sub(r"[\W_]", "", binding.lower())
    name = next((name for name, spelt in _SPELLINGS.items() if re.fullmatch(spelt, word)), "")
    if re.fullmatch(_NOT_MADE, word):
        message = f"--binding: no cover is made for `{binding}`"
        raise UsageError(message, f"choose {SADDLE_STITCH} or {PERFECT}")
    if not name:
        raise UsageError(f"--binding: unknown value `{binding}`", suggest(binding, _SPELLINGS))
    if name == SADDLE_STITCH and spine:
        raise UsageError("a saddle-stitched book has no spine", "leave out --spine")
    return ShopOrder(name, spine)


def _misplaced(option: str, vendor: Vendor | None, targets: list[str]) -> UsageError:
    if vendor is None:
        return UsageError(f"--{option} needs a shop", f"add --for {' or '.join(targets)}")
    target = next(name for name, each in VENDORS.items() if each is vendor)
    return UsageError(
        f"--{option} does not apply to {target}", f"it is for {' and '.join(targets)}"
    )


def binding_of(book: MadeBook, vendor: Vendor, order: ShopOrder) -> Binding:
    """Other pages stand in for the covers, so that all keep their folios and their sides."""
    count = len(book.pages) + (vendor.last_page_blank and not book.component.has_back_cover)
    if book.is_rtl:
        # The shop's last page is its first, so that takes a leaf of its own.
        count = len(book.pages) + 2 * vendor.last_page_blank
    is_thin = bool(vendor.glued and count + count % 2 < vendor.glued[0])
    if order.binding == SADDLE_STITCH or (is_thin and not order.binding):
        return Binding(True, count + -count % 4, 0.0)
    is_small = vendor.small_trim and vendor.small_trim.holds(book.size)
    count += -count % (6 if is_small else vendor.page_multiple)
    is_worked_out = order.spine is None and vendor.glued
    return Binding(False, count, usual_spine(count) if is_worked_out else order.spine)


def check_binding(book: MadeBook, vendor: Vendor, order: ShopOrder, report: Report) -> None:
    if not (vendor.stapled and vendor.glued):
        return
    name, place, bound = book.component.name, book.component.place, binding_of(book, vendor, order)
    sold = vendor.stapled if bound.is_stapled else vendor.glued
    if order.binding and bound.pages not in sold:
        way = "saddle-stitches" if bound.is_stapled else "perfect-binds"
        message = (
            f"`{name}` has {counted(len(book.pages), 'page')}, "
            f"and {vendor.name} {way} {sold[0]} to {sold[-1]}"
        )
        short, long = sold[0] - len(book.pages), len(book.pages) - sold[-1]
        hint = f"add {counted(short, 'page')}" if short > 0 else f"cut {counted(long, 'page')}"
        if short > 0 or bound.is_stapled:
            hint += f", or use --binding {PERFECT if bound.is_stapled else SADDLE_STITCH}"
        report.error(message, place, f"{hint}; --only exports one book at a time")
    elif bound.is_stapled and not order.binding:
        message = (
            f"`{name}` goes as a saddle-stitched booklet of {bound.pages} pages, with no spine"
        )
        hint = f"for a paperback, {vendor.name} binds {vendor.glued[0]} pages or more"
        report.add(Diagnostic("note", message, place, hint))
        if order.spine:
            message = f"--spine has no effect on `{name}`, which is saddle-stitched"
            report.warn(message, place, hint)


def what_to_order(book: MadeBook, vendor: Vendor, order: ShopOrder) -> str:
    name, (is_stapled, pages, spine) = book.component.name, binding_of(book, vendor, order)
    line = f"Order {name} {'saddle-stitched' if is_stapled else 'perfect-bound'}: "
    line += f"{book.size}, {pages} pages"
    if is_stapled:
        return f"{line}, no spine."
    if spine is not None:
        return f"{line}, a spine of {in_both_units(spine)}."
    return f"{line}." + " It has no cover file until you add --spine." * book.component.has_cover
