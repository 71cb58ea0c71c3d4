"""Pictures of a few of a game's cards, or else of its first page."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from make_print.components.decks.face import FaceMaker
from make_print.components.maker import ComponentMaker
from make_print.components.typesetter import Progress
from make_print.edit.background import BackgroundWork
from make_print.edit.pictured import as_picture, view_of
from make_print.edit.trial import maker_of
from make_print.load.data.values import Cell
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import Report
from make_print.model.frame import Frame
from make_print.run.lay_out import load
from make_print.run.new.game import STARTER
from make_print.run.options import Options

UNTITLED = "My Game"
_MOST, _LONG_SIDE = 3, 420
# In seconds.
_PATIENCE = 60


def sample_pictures(game: Path) -> list[str]:
    """As data addresses. A game that cannot be drawn has none; opening it says why."""
    work = BackgroundWork(partial(_drawn, game))
    work.wait(_PATIENCE)
    work.stop()
    return work.result if isinstance(work.result, list) else []


def _frames(maker: ComponentMaker) -> Iterator[Frame | None]:
    """Cards of the largest decks first, since they say more of a game than its tokens do."""
    components = maker.typesetter.game.components
    decks = [each for each in components.values() if isinstance(each, Deck)]
    decks = [deck for deck in decks if deck.size.width < deck.size.height] or decks
    makers = [FaceMaker(deck, maker.typesetter) for deck in decks[: _MOST + 1]]
    makers = sorted(makers, key=lambda faces: -len(faces.rows))[:_MOST]
    for faces in makers:
        yield faces.face(0, "front").frame
    for faces in makers[:1]:
        yield faces.face(len(faces.rows) // 2, "front").frame if faces.rows[1:] else None
        yield faces.face(0, "back").frame
        yield faces.face(len(faces.rows) - 1, "front").frame if faces.rows[2:] else None
    if not decks:
        view = view_of(maker, next(iter(components)))
        yield from (face.frame for face in view.faces.values())


def _drawn(path: Path, _: Progress) -> list[str]:
    if not (game := load(path, Options(), report := Report())):
        return []
    if path == STARTER:
        game = replace(game, settings=replace(game.settings, title=Cell(UNTITLED)))
    frames = (each for each in _frames(maker_of(game, Options(), report)) if each and each.items)
    return [
        as_picture(frame, round(_LONG_SIDE * frame.width / max(frame.width, frame.height)))
        for frame in islice(frames, _MOST)
    ]
