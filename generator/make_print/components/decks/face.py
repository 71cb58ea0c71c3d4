"""Lays out one side of one card. Every card, in every command, is made here."""

import hashlib
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from make_print.components.checks.inspection import ShownSlot, Subject, is_overflow, located
from make_print.components.decks.copies import CopyNumbers
from make_print.components.decks.deck_ties import DeckTies
from make_print.components.decks.face_parts import FaceParts
from make_print.components.decks.fitting import FirstThatFits, step_for_deck
from make_print.components.decks.known_columns import column_functions
from make_print.components.decks.part_numbers import PartRuns, printing_them
from make_print.components.decks.safe_area import safe_area, safe_inset
from make_print.components.rows import rows_of
from make_print.components.typesetter import Inspected, Typesetter, template_values
from make_print.compose.books.anchors import Anchors
from make_print.compose.cascade import Scope
from make_print.compose.marks import STAMP
from make_print.compose.recurring import RecurringBuilder
from make_print.compose.source_map import SourceMap
from make_print.compose.templating.later_names import FOR_THIS_RUN
from make_print.layout.engine import Layout
from make_print.layout.shaped.shapes import PieceEdge
from make_print.layout.shaped.ties import Ties
from make_print.load.data.values import Cell, LazyRecord, Record
from make_print.load.settings.pieces import from_behind
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import ContentError, Diagnostic, LimitError, Place, at
from make_print.model.frame import Frame
from make_print.model.memo import Memo
from make_print.model.shapes.geometry import WORD_SHAPES
from make_print.resources.pictures.bitmaps import names_a_picture

if TYPE_CHECKING:
    from make_print.layout.continuing.filling import Part, Whole

Side = Literal["front", "back"]
# Enough for a back to each type of card. Fronts seldom repeat, so a build keeps none.
_MOST_BACKS = 64


class Face(NamedTuple):
    # None for a card with no back.
    frame: Frame | None
    diagnostics: Sequence[Diagnostic]
    slots: Sequence[ShownSlot]
    # The ids that it gives, and the links that it makes.
    anchors: Anchors
    sources: SourceMap
    # Backs that print the same have the same digest, whichever process made them.
    digest: bytes
    # What its request's `filler` handed back.
    found: object = None
    ties: Ties | None = None

    @property
    def overflows(self) -> bool:
        return any(map(is_overflow, self.diagnostics))


class Request(NamedTuple):
    """Which face to make."""

    # The row's, from 0.
    number: int
    side: Side
    copy: int = 0
    # In a deck whose text may continue, it lays out the face.
    filler: "Whole | Part | None" = None
    # Running text may not shrink, and with no filler only its faults are of use.
    is_trial: bool = False


class FaceMaker:
    """`face` is a function of the typesetter's inputs and the row. No earlier call changes what
    it gives, and it leaves nothing in the report."""

    def __init__(
        self, deck: Deck, typesetter: Typesetter, memo: Memo[Inspected] | None = None
    ) -> None:
        """`memo` is given by a preview, which keeps every face from save to save."""
        self.deck, self.typesetter, templates = deck, typesetter, typesetter.context.templates
        self.rows = rows_of(deck, typesetter.game, templates)
        self.parts = FaceParts(deck, self.rows, typesetter)
        self.copies = CopyNumbers(self.rows, self.parts.columns.parts.get("count", ""))
        self._runs = PartRuns(typesetter.context)
        self._builder = RecurringBuilder(typesetter.context)
        self._memos = {"front": memo, "back": memo or Memo(_MOST_BACKS, typesetter.report)}
        # A fault in a template that all rows share is no one row's, and is reported once.
        self._files: dict[str, Place] = {
            name: templates.require(name, name.place or deck.place)
            for name in (deck.front, deck.back)
            if name and "{" not in name and not names_a_picture(name)
        }
        self._values = {**template_values(deck, deck.size), "total": len(self.rows)}
        # A back shares its front's cut, so its shape is the mirror image.
        self._sides = {"front": deck, "back": from_behind(deck)}
        # The choice that the deck takes, for each side and template that offers several.
        self._steps: dict[tuple[Side, str], int] = {}
        self._ties = DeckTies(self)

    def face(self, number: int, side: Side, copy: int = 0) -> Face:
        """For the row of this number, from 0. Only a passed limit raises."""
        request = Request(number, side, copy)
        face, fitting = self.at_least(0, request)
        # If nothing fits, a last resort would only make the draft harder to read.
        shown = face
        while face.overflows:
            shown = face if fitting.step < fitting.for_deck else shown
            if fitting.step >= fitting.for_card - 1:
                # But it is what the text must be cut to fit.
                others = [fault for fault in shown.diagnostics if not is_overflow(fault)]
                return shown._replace(diagnostics=[*filter(is_overflow, face.diagnostics), *others])
            face = self.attempt(request, fitting := FirstThatFits(fitting.step + 1))
        return face

    def at_least(self, step: int, request: Request) -> tuple[Face, FirstThatFits]:
        """With this choice of `first_that_fits`, or with the deck's if that is a later one."""
        key = (request.side, self.template_name(request.number, request.side))
        face = self.attempt(request, fitting := FirstThatFits(max(self._steps.get(key, 0), step)))
        if fitting.for_deck and key not in self._steps:
            self._steps[key] = self._step_for_deck(*key, fitting.for_deck)
            return self.at_least(step, request)
        return face, fitting

    def _template(self, number: int, side: Side) -> Cell:
        """The template or picture of one side, or a blank for a card with no back."""
        if side == "back" and (own := self.parts.backs.back(self.rows[number])):
            return own
        template = self.deck.front if side == "front" else self.deck.back
        templates = self.typesetter.context.templates
        return templates.fill(template, self.rows[number].fields) if "{" in template else template

    def template_names(self) -> set[str]:
        """Those of every front and back."""
        sides: tuple[Side, Side] = ("front", "back")
        return {self.template_name(n, side) for n in range(len(self.rows)) for side in sides} - {""}

    def template_name(self, number: int, side: Side) -> str:
        try:
            with self.typesetter.report.apart():
                return str(self._template(number, side))
        except LimitError:
            raise
        except ContentError:
            # It is reported when the face is made.
            return ""

    def _step_for_deck(self, side: Side, name: str, choices: int) -> int:
        def fits(number: int, step: int) -> bool:
            request = Request(number, side, is_trial=True)
            return not self.attempt(request, FirstThatFits(step)).overflows

        alike = (n for n in range(len(self.rows)) if self.template_name(n, side) == name)
        fullest = sorted(alike, key=lambda number: -self.parts.bulk(self.rows[number]))
        if self.deck.overflow != "error" and choices > 1:
            from make_print.components.decks.continuation import readable_choices

            choices = readable_choices(self, fullest[0], side, choices)
            # Rows that will continue anyway should not cramp the rest.
            del fullest[: bisect_left(fullest, True, key=lambda n: fits(n, choices - 1))]
        return step_for_deck(fullest, choices, fits)

    def attempt(self, request: Request, fitting: FirstThatFits) -> Face:
        """With one choice of `first_that_fits`, whether or not that fits."""
        typesetter, context, side = self.typesetter, self.typesetter.context, request.side
        row = self.rows[request.number]
        subject = Subject(row.name, self._sides[side], row.record, typesetter.game.is_lone)
        with typesetter.report.apart() as diagnostics, typesetter.afresh() as anchors:
            try:
                made, digest = self._made(request, subject, fitting)
            except LimitError:
                raise
            except ContentError as error:
                context.report.add(error.diagnostic(row.record.place))
                made, digest = Inspected(Frame(*self.deck.size)), b""
            sources = typesetter.sources(subject)
        if (ties := made.ties if made else None) and not request.is_trial:
            if self._ties.learns_from(ties):
                return self.attempt(request, fitting)
            diagnostics += self._ties.warnings(ties)
        slots = [located(slot, subject, sources) for slot in made.slots] if made else []
        frame, found = (made.frame, made.found) if made else (None, None)
        return Face(frame, diagnostics, slots, anchors, sources, digest, found, ties)

    def _made(
        self, request: Request, subject: Subject, fitting: FirstThatFits
    ) -> tuple[Inspected | None, bytes]:
        number, side, copy, filler, is_trial = request
        context, row = self.typesetter.context, self.rows[number]
        name = self._template(number, side)
        if not name and (side == "back" or not self.deck.front):
            return None, b""
        which = self.copies.this_copy(number, copy, is_trial)
        source = "" if names_a_picture(name) else self._source(name, request, fitting, which)
        scope, memo = self.typesetter.scope_for(self.deck, row), self._memos[side]

        def lay() -> Inspected:
            return self._laid(name, source, scope, subject, request)

        def on_trial() -> Inspected:
            with context.report.apart() as faults:
                return lay()._replace(frame=Frame(*self.deck.size), trial_faults=faults)

        if memo is None or (is_trial and filler):
            return lay(), b""
        content = repr((scope.palette["accent"], context.marks.values if source else name))
        digest = hashlib.sha256(f"{content}{STAMP.sub('', source)}".encode()).digest()
        # What it embeds may change while its own text does not.
        key, may_keep = (
            (self.deck.name, self.deck.size, source, content, filler, *self._ties.held.items()),
            "<embed" not in source,
        )
        work = on_trial if is_trial else lay
        made = memo.get((*key, is_trial), work, lambda _: may_keep and context.anchors.is_empty)
        for fault in made.trial_faults:
            context.report.add(fault)
        # One text gives several different parts.
        return made, b"" if filler and filler.total > 1 else digest

    def _source(
        self, template: Cell, request: Request, fitting: FirstThatFits, copy: Record
    ) -> str:
        """The template's tags for one row, with markers for its values."""
        number, side, _, filler, _ = request
        row = self.rows[number]
        values: dict[str, Any] = {"card": row.record, "index": number + 1}
        values["stock_cut"] = self._sides[side].shape
        values["shape"] = self._values.get("shape", values["stock_cut"])
        area = LazyRecord(lambda: safe_area(self._sides[side].shape, self.deck.size))
        later = {"this_copy": copy, "safe_area": area, "is_back": side == "back"}
        values[FOR_THIS_RUN] = later | {"part": 1, "parts": 1}
        values["face"] = LazyRecord(lambda: self.parts.of(row))
        functions = column_functions(self.parts, row, self.typesetter.report)
        values = {"first_that_fits": fitting.choose} | functions | self._values | values
        if not filler:
            return self.typesetter.context.templates.render(template, values, template.place)
        return self._runs.part(
            template, values, request[:3], fitting, (filler.number, filler.total)
        )

    def _laid(
        self, template: Cell, source: str, scope: Scope, subject: Subject, request: Request
    ) -> Inspected:
        filler, is_trial = request.filler, request.is_trial
        typesetter, size = self.typesetter, self.deck.size
        if names_a_picture(template):
            from make_print.components.decks.picture_face import picture_face

            picture = picture_face(template, size, scope, typesetter.context)
            return typesetter.inspected(picture, subject)
        errors = typesetter.report.error_count
        builder = typesetter.builder if is_trial else self._builder
        elements = builder.layout(source, scope, template.place)
        if typesetter.report.error_count > errors:
            return Inspected(Frame(*size))
        with at(self._files.get(template)):
            element = typesetter.only(elements, template)
        shape, box = self._sides[request.side].shape, element.box
        # A border follows the cut. On the shapes of the first release, that must be asked for.
        if shape not in WORD_SHAPES and box.shape == "rect" and box.pen and not box.sides:
            element = replace(element, box=replace(box, shape=shape), laid=None)
        edge = PieceEdge(shape, size, safe_inset(size))
        layout = Layout(shrinks=not is_trial, cut=edge, ties=Ties(self._ties.held))
        if filler:
            marks, row = typesetter.context.marks, self.rows[request.number].record
            is_mark = printing_them(marks, str(template), row, filler.number, filler.total)
            frame, found = filler.lay(layout, element, size, is_mark)
            made = typesetter.inspected(frame, subject) if frame else Inspected(Frame(*size))
            return made._replace(found=found, ties=layout.ties)
        made = typesetter.inspected(layout.lay(element, *size), subject)
        return Inspected(made.frame, made.slots, None, layout.ties)
