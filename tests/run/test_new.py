"""`new --from` gives a game that reads as the lone source did."""

import io
import json

import openpyxl
import pytest
import yaml
from openpyxl.styles import Font
from PIL import Image

import make_print
from make_print.load.settings.schema import Book
from make_print.load.settings.setting_values import PageSize
from make_print.model.diagnostic import Report
from make_print.model.length import MM, Sides, Size
from make_print.run.new.game import new_game
from make_print.run.new.settings import settings_lines
from support import Pdf, image_bytes
from word_files import docx, p, picture, run

RED = image_bytes(Image.new("RGB", (750, 1050), "red"))
WORDS = "word " * 800


def started(desk, source, files):
    """The new game's folder, its one component's settings, and that component's PDF."""
    desk.write(files)
    folder = desk.game.parent / "made"
    assert new_game(folder, str(desk.game / source), Report())
    [(name, settings)] = yaml.safe_load((folder / "game.yaml").read_text("utf-8"))[
        "components"
    ].items()
    result = make_print.build(folder, make_print.Options(out=desk.out, only=[name], strict=True))
    assert result.ok, result.diagnostics
    return folder, settings, Pdf(result.files[0].path)


def names_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.parent != folder)
    return sorted(path.relative_to(folder).as_posix() for path in paths if path.suffix != ".json")


def test_a_word_file_becomes_a_file_for_each_chapter(desk):
    link = f'<w:hyperlink w:anchor="w">{run("war")}</w:hyperlink>'
    data = docx(
        p("Salt: a game", style="Title"),
        p("For two", style="Subtitle"),
        p("Setting Up", style="H1"),
        p("See ", link, '<w:r><w:footnoteReference w:id="2"/></w:r>', " [not](#war)"),
        p(picture("a.png", width=20, height=28, alt="A [map]")),
        p('<w:bookmarkStart w:id="1" w:name="w"/>', "War", style="H1"),
        p("Raids", style="H2"),
        p(WORDS),
        media={"a.png": RED},
        footnotes=f'<w:footnote w:id="2">{p("Later.")}</w:footnote>',
    )
    folder, _, pdf = started(desk, "rules.docx", {"rules.docx": data})
    assert names_in(folder) == [
        "art/01-setting-up-1.png",
        "rules/01-setting-up.md",
        "rules/02-war.md",
    ]
    assert (folder / "rules/01-setting-up.md").read_text() == (
        "# Setting Up\n\nSee [war](02-war.md#war)[^1] \\[not\\](#war)\n\n[^1]: Later.\n\n"
        "![A \\[map\\]](../art/01-setting-up-1.png){width=20mm}\n"
    )
    assert pdf.text() == desk.lone("rules.docx", {})[0].text()


def test_hidden_words_stay_behind_with_a_warning(desk):
    desk.write({"r.docx": docx(p("Go", run("secret", "<w:vanish/>")))})
    assert new_game(desk.out, str(desk.game / "r.docx"), report := Report())
    assert [d.message for d in report.diagnostics if d.severity == "warning"] == [
        "hidden text does not print"
    ]
    assert [path.read_text().split()[-1] for path in (desk.out / "rules").iterdir()] == ["Go"]


def test_a_markdown_file_brings_only_what_it_uses(desk):
    text = f"---\nauthor: Ann\nlang: de\n---\n# Salt\n\n## War\n\n![](maps/a.png)\n\n![](b.png)\n\nx^2^ {{{{ y }}}} {WORDS}"
    files = {"r.md": text, "other.md": "# No"}
    files |= dict.fromkeys(("maps/a.png", "images/b.png", "images/unused.png"), RED)
    folder, settings, pdf = started(desk, "r.md", files)
    assert names_in(folder) == ["art/images/b.png", "rules/maps/a.png", "rules/r.md"]
    assert settings["titled-within"] and "language: de" in (folder / "game.yaml").read_text()
    assert pdf.text() == desk.lone("r.md", {})[0].text()


def test_a_folder_keeps_its_order(desk):
    files = {"r/SUMMARY.md": "- [Z](z.md)\n- [A](sub/a.md)", "r/z.md": "# Zed\n\n[a](/sub/a)"}
    _, settings, pdf = started(desk, "r", files | {"r/sub/a.md": "# Ay\n\nText"})
    assert (settings["chapters"], settings["order"]) == ("rules", "auto")
    assert pdf.text() == desk.lone("r", {})[0].text() and pdf.text().endswith("Zed a Ay Text")


def test_json_names_its_list_and_what_was_guessed_of_its_columns(desk):
    cards = [
        {"nom": name, "text": "Chop", "url": f"https://a.org/{name * 40}"}
        for name in ("Axe", "Bow")
    ]
    text = json.dumps({"set": {"cards": cards, "tags": [{"k": 1}]}})
    _, settings, pdf = started(desk, "c.json", {"c.json": text})
    assert (settings["data"], settings["ignore"]) == ("cards.set.cards", ["url"])
    assert settings["columns"] == {"title": "nom"}
    assert "Bow" in pdf.text(0) and "a.org" not in pdf.text(0)


def test_a_workbook_names_its_worksheet_and_keeps_its_formatting(desk):
    book = openpyxl.Workbook()
    book.active.append(["About this file"])
    sheet = book.create_sheet("My Cards")
    sheet.append(["name", "text"])
    sheet.append(["Axe", "Chop"])
    sheet["B2"].font = Font(bold=True)
    book.save(data := io.BytesIO())
    folder, settings, pdf = started(desk, "c.xlsx", {"c.xlsx": data.getvalue()})
    assert settings["data"] == "cards.My Cards" and "Axe" in pdf.text(0)
    assert "\nworkbooks: formatted #" in (folder / "game.yaml").read_text()


def test_a_table_that_only_a_lone_file_can_be_is_written_anew(desk):
    text = "- {name: Axe, text: Old, text: Chop, tags: [a, 'no']}\n- {name: Bow, text: Shoot}"
    folder, _, pdf = started(desk, "c.yaml", {"c.yaml": text})
    assert "Chop" in pdf.text(0) and (folder / "data/cards.yaml").read_text().startswith(
        "- name: Axe\n"
    )


def test_backs_bring_their_pictures_and_the_fronts_that_go_with_them(desk):
    files = dict.fromkeys(("pics/wolf-front.png", "pics/wolf-back.png", "pics/other.png"), RED)
    table = "name,text,back\nWolf,Howl,pics/wolf-back.png"
    folder, settings, _ = started(desk, "c.csv", files | {"c.csv": table})
    assert names_in(folder) == [
        "art/pics/wolf-back.png",
        "art/pics/wolf-front.png",
        "data/cards.csv",
    ]
    assert settings["columns"] == {"back": "back"} and "back" not in settings


def test_finished_pictures_get_a_table(desk):
    folder, settings, pdf = started(desk, "p", dict.fromkeys(("p/a.png", "p/back.png"), RED))
    assert names_in(folder) == ["art/a.png", "art/back.png", "data/cards.csv"]
    assert settings["back"] == "back.png" and pdf.area((255, 0, 0), dots_per_mm=1)


@pytest.mark.parametrize(
    ("given", "line"),
    [
        ({"size": PageSize()}, "size: paper"),
        ({"size": PageSize(Size(100 * MM, 150 * MM))}, "size: 100mm x 150mm"),
        ({"margin": Sides(MM, MM, 2 * MM, MM)}, "margin: 1mm 1mm 2mm 1mm"),
        ({"dialect": ("obsidian", "pandoc")}, "dialect: [obsidian, pandoc]"),
        ({"note": "no"}, 'note: "no"'),
        ({"columns": 2}, "columns: 2"),
    ],
)
def test_any_setting_that_differs_is_written_with_a_comment(given, line):
    text = settings_lines(Book(name="b", place=None, kind="book", **given), "")
    assert line in text and text.count("# ") == 1
