"""Lays the site's game out once for each paper, and prints it in each ink."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import replace

from make_print.components.decks.cards import RowOutcome, open_cards
from make_print.components.decks.deck import MadeDeck
from make_print.components.decks.face import FaceMaker
from make_print.components.inputs import BuildInputs, Standard
from make_print.components.maker import ComponentMaker
from make_print.components.printing.outputs import Output, outputs
from make_print.components.printout import Made
from make_print.components.typesetter import Progress
from make_print.load.game import Game
from make_print.model.diagnostic import Diagnostic, Listed, Place, Report
from make_print.model.length import PAPER_SIZES, Size, paper_name
from make_print.run.finishing import finished_deck
from make_print.run.lay_out import LaidOutGame
from make_print.run.options import Options, printing_for

_USUAL_PAPERS = (PAPER_SIZES["letter"], PAPER_SIZES["a4"])


def papers_for(options: Options, game: Game) -> list[Size]:
    """The game's own comes first."""
    own = printing_for(options, game).paper.size
    others = () if options.paper else _USUAL_PAPERS
    return [own, *(size for size in others if paper_name(size) != paper_name(own))]


class PaperLayouts:
    """A card is the same on any paper, so each deck's are laid out only once."""

    def __init__(self, game: Game, names: list[str], options: Options) -> None:
        self._game, self._names, self._options = game, names, options
        self._cards: dict[str, list[RowOutcome]] = {}

    def on(self, paper: Size, report: Report, progress: Progress) -> LaidOutGame | None:
        printing = printing_for(self._options, self._game)
        printing = replace(printing, paper=printing.paper._replace(size=paper))
        needed, done = self._game.needed_for(self._names), list[str]()

        def advance(name: str, share: float) -> None:
            progress(name, (len(done) + share) / len(needed))

        with report.catching(Place(str(self._game.folder.base))):
            inputs = BuildInputs(self._game, printing, Standard())
            maker = ComponentMaker(inputs, report, advance, self._outcomes)
            for name in [] if report.error_count else needed:
                maker.make(name)
                done.append(name)
            # What a card embeds may be sized by the paper.
            self._cards = {k: v for k, v in self._cards.items() if not maker.is_entangled(k)}
            return None if report.error_count else LaidOutGame(self._game, maker, self._names)
        return None

    def _outcomes(
        self, faces: FaceMaker, waiting: Sequence[str]
    ) -> Generator[RowOutcome, None, None]:
        if (known := self._cards.get(faces.deck.name)) is not None:
            yield from known
            return
        made = self._cards[faces.deck.name] = []
        for outcome in open_cards(faces, waiting):
            made.append(outcome)
            yield outcome


def printed(laid_out: LaidOutGame, kit: Sequence[Made], ink: str) -> Iterator[Output]:
    """What a build would write, of the components that may be downloaded."""
    game = laid_out.game
    offered = [
        finished_deck(made, ink) if isinstance(made, MadeDeck) else made
        for made in kit
        if made.component.web == "true"
    ]
    if offered:
        yield from outputs(laid_out.maker.typesetter, offered, game.outputs, ink=ink)


def by_paper(reports: Mapping[Size, Report]) -> Iterator[Diagnostic]:
    """What only some papers have says which."""
    papers: dict[Diagnostic, list[str]] = {}
    for paper, report in reports.items():
        for group in report.diagnostics:
            for place in (group.place, *group.also):
                papers.setdefault(replace(group, place=place, also=()), []).append(
                    paper_name(paper)
                )
    for each, own in papers.items():
        others = [name for name in map(paper_name, reports) if name not in own]
        # A list is told once, with what every paper adds to it.
        if not others or isinstance(each.cause, Listed):
            yield each
            continue
        hints = [each.hint, f"see it with `build --paper {own[0].lower()}`"]
        has_too = any(d.severity == each.severity and others[0] in at for d, at in papers.items())
        if each.severity != "note" and not has_too:
            hints.append(f"--paper {others[0].lower()} offers only {others[0]}")
        yield replace(
            each,
            message=f"on {' and '.join(dict.fromkeys(own))} paper, {each.message}",
            hint="; ".join(filter(None, hints)),
            cause=each.cause and (each.cause, *own),
        )
