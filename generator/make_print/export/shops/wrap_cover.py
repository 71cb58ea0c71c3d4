"""The cover that a shop wraps round a book: its back, its spine and its front."""

from make_print.components.books.book import MadeBook
from make_print.export.files import ExportContext, bled
from make_print.export.shops.binding import Binding
from make_print.export.shops.spine import lettering, matching
from make_print.export.shops.vendors import Vendor
from make_print.layout.checks.faults import is_stock
from make_print.layout.checks.survey import Survey, TextRun
from make_print.layout.paint.painting import paint
from make_print.model.diagnostic import Diagnostic, Report, Severity
from make_print.model.frame import Frame, Item, Placed, Shape
from make_print.model.length import INCH, Sides, Size
from make_print.model.paints.colour import WHITE
from make_print.model.paper.wrap import SPINE_SLACK, in_both_units, wrap_size
from make_print.model.shapes.geometry import Matrix, Rect
from make_print.model.shapes.reflection import opposite, reflected, reflection_in, unturned
from make_print.resources.pictures.bitmaps import names_a_picture

# The spine's ground reaches this far under the covers, or a hairline shows between them.
_TUCK = 0.5


def wrap_cover(book: MadeBook, spine: float, pages: int, context: ExportContext) -> Frame:
    vendor, component, (width, height) = context.vendor, book.component, book.size
    bleed, size = vendor.bleed, wrap_size(book.size, spine, vendor.bleed)
    between = Rect(bleed + width, bleed, bleed + width + spine, bleed + height)
    if component.wrap_cover:
        whole = bled(book.covers.wrap(spine), Sides(*[bleed] * 4))
    else:
        whole = Frame(*size, _joined(book, between, context))
        whole = reflected(whole) if book.is_rtl else whole
    over: list[Item] = []
    # A wrap that has no `cover` to letter it has its own words, and a template letters its own.
    needs_title = component.cover and (book.covers.wrap_picture or not component.wrap_cover)
    if spine and needs_title and pages >= vendor.fewest_pages_for_spine_text:
        over += lettering(whole, between, book, context.typesetter)
    area = _barcode_area(book.size, vendor)
    if vendor.wants_barcode_box and area.left > 0 < area.top and not _in_barcode(book, vendor):
        over.append(Shape(Matrix(x=bleed, y=bleed).bounds(area).path, WHITE))
        _note_box_on_picture(book, vendor, context.typesetter.report)
    return Frame(*size, (Placed(whole), *over))


def _joined(book: MadeBook, spine: Rect, context: ExportContext) -> tuple[Item, ...]:
    """With the front on the right. If that is to be reflected, each cover is ready for it."""
    bleed, front = context.vendor.bleed, book.pages[0]
    back = book.pages[-1] if book.component.back_cover else None
    fill, foot = context.typesetter.spine_look()[0], spine.bottom + bleed
    items: list[Item] = []
    if not (back and fill and fill.least_alpha == 1):
        # With no back cover, the spine's ground is that too.
        ground = Rect(spine.left - _TUCK if back else 0.0, 0.0, spine.right + _TUCK, foot)
        items.append(Shape(ground.path, paint(matching(front, back, book.is_rtl), spine)))
    if fill and spine.width:
        ground = Rect(spine.left - _TUCK * bool(back), 0.0, spine.right + _TUCK, foot)
        items.append(Shape(ground.path, paint(fill, spine)))
    sides = [(front, Sides(bleed, bleed, bleed, 0.0), spine.right)]
    sides += [(back, Sides(bleed, 0.0, bleed, bleed), 0.0)] if back else []
    for page, edges, x in sides:
        edges = edges._replace(left=edges.right, right=edges.left) if book.is_rtl else edges
        side = bled(page, edges)
        # The spine's ground must not show through a cover that has none.
        paper = Shape(side.rect.path, WHITE)
        items.append(
            Placed(unturned(side._replace(items=(paper, *side.items), clip=paper.path)), x)
        )
    return tuple(items)


def check_covers(book: MadeBook, vendor: Vendor, bound: Binding, report: Report) -> None:
    if runs := _in_barcode(book, vendor):
        _report_barcode(runs[0], book, vendor, report)
    name, picture = book.component.wrap_cover, book.covers.wrap_picture
    if not (picture and book.covers.has_wrap_file) or bound.spine is None:
        return
    if abs((own := picture.own_spine(bound.spine)) - bound.spine) > SPINE_SLACK:
        has = f"a spine of {in_both_units(own)}" if own > SPINE_SLACK else "no spine"
        has = "less than two covers" if own < -SPINE_SLACK else has
        needs = f"a spine of {in_both_units(bound.spine)}" if bound.spine else "no spine"
        message = (
            f"`{name}` has room for {has}, but {bound.pages} pages at {vendor.name} have {needs}, "
            "so it is centred and cropped"
        )
        report.warn(message, name.place, picture.wanted(bound.spine))


def _barcode_area(page: Size, vendor: Vendor) -> Rect:
    assert vendor.barcode
    right, bottom = page.width - vendor.barcode_inset, page.height - vendor.barcode_inset
    return Rect(right - vendor.barcode.width, bottom - vendor.barcode.height, right, bottom)


def _is_on_the_front(book: MadeBook, vendor: Vendor) -> bool:
    """A shop that prints its own barcode puts it left of the spine, whichever cover is there."""
    return book.is_rtl and vendor.wants_barcode_box


def _in_barcode(book: MadeBook, vendor: Vendor) -> list[TextRun]:
    area = _barcode_area(book.size, vendor)
    if _is_on_the_front(book, vendor):
        runs = Survey(book.pages[0]).runs if book.component.has_cover else []
    else:
        area = reflection_in(book.size.width).bounds(area) if book.is_rtl else area
        runs = Survey(book.pages[-1]).runs if book.component.has_back_cover else []
    # A run's bounds are those of its small letters, which others rise above and hang below.
    overlaps = ((run, run.bounds.grown(run.size * 0.3).within(area)) for run in runs)
    return [run for run, both in overlaps if both.width > 0 < both.height]


def _report_barcode(run: TextRun, book: MadeBook, vendor: Vendor, report: Report) -> None:
    assert vendor.barcode
    cover = f"{'front' if _is_on_the_front(book, vendor) else 'back'} cover"
    message = (
        f"“{run.words[:30]}” on the {cover} of `{book.component.name}` is where {vendor.name} "
    )
    if vendor.wants_barcode_box:
        message += "prints a barcode, so no white box is left for that"
    else:
        message += "wants the barcode, if the book has an ISBN"
    place = book.component.place if is_stock(run.place) else run.place
    severity: Severity = "warning" if vendor.wants_barcode_box else "note"
    report.add(Diagnostic(severity, message, place, _barcode_hint(book, vendor)))


def _note_box_on_picture(book: MadeBook, vendor: Vendor, report: Report) -> None:
    """Words that are part of a picture cannot be looked for."""
    own = book.component.cover if book.is_rtl else book.component.back_cover
    name = own or book.component.wrap_cover
    if names_a_picture(name):
        message = f"a white box for {vendor.name}'s barcode hides part of `{name}`"
        report.add(Diagnostic("note", message, name.place, _barcode_hint(book, vendor)))


def _barcode_hint(book: MadeBook, vendor: Vendor) -> str:
    assert vendor.barcode
    width, height = (round(side / INCH, 2) for side in vendor.barcode)
    side = opposite("right", book.is_rtl and not vendor.wants_barcode_box)
    return (
        f"keep text out of {width:g} × {height:g} in ({vendor.barcode}) "
        f"at the lower {side}, {in_both_units(vendor.barcode_inset)} from the spine and the foot"
    )
