import io

import openpyxl
import pytest

from support import game

DECK = game("cards: {kind: deck, data: cards}")
CSV = "name,cost,count\nAxe,1,2\nBow,2,\nCap,3,1\n"


class Table:
    """Does as the page does."""

    def __init__(self, panel, component="cards", table=""):
        self.panel, self.which = panel, {"component": component, "table": table}
        self.read()

    def read(self):
        self.panel.view(self.which["component"])
        self.shown = self.panel.read("table/read", **self.which)
        self.rows = self.shown["rows"]
        self.headings = [" ".join(column["keys"]) for column in self.shown["columns"]]

    def at(self, row):
        file, within, *rest = self.rows[row]["at"]
        return [file, [*within], *rest]

    def do(self, verb, **values):
        self.panel.do(f"table/{verb}", **self.which, **values)
        self.read()

    def set(self, row, heading, text):
        self.do("set", rows=[{"at": self.at(row), "cells": [[heading.split(), text]]}])

    def add(self, *rows, after=None):
        added = [[[[key], text] for key, text in row.items()] for row in rows or [{}]]
        place = {} if after is None else {"after": self.at(after), "beside": after}
        self.do("set", added=added, **place)

    def copy(self, *rows):
        self.do("copy", rows=[{"number": row, "at": self.at(row)} for row in rows])

    def column(self, heading):
        return [row["cells"][self.headings.index(heading)] for row in self.rows]

    @property
    def printed(self):
        view = self.panel.view(self.which["component"])
        assert not view["counts"]["error"], view["diagnostics"]
        return [item["key"] for item in view["items"]]


SHAPES = {
    "cards.csv": "\ufeffMy deck\r\n\r\nName;Text\r\nAxe;Chop.\r\nBow;Shoot.\r\nCap;Wear.\r\n",
    "cards.yaml": "- name: Axe # sharp\n  text: Chop.\n- {name: Bow, text: Shoot.}\n- name: Cap\n",
    "cards.yml": "Axe:\n  text: Chop.\nBow:\n  text: Shoot.\nCap:\n  text: Wear.\n",
    "paired/cards.yaml": "Axe: Chop.\nBow: Shoot.\nCap: Wear.\n",
    "names/cards.yaml": "cards:\n- Axe\n- Bow\n- Cap\n",
    "cards.json": '{"v": 2, "cards": [{"name": "Axe"}, {"name": "Bow"}, {"name": "Cap"}]}',
    "keyed/cards.json": '{"Axe": {"text": "a"}, "Bow": {"text": "b"}, "Cap": {"text": "c"}}',
    "grid/cards.json": '[["name", "text"], ["Axe", "a"], ["Bow", "b"], ["Cap", "c"]]',
    "cards.jsonl": '{"name": "Axe"}\n{"name": "Bow"}\n{"name": "Cap"}\n',
}


@pytest.mark.parametrize(
    "shape, is_lone",
    [*((each, False) for each in SHAPES), ("cards.csv", True), ("names/cards.yaml", True)],
)
def test_rows_of_any_shape_are_changed_added_copied_moved_and_deleted(panel, desk, shape, is_lone):
    name = shape.rpartition("/")[2]
    file = name if is_lone else f"data/{name}"
    files = {file: SHAPES[shape].encode()}
    table = Table(panel(files, file) if is_lone else panel(DECK | files))
    table.set(1, "name", "Sling")
    table.set(2, "text", 'Say: "no",\nand #1')
    table.add(after=0)
    table.copy(2, 3)
    assert table.printed == ["Axe", "New card", "Sling", "Cap", "Sling 2", "Cap 2"]
    table.do("move", rows=[table.at(0), table.at(1)], to=table.at(3))
    table.do("move", rows=[table.at(4), table.at(5)], to=table.at(1))
    table.do("delete", rows=[table.at(0), table.at(3)])
    assert table.printed == ["Sling 2", "Cap 2", "Axe", "New card"]
    assert table.rows[1]["cells"][1] == 'Say: "no",\nand #1'
    for _ in range(7):
        table.panel.do("undo")
    assert (desk.game / file).read_bytes() == files[file]


@pytest.mark.parametrize("is_lone", [False, True])
@pytest.mark.parametrize(
    "shape", ["cards.csv", "cards.yml", "names/cards.yaml", "keyed/cards.json"]
)
def test_a_table_that_is_emptied_takes_a_new_card(panel, shape, is_lone):
    name = shape.rpartition("/")[2]
    files = {name if is_lone else f"data/{name}": SHAPES[shape]}
    table = Table(panel(files, name) if is_lone else panel(DECK | files))
    table.do("delete", rows=[*map(table.at, range(3))])
    assert not table.rows and table.headings and not table.shown["why"]
    table.add()
    assert table.printed == ["New card"]


def test_a_faulty_count_is_marked_and_can_be_mended(panel, desk):
    table = Table(panel(DECK | {"data/cards.csv": CSV}))
    table.set(1, "count", "x")
    [fault] = table.shown["faults"]
    assert (fault["row"], fault["column"], fault["severity"]) == (1, 2, "error")
    for row in range(3):
        table.set(row, "count", "0")
    assert [row["copies"] for row in table.rows] == [0, 0, 0]
    table.set(0, "count", "")
    table.set(1, "count", "4x")
    assert [row["copies"] for row in table.rows] == [1, 4, 0]
    assert (
        desk.game / "data/cards.csv"
    ).read_text() == "name,cost,count\nAxe,1,\nBow,2,4x\nCap,3,0\n"


def test_the_count_column_that_is_offered_is_one_that_the_deck_would_read(panel):
    deck = game("cards: {kind: deck, data: cards, ignore: [count]}")
    table = Table(panel(deck | {"data/cards.csv": CSV}))
    assert table.shown["columns"][-1] == {"keys": ["qty"], "part": "count", "isAbsent": True}
    table.set(2, "qty", "5")
    assert [row["copies"] for row in table.rows] == [1, 1, 5]


def test_a_new_card_lands_in_its_filtered_deck_with_an_id_of_its_own(panel):
    deck = "cards: {kind: deck, data: cards, where: type == 'Spell' and cost > 1, sort: -name, "
    files = game(deck + "lookup: {school: schools}}") | {
        "data/cards.csv": "id,name,type,cost,school\n07,Axe,Item,1,\n08,Zap,Spell,2,Air\n",
        "data/schools.yaml": "[Air, Ice]",
    }
    table = Table(panel(files))
    table.add(after=0)
    table.copy(2)
    assert table.printed == ["10", "08", "09"]
    assert [row["cards"] for row in table.rows] == [(), ("09",), ("08",), ("10",)]
    schools = Table(table.panel, table="schools")
    assert [row["copies"] for row in schools.rows] == [3, 0]


def test_a_crossed_deck_shows_its_tables_and_a_chooser_has_the_rest(panel):
    files = game("cards: {kind: deck, data: {suit: suits, rank: facts.ranks}}") | {
        "data/suits.csv": "name\nCups\nSwords\n",
        "data/facts.yaml": "ranks: [Ace, Two, Six]\nsteps: [Draw]\n",
    }
    table = Table(panel(files))
    assert [*table.shown["tables"]] == ["suits", "facts.ranks", "facts.steps"]
    assert [row["copies"] for row in table.rows] == [3, 3]
    ranks = Table(table.panel, table="facts.ranks")
    ranks.set(2, "name", "Ten")
    assert ranks.printed[-1] == "Swords-Ten"


def test_plain_lists_and_groups_are_edited_and_deeper_ones_explained(panel, desk):
    rows = "- name: Orc\n  tags: [big, bad]\n  stats: {hp: 3}\n  acts: [{name: Hit}]\n- name: Imp\n"
    table = Table(panel(DECK | {"data/cards.yaml": rows}))
    assert table.rows[0]["cells"][:3] == ["Orc", ["big", "bad"], "3"]
    assert table.rows[0]["cells"][3]["summary"] == "Hit"
    table.set(0, "tags", ["big", "sad"])
    table.set(1, "stats hp", "1")
    table.set(1, "tags", [])
    wanted = rows.replace("bad", "sad") + "  stats:\n    hp: 1\n"
    assert (desk.game / "data/cards.yaml").read_text() == wanted


def test_an_editions_value_is_changed_in_the_edition(panel, desk):
    own = "editions/big/data/cards.csv"
    files = {"data/cards.csv": CSV, own: "name,cost,leave-out\nAxe,,yes\nCap,9,\nDie,4,\n"}
    table = Table(panel(DECK | files, edition="big"))
    assert table.rows[1]["edition"]["columns"] == [1]
    change = {"at": table.at(1), "edition": [own, [], 1, ""], "overrides": [[["cost"], ""]]}
    table.do("set", rows=[change | {"cells": [[["name"], "Hat"]]}])
    table.set(2, "cost", "5")
    assert (desk.game / "data/cards.csv").read_text() == CSV.replace("Cap", "Hat")
    assert (desk.game / own).read_text() == "name,cost,leave-out\nAxe,,yes\nHat,(blank),\nDie,5,\n"
    assert table.column("cost") == ["2", "", "5"]


def workbook():
    book = openpyxl.Workbook()
    for row in (["name"], ["Axe"]):
        book.active.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("file", ["cards.xlsx", "cards.yaml"])
def test_what_cannot_be_changed_is_shown_with_the_way_out(panel, file):
    data = workbook() if file == "cards.xlsx" else "- [name, cost]\n- [Axe, 1]\n"
    table = Table(panel({file: data}, file))
    assert table.column("name") == ["Axe"] and "at" not in table.rows[0]
    assert table.shown["why"]["canCopy"]


@pytest.mark.parametrize("file", ["cards.csv", "cards.yaml"])
def test_pasted_rows_and_columns_are_one_step(panel, desk, file):
    table = Table(panel({file: SHAPES[file]}, file))
    before = (desk.game / file).read_bytes()
    over = [{"at": table.at(2), "cells": [[["name"], "Dart"], [["Power"], "7"]]}]
    added = [[[["name"], name], [["Power"], "8"]] for name in ("Egg", "")]
    table.do("set", rows=over, added=added, after=table.at(2))
    assert table.printed == ["Axe", "Bow", "Dart", "Egg", "New card"]
    assert table.column("Power") == ["", "", "7", "8", "8"]
    table.panel.do("undo")
    assert (desk.game / file).read_bytes() == before


@pytest.mark.parametrize("file", ["cards.csv", "cards.yaml", "cards.json"])
def test_a_column_is_added_once(panel, file):
    table = Table(panel({file: SHAPES[file]}, file))
    table.do("add-column", heading="Mana Cost", at=table.at(0))
    assert table.column("Mana Cost") == ["", "", ""]
    refusal = table.panel.refusal("table/add-column", heading="mana-cost", at=table.at(0))
    assert "already" in refusal["message"]


def test_a_row_that_another_program_has_moved_is_a_conflict(panel, desk):
    table = Table(panel(DECK | {"data/cards.csv": CSV}))
    theirs = CSV.replace("Axe", "New,0,1\nAxe")
    desk.write({"data/cards.csv": theirs})
    assert "conflict" in table.panel.answer("table/delete", rows=[table.at(0)])[1]
    assert (desk.game / "data/cards.csv").read_text() == theirs


@pytest.mark.parametrize("end", ["", "\r\n"])
def test_several_rows_are_deleted_and_the_file_ends_as_it_did(panel, desk, end):
    table = Table(panel({"c.csv": f"name\r\nA\r\nB\r\nC\r\nD\r\nE{end}".encode()}, "c.csv"))
    table.do("delete", rows=[*map(table.at, (0, 2, 3, 4))])
    assert (desk.game / "c.csv").read_bytes() == f"name\r\nB{end}".encode()


# A misspelt heading, and the file once that column is deleted.
MISSPELT = {
    "c.csv": (
        '\ufeffname;"txet";n\r\nA;"x;\ny";1\r\nB\r\nC;z\r\nD;;2',
        "\ufeffname;n\r\nA;1\r\nB\r\nC\r\nD;2",
    ),
    "c.yaml": (
        "- name: A # a\n  txet: x\n- {name: B, txet: y}\n- name: C\n",
        "- name: A # a\n- {name: B}\n- name: C\n",
    ),
    "c.json": ('[{"name": "A", "txet": "x"}, {"name": "B"}]', '[{"name": "A"}, {"name": "B"}]'),
}


@pytest.mark.parametrize("file", MISSPELT)
def test_a_column_is_renamed_and_deleted(panel, desk, file):
    before, without = MISSPELT[file]
    table = Table(panel({file: before.encode()}, file))
    rows = [*map(table.at, range(len(table.rows)))]
    for column, heading in (("txet", "Name"), ("txet", " "), ("absent", "new")):
        table.panel.refusal("table/rename-column", rows=rows, column=column, heading=heading)
    table.do("rename-column", rows=rows, column="txet", heading="Text")
    assert (desk.game / file).read_bytes() == before.replace("txet", "Text").encode()
    table.do("delete-column", rows=rows, column="Text")
    assert (desk.game / file).read_bytes() == without.encode()


def test_a_folded_block_keeps_its_wrapping_when_a_line_is_started(panel, desk):
    before = "- name: A\n  text: >\n    One two\n    three.\n"
    table = Table(panel({"c.yaml": before}, "c.yaml"))
    for end in ("\n", "\nF"):
        table.set(0, "text", f"One two three.{end}")
    assert (desk.game / "c.yaml").read_text() == before + "\n    F\n"
