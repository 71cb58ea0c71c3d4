"""Refreshes a game's data files from its `sources`, and fetches the pictures that they link to."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from make_print.load.data.json_file import JSON_SUFFIXES
from make_print.load.data.reader import DATA_SUFFIXES
from make_print.load.data.values import Cell, PictureCell, Record, field_name
from make_print.load.files.folder import Folder
from make_print.load.files.source import is_game_folder, locate
from make_print.load.files.web_links import LINKED_ART, linked_name
from make_print.load.layering.game_files import open_game
from make_print.load.layering.overlays import edition_named
from make_print.load.settings.sources import DataSource, read_sources
from make_print.model.diagnostic import ContentError, Diagnostic, Report, UsageError
from make_print.network.client import Client
from make_print.network.downloads import fetch_table
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES
from make_print.run.options import Options, overlays_for, reading_for
from make_print.run.output.whole_files import WriteFile, replace_file
from make_print.run.pulling.fetching import fetched_pictures, picture_links, read_fetched
from make_print.run.pulling.pulled_files import EditedFile, PulledFiles
from make_print.run.pulling.row_changes import RowChange, Tables, row_changes, tables_of


class PulledTable(NamedTuple):
    name: str
    # "new", "refreshed", "same", or "kept" if it could not be pulled.
    outcome: str
    rows: int = 0
    changes: tuple[RowChange, ...] = ()


class Pull:
    def __init__(
        self,
        source: str,
        options: Options,
        client: Client,
        report: Report,
        write: WriteFile = replace_file,
    ) -> None:
        if not is_game_folder(path := locate(source)):
            hint = "name a folder whose game.yaml has `sources:`"
            raise UsageError(f"`{source}` is not a game, so it has nothing to pull", hint)
        self._client, self._report, self._write = client, report, write
        own = Folder(path, report, Path(options.root) if options.root else None)
        self._settings = open_game(own, overlays_for(options), report).settings(report)
        # Each game.yaml's sources are pulled into the folder that it lies in.
        if options.edition:
            path = edition_named(options.edition, own)
        self._folder = Folder(path, report)
        self._sources = [
            each
            for each in read_sources(self._settings.sources, report)
            if each.link.place and Path(each.link.place.file).parent.resolve() == self._folder.base
        ]
        self._reading = reading_for(options, True)._replace(is_formatted=True)
        self._files = PulledFiles(self._folder, write)

    def tables(self) -> Iterator[PulledTable]:
        for source in self._sources:
            pulled = PulledTable(name := f"data/{source.file}", "kept")
            with self._report.catching(source.link.place):
                pulled = self._table(name, source)
            yield pulled

    def _table(self, name: str, source: DataSource) -> PulledTable:
        path = self._files.path(name)
        for other in self._folder.files("data", DATA_SUFFIXES):
            is_rival = other != path and other.suffix.lower() not in JSON_SUFFIXES
            if is_rival and field_name(other.stem) == field_name(path.stem):
                message = f"`{other.name}` is already the table `{path.stem}`"
                raise ContentError(message, "move it out of data/, and pull again")
        existed, old = path.exists(), self._read(path)
        held = self._folder.read_bytes(path) if existed else b""
        try:
            data = fetch_table(self._client, source.link, path.suffix.lower(), old=held).data
            new = self._checked(name, data, old)
        except ContentError as error:
            raise ContentError(f"`{name}` was not pulled: {error.message}", error.hint) from None
        is_changed = self._files.put(name, data)
        outcome = "new" if not existed else "refreshed" if is_changed else "same"
        changes = row_changes(old, new) if outcome == "refreshed" else []
        return PulledTable(name, outcome, sum(map(len, new.values())), tuple(changes))

    def _checked(self, name: str, data: bytes, old: Tables) -> Tables:
        try:
            value = read_fetched(self._folder.base, name, data, self._reading)
        except ContentError as error:
            line = f" at line {error.place.line}" if error.place and error.place.line else ""
            message = f"the reply cannot be read{line}: {error.message}"
            raise ContentError(message, error.hint) from None
        if isinstance(value, Record) and (value.get("error") or value.get("errors")):
            raise ContentError("the reply is an error message", "open the link to see it")
        if not (new := tables_of(value)):
            raise ContentError("the reply has no rows", "check that the link names the right sheet")
        if old and _fields(old).isdisjoint(_fields(new)):
            hint = "open the link to see it; if it is right, delete the old file and pull again"
            raise ContentError("the reply has none of the old file's columns", hint)
        return new

    def _read(self, path: Path) -> Tables:
        """A file that cannot be read has no rows to compare, and a build will say why."""
        with suppress(ContentError):
            name, data = f"data/{path.name}", self._folder.read_bytes(path)
            return tables_of(read_fetched(self._folder.base, name, data, self._reading))
        return {}

    def pictures(self) -> Counter[str]:
        """Those of every data file, pulled or not. Counts them by what became of them."""
        # The old one has listings from before the tables were written.
        self._folder = folder = Folder(self._folder.base, self._report)
        self._files, links = PulledFiles(folder, self._write), dict[str, Cell]()
        for path in folder.files("data", DATA_SUFFIXES):
            links = links | picture_links(self._read(path), self._art_fields())
        formula = next((cell for cell in links.values() if isinstance(cell, PictureCell)), None)
        if formula and self._settings.workbooks != "formatted":
            message = "this game does not read a workbook's pictures, so they will not print"
            self._report.warn(message, formula.place, "add `workbooks: formatted` to game.yaml")
        tally = Counter({"linked": len(links)})
        if links:
            self._files.path(f"{LINKED_ART}/{linked_name('')}")
        present = {path.stem: path for path in folder.files(LINKED_ART, PICTURE_SUFFIXES)}
        for name, data in fetched_pictures(self._client, links, self._report, "error"):
            # A bitmap is read by its content, so one that changes its kind can keep its name.
            old = present.get(Path(name).stem)
            is_alike = old and (old.suffix == ".svg") == name.endswith(".svg")
            with self._report.catching():
                try:
                    if old and not is_alike:
                        hint = "to take what the link has, delete it and pull again"
                        raise EditedFile(f"`{old.name}` is kept in place of `{name}`", hint)
                    is_changed = self._files.put(f"{LINKED_ART}/{old.name if old else name}", data)
                    tally["unchanged" if not is_changed else "changed" if old else "new"] += 1
                except EditedFile as error:
                    self._report.add(Diagnostic("note", error.message, error.place, error.hint))
                    tally["kept"] += 1
        return tally

    def _art_fields(self) -> set[str]:
        entries = self._settings.components.fields.values()
        columns = (entry.get("columns") for entry in entries if isinstance(entry, Record))
        return {field_name(each.text("art")) for each in columns if isinstance(each, Record)}


def _fields(tables: Tables) -> set[str]:
    return {key for rows in tables.values() for row in rows for key in row.fields}
