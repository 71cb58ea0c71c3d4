"""One card or page of the game, as a choice would make it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from make_print.components.checks.inspection import is_overflow
from make_print.components.decks.cards import CardOutcome, lay_copy
from make_print.components.decks.face import FaceMaker, Side
from make_print.components.decks.known_columns import LeftOff
from make_print.components.maker import ComponentMaker
from make_print.components.rows import Row
from make_print.compose.marks import Printed
from make_print.compose.templating.conversions import as_text
from make_print.edit.pictured import view_of
from make_print.load.data.values import Cell, field_name
from make_print.load.translation.twins import shown
from make_print.model.diagnostic import ContentError
from make_print.model.frame import Frame
from make_print.preview.captions import words_on
from make_print.preview.edges import with_bleed_room
from make_print.preview.kit import errors_in

# Besides the card that is shown, this many of the fullest are tried, and as many for their columns.
_TRIED = 3
_UNPRINTED = ("count", "back", "icon", "focus", "zoom")
_WORD = re.compile(r"[^\W_]+")


class Sample(NamedTuple):
    # None for a card with no back.
    frame: Frame | None
    remarks: Sequence[str] = ()


def telling_row(faces: FaceMaker) -> int:
    """One with a picture, and the most cells filled."""

    def worth(number: int) -> tuple[bool, int]:
        row = faces.rows[number]
        return bool(faces.parts.of(row).fields["has_art"]), len(_filled(row))

    fullest = sorted(range(len(faces.rows)), key=lambda n: -len(_filled(faces.rows[n])))
    return max(fullest[:40], key=worth)


def page_sample(maker: ComponentMaker, name: str, key: str) -> Sample:
    """With no key, where the first chapter starts."""
    view = view_of(maker, name)
    errors = errors_in(view.kit.faults)
    if not (items := view.shown["items"]) or view.is_broken:
        raise ContentError(errors[0].message if errors else "it has no pages")
    wanted = [key, *(chapter["key"] for chapter in view.shown.get("chapters", ()))]
    item = next((each for key in wanted for each in items if each["key"] == key), items[0])
    return Sample(view.faces[item["sides"][0]].frame, [each.message for each in errors[:1]])


def card_sample(faces: FaceMaker, which: Sequence[int], side: Side, checks: bool) -> Sample:
    """`which` is a row, a copy and a part. `checks` asks which columns would not print."""
    number, copy, part = which
    number, is_back = min(number, len(faces.rows) - 1), side == "back"
    by_bulk = sorted(range(len(faces.rows)), key=lambda n: -faces.parts.bulk(faces.rows[n]))
    # A text that may continue always fits.
    fullest = by_bulk[:_TRIED] if faces.deck.overflow == "error" and not is_back else []
    others = [*fullest, *(_covering(faces) if checks else ())]
    tried = {n: lay_copy(faces, n, 0) for n in dict.fromkeys((number, *others))}
    cards = lay_copy(faces, number, copy) if copy else tried[number]
    card = cards[min(part, len(cards)) - 1]
    frame = with_bleed_room(card.piece, faces.deck)[is_back]
    errors = errors_in(card.back_diagnostics if is_back else card.diagnostics)
    if errors and frame and not frame.items:
        raise ContentError(errors[0].message)
    remarks = []
    if checks and faces.deck.front.endswith("card-playing") and not _has_ranks(faces):
        remarks.append("needs columns called `rank` and `suit`")
    if checks and (missing := [*_left_off(faces, tried)]):
        remarks.append(f"leaves off {', '.join(missing[:6])}{'…' * (len(missing) > 6)}")
    for each, outcomes in tried.items():
        faults = (o.back_diagnostics if is_back else o.diagnostics for o in outcomes)
        if error := next((fault for found in faults for fault in errors_in(found)), None):
            title = faces.rows[each].title
            remarks.append(f"cannot hold “{title}”" if is_overflow(error) else error.message)
            break
    return Sample(frame, remarks)


def _has_ranks(faces: FaceMaker) -> bool:
    return not {"rank", "suit"}.isdisjoint(faces.rows[0].record.headings)


def _filled(row: Row) -> set[str]:
    return {key for key, value in row.record.fields.items() if as_text(value).strip()}


def _covering(faces: FaceMaker) -> Iterator[int]:
    """A few rows that between them fill every column."""
    filled = [*map(_filled, faces.rows)]
    for _ in range(_TRIED):
        best = max(range(len(filled)), key=lambda number: len(filled[number]))
        if not (found := filled[best]):
            return
        yield best
        filled = [keys - found for keys in filled]


def _left_off(faces: FaceMaker, tried: dict[int, list[CardOutcome]]) -> Iterator[str]:
    """The headings of the columns that some of these cards fill, and none of them shows."""
    columns = faces.parts.columns
    unprinted = {"id", *map(columns.parts.get, (*_UNPRINTED, "art"))}
    has_art = any(faces.parts.of(faces.rows[number]).fields["has_art"] for number in tried)
    if has_art and not any(card.slots for cards in tried.values() for card in cards):
        yield "the pictures"
    texts = {
        number: " ".join(words_on(side).text for card in cards for side in card.piece if side)
        for number, cards in tried.items()
    }
    values = cache(lambda number: faces.face(number, "front").sources.values)
    causes = (f.cause for cards in tried.values() for card in cards for f in card.diagnostics)
    declared = {field_name(cause.column) for cause in causes if isinstance(cause, LeftOff)}
    wanted = {*columns.parts.values(), *columns.others} - unprinted
    for key, heading in faces.rows[0].record.headings.items():
        cells = {n: faces.rows[n].record.text(key) for n in tried if key in wanted}
        seen = [
            _is_printed(cell, texts[n]) or _is_handed_over(cell, values(n))
            for n, cell in cells.items()
            if _WORD.search(cell)
        ]
        if (seen and not any(seen)) or key in declared:
            yield str(heading)


def _is_printed(cell: Cell, text: str) -> bool:
    """Most of its words are. A figure might be there by chance, and proves nothing."""
    words = [word for word in _WORD.findall(shown(cell).casefold()) if len(word) > 2]
    return sum(word in text.casefold() for word in words) * 2 > len(words)


def _is_handed_over(cell: Cell, values: Sequence[Printed]) -> bool:
    """Whether the template prints that very cell, or a value that is just its text."""
    texts = (getattr(value, "text", value) for value in values)
    return any(
        text.place == cell.place if isinstance(text, Cell) and text.place else text == cell.strip()
        for text in texts
    )
