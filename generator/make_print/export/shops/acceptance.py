"""Says which components a target takes, and what a shop does not sell."""

from collections.abc import Sequence

from make_print.components.books.book import MadeBook
from make_print.components.decks.deck import MadeDeck
from make_print.components.printout import Made
from make_print.export.shops.binding import ShopOrder, binding_of, check_binding, what_to_order
from make_print.export.shops.matching import (
    as_written,
    family_of,
    nearest_product,
    product_for,
    shape_of_made,
    size_of,
)
from make_print.export.shops.vendors import Vendor
from make_print.export.shops.wrap_cover import check_covers
from make_print.load.settings.folded import DICE
from make_print.model.diagnostic import Diagnostic, Report, counted
from make_print.model.paper.products import Product

_ADJECTIVES = {"rect": "", "round": "round ", "hex": "hexagonal ", "triangle": "triangular "}


def accepted(
    kit: Sequence[Made], vendor: Vendor, report: Report, is_lone: bool, order: ShopOrder
) -> list[Made]:
    """The rest are reported, each with the rule that it cannot meet."""
    kept = []
    for made in kit:
        name, place = made.component.name, made.component.place
        if made.component.kind not in vendor.kinds:
            *most, last = (f"{kind}s" for kind in vendor.kinds)
            kinds = " and ".join(filter(None, (", ".join(most), last)))
            message = f"`{name}` is left out: the export for {vendor.name} takes only {kinds}"
            hint = "print it at home, or export it --for png"
            report.add(Diagnostic("note", message, place, hint))
        elif vendor.products and isinstance(made, MadeBook) and (fold := made.component.fold):
            message = f"`{name}` is left out: the export for {vendor.name} makes no {fold}"
            hint = "print the PDF that `build` makes, at home or at a copy shop"
            report.add(Diagnostic("note", message, place, hint))
        elif vendor.products and (fault := _broken_rule(made, vendor, is_lone)):
            report.warn(f"`{name}` is left out: {fault[0]}", place, fault[1])
        else:
            kept.append(made)
            if vendor.products:
                _warn_of_unsold(made, vendor, report, is_lone, order)
    return kept


def _broken_rule(made: Made, vendor: Vendor, is_lone: bool) -> tuple[str, str] | None:
    if isinstance(made, MadeBook):
        return None
    if isinstance(made, MadeDeck):
        piece, divides = made.component.piece, made.component.divides
        if piece in DICE or divides or (piece == "standee" and not vendor.takes_pieces):
            what = "dice or their stickers" if piece in DICE else "standees"
            what = "dividers" if divides else what
            hint = "print it at home, or export its faces --for png --bleed 3mm"
            return f"the export for {vendor.name} makes no {what}", hint
        if made.is_tokens and not vendor.takes_pieces:
            hint = "export them --for game-crafter or --for png"
            return f"the export for {vendor.name} takes cards, not tokens", hint
    if vendor.takes_pieces and not product_for(made, vendor):
        return f"{vendor.name} has no {_described(made)}", _to_nearest(made, vendor, is_lone)
    return None


def _warn_of_unsold(
    made: Made, vendor: Vendor, report: Report, is_lone: bool, order: ShopOrder
) -> None:
    name, place, pages = made.component.name, made.component.place, 0
    if isinstance(made, MadeBook) and vendor.barcode:
        binding = binding_of(made, vendor, order)
        pages = binding.pages
        check_binding(made, vendor, order, report)
        check_covers(made, vendor, binding, report)
    elif isinstance(made, MadeBook):
        pages = len(made.pages)
    if not (product := product_for(made, vendor)):
        message = f"{vendor.name} is not known to sell a {_described(made)}, which `{name}` is"
        report.warn(message, place, _to_nearest(made, vendor, is_lone, pages))
        product = nearest_product(made, vendor, pages)
    if (bound := product.pages) and pages not in bound and not order.binding:
        what = f"its {product.title} with" if product.title else "books of"
        steps = ", in fours" if bound.step == 4 else ", an even number" * bool(pages % 2)
        message = (
            f"`{name}` has {counted(pages, 'page')}, and {vendor.name} sells "
            f"{what} {bound[0]} to {bound[-1]} pages{steps}"
        )
        # Pages are more easily added than cut.
        count = next((count for count in bound if count > pages), bound[-1])
        change = f"{'add' if count > pages else 'cut'} {counted(abs(count - pages), 'page')}"
        hint = f"the nearest is {count}: {change}"
        if (other := nearest_product(made, vendor, pages)).title != product.title:
            hint += f"; or {_way_to(other, made, is_lone)}, for its {other.title}"
        report.warn(message, place, hint)
    cards = sum(card.copies for card in made.cards) if isinstance(made, MadeDeck) else 0
    if 0 < (most := vendor.most_cards) < cards:
        message = f"`{name}` has {cards:,} cards, and {vendor.name} sells decks of up to {most}"
        report.warn(message, place, f"order it as {-(-cards // most)} decks")


def _described(made: Made) -> str:
    noun = made.component.kind
    if isinstance(made, MadeDeck):
        noun = "piece" if made.is_tokens else "card"
        noun += " for a standee" * (made.component.piece == "standee")
    adjective = _ADJECTIVES.get(family_of(shape_of_made(made)))
    if adjective is None:
        return f"{noun} of this shape"
    return f"{adjective}{noun} of {size_of(made)}"


def _to_nearest(made: Made, vendor: Vendor, is_lone: bool, pages: int = 0) -> str:
    product = nearest_product(made, vendor, pages)
    what = f"its {product.title}, {product.size}" if product.title else str(product.size)
    return f"the nearest is {what}: {_way_to(product, made, is_lone)}"


def _way_to(product: Product, made: Made, is_lone: bool) -> str:
    size = as_written(product, size_of(made))
    if is_lone:
        return f'use --size "{size}"' if " " in size else f"use --size {size}"
    is_other_shape = family_of(shape_of_made(made)) != family_of(product.shape)
    return f"write `size: {size}`" + ", and remove `shape`" * is_other_shape


def products_to_order(
    kit: Sequence[Made], vendor: Vendor, players: int, order: ShopOrder
) -> list[str]:
    """A line for each component that is a named product, and for each book that is bound."""
    lines = []
    for made in kit:
        if isinstance(made, MadeBook) and vendor.barcode:
            lines.append(what_to_order(made, vendor, order))
        elif (product := product_for(made, vendor)) and product.title:
            component = made.component
            line = f"Order {component.name} as {product.title}"
            if (sets := component.copies.for_table(players)) > 1:
                line += f", {sets} times"
            if isinstance(made, MadeDeck) and made.component.piece == "standee":
                line += ", with a plastic stand for each"
            lines.append(f"{line}.")
    return lines
