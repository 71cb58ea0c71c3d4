"""Translates a game's templates and chapters as they are read, and keeps count of their phrases."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from make_print.compose.translation.cutting import passages_in
from make_print.compose.translation.masking import Masked
from make_print.compose.translation.passages import IN_A_LINE, Passage, attributes_in
from make_print.compose.translation.splicing import Change, Spliced, line_starts, place_at
from make_print.compose.translation.vetting import vetted
from make_print.load.game import Game
from make_print.load.markdown.lines import Chapter, SourceLine
from make_print.load.translation.catalogue import Phrase
from make_print.model.diagnostic import ContentError, Diagnostic, Place
from make_print.model.translated_place import Wording


class FileProse(NamedTuple):
    phrases: list[Phrase]
    # Of the translations that were refused, whose sources print instead.
    faults: list[Diagnostic]


class Prose:
    def __init__(self, game: Game, check_syntax: Callable[[str], None]) -> None:
        self._game, self._check_syntax = game, check_syntax
        # In the order that they were first read.
        self.files: dict[str, FileProse] = {}

    def template(self, source: str, path: Path) -> Spliced:
        lines = [Place(str(path), n + 1, 1) for n in range(source.count("\n") + 1)]
        is_xml = path.suffix.lower() == ".xml"
        passages = [] if self._is_translated(path) else passages_in(source, True, is_xml)
        return self._spliced(str(path), source, lines, passages, True)

    def chapter(self, chapter: Chapter) -> Chapter:
        """Of one that is not a template."""
        source = chapter.text
        places = [line.place for line in chapter.lines for _ in line.text.split("\n")]
        if not places or self._is_translated(chapter.path):
            return chapter
        spliced = self._spliced(f"{chapter.path} ", source, places, passages_in(source, False), False)
        numbered = enumerate(spliced.text.split("\n"), 1)
        return chapter._replace(lines=[SourceLine(t, spliced.line_place(n)) for n, t in numbered])

    def _is_translated(self, path: Path) -> bool:
        """Whether the language has that whole file of its own."""
        folder = self._game.folder
        return folder.layers[folder.level_of(path)].kind == "language"

    def _spliced(
        self, key: str, source: str, lines: Sequence[Place], passages: list[Passage], is_jinja: bool
    ) -> Spliced:
        found = self.files[key] = FileProse([], [])
        starts, changes = line_starts(source), []
        for passage in passages:
            place = place_at(passage.start, starts, lines)
            for each in (passage, *passage.inner):
                found.phrases.append(Phrase(each.text, place_at(each.start, starts, lines), each.note))
            own = self._wording(passage, place, is_jinja, found)
            inner = {p.text: self._wording(p, place, is_jinja, found) for p in passage.inner}
            if wordings := tuple(each for each in (own, *inner.values()) if each):
                text = "".join(_with_attributes(own.text if own else passage.text, inner, is_jinja))
                changes.append(Change(passage, text, wordings))
        return Spliced(source, lines, changes)

    def _wording(
        self, passage: Passage, place: Place, is_jinja: bool, found: FileProse
    ) -> Wording | None:
        catalogue, file = self._game.catalogue, self._game.folder.name_of(Path(place.file))
        given = catalogue.find(passage.text, file) or catalogue.find(passage.text)
        if not given or not given.place:
            return None
        try:
            text = vetted(given, passage, is_jinja)
            if is_jinja and "{%" in text and text != passage.text:
                self._check_syntax(text)
        except ContentError as error:
            found.faults.append(Diagnostic("error", error.message, given.place, error.hint))
            return None
        return Wording(passage.text, text, given.place, passage.kind, passage.kind in IN_A_LINE)


def _with_attributes(text: str, known: dict[str, Wording | None], is_jinja: bool) -> Iterator[str]:
    """An attribute that was left as it was takes its own translation."""
    at = 0
    for attribute in attributes_in(Masked(text, is_jinja), 0, len(text)) if known else ():
        if wording := known.get(attribute.text):
            yield text[at : attribute.start] + wording.text
            at = attribute.end
    yield text[at:]
