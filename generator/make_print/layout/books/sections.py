"""Sets a book's sections, each only when it or a page number that it prints has changed."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import closing
from typing import NamedTuple

from make_print.layout.books.pager import TextArea
from make_print.layout.books.sending import Courier
from make_print.layout.engine import Layout
from make_print.layout.flow import flow
from make_print.layout.slices import Slice
from make_print.model.element import Element
from make_print.model.sameness import same
from make_print.model.spreading import Spread

# Enough for every pass through a book.
_MOST_SETTINGS = 6
# So many blocks gain as much from a worker as one card does.
_BLOCKS_TO_A_CARD = 4


class Section(NamedTuple):
    """Blocks that share their columns, within one chapter, and the margin below them."""

    area: TextArea
    blocks: list[Element]
    margin: float


class SetSection(NamedTuple):
    slices: list[Slice]
    # The variables that it prints, as they were.
    answers: dict[str, str | None]


class SectionSetter:
    """Remembers sections from pass to pass, and in a preview from save to save."""

    def __init__(self) -> None:
        self._known: dict[Hashable, tuple[list[Element], list[SetSection]]] = {}

    def set(
        self, book: str, index: int, section: Section, variables: Mapping[str, str]
    ) -> SetSection:
        settings = self._settings(book, index, section)
        if not (setting := _suited(settings, variables)):
            settings.append(setting := _set(section, variables))
        return setting

    def set_ahead(
        self, book: str, sections: Sequence[Section], variables: Mapping[str, str], spread: Spread
    ) -> None:
        """Sets at once, on several cores if there is enough, all that `set` would have to."""
        known = ((each, self._settings(book, index, each)) for index, each in enumerate(sections))
        wanted = [(each, settings) for each, settings in known if not _suited(settings, variables)]
        if not (blocks := [section.blocks for section, _ in wanted]):
            return
        courier = Courier(lambda number: _set(wanted[number][0], variables), blocks)
        weight = max(sum(map(len, blocks)) // (_BLOCKS_TO_A_CARD * len(wanted)), 1)
        with closing(spread(courier.made, len(wanted), weight)) as results:
            for number, made in enumerate(results):
                wanted[number][1].append(courier.opened(number, made))

    def _settings(self, book: str, index: int, section: Section) -> list[SetSection]:
        area, blocks, _ = section
        key = (book, index, area)
        earlier, settings = self._known.get(key, (blocks, []))
        settings = settings[-_MOST_SETTINGS:] if same(earlier, blocks) else []
        self._known[key] = (blocks, settings)
        return settings


def _suited(settings: list[SetSection], variables: Mapping[str, str]) -> SetSection | None:
    for setting in settings:
        if all(variables.get(name) == was for name, was in setting.answers.items()):
            return setting
    return None


def _set(section: Section, variables: Mapping[str, str]) -> SetSection:
    area, blocks, _ = section
    layout = Layout(variables, area.size, blocks, area.columns)
    layout.keeps_tables_whole = area.keeps_tables_whole
    slices = flow(layout, blocks, area.column_width)
    return SetSection(slices, {name: variables.get(name) for name in layout.asked})
