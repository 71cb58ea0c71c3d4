"""Pictures of a few of a game's cards, or else of its first page.

They are drawn in a process of their own, which shares no cache with the open game and never
makes a click wait.
"""

import base64
import gc
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from make_print.components.face import FaceMaker
from make_print.components.inputs import BuildInputs
from make_print.components.maker import ComponentMaker
from make_print.load.schema import Deck
from make_print.load.values import Cell
from make_print.model.diagnostic import Report
from make_print.model.document import Document, PageGroup
from make_print.model.frame import Frame
from make_print.preview.kit import ProofKit
from make_print.preview.views import ComponentView
from make_print.render.pdf import write_pdf
from make_print.render.raster import Raster, encoded
from make_print.run.lay_out import load
from make_print.run.new import STARTER
from make_print.run.options import Options, printing_for

UNTITLED = "My Game"
_MOST, _LONG_SIDE = 3, 420
# In seconds.
_PATIENCE = 60


def sample_pictures(game: Path) -> list[str]:
    """As data addresses. A game that cannot be drawn has none; opening it says why."""
    # With -P, no file in the designer's folder is taken for a module.
    command = [sys.executable, "-P", "-m", __name__, str(game)]
    try:
        drawn = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE, check=False
        )
    except (OSError, subprocess.TimeoutExpired):
        return []
    return [f"data:image/png;base64,{line.decode()}" for line in drawn.stdout.split()]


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
        view = ComponentView(ProofKit(maker, next(iter(components))), False, None, count())
        yield from (face.frame for face in view.faces.values())


def _draw(path: Path) -> None:
    gc.disable()
    if game := load(path, Options(), report := Report()):
        if path == STARTER:
            game = replace(game, settings=replace(game.settings, title=Cell(UNTITLED)))
        maker = ComponentMaker(BuildInputs(game, printing_for(Options(), game)), report)
        for frame in islice((each for each in _frames(maker) if each and each.items), _MOST):
            scale = _LONG_SIDE / max(frame.width, frame.height)
            size = (max(round(frame.width * scale), 1), max(round(frame.height * scale), 1))
            proof = Document("", "en", [PageGroup([frame])], fillable=False)
            with Raster(write_pdf(proof, {})) as raster:
                picture = encoded(raster.page(0, size), effort=0)
            sys.stdout.buffer.write(base64.b64encode(picture) + b"\n")


if __name__ == "__main__":
    _draw(Path(sys.argv[1]))
