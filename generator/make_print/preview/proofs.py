"""What the page shows and downloads. Every picture is rendered from a real PDF."""

import threading
from itertools import count
from typing import Any, NamedTuple

from make_print.components.book import MadeBook
from make_print.components.deck import MadeDeck
from make_print.components.maker import ComponentMaker
from make_print.components.mat import MadeMat
from make_print.components.outputs import Output, outputs
from make_print.compose.conversions import as_text
from make_print.export.files import bled
from make_print.impose.ink import Inker
from make_print.load.source_line import source_line
from make_print.load.translation.twins import shown
from make_print.model.diagnostic import Diagnostic
from make_print.model.document import Document, PageGroup
from make_print.model.frame import Frame
from make_print.model.length import INCH, MM, Sides, paper_name
from make_print.model.outlines import FIRST_SHAPES
from make_print.model.pdf_page import PAGE_DPI
from make_print.model.sameness import same
from make_print.preview.edges import edges_of, with_bleed_room
from make_print.preview.session import Session
from make_print.render.pdf import write_pdf
from make_print.render.raster import Raster, encoded
from make_print.render.resources import EncodedForms
from make_print.run.finishing import finished_deck

_BLEED = Sides(*[INCH / 8] * 4)
_LARGEST_SIDE, _MOST_DIAGNOSTICS, _MOST_DRAWINGS = 3000, 30, 2000


class Choice(NamedTuple):
    """What the page is looking at."""

    name: str = ""
    as_printed: bool = False
    paper: str | None = None
    ink: str = "full"


class Proofs:
    def __init__(self, session: Session) -> None:
        self.session, self._paper = session, session.options.paper
        # The engine's caches are not safe across threads.
        self._lock = threading.Lock()
        # By component and way of viewing: the last good view, and the frames that it names.
        self._views: dict[tuple[str, bool], tuple[dict[str, Any], dict[str, Frame]]] = {}
        self._tokens = count()
        self._drawings: EncodedForms = {}

    def version(self) -> int:
        with self._lock:
            self.session.look_again()
            return self.session.version

    def view(self, choice: Choice) -> dict[str, Any]:
        with self._lock:
            session = self.session
            session.look_again()
            session.set_paper(choice.paper or self._paper)
            game, maker = session.game, session.maker
            names = game.outputs if game else []
            name = choice.name if choice.name in names else next(iter(names), "")
            key, errors = (name, choice.as_printed), session.report.error_count
            if maker and name:
                with session.report.catching():
                    self._make_view(maker, name, choice.as_printed)
                session.watch_what_was_read()
            view = self._views.get(key, ({"layout": "pages", "items": [], "files": []}, {}))[0]
            found = [each for each in session.report.diagnostics if each.severity != "note"]
            found.sort(key=lambda each: each.severity != "error")
            return view | {
                "version": session.version,
                "title": game.settings.title if game else "make-print",
                "name": name,
                "ink": choice.ink,
                "paper": paper_name(maker.typesetter.printing.paper.size) if maker else "",
                "components": [{"name": n, "kind": game.kind_of(n)} for n in names if game],
                "stale": bool(errors or session.report.error_count),
                "diagnostics": list(map(_described, found[:_MOST_DIAGNOSTICS])),
            }

    def _outputs(self, maker: ComponentMaker, name: str, ink: str | None) -> list[Output]:
        """With an `ink`, just as a build writes them. With none, their cards can still be inked."""
        typesetter = maker.typesetter
        needed = typesetter.game.needed_for([name])
        if not all([maker.make(each) for each in needed]):
            return []
        kit = [
            finished_deck(made, ink) if ink and isinstance(made, MadeDeck) else made
            for made in maker.made
            if made.component.name in needed
        ]
        return list(outputs(typesetter, kit, [name], ink=ink or "full"))

    def _make_view(self, maker: ComponentMaker, name: str, as_printed: bool) -> None:
        made = maker.make(name) if name in maker.typesetter.game.components else None
        key, frames = (name, as_printed), dict[str, Frame]()
        # A frame that is as it was keeps its token, so the page does not fetch it again.
        earlier = self._views.get(key, ({}, {}))[1]
        tokens = {id(frame): token for token, frame in earlier.items()}
        in_order = list(earlier.items())

        def token_of(face: Frame) -> str:
            if id(face) not in tokens:
                token, old = in_order[len(frames)] if len(frames) < len(in_order) else ("", face)
                is_same = token and same(face, old, wherever_written=True)
                tokens[id(face)] = token if is_same else f"{next(self._tokens)}"
            return tokens[id(face)]

        def item(
            label: str, front: Frame, back: Frame | None = None, **more: Any
        ) -> dict[str, Any]:
            sides = []
            for face in filter(None, (front, back)):
                sides.append(token_of(face))
                frames[sides[-1]] = face
            size = {"width": front.width / MM, "height": front.height / MM}
            return {"key": label, "label": label, "sides": sides, **size, **more}

        view: dict[str, Any] = {"layout": "pages", "files": [name]}
        if isinstance(made, MadeDeck) and not as_printed:
            deck = made.component
            view |= {"layout": "cards", "shape": deck.shape}
            if deck.shape not in FIRST_SHAPES:
                view |= {"shape": "shaped", "edges": edges_of(deck)}
            view["items"] = [
                item(
                    c.title,
                    *with_bleed_room(c.piece, deck),
                    key=c.row.identity,
                    copies=c.copies,
                    text=" ".join(dict.fromkeys((words := as_text(c.row.record), shown(words)))),
                )
                for c in made.cards
            ]
        elif isinstance(made, MadeMat) and not as_printed:
            view["items"] = [item(row.title, mat, key=row.identity) for row, mat in made.mats]
        elif isinstance(made, MadeBook) and not (as_printed or made.component.fold):
            view["layout"] = "spreads"
            view["items"] = [item(str(number), page) for number, page in enumerate(made.pages, 1)]
        elif files := self._outputs(maker, name, None):
            view["files"] = [file.name for file in files]
            view["items"] = [
                item(f"{file.name}.pdf, page {number}", page)
                for file in files
                for number, page in enumerate(
                    (p for s in file.document.sections for p in s.pages), 1
                )
            ]
        else:
            return
        self._views[key] = (view, frames)

    def picture(self, token: str, width: int, ink: str, with_bleed: bool) -> bytes | None:
        with self._lock:
            frame = next((each[token] for _, each in self._views.values() if token in each), None)
            if frame is None:
                return None
            frame = Inker(ink).page(bled(frame, _BLEED) if with_bleed else frame)
            if len(self._drawings) > _MOST_DRAWINGS:
                self._drawings.clear()
            scale = min(
                max(width, 16) / frame.width, _LARGEST_SIDE / max(frame.width, frame.height)
            )
            detail = min(1.5 * scale * INCH / PAGE_DPI, 1.0)
            proof = Document("", "en", [PageGroup([frame])], fillable=False, detail=detail)
            pdf = write_pdf(proof, self._drawings)
        with Raster(pdf) as raster:
            size = (max(round(frame.width * scale), 1), max(round(frame.height * scale), 1))
            return encoded(raster.page(0, size), effort=0)

    def pdf(self, choice: Choice, file: str) -> bytes | None:
        with self._lock:
            self.session.look_again()
            self.session.set_paper(choice.paper or self._paper)
            maker = self.session.maker
            known = maker and choice.name in maker.typesetter.game.outputs
            files = self._outputs(maker, choice.name, choice.ink) if maker and known else []
            found = next((each for each in files if each.name == file), files[0] if files else None)
            return found and write_pdf(found.document, self._drawings)


def _described(diagnostic: Diagnostic) -> dict[str, Any]:
    place = diagnostic.place
    return {
        "severity": diagnostic.severity,
        "place": str(place) if place else "",
        "message": diagnostic.message,
        "source": source_line(place) if place else "",
        "hint": diagnostic.hint,
        "count": diagnostic.count,
    }
