"""Turns templates into checked frames, for every kind of component."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from make_print.components.checks.inspection import ShownSlot, Subject, inspect, located
from make_print.components.decks.allowance import Allowance, Effort
from make_print.components.inputs import BuildInputs
from make_print.components.row_columns import row_functions
from make_print.components.rows import Row
from make_print.compose.books.anchors import Anchors
from make_print.compose.builder import Builder
from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext, Embed
from make_print.compose.source_map import SourceMap
from make_print.compose.templating.templates import size_values
from make_print.impose.paper import Footer
from make_print.layout.books.page_art import with_art_trimmed
from make_print.layout.checks import font_faults
from make_print.layout.engine import Layout
from make_print.layout.shaped.ties import Ties
from make_print.layout.text.labels import label, marked_up
from make_print.load.settings.large_print import is_large
from make_print.load.settings.schema import Component, Deck, Flowing, FromRows
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report
from make_print.model.element import Element
from make_print.model.frame import Frame
from make_print.model.length import Sides, Size
from make_print.model.paints.colour import WHITE, Colour, Wash
from make_print.model.shapes.geometry import Rect
from make_print.model.shapes.outlines import is_lopsided
from make_print.model.style import Box, TextStyle
from make_print.model.writing.direction import isolated

if TYPE_CHECKING:
    from make_print.layout.books.sections import SectionSetter
    from make_print.model.spreading import Spread

# Told what is being worked on, and the share of it that is done.
Progress = Callable[[str, float], None]


def no_progress(label: str, share: float) -> None:
    """For a caller that shows none."""


def template_values(component: Component, size: Size) -> dict[str, Any]:
    """What all of a component's templates know."""
    known = {"large_print": True} if is_large(component) else {}
    return {**known, **component.values.fields, **size_values(*size), "title": component.label}


class Inspected(NamedTuple):
    """A frame whose faults have been reported. It holds no cell's place."""

    frame: Frame
    slots: Sequence[ShownSlot] = ()
    # If its text may continue: how that fitted, or what is left of it.
    found: object = None
    # What its deck must know of it.
    ties: Ties | None = None
    # What a trial reported. No one is shown these, so they can be kept for any card.
    trial_faults: Sequence[Diagnostic] = ()


class Typesetter:
    """The steps from a template to a frame, over one game's fonts, theme and pictures."""

    def __init__(
        self,
        inputs: BuildInputs,
        report: Report,
        embed: Embed,
        progress: Progress = no_progress,
        sections: "SectionSetter | None" = None,
    ) -> None:
        """`sections` is given by a preview, which keeps those of its books from save to save."""
        self.game, self.printing, self._standard = inputs
        self.report, self.progress, self.sections = report, progress, sections
        self.context = ComposeContext(self.game, report, self.printing.players, embed)
        self.context.templates.offer(**row_functions(report))
        self.wording = self.context.wording
        self.builder = Builder(self.context)
        self._uncounted = Effort()
        # Given by a run that may use other cores for a book's sections.
        self.spread: Spread | None = None
        # Every art slot shown so far.
        self.slots: list[ShownSlot] = []
        # Only in a preview: each fault of layout so far, and the frame that shows it.
        self.layout_faults: list[tuple[Diagnostic, Frame | None]] | None = None
        # Only in a preview: the pages and mats of the component in hand, and what they print.
        self.sourced: list[tuple[Frame, SourceMap]] | None = None
        self._small_print = self.context.cascade.settle(self.context.cascade.root, "footer")[0].text

    @property
    def inputs(self) -> BuildInputs:
        return BuildInputs(self.game, self.printing, self._standard)

    @property
    def minds_pages(self) -> bool:
        return self._standard is None or self._standard.has_pages

    @property
    def effort(self) -> Effort:
        """Of all the work so far."""
        context = self.context
        total = Effort(context.tags.count, context.templates.steps_taken, self.report.error_count)
        return total.since(self._uncounted)

    @contextmanager
    def off_the_clock(self) -> Iterator[None]:
        """A component that is made in the middle of a card has an allowance of its own."""
        before = self.effort
        yield
        self._uncounted = self._uncounted.since(before.since(self.effort))

    @contextmanager
    def afresh(self, has_pages: bool = False) -> Iterator[Anchors]:
        """What is composed in the block has values and anchors of its own."""
        context = self.context
        outer = (context.anchors, context.marks.values)
        context.anchors, context.marks.values = (
            Anchors(has_pages, context.cascade.root.text.language),
            [],
        )
        try:
            yield context.anchors
        finally:
            context.anchors, context.marks.values = outer

    def scope_for(self, component: FromRows, row: Row) -> Scope:
        """The theme, with this row's accent colour."""
        cascade = self.context.cascade
        scope = cascade.root
        if scope.text.is_rtl and isinstance(component, Deck) and is_lopsided(component.shape):
            # The cut stays as it is, so what was laid out to fit it must stay too.
            scope = cascade.settle(scope, "", (("mirror", "false"),))[0]
        if not component.colour:
            return scope
        accent = self.context.templates.fill(component.colour, row.fields)
        return cascade.settle(scope, "", (("accent", accent),), accent.place)[0]

    def each(self, rows: Sequence[Row], component: Component) -> Iterator[Row]:
        """The rows, with progress, for as long as the component's allowance lasts."""
        allowance = Allowance(component, len(rows))
        for done, row in enumerate(rows, 1):
            before = self.effort
            yield row
            self.progress(component.name, done / len(rows))
            if not allowance.spend(self.effort.since(before)):
                return

    def elements(self, template: str, values: Mapping[str, Any], scope: Scope) -> list[Element]:
        """Runs a template, and builds its outermost tags."""
        return self.builder.template(template, values, scope, getattr(template, "place", None))

    def only(self, elements: list[Element], template: str) -> Element:
        """The one outermost tag that a card, cover or mat must have."""
        if len(elements) != 1:
            place = elements[1].place if elements else getattr(template, "place", None)
            message = f"`{template}` must hold one outermost tag, not {len(elements)}"
            raise ContentError(message, "wrap everything in one <card>, <page> or <mat>", place)
        return elements[0]

    def lay(
        self,
        element: Element,
        size: Size,
        subject: Subject,
        variables: Mapping[str, str] | None = None,
    ) -> Frame:
        """Lays out a whole page or mat, and checks it."""
        return self.checked(Layout(variables).lay(element, *size), subject)

    def checked(self, frame: Frame, subject: Subject) -> Frame:
        """Reports its faults, and notes its art slots."""
        is_page = isinstance(subject.component, Flowing)
        frame = with_art_trimmed(frame, subject.spine) if is_page else frame
        frame, slots, *_ = self.inspected(frame, subject)
        self.slots += (located(slot, subject, self.sources(subject)) for slot in slots)
        if self.sourced is not None:
            self.sourced.append((frame, self.sources(subject)))
        return frame._replace(is_page=True) if is_page else frame

    def inspected(self, frame: Frame, subject: Subject) -> Inspected:
        """Reports its faults. A draft or a preview shows them on the page."""
        frame, faults, slots = inspect(frame, subject, self._standard, self.sources(subject))
        if self.printing.draft:
            shown = [(slot.use, slot.rect) for slot in slots]
            frame = marked_up(frame, faults, shown, self._small_print)
        elif self.layout_faults is not None:
            frame = self.marked(frame, faults)
        for fault, _ in faults:
            self.layout_fault(fault, frame)
        return Inspected(frame, slots)

    def marked(self, frame: Frame, faults: Sequence[tuple[Diagnostic, Rect]]) -> Frame:
        """With its errors outlined, as in a draft."""
        return marked_up(frame, faults, (), self._small_print)

    def sources(self, subject: Subject) -> SourceMap:
        """For what is being laid out now."""
        marks, facts = self.context.marks, self.context.templates.game_facts
        return SourceMap(marks.values, marks.sources, subject.row, subject.component, facts)

    def layout_fault(self, fault: Diagnostic, frame: Frame | None = None) -> None:
        """In a draft, an error of layout is only a warning."""
        if not self.minds_pages:
            return
        if self.layout_faults is not None:
            self.layout_faults.append((fault, frame))
        is_forgiven = self.printing.draft and fault.severity == "error"
        self.report.add(replace(fault, severity="warning") if is_forgiven else fault)

    def small_print(self, words: str) -> Frame:
        return label(self._worded(words), self._small_print)

    def _worded(self, words: str) -> str:
        """A translation may have letters that no font has."""
        if (said := self.wording.of(words)) != words:
            self._check_label(said, self._small_print, None)
        return said

    def spine_look(self) -> tuple[Colour | Wash | None, Colour | None]:
        """The fill and the colour of letters that the theme gives a spine, if it gives any."""
        root = self.context.cascade.root
        scope, box = self.context.cascade.settle(root, "spine")
        return box.fill, None if scope.text.colour == root.text.colour else scope.text.colour

    def spine_title(self, colour: Colour, volume: str) -> Frame:
        style = self.context.cascade.settle(self.context.cascade.root, "spine")[0].text
        parts = list(filter(None, (self.game.settings.title, volume)))
        for part in parts:
            self._check_label(part, style, None)
        return label(" ".join(" · ".join(isolated(parts)).split()), replace(style, colour=colour))

    def stamp(self, deck: Deck) -> Frame | None:
        version = self.game.settings.version
        tag = Box(fill=WHITE, padding=Sides(0.5, 2.0, 0.5, 2.0), radius=2.0)
        if not (deck.stamp and version):
            return None
        self._check_label(version, self._small_print, deck.place)
        return label(version, self._small_print, box=tag)

    def _check_label(self, words: str, style: TextStyle, place: Place | None) -> None:
        for fault in font_faults.in_label(words, style, getattr(words, "place", None) or place):
            self.report.add(fault)

    def footer(self, component: Component) -> Footer:
        settings = self.game.settings
        for part in (settings.title, component.label, settings.short_credit):
            self._check_label(part, self._small_print, component.place)

        def write(*words: str) -> Frame:
            parts = (
                settings.title,
                component.label,
                *map(self._worded, words),
                settings.short_credit,
            )
            line = "  ·  ".join(isolated([" ".join(part.split()) for part in parts if part]))
            return label(line, self._small_print)

        return write
