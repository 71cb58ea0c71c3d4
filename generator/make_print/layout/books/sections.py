"""Sets a book's sections, each only when it or a page number that it prints has changed."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from make_print.layout.books.pager import TextArea
from make_print.layout.engine import Layout
from make_print.layout.flow import flow
from make_print.layout.slices import Slice
from make_print.model.element import Element
from make_print.model.sameness import same

# Enough for every pass through a book.
_MOST_SETTINGS = 6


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
        area, blocks, _ = section
        key = (book, index, area)
        earlier, settings = self._known.get(key, (blocks, []))
        settings = settings[-_MOST_SETTINGS:] if same(earlier, blocks) else []
        self._known[key] = (blocks, settings)
        for setting in settings:
            if all(variables.get(name) == was for name, was in setting.answers.items()):
                return setting
        layout = Layout(variables, area.size, blocks, area.columns)
        layout.keeps_tables_whole = area.keeps_tables_whole
        slices = flow(layout, blocks, area.column_width)
        settings.append(SetSection(slices, {name: variables.get(name) for name in layout.asked}))
        return settings[-1]
