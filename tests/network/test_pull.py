import io
import json
import sys

import openpyxl
import pytest
from PIL import Image

import make_print
from support import Pdf, game, image_bytes, where, write

CARDS = "name,cost,text\r\nAxe,1,Chop.\r\nBow,2,Shoot.\r\nCap,3,Wear.\r\n"
RED, BLUE = (200, 10, 10), (10, 10, 200)
SHEET = "docs.google.com/spreadsheets/d/K"


def picture(colour):
    return image_bytes(Image.new("RGB", (700, 500), colour))


def sourced(sources="data/cards.csv: 'https://cards.test/c'", **settings):
    return game("cards: {kind: deck, data: cards}", sources=f"{{{sources}}}", **settings)


def unmeasured(text):
    return lambda out: out.write(f"HTTP/1.0 200 OK\r\n\r\n{text}".encode())


def workbook():
    book = openpyxl.Workbook()
    book.active.title = "Spells"
    for row in (["name", "art"], ["Zap", '=IMAGE("https://cards.test/zap")'], ["Hex"]):
        book.active.append(row)
    book.active.add_image(openpyxl.drawing.image.Image(io.BytesIO(picture(BLUE))), "B3")
    items = book.create_sheet("Items")
    for row in (["name"], ["Rope"]):
        items.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.fixture
def pulled(run, web, desk):
    web.replies["cards.test/c"] = CARDS
    desk.write(sourced())
    assert run("pull", "game").stdout == "data/cards.csv: new, with 3 rows\n"
    return desk.game / "data" / "cards.csv"


def test_pull_says_which_rows_changed(run, web, pulled):
    # As Git would leave it.
    pulled.write_bytes(CARDS.replace("\r", "").encode())
    web.replies["cards.test/c"] = "name,cost,text\nCap,3,Wear.\nAxe,4,Chop.\nDart,1,Throw.\n"
    result = run("pull", "game")
    assert result.stdout.splitlines() == [
        "data/cards.csv: 3 rows; 1 added, 1 removed, 1 changed",
        "  added    Dart",
        "  removed  Bow",
        "  changed  Axe (cost)",
    ]
    assert (result.exit_code, result.stderr) == (0, "Fetching from cards.test\n")


def test_an_editions_sources_are_pulled_into_its_own_folder(run, web, desk, pulled):
    web.replies["cards.test/d"] = "name,cost\nAxe,9\n"
    desk.write({"editions/x/game.yaml": "sources: {data/cards.csv: 'https://cards.test/d'}"})
    assert "pull --edition x" in desk.fault({}, edition="x").hint
    assert run("pull", "game", "--edition", "x").exit_code == 0
    assert "Axe,9" in (desk.game / "editions/x/data/cards.csv").read_text()
    assert pulled.read_bytes() == CARDS.encode()


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ("\n<!DOCTYPE html><title>Sign in</title>", "sign-in"),
        ((401, {}, CARDS), "sign-in"),
        ((500, {}, CARDS), "500"),
        ("", "empty"),
        ("name,cost\n", "no rows"),
        ('{"error": "quota"}', ".json file"),
        ("Service unavailable\nTry later\n", "none of the old"),
        ('name,cost\nAxe,"1\n', "cannot be read at line 2"),
        ((200, {"Content-Length": 999}, "name\nAxe\n"), "cut short"),
        (unmeasured("name,cost,text\nAxe,1"), "cut short"),
        (unmeasured(CARDS.removesuffix("Cap,3,Wear.\r\n")), "cut short"),
        (unmeasured(CARDS.removesuffix("ar.\r\n")), "cut short"),
    ],
)
def test_a_bad_reply_leaves_the_old_file(run, web, pulled, reply, words):
    web.replies["cards.test/c"] = reply
    result = run("pull", "game")
    assert result.exit_code == 1 and words in result.stderr and "game.yaml:2:" in result.stderr
    assert pulled.read_bytes() == CARDS.encode()


def test_a_whole_reply_may_lack_a_length_or_the_last_row(run, web, pulled):
    web.replies["cards.test/c"] = unmeasured(CARDS.rstrip())
    assert run("pull", "game").exit_code == 0
    web.replies["cards.test/c"] = CARDS.removesuffix("Cap,3,Wear.\r\n")
    assert "1 removed" in run("pull", "game").stdout


def test_a_file_that_was_edited_or_never_pulled_is_kept(run, pulled):
    pulled.write_text("name\nMine\n")
    assert "edited since the last pull" in run("pull", "game").stderr
    (pulled.parent / ".pulled.json").write_text('{"files": 3}')
    result = run("pull", "game")
    assert result.exit_code == 1 and "move or delete" in result.stderr
    assert pulled.read_text() == "name\nMine\n"


def test_one_failed_source_does_not_spoil_another(run, web, desk):
    web.replies["cards.test/c"] = '[{"name": "Axe"}]'
    desk.write(sourced("a.csv: 'https://cards.test/gone', cards.json: 'https://cards.test/c'"))
    assert run("pull", "game").exit_code == 1
    assert sorted(p.name for p in (desk.game / "data").iterdir()) == [".pulled.json", "cards.json"]


@pytest.mark.parametrize(
    "name", ["../a.csv", "/a.csv", "data/../a.csv", "C:a.csv", "nul.csv", "cards", "game.xml"]
)
def test_a_source_names_a_file_in_data(desk, name):
    fault = desk.fault(sourced(f"'{name}': 'https://cards.test/c'"))
    assert where(fault) == "game.yaml:2:11" and "data file" in fault.message


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_nothing_is_written_through_a_link(run, web, desk):
    web.replies["cards.test/c"] = CARDS
    desk.write(sourced() | {"rules/a.md": "Hi"})
    (desk.game / "data").symlink_to("rules")
    assert run("pull", "game").exit_code == 1
    assert [path.name for path in (desk.game / "rules").iterdir()] == ["a.md"]


def test_only_the_command_line_fetches(web, desk):
    assert "not been pulled" in desk.fault(sourced()).message
    with pytest.raises(make_print.UsageError, match="not fetched"):
        make_print.build("https://cards.test/c")
    assert not web.called


def test_linked_pictures_print_with_no_network(run, web, desk):
    web.replies |= {
        "cards.test/c": 'name,art\nAxe,https://drive.google.com/file/d/F/view\nBow,"=IMAGE(""https://cards.test/b"", 1)"\nCap,https://cards.test/page\n',
        "drive.usercontent.google.com/download?id=F&export=download&confirm=t": picture(RED),
        "cards.test/b": picture(BLUE),
        "cards.test/page": "<html></html>",
    }
    desk.write(sourced())
    result = run("pull", "game")
    assert "3 pictures; 2 new, 1 not fetched" in result.stdout
    assert result.exit_code == 1 and "cards.csv:4:5" in result.stderr
    web.called.clear()
    assert desk.build(only=["cards"]).ok and not web.called
    assert desk.read("cards").area(RED, 0, 2) and desk.read("cards").area(BLUE, 0, 2)
    retouched = min((desk.game / "art" / "linked").iterdir())
    retouched.write_bytes(own := picture("green"))
    assert "1 kept" in run("pull", "game").stdout and retouched.read_bytes() == own


def test_a_typed_sheet_builds_under_its_own_name(run, web, tmp_path):
    named = "attachment; filename=\"pes.xlsx\"; filename*=UTF-8''..%2FLes%20%C3%89p%C3%A9es.xlsx"
    web.replies |= {
        f"{SHEET}/export?format=xlsx": (
            307,
            {"Location": "https://doc-0-sheets.googleusercontent.com/x"},
            "",
        ),
        "doc-0-sheets.googleusercontent.com/x": (200, {"Content-Disposition": named}, workbook()),
        "cards.test/zap": picture(RED),
    }
    result = run(f"https://{SHEET}/edit#gid=5", "--sheet", "all")
    assert result.exit_code == 0, result.stderr
    assert "redirected to doc-0-sheets.googleusercontent.com" in result.stderr
    spells = Pdf(tmp_path / "build" / "Les Épées" / "Spells.pdf")
    assert "Zap" in spells.text() and spells.area(RED, 0, 2) and spells.area(BLUE, 0, 2)
    assert [path.name for path in tmp_path.iterdir()] == ["build"]


def test_a_typed_link_has_places_and_the_current_folders_pictures(run, web, tmp_path):
    web.replies |= {"cards.test/my-cards.csv": CARDS, "cards.test/bad.csv": "name,count\nAxe,x\n"}
    write(tmp_path, {"art/axe.png": picture(RED)})
    assert run("https://cards.test/my-cards.csv").exit_code == 0
    assert Pdf(tmp_path / "build" / "my-cards" / "my-cards.pdf").area(RED, 0, 2)
    report = json.loads(run("check", "https://cards.test/bad.csv", "--json").stdout)
    fault = next(each for each in report["diagnostics"] if each["severity"] == "error")
    assert (fault["file"].replace("\\", "/"), fault["line"]) == ("cards.test/bad.csv", 2)
    assert not json.loads(run("check", "https://cards.test/gone", "--json").stdout)["ok"]
    assert run("http://cards.test/my-cards.csv").exit_code == 2


def test_a_typed_links_column_of_pictures_is_its_art(run, web, tmp_path):
    web.replies["cards.test/a.csv"] = (
        "name,Image URL,Art credit\nAxe,https://cards.test/p,https://cards.test/me\n"
    )
    web.replies["cards.test/p"] = picture(RED)
    assert run("https://cards.test/a.csv").exit_code == 0
    assert Pdf(tmp_path / "build" / "a" / "a.pdf").area(RED, 0, 2)
    assert web.asked == ["cards.test/a.csv", "cards.test/p"]
