"""Gives a new game the table and the pictures of a lone deck."""

import csv
import io
import re
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from make_print.components.decks.face import FaceMaker
from make_print.components.inputs import BuildInputs
from make_print.components.maker import ComponentMaker
from make_print.components.rows import rows_of
from make_print.compose.art.picture_finder import PictureFinder
from make_print.compose.templating.templates import Templates
from make_print.load.data.columns import columns_of
from make_print.load.data.reader import WORKBOOK_SUFFIXES, read_data
from make_print.load.data.values import Cell, Record, Value
from make_print.load.files.folder import Folder
from make_print.load.game import Game
from make_print.load.lone.picture_pairs import PairFinder, name_in
from make_print.load.settings.schema import Deck
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Place, Report
from make_print.resources.pictures.bitmaps import names_a_picture
from make_print.resources.pictures.zipped import holder_of
from make_print.run.new.settings import as_yaml
from make_print.run.options import Options, printing_for

_FULLEST = 8
_PICTURE = re.compile(r"""(?:\]\(<?|<img [^<>]{0,200}src=["'])([^()<>"'\n]{1,300})""")


def continuing_if_need_be(game: Game) -> Game:
    """A new game must build at once, so a deck whose fullest rows are too long may continue."""
    components, report = dict(game.components), Report()
    for deck in (each for each in game.components.values() if isinstance(each, Deck)):
        with report.catching():
            inputs = BuildInputs(game, printing_for(Options(), game), None)
            faces = FaceMaker(deck, ComponentMaker(inputs, report).typesetter)
            rows = sorted(range(len(faces.rows)), key=lambda n: -faces.parts.bulk(faces.rows[n]))
            if any(faces.face(number, "front").overflows for number in rows[:_FULLEST]):
                components[deck.name] = replace(deck, overflow="continue")
    return replace(game, components=components)


def with_a_back(deck: Deck) -> Deck:
    return deck if deck.back or "back" in deck.columns else replace(deck, back=Cell("card-back"))


def deck_files(
    game: Game, deck: Deck, path: Path, report: Report
) -> tuple[Game, Deck, dict[str, bytes]]:
    """The game and the deck as game.yaml must describe them, and their files."""
    name, suffix, data = deck_table(game, deck, path, report)
    files = {f"data/cards{suffix}": data} | deck_pictures(game, deck, report)
    if suffix in WORKBOOK_SUFFIXES:
        game = replace(game, settings=replace(game.settings, workbooks="formatted"))
    return game, replace(with_a_back(deck), name="cards", data=Cell(name)), files


def _table(game: Game, deck: Deck) -> tuple[list[Record], str]:
    """Its rows, and the part of their file that they are."""
    table = game.data.fields[deck.data] if isinstance(deck.data, Cell) else []
    return [row for row in table if isinstance(row, Record)], getattr(table, "part", "")


def deck_table(game: Game, deck: Deck, path: Path, report: Report) -> tuple[str, str, bytes]:
    """What the deck's `data` must say, and the ending and contents of data/cards."""
    (rows, part), suffix, name = _table(game, deck), path.suffix.lower(), ""
    if not path.is_dir():
        data = game.folder.read_bytes(path)
        name = _name_in_a_game(game, deck, data, suffix, part, rows)
    if not name:
        name, (suffix, data) = "cards", _written_out(rows)
        if not path.is_dir():
            message = (
                f"a game would read this file otherwise, so data/cards{suffix} is written anew"
            )
            hint = "it holds the cards as they were read; look it over"
            report.warn(message, Place(str(path)), hint)
    return name, suffix, data


def home_in_art(picture: Path, folder: Folder) -> str:
    """One from a link or from a wider folder has no way to it worth keeping."""
    is_inside = picture.is_relative_to(folder.base)
    within = picture.relative_to(folder.base).as_posix() if is_inside else picture.name
    return f"art/{within.removeprefix('art/')}"


def deck_pictures(game: Game, deck: Deck, report: Report) -> dict[str, bytes]:
    """With the templates that its rows name."""
    rows, files, finder = _table(game, deck)[0], {}, PictureFinder(game, report)
    names, pairs = dict.fromkeys(_picture_names(game, deck, rows)), PairFinder(game.folder)
    paired = [side for name in names for side in pairs.of(name)] if "back" in deck.columns else []
    for art in filter(None, [*map(finder.file_for, names), *paired]):
        if not holder_of(art):
            files[home_in_art(art, game.folder)] = game.folder.read_bytes(art)
    # A card's back may be a template beside the table.
    for template in game.folder.files("", (".xml",)):
        if template.stem in names or template.name in names:
            files[f"templates/{template.name}"] = game.folder.read_bytes(template)
    return files


def _picture_names(game: Game, deck: Deck, rows: list[Record]) -> Iterator[str]:
    parts = columns_of(rows, deck.columns, deck.ignore).parts
    yield from filter(names_a_picture, (deck.front, deck.back))
    pairs = PairFinder(game.folder)
    for row in rows:
        art = row.text(parts.get("art", ""), parts.get("title", ""))
        for name in (art, row.text(parts.get("back", ""))):
            yield name
            pair = pairs.of(name) if "back" in parts else ()
            yield from (name_in(game.folder, path) for path in pair if path)
        for cell in row.fields.values():
            yield from map(str.strip, _PICTURE.findall(cell)) if isinstance(cell, Cell) else ()


def _name_in_a_game(
    game: Game, deck: Deck, data: bytes, suffix: str, part: str, rows: list[Record]
) -> str:
    """What `data` must say to give these rows. Nothing, if only a lone file can be read so."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, faults = Folder(Path(scratch), Report()), Report()
        (copy := folder.base / f"cards{suffix}").write_bytes(data)
        with faults.catching():
            whole = read_data(copy, folder, Reading(is_formatted=True), faults)
    if faults.error_count:
        return ""
    trial = replace(game, data=Record.of(None, cards=whole))
    templates = Templates(trial, game.settings.players)
    # A workbook's only worksheet may then be renamed.
    is_whole = not part or len(getattr(whole, "worksheets", None) or "..") == 1
    for name in ["cards"] if is_whole else [f"cards.{part}", "cards"]:
        try:
            found = rows_of(replace(deck, data=Cell(name)), trial, templates)
        except ContentError:
            continue
        if [[*row.record.fields] for row in found] == [[*row.fields] for row in rows]:
            return name
    return ""


def _written_out(rows: list[Record]) -> tuple[str, bytes]:
    """As a spreadsheet if the rows are flat, and else as YAML."""
    headings = {key: heading for row in rows for key, heading in row.headings.items()}
    cells: list[list[Value]] = [[row.fields.get(key, Cell("")) for key in headings] for row in rows]
    if all(isinstance(cell, Cell) for row in cells for cell in row):
        csv.writer(text := io.StringIO(), lineterminator="\n").writerows(
            [headings.values(), *cells]
        )
        return ".csv", text.getvalue().encode()
    entries = ([f"{as_yaml(key)}: {as_yaml(value)}" for key, value in row.items()] for row in rows)
    return ".yaml", "".join("- " + "\n  ".join(entry) + "\n" for entry in entries).encode()
