"""Turns templates into checked frames, for every kind of component."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from make_print.components.printout import Made, PrintSettings
from make_print.components.rows import Row
from make_print.compose.builder import Builder
from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext, Embed
from make_print.compose.templates import size_values
from make_print.impose.paper import DEFAULT_MARGIN, Footer
from make_print.layout.engine import Layout
from make_print.layout.labels import label, marked_up
from make_print.layout.proofing import proof, undescribed
from make_print.layout.review import LOWEST_DPI, review
from make_print.layout.sections import SectionSetter
from make_print.load.game import Game
from make_print.load.schema import Book, Component, Deck, Flowing, FromRows, Mat
from make_print.model.colour import WHITE, Colour
from make_print.model.diagnostic import ContentError, Diagnostic, LimitError, Place, Report
from make_print.model.element import Element
from make_print.model.frame import Frame, SlotUse
from make_print.model.geometry import Rect, outline
from make_print.model.length import INCH, Sides, Size
from make_print.model.style import Box

# Told the share of the present component that is done.
Tick = Callable[[float], None]
Spread = Callable[["Typesetter", Callable[[range], list[Frame]], range], Iterator[Frame]]
_LIMITS = {"tags": 1_500_000, "template steps": 20_000_000}
MOST_ERRORS = 2000
# How far inside a cut text must keep.
_SAFE_INSET = INCH / 8


class Standard(NamedTuple):
    """What a close check asks for. A print shop asks more than a home printer."""

    dpi: int = LOWEST_DPI
    book_inset: float = DEFAULT_MARGIN


def _safe_inset(component: Component, frame: Frame, standard: Standard) -> float:
    if isinstance(component, Flowing):
        return standard.book_inset if isinstance(component, Book) else DEFAULT_MARGIN
    if isinstance(component, Mat) and not (component.size.fixed or component.size.half):
        # It is the printable area, and is not cut out.
        return 0.0
    # A small token has no room to spare, and is cut by hand.
    return min(_SAFE_INSET, frame.width / 12, frame.height / 12)


def template_values(component: Component, size: Size) -> dict[str, Any]:
    """What all of a component's templates know."""
    return {**component.values.fields, **size_values(*size), "title": component.label}


class SlotPlace(NamedTuple):
    use: SlotUse
    rect: Rect
    component: str


class Typesetter:
    def __init__(self, game: Game, printing: PrintSettings, report: Report, embed: Embed) -> None:
        self.game, self.printing, self.report = game, printing, report
        self.context = ComposeContext(game, report, printing.players, embed)
        self.builder = Builder(self.context)
        self.tick: Tick = lambda share: None
        # Look closer than a build does.
        self.proofing: Standard | None = None
        # Gives another component, made once. None if it has errors.
        self.made: Callable[[str], Made | None] = lambda name: None
        # Lays out a large deck's faces on all cores, if they are only to be printed.
        self.spread: Spread | None = None
        # In a preview: the faces of the last save and those used since, and the sections of books.
        self.memory: tuple[dict[Hashable, Frame], dict[Hashable, Frame]] | None = None
        self.sections: SectionSetter | None = None
        self.slots: list[SlotPlace] = []
        self._small_print = self.context.cascade.settle(self.context.cascade.root, "footer")[0].text

    def scope_for(self, component: FromRows, row: Row) -> Scope:
        cascade = self.context.cascade
        if not component.colour:
            return cascade.root
        accent = self.context.templates.fill(component.colour, row.fields)
        return cascade.settle(cascade.root, "", (("accent", accent),), accent.place)[0]

    def each(self, rows: Sequence[Row], component: Component, total: int = 0) -> Iterator[Row]:
        """The rows, with progress. It stops once the work on them promises to pass a limit."""
        tags, templates, errors = self.context.tags, self.context.templates, self.report.error_count
        before = (tags.count, templates.steps_taken)
        for done, row in enumerate(rows, 1):
            yield row
            self.tick(done / len(rows))
            spent = (tags.count - before[0], templates.steps_taken - before[1])
            for used, (what, most) in zip(spent, _LIMITS.items(), strict=True):
                if used > most / 100 and used * (total or len(rows)) / done > most:
                    message = (
                        f"`{component.name}` would take more than the limit of {most:,} {what}"
                    )
                    raise LimitError(message, "simplify its template, or split it", component.place)
            if self.report.error_count - errors > MOST_ERRORS:
                return

    def remembered(self, key: Hashable, make: Callable[[], Frame]) -> Frame:
        """A face with a fault is made afresh each time, so that it is reported each time."""
        if self.memory is None or key is None:
            return make()
        earlier, current = self.memory
        face = current.get(key) or earlier.get(key)
        if face is None:
            before = self.report.added
            face = make()
            if self.report.added > before:
                return face
        current[key] = face
        return face

    def elements(self, template: str, values: Mapping[str, Any], scope: Scope) -> list[Element]:
        return self.builder.template(template, values, scope, getattr(template, "place", None))

    def only(self, elements: list[Element], template: str) -> Element:
        if len(elements) != 1:
            place = elements[1].place if elements else getattr(template, "place", None)
            message = f"`{template}` must hold one outermost tag, not {len(elements)}"
            raise ContentError(message, "wrap everything in one <card>, <page> or <mat>", place)
        return elements[0]

    def lay(
        self,
        element: Element,
        size: Size,
        subject: str,
        component: Component,
        variables: Mapping[str, str] | None = None,
    ) -> Frame:
        frame = Layout(subject, variables).lay(element, *size)
        return self.checked(frame, subject, component, element.place)

    def checked(
        self, frame: Frame, subject: str, component: Component, place: Place | None
    ) -> Frame:
        """Reports its faults. A draft is built despite them, and shows them on the page."""
        found = review(frame, subject, place, (self.proofing or Standard()).dpi)
        for fault, _ in found.faults:
            self.layout_fault(fault)
        if self.proofing:
            inset = _safe_inset(component, frame, self.proofing)
            shape = component.shape if isinstance(component, Deck) else "rect"
            for fault in proof(
                frame, outline(shape, frame.rect.grown(-inset)), inset, subject, place
            ):
                self.report.add(fault)
            for fault in undescribed(frame, place) if isinstance(component, Flowing) else ():
                self.report.add(fault)
        self.slots += (SlotPlace(use, rect, component.name) for use, rect in found.slots)
        return marked_up(frame, found, self._small_print) if self.printing.draft else frame

    def layout_fault(self, fault: Diagnostic) -> None:
        self.report.add(replace(fault, severity="warning") if self.printing.draft else fault)

    def small_print(self, words: str) -> Frame:
        return label(words, self._small_print)

    def spine_title(self, colour: Colour) -> Frame:
        style = self.context.cascade.settle(self.context.cascade.root, "spine")[0].text
        return label(self.game.settings.title, replace(style, colour=colour))

    def stamp(self, deck: Deck) -> Frame | None:
        version = self.game.settings.version
        tag = Box(fill=WHITE, padding=Sides(0.5, 2.0, 0.5, 2.0), radius=2.0)
        return label(version, self._small_print, box=tag) if deck.stamp and version else None

    def footer(self, component: Component) -> Footer:
        settings = self.game.settings

        def write(*words: str) -> Frame:
            parts = (settings.title, component.label, *words, settings.short_credit)
            line = "  ·  ".join(" ".join(part.split()) for part in parts if part)
            return label(line, self._small_print)

        return write
