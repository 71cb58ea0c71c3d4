"""Figures in Hebrew, Arabic and Persian games: their digits, their signs, and how they copy out."""

import re
import shutil
import struct
import subprocess
import zlib
from dataclasses import replace

import pypdfium2
import pytest

from make_print.compose.markdown.parser import parser
from make_print.layout.text.paragraph import set_paragraph
from make_print.load.data.values import as_number
from make_print.model.diagnostic import Report
from make_print.model.dice import Die, covered
from make_print.model.element import Paragraph, Span
from make_print.model.style import PLAIN, TextStyle
from make_print.reflow.web_fonts import WebFonts
from make_print.resources.fonts.library import FontLibrary
from make_print.resources.fonts.open_fonts import open_font
from make_print.resources.fonts.shaping import shape
from support import book, deck, page

STYLE = TextStyle(FontLibrary().chain("Alegreya", 400, False), is_rtl=True, language="fa")
LINES = [
    "שלם 12 מטבעות, ואז שלוף קלף. זה הכול.",
    "השתמש בקלף Fireball נגד היריב.",
    "יש לך 10 HP, ולא יותר.",
    "اسحب 3 بطاقات، ثم العب.",
]
HARDER = ["קבל 2 מטבעות (או 3 קלפים).", "משחק ל-4 שחקנים, ועוד +2.", "قال «مرحبا» ثم ذهب."]


def spoken(files, language="he"):
    return files | {"game.yaml": f"language: {language}\n{files['game.yaml']}"}


@pytest.fixture
def copied(desk):
    lines = "".join(f"<text>{line}</text>" for line in LINES + HARDER)
    return desk.pdf("sheet", spoken(page(f'<column size="14pt" gap="3mm">{lines}</column>')))


def test_sentences_with_figures_copy_out_as_typed(copied):
    assert copied.reader.pages[0].extract_text().splitlines()[:7] == LINES + HARDER
    text = pypdfium2.PdfDocument(copied.path.read_bytes())[0].get_textpage().get_text_range()
    assert text.splitlines()[:4] == LINES


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
def test_poppler_keeps_each_space_and_comma_on_its_side(copied):
    text = subprocess.check_output(["pdftotext", copied.path, "-"]).decode()
    lines = re.sub("[\u200f\u202a-\u202c]", "", text).splitlines()
    assert [*filter(None, lines)][:7] == LINES + HARDER


@pytest.mark.parametrize(("language", "is_usual"), [("fa", True), ("ar", True), ("ur", False)])
def test_persian_digits_keep_their_own_shapes(language, is_usual):
    (part,) = shape("۴۶۷", replace(STYLE, language=language, level=2))
    usual = [open_font(part.font).shaper.get_nominal_glyph(ord(digit)) for digit in "۴۶۷"]
    assert ([glyph.id for glyph in part.glyphs] == usual) == is_usual


def test_arabic_digits_are_numbers(desk):
    assert [*map(as_number, ("١٢", "-۳", "۲.۵", "²"))] == [12, -3, 2.5, None]
    assert covered("۳-۵", Die(6)) == (3, 4, 5)
    assert desk.pdf("cards", deck("[{name: Ogre, count: ٣}]")).text().lower().count("ogre") == 3


def test_a_roll_table_keeps_its_arabic_digits(desk):
    table = "::: roll d6\n- ١-٢ نار\n- ٣-٦ ماء\n:::"
    text = desk.pdf("book", spoken(book(table), "ar")).text()
    assert {*"١٢٣٦"} <= {*text} and not {*"234"} & {*text}


@pytest.mark.parametrize("dialect", ["plain", "template", "cell"])
def test_a_list_may_be_numbered_in_persian(dialect):
    tokens = parser(dialect).parse("الف\n۱. ب\n۲. پ\n\nت\n۱۹۹۹. ث")
    assert [each.info for each in tokens if each.type == "list_item_open"] == ["۱", "۲"]
    assert tokens[-2].content == "ت\n۱۹۹۹. ث"


def test_a_list_prints_its_persian_numbers_and_code_keeps_them(desk):
    text = desk.pdf("book", spoken(book("۱. ب\n۲. پ\n\n```\n۳. ت\n```"), "fa")).text()
    assert {*"۱۲۳"} <= {*text} and not {*"23"} & {*text}


def test_a_figure_in_arabic_digits_takes_no_more_room():
    style = replace(STYLE, leading=1.0)
    arabic, western = (
        set_paragraph(Paragraph(PLAIN, style, None, [Span(text, style)]), 99.0, 0.0, str).lines[0]
        for text in ("٢", "2")
    )
    assert arabic.height == western.height


@pytest.mark.parametrize(("language", "label"), [("he", "כוח"), ("ar", "قوة")])
@pytest.mark.parametrize("figure", ["+7", "7+", "7–8", "+7/+8", "7%"])
def test_a_labelled_stat_reads_as_typed(desk, language, label, figure):
    text = f'<text size="20pt"><span style="card-label">{label}</span> {figure}</text>'
    pdf = desk.pdf("sheet", spoken(page(text), language))
    signs = [sign for sign in figure if figure.count(sign) == 1]
    assert sorted(signs, key=lambda sign: pdf.find(sign).left) == signs


def test_code_starts_at_the_left(desk):
    pdf = desk.pdf("book", spoken(book("שלום\n\n```\nq\n    z\n```")))
    assert pdf.find("q").right < pdf.find("z").left < pdf.size()[0] / 3


@pytest.mark.parametrize(
    ("card", "text", "is_kept"),
    [("", "", True), ('mirror="true"', "", False), ("", 'fill="white"', False)],
)
def test_text_stays_in_the_spaces_of_a_painted_frame(desk, card, text, is_kept):
    files = deck("[a]")
    files["game.yaml"] = "title: T\ncomponents: {cards: {kind: deck, data: cards, front: own}}"
    files["art/frame.svg"] = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">'
        '<rect width="20" height="88" fill="red"/></svg>'
    )
    files["templates/own.xml"] = (
        f'<card {card}><image src="frame" fit="cover"/>'
        f'<text x="5mm" y="5mm" width="10mm" {text}>q</text></card>'
    )
    assert desk.build(spoken(files), only=["cards"]).ok
    pdf = desk.read("cards")
    assert (pdf.find("q").right < pdf.area((255, 0, 0)).right) == is_kept


def test_a_draft_says_what_is_wrong_from_the_left(desk):
    files = deck("[{name: אבג}]")
    files["templates/front.xml"] = '<card><text height="5mm">אב<br>גד<br>הו</text></card>'
    desk.build(spoken(files), only=["cards"], draft=True)
    pdf = desk.read("cards")
    assert pdf.find("text").right < pdf.find("is ").left


@pytest.mark.parametrize(("language", "has_local_forms"), [("fa", False), ("ur", True)])
def test_a_web_font_leaves_out_the_urdu_digits(language, has_local_forms):
    fonts = WebFonts(Report())
    fonts.use(replace(STYLE, language=language), "ب ۷")
    files = fonts.written()[1].items()
    (woff,) = (data for name, data in files if re.search(r"naskh.*\.woff", name))
    start, size, whole = struct.unpack_from(">III", woff, woff.index(b"GSUB") + 4)
    table = woff[start : start + size]
    assert (b"locl" in (zlib.decompress(table) if size < whole else table)) == has_local_forms
