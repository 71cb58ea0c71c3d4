"""The record of what has been printed, and what has changed since."""

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from make_print.components.cards import Card
from make_print.components.deck import MadeDeck
from make_print.components.printout import Made
from make_print.load.game import Game
from make_print.model.colour import Colour, Gradient
from make_print.model.diagnostic import ContentError, Place, Report, UsageError, counted, short_path
from make_print.model.frame import Frame, Picture, Placed, Shape, Text, transform_of
from make_print.model.geometry import IDENTITY, Matrix
from make_print.resources import bundled
from make_print.run.lay_out import LaidOutGame
from make_print.run.options import Options

_FORMAT = 1
# For each deck, its cards: id, name, look and copies.
Decks = dict[str, list[dict[str, Any]]]


def record_path(game: Game) -> Path:
    """An installed game's folder is not the user's to write in."""
    base = game.folder.base
    if base.is_relative_to(bundled.GAMES) and not base.is_relative_to(Path.cwd()):
        return Path.cwd() / f"{game.name}.printed.json"
    return base / (f"{game.name}.printed.json" if game.is_lone else "printed.json")


def record_printed(laid_out: LaidOutGame, report: Report) -> str:
    """Says what it did, or gives "" if it could not."""
    path = record_path(laid_out.game)
    decks = [
        made
        for made in laid_out.maker.made
        if isinstance(made, MadeDeck) and made.component.name in laid_out.names
    ]
    if not decks:
        raise UsageError("there is no deck to record", "only decks are tracked")
    with report.catching(Place(str(path))):
        kept = {
            name: cards
            for name, cards in (_read(path) or {}).items()
            if name in laid_out.game.components
        }
        looks = _Looks()
        kept |= {deck.component.name: [looks.entry(card) for card in deck.cards] for deck in decks}
        part = path.with_name(f".{path.name}.{os.getpid()}")
        try:
            with part.open("x", encoding="utf-8") as file:
                json.dump({"format": _FORMAT, "printed": kept}, file, indent=1, ensure_ascii=False)
            os.replace(part, path)
        except OSError as error:
            part.unlink(missing_ok=True)
            raise ContentError(
                f"cannot write here: {error.strerror}", "check its permissions"
            ) from None
        total = sum(card.copies for deck in decks for card in deck.cards)
        return (
            f"Recorded {counted(total, 'card')} in {short_path(path)}. Later, build with --changed."
        )
    return ""


def changes(
    laid_out: LaidOutGame, kit: Sequence[Made], options: Options, report: Report
) -> tuple[list[Made], list[str]]:
    """Decks of just the cards to print, and what to tell the person."""
    if options.draft:
        raise UsageError("--changed cannot judge a --draft", "its labels would count as changes")
    path, record = record_path(laid_out.game), None
    with report.catching(Place(str(path))):
        record = _read(path)
    if record is None:
        return [], [
            "Nothing is recorded as printed, so --changed has nothing to compare. "
            "Run `make-print printed` after printing."
        ]
    reprints: list[Made] = []
    remarks, looks = [], _Looks()
    for deck in (
        made for made in kit if isinstance(made, MadeDeck) and made.component.name in laid_out.names
    ):
        old = record.get(deck.component.name, [])
        spare: Counter[tuple[str, str]] = Counter()
        for entry in old:
            spare[_key(entry)] += entry["copies"]
        cards = []
        for card in deck.cards:
            key = _key(looks.entry(card))
            held = min(spare[key], card.copies)
            spare[key] -= held
            cards += [card._replace(copies=card.copies - held)] * (card.copies > held)
        reprints += [deck.with_cards(cards, "-changed")] if cards else []
        names = {_key(entry): entry["name"] for entry in old}
        picked = {card.row.name for card in deck.cards}
        out = [
            f"{n} × {names[key]}"
            for key, n in (+spare).items()
            if not options.cards or names[key] in picked
        ]
        remarks += [f"Take out of {deck.component.name}: {', '.join(out)}."] if out else []
    remarks += (
        f"Take out all of {name}." for name in record if name not in laid_out.game.components
    )
    return reprints, remarks or [
        "No card needs taking out." if reprints else "No card has changed since it was printed."
    ]


def _key(entry: dict[str, Any]) -> tuple[str, str]:
    """The suffix of a repeated name follows the order of rows, so it does not count."""
    repeat = re.fullmatch(rf"{re.escape(entry['name'])}-\d+", entry["id"])
    return entry["name"] if repeat else entry["id"], entry["look"]


def _read(path: Path) -> Decks | None:
    if not os.path.lexists(path):
        return None
    try:
        record = json.loads(b"" if path.is_symlink() or not path.is_file() else path.read_bytes())
        if record["format"] > _FORMAT:
            raise ContentError("this record is from a newer make-print", "install that version")
        return {
            name: [
                {key: str(card[key]) for key in ("id", "name", "look")}
                | {"copies": int(card["copies"])}
                for card in cards
            ]
            for name, cards in record["printed"].items()
        }
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        hint = "if it is yours, move it; if it is damaged, delete it"
        raise ContentError("this is not a record of printed cards", hint) from None


class _Looks:
    """Digests of what a card shows and where, to a tenth of a point, however it was built."""

    def __init__(self) -> None:
        self._drawings: dict[int, str] = {}

    def entry(self, card: Card) -> dict[str, Any]:
        faces = [
            face and (round(face.width), round(face.height), self._marks(face, IDENTITY))
            for face in card.piece
        ]
        return {
            "id": card.row.identity,
            "name": card.row.name,
            "look": _digest(faces),
            "copies": card.copies,
        }

    def _marks(self, frame: Frame, matrix: Matrix) -> list[object]:
        marks: list[object] = [frame.opacity] if frame.opacity < 1 else []
        marks += [_rounded(frame.clip.transformed(matrix).points)] if frame.clip else []
        for item in frame.items:
            if isinstance(item, Placed):
                inner = transform_of(item, matrix)
                if not item.frame.drawing:
                    marks += self._marks(item.frame, inner)
                    continue
                if id(item.frame) not in self._drawings:
                    self._drawings[id(item.frame)] = _digest(self._marks(item.frame, IDENTITY))
                marks.append(
                    (
                        self._drawings[id(item.frame)],
                        _placing(item.frame.width, item.frame.height, inner),
                    )
                )
            elif isinstance(item, Text):
                glyphs = [
                    (part.font.digest, part.font.axes, [g.id for g in part.glyphs])
                    for part in item.parts
                ]
                start = Matrix(x=item.x, y=item.y).then(matrix)
                marks.append((glyphs, _paint(item.colour), _placing(item.width, item.size, start)))
            elif isinstance(item, Shape):
                pen = item.stroke and (
                    _paint(item.stroke.colour),
                    _rounded((item.stroke.width, *item.stroke.dash)),
                )
                marks.append(
                    (_rounded(item.path.transformed(matrix).points), _paint(item.fill), pen)
                )
            elif isinstance(item, Picture):
                marks.append((item.image.digest, _placing(item.width, item.height, matrix)))
        return marks


def _placing(width: float, height: float, matrix: Matrix) -> list[int]:
    return _rounded((*matrix.point(0, 0), *matrix.point(width, 0), *matrix.point(0, height)))


def _rounded(values: Sequence[float]) -> list[int]:
    return [round(value * 10 + 0.001) for value in values]


def _paint(paint: Colour | Gradient | None) -> object:
    if isinstance(paint, Gradient):
        return [(round(at, 3), colour.hex) for at, colour in paint.stops], _rounded(
            paint.coordinates
        )
    return paint and (paint.hex, round(paint.alpha, 2))


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:20]
