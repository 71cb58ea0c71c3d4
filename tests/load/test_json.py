"""JSON and JSON Lines, as programs write them and as people edit them."""

import json
from pathlib import Path

import pytest

from make_print.load.data.json_file import read_json
from make_print.load.files.folder import Folder
from make_print.load.lone.steering import Steering
from make_print.load.lone.tables import lone_tables
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Report
from support import game, where

AXE, BOW = {"name": "Épée", "text": "Cut 🗡"}, {"name": "Bow", "text": "Shoot"}
CARDS = [AXE, BOW]
LIST = json.dumps(CARDS, indent=2, ensure_ascii=False)
LINES = "\n".join(map(json.dumps, CARDS))
FRONT = {"templates/front.xml": "<card><text>{{ card.name }}</text></card>"}


@pytest.fixture
def read(tmp_path):
    def read(data, name="cards.json", sheet=""):
        data = data if isinstance(data, str | bytes) else json.dumps(data)
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        read.report = Report()
        folder = Folder(tmp_path, read.report)
        steering = Steering(sheet=sheet)
        read.decks = lone_tables(folder.base / name, folder, steering, Reading(), read.report)
        return [row.fields for rows in read.decks.values() for row in rows]

    return read


@pytest.mark.parametrize(
    "text",
    [
        LIST,
        LIST.replace("\n", "\r\n").encode("utf-8-sig"),
        LIST.encode("utf-16"),
        json.dumps(CARDS),
        "// Mine\n" + LIST.replace("{", "/* a\ncard */ {"),
        LIST.replace('"\n', '",\n').replace("}\n", "},\n"),
        f"```json\n{LIST}\n```\n",
        repr(CARDS),
        LIST.replace('"name"', "name"),
        LINES,
        LINES.replace("\n", ",\n\n"),
        f"{json.dumps([AXE])}\n{json.dumps([BOW])}",
    ],
)
def test_every_way_of_saving_gives_the_same_rows(read, text):
    assert read(text) == CARDS and not read.report.diagnostics


@pytest.mark.parametrize(
    "data",
    [
        {"authors": [{"name": "Me"}], "cards": CARDS},
        {"meta": {"version": 2}, "data": {"tags": ["a"], "set": {"cards": CARDS}}},
        {"name": "Base set", "count": 2, "results": CARDS},
        {"$schema": "x.json", "Épée": {"text": "Cut 🗡"}, "Bow": {"text": "Shoot"}},
        {"version": 1, "cards": {"Épée": {"text": "Cut 🗡"}, "Bow": {"text": "Shoot"}}},
        [[*AXE], [*AXE.values()], [*BOW.values()]],
        {"range": "A1:B3", "values": [[*AXE], [*AXE.values()], [*BOW.values()]]},
        {"columns": [*AXE], "index": [0, 1], "data": [[*AXE.values()], [*BOW.values()]]},
        {key: {"0": AXE[key], "1": BOW[key]} for key in AXE},
        {key: [AXE[key], BOW[key]] for key in AXE},
    ],
)
def test_every_shape_gives_the_same_rows(read, data):
    assert read(data) == CARDS


def test_bare_words_are_names_and_pairs_are_names_and_texts(read):
    assert read(["a", "b"]) == read({"words": ["a", "b"]}) == [{"name": "a"}, {"name": "b"}]
    assert read({"chat": "cat", "chien": "dog", "loup": "wolf"})[2]["text"] == "wolf"


def test_a_slight_list_gives_way_to_a_long_one(read):
    assert read({"sets": [{"name": "Base"}], "items": CARDS * 3}) == CARDS * 3


def test_a_cards_own_lists_are_not_the_deck(read):
    assert read({"name": "Axe", "tags": ["a", "b", "c"]})[0]["name"] == "Axe"
    monster = {"name": "Imp", **dict.fromkeys("abcdefghijklmn", 1), "actions": CARDS}
    assert read(monster)[0]["name"] == "Imp"
    keyed = {"Imp": {"actions": CARDS}, "Orc": {"actions": CARDS}}
    assert [row["name"] for row in read(keyed)] == ["Imp", "Orc"]


def test_a_note_says_which_list_was_read_and_sheet_chooses(read):
    data = {"v": 1, "data": {"weapons": [AXE], "bows": [BOW], "tags": ["x"]}}
    assert read(data) == [AXE]
    (note,) = read.report.diagnostics
    assert note.message == "read `data.weapons`, and not `data.bows`, `data.tags`, `v`"
    assert read(data, sheet="bows") == read(data, sheet="data.bows") == [BOW]
    assert read(data, sheet="all") == CARDS and [*read.decks] == ["weapons", "bows"]


def test_values_are_as_typed_and_know_where_they_start_and_end():
    text = '[\n  {"cost": 1.10, "big": 1e3,\n   "none": null, "rare": true, "text": "a\\r\\nb"}]'
    (row,) = read_json(text, Path("c.json"), Report())
    assert [*row.fields.values()] == ["1.10", "1000", "", "true", "a\nb"]
    cell = row.fields["text"]
    assert (cell.place[1:3], cell.end[1:3], cell.field) == ((3, 40), (3, 48), "text")


@pytest.mark.parametrize(
    ("text", "place", "advice"),
    [
        ('[{"name": "a"}\n {"name": "b"}]', (2, 2), "comma"),
        ('[{"name": "say "hi""}]', (1, 17), '\\"'),
        ('[{"name": "a\nb"}]', (1, 11), "close them"),
        ('[{"art": "art\\axe.png"}]', (1, 14), "backslash"),
        ('[\n{"name": "a"}', (1, 1), "cut short"),
        ('[{"name": Axe}]', (1, 11), "double quotes"),
        ("[{“name”: 1}]", (1, 3), "curly"),
        ("[1, /* two", (1, 5), "*/"),
        ("[" * 5000, (1, 52), "flatten"),
    ],
    ids=range(9),
)
def test_a_fault_has_a_place_and_a_hint(read, text, place, advice):
    with pytest.raises(ContentError) as raised:
        read(text)
    assert raised.value.place[1:3] == place and advice in raised.value.hint


def test_too_many_values_are_refused(read, monkeypatch):
    monkeypatch.setattr("make_print.load.data.json_file.MOST_VALUES", 5)
    with pytest.raises(ContentError, match="more than 5 values"):
        read(CARDS)


def test_what_a_terminal_or_a_fixed_width_leaves_is_dropped(read):
    assert read(["\x1b[32mAxe\x1b[0m", "Bow\0"]) == [{"name": "Axe"}, {"name": "Bow"}]


def test_half_a_character_is_warned_of(read):
    assert read('["a\\ud83d"]') == [{"name": "a\ufffd"}]
    assert [where(each) for each in read.report.diagnostics] == ["cards.json:1:2"]


@pytest.mark.parametrize("name", ["cards.json", "cards.yaml"])
def test_a_repeated_key_loses_nothing_and_is_one_warning(read, name):
    text = '[{"name": "a", "x": ["1"], "x": ["1"]},\n{"name": "b", "x": "1", "x": "2", "x": "3"}]'
    first, second = read(text, name)
    assert first == {"name": "a", "x": ["1"]}
    assert second == {"name": "b", "x": "1", "x_2": "2", "x_3": "3"}
    (warning,) = read.report.diagnostics
    assert (warning.severity, warning.count) == ("warning", 3)


def test_a_games_yaml_may_not_repeat_a_key(desk):
    files = game("cards: {kind: deck, data: cards}") | {"data/cards.yaml": "- {a: 1, a: 2}"}
    assert "given twice" in desk.fault(files).message


@pytest.mark.parametrize(
    ("setting", "data"),
    [
        ("all", LINES),
        ("all", json.dumps({"version": 1, "cards": CARDS})),
        ("all", json.dumps([["name"], ["Épée"], ["Bow"]])),
        ("all.data.cards", json.dumps({"meta": {}, "data": {"cards": CARDS}})),
    ],
)
def test_a_game_reads_the_json_that_it_names(desk, setting, data):
    files = game(f"cards: {{kind: deck, data: {setting}, front: front}}") | FRONT
    assert desk.pdf("cards", files | {"data/all.json": data}).text().startswith("Épée Bow")


def test_a_template_reaches_json_by_name(desk):
    files = game("cards: {kind: deck, data: cards, front: front}") | {"data/cards.csv": "name\na"}
    files["templates/front.xml"] = "<card><text>{{ data.prices.axe }}</text></card>"
    assert "4.50" in desk.pdf("cards", files | {"data/prices.json": '{"axe": 4.50}'}).text()


def test_json_that_a_game_does_not_ask_for_changes_nothing(desk):
    files = game("spells: {kind: deck, data: cards, front: front}")
    files["templates/front.xml"] = "<card><text>{{ card.name }} {{ data|length }}</text></card>"
    strays = {"data/cards.json": LIST, "data/spells.json": "{broken", "data/x.jsonl": b"\xff\0"}
    result = desk.build(files | strays | {"data/cards.csv": "name\nAxe"}, strict=True)
    assert result.ok and {each.severity for each in result.diagnostics} == {"note"}
    assert "Axe 1" in desk.read("spells").text()
