import json
import random
from pathlib import Path

import pytest

from awkward_texts import awkward_text
from make_print.edit.writers.data_file import ROW_KEY
from make_print.edit.writers.json_file import JsonFile
from make_print.load.data.json_file import read_json
from make_print.load.data.values import Record
from make_print.load.files.encoding import decode
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Report

PATH = Path("cards.json")


def loaded(data: bytes):
    return read_json(decode(data, PATH, Report()), PATH, Report())


def plain(value):
    if isinstance(value, Record | dict):
        return {str(key): plain(item) for key, item in value.items()}
    return [*map(plain, value)] if isinstance(value, list) else str(value)


def opened(text: str, name: str = "cards.json") -> JsonFile:
    return JsonFile(text.encode(), Path(name), Reading())


class RandomRows:
    """Its `data` is how a program would write the rows, and so how they must be after a change."""

    def __init__(self, chance: random.Random) -> None:
        self.shape = chance.choice(("list", "wrapped", "lines"))
        self.prefix = ("cards",) if self.shape == "wrapped" else ()
        self.style = {"ensure_ascii": chance.random() < 0.5}
        self.style |= chance.choice(({}, {"separators": (",", ":")}))
        if self.shape != "lines":
            self.style["indent"] = chance.choice((None, 2, 4, "\t"))
        self.end = chance.choice(("\n", "\r\n"))
        self.codec = chance.choice(("utf-8", "utf-8-sig", "utf-16"))
        self.rows = [self.row(chance) for _ in range(chance.randint(3, 5))]

    @staticmethod
    def row(chance: random.Random) -> dict:
        return {"name": "Café", "cost": chance.randrange(9), "text": awkward_text(chance) + "."}

    @property
    def whole(self):
        return {"version": 1, "cards": self.rows} if self.prefix else self.rows

    @property
    def data(self) -> bytes:
        parts = self.rows if self.shape == "lines" else [self.whole]
        text = "".join(json.dumps(part, **self.style) + "\n" for part in parts)
        return text.replace("\n", self.end).encode(self.codec)


def test_every_change_is_written_as_the_program_that_made_the_file_would():
    chance = random.Random(1)
    for _ in range(150):
        table = RandomRows(chance)
        file, rows = JsonFile(table.data, PATH, Reading()), table.rows
        for action in chance.sample(("set", "key", "insert", "copy", "move", "remove"), 6):
            at, to = chance.randrange(len(rows)), chance.randrange(len(rows))
            path = (*table.prefix, at)
            if action == "set":
                whole = loaded(file.data)
                cell = (whole.get("cards") if table.prefix else whole)[at].get("text")
                assert file.path_at(cell.place) == (*path, "text")
                rows[at]["text"] = awkward_text(chance)
                file.set((*path, "text"), rows[at]["text"])
            elif action == "key":
                file.remove((*path, "cost"))
                file.set((*path, "Cost"), "12")
                rows[at]["cost"] = 12
            elif action == "insert":
                at = chance.randint(0, len(rows))
                rows.insert(at, table.row(chance))
                file.insert((*table.prefix, at), plain(rows[at]))
            elif action == "copy":
                file.copy(path)
                rows.insert(at, dict(rows[at]))
            elif action == "move":
                file.move(path, to)
                rows.insert(to, rows.pop(at))
            else:
                file.remove(path)
                del rows[at]
            assert file.data == table.data
            assert plain(loaded(file.data)) == plain(table.whole) == file.get(())


@pytest.mark.parametrize(
    ("old", "typed", "new"),
    [
        ("1", ["2.50"], "2.50"),
        ("1", ["", "5"], "5"),
        ("true", ["false"], "false"),
        ("1", ["007"], '"007"'),
        ("1", ["1e3"], '"1e3"'),
        ("1", ["null"], '"null"'),
        ("1e3", ["1000"], "1e3"),
        ('"1"', ["2"], '"2"'),
        ("'a'", ['it\'s "x"'], "'it\\'s \"x\"'"),
        ('"\\u00E9 a\\/b"', ["é a/c"], '"\\u00E9 a\\/c"'),
        ('"a"', ["b\r\n c "], '"b\\n c "'),
    ],
)
def test_how_a_value_is_spelt(old, typed, new):
    file = opened(f"{{a: {old}, /* c */ }}")
    for text in typed:
        file.set(("a",), text)
    assert file.data.decode() == f"{{a: {new}, /* c */ }}"


def test_a_number_is_bare_again_once_it_is_whole():
    file = opened('[{"n": 1}, {"n": 2}]')
    file.set((0, "n"), "-")
    file.set((0, "n"), "-3")
    assert file.data == b'[{"n": -3}, {"n": 2}]'


def test_comments_go_with_their_rows():
    a, b = "  // first\n  {n: 1}", "  {n: 2}"
    file = opened(f"[\n  // all\n\n{a}, // one\n{b} // two\n]")
    file.move((0,), 1)
    assert file.data.decode() == f"[\n  // all\n\n{b}, // two\n{a} // one\n]"
    file.remove((1,))
    file.insert((1,), {"n": "3"})
    assert file.data.decode() == f"[\n  // all\n\n{b}, // two\n  {{n: 3}}\n]"


def test_a_mapping_of_rows():
    file = opened('{"$schema": "s", "Ant": {"n": 1}, "Bee": {"n": 2}}')
    file.copy(("ant",))
    file.set(("Ant 2", ROW_KEY), "Cat")
    assert file.get((1, ROW_KEY)) == "Cat"
    file.move(("Bee",), 0)
    file.insert((3,), {"Dog": {"n": "4"}})
    rows = '"Bee": {"n": 2}, "Ant": {"n": 1}, "Cat": {"n": 1}, "Dog": {"n": 4}'
    assert file.data.decode() == f'{{"$schema": "s", {rows}}}'


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.json", "[ ]", '[{"name": "A"}]'),
        ("a.jsonl", "", '{"name": "A"}\n'),
        ("a.ndjson", '{"name":"B"}', '{"name":"B"}\n{"name":"A"}'),
        ("a.json", '[\n {"name": "B"},\n]', '[\n {"name": "B"},\n {"name": "A"},\n]'),
        ("a.json", "Here:\n```json\n[]\n```\n", 'Here:\n```json\n[{"name": "A"}]\n```\n'),
    ],
)
def test_a_row_is_added_at_the_end(name, before, after):
    file = opened(before, name)
    file.insert((len(file.get(())),), {"name": "A"})
    assert file.data.decode() == after


def test_what_the_encoding_lacks_is_written_as_an_escape():
    file = JsonFile('["café", "x"]'.encode("cp1252"), PATH, Reading())
    file.set((1,), "火")
    assert file.data == '["café", "\\u706b"]'.encode("cp1252")


@pytest.mark.parametrize(
    ("text", "action", "arguments", "words"),
    [
        ('{"a": 1, "a": 1}', "set", (("a",), "2"), "would not read back"),
        ('{"Ant": {"n": 1}}', "set", (("Ant",), "x"), "group of values"),
        ('{"a": 1, "b": 2}', "set", (("a", ROW_KEY), "B"), "already"),
        ("[1]", "set", ((3,), "x"), "no place"),
        ("[1]", "move", ((0,), 1), "no place"),
    ],
)
def test_what_would_not_read_back_is_refused(text, action, arguments, words):
    file = opened(text)
    with pytest.raises(ContentError, match=words):
        getattr(file, action)(*arguments)
    assert file.data == text.encode()
