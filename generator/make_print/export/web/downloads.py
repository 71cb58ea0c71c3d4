"""The kit's PDFs, each stored once, and what the download page says of them."""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from make_print.components.printing.counts import several, stock_named
from make_print.components.printing.outputs import Output
from make_print.export.files import ExportedFile
from make_print.export.web.names import SiteNames
from make_print.export.web.words import ON_STOCK, SIDES, VARIANTS, file_size
from make_print.load.game import Game
from make_print.load.settings.names import GUIDE, PRINT_AND_PLAY
from make_print.load.settings.schema import Component
from make_print.load.translation.wording import Wording
from make_print.model.diagnostic import Report
from make_print.model.writing.saying import Saying
from make_print.render.pdf import write_pdf
from make_print.render.resources import EncodedForms


class KitFile(NamedTuple):
    component: str
    title: str
    href: str
    # As the printing guide calls it.
    name: str
    holds: str
    pages: str
    size: str
    # How many to print, and on what.
    advice: str


class KitBuild(NamedTuple):
    paper: str
    ink: str
    whole: KitFile | None
    parts: list[KitFile]


class Downloads:
    def __init__(self, game: Game, players: int, folders: SiteNames, report: Report) -> None:
        self._game, self._players, self._wording = game, players, Wording(game, report)
        self.builds: list[KitBuild] = []
        self._stored: dict[bytes, str] = {}
        self._folders = folders

    def add(self, paper: str, ink: str, made: Sequence[Output]) -> Iterator[ExportedFile]:
        """Gives those of one build's files that no earlier build had."""
        folder = self._folders.new(paper if ink == "full" else f"{paper} {ink} ink", "paper")
        names, files = SiteNames(), list[KitFile]()
        drawings: EncodedForms = {}
        for output in made:
            pdf, path = write_pdf(output.document, drawings), names.new(output.name, "part")
            path = f"{folder}/{path}.pdf"
            href = self._stored.setdefault(hashlib.sha256(pdf).digest(), path)
            files.append(self._described(output, href, len(pdf), [each.name for each in made]))
            if href == path:
                yield ExportedFile(path, pdf)
        whole = next((each for each in files if self._is(each.component, PRINT_AND_PLAY)), None)
        parts = [each for each in files if each is not whole]
        parts.sort(key=lambda each: not self._is(each.component, GUIDE))
        self.builds += [KitBuild(paper, ink, whole, parts)] if files else []

    def _is(self, name: str, guide: str) -> bool:
        return name == guide and name not in self._game.components

    def _described(self, output: Output, href: str, length: int, names: Collection[str]) -> KitFile:
        game, name, document = self._game, output.component, output.document
        of, advice = self._wording.of, ""
        title = of(Saying("How to print") if name == GUIDE else Saying("Everything in one file"))
        if component := game.components.get(name) or game.shared_sheets.get(name):
            variant = (
                output.name.removeprefix(name).strip("-+").replace("-", " ").replace("+", ", ")
            )
            variant = of(VARIANTS.get(variant, variant))
            title = f"{component.label} ({variant})" if variant else component.label
            advice = self._advice(component, output, names)
        pages = several(document.page_count, "page")
        holds = "" if output.holds == pages else of(output.holds)
        size = file_size(length, self._wording)
        return KitFile(name, title, href, f"{output.name}.pdf", holds, of(pages), size, advice)

    def _advice(self, component: Component, output: Output, names: Collection[str]) -> str:
        """`names` are those of all the build's files."""
        say = self._wording.say
        if f"{output.name}-booklet" in names:
            return say("To read on screen, or to print if you would rather not fold the booklet")
        if output.name == f"{component.name}-spreads":
            return say("To read on screen")
        copies, duplex = component.copies.for_table(self._players), output.document.duplex
        stock = stock_named(component.printed_on)
        parts = [
            ON_STOCK.get(stock) or Saying("On {stock}", stock=stock),
            SIDES[duplex],
            *[several(copies, "copy")] * (copies > 1),
            *[Saying("optional")] * (copies == 0),
        ]
        shared = (each for each in self._game.shared_sheets.values() if each.name in names)
        also = (
            say("Already in {title}, so only for replacing a piece", title=s.label)
            for s in shared
            if component.name in s.members
        )
        return ". ".join(["; ".join(map(self._wording.of, parts)), *also])
