"""PDFs for the shops that print cards and books from them."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from make_print.components.book import MadeBook
from make_print.components.cards import in_sets
from make_print.components.deck import MadeDeck
from make_print.components.printout import Made
from make_print.export.files import ExportContext, ExportedFile, bled
from make_print.export.flatten import Flattener
from make_print.export.vendors import interior_length, is_stapled
from make_print.load.schema import Component
from make_print.model.colour import BLACK, WHITE, Colour
from make_print.model.diagnostic import Report
from make_print.model.document import Document, PageGroup
from make_print.model.frame import Frame, Item, Placed, Shape, scaled, turned
from make_print.model.geometry import Rect
from make_print.model.length import INCH, Sides
from make_print.render.cmyk import Separation
from make_print.render.pdf import write_pdf

# Spine text keeps this far from each fold.
_SPINE_INSET = INCH / 16
_MOST_NAMED = 8


def press_files(
    made: Made, context: ExportContext, cmyk: Separation | None, spine: float | None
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
            spine_side = "right" if page % 2 else "left"
            return around if vendor.bleeds_at_spine else around._replace(**{spine_side: 0.0})

        count = interior_length(made, vendor)
        pages = [*made.inside, *[Frame(*made.size)] * (count - len(made.inside))]
        yield write("-interior", [bled(page, bleed(n)) for n, page in enumerate(pages)], bleed)
        if spine is None and vendor.spine:
            glued = count / vendor.spine[0] * INCH + vendor.spine[1]
            spine = 0.0 if is_stapled(made, vendor) else glued
        if not made.component.cover:
            message = f"`{component.name}` has no `cover`, so it gets no wrap cover"
            context.typesetter.report.warn(message, component.place, "add `cover: book-cover`")
        elif spine is None:
            message = (
                f"`{component.name}` gets no wrap cover: "
                f"{vendor.name} gives the spine's width on its own template"
            )
            context.typesetter.report.warn(
                message, component.place, f"get it for {count} pages, and add --spine"
            )
        else:
            has_text = count >= vendor.fewest_pages_for_spine_text
            yield write(
                "-cover", [_wrap_cover(made, spine, has_text, context)], lambda page: around
            )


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


def _wrap_cover(book: MadeBook, spine: float, has_text: bool, context: ExportContext) -> Frame:
    (width, height), bleed, front = book.size, context.vendor.bleed, book.pages[0]
    first = next(iter(front.items), None)
    fill = first.fill if isinstance(first, Shape) and first.path == front.rect.path else None
    ground = fill if isinstance(fill, Colour) else fill.stops[-1][1] if fill else WHITE
    whole = Rect(0.0, 0.0, 2 * (width + bleed) + spine, height + 2 * bleed)
    sides = [(front, Sides(bleed, bleed, bleed, 0.0), bleed + width + spine)]
    if book.component.back_cover:
        sides.append((book.pages[-1], Sides(bleed, 0.0, bleed, bleed), 0.0))
    items: list[Item] = [Shape(whole.path, ground)]
    for page, edges, x in sides:
        side = bled(page, edges)
        items.append(Placed(side._replace(clip=side.rect.path), x))
    if has_text and spine > 3 * _SPINE_INSET:
        title = context.typesetter.spine_title(WHITE if ground.luminance < 0.3 else BLACK)
        fit = min((spine - 2 * _SPINE_INSET) / title.height, height * 0.8 / title.width, 1.0)
        title = turned(scaled(title, fit), 90)
        items.append(
            Placed(title, (whole.width - title.width) / 2, (whole.height - title.height) / 2)
        )
    return Frame(whole.width, whole.height, tuple(items))
