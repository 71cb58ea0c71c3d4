"""Translates a game's templates and chapters as they are read."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from pathlib import Path

from make_print.compose.style_names import StyleNames
from make_print.compose.translation.captured import in_both_languages
from make_print.compose.translation.cutting import passages_in
from make_print.compose.translation.masking import Masked
from make_print.compose.translation.naming import capturing_blocks
from make_print.compose.translation.passages import IN_A_LINE, ProsePassage, attributes_in
from make_print.compose.translation.serials import renumbered, with_serials
from make_print.compose.translation.splicing import Change, Spliced, line_starts, place_at
from make_print.compose.translation.vetting import vetted
from make_print.load.markdown.lines import Chapter, SourceLine
from make_print.load.settings.theme import Theme
from make_print.load.translation.catalogue import Phrase
from make_print.load.translation.phrase_book import PhraseBook
from make_print.load.translation.twins import Twinned, printed, untranslated
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report
from make_print.model.translated_place import Rewording, wordings_at
from make_print.resources import bundled


class ProseTranslator:
    def __init__(self, book: PhraseBook, theme: Theme, check_syntax: Callable[[str], None]) -> None:
        self._book, self._check_syntax = book, check_syntax
        self._styles = StyleNames(theme.styles, theme.own_styles)
        # What is missing or refused waits here, since a template is read but once, and perhaps
        # in a trial whose faults are dropped.
        self._faults: dict[Hashable, list[Diagnostic]] = {}
        self._told: set[Hashable] = set()

    def untold(self) -> list[Diagnostic]:
        fresh = [each for key, own in self._faults.items() if key not in self._told for each in own]
        self._told = {*self._faults}
        return fresh

    def forget(self, changed: set[Path]) -> None:
        """For a new report, after these files were saved."""
        self._faults = {
            key: own
            for key, own in self._faults.items()
            if isinstance(key, Path) and key not in changed
        }
        self._told = set()

    def template(self, source: str, path: Path) -> Spliced:
        lines = [Place(str(path), n + 1, 1) for n in range(source.count("\n") + 1)]
        return self._spliced(source, path, lines, True)

    def chapter(self, chapter: Chapter) -> Chapter:
        """Of one that is not a template."""
        if not (places := [line.place for line in chapter.lines for _ in line.text.split("\n")]):
            return chapter
        spliced = self._spliced(chapter.text, chapter.path, places, False)
        numbered = enumerate(spliced.text.split("\n"), 1)
        return chapter._replace(lines=[SourceLine(t, spliced.line_place(n)) for n, t in numbered])

    def options(self, given: dict[str, str], place: Place | None) -> dict[str, str]:
        """Those of a heading, each with a twin, unless they were translated where they stand."""
        if place is None or any(each.kind == "option" for each in wordings_at(place)):
            return given
        file, where = Path(place.file), Place(*place)
        return given | {
            name: self._book.twin(text, Phrase(text, where, f"a `{name}`"), (file.name, file.stem))
            for name, text in given.items()
            if type(text) is str
        }

    def field_name(self, name: str, place: Place | None, report: Report) -> str:
        """As it shows in place of a tooltip. The number of one in a row is no part of it."""
        if place is None or bundled.is_stock_or_copy(place.file):
            return name
        words = name.rstrip("0123456789 _-")
        phrase = Phrase(words, Place(*place), "the name of a field, which shows as its tooltip")
        return printed(self._book.twin(words, phrase), report) + name[len(words) :]

    def _spliced(self, source: str, path: Path, lines: Sequence[Place], is_jinja: bool) -> Spliced:
        starts, changes, faults = line_starts(source), [], list[Diagnostic]()

        def wording(passage: ProsePassage) -> Rewording | None:
            place = place_at(passage.start, starts, lines)
            return self._wording(passage, place, is_jinja, faults)

        is_xml = is_jinja and path.suffix.lower() == ".xml"
        blocks = capturing_blocks(Masked(source, True)) if is_jinja else []
        for passage in passages_in(source, is_jinja, is_xml, self._styles, self._book.has_entry):
            own, inner = wording(passage), {each.text: wording(each) for each in passage.inner}
            if wordings := tuple(each for each in (own, *inner.values()) if each):
                text = "".join(_with_attributes(own.text if own else passage.text, inner, is_jinja))
                if any(passage.start in block for block in blocks):
                    text = _with_source(source[passage.start : passage.end], text)
                changes.append(Change(passage, text, wordings))
        self._faults[path if is_jinja else (path, source)] = faults
        return Spliced(source, lines, changes)

    def _wording(
        self, passage: ProsePassage, place: Place, is_jinja: bool, faults: list[Diagnostic]
    ) -> Rewording | None:
        source, serials = (passage.text, {}) if is_jinja else renumbered(passage.text)
        file, phrase = Path(place.file), Phrase(source, place, passage.note)
        found = self._book.twin(source, phrase, (file.name, file.stem))
        if not isinstance(found, Twinned):
            return None
        faults += map(untranslated, found.twin.missing)
        if not (where := getattr(found.twin.text, "place", None)):
            return None
        try:
            text = with_serials(
                vetted(found.twin.text, passage._replace(text=source), is_jinja), serials
            )
            if is_jinja and ("{%" in text or "{{" in text) and text != passage.text:
                self._check_syntax(text)
        except ContentError as error:
            faults.append(Diagnostic("error", error.message, where, error.hint))
            return None
        return Rewording(passage.text, text, where, passage.kind, passage.kind in IN_A_LINE)


def _with_source(typed: str, text: str) -> str:
    """For a block that may be compared. A source with tags or values equals no text."""
    if re.search(r"[<\n]|\{\{", typed):
        return text
    return in_both_languages(typed, text)


def _with_attributes(
    text: str, known: dict[str, Rewording | None], is_jinja: bool
) -> Iterator[str]:
    """An attribute that was left as it was takes its own translation."""
    at = 0
    for attribute in attributes_in(Masked(text, is_jinja), 0, len(text)) if known else ():
        if wording := known.get(attribute.text):
            yield text[at : attribute.start] + wording.text
            at = attribute.end
    yield text[at:]
