"""Bold, italic and small capitals in fonts that lack them."""

import io
import json

import pytest
from fontTools.cffLib import CFFFontSet
from fontTools.pens.boundsPen import BoundsPen
from typer.testing import CliRunner

from font_making import RED, font, ink, printed, specimen
from make_print.cli.app import app
from support import book, deck, write

BOLD, ITALIC = (4.7, 14.4), (6.8, 14)


def near(size):
    return pytest.approx(size, abs=0.25)


@pytest.mark.parametrize("kind", ["ttf", "otf"])
@pytest.mark.parametrize(
    ("text", "size", "note"),
    [
        ("**A**", BOLD, "no bold, so its letters are thickened"),
        ("*A*", ITALIC, "no italic, so its letters are slanted"),
    ],
)
def test_a_font_with_one_file_is_thickened_or_slanted(desk, kind, text, size, note):
    pdf, said = printed(desk, specimen(text, bars=font("A ", kind)))
    assert ink(pdf) == near(size) and pdf.text() == "A"
    assert said == [f"note: the font Bars has {note}"]


def test_a_fallback_font_is_thickened_too(desk):
    pdf, said = printed(desk, specimen("**中**", "", bars=font("中")))
    assert ink(pdf) == near(BOLD) and len(said) == 1 and "Bars has no bold" in said[0]


def test_an_installed_font_is_thickened_too(desk, tmp_path, monkeypatch):
    write(tmp_path / "installed", {"bars.ttf": font("中")})
    monkeypatch.setattr(
        "make_print.resources.fonts.installed_fonts.FOLDERS", (f"{tmp_path}/installed",)
    )
    assert ink(printed(desk, specimen("**中**", ""))[0]) == near(BOLD)


@pytest.mark.parametrize("marks", [{"usWeightClass": 700}, {"fsSelection": 1 << 5}])
def test_a_real_bold_is_used_as_it_is(desk, marks):
    files = specimen("**A**", a=font("A"), b=font("A", bar=500, **marks))
    pdf, said = printed(desk, files)
    assert ink(pdf) == near((10, 14)) and not said


def test_bold_italic_is_made_from_the_italic(desk):
    files = specimen("***A***", a=font("A"), b=font("A", bar=500, fsSelection=1))
    pdf, said = printed(desk, files)
    assert ink(pdf) == near((10.7, 14.4)) and "no bold italic" in said[0]


def test_made_styles_move_no_letter(desk):
    def stop(text):
        body = f'{text}<span font="body" colour="blue">.</span>'
        return printed(desk, specimen(body, bars=font("A")))[0].area((0, 0, 255))

    assert stop("AA") == stop("<b><i>AA</i></b>")


@pytest.mark.parametrize("text", ["♥", "🎲", "\ue000"])
def test_symbols_keep_their_shape_in_bold_italic_text(desk, text):
    def fonts(style):
        pdf, said = printed(desk, specimen(text, style, bars=font("A\ue000")))
        assert not said
        return list(pdf.fonts())

    assert fonts("") == fonts('weight="bold" italic="true"')


def test_an_outline_and_a_shadow_follow_the_made_letter(desk):
    style = 'font="Bars" shadow="30mm 0mm blue" weight="bold" italic="true"'
    pdf, _ = printed(desk, specimen("A", style, bars=font("A")))
    letter, shadow = pdf.area(RED), pdf.area((0, 0, 255))
    assert shadow.size == near(letter.size) and letter.size[0] > 7
    assert shadow.left - letter.left == near(30) and pdf.text() == "A"


def test_a_see_through_bold_letter_is_one_even_tint(desk):
    text = '<span colour="#ff000080">**A**</span>'
    pdf, _ = printed(desk, specimen(text, bars=font("A")))
    assert ink(pdf, (255, 127, 127)) == near(BOLD)


def test_the_embedded_font_holds_the_made_outlines(desk):
    (embedded,) = printed(desk, specimen("**A**", bars=font("A")))[0].fonts().values()
    program = embedded["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile3"].get_data()
    (fonts := CFFFontSet()).decompile(io.BytesIO(program), None)
    letter = fonts[0].CharStrings["cid00001"]
    letter.draw(pen := BoundsPen(None))
    assert pen.bounds == (-18, 0, 218, 718) and letter.width == 1000


@pytest.mark.parametrize(
    ("text", "case", "height"),
    [("a", "small-caps", 10.7), ("A", "small-caps", 14), ("A", "all-small-caps", 10.7)],
)
def test_small_capitals_are_made_from_capitals(desk, text, case, height):
    pdf, said = printed(desk, specimen(text, f'font="Bars" case="{case}"', bars=font("Aa")))
    assert ink(pdf)[1] == near(height) and pdf.text() == text
    assert any("no small capitals" in each for each in said) == (height < 14)


def test_made_small_capitals_copy_out_as_typed(desk):
    pdf, _ = printed(desk, specimen("Maße 2", 'font="mono" case="small-caps"'))
    assert pdf.text() == "Maße 2"


def test_a_lower_case_of_small_capitals_serves_as_it_is(desk):
    def picture(text, case):
        return desk.pdf("sheet", specimen(text, f'font="Cinzel" case="{case}"')).picture().tobytes()

    assert picture("Ab", "small-caps") == picture("Ab", "none")
    assert picture("Ab", "all-small-caps") == picture("ab", "none")


def test_a_drop_capital_is_made_bold_with_its_shadow(desk):
    theme = "styles: {lead: {drop: 3}, drop-capital: {font: Bars, weight: bold, colour: red, shadow: 0 20mm blue}}"
    files = book("# T\n\n" + "A long start. " * 30) | {
        "theme.yaml": theme,
        "fonts/b.ttf": font("A"),
    }
    files["game.yaml"] += "theme: theme.yaml\n"
    assert "Bars has no bold" in desk.fault(files, "note", only=["book"]).message
    pdf = desk.read("book")
    assert any(name.endswith("Bars-made-bold") for name in pdf.fonts())
    assert ink(pdf, (0, 0, 255)) == near(ink(pdf))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["ttf", "otf"])
def test_workers_set_made_styles_and_emoji_alike(desk, kind, start_workers):
    front = '<card><text font="Bars">AB **BA** {{ card.name }}🎲</text></card>'
    files = deck(str(list(range(12))), front) | {"fonts/b.ttf": font("AB ", kind)}
    notes = desk.build(files, only=["cards"]).diagnostics
    alone = desk.read("cards")
    assert "AB BA 11🎲" in alone.text() and any("made-bold" in name for name in alone.fonts())
    data, replies = alone.path.read_bytes(), start_workers("spawn" if kind == "ttf" else "fork")
    assert desk.build(only=["cards"]).diagnostics == notes and replies
    assert alone.path.read_bytes() == data


def test_a_print_record_tells_a_made_style_from_a_plain_one(desk):
    front = '<card><text font="Bars">{{ card.text|markdown }}</text></card>'
    rows = "".join(
        f"- {{name: n{n}, text: '{t}'}}\n" for n, t in enumerate(["A", "**A**", "♥ ♦", "**♥ ♦**"])
    )
    desk.write(deck(rows, front) | {"fonts/b.ttf": font("A ")})
    assert CliRunner().invoke(app, ["printed", str(desk.game)]).exit_code == 0
    cards = json.loads((desk.game / "printed.json").read_text("utf-8"))["printed"]["cards"]
    plain, bold, heart, bold_heart = (card["look"] for card in cards)
    assert plain != bold and heart == bold_heart
