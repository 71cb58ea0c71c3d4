"""Refuses a wrong value before it is saved, in the words that a build would use."""

from pathlib import Path

from make_print.components.maker import ComponentMaker
from make_print.compose.attributes.vocabulary import ATTRIBUTES
from make_print.compose.cascade import Scope
from make_print.edit.elements.chosen import ChosenTag
from make_print.edit.request import PageRequest
from make_print.edit.trial import trial_maker
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import ContentError, Diagnostic
from make_print.preview.kit import errors_in

# What they name is looked for only as a tag is built.
_NAMING = ("mask", "href", "over")


def vet_value(request: PageRequest, chosen: ChosenTag, name: str, value: str) -> None:
    """For a change that is in the draft already."""
    is_settled = (name in ATTRIBUTES or name == "style") and name not in _NAMING
    if not is_settled or chosen.written.has_unseen:
        vet_template(request, chosen.path)
        return
    typesetter = request.bench.maker.typesetter
    cascade = typesetter.context.cascade
    # A scope of its own, which keeps nothing of what was typed.
    scope = Scope(cascade.root.text, cascade.root.palette)
    with typesetter.report.apart() as faults:
        cascade.settle(scope, "", ((name, value),), None, chosen.written.name)
    _raise_first(errors_in(faults))


def vet_template(request: PageRequest, path: Path) -> None:
    """Lays out the card or component with the draft's file. Too little room is not refused."""
    if faults := _errors(request, {path: request.draft.read(path) or b""}):
        known = {fault.message for fault in _errors(request, {})}
        _raise_first([fault for fault in faults if fault.message not in known])


def _errors(request: PageRequest, unsaved: dict[Path, bytes]) -> list[Diagnostic]:
    session, output = request.bench.session, request.get("name", str)
    maker = trial_maker(session.source, session.options, unsaved)
    game, report = maker.typesetter.game, maker.typesetter.report
    if output not in game.outputs:
        raise ContentError(f"the game no longer has `{output}`", "reload the page")
    with report.recording() as faults, report.catching():
        for name in game.needed_for([output]):
            if isinstance(deck := game.components[name], Deck):
                faults += _faults_of_card(request, maker, deck)
            else:
                maker.make(name)
    of_layout = {fault.message for fault, _ in maker.typesetter.layout_faults or ()}
    return [fault for fault in errors_in(faults) if fault.message not in of_layout]


def _faults_of_card(request: PageRequest, maker: ComponentMaker, deck: Deck) -> list[Diagnostic]:
    faces, key = maker.faces_of(deck), request.get("key", str)
    numbers = sorted(range(len(faces.rows)), key=lambda n: faces.rows[n].identity != key)
    sides = [faces.face(n, side) for n in numbers[:1] for side in ("front", "back")]
    return [fault for face in sides for fault in face.diagnostics]


def _raise_first(faults: list[Diagnostic]) -> None:
    if faults:
        raise ContentError(faults[0].message, faults[0].hint)
