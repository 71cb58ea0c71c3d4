"""The filters that templates may use."""

import math
import re
from collections.abc import Callable, Iterable
from typing import Any

from jinja2 import Undefined, filters, pass_environment

from make_print.compose.marks import Markdown
from make_print.compose.templating.conversions import (
    as_text,
    check_format,
    check_size,
    joined,
    number,
)
from make_print.compose.templating.own_capitals import CHANGES, recased
from make_print.compose.templating.repeats import repeat
from make_print.compose.templating.sandbox import Group, Sandbox
from make_print.compose.text.emphasis import with_emphasis
from make_print.load.data.nested import Paragraphs
from make_print.load.data.values import Cell, Record, as_number, keyed_rows, sort_key
from make_print.load.translation.twins import shown
from make_print.model.diagnostic import ContentError, suggest
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.writing.numerals import roman

_BETWEEN_ROWS = lazy_pattern(r"(?<=\|)\n\n(?=\|)")
_JINJA_FILTERS = [
    "default",
    "first",
    "last",
    "length",
    "count",
    "list",
    "map",
    "select",
    "reject",
    "selectattr",
    "rejectattr",
    "reverse",
    "unique",
]


def add_filters(sandbox: Sandbox) -> None:
    # Jinja wraps some, to ask at each use whether the template is asynchronous.
    offered: dict[str, Any] = {
        name: getattr(filters, f"sync_do_{name}", filters.FILTERS[name]) for name in _JINJA_FILTERS
    }
    for name, function in (offered | FILTERS).items():
        sandbox.add_filter(name, function)


def _keeping_place(change: Callable[..., str]) -> Callable[..., str]:
    """A changed cell is still that cell, so an error can name it."""

    def apply(value: object, *args: Any) -> str:
        text = change(as_text(value), *args)
        return value.reworded(text) if isinstance(value, Cell) else text

    return apply


def _changing_case(change: str) -> Callable[..., str]:
    @pass_environment
    def apply(sandbox: Sandbox, value: object, *, is_name: bool = False) -> str:
        return _keeping_place(recased)(value, change, sandbox.language, is_name)

    return apply


@pass_environment
def _trim(sandbox: Sandbox, value: object, characters: object = None) -> str:
    sandbox.pay_to_strip(as_text(value), characters)
    return _keeping_place(str.strip)(value, characters)


def _markdown(value: object) -> Markdown:
    if isinstance(value, Paragraphs):
        cells = [item for item in value if isinstance(item, Cell)]
        # The rows of a table may each be given as a paragraph.
        text = _BETWEEN_ROWS.sub("\n", joined(cells, "\n\n"))
        return Markdown(Cell(text, cells[0].place, cells[0].field))
    if isinstance(value, list):
        items = ("- " + as_text(item).replace("\n", "\n  ") for item in value)
        first = value[0] if value and isinstance(value[0], Cell) else Cell("")
        return Markdown(Cell(joined(items, "\n"), first.place, first.field), is_list=True)
    return value if isinstance(value, Markdown) else Markdown(with_emphasis(as_text(value)))


def _replace(text: str, old: object, new: object) -> str:
    check_size(len(text) + text.count(as_text(old)) * len(as_text(new)))
    return text.replace(as_text(old), as_text(new))


def _format(pattern: str, *values: object) -> str:
    check_format(pattern)
    kinds = re.findall(r"%[^a-zA-Z%]*([a-zA-Z])", pattern.replace("%%", ""))
    check_size(sum(len(as_text(value)) for value in values))
    pairs = zip(kinds, values, strict=True)
    return pattern % tuple(
        as_text(value) if kind in "sra" else number(value) for kind, value in pairs
    )


def _field(sandbox: Sandbox, row: Any, path: object) -> Any:
    sandbox.spend()
    for part in as_text(path).split(".") if path is not None else ():
        row = sandbox.getitem(row, part)
    return row


def _rows(table: Iterable[Any]) -> list[Any]:
    return (keyed_rows(table) if isinstance(table, Record) else None) or list(table)


def _matches(value: Any, wanted: Any) -> bool:
    """A looked-up row matches its own id or name."""
    if isinstance(value, Record) and not isinstance(wanted, Record):
        return wanted in (value.text("id"), value.text("name"))
    return bool(value == wanted)


@pass_environment
def _where(sandbox: Sandbox, rows: Iterable[Any], /, **wanted: Any) -> list[Any]:
    return [
        row
        for row in _rows(rows)
        if all(_matches(_named(sandbox, row, name), value) for name, value in wanted.items())
    ]


def _named(sandbox: Sandbox, row: Any, name: str) -> Any:
    sandbox.spend()
    return sandbox.getattr(row, name)


@pass_environment
def _find(sandbox: Sandbox, rows: Iterable[Any], key: Any = None, /, **wanted: Any) -> Any:
    rows = _rows(rows)
    for row in _where(sandbox, rows, **wanted):
        if key is None or row is key or _matches(row, key):
            return row
    asked = [key] if key is not None else list(wanted.values())
    raise no_such_row(rows, asked[0] if asked else "", tuple(wanted) or ("id", "name"))


def no_such_row(rows: list[Any], key: object, fields: tuple[str, ...]) -> ContentError:
    names = [row.text(*fields) for row in rows if isinstance(row, Record)]
    place = key.place if isinstance(key, Cell) else None
    message = f"no row has the {' or '.join(fields)} `{as_text(key)}`"
    return ContentError(message, suggest(as_text(key), names), place)


@pass_environment
def _sort(
    sandbox: Sandbox, rows: Iterable[Any], reverse: bool = False, attribute: Any = None
) -> Any:
    from make_print.model.writing.alphabet import alphabetical

    paths = [None] if attribute is None else attribute.split(",")

    def key(row: Any) -> list[Any]:
        texts = (shown(as_text(_field(sandbox, row, path and path.strip()))) for path in paths)
        return [(*sort_key(text)[:2], alphabetical(text, sandbox.language)) for text in texts]

    return sorted(rows, key=key, reverse=reverse)


@pass_environment
def _groupby(sandbox: Sandbox, rows: Iterable[Any], attribute: str) -> list[Group]:
    """Groups keep the order in which the table first has them."""
    groups: dict[Any, list[Any]] = {}
    for row in rows:
        groups.setdefault(_field(sandbox, row, attribute), []).append(row)
    return [Group(*group) for group in groups.items()]


def _fields(sandbox: Sandbox, rows: Iterable[Any], path: object) -> Iterable[Any]:
    return rows if path is None else (_field(sandbox, row, path) for row in rows)


def _over_numbers(combine: Callable[[list[float]], float]) -> Callable[..., float]:
    @pass_environment
    def apply(sandbox: Sandbox, rows: Iterable[Any], attribute: Any = None) -> float:
        return combine(list(map(number, _fields(sandbox, rows, attribute))))

    return apply


@pass_environment
def _join(sandbox: Sandbox, rows: Iterable[Any], separator: str = "", attribute: Any = None) -> str:
    return joined(_fields(sandbox, rows, attribute), as_text(separator))


def _batch(rows: Iterable[Any], size: object) -> list[list[Any]]:
    kept, step = list(rows), int(number(size))
    return [kept[start : start + step] for start in range(0, len(kept), step)]


def _items(mapping: Any) -> list[Any]:
    if isinstance(mapping, Record | dict | Undefined):
        return list(mapping.items())
    raise ContentError("only a row or a mapping has items", "loop over a list as it is")


def _round(value: object, places: int = 0, method: str = "common") -> float:
    scale = 10 ** min(max(int(places), 0), 10)
    ways = {"floor": math.floor, "ceil": math.ceil, "common": lambda x: math.floor(x + 0.5)}
    return float(ways[as_text(method)](number(value) * scale) / scale)


FILTERS: dict[str, Callable[..., Any]] = {
    "markdown": _markdown,
    **{change: _changing_case(change) for change in CHANGES},
    "trim": _trim,
    "replace": _keeping_place(_replace),
    "format": _keeping_place(_format),
    "string": lambda value: str.__str__(as_text(value)),
    "join": _join,
    "repeat": repeat,
    "int": lambda value, default=0: int(default if as_number(value) is None else number(value)),
    "float": lambda value, default=0: float(default if as_number(value) is None else number(value)),
    "abs": lambda value: abs(number(value)),
    "round": _round,
    "roman": lambda value: roman(int(number(value))),
    "sin": lambda degrees: math.sin(math.radians(number(degrees))),
    "cos": lambda degrees: math.cos(math.radians(number(degrees))),
    "sum": _over_numbers(sum),
    "min": _over_numbers(min),
    "max": _over_numbers(max),
    "sort": _sort,
    "groupby": _groupby,
    "batch": _batch,
    "items": _items,
    "where": _where,
    "find": _find,
}
