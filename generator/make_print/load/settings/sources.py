"""Reads `sources:` in game.yaml: the link that each data file is pulled from."""

from pathlib import Path, PurePosixPath
from typing import NamedTuple

from make_print.load.data.reader import DATA_SUFFIXES
from make_print.load.data.values import Cell, Record, field_name
from make_print.load.files.folder import Folder
from make_print.load.files.web_links import is_portable_name, is_web_link
from make_print.load.settings.reader import as_cell
from make_print.model.diagnostic import ContentError, Report


class DataSource(NamedTuple):
    # The name of a file directly in data/.
    file: Cell
    link: Cell


def read_sources(entries: Record, report: Report) -> list[DataSource]:
    sources: dict[str, DataSource] = {}
    for key, value in entries.items():
        with report.catching(key.place):
            file, link = _file_name(key), as_cell(value)
            if not is_web_link(link.strip()):
                message = f"the source of `{file}` is not a link"
                hint = "paste the whole address, starting with https://"
                raise ContentError(message, hint, link.place if link else key.place)
            if (table := field_name(PurePosixPath(file).stem)) in sources:
                message = f"`{sources[table].file}` and `{file}` would both be the table `{table}`"
                raise ContentError(message, "rename or remove one")
            sources[table] = DataSource(file, link.reworded(link.strip()))
    return list(sources.values())


def check_sources(entries: Record, folder: Folder, report: Report, flags: str) -> None:
    """A build never fetches, so it can only say what has yet to be."""
    for source in read_sources(entries, report):
        layer = folder.layers[
            folder.level_of(Path(source.link.place.file if source.link.place else ""))
        ]
        if not folder.with_layers([layer]).versions(f"data/{source.file}"):
            message = f"`data/{source.file}` has not been pulled yet"
            report.error(
                message,
                source.file.place,
                f"run `make-print pull{flags * (layer.kind == 'edition')}` on this game",
            )


def _file_name(key: Cell) -> Cell:
    name = key.replace("\\", "/").removeprefix("./")
    name = name[len("data/") :] if name.lower().startswith("data/") else name
    if not is_portable_name(name):
        hint = "name a file directly in data/, like data/cards.csv"
        raise ContentError(f"`{key}` cannot name a data file", hint)
    if PurePosixPath(name).suffix.lower() not in DATA_SUFFIXES:
        hint = f"end it with one of {' '.join(DATA_SUFFIXES)}, which says what to fetch"
        raise ContentError(f"`{key}` is not the name of a data file", hint)
    return key.reworded(name)
