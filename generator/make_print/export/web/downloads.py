"""The kit's PDFs, each stored once, and what the download page says of them."""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from make_print.components.outputs import Output
from make_print.export.files import ExportedFile
from make_print.export.web.names import SiteNames
from make_print.export.web.words import WORDS, file_size, several
from make_print.load.game import Game
from make_print.load.names import GUIDE, PRINT_AND_PLAY
from make_print.load.schema import Component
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
    def __init__(self, game: Game, players: int, folders: SiteNames) -> None:
        self._game, self._players = game, players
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
        title, advice = WORDS["guide" if name == GUIDE else "whole"], ""
        if component := game.components.get(name) or game.shared_sheets.get(name):
            variant = (
                output.name.removeprefix(name).strip("-+").replace("-", " ").replace("+", ", ")
            )
            title = f"{component.label} ({variant})" if variant else component.label
            advice = self._advice(component, output, names)
        pages = several(document.page_count, "page")
        holds = "" if output.holds == pages else output.holds
        return KitFile(
            name, title, href, f"{output.name}.pdf", holds, pages, file_size(length), advice
        )

    def _advice(self, component: Component, output: Output, names: Collection[str]) -> str:
        """`names` are those of all the build's files."""
        if f"{output.name}-booklet" in names:
            return WORDS["in_booklet"]
        if output.name == f"{component.name}-spreads":
            return WORDS["on_screen"]
        copies, duplex = component.copies.for_table(self._players), output.document.duplex
        parts = [
            WORDS["print_on"].format(_uncapitalised(component.printed_on)),
            WORDS[f"sides_{duplex}" if duplex else "sides"],
            *[several(copies, "copy")] * (copies > 1),
            *[WORDS["optional"]] * (copies == 0),
        ]
        shared = (each for each in self._game.shared_sheets.values() if each.name in names)
        also = (WORDS["gathered"].format(s.label) for s in shared if component.name in s.members)
        return ". ".join(["; ".join(parts), *also])


def _uncapitalised(stock: str) -> str:
    return stock.lower() if stock in ("Card", "Paper") else stock
