"""What the page shows and downloads. Every picture is rendered from a real PDF."""

import secrets
import threading
from http import HTTPStatus
from itertools import count
from typing import Any, NamedTuple

from make_print.components.maker import ComponentMaker
from make_print.components.printing.outputs import Output
from make_print.export.files import bled
from make_print.impose.ink import Inker
from make_print.model.document import Document, PageGroup
from make_print.model.frame import Frame
from make_print.model.length import INCH, Sides, paper_name
from make_print.model.pdf_page import PAGE_DPI
from make_print.preview.face_alone import face_alone
from make_print.preview.kit import ProofKit, errors_in
from make_print.preview.messages import messages
from make_print.preview.session import Session
from make_print.preview.views import ComponentView
from make_print.render.pdf import write_pdf
from make_print.render.png import encoded
from make_print.render.raster import Raster
from make_print.render.resources import EncodedForms

_BLEED = Sides(*[INCH / 8] * 4)
_LARGEST_SIDE, _MOST_DRAWINGS = 4000, 2000


class Choice(NamedTuple):
    """What the page is looking at."""

    name: str = ""
    as_printed: bool = False
    paper: str | None = None
    ink: str = "full"


class NoDownloadError(Exception):
    """Why there is no such file, in words for the page to show."""

    def __init__(self, message: str, status: HTTPStatus = HTTPStatus.NOT_FOUND) -> None:
        super().__init__(message)
        self.status = status


class ProofPdf(NamedTuple):
    pdf: bytes
    # In pixels.
    size: tuple[int, int]

    def png(self, is_clear: bool = False) -> bytes:
        with Raster(self.pdf) as raster:
            return encoded(raster.page(0, self.size, is_clear=is_clear), is_compressed=False)


def proof_of(frame: Frame, width: int, ink: str, drawings: EncodedForms) -> ProofPdf:
    frame = Inker(ink).page(frame)
    scale = min(max(width, 16) / frame.width, _LARGEST_SIDE / max(frame.width, frame.height))
    detail = min(1.5 * scale * INCH / PAGE_DPI, 1.0)
    proof = Document(
        "", "en", [PageGroup([frame])], fillable=False, detail=detail, compression="compact"
    )
    size = (max(round(frame.width * scale), 1), max(round(frame.height * scale), 1))
    return ProofPdf(write_pdf(proof, drawings), size)


class Proofs:
    def __init__(self, session: Session) -> None:
        self.session, self._paper = session, session.options.paper
        # Tells a page that outlives these proofs from one of their own.
        self.run = secrets.token_hex(4)
        # The engine's caches are not safe across threads.
        self.lock = threading.RLock()
        # The last view of each component, in each way of viewing it and on each paper.
        self._views: dict[tuple[str, bool, str | None], ComponentView] = {}
        # The version of the files when each was last asked for, and whether it followed them.
        self._viewed: dict[tuple[str, bool, str | None], tuple[int, bool]] = {}
        self._tokens = count()
        self._drawings: EncodedForms = {}

    def version(self) -> int:
        with self.lock:
            self.session.look_again()
            return self.session.version

    def _maker(self, choice: Choice) -> ComponentMaker | None:
        self.session.look_again()
        self.session.set_paper(choice.paper or self._paper)
        return self.session.maker or self.session.salvaged

    def view(self, choice: Choice) -> dict[str, Any]:
        with self.lock:
            session, maker = self.session, self._maker(choice)
            game = maker.typesetter.game if maker else session.game
            # A component whose settings cannot be read just now keeps its place in the list.
            games = filter(None, (session.game, game))
            kinds = {name: each.kind_of(name) for each in games for name in each.outputs}
            name = choice.name if choice.name in kinds else next(iter(kinds), "")
            key, faults = (name, choice.as_printed, session.options.paper), [*session.load_faults]
            view, fresh = self._views.get(key), None
            if maker and name in maker.typesetter.game.outputs:
                with session.as_far_as_it_loaded():
                    kit = ProofKit(maker, name)
                    fresh = ComponentView(kit, choice.as_printed, view, self._tokens)
                    # What follows from a file that could not be read is no news.
                    faults += () if kit.is_broken and errors_in(faults) else kit.faults
            session.watch_what_was_read()
            is_live = bool(fresh and fresh.shown["items"] and not fresh.is_broken)
            if fresh and (is_live or not view or view.is_broken or not view.shown["items"]):
                view = self._views[key] = fresh
            self._viewed[key] = (session.version, view is fresh)
            attempts = maker.attempts if maker else {}
            faulty = {each for each, attempt in attempts.items() if errors_in(attempt.faults)}
            return {
                **(view.shown if view else {"layout": "pages", "items": []}),
                **messages(faults, fresh.sites if fresh else ()),
                "version": session.version,
                "title": game.settings.title if game else "make-print",
                "name": name,
                "ink": choice.ink,
                "paper": paper_name(maker.typesetter.printing.paper.size) if maker else "",
                "components": [
                    {"name": each, "kind": kind, "faulty": each in faulty}
                    for each, kind in kinds.items()
                ],
                "stale": view is not fresh,
                "printable": is_live,
            }

    def shown(self, choice: Choice) -> tuple[ComponentView, bool] | None:
        """What the page has for this choice, and whether that is of the files as they are."""
        with self.lock:
            self._maker(choice)
            key = (choice.name, choice.as_printed, self.session.options.paper)
            if self._viewed.get(key, (0,))[0] != self.session.version:
                self.view(choice)
            view = self._views.get(key)
            return (view, self._viewed[key][1]) if view else None

    def picture(self, token: str, width: int, ink: str, with_bleed: bool) -> bytes | None:
        with self.lock:
            views = self._views.values()
            face = next((view.faces[token] for view in views if token in view.faces), None)
        return self._drawn(face.frame, width, ink, with_bleed) if face else None

    def card_ahead(
        self, choice: Choice, index: int, side: int, width: int, with_bleed: bool
    ) -> bytes | None:
        """A card of the deck's last view as its files now are, with no wait for the other cards."""
        with self.lock:
            maker, paper = self._maker(choice), self.session.options.paper
            view = self._views.get((choice.name, False, paper))
            if not (maker and maker is self.session.maker and view and 0 <= index < len(view.rows)):
                return None
            frame = face_alone(maker, choice.name, *view.rows[index], side)
        return self._drawn(frame, width, choice.ink, with_bleed) if frame else None

    def _drawn(self, frame: Frame, width: int, ink: str, with_bleed: bool) -> bytes:
        with self.lock:
            frame = bled(frame, _BLEED) if with_bleed else frame
            if len(self._drawings) > _MOST_DRAWINGS:
                self._drawings.clear()
            proof = proof_of(frame, width, ink, self._drawings)
        return proof.png()

    def files(self, choice: Choice) -> list[str]:
        """Those that a build writes for the component."""
        with self.lock:
            return [file.name for file in self._outputs(choice, None)[0]]

    def download(self, choice: Choice, file: str) -> tuple[str, bytes]:
        """Its name, which says if it has errors, and its bytes."""
        with self.lock:
            files, has_errors = self._outputs(choice, choice.ink)
            first = files[0] if file == choice.name else None
            if not (found := next((each for each in files if each.name == file), first)):
                raise NoDownloadError(f"`{choice.name}` no longer has a file {file}.pdf")
            return found.name + "-draft" * has_errors, write_pdf(found.document, self._drawings)

    def pdf(self, choice: Choice, file: str) -> bytes:
        return self.download(choice, file)[1]

    def _outputs(self, choice: Choice, ink: str | None) -> tuple[list[Output], bool]:
        """At least one file, and whether there are errors."""
        maker, files = self._maker(choice), []
        errors = errors_in(self.session.load_faults)
        if maker and choice.name in maker.typesetter.game.outputs:
            with self.session.as_far_as_it_loaded():
                kit = ProofKit(maker, choice.name)
                files = kit.outputs(ink)
                errors += errors_in(kit.faults)
        if files:
            return files, bool(errors)
        if errors:
            raise NoDownloadError(str(errors[0]), HTTPStatus.CONFLICT)
        raise NoDownloadError(f"the game has no component `{choice.name}`")
