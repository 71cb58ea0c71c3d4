"""The start page's shelves, starters and dropped files."""

import base64
import codecs
import io
from pathlib import Path

import pytest
from PIL import Image

import make_print
from make_print import Options
from support import Pdf, deck, write
from workbooks import workbook

CARDS = "name,text\nAxe,Chop.\nBow,Shoot.\n"


@pytest.fixture
def start(panel):
    return panel(source=None)


def drop(start, name, data):
    made = start.do("start/drop", data.encode() if isinstance(data, str) else data, name=name)
    return Path(made["folder"]), [each["message"] for each in made["remarks"]]


def labels(start, name=""):
    return [item["label"] for item in start.view(name)["items"]]


def test_the_shelves_hold_the_folders_games_even_if_broken(start, tmp_path):
    write(tmp_path, {"mine/game.yaml": "title: Mine\nsubtitle: Fine", "content/bad/game.yaml": "["})
    shelves = start.do("start/list")["shelves"]
    assert shelves["own"] == [
        {"key": "mine", "title": "Mine", "about": "Fine"},
        {"key": "content/bad", "title": "bad", "about": ""},
    ]
    assert "House of Masks" in [each["title"] for each in shelves["bundled"]]
    assert all(each["about"] for each in shelves["bundled"] + shelves["starters"])
    start.do("start/open", shelf="own", key="content/bad")
    assert start.view()["counts"]["error"]
    assert start.do("start/pictures", shelf="own", key="content/bad") == {"pictures": []}


@pytest.mark.parametrize("action", ["start/open", "start/pictures"])
def test_only_a_listed_game_is_reached(start, tmp_path, action):
    write(tmp_path / "deep/er", deck("[Axe]"))
    for shelf, key in [("own", "deep/er"), ("own", str(tmp_path / "deep/er")), ("bundled", "..")]:
        assert "there is no game" in start.refusal(action, shelf=shelf, key=key)["message"]
    assert not start.editor.bench


def test_a_game_is_pictured_by_its_own_cards(start, desk):
    desk.write(deck("[Axe, Bow]", '<card fill="#c80000"><text>{{ card.name }}</text></card>'))
    first, _ = start.do("start/pictures", shelf="own", key="game")["pictures"]
    picture = Image.open(io.BytesIO(base64.b64decode(first.partition(",")[2]))).convert("RGB")
    assert picture.getpixel((150, 300)) == (200, 0, 0)


@pytest.mark.parametrize(
    ("name", "folder"),
    [("Bob's Game: 2", "bobs-game-2"), ("../../x", "x"), ("CON", "my-game"), ("Build", "build-2")],
)
def test_a_starter_takes_its_name_and_a_portable_folder(start, tmp_path, name, folder):
    said = start.do("start/folder", name=name)["folder"]
    assert start.do("start/starter", key="cards", name=name)["folder"] == said
    assert Path(said) == tmp_path.resolve() / folder
    assert start.view()["title"] == name and not start.view()["counts"]["error"]


def test_an_example_is_copied_under_the_new_title(start):
    start.do("start/starter", key="adventure", name="Wasps: #1")
    assert start.editor.bench.game.settings.title == "Wasps: #1"
    assert not start.do("status")["readOnly"]


def test_nothing_that_exists_is_touched(start, tmp_path):
    write(tmp_path, {"Cards/notes.txt": "mine", "cards-2": "a file"})
    assert drop(start, "cards.csv", CARDS)[0].name == "cards-3"
    assert [*(tmp_path / "Cards").iterdir()] == [tmp_path / "Cards/notes.txt"]


def test_no_game_goes_among_the_installed_ones(start, monkeypatch, tmp_path):
    (tmp_path / "installed/story-logic").mkdir(parents=True)
    monkeypatch.setattr("make_print.edit.starting.new_folder._INSTALLED", [tmp_path / "installed"])
    monkeypatch.chdir(tmp_path / "installed/story-logic")
    assert "own files" in start.refusal("start/starter", key="cards", name="x")["message"]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("My cards (1).CSV", CARDS.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig")),
        ("a.tsv", CARDS.replace(",", "\t").encode("utf-16")),
        ("game.yaml", "- name: Axe\n- name: Bow\n"),
        ("C:\\x\\nul.json", '{"version": 2, "cards": [{"name": "Axe"}, {"name": "Bow"}]}'),
        ("a.xlsx", workbook(Notes=[["Read me"]], Cards=[["name"], ["Axe"], ["Bow"]])),
    ],
    ids=lambda each: each if isinstance(each, str) and len(each) < 20 else "",
)
def test_a_dropped_table_opens_as_a_deck_that_can_be_edited(start, name, data):
    folder, _ = drop(start, name, data)
    assert labels(start, "cards") == ["Axe", "Bow"]
    (file,) = folder.glob("data/cards.*")
    assert not start.editor.bench.files.why_read_only(file)


def test_an_older_encoding_becomes_utf8_and_the_guess_is_told(start):
    folder, said = drop(start, "a.csv", "name;text\nÉpée;Coûte 2 €\n".encode("cp1252"))
    data = (folder / "data/cards.csv").read_bytes()
    assert data == codecs.BOM_UTF8 + "name;text\nÉpée;Coûte 2 €\n".encode()
    assert any("cp1252" in each for each in said)


def test_every_worksheet_is_kept_and_those_of_cards_are_decks(start):
    sheets = {"Spells!": [["name", "text"], ["Zap", "=A1"]], "Items": [["name"], ["Axe"]]}
    folder, said = drop(start, "a.xlsx", workbook(**sheets, Notes=[["To do"], ["Art"]]))
    assert {path.name for path in folder.glob("data/*")} == {"spells.csv", "items.csv", "notes.csv"}
    assert (labels(start, "Spells"), labels(start, "Items")) == (["Zap"], ["Axe"])
    assert "`Spells!`, row 2: this formula has no saved result" in said


def test_a_dropped_chapter_is_a_book(start, tmp_path):
    folder, _ = drop(start, "rules.md", "# Rules\n\nRoll {{ two }} dice.\n")
    built = make_print.build(folder, Options(out=tmp_path / "out", only=["rules"]))
    assert "Roll {{ two }} dice." in Pdf(built.files[0].path).text()


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.xlsx", b"not a zip", "cannot be read"),
        ("a.docx", b"not a zip", "cannot be read"),
        ("a.csv", b'name\n"Axe\n', "line 2: the quotation mark"),
        ("a.csv", b"", "holds no cards"),
        ("a.png", b"x", "not a kind of file"),
        ("..", b"x", "not a kind of file"),
    ],
)
def test_a_file_that_cannot_be_read_leaves_nothing(start, tmp_path, name, data, message):
    before = {*tmp_path.iterdir()}
    refusal = start.refusal("start/drop", data, name=name)
    assert message in refusal["message"] and refusal["hint"]
    assert {*tmp_path.iterdir()} == before and not start.editor.bench


def test_a_full_disk_leaves_nothing(start, tmp_path, monkeypatch):
    before, write_bytes = {*tmp_path.iterdir()}, Path.write_bytes

    def fail(path, data):
        if path.name == "theme.yaml":
            raise OSError(28, "No space left on device")
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", fail)
    assert "No space" in start.refusal("start/starter", key="cards", name="x")["message"]
    assert {*tmp_path.iterdir()} == before
