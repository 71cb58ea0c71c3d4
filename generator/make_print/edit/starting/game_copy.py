"""The files of a game's copy, in which all of its data can be edited."""

import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from make_print.components.maker import ComponentMaker
from make_print.edit.starting.worksheet_csv import CsvMaker, slug, unused, worksheets_in
from make_print.edit.writers.data_file import KeyPath, Plain
from make_print.edit.writers.formats import open_data
from make_print.load.data.reader import DATA_SUFFIXES, WORKBOOK_SUFFIXES
from make_print.load.data.values import field_name
from make_print.load.files.encoding import text_and_encoding
from make_print.load.files.folder import folded
from make_print.load.files.source import games_in, is_game_folder
from make_print.load.files.survey import MARKDOWN_SUFFIXES, STEP
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import Report
from make_print.resources import bundled
from make_print.run.new.game import Files

_LAYER = r"(?:editions/[^/]+/)?(?:translations/[^/]+/)?"
_SETTINGS = re.compile(rf"(?i)({_LAYER})game\.ya?ml")
_TABLE = re.compile(rf"(?i)({_LAYER}data/)([^/]+)")
_WORKSHEET_IN_CODE = re.compile(rf"\bdata{STEP}{STEP}")
# The new table for each worksheet, by the fields of its workbook and of itself.
Renamed = dict[tuple[str, str], str]


def workbooks_among(files: Files) -> list[str]:
    """The game's own come before those of its editions and languages."""
    names = (name for name in files if name.lower().endswith(WORKBOOK_SUFFIXES))
    return sorted(filter(_TABLE.fullmatch, names), key=lambda name: name.count("/"))


def as_unicode(files: Files, encoding: str, report: Report) -> None:
    """An older encoding cannot hold every letter that may be typed."""
    for name, data in files.items():
        suffix = PurePosixPath(name).suffix.lower()
        if suffix in {*DATA_SUFFIXES, *MARKDOWN_SUFFIXES, ".xml"} - {*WORKBOOK_SUFFIXES}:
            # A file that is not text is left for the game to report, if it reads it.
            with Report().catching():
                text, found = text_and_encoding(data, Path(name), Report(), encoding)
                if not found.lower().startswith("utf"):
                    files[name] = text.encode(
                        "utf-8-sig" if suffix in (".csv", ".tsv") else "utf-8"
                    )
                    if not encoding:
                        message = f"`{name}` was read as {found}, and is now UTF-8"
                        hint = (
                            "if its accents are wrong, save the original as UTF-8 and start again"
                        )
                        report.warn(message, None, hint)


def workbooks_to_csv(files: Files, original: ComponentMaker, report: Report) -> None:
    game, maker = original.typesetter.game, CsvMaker(original, files, report)
    reading = Reading(is_formatted=game.settings.workbooks == "formatted")
    taken = {field_name(PurePosixPath(name).stem) for name in files if _TABLE.fullmatch(name)}
    renamed: Renamed = {}
    moved: dict[str, list[str]] = {}
    for name in workbooks_among(files):
        path = PurePosixPath(name)
        book = field_name(path.stem)
        sheets = worksheets_in(game.folder.base / name, game.folder, reading, report)
        # An edition's worksheets are paired with the game's by name, as when they are read.
        is_paired = any((book, key) in renamed for key in sheets)
        del files[name]
        for number, (key, rows) in enumerate(sheets.items()):
            if (book, key) not in renamed:
                stem = f"{path.stem}-{slug(rows.worksheet) or 'sheet'}"
                renamed[book, key] = unused(stem, taken) if number or is_paired else path.stem
                taken.add(field_name(renamed[book, key]))
            maker.add(file := f"{path.parent}/{renamed[book, key]}.csv", rows)
            moved.setdefault(folded(name), []).append(file)
    _rename_in_settings(files, renamed, moved)
    _rename_in_code(files, renamed)


def _rename_in_settings(files: Files, renamed: Renamed, moved: dict[str, list[str]]) -> None:
    for name in filter(_SETTINGS.fullmatch, files):
        settings = open_data(files[name], Path(name), Reading())
        for path, text in [*_texts(settings.get(()), ())]:
            book, _, sheet = map(field_name, text.partition("."))
            setting = [field_name(str(key)) for key in path]
            is_table = setting[0] == "components" and setting[2:3] in (["data"], ["lookup"])
            if is_table and (book, sheet) in renamed:
                settings.set(path, renamed[book, sheet])
        for key in _keys(settings.get(()), "leave_out"):
            old = [text for _, text in _texts(settings.get((key,)), ())]
            if (new := [each for text in old for each in moved.get(folded(text), [text])]) != old:
                settings.set((key,), [*new])
        files[name] = settings.data


def rename_chapters(files: Files) -> None:
    """Where settings name a Word file, which is now Markdown."""
    for name in filter(_SETTINGS.fullmatch, files):
        settings = open_data(files[name], Path(name), Reading())
        for path, text in [*_texts(settings.get(()), ())]:
            names_files = not {"chapters", "leave_out"}.isdisjoint(field_name(str(k)) for k in path)
            if names_files and text.lower().endswith(".docx"):
                settings.set(path, f"{text[: -len('.docx')]}.md")
        files[name] = settings.data


def _rename_in_code(files: Files, renamed: Renamed) -> None:
    def table(found: re.Match[str]) -> str:
        book, sheet = (field_name(found[n] or found[n + 1]) for n in (1, 3))
        if not (name := field_name(renamed.get((book, sheet), ""))):
            return found[0]
        return f"data.{name}" if name.isidentifier() else f"data['{name}']"

    for name, data in files.items():
        is_code = name.lower().endswith((".xml", ".po", *MARKDOWN_SUFFIXES))
        if is_code or _SETTINGS.fullmatch(name):
            text = _WORKSHEET_IN_CODE.sub(table, data.decode(errors="surrogateescape"))
            files[name] = text.encode(errors="surrogateescape")


def stand_alone(files: Files, old: Path, new: Path) -> None:
    """Drops the links that data was pulled from, and keeps the way to a game that is extended."""
    present, installed = {*map(folded, files)}, {*map(folded, games_in(bundled.GAMES))}
    for found in filter(None, map(_SETTINGS.fullmatch, files)):
        settings = open_data(files[found[0]], Path(found[0]), Reading())
        whole = settings.get(())
        for key in _keys(whole, "sources"):
            links = [str(path[0]) for path, _ in _texts(settings.get((key,)), ()) if path]
            names = {each: re.split(r"[/\\]", each)[-1] for each in links}
            # One that has not been pulled has nothing but its link.
            pulled = [each for each in links if folded(f"{found[1]}data/{names[each]}") in present]
            for path in [(key,)] if pulled == links else [(key, each) for each in pulled]:
                settings.remove(path)
        for key in _keys(whole, "extends"):
            name = str(settings.get((key,))).strip().replace("\\", "/")
            other = (old / name).resolve()
            is_outside = folded(name) not in installed and not other.is_relative_to(old)
            if is_outside and is_game_folder(other) and (new / name).resolve() != other:
                way = os.path.relpath(other, new) if other.anchor == new.anchor else other
                settings.set((key,), Path(way).as_posix())
        files[found[0]] = settings.data


def _keys(mapping: "Plain | None", field: str) -> list[str]:
    return [key for key in mapping if field_name(key) == field] if isinstance(mapping, dict) else []


def _texts(value: "Plain | None", path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, str):
        yield path, value
    elif value:
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(each, (*path, key))
