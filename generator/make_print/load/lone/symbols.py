"""Guesses a lone file's `symbols:` from the notations that it uses and the icons beside it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from make_print.load.data.values import Cell, Record, Value
from make_print.load.files.folder import Folder
from make_print.load.icon_library import IconLibrary
from make_print.load.lone.tool_codes import tool_codes
from make_print.load.settings.schema import Component, Flowing
from make_print.load.settings.symbols import BADGE, ICONS, OwnIcons, symbol_entries
from make_print.model.diagnostic import Diagnostic, Report
from make_print.model.lazy_pattern import lazy_pattern

_NAME = r"[^\s{}\[\]<>\\][^\n{}\[\]<>\\]{0,39}"
# Code, links, task lists and HTML come first, so that they are passed over.
_MARKED = lazy_pattern(
    rf"`[^`\n]{{1,500}}`|\\.|\[{_NAME}\]\([^\s()]{{0,200}}[./#]"
    r"|(?m:^)[ \t]*[-+*] \[[xX]\] |<[abipqsu]>"
    rf"|(?P<open>@?\[|[{{<])(?P<name>{_NAME})(?P<close>[\]}}>])"
)
_FORMS = ("{name}", "[name]", "<name>", "@[name]")
_NUMBER = lazy_pattern(r"[-+−]?\d{1,4}")


def lone_symbols(
    path: Path,
    components: Sequence[Component],
    tables: Mapping[str, Value],
    folder: Folder,
    encoding: str,
    report: Report,
) -> Record:
    icons, cells = OwnIcons(folder, IconLibrary(folder)), list(_cells(list(tables.values())))
    entries = tool_codes(cells, path, icons, folder, encoding, report)
    if folder.find("icons"):
        books = (each for each in components if isinstance(each, Flowing))
        lines = (line for book in books for line in _lines(book, folder, encoding))
        entries |= _notations([*cells, *lines], icons, report)
    return symbol_entries(entries)


def _cells(value: Value) -> Iterator[Cell]:
    waiting = [value]
    while waiting:
        if isinstance(each := waiting.pop(), Cell):
            yield each
        else:
            waiting += reversed(each if isinstance(each, list) else each.fields.values())


def _lines(book: Flowing, folder: Folder, encoding: str) -> Iterator[Cell]:
    from make_print.load.markdown.dialects import read_chapters
    from make_print.load.markdown.lines import with_fences
    from make_print.load.outline.files import chapter_sets, paths_of

    paths = paths_of(chapter_sets(book.chapters, book.order, folder))
    for chapter in read_chapters(paths, folder, encoding):
        yield from (Cell(*line) for line, is_code in with_fences(chapter.lines) if not is_code)


def _notations(texts: Iterable[Cell], icons: OwnIcons, report: Report) -> dict[str, Value]:
    """A kind of bracket holds symbols if it ever holds an icon's name."""
    # An example of each notation, and the text that it is in.
    found: dict[str, tuple[str, Cell]] = {}
    for text in texts:
        last_icon = last_number = None
        for mark in _MARKED.finditer(text):
            form = f"{mark['open']}name{mark['close']}"
            if form not in _FORMS:
                continue
            halves = mark["name"].split("/")
            if all(halves) and any(name in icons for name in (mark["name"], *halves)):
                found.setdefault(form, (mark[0], text))
                last_icon = mark
            elif _NUMBER.fullmatch(mark["name"]):
                last_number = mark
                if form == "{name}":
                    found.setdefault("{number}", (mark[0], text))
            # `[2]` may well be a reference or a roll, unless it is seen in a run like `[2][W]`.
            if last_icon and last_number and _touch(last_icon, last_number):
                form = f"{last_number['open']}number{last_number['close']}"
                found.setdefault(form, (last_number[0], text))
    named = [found[form] for form in found if "name" in form]
    if not named:
        return {}
    message = f"symbols like {_listed(named)} are drawn from `icons/`"
    if numbered := [found[form] for form in found if "number" in form]:
        message += f", and numbers like {_listed(numbered)} as badges"
    hint = "to print one as typed, put \\ before it; for all of them, use --dialect plain"
    report.add(Diagnostic("note", message, named[0][1].place, hint))
    return {form: Cell(ICONS if "name" in form else BADGE) for form in found}


def _touch(one: re.Match[str], other: re.Match[str]) -> bool:
    is_beside = one.end() == other.start() or other.end() == one.start()
    return is_beside and one["open"] == other["open"]


def _listed(examples: list[tuple[str, Cell]]) -> str:
    return " and ".join(f"`{typed}`" for typed, _ in examples)
