"""From one thing on a face to all that it was made from."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

from make_print.compose.marks import Markdown, Variable
from make_print.edit.origins.cell_offers import CellOffers
from make_print.edit.origins.headings import BookHeadings
from make_print.edit.origins.leaves import CellLeaf, leaves_of, made_from
from make_print.edit.origins.literals import literals_like, reached_from
from make_print.edit.origins.offers import Offering, OfferMaker, remark
from make_print.edit.origins.owners import FaceOwner
from make_print.edit.origins.regions import FaceRegion
from make_print.edit.origins.row_form import RowForm
from make_print.edit.origins.stretches import ENOUGH
from make_print.edit.origins.text_offers import BLOCK, TextOffers
from make_print.edit.origins.wording_match import ClickedLetters, share_held, spans_of, words_of
from make_print.load.data.reader import DATA_SUFFIXES
from make_print.load.data.values import Cell, Record, field_name
from make_print.load.translation.twins import shown
from make_print.model.diagnostic import Place
from make_print.model.element import Art, Element, Flow, Paragraph, paragraphs_in
from make_print.model.translated_place import wordings_at
from make_print.preview.kit import ProofKit

_NAMED_COLUMN = re.compile(r"""\b(?:card|row)(?:\.(\w+)|\[["']([^"']+)["']\])""")
_MOST_PARAGRAPHS, _MOST_OFFERS = 12, 12
_OURS = remark("make-print’s own words", "make-print prints these itself.")
_PAGE = remark("A page number", "make-print counts the pages, so it follows the text.")
_ORIGINAL = "This is the original, which the entry above translates."
_MARKER = "List"


class Tracer:
    def __init__(
        self,
        region: FaceRegion,
        owner: FaceOwner | None,
        form: RowForm | None,
        kit: ProofKit,
        maker: OfferMaker,
        beside: Iterable[FaceRegion],
        clicked: ClickedLetters,
    ) -> None:
        """What lies `beside` it on the face tells which templates were run."""
        self._region, self._owner, self._form, self._kit = region, owner, form, kit
        self._beside, self._clicked = beside, clicked
        self._cells, self._texts = CellOffers(maker, form), TextOffers(maker)
        self._headings = BookHeadings(kit.attempts[owner.component] if owner else None)

    def offers(self) -> list[Offering]:
        """That of the very words that were clicked comes first."""
        element = self._region.element
        is_text = isinstance(element, Paragraph)
        found = self._of_paragraph(element) if isinstance(element, Paragraph) else self._of(element)
        kept: dict[str, Offering] = {}
        for at, offer in enumerate(found):
            earlier = kept.setdefault(offer.id, offer)
            if (at == 0 and is_text) or (
                "folded" in earlier.traits and "folded" not in offer.traits
            ):
                kept[offer.id] = replace(offer, traits=[t for t in offer.traits if t != "folded"])
        return sorted(kept.values(), key=lambda each: "folded" in each.traits)[:_MOST_OFFERS]

    def _of(self, element: Element) -> Iterator[Offering]:
        if isinstance(element, Flow):
            for paragraph in islice(paragraphs_in(element), _MOST_PARAGRAPHS):
                yield from islice(self._of_paragraph(paragraph), _MOST_OFFERS)
        if isinstance(element, Art) and isinstance(name := self._value(element.value), Cell):
            yield from self._cells.of(name)
        code = self._texts.code_at(place := element.place)
        yield from self._named_in(code)
        # A tag is shown with its attributes, below these.
        if place and not isinstance(element, Flow) and not code.startswith("<"):
            yield from self._typed(place, "", "Picture" if isinstance(element, Art) else "Block")

    def _of_paragraph(self, paragraph: Paragraph) -> Iterator[Offering]:
        if not (place := paragraph.place):
            yield _OURS
            # A sheet's footer has the game's title and credit among our words.
            facts = leaves_of(self._kit.typesetter.context.templates.game_facts)
            yield from self._of_leaves(made_from(paragraph.text, facts, "")[0])
            return
        clicked = self._clicked.span_in(paragraph)
        groups = {(clicked.value, clicked.variable): ""} if clicked else {}
        for span in spans_of(paragraph):
            key, gap = (span.value, span.variable), "" if span is paragraph.initial else " "
            groups[key] = groups.get(key, "") + ("" if span.icon else span.text) + gap
        for (number, variable), printed in groups.items():
            if variable:
                yield from self._of_variable(variable, place)
            elif number is not None:
                yield from self._of_value(number, place, printed)
            else:
                typed = self._typed(place, printed, _called(paragraph))
                yield from typed if words_of(printed) or len(groups) == 1 else _folded(typed)

    def _typed(self, place: Place, printed: str, label: str) -> Iterator[Offering]:
        if Path(place.file).suffix.lower() in DATA_SUFFIXES:
            yield from self._cells.of(Cell(printed, place))
            return
        wordings = (each for each in wordings_at(place) if not each.is_aside)
        if translated := [w for w in wordings if share_held(words_of(printed), w.text) >= ENOUGH]:
            wording = max(translated, key=lambda each: self._clicked.fit(each.text))
            yield self._cells.translation_at(wording.place)
            yield replace(self._texts.typed(place, wording.source, label), note=_ORIGINAL)
            return
        offer = self._texts.typed(place, printed, label)
        is_held = share_held(words_of(printed), offer.value) >= ENOUGH
        # The numbers of a list are counted, and a plain file has no macros.
        if is_held or label == _MARKER or place.file not in self._templates:
            yield offer
        else:
            yield from self._guessed(printed, place)

    def _value(self, number: int | None) -> str | None:
        values = self._owner.sources.values if self._owner else ()
        value = values[number] if number is not None and number < len(values) else None
        if isinstance(value, Variable):
            return None
        return value.text if isinstance(value, Markdown) else value

    def _of_value(self, number: int, place: Place, printed: str) -> Iterator[Offering]:
        value = self._value(number)
        text = printed if value is None else shown(value)
        found = [*self._cells.of(value)] if value is not None else []
        if found and share_held(words_of(text), " ".join(e.value for e in found)) > 0.95:
            yield from found
            if (line := self._texts.line(place)) and line.id == BLOCK:
                yield from _folded([line])
        else:
            yield from self._guessed(text, place, found)

    def _guessed(
        self, text: str, place: Place, known: Iterable[Offering] = ()
    ) -> Iterator[Offering]:
        """Whatever a template has joined, cut or reworded is known only by its words."""
        found, line = [*known, *self._matching(text, place)], self._texts.line(place, text)
        found.sort(key=lambda each: -self._clicked.fit(each.value))
        if line and not (found and self._clicked.may_be_in(found[0].value)):
            yield line
        yield from found
        if line:
            yield from _folded([line])
            yield from self._named_in(line.value)

    def _matching(self, text: str, place: Place) -> Iterator[Offering]:
        code = self._texts.code_at(place)
        leaves, left = made_from(text, self._near_leaves, code)
        if leaves and not left:
            yield from self._of_leaves(leaves)
            return
        if anchor := self._headings.titled(text, self._region):
            yield from self._of_heading(anchor.name, anchor.title)
            return
        game = self._kit.typesetter.game
        if game.is_lone and words_of(text) == words_of(game.settings.title):
            yield self._texts.lone_title(game, self._owner and self._owner.sources.component)
            return
        literals = literals_like(text, self._templates) or literals_like(left, self._templates)
        if not (literals and literals[0].fit == 3):
            # A short cell of some other table could match by chance.
            data = leaves_of(game.data, headed=True)
            far = [each for each in data if sum(map(str.isalpha, each.cell)) > 2]
            wider, rest = made_from(text, [*self._near_leaves, *far], code)
            if wider and len(rest) * 2 < len(left):
                leaves, literals = wider, literals if rest else []
        yield from self._of_leaves(leaves)
        offers = (self._texts.literal(each) for each in literals[:_MOST_OFFERS])
        yield from sorted(offers, key=lambda each: not self._clicked.may_be_in(each.value))[:1]

    def _of_leaves(self, leaves: list[CellLeaf]) -> Iterator[Offering]:
        leaves = sorted(leaves, key=lambda each: -self._clicked.fit(shown(each.cell)))
        for leaf in leaves[:_MOST_OFFERS]:
            yield from self._cells.of(leaf.cell)

    @cached_property
    def _near_leaves(self) -> list[CellLeaf]:
        """The row's cells, and the settings that a template knows."""
        if not self._owner:
            return []
        _, _, row, component, game = self._owner.sources
        settings = [game or Record.of()]
        if component:
            settings += [component.values, Record.of(title=component.title)]
        return [*leaves_of(row or Record.of(), headed=True), *chain(*map(leaves_of, settings))]

    @cached_property
    def _templates(self) -> dict[str, str]:
        places = (each.element.place for each in chain(self._region.outward(), self._beside))
        files = [place.file for place in places if place]
        sources = self._kit.typesetter.context.marks.sources
        # One that only calls a macro has no tag of its own on the face.
        component = self._owner.sources.component if self._owner else None
        named = (getattr(component, key, "") for key in ("front", "back", "template"))
        return reached_from([*files, *(sources[n][0] for n in named if n in sources)], sources)

    def _named_in(self, code: str) -> Iterator[Offering]:
        names = {field_name(a or b) for a, b in _NAMED_COLUMN.findall(code)}
        if self._form and names:
            named = (each for each in self._form.offers if field_name(each.label) in names)
            yield from map(self._form.titled, named)

    def _of_variable(self, name: str, place: Place) -> Iterator[Offering]:
        if name == "running-head":
            title = "".join([part.text for run, _ in self._region.runs for part in run.parts])
            if anchor := self._headings.titled(title, self._region):
                yield from self._of_heading(anchor.name, anchor.title)
        elif name.startswith("title#"):
            yield from self._of_heading(name.removeprefix("title#"), "")
        else:
            yield _PAGE
        if place.file in self._templates:
            yield from _folded(filter(None, [self._texts.line(place)]))

    def _of_heading(self, name: str, title: str) -> Iterator[Offering]:
        if not (place := self._headings.place_of(name)):
            return
        if wordings_at(place) or Path(place.file).suffix.lower() in DATA_SUFFIXES:
            offers = [*self._typed(place, title, "Heading")]
        else:
            offers = [self._texts.typed(place, title, "Heading")]
        if share_held(words_of(title), " ".join(each.value for each in offers)) < ENOUGH:
            data = chain(self._near_leaves, leaves_of(self._kit.typesetter.game.data))
            yield from self._of_leaves(made_from(title, data, "name title")[0])
            offers = [*_folded(filter(None, [self._texts.line(place)]))] or offers
        # It is not what was clicked, so the selection must not follow it to its page.
        yield from (replace(each, id="heading") if each.id == BLOCK else each for each in offers)


def _folded(offers: Iterable[Offering]) -> Iterator[Offering]:
    return (replace(each, traits=[*each.traits, "folded"]) for each in offers)


def _called(paragraph: Paragraph) -> str:
    kind = paragraph.role.kind if paragraph.role else ""
    return (
        "Heading" if kind.startswith("H") else {"Caption": kind, "Lbl": _MARKER}.get(kind, "Text")
    )
