"""Books that are bound on the right, and the two games that are written from the right."""

import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from ebooks import Ebook
from exported import Exported
from support import Pdf, book, image_bytes

RED, BLUE = (255, 0, 0), (0, 0, 255)
GAMES = Path(__file__).parent


def hebrew(markdown, settings):
    files = book(markdown, settings)
    return files | {"game.yaml": files["game.yaml"] + "language: he\n"}


def leaf(number):
    return f"Leaf{chr(64 + number)}"


def numbered(count):
    return "\n\n\\page\n\n".join(leaf(n) for n in range(1, count + 1))


def across(pdf, page):
    """The numbers of the pages on one side of a sheet, from left to right."""
    numbers = (n for n in range(1, 27) if leaf(n) in pdf.text(page))
    return sorted(numbers, key=lambda n: pdf.find(leaf(n), page).left)


def halves():
    picture = Image.new("RGB", (2400, 1500), RED)
    picture.paste(BLUE, (1200, 0, 2400, 1500))
    return image_bytes(picture)


def test_page_one_is_a_left_hand_page(desk):
    pdf = desk.pdf("book", hebrew(numbered(2), "size: 100x140mm, margin: 15mm 10mm 15mm 30mm"))
    assert pdf.find(leaf(1)).right == pytest.approx(70, abs=0.5)
    assert pdf.find(leaf(2), 1).right == pytest.approx(90, abs=0.5)
    # Each folio is at the outer edge.
    feet = [
        pdf.picture(n).crop((0, 500, 400, 560)).convert("L").point(lambda v: v < 200)
        for n in (0, 1)
    ]
    assert feet[0].getbbox()[2] < 60 and feet[1].getbbox()[0] > 340
    assert pdf.reader.trailer["/Root"]["/ViewerPreferences"]["/Direction"] == "/R2L"


def test_a_master_that_is_not_mirrored_is_told_its_true_side(desk):
    files = hebrew(numbered(2), "size: 100x140mm, master: own")
    files["templates/own.xml"] = '<page mirror="false"><text bottom="8mm">{{ side }}</text></page>'
    pdf = desk.pdf("book", files)
    assert "left" in pdf.text(0) and "right" in pdf.text(1)


@pytest.mark.parametrize(
    ("settings", "sides"),
    [
        ("booklet: true", [[1, 8], [7, 2], [3, 6], [5, 4]]),
        ("signature: 4 pages", [[1, 4], [3, 2], [5, 8], [7, 6]]),
    ],
)
def test_a_booklet_opens_from_the_right(desk, settings, sides):
    assert desk.build(hebrew(numbered(8), settings), only=["book"], spreads=True).ok
    pdf, spreads = desk.read("book-booklet"), desk.read("book-spreads")
    assert [across(pdf, side) for side in range(4)] == sides
    assert [across(spreads, n) for n in range(5)] == [[1], [3, 2], [5, 4], [7, 6], [8]]


@pytest.mark.parametrize(
    ("fold", "count", "sides"),
    [
        ("tri-fold", 6, [[1, 6, 5], [4, 3, 2]]),
        ("z-fold", 6, [[1, 5, 4], [6, 3, 2]]),
        ("half-fold", 4, [[1, 4], [3, 2]]),
    ],
)
def test_a_pamphlet_opens_from_the_right(desk, fold, count, sides):
    files = hebrew(numbered(count), f"fold: {fold}, cover: none, back-cover: none")
    assert desk.build(files, only=["book"]).ok
    assert [across(desk.read("book"), side) for side in range(2)] == sides


def test_a_picture_across_two_pages_starts_on_the_right_and_is_not_turned_over(desk):
    files = hebrew("One\n\n![](map.png){.spread}\n\nLast", "size: 80x100mm, margin: 12mm")
    assert desk.build(files | {"art/map.png": halves()}, only=["book"]).ok
    pdf = desk.read("book")
    assert [pdf.colour_at(40, 50, page) for page in (1, 2)] == [BLUE, RED]


def test_the_front_cover_is_the_left_end_of_a_wrap(desk):
    files = hebrew(numbered(2), "size: 80x100mm, margin: 12mm, wrap-cover: wrap.png")
    assert desk.build(files | {"art/wrap.png": halves()}, only=["book"]).ok
    pdf = desk.read("book")
    assert [pdf.colour_at(40, 50, page) for page in (0, len(pdf) - 1)] == [RED, BLUE]


def test_a_translation_keeps_the_front_of_a_wrap_that_was_drawn_the_other_way(desk):
    files = book(numbered(2), "size: 80x100mm, margin: 12mm, wrap-cover: wrap.png")
    files |= {"art/wrap.png": halves(), "translations/he.po": ""}
    pdf = Pdf(desk.build(files, only=["book"], language="he").files[0].path)
    assert [pdf.colour_at(40, 50, page) for page in (0, len(pdf) - 1)] == [BLUE, RED]


def test_the_guide_folds_a_pamphlet_from_its_own_side(desk):
    assert desk.build(hebrew(numbered(4), "fold: tri-fold")).ok
    assert "face down, on your right. Fold the left-hand panel" in desk.read("how-to-print").text()


@pytest.mark.parametrize(
    ("shop", "order", "last"), [("lulu", {}, 0), ("drivethru", {"spine": "5mm"}, 2)]
)
def test_a_shop_that_binds_on_the_left_gets_the_last_page_first(desk, shop, order, last):
    files = hebrew(numbered(20), "size: 6x9in, cover: front, back-cover: back")
    files["templates/front.xml"] = '<page><text align="center">Front</text></page>'
    files["templates/back.xml"] = '<page><text align="center">Rear</text></page>'
    made = Exported(desk, files, shop, **order)
    interior, cover = (Pdf(made.files[f"book-{part}.pdf"]) for part in ("interior", "cover"))
    assert "last page first" in made.said
    # Page 2 is a right-hand page, as the odd pages of a shop's file are.
    second = len(interior) - 2 - last
    assert second % 2 == 0
    assert [across(interior, second - n) for n in range(3)] == [[1], [2], [3]]
    assert cover.find("Front").right < cover.size()[0] / 2 < cover.find("Rear").left


@pytest.mark.slow
@pytest.mark.parametrize("language", ["he", "ar"])
def test_a_game_written_from_the_right_is_faultless_in_print_and_as_an_e_book(desk, language):
    shutil.copytree(GAMES / language, desk.game)
    result = desk.build(only=["cards", "rules"])
    assert all(each.severity == "note" for each in result.diagnostics), result.diagnostics
    files = Ebook(Exported(desk, {}, "epub").files["rules.epub"]).files
    assert b'page-progression-direction="rtl"' in files["package.opf"]
    assert all(b'dir="rtl"' in data for name, data in files.items() if name.endswith(".xhtml"))
    assert b"border-inline-start" in files["style.css"]
    assert not re.search(rb"(margin|padding|border)-(left|right)|align: left", files["style.css"])


@pytest.mark.parametrize(
    ("name", "text", "language"),
    [
        ("cards.csv", "כמות,טקסט,שם\n2,שלוף קלף,פנס\n", "he"),
        ("cards.csv", "العدد,النص,الاسم\n2,اسحب بطاقة,فانوس\n", "ar"),
        ("rules.md", "# חוקים\n\nכל שחקן מטיל d6 בתורו.\n", "he"),
        ("rules.md", "# قوانین\n\nهر بازیکن یک کارت می‌کشد.\n", "fa"),
        ("rules.md", "# Rules\n\nWith thanks to נועה, who played it first.\n", "en"),
    ],
)
def test_a_lone_file_is_known_by_its_letters(desk, name, text, language):
    pdf, said = desk.lone(name, {name: text})
    notes = " ".join(each.message for each in said)
    assert pdf.reader.trailer["/Root"]["/Lang"] == language
    assert ("from right to left" in notes) == (language != "en")
    if name == "cards.csv":
        count, words, title = text.split("\n")[0].split(",")
        assert all(
            f"{part} from `{heading}`" in notes
            for part, heading in (("title", title), ("text", words), ("count", count))
        )


@pytest.mark.parametrize(
    ("language", "text", "written"),
    [
        ("he", "An English line.", '<span dir="ltr">An English line.</span>'),
        ("he", "(+2)", "(\u2066+2\u2069)"),
        ("he", "כתבו `a+`", 'dir="auto">a+</code>'),
        ("en", "שורה בעברית.", 'dir="rtl">שורה בעברית.</p>'),
    ],
)
def test_a_paragraph_reads_on_screen_as_it_prints(desk, language, text, written):
    files = book(f"1\n\n{text}")
    files["game.yaml"] += f"language: {language}\n"
    pages = Ebook(Exported(desk, files, "epub").files["book.epub"]).files
    assert any(written.encode() in data for data in pages.values())
