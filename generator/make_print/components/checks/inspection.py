"""Looks over a finished face or page, and says where each of its faults was written."""

from dataclasses import replace
from typing import NamedTuple

from make_print.components.decks.part_numbers import MOST_PARTS
from make_print.components.decks.safe_area import safe_inset
from make_print.components.inputs import Standard
from make_print.compose.source_map import Extent, SourceMap
from make_print.impose.paper import DEFAULT_MARGIN
from make_print.layout.checks.faults import is_stock
from make_print.layout.checks.proofing import proof, undescribed
from make_print.layout.checks.review import Finding, review
from make_print.layout.paint.finish import finished
from make_print.load.data.nested import DESCRIPTIONS, records_in
from make_print.load.data.values import Cell, Record, place_of
from make_print.load.settings.large_print import is_large
from make_print.load.settings.names import GUIDE, PRINT_AND_PLAY
from make_print.load.settings.schema import Book, Component, Deck, Flowing, Mat
from make_print.model.diagnostic import Diagnostic, Place
from make_print.model.element import paragraphs_in
from make_print.model.frame import Frame, Overflow, SlotUse
from make_print.model.length import MM, Size
from make_print.model.paper.folds import FOLDS
from make_print.model.shapes.geometry import Rect, outline
from make_print.model.shapes.outlines import edge_of
from make_print.model.translated_place import TranslatedPlace, wordings_at

_OFF_THE_FOLD = 3 * MM
_ENLARGEMENT = 3


class Subject(NamedTuple):
    """The card, page or mat that is being looked over."""

    # What messages call it.
    name: str
    component: Component
    row: Record | None = None
    # It comes from a lone file, which has flags where a game has keys.
    is_lone: bool = False
    # The side on which a book's page is bound: "left" or "right".
    spine: str = ""

    @property
    def place(self) -> Place | None:
        return (self.row.place if self.row is not None else None) or self.component.place


class ShownSlot(NamedTuple):
    """An art slot as one face shows it."""

    use: SlotUse
    rect: Rect
    component: str
    # The number of the value that names it.
    value: int | None


class _Overflowing(NamedTuple):
    """Cards that overflow one tag in one way share a message."""

    way: str
    tag: Place | None


def inspect(
    frame: Frame, subject: Subject, standard: Standard | None, sources: SourceMap
) -> tuple[Frame, list[tuple[Diagnostic, Rect]], list[ShownSlot]]:
    """The finished frame, its faults, each with the area that it is about, and its art slots."""
    component = subject.component
    shape = component.shape if isinstance(component, Deck | Mat) else "rect"
    cut = None if shape == "rect" else outline(shape, frame.rect)
    frame, survey = finished(frame, cut or frame.rect.path)
    # Large print enlarges pictures that were made for a smaller page.
    dpi = (standard or Standard()).dpi // (_ENLARGEMENT if is_large(component) else 1)
    findings = review(survey, subject.name, dpi, cut)
    # The printing guide is ours, and goes to no shop.
    if standard and component.name not in (GUIDE, PRINT_AND_PLAY):
        inset = _safe_inset(component, frame, standard)
        findings += proof(survey, subject.name, edge_of(shape, frame.rect, -inset), inset)
        findings += undescribed(survey) if isinstance(component, Flowing) else ()
    slots = [
        ShownSlot(note.about, rect, component.name, note.value)
        for note, rect in survey.notes
        if isinstance(note.about, SlotUse)
    ]
    return frame, [(_explained(each, subject, sources), each.rect) for each in findings], slots


def is_overflow(fault: Diagnostic) -> bool:
    """Also in a draft, where it is only a warning."""
    return isinstance(fault.cause, _Overflowing)


def in_the_game(fault: Diagnostic, fallback: Place | None) -> Diagnostic:
    """A designer cannot mend a stock template, so its faults point to what used it."""
    return replace(fault, place=fallback) if is_stock(fault.place) else fault


def located(slot: ShownSlot, subject: Subject, sources: SourceMap) -> ShownSlot:
    """With the place of the cell that names it, if one does."""
    cell, place = sources.cell(slot.value, is_name=True), slot.use.place
    place = cell.start if cell else subject.place if is_stock(place) else place
    return ShownSlot(slot.use._replace(place=place), *slot[1:])


def _explained(finding: Finding, subject: Subject, sources: SourceMap) -> Diagnostic:
    about, cell = finding.about, sources.cell(finding.value, finding.words)
    if isinstance(about, Overflow):
        if about.way == "long" or is_stock(about.element.place):
            cell = sources.longest_cell(about.element)
        elif not cell and (longest := sources.longest_cell(about.element)):
            cell = longest if longest.start.file.lower().endswith(".po") else None
        what = about.what
        if about.way == "long" and cell and _is_chance_match(cell, about, subject.row):
            what, cell = "the text", None
        if cell and cell.field and about.way == "long":
            what = "the text" if _is_an_entry(cell, subject.row) else f"the {cell.field}"
        message, tag = f'{what} of "{subject.name}" {about.problem}', about.element.place
        hint = _hint_for(about, subject)
        # In a translated game, it is the longest translation in it that no longer fits.
        held = (each for text in paragraphs_in(about.element) for each in wordings_at(text.place))
        blamed = tag and TranslatedPlace.of(tag, [each for each in held if not each.is_aside])
        cause = _Overflowing(about.way, tag)
        about = Diagnostic("warning" if about.is_cut else "error", message, blamed, hint, cause)
    place = cell.start if cell else about.place or subject.place
    return in_the_game(replace(about, place=place), subject.place)


def _is_chance_match(cell: Extent, about: Overflow, row: Record | None) -> bool:
    """Sliced values are matched to cells by their words, and a name may occur in all of them."""
    value = row.get(cell.field) if row and cell.field else None
    printed = sum([len(paragraph.text) for paragraph in paragraphs_in(about.element)])
    return isinstance(value, Cell) and value.place == cell.start and len(value) * 20 < printed


def _is_an_entry(cell: Extent, row: Record | None) -> bool:
    """Whether it is the words of one entry in a list, whose key would name nothing."""
    inner = (record for path, record in records_in(row) if path) if row else ()
    return any(
        place_of(value) == cell.start and (key in DESCRIPTIONS or "name" in record.fields)
        for record in inner
        for key, value in record.fields.items()
    )


def _hint_for(about: Overflow, subject: Subject) -> str:
    """With how to let it continue, if that could help."""
    deck = subject.component
    if not isinstance(deck, Deck) or about.way == "wide":
        return about.hint
    from make_print.layout.continuing.running import could_continue

    if deck.piece != "card" or not could_continue(about.element):
        return about.hint
    if deck.overflow != "error":
        return (
            f"{about.hint}; it cannot continue, since a line or picture of it fits on no card, "
            f"or it would take more than {MOST_PARTS} cards"
        )
    if subject.is_lone:
        return f"add --overflow continue to run it on to more cards; or {about.hint}"
    return f"{about.hint}; to run it on to more cards, add `overflow: continue` to the deck"


def _safe_inset(component: Component, frame: Frame, standard: Standard) -> float:
    if isinstance(component, Book) and component.fold in FOLDS:
        # Most of a panel's edges are folds. The sheet's own are checked with the sheet.
        return _OFF_THE_FOLD
    if isinstance(component, Flowing):
        # A screen goes to no shop.
        is_bound = isinstance(component, Book) and not component.fold
        return standard.book_inset if is_bound else DEFAULT_MARGIN
    if isinstance(component, Mat) and not (component.size.fixed or component.size.half):
        # It is the printable area, and is not cut out.
        return 0.0
    return safe_inset(Size(frame.width, frame.height))
