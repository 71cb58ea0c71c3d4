import random
from pathlib import Path

import pytest

from awkward_texts import awkward_text
from make_print.edit.writers.csv_file import CsvFile
from make_print.edit.writers.text_file import NeedsUtf8Error
from make_print.load.data.fences import unfenced
from make_print.load.files.encoding import decode
from make_print.load.tables.delimited import read_delimited
from make_print.load.tables.grid import Reading, table_of
from make_print.model.diagnostic import ContentError, Report

PATH = Path("cards.csv")
HEADINGS = ("name", "Mana Cost", "text")


def records(data: bytes):
    text = unfenced(decode(data, PATH, Report()), PATH, Report())
    return table_of(read_delimited(text, PATH), Reading())


def loaded(data: bytes) -> list[dict[str, str]]:
    return [{name: str(row.get(name)) for name in HEADINGS} for row in records(data)]


def opened(text: str, has_header: bool | None = True) -> CsvFile:
    return CsvFile(text.encode(), PATH, Reading(has_header=has_header))


class RandomTable:
    """A file as pieces, so that a test knows which bytes are whose."""

    def __init__(self, chance: random.Random) -> None:
        self.separator, self.end = chance.choice(",;\t|"), chance.choice(("\n", "\r\n", "\r"))
        self.codec = chance.choice(("utf-8", "utf-8-sig", "utf-16"))
        self.quotes_all = chance.random() < 0.3
        top = chance.choice(("", "", f"sep={self.separator}\n", "My deck\n\n", "```csv\n"))
        self.top = top + self.separator.join(HEADINGS) + "\n"
        self.bottom = "\n```\n" if "`" in top else chance.choice(("", "\n", "\n\n"))
        self.rows = [
            [self.cell(f"Card {n}"), *(self.cell(awkward_text(chance)) for _ in HEADINGS[1:])]
            for n in range(chance.randint(2, 5))
        ]

    def cell(self, text: str) -> str:
        if self.quotes_all or any(sign in text for sign in (self.separator, '"', "\n")):
            return '"' + text.replace('"', '""') + '"'
        return text

    @property
    def data(self) -> bytes:
        text = self.top + "\n".join(map(self.separator.join, self.rows)) + self.bottom
        return text.replace("\n", self.end).encode(self.codec)


def test_a_cell_reads_back_as_typed_and_no_other_byte_changes():
    chance = random.Random(1)
    for _ in range(400):
        table, text = RandomTable(chance), awkward_text(chance)
        row, column = chance.randrange(len(table.rows)), chance.randrange(3)
        file, wanted = CsvFile(table.data, PATH, Reading()), loaded(table.data)
        path = file.path_at(records(table.data)[row].get(HEADINGS[column]).place)
        assert path == (row, HEADINGS[column])
        file.set(path, text)
        wanted[row][HEADINGS[column]] = text
        assert loaded(file.data) == wanted == file.get(())
        table.quotes_all = table.rows[row][column].startswith('"')
        table.rows[row][column] = table.cell(text)
        assert file.data == table.data


def test_rows_are_added_copied_moved_and_removed_as_they_are_written():
    chance = random.Random(2)
    for _ in range(120):
        table = RandomTable(chance)
        file, rows = CsvFile(table.data, PATH, Reading()), table.rows
        for action in chance.sample(("insert", "copy", "move", "remove"), 4):
            at, to = chance.randrange(len(rows)), chance.randrange(len(rows))
            if action == "insert":
                at, texts = chance.randint(0, len(rows)), ["New", "1", awkward_text(chance)]
                file.insert((at,), dict(zip(HEADINGS, texts, strict=True)))
                rows.insert(at, [*map(table.cell, texts)])
            elif action == "copy":
                file.copy((at,))
                rows.insert(at, rows[at])
            elif action == "move":
                file.move((at,), to)
                rows.insert(to, rows.pop(at))
            else:
                file.remove((at,))
                del rows[at]
            assert file.data == table.data
            assert file.get(()) == loaded(file.data)


@pytest.mark.parametrize(
    ("before", "path", "text", "after"),
    [
        ("name, text\nA, x \n", (0, "text"), "y,z", 'name, text\nA, "y,z" \n'),
        ("name,text\nA,x\n", (0, "text"), " x ", "name,text\nA,x\n"),
        ('name,text\nA,"Tap" it\n', (0, "text"), '"Tap" me', 'name,text\nA,"Tap" me\n'),
        ('name,text\nA,"Tap" it\n', (0, "text"), '"Tap"', 'name,text\nA,"""Tap"""\n'),
        ("name,cost,text\nA\n", (0, "TEXT"), "x", "name,cost,text\nA,,x\n"),
        ("name,text,text\nA,x,y", (0, "text 2"), "z", "name,text,text\nA,x,z"),
        ("name,,text\nA,,y", (0, "column 2"), "z", "name,,text\nA,z,y"),
        ('name,text\n"\n",x\nB,y', (0, "name"), "A", 'name,text\n"A",x\nB,y'),
        ("name,n\n\n,\nA,1\nname,n\nB,2", (1, "n"), "3", "name,n\n\n,\nA,1\nname,n\nB,3"),
        ("name,n\nA,1\nB,2\n", (0, "art"), "a", "name,n,art\nA,1,a\nB,2,\n"),
        ("name,n\nA\nB,2,x\n", (0, "art"), "a", "name,n,,art\nA,,,a\nB,2,x\n"),
        ("name,n\nA,1\nname,n\n", (0, "art"), "", "name,n,art\nA,1,\nname,n,art\n"),
        ("name|n\n---|---\nA|1", (0, "art"), "a", "name|n|art\n---|---|---\nA|1|a"),
        ("name\nA\nB\n", (0, "name"), "a, b", 'name\n"a, b"\nB\n'),
        ("name,n\nA,1\nB,2\nTotal,3", (0, "n"), "5", "name,n\nA,5\nB,2\nTotal,7"),
    ],
)
def test_setting_a_cell(before, path, text, after):
    file = opened(before)
    file.set(path, text)
    assert (file.data.decode(), file.get(path)) == (after, text.strip())


@pytest.mark.parametrize(
    ("before", "row", "added"),
    [
        ("n,Name,text\n", {}, ",New card,\n"),
        ("", {}, "name\nNew card\n"),
        ("", {"name": "A", "n": "1"}, "name,n\nA,1\n"),
        ('"name","n"\n"A",1\n', {"name": "B", "n": "2"}, '"B",2\n'),
        ('"name","n"\n"A","1"\n', {"name": "B"}, '"B",""\n'),
        ("| name | n |\n|---|---|\n| A | 1 |\n", {"name": "B", "n": "2"}, "| B | 2 |\n"),
    ],
)
def test_a_new_row_follows_the_file(before, row, added):
    file = opened(before)
    file.insert((len(file.get(())),), row)
    assert file.data.decode() == before + added


def test_a_table_keeps_its_headings_when_its_rows_are_gone():
    file = opened("name;Mana Cost\nA;1")
    file.remove((0,))
    assert (file.get(()), file.headings) == ([], ["name", "Mana Cost"])


def test_a_block_is_pasted_in_one_step():
    file = opened("name,n\nA,1\nB,2")
    file.set_cells({1: {"n": "5", "art": "b"}, 2: {"name": "C"}, 3: {"n": "7"}})
    assert file.data == b"name,n,art\nA,1,\nB,5,b\nC,,\n,7,"


def test_a_file_with_no_headings():
    file = opened("A,1\nB,2\n", has_header=False)
    file.set((0, "column 3"), "x")
    file.move((0,), 1)
    assert file.data == b"B,2\nA,1,x\n"
    with pytest.raises(ContentError, match="has no headings"):
        file.set((0, "art"), "x")


def test_a_moved_row_keeps_bytes_that_are_no_character():
    rows = ["Un café,déjà prêt à boire\n".encode("cp1252") * 9, b"B,\x81\n"]
    file = CsvFile(b"name,text\n" + b"".join(rows), PATH, Reading())
    file.move((9,), 0)
    assert file.data == b"name,text\n" + b"".join(rows[::-1])
    with pytest.raises(NeedsUtf8Error):
        file.set((0, "name"), "火")


@pytest.mark.parametrize(
    ("text", "path", "value", "words"),
    [
        ("name,n\nA,\n", (0, "name"), " ", "leave the row empty"),
        ("name,n\nA,n\n", (0, "name"), "name", "read differently"),
        ("name,n\nA,1\nB,2\nC,3\n", (2, "name"), "Total", "read differently"),
        ("Ant,1\nBee,2\n", (0, "column 2"), "x", "read differently"),
        ("name\nA\n", (1, "name"), "x", "no such row"),
        ("name\nA\n", (0, 0), "x", "no such row"),
        ("name\nA\n", (-1, "name"), "x", "no such row"),
        ("name\nA\n", (0, "name"), ["x"], "only text"),
        ("name\nA\n", (0, " "), "x", "needs a heading"),
    ],
)
def test_what_would_not_read_back_is_refused(text, path, value, words):
    file = opened(text, has_header=None)
    with pytest.raises(ContentError, match=words):
        file.set(path, value)
    assert file.data == text.encode()
