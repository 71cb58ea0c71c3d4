"""Finds every problem, without writing a PDF."""

from pathlib import Path

from make_print.components.checks.idle_settings import unshown_slots
from make_print.components.decks.cards import CardSource
from make_print.components.decks.deck import MadeDeck
from make_print.components.inputs import Standard
from make_print.components.printing.outputs import outputs
from make_print.components.printout import Made
from make_print.components.typesetter import Progress
from make_print.export.pictures import faces_of
from make_print.export.shops.acceptance import accepted
from make_print.export.shops.binding import NO_ORDER, ShopOrder, order_for
from make_print.export.shops.vendors import Vendor, vendor_named
from make_print.model.diagnostic import Diagnostic, Report
from make_print.model.length import parse_distance
from make_print.render.picture_trial import try_pictures
from make_print.run.build import Result, fails
from make_print.run.finishing import finished_cards
from make_print.run.lay_out import LaidOutGame, lay_out, rarely_collecting
from make_print.run.options import Options, parsed


def check(source: str | Path, options: Options | None = None) -> Result:
    """Like `build`, but with closer checks and no files."""
    return check_showing(source, options or Options(), lambda label, share: None)


def check_showing(
    source: str | Path,
    options: Options,
    progress: Progress,
    target: str | None = None,
    binding: str | None = None,
    spine: str | None = None,
) -> Result:
    report, vendor = Report(), vendor_named(target) if target else None
    order = order_for(vendor, binding, parsed("spine", spine, parse_distance, None))
    if target == "web":
        from make_print.run.web import check_for_web

        return check_for_web(source, options, progress)
    with rarely_collecting(), report.recording() as found:
        laid_out, kit = lay_out_checked(
            source, options, vendor, report, progress, finished_cards, order
        )
        if laid_out and not report.error_count:
            if vendor:
                pages = [face for made in kit for _, face in faces_of(made)]
            else:
                # Some faults show only when things are put on paper.
                files = outputs(laid_out.maker.typesetter, kit, laid_out.names)
                pages = [p for file in files for part in file.document.sections for p in part.pages]
            with report.catching():
                try_pictures(pages)
    title = str(laid_out.game.settings.title) if laid_out else ""
    diagnostics = report.diagnostics
    if laid_out and laid_out.game.translated_from:
        from make_print.run.translating.translation_review import itemised

        diagnostics = itemised(report, found, laid_out.game)
    return Result(ok=not fails(report, options), diagnostics=diagnostics, title=title)


def lay_out_checked(
    source: str | Path,
    options: Options,
    vendor: Vendor | None,
    report: Report,
    progress: Progress,
    cards: CardSource,
    order: ShopOrder = NO_ORDER,
) -> tuple[LaidOutGame | None, list[Made]]:
    """Lays a game out with every check. Also gives what is to be printed, or sent to `vendor`."""
    standard = Standard(vendor.dpi, vendor.book_inset) if vendor and vendor.dpi else Standard()
    standard = standard._replace(has_pages=not vendor or vendor.has_pages)
    sets_books = vendor and "book" in vendor.kinds and (vendor.dpi or not vendor.has_pages)
    usual_for = vendor.name if vendor and sets_books else ""
    laid_out = lay_out(source, options, report, progress, standard, cards, usual_for)
    if laid_out is None:
        return None, []
    kit = [] if report.error_count else laid_out.picked(options)
    check_slots(laid_out, report, kit if options.cards else None)
    if report.error_count:
        return laid_out, []
    if vendor:
        kit = [made for made in kit if made.component.name in laid_out.names]
        kit = accepted(kit, vendor, report, laid_out.game.is_lone, order)
    return laid_out, kit


def check_slots(laid_out: LaidOutGame, report: Report, picked: list[Made] | None = None) -> None:
    """`picked` is what --cards has left, whose art is then all that counts."""
    # The web site's game may lack the text that shows a slot.
    is_whole = laid_out.game.kept_off is None and not laid_out.game.left_out
    if is_whole and len(laid_out.maker.made) == len(laid_out.game.components):
        shown = {place.use.name for place in laid_out.maker.typesetter.slots}
        for diagnostic in unshown_slots(laid_out.game, shown):
            report.add(diagnostic)
    slots = laid_out.maker.typesetter.slots
    if picked is not None:
        decks = (made for made in picked if isinstance(made, MadeDeck))
        slots = [slot for deck in decks for card in deck.cards for slot in card.slots]
    for use in {place.use.name: place.use for place in slots}.values():
        command = f"make-print art{laid_out.game.overlays.flags}"
        hint = f"add {use.advised_file}; `{command}` gives each slot's size"
        if use.filling == "placeholder" and "." not in use.name:
            message = f"the art slot `{use.name}` is unfilled, so a placeholder stands in"
            report.add(Diagnostic("warning", message, use.place, hint, "placeholder"))
        elif use.filling == "stand-in":
            message = f"the art slot `{use.name}` shows the game's stand-in"
            report.add(Diagnostic("note", message, use.place, hint, "stand-in"))
