"""PDFs for the shops that print cards and books from them."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from make_print.components.books.book import MadeBook
from make_print.components.decks.cards import in_sets
from make_print.components.decks.deck import MadeDeck
from make_print.components.printout import Made
from make_print.export.files import ExportContext, ExportedFile, bled
from make_print.export.shops.binding import ShopOrder, binding_of
from make_print.export.shops.flatten import Flattener
from make_print.export.shops.wrap_cover import wrap_cover
from make_print.load.settings.schema import Component
from make_print.model.diagnostic import Diagnostic, Report
from make_print.model.document import Document, PageGroup
from make_print.model.frame import Frame, turned
from make_print.model.length import Sides
from make_print.model.shapes.reflection import spine_side
from make_print.render.cmyk import Separation
from make_print.render.pdf import write_pdf

_MOST_NAMED = 8


def press_files(
    made: Made, context: ExportContext, cmyk: Separation | None, order: ShopOrder
) -> Iterator[ExportedFile]:
    vendor, component = context.vendor, made.component
    around = Sides(*[vendor.bleed] * 4)

    def write(suffix: str, pages: Sequence[Frame], bleed: Callable[[int], Sides]) -> ExportedFile:
        with tempfile.TemporaryDirectory() as scratch:
            flattener, flat = Flattener(Path(scratch), cmyk is not None), {}
            for done, page in enumerate(pages, 1):
                if id(page) not in flat:
                    flat[id(page)] = flattener.flat(context.inked(page))
                context.tick(done / len(pages))
            if flattener.caught_words:
                _warn_of_pictured(flattener.caught_words, component, context.typesetter.report)
            settings = context.typesetter.game.settings
            section = PageGroup([flat[id(page)] for page in pages])
            document = Document(
                f"{settings.title}: {component.label}", settings.language, [section], bleed=bleed
            )
            return ExportedFile(f"{component.name}{suffix}.pdf", write_pdf(document, {}, cmyk))

    if isinstance(made, MadeDeck):
        yield write("", _card_pages(made, around), lambda page: around)
    elif isinstance(made, MadeBook):

        def bleed(page: int) -> Sides:
            """A shop binds every file on the left."""
            bare = {spine_side(page, is_rtl=False): 0.0}
            return around if vendor.bleeds_at_spine else around._replace(**bare)

        _, count, spine = binding_of(made, vendor, order)
        pages = _as_the_shop_binds(made, count, context)
        yield write("-interior", [bled(page, bleed(n)) for n, page in enumerate(pages)], bleed)
        if not made.component.has_cover:
            message = f"`{component.name}` has no `cover`, so it gets no wrap cover"
            if made.component.back_cover:
                message += ", and its `back-cover` is in no file"
            context.typesetter.report.warn(message, component.place, "add `cover: book-cover`")
        elif spine is None:
            message = (
                f"`{component.name}` gets no wrap cover, so its covers are in no file: "
                f"{vendor.name} gives the spine's width on its own template"
            )
            context.typesetter.report.warn(
                message, component.place, f"get it for {count} pages, and add --spine"
            )
        else:
            yield write("-cover", [wrap_cover(made, spine, count, context)], lambda page: around)


def _as_the_shop_binds(book: MadeBook, count: int, context: ExportContext) -> list[Frame]:
    """A book that opens from the right is the same object as one whose last page comes first."""
    pages, blank = book.interior(), Frame(*book.size)
    if not book.is_rtl:
        return [*pages, *[blank] * (count - len(pages))]
    message = (
        f"`{book.component.name}` reads from right to left, and {context.vendor.name} binds on "
        "the left, so its interior is written last page first, with the front cover on the left"
    )
    hint = "order it as any other book, and look at a proof"
    context.typesetter.report.add(Diagnostic("note", message, book.component.place, hint))
    pages[:0] = [blank] * 2 * context.vendor.last_page_blank
    return [*pages, *[blank] * (count - len(pages))][::-1]


def _warn_of_pictured(runs: Sequence[str], component: Component, report: Report) -> None:
    distinct = list(dict.fromkeys(runs))
    named = ", ".join(f"“{words[:60]}”" for words in distinct[:_MOST_NAMED])
    rest = f" and {len(distinct) - _MOST_NAMED:,} more" if distinct[_MOST_NAMED:] else ""
    message = (
        f"some text of `{component.name}` is faded, or under something transparent, "
        f"so it became part of a 300 dpi picture: {named}{rest}"
    )
    report.warn(message, component.place, "put text last in its template, with no opacity")


def _card_pages(deck: MadeDeck, bleed: Sides) -> list[Frame]:
    """Each copy's back, then its front."""
    blank, pages = Frame(*deck.component.size), []
    made: dict[int, Frame] = {}
    for _, (front, back), *_ in in_sets(deck.cards):
        for face, turn in ((back or blank, 270), (front, 90)):
            if id(face) not in made:
                made[id(face)] = bled(
                    turned(face, turn) if face.width > face.height else face, bleed
                )
        pages += [made[id(back or blank)], made[id(front)]]
    return pages
