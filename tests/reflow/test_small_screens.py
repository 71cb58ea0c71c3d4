"""What a narrow screen, a dark page and a screen reader are given."""

import io
import re

import pytest
from PIL import Image

from ebooks import Ebook, ebook, text_of
from exported import Exported
from make_print.model.diagnostic import Report
from make_print.reflow.edition import ScreenEdition
from support import Desk, book, image_bytes

NAMES = "".join(f"- Name{number}\n" for number in range(20))
TEXT = f"""\
# Incomprehensibilities

| Armour | HP | STR |
| :-: | :-: | :-: |
| 1 | 12 | 14 |

|{" Candlewick |" * 6}
|{"-|" * 6}
|{" a |" * 6}

::: roll d20
{NAMES}:::

::: roll d20 {{fold=none}}
{NAMES}:::

## ![The seal](dot.svg)

![A dot](dot.svg){{width=20mm}}

<text fill="#0000ff22" colour="navy">Tinted</text>

<text colour="navy">Bare</text>
"""
DOT = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="2"/></svg>'
)


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    """The e-book, and the style sheet that the same book has on the web."""
    books, write = [], ScreenEdition.book
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            ScreenEdition, "book", lambda self, made: books.append(made) or write(self, made)
        )
        files = book(TEXT, "size: a5, front-matter: [title]") | {"dot.svg": DOT}
        made = Exported(Desk(tmp_path_factory.mktemp("small")), files, "epub")
    web = ScreenEdition(Report())
    body = "".join(chapter.body for chapter in web.book(books[0]).chapters)
    return Ebook(made.files["book.epub"]), body, web.finish()[0]


@pytest.fixture
def made(both):
    return both[0]


def test_centred_scores_share_the_width_evenly(made):
    cells = made.all("table")[0].findall("tbody/tr/td")
    assert [re.search(r"width: (\d+)%", made.look(cell))[1] for cell in cells] == ["33"] * 3


def test_a_wide_table_and_a_long_title_shrink_to_the_screen(made):
    (wide,) = made.all("div[@role='region']")
    assert "Candlewick" in text_of(wide)
    assert re.search(r"clamp\(9px, \(92vw - 0em\) / 3\d, 1em\)", made.look(wide))
    # The plain size comes first, for a reader that knows no other.
    assert re.search(
        r"font-size: ([\d.]+em);.*font-size: clamp\(.*, \1\)", made.look(made.all("h1")[0])
    )


def test_a_narrow_table_folds_on_the_web_unless_it_is_told_not_to(both):
    made, body, css = both
    (name,) = re.findall(r"\.(s\d+) {[^}]*columns: \d+em 4;", css)
    assert len(re.findall(rf'class="scrolls[^"]* {name}"><table', body)) == 1
    assert not re.search(r" columns:", made.css)


def test_a_title_page_with_few_words_is_still_text(made):
    front = made.pages["start.xhtml"]
    assert text_of(front) == "Test" and not front.findall(".//div[@class='words']")
    assert b"<title>Test</title>" in made.files["start.xhtml"]


def test_a_heading_is_read_without_its_page_number_and_may_be_a_picture(made):
    assert not made.all("h1/span[@role='doc-pagebreak']") and made.all("h2/img[@alt='The seal']")
    assert "Incomprehensibilities" in made.by_page()["3"]


def test_at_night_dark_text_on_the_page_gives_way_and_a_tint_is_opaque(made):
    looks = {text_of(each): made.look(each) for each in made.all("div[p]")}
    assert "color: inherit" in looks["Bare"] and "inherit" not in looks["Tinted"]
    assert "background-color: #ddddff" in looks["Tinted"]


def test_a_dark_drawing_has_a_pale_rim(made):
    picture = Image.open(io.BytesIO(made.files[made.all("img[@alt='A dot']")[0].get("src")]))
    row, edge = picture.height // 2, picture.width // 4
    assert picture.getpixel((edge - 2, row)) == (255, 255, 255, 255)
    assert picture.getpixel((edge + 2, row)) == (0, 0, 0, 255) and not picture.getpixel((0, 0))[3]


def test_the_cover_is_described_and_the_credit_has_no_markup(desk):
    files = book("Words.", "size: a5, cover: front") | {
        "templates/front.xml": '<page><image src="a.png" alt="A red sky"/></page>',
        "a.png": image_bytes(Image.new("RGB", (20, 20), "red")),
    }
    files["game.yaml"] += "\ncredit: By **Ada** of [Lantern](https://example.com)\n"
    made = ebook(desk, files)
    assert made.all("img")[0].get("alt") == "Cover: Test. A red sky"
    assert made.package.findtext("metadata/creator") == "By Ada of Lantern"
