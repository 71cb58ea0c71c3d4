"""Chinese, Japanese and Korean lines, in a made font whose every character is one em wide."""

import io
import subprocess
from pathlib import Path
from shutil import which

import pytest
from fontTools.ttLib import TTCollection

from composing import Composer
from font_making import font, opened, saved
from make_print.layout.text import east_asian
from make_print.model.writing.scripts import may_break
from make_print.resources.fonts.advice import advice_for
from support import deck, game, page

NOTO = Path("/usr/share/fonts/opentype/noto")
LETTERS = "あいうえおかきくけこっー山札引手、。「」（）…—！ABC123가나다라 "
DOT = {
    "icons/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'
}


def square_font(**given):
    """Its opening bracket is inked in its right half, and all else in the left."""
    made = opened(font(LETTERS, **given))
    made["glyf"]["late"] = opened(font("a"))["glyf"]["bar"]
    made["glyf"]["late"].coordinates.translate((700, 0))
    made["hmtx"]["late"] = (1000, 700)
    for table in made["cmap"].tables:
        table.cmap[ord("「")] = "late"
    return saved(made)


def sheet(desk, text, ems, attributes='language="ja"'):
    """Set at 10 mm to the em, from 10 mm in."""
    body = f'<text font="Bars" size="10mm" width="{ems * 10}mm" {attributes}>{text}</text>'
    return desk.pdf("sheet", page(body) | {"fonts/b.ttf": square_font()} | DOT)


@pytest.mark.parametrize(
    "pair", ["あい", "山A", "3山", "。あ", "」「", "あ「", "…あ", "あ—", "”他"]
)
def test_a_line_may_end_between(pair):
    assert may_break(*pair)


@pytest.mark.parametrize(
    "pair",
    [
        "あ。",
        "あっ",
        "カー",
        "「あ",
        "“他",
        "好”",
        "……",
        "——",
        "AB",
        "12",
        "１２",
        "５％",
        "￥５",
        "時々",
        "好，",
    ],
)
def test_no_line_ends_between(pair):
    assert not may_break(*pair)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("あいうえおか", "あいうえ おか"),
        ("あいう**え**。お", "あいう え。お"),
        ("あいう<u>「</u>えお", "あいう 「えお"),
        ('あいう{{ "え" }}{{ "っ" }}お', "あいう えっお"),
        ("あいう<u>え</u><u>お</u>か", "あいうえ おか"),
        ("あいABCう", "あい ABCう"),
        ("あいう123え", "あいう 123え"),
        ("あいう……え", "あい う……え"),
        ("あいう——え", "あいう ——え"),
        ("あいう:dot:。え", "あいう 。え"),
    ],
)
@pytest.mark.parametrize("language", ["ja", "en"])
def test_lines_keep_the_rules_across_styles_icons_and_values(desk, text, lines, language):
    body = f'<text font="Bars" size="10mm" width="42mm" language="{language}">{text}</text>'
    desk.build(page(body) | {"fonts/b.ttf": square_font()} | DOT, only=["sheet"])
    assert desk.read("sheet").text() == lines


def test_what_is_kept_of_words_changes_nothing(desk, monkeypatch):
    text = "「あ。」「い、<u>う</u>。えABC山札" * 3
    kept = sheet(desk, text, 6.6, 'align="justify"').path.read_bytes()
    for name in ("_parts_of", "_characters"):
        monkeypatch.setattr(east_asian, name, getattr(east_asian, name).__wrapped__)
    assert sheet(desk, text, 6.6, 'align="justify"').path.read_bytes() == kept


def test_korean_breaks_at_its_spaces(desk):
    assert sheet(desk, "가나 다山札", 5.5, 'language="ko"').text() == "가나 다山札"


def test_a_line_is_spread_between_characters_and_copies_out_whole(desk):
    pdf = sheet(desk, "あいABうえおか", 6.8, 'language="ja" align="justify"')
    picture = pdf.picture(dots_per_mm=1)
    inked = [x for x in range(90) if picture.getpixel((x, 16))[0] < 128]
    assert inked[::2] == [10, 22, 34, 44, 56, 68]
    assert pdf.text() == "あいABうえ おか"


def test_marks_lose_their_blank_halves_at_an_edge_and_side_by_side(desk):
    pdf = sheet(desk, "「あ。」「い、う。え", 6.6)
    # Half, one, half, half, a shared blank, half, one, half and its blank, one, half.
    lefts = [pdf.find(letter).left for letter in "あいえ"]
    assert lefts == pytest.approx([15, 45, 30], abs=0.1)
    pdf = sheet(desk, "あいう。え", 3.6)
    assert pdf.text() == "あいう。 え"


def test_a_stressed_word_has_dots_and_is_not_slanted(desk):
    pdf = sheet(desk, 'あ<span colour="red">*山*</span>い', 5)
    inked = pdf.area((255, 0, 0))
    assert inked.size == pytest.approx((5.7, 10.4), abs=0.3)
    assert sheet(desk, '<span colour="red">*山*</span>', 5).area((255, 0, 0)).size == pytest.approx(
        (2, 7), abs=0.3
    )


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("**注意：**札を引く", "<b>注意：</b>札を引く"),
        ("それは**「交換」**の合図", "それは<b>「交換」</b>の合図"),
        ("「**山**」、**札。**次", "「<b>山</b>」、<b>札。</b>次"),
        ("札に*灯り*の印", "札に<i>灯り</i>の印"),
        ("**주의(注意)**는", "<b>주의(注意)</b>는"),
        ("攻撃*2と防御*3", "攻撃*2と防御*3"),
        ("札を**2枚**引く", "札を<b>2枚</b>引く"),
    ],
)
def test_stars_need_no_spaces(tmp_path, typed, wanted):
    assert Composer(tmp_path).cell(typed) == wanted


def test_a_keyword_needs_no_spaces(desk):
    files = page('<text font="Bars">あ山札い</text>') | {"fonts/b.ttf": square_font()}
    files["game.yaml"] += "keywords: {山札: {style: hot}}\ntheme: theme.yaml\n"
    files["theme.yaml"] = "styles: {hot: {colour: red, weight: regular}}"
    assert desk.pdf("sheet", files).area((255, 0, 0))


def collection():
    both = TTCollection()
    for region in ("JP", "KR", "SC", "TC"):
        names = {"familyName": f"Bars {region}", "psName": f"Bars{region}"}
        both.fonts.append(opened(font("山", names=names)))
    both.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("is_installed", [False, True])
@pytest.mark.parametrize(
    ("language", "face"),
    [("ja", "JP"), ("ko", "KR"), ("zh", "SC"), ("zh-TW", "TC"), ("zh-HK", "TC")],
)
def test_the_language_chooses_a_face_of_a_collection(
    desk, monkeypatch, language, face, is_installed
):
    folder = "elsewhere" if is_installed else "fonts"
    monkeypatch.setattr(
        "make_print.resources.fonts.installed_fonts.FOLDERS", (str(desk.game / folder),)
    )
    files = page(f'<text language="{language}">山</text>') | {f"{folder}/b.ttc": collection()}
    assert desk.build(files, only=["sheet"]).ok
    assert [name.partition("+")[2] for name in desk.read("sheet").fonts()] == [f"Bars{face}"]


def test_a_missing_script_is_one_message_that_names_a_font(desk):
    files = deck("[{name: 燈籠}, {name: 市集}, {name: 手牌。}]")
    files["game.yaml"] += "language: zh-TW\n"
    found = [d for d in desk.check(files).diagnostics if "no font has" in d.message]
    assert len(found) == 1
    assert all(
        words in found[0].hint for words in ("Noto Serif TC", "fonts folder", "fonts-noto-cjk")
    )


@pytest.mark.parametrize(
    ("text", "family"),
    [
        ("山です", "Serif JP,"),
        ("가", "Serif KR"),
        ("क", "Serif Devanagari"),
        ("ก", "Serif Thai"),
        ("ᚠ", "Sans Runic"),
    ],
)
def test_each_script_has_a_font_to_get(text, family):
    assert f"get Noto {family}" in advice_for(text[0], "en", text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("山札から引く", "Japanese"),
        ("从牌库抽牌", "like Chinese"),
        ("從牌庫抽牌", "traditional"),
        ("카드", "Korean"),
    ],
)
def test_a_lone_file_has_its_language_guessed(desk, text, name):
    _, said = desk.lone("a.md", {"a.md": text})
    assert any(name in each.message and "looks like" in each.message for each in said)


@pytest.mark.skipif(not (NOTO / "NotoSerifCJK-Bold.ttc").exists(), reason="needs fonts-noto-cjk")
def test_a_book_in_noto_is_small_and_copies_out_as_typed(desk, monkeypatch):
    monkeypatch.setattr("make_print.resources.fonts.installed_fonts.FOLDERS", (str(NOTO),))
    text = "回合开始时，抽一张牌。他说：“等一下……”（《灯笼》），这就是——信号。" * 3
    files = game("book: {kind: book, size: a5, chapters: a.md}", language="zh")
    assert desk.build(files | {"a.md": f"**注意：**{text}"}, only=["book"]).ok
    pdf = desk.read("book")
    faces = {name.partition("+")[2] for name in pdf.fonts()}
    assert {"NotoSerifCJKsc-Bold", "NotoSerifCJKsc-Regular"} <= faces
    assert pdf.path.stat().st_size < 40_000
    if which("pdftotext"):
        read = subprocess.run(["pdftotext", pdf.path, "-"], capture_output=True, check=True).stdout
        assert f"注意：{text}" in read.decode().replace("\n", "")


def japanese(desk, component, files):
    settings = game(f"it: {component}", language="ja")
    assert desk.build(settings | files | {"fonts/b.ttf": square_font()}, only=["it"]).ok
    return desk.read("it")


def test_a_table_keeps_a_short_name_on_one_line(desk):
    table = f"| あ | い |\n| - | - |\n| 山札引手 | {'かきくけこ' * 30} |\n"
    pdf = japanese(desk, "{kind: sheet, chapters: a.md, size: a5}", {"a.md": table})
    assert pdf.find("山").centre[1] == pytest.approx(pdf.find("手").centre[1])


def test_a_card_of_several_lines_is_not_centred(desk):
    rows = f"name,text\nA,山{'かきくけこ' * 12}\\n札\n".replace("\\n", "<br>")
    pdf = japanese(desk, "{kind: deck, data: c}", {"data/c.csv": rows})
    assert pdf.find("山").centre[0] == pytest.approx(pdf.find("札").centre[0])
