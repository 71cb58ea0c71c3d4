"""A cell knows where it starts and ends, in any process."""

import pickle
from dataclasses import asdict
from pathlib import Path

import pytest

from make_print.load.data.columns import copies_in
from make_print.load.data.values import Cell, LazyRecord, Record, SpreadsheetRows
from make_print.load.data.yaml_file import read_yaml
from make_print.load.files.front_matter import split_front_matter
from make_print.load.game import load_game
from make_print.load.tables.delimited import read_delimited
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Place, Report
from support import REPOSITORY


def cells_in(value):
    if isinstance(value, Cell):
        return [value]
    parts = value.fields.values() if isinstance(value, Record) else value
    return [cell for part in parts for cell in cells_in(part)]


def typed(text, cells):
    """The pieces of a file that lie between each cell's start and end."""

    def offset(place):
        return sum(len(line) + 1 for line in text.split("\n")[: place.line - 1]) + place.column - 1

    return [text[offset(cell.place) : offset(cell.end)] for cell in cells]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("before", ["", "sep={}\n"])
def test_a_delimited_cell_spans_what_was_typed(separator, before):
    rows = [
        ["name", "text", "cost"],
        ["🎲 Épée", '"one\n""two""\n"', '"3"'],
        ['"a\n\nb"', ' "c"', "  d"],
        ['"Tap" it', '"x, y; z"', "last"],
    ]
    text = before.format(separator) + " \n".join(f" {separator}".join(row) for row in rows)
    cells = [cell for row in read_delimited(text, Path("a.csv")) for cell in row.cells.values()]
    assert typed(text, cells) == [cell for row in rows for cell in row]


@pytest.mark.parametrize("first", ["🎲 plain", '"pasted\u2028break"'])
@pytest.mark.parametrize("ending", ["", "\n", "\n\n  \n"])
def test_a_yaml_value_spans_what_was_typed(first, ending):
    values = [
        first,
        "'it''s'",
        '"two\n    lines"',
        "folded\n    plain",
        "|\n    a\n\n    b",
        ">-\n    é",
    ]
    text = "- " + "\n\n  ".join(f"k{n}: {value}" for n, value in enumerate(values))
    text += "\n  flow: [a b , {c: 'd'}] # remark\n  last: |+\n    end" + ending
    cells = cells_in(read_yaml(text, Path("a.yaml"), Report()))
    assert typed(text, cells) == [*values, "a b", "'d'", "|+\n    end"]


def test_front_matter_counts_from_the_top_of_its_file():
    text = '---\ntitle: "Rules"\nauthor:\n  - Ann Lee\n---\n# Rules\n'
    facts, _ = split_front_matter(text, Path("a.md"))
    assert typed(text, cells_in(facts)) == ['"Rules"', "Ann Lee"]


def test_a_reworded_cell_leads_to_the_same_place():
    cell = Cell("axe", Place("a.csv", 2, 1), "name", 4).reworded("AXE")
    assert (cell, cell.field, cell.end) == ("AXE", "name", Place("a.csv", 2, 4))


def test_a_game_s_values_pickle_with_their_places():
    game = load_game(REPOSITORY / "content" / "house-of-masks", Reading(), Report(), None)
    before = (game.data, game.settings, game.components, game.slots, game.keywords)
    data, settings, components, slots, _ = pickle.loads(pickle.dumps(before))

    def facts(value):
        return [(cell, cell.place, cell.end, cell.field) for cell in cells_in(value)]

    assert facts(data) == facts(game.data) and type(cells_in(data)[0].place) is Place
    assert facts(settings.components) == facts(game.settings.components)
    for after, original in ((components, game.components), (slots, game.slots)):
        assert repr([*map(asdict, after.values())]) == repr([*map(asdict, original.values())])


def test_pickled_rows_still_share_their_headings_and_reach_their_worksheets():
    headings = {"name": Cell("Name")}
    rows = SpreadsheetRows(Record({"name": Cell(name)}, headings, None) for name in "ab")
    rows.worksheets = Record.of(lazy=LazyRecord(lambda: rows[0]))
    copy = pickle.loads(pickle.dumps(rows))
    assert copy[0].headings is copy[1].headings
    assert copy.worksheets.get("lazy").get("Name") == "a"


@pytest.mark.parametrize(
    ("copies", "ways"),
    [
        (
            1,
            [
                "",
                " ",
                "-",
                "--",
                "–",
                "—",
                "−",
                "n/a",
                "N/A",
                "NA",
                "n.a.",
                "None",
                "NULL",
                "~",
            ],
        ),
        (2, ["2", " 2 ", "02", "+2", "2.0", "2,0", "2x", "2 X", "x2", "×2", "２", "2 copies"]),
        (0, ["0", "0x", "0.00"]),
    ],
)
def test_counts_as_people_type_them(copies, ways):
    assert [copies_in(Cell(way)) for way in ways] == [copies] * len(ways)


@pytest.mark.parametrize(
    "text",
    [
        "-1",
        "2.5",
        "1,000",
        "2-3",
        "2x3",
        "x",
        "two",
        "#REF!",
        "999999x",
        "TBD",
        "tbc",
        "?",
        "(?)",
        "…",
        "___",
    ],
)
def test_a_count_that_could_mean_anything_is_an_error_at_its_cell(text):
    with pytest.raises(ContentError, match="not a whole number") as raised:
        copies_in(Cell(text, Place("a.csv", 2, 5)))
    assert raised.value.place == Place("a.csv", 2, 5)
