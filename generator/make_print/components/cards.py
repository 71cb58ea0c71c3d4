"""Lays out each card of a deck."""

from typing import Any, NamedTuple

from make_print.components.faces import Faces
from make_print.components.picture_face import picture_face
from make_print.components.rows import MOST_ROWS, Row, rows_of
from make_print.components.typesetter import MOST_ERRORS, Typesetter, template_values
from make_print.compose.builder import Builder
from make_print.compose.cascade import Scope
from make_print.compose.marks import VALUE
from make_print.impose.cards import Piece
from make_print.load.schema import Deck
from make_print.load.settings import whole_number
from make_print.load.values import Cell, LazyRecord
from make_print.model.diagnostic import ContentError, LimitError, Place, at
from make_print.model.frame import Frame
from make_print.resources.bitmaps import PICTURE_SUFFIXES

_FEWEST_TO_SPREAD, _WARM_UP = 200, 8
_Known = dict[tuple[Scope, str], Frame]


class Card(NamedTuple):
    row: Row
    piece: Piece
    copies: int


class CardMaker:
    def __init__(self, component: Deck, typesetter: Typesetter) -> None:
        self.component, self._typesetter = component, typesetter
        self._builder = Builder(typesetter.context)
        self._backs: _Known = {}
        rows = rows_of(component, typesetter.game, typesetter.context.templates)
        self._faces = Faces(component, rows, typesetter)
        # A fault in a template that all rows share is no one row's, and is reported once.
        self._files: dict[str, Place] = {
            name: typesetter.context.templates.require(name, name.place or component.place)
            for name in (component.front, component.back)
            if name and "{" not in name and not name.lower().endswith(PICTURE_SUFFIXES)
        }
        self._rows, counts = rows, self._counts(rows)
        self._values = {**template_values(component, component.size), "total": len(rows)}
        self._values.setdefault("shape", component.shape)
        fronts = self._all_fronts()
        backs = self._side(component.back, range(len(fronts)), self._backs)
        pieces = (
            Piece(front or Frame(*component.size), back)
            for front, back in zip(fronts, backs, strict=False)
        )
        self.cards = [Card(*card) for card in zip(rows, pieces, counts, strict=False)]

    def _all_fronts(self) -> list[Frame | None]:
        typesetter, front, count = self._typesetter, self.component.front, len(self._rows)
        # Shaped pieces always have bleed, which is made by looking into each face.
        if typesetter.spread is None or count < _FEWEST_TO_SPREAD or self.component.shape != "rect":
            return self._side(front, range(count), None)
        errors, tick = typesetter.report.error_count, typesetter.tick

        def work(numbers: range) -> list[Frame]:
            return [
                face or Frame(*self.component.size) for face in self._side(front, numbers, None)
            ]

        typesetter.tick = lambda share: None
        try:
            # The first few open the fonts and compile the template, for the workers to inherit.
            faces = self._side(front, range(_WARM_UP), None)
            for face in typesetter.spread(typesetter, work, range(_WARM_UP, count)):
                faces.append(face)
                tick(len(faces) / count)
                if typesetter.report.error_count - errors > MOST_ERRORS:
                    break
        finally:
            typesetter.tick = tick
        return faces

    def _side(self, template: Cell, numbers: range, known: _Known | None) -> list[Frame | None]:
        """One side of some cards. With `known`, faces that are alike are laid out only once."""
        if not template:
            return [None] * len(numbers)
        typesetter, faces = self._typesetter, list[Frame | None]()
        rows = typesetter.each([self._rows[n] for n in numbers], self.component, len(self._rows))
        for row, number in zip(rows, numbers, strict=False):
            try:
                faces.append(self._one(template, row, number, known))
            except LimitError:
                raise
            except ContentError as error:
                typesetter.report.add(error.diagnostic(row.record.place))
                faces.append(None)
        return faces

    def _counts(self, rows: list[Row]) -> list[int]:
        deck, counts, field = self.component, [], self._faces.columns.parts.get("count", "")
        for row in rows:
            counts.append(1)
            with self._typesetter.report.catching():
                cell = row.record.fields.get(field, "")
                counts[-1] = whole_number(cell) if isinstance(cell, Cell) and cell.strip() else 1
        if sum(counts) > MOST_ROWS:
            message = f"`{deck.name}` has {sum(counts):,} cards, and the limit is {MOST_ROWS:,}"
            raise ContentError(message, "lower the counts, or split the deck", deck.place)
        if not sum(counts):
            raise ContentError(f"every card of `{deck.name}` has a count of 0", "raise one")
        return counts

    def _one(self, template: Cell, row: Row, number: int, known: _Known | None) -> Frame | None:
        typesetter, templates = self._typesetter, self._typesetter.context.templates
        name = templates.fill(template, row.fields) if "{" in template else template
        if not name and known is not None:
            return None
        face = LazyRecord(lambda: self._faces.face(row))
        source = self._source(
            name, {**self._values, "card": row.record, "face": face, "index": number + 1}
        )
        scope = typesetter.scope_for(self.component, row)
        if known is None and typesetter.memory is None:
            return self._face(name, source, scope, row)
        printed = VALUE.sub(lambda mark: repr(templates.marks.values[int(mark[1])]), source or name)
        key, known = (scope, printed), {} if known is None else known
        if key not in known:
            known[key] = typesetter.remembered(
                None if "<embed" in source else (self.component.name, *key),
                lambda: self._face(name, source, scope, row),
            )
        return known[key]

    def _source(self, name: Cell, values: dict[str, Any]) -> str:
        is_picture = name.lower().endswith(PICTURE_SUFFIXES)
        return (
            ""
            if is_picture
            else self._typesetter.context.templates.render(name, values, name.place)
        )

    def _face(self, template: Cell, source: str, scope: Scope, row: Row) -> Frame:
        typesetter, errors = self._typesetter, self._typesetter.report.error_count
        if template.lower().endswith(PICTURE_SUFFIXES):
            face = picture_face(template, self.component.size, scope, typesetter.context)
            return typesetter.checked(face, row.name, self.component, template.place)
        elements = self._builder.layout(source, scope, template.place)
        if typesetter.report.error_count > errors:
            return Frame(*self.component.size)
        with at(self._files.get(template)):
            element = typesetter.only(elements, template)
        return typesetter.lay(element, self.component.size, row.name, self.component)
