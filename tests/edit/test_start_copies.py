"""“Make my own copy”: it can be edited, and prints as the original does or says where not."""

import codecs
import io
from dataclasses import replace
from pathlib import Path

import pytest
from openpyxl.drawing.image import Image as SheetPicture
from PIL import Image

import make_print
from editing import Panel, one_cell
from make_print import Options
from make_print.edit.request import Editor
from make_print.load.files.fetched import FetchedTable
from make_print.load.files.web_links import linked_name
from make_print.resources import bundled
from make_print.run.options import for_a_game
from support import Pdf, deck, game, image_bytes, write
from word_files import docx, p, picture
from workbooks import rich, workbook

RED, BLUE = (image_bytes(Image.new("RGB", (900, 700), each)) for each in ("red", "blue"))
CARDS = "name,text\nAxe,Chop.\nBow,Shoot.\n"
ROWS = [["name", "text"], ["Axe", "Chop."], ["Bow", "Shoot."]]


def printed(source, options, out):
    result = make_print.build(source, replace(options, out=out))
    assert result.ok, result.diagnostics
    files = [f.path for f in result.files if f.path.stem not in ("how-to-print", "print-and-play")]
    return [[pdf.picture(n, 2).tobytes() for n in range(len(pdf))] for pdf in map(Pdf, files)]


def copy(panel):
    made = panel.do("start/copy")
    warnings = [each["message"] for each in made["remarks"] if each["severity"] == "warning"]
    return Path(made["folder"]), warnings


@pytest.fixture
def same_copy(tmp_path):
    """Gives the copy's folder, having held its pixels against the original's."""

    def same_copy(panel, *others):
        source, options = panel.editor.bench.session.source, panel.editor.bench.session.options
        folder, warnings = copy(panel)
        assert not warnings and panel.editor.bench.files.base == folder
        for each in (options, *others):
            original = printed(source, each, tmp_path / "old")
            assert original and printed(folder, for_a_game(each), tmp_path / "new") == original
        return folder

    return same_copy


def pictures(**cells):
    def add(book):
        for cell, data in cells.items():
            book.worksheets[0].add_image(SheetPicture(io.BytesIO(data)), cell)

    return add


def test_an_installed_game_is_copied_whole(editor):
    editor(source=None)
    panel, original = Panel(Editor("story-logic", Options())), bundled.GAMES / "story-logic"
    assert panel.do("status")["readOnly"]["canCopy"]
    folder, _ = copy(panel)
    assert folder.name == "my-story-logic" and not panel.do("status")["readOnly"]
    for path in filter(Path.is_file, original.rglob("*")):
        assert (folder / path.relative_to(original)).read_bytes().endswith(path.read_bytes())


def test_emphasis_becomes_markdown_and_pictures_files(panel, same_copy):
    rows = [["name", "text", "Look"], ["Axe", rich("Deal «two» now")], ["Axe", rich("2*«X»*3")]]
    data = workbook(pictures(C2=RED, C3=BLUE), Sheet=rows)
    folder = same_copy(panel({"a.xlsx": data}, "a.xlsx"))
    text = (folder / "data/cards.csv").read_bytes()
    assert text.startswith(codecs.BOM_UTF8) and b"Axe,Deal **two** now,cards-axe.png" in text
    assert (folder / "art/cards-axe-2.png").read_bytes() == BLUE


def test_a_second_column_of_pictures_still_prints(panel, same_copy):
    data = workbook(pictures(C2=RED, D2=BLUE), Sheet=[["name", "text", "art", "suit"], ROWS[1]])
    same_copy(panel({"a.xlsx": data}, "a.xlsx"))


def test_emphasis_that_csv_cannot_hold_is_named_and_leaves_no_stars(panel):
    rows = [["name", "text", "note"], ["Axe", "Chop.", rich("A «sharp» thing")], ["Bow", "Shoot."]]
    folder, warnings = copy(panel({"a.xlsx": workbook(Sheet=rows)}, "a.xlsx"))
    assert b"A sharp thing" in (folder / "data/cards.csv").read_bytes()
    assert "1 cell under `note`" in warnings[0]
    assert "1 in 2 will not print exactly as in the original: “Axe”" in warnings[1]


def test_a_count_is_the_number_behind_its_format(panel, same_copy):
    def dashed(book):
        book.worksheets[0]["B2"].number_format = '0;-0;"-"'

    data = workbook(dashed, Sheet=[["name", "count"], ["Axe", 0], ["Bow", 2]])
    same_copy(panel({"a.xlsx": data}, "a.xlsx"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "rows",
    [[["Axe", 1], ["Bow", 2]], [["a;b;c"], ["d;e;f"], ["g;h;i"]], [["My deck"], [], *ROWS]],
    ids=["no headings", "semicolons", "a title"],
)
def test_a_worksheet_is_read_back_as_it_was_read(panel, same_copy, rows):
    same_copy(panel({"a.xlsx": workbook(Sheet=rows)}, "a.xlsx"))


@pytest.mark.slow
def test_a_games_worksheets_are_still_found_by_settings_templates_and_editions(panel, same_copy):
    kinds, foes = [["name", "hue"], ["Big", "red"]], [["name", "kind"], ["Orc", "Big"]]
    front = "<card><text>{{ card.name }} {{ data.set.kinds[0].hue }}</text></card>"
    files = game(
        "cards: {kind: deck, data: set, front: front}, "
        "foes: {kind: deck, data: Set.Bad Guys, lookup: {kind: set.kinds}, front: front}"
    ) | {
        "templates/front.xml": front,
        "data/set.xlsx": workbook(Cards=ROWS, Kinds=kinds, **{"Bad Guys": foes}),
        "editions/blue/data/set.xlsx": workbook(Kinds=[kinds[0], ["Big", "blue"]]),
        "editions/blue/game.yaml": "# As the game.",
        "translations/fr.po": 'msgid "Orc"\nmsgstr "Orque"\n',
        "editions/own/game.yaml": "leave-out: [data/set.xlsx]",
        "editions/own/data/set.xlsx": workbook(Cards=ROWS[:2], Kinds=kinds, **{"Bad Guys": foes}),
    }
    others = Options(edition="blue"), Options(edition="own"), Options(language="fr")
    folder = same_copy(panel(files), *others)
    assert not [*folder.rglob("*.xlsx")]


def test_pulled_data_is_cut_from_its_link(panel, same_copy):
    files = game("cards: {kind: deck, data: cards}") | {"data/cards.csv": CARDS}
    files["game.yaml"] += "\nsources:\n  data/cards.csv: https://example.org/cards.csv\n"
    opened = panel(files)
    folder = same_copy(opened)
    assert "sources" not in (folder / "game.yaml").read_text()
    opened.do("table/set", **one_cell("data/cards.csv", 0, "name", "Adze"))
    assert "Adze" in (folder / "data/cards.csv").read_text()


def test_a_table_from_a_link_keeps_its_pictures(editor, same_copy, tmp_path):
    editor(source=None)
    link = "https://example.org/axe.png"
    data = workbook(pictures(B3=BLUE), Sheet=[["name", "art"], ["Axe", link], ["Bow"]])
    fetched = write(
        tmp_path.parent / f"{tmp_path.name}-fetched",
        {"a.xlsx": data, f"{linked_name(link)}.png": RED},
    )
    folder = same_copy(
        Panel(
            Editor(
                FetchedTable("host/a.xlsx", data, fetched, "", "https://example.org/a.xlsx"),
                Options(),
            )
        )
    )
    assert {path.read_bytes() for path in folder.glob("art/*")} == {RED, BLUE}


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {"size": "tarot", "theme": "gothic", "back": "back.png", "columns": ["title=text"]},
        {"template": "own.xml", "theme": "own.yaml"},
        {"no_header": True, "ignore": ["column 2"], "encoding": "cp850"},
        {"layout": "avery-5371,marks=on", "overflow": "continue"},
        {"template": "standee"},
        {"template": "divider"},
        {"size": "hex-deck"},
        {"language": "fr", "dialect": "plain"},
    ],
    ids=lambda options: " ".join(options),
)
def test_a_lone_files_options_become_settings(panel, same_copy, options):
    files = {
        "a.csv": "name,text\nAxe,Chop é.\n".encode(options.get("encoding", "utf-8")),
        "images/axe.png": RED,
        "back.png": BLUE,
        "own.xml": '<card><text>{{ card.name }}</text><image src="back.png"/></card>',
        "own.yaml": "extends: modern",
        "translations/fr.po": 'msgid "Axe"\nmsgstr "Hache"\n',
    }
    same_copy(panel(files, "a.csv", **options))


def test_a_file_whose_name_no_component_may_have(panel):
    made = panel({"a (1).csv": CARDS}, "a (1).csv").do("start/copy")
    assert (made["names"], made["original"]) == ({"a (1)": "a 1"}, "a (1).csv")


@pytest.mark.parametrize(
    "files", [{"a.png": RED, "back.png": BLUE}, {"1.md": "# One\n\n![](a.png)", "2.md": "# Two"}]
)
def test_a_lone_folder_is_copied_beside_itself(panel, same_copy, desk, monkeypatch, files):
    opened = panel({"a.png": RED} | files)
    monkeypatch.chdir(desk.game)
    assert same_copy(opened).parent == desk.game.resolve().parent


@pytest.mark.slow
@pytest.mark.parametrize("source", ["", "rules", "rules/1.docx"])
def test_word_chapters_become_markdown(panel, same_copy, source):
    body = p("One", style="Heading1"), p("Roll {{ 2 }} *dice* :coin:"), p(picture("a.png"))
    files = {"rules/1.docx": docx(*body, media={"a.png": RED}), "rules/2.docx": docx(p("Two"))}
    files |= {} if source else game("book: {kind: book, chapters: rules/*.docx}")
    folder = same_copy(panel(files, source))
    assert not [*folder.rglob("*.docx")] and RED in map(Path.read_bytes, folder.glob("art/*"))


def test_the_game_that_is_extended_is_still_found(panel, same_copy, desk):
    write(desk.game / "base", deck("[Axe, Bow]"))
    files = {"more/game.yaml": "title: More\nextends: ../base\ncomponents: {cards: true}\n"}
    folder = same_copy(panel(files, "more", root=desk.game))
    assert "extends: ../game/base" in (folder / "game.yaml").read_text()


def test_a_copy_that_would_not_load_is_not_left(panel, desk, tmp_path):
    files = {f"in/{name}": text for name, text in deck("[Axe, Bow]").items()} | {
        "t.yaml": "format: 1"
    }
    files["in/game.yaml"] += "\ntheme: ../t.yaml\n"
    opened, before = panel(files, "in", root=desk.game), {*tmp_path.iterdir()}
    assert "a copy would not work" in opened.refusal("start/copy")["message"]
    assert {*tmp_path.iterdir()} == before and opened.editor.bench.files.base.name == "in"


def test_a_hidden_worksheet_is_named_as_left_out(panel):
    def hide(book):
        book["Ideas"].sheet_state = "hidden"

    _, warnings = copy(panel({"set.xlsx": workbook(hide, Cards=ROWS, Ideas=ROWS)}, "set.xlsx"))
    assert warnings == ["the hidden worksheets of `set.xlsx` are not copied: `Ideas`"]
