"""Finds the faces of a row whose text may be too long for one: `overflow` on a deck."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from make_print.components.decks.face import Face, FaceMaker, Request, Side
from make_print.components.decks.fitting import FirstThatFits
from make_print.components.decks.part_numbers import MOST_PARTS
from make_print.components.printout import PrintSettings
from make_print.compose.templating.conversions import as_text
from make_print.layout.continuing.filling import Fit, Part, PartTaken, Whole
from make_print.layout.continuing.running import RowWords, bare
from make_print.layout.continuing.sizes import READABLE, SMALLEST, TextSizes
from make_print.load.settings.pieces import from_behind
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import ContentError, Diagnostic, counted

# How full a card must be for a paragraph to end it: usually, and when that might save a card.
_USUAL, _PACKED = 0.72, 0.88
# A last card with less than this share of the fullest one's text is saved at the least size.
_STUB = 0.45
# How much more a card may hold, by luck, than its size suggests.
_LUCK = 1.08
# In points: how much smaller the text may be, to save one.
_TIGHTER = 0.5
_MOST_PASSES, _MOST_NAMED = 5, 4


class _Setting(NamedTuple):
    # The template's choice of `first_that_fits`.
    step: int
    size: float
    fullness: float
    is_last_resort: bool = False


def continued_cards(faces: FaceMaker, number: int, copy: int) -> list[tuple[Face, Face | None]]:
    """The front and the back of each card of one copy of a row."""
    if (deck := faces.deck).piece != "card":
        message = f"`overflow` is for cards, and the text of a {deck.piece} cannot continue"
        raise ContentError(message, "remove `overflow`", deck.place)
    fronts, backs = _continued(faces, number, "front", copy), list[Face | None]()
    # A back of the row's own is not to be lost, and may itself be long.
    with faces.typesetter.report.apart():
        has_own = faces.parts.backs.back(faces.rows[number]) is not None
    if has_own:
        backs += _continued(faces, number, "back", copy)
    else:
        has_back = faces.deck.back or faces.parts.backs.field
        backs.append(faces.face(number, "back", copy) if has_back else None)
        if backs[0] and backs[0].overflows and _differs_by_row(faces, number, backs[0]):
            backs, has_own = [*_continued(faces, number, "back", copy)], True
    if _uses_backs(faces.deck, faces.typesetter.printing) and fronts[1:] and not has_own:
        return [*zip(fronts[::2], [*fronts[1::2], *backs], strict=False)]
    # A side that is whole is the same on each card. One that is in parts ends when they do.
    blank = fronts[0]._replace(frame=None, diagnostics=(), slots=())
    fronts *= len(backs) if len(fronts) == 1 else 1
    backs *= len(fronts) if len(backs) == 1 else 1
    return [(front or blank, back) for front, back in zip_longest(fronts, backs)]


def note_continued(faces: FaceMaker, cards: Sequence[tuple[str, int]]) -> None:
    """`cards` has each one's name and part."""
    deck, typesetter = faces.deck, faces.typesetter
    if names := [f'"{name}"' for name in dict.fromkeys(name for name, part in cards if part > 1)]:
        named = ", ".join(names[:_MOST_NAMED]) + ", …" * (len(names) > _MOST_NAMED)
        message = f"the text of {counted(len(names), 'card')} runs on to more cards: {named}"
        hint = "a larger size would need fewer"
        if deck.overflow == "back" and not _uses_backs(deck, typesetter.printing):
            is_off = typesetter.printing.backs == "none"
            reason = "--backs none prints none" if is_off else "their shape is a mirror image"
            hint = f"it does not go on the backs, since {reason}"
        typesetter.report.add(Diagnostic("note", message, deck.place, hint))


def _uses_backs(deck: Deck, printing: PrintSettings) -> bool:
    """If backs are not printed, words on them would be lost. A front may not fit a back's cut."""
    is_printed = deck.overflow == "back" and printing.backs != "none"
    return is_printed and from_behind(deck).shape == deck.shape


def _differs_by_row(faces: FaceMaker, number: int, back: Face) -> bool:
    """One that the whole deck shares is a fault of its template, if it overflows."""
    other = (number + 1) % len(faces.rows)
    return other == number or faces.face(other, "back").digest != back.digest


def _continued(faces: FaceMaker, number: int, side: Side, copy: int) -> list[Face]:
    """One face if its text fits at a size that can be read, and else as many as it needs."""
    row, words = faces.rows[number], _row_words(faces, number)
    fits: dict[int, Fit] = {}
    step, steps = 0, 1
    while step < steps:
        face, fitting = faces.at_least(step, Request(number, side, copy, Whole(words)))
        if not isinstance(fit := face.found, Fit):
            return [face]
        is_too_small = fit.sizes and fits and fit.sizes.most < min(SMALLEST, _largest(fits))
        if is_too_small:
            break
        if not fit.overfull:
            # Its other faults may be mended by a later choice, as in any deck.
            return [faces.face(number, side, copy) if face.overflows else face]
        fits[fitting.step], step, steps = fit, fitting.step + 1, fitting.for_card
    overfull = frozenset(place for fit in fits.values() for place in fit.overfull)
    best: list[tuple[Face, PartTaken]] = []
    settings = [*_settings({step: fit.sizes for step, fit in fits.items() if fit.sizes})]
    is_paired = side == "front" and _uses_backs(faces.deck, faces.typesetter.printing)
    taken = settings[0]
    for setting in settings:
        if best and not _may_save(taken, setting, [filled for _, filled in best]):
            continue
        fit = fits[setting.step]
        assert fit.sizes
        count = len(best) - 1 if best else min(fit.cards, MOST_PARTS)
        first = Part(words, row.title, overfull, setting.size / fit.sizes.most, setting.fullness)
        request = Request(number, side, copy, first._replace(total=count))
        parts = _settled(faces, request, setting.step, len(best) - 1 if best else MOST_PARTS)
        best, taken = (parts, setting) if parts else (best, taken)
        # One side less saves no card if it only leaves a back bare.
        if best and (len(best) < 3 or (is_paired and len(best) % 2 == 0)):
            break
    # Text that cannot be continued is reported as it would be in any deck.
    return [face for face, _ in best] or [faces.face(number, side, copy)]


def readable_choices(faces: FaceMaker, number: int, side: Side, choices: int) -> int:
    """How many of a template's `first_that_fits` leave this row's text large enough to read."""
    request = Request(number, side, filler=Whole(_row_words(faces, number)), is_trial=True)
    for step in reversed(range(choices)):
        fit = faces.attempt(request, FirstThatFits(step)).found
        if not isinstance(fit, Fit) or not fit.sizes or fit.sizes.most >= SMALLEST:
            return step + 1
    return 1


def _row_words(faces: FaceMaker, number: int) -> RowWords:
    record, parts = faces.rows[number].record, faces.parts.columns.parts
    title, *prose = (
        bare(re.sub(r":[\w-]+:", "", as_text(record.fields.get(parts.get(part, "")))))
        for part in ("title", "text", "flavour")
    )
    return RowWords(title, tuple(prose))


def _largest(fits: dict[int, Fit]) -> float:
    return max((fit.sizes.most for fit in fits.values() if fit.sizes), default=0.0)


def _settings(sizes: dict[int, TextSizes]) -> Iterator[_Setting]:
    """The tightest choice that is easy to read, and then what might save a card."""
    wanted = min(READABLE, max(each.most for each in sizes.values()))
    step = max(step for step, each in sizes.items() if each.most >= wanted)
    size = sizes[step].readable
    yield _Setting(step, size, _USUAL)
    tighter = None
    if size - _TIGHTER > sizes[step].least:
        tighter = _Setting(step, size - _TIGHTER, _USUAL)
    elif step + 1 in sizes and sizes[step + 1].most >= size - _TIGHTER > SMALLEST:
        tighter = _Setting(step + 1, min(size, sizes[step + 1].most), _USUAL)
    yield from [tighter] if tighter else []
    last = (tighter or _Setting(step, size, _USUAL))._replace(fullness=_PACKED)
    yield last
    if last.size > (least := max(sizes[last.step].least, size - 2 * _TIGHTER)):
        yield last._replace(size=least, is_last_resort=True)


def _may_save(taken: _Setting, other: _Setting, cards: Sequence[PartTaken]) -> bool:
    """Whether it is worth trying to do without the last card."""
    rooms = [card.room for card in cards]
    if cards[-1].amount > max(rooms) * (_STUB if other.is_last_resort else _USUAL):
        return False
    gain = (taken.size / other.size) ** 2 * _LUCK
    return other.step != taken.step or sum(rooms[:-1]) * gain > sum(c.amount for c in cards)


def _is_hopeless(parts: Sequence[tuple[Face, PartTaken]]) -> bool:
    """After a few cards it is plain whether the rest would take far too many."""
    left = sum([len(text) for text, _ in parts[-1][1].rest.keys]) - parts[-1][1].rest.offset
    return len(parts) > 3 and left > max([each.amount for _, each in parts]) * MOST_PARTS


def _settled(
    faces: FaceMaker, request: Request, step: int, most: int
) -> list[tuple[Face, PartTaken]]:
    """Each card prints how many there are, which may change what it holds. So they are made
    until they come to the count that they were told. None, if more than `most` are needed."""
    first, parts = request.filler, list[tuple[Face, PartTaken]]()
    assert isinstance(first, Part)
    least = 2
    for _ in range(_MOST_PASSES):
        # Old breaks would only give the old count again.
        likely = [filled.amount for _, filled in parts] if len(parts) == first.total else []
        parts = []
        last: PartTaken | None = None
        while last is None or last.rest.keys:
            part = first._replace(number=len(parts) + 1, before=last)
            part = part._replace(
                likely=sum(likely[len(parts) : -1][:1]), holds_back=part.number < least
            )
            face = faces.attempt(request._replace(filler=part), FirstThatFits(step))
            if not isinstance(face.found, PartTaken):
                return []
            last = face.found
            if not last.amount:
                break
            parts.append((face, last))
            if last.rest.keys and (len(parts) >= most or _is_hopeless(parts)):
                return []
        if last.missing:
            first, parts = first._replace(fixed=first.fixed | last.missing), []
        elif not last.amount:
            return []
        elif len(parts) == first.total:
            return parts
        else:
            # It may be the last card that needs more room, so the count never falls back again.
            least = len(parts) if len(parts) > first.total else least
            first = first._replace(total=len(parts))
    return []
