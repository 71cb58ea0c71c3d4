"""A game's tables, and the components that print them."""

from collections.abc import Iterator
from contextlib import suppress

from make_print.components.rows import table_records
from make_print.load.data.shapes import tables_in
from make_print.load.data.values import Cell, Record, SpreadsheetRows, field_name
from make_print.load.game import Game
from make_print.load.settings.schema import Component, FromRows
from make_print.model.diagnostic import ContentError


def tables_used_by(component: Component | None) -> list[str]:
    """Its own first, then those that it looks up."""
    if not isinstance(component, FromRows):
        return []
    own = component.data.values() if isinstance(component.data, dict) else [component.data]
    names = (*own, *component.lookup.fields.values())
    return [field_name(name) for name in names if isinstance(name, Cell) and name]


def prints(component: Component | None, table: str) -> bool:
    """Whether each of its cards is one row of that table."""
    data = getattr(component, "data", None)
    return isinstance(data, Cell) and field_name(data) == table


def user_of(table: str, on_screen: str, game: Game) -> FromRows | None:
    """The component by whose cards the table's rows are counted."""
    others = (each for each in game.components.values() if prints(each, table))
    found = (game.components.get(on_screen), *others, *game.components.values())
    return next((c for c in found if isinstance(c, FromRows) and table in tables_used_by(c)), None)


def table_labels(game: Game, on_screen: str) -> dict[str, str]:
    """By each table's name. Those of the component on screen come first."""
    components = [game.components.get(on_screen), *game.components.values()]
    used = [(name, each) for each in components if each for name in tables_used_by(each)]
    if game.is_lone:
        return {name: str(each.label) for name, each in used}
    names = [*(name for name, _ in used), *filter(lambda n: _has_rows(n, game), _names(game))]
    return {name: name.replace("_", " ").replace(".", " › ") for name in names}


def _names(game: Game) -> Iterator[str]:
    for name, value in game.data.fields.items():
        if isinstance(value, SpreadsheetRows):
            others = {*value.worksheets.fields} - {field_name(value.worksheet)}
            yield from (name, *(f"{name}.{sheet}" for sheet in sorted(others)))
        elif _has_rows(name, game):
            yield name
        elif isinstance(value, Record):
            yield from (field_name(f"{name}.{keys}") for keys, _ in tables_in(value))


def _has_rows(name: str, game: Game) -> bool:
    with suppress(ContentError):
        return bool(table_records(Cell(name), game))
    return False
