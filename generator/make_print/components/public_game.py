"""The game as the web site and its downloads have it: without what `web: false` keeps off."""

import copy
from collections.abc import Iterator
from dataclasses import replace

from make_print.components.public_text import say_kept_off
from make_print.compose.books.withheld_lines import WithheldPlaces
from make_print.load.data.values import BLANK, Cell, Record, Value, field_name, place_of
from make_print.load.game import Game
from make_print.load.markdown.dialects import read_chapter
from make_print.load.outline.files import chapter_sets, paths_of
from make_print.load.settings.schema import (
    Component,
    Deck,
    Flowing,
    FromRows,
    GameSettings,
    TuckBox,
)
from make_print.load.settings.web_marks import keys_that_refuse
from make_print.model.diagnostic import Diagnostic, Report


def public_game(game: Game, report: Report) -> Game:
    """Its folder knows which lines are withheld, and chapters leave them out as they are read."""
    _refuse_blanks(game, report)
    gone = {name: "" for name, each in game.components.items() if each.web == "false"}
    for name, each in game.components.items():
        if name not in gone and (deck := _deck_of(each)) in gone:
            gone[name] = f", which is for {deck}"
    kept_off = [(name + why, game.components[name].place) for name, why in gone.items()]
    kept_off += [(f"the keyword {k.name}", k.name.place) for k in game.keywords if not k.web]
    for what, place in kept_off:
        say_kept_off(what, place, report)
    components = {name: each for name, each in game.components.items() if name not in gone}
    for each in components.values():
        _refuse_marked_rows(each, game, report)
    shown = {file for each in components.values() for file in _table_files(each, game)}
    shared = {
        name: replace(each, members=members)
        for name, each in game.shared_sheets.items()
        if len(members := tuple(m for m in each.members if _is_offered(components.get(m)))) > 1
    }
    folder = copy.copy(game.folder)
    folder.withheld = WithheldPlaces(game.folder, game.encoding, report)
    game = replace(
        game,
        folder=folder,
        components=components,
        shared_sheets=shared,
        keywords=[keyword for keyword in game.keywords if keyword.web],
        kept_off={name: _table_files(game.components[name], game) - shown for name in gone},
    )
    return replace(game, settings=_public_facts(game)) if game.is_lone else game


def _refuse_blanks(game: Game, report: Report) -> None:
    """A blank setting is otherwise taken for one that is not given."""
    for _, entry in (*game.settings.components.items(), *game.settings.keywords.items()):
        if isinstance(entry, Record) and entry.fields.get("web") == "":
            hint = "write `web: false` to keep it off the site, or remove the line"
            report.error("`web` has no value", entry.headings["web"].place, hint)


def _is_offered(component: Component | None) -> bool:
    return component is not None and component.web == "true"


def _deck_of(component: Component) -> str:
    """A box and dividers tell of the deck that they are for."""
    if isinstance(component, TuckBox):
        return str(component.deck)
    return str(component.divides) if isinstance(component, Deck) else ""


def _rows(component: Component, game: Game) -> Iterator[Value]:
    data = component.data if isinstance(component, FromRows) else BLANK
    for name in data.values() if isinstance(data, dict) else [data] * bool(data):
        table = game.data.fields.get(field_name(name))
        if isinstance(table, Record | list):
            yield from table.fields.values() if isinstance(table, Record) else table


def _table_files(component: Component, game: Game) -> set[str]:
    """An edition's file may have given only some cells of a row."""
    rows = [*_rows(component, game)]
    cells = (cell for row in rows if isinstance(row, Record) for cell in row.fields.values())
    return {place.file for each in (*rows, *cells) if (place := place_of(each))}


def _refuse_marked_rows(component: Component, game: Game, report: Report) -> None:
    """Unless `where` reads the column, a row that says `web: false` would be published."""
    where = component.where.lower() if isinstance(component, FromRows) else ""
    for row in (row for row in _rows(component, game) if isinstance(row, Record)):
        for key in keys_that_refuse(row):
            if key not in where:
                message = f"`{key}` does not keep a row of `{component.name}` off the site"
                hint = (
                    "part the rows between two components with `where`, and give one `web: false`"
                )
                report.add(Diagnostic("error", message, row.text(key).place, hint, message))


def _public_facts(game: Game) -> GameSettings:
    """A lone book's title is guessed from its pages, and must not come from a withheld one."""
    settings, said = game.settings, {True: "", False: ""}
    for book in (each for each in game.components.values() if isinstance(each, Flowing)):
        for path in paths_of(chapter_sets(book.chapters, book.order, game.folder)):
            chapter = read_chapter(path, game.folder, game.encoding)
            facts = [(str(value), place_of(value)) for value in chapter.facts.fields.values()]
            for text, place in (*facts, *chapter.lines):
                said[place in game.folder.withheld] += f"{text}\n"

    def public(fact: Cell, otherwise: str = "") -> Cell:
        return Cell(otherwise) if fact and fact in said[True] and fact not in said[False] else fact

    title = public(settings.title, game.name.replace("-", " ").capitalize())
    return replace(settings, title=title, subtitle=public(settings.subtitle))
