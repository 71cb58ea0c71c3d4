"""Emoji, colour fonts, and glyphs that would print as gaps."""

import subprocess
import sys

import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.ttLib.tables.DefaultTable import DefaultTable

from font_making import font, ink, opened, printed, remapped, saved, specimen
from support import page

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def test_emoji_print_with_no_set_up_and_differ(desk):
    pdfs = [desk.pdf("sheet", specimen(emoji, "")) for emoji in "✅❌🎲"]
    assert [pdf.text() for pdf in pdfs] == list("✅❌🎲")
    assert len({pdf.picture().tobytes() for pdf in pdfs}) == 3


@pytest.mark.parametrize(
    "emoji",
    ["👨\u200d👩\u200d👧", "❤\ufe0f\u200d🔥", "1\ufe0f\u20e3", "🇫🇷", SCOTLAND, "🎲\ufe0f", "🫩"],
)
def test_a_sequence_is_one_picture_and_copies_out_whole(desk, emoji):
    pdf = desk.pdf("sheet", specimen(emoji, ""))
    assert 12 < ink(pdf)[0] < 25 and pdf.text() == emoji
    (used,) = pdf.fonts()
    assert "Noto" in used


@pytest.mark.parametrize(
    ("emoji", "remark"),
    [
        ("👍🏽", "note: emoji print in one colour, so 👍🏽"),
        ("🔥\u200d🎲", "warning: no font has one picture for 🔥"),
    ],
)
def test_what_an_emoji_loses_is_named(desk, emoji, remark):
    (said,) = printed(desk, specimen(emoji, ""))[1]
    assert said.startswith(remark)


@pytest.mark.parametrize(
    ("text", "name"), [("©", "Alegreya"), ("♥\ufe0f", "Symbols2"), ("🎲", "Bars")]
)
def test_the_emoji_font_comes_after_the_others(desk, text, name):
    (used,) = desk.pdf("sheet", specimen(text, "", bars=font("🎲"))).fonts()
    assert name in used


def test_stock_fonts_are_read_only_when_needed(desk):
    script = (
        "import sys, make_print\n"
        "sys.addaudithook(lambda event, args: event == 'open' and print(args[0]))\n"
        "make_print.check(sys.argv[1])"
    )
    game = str(desk.write(page("<text>Plain ♥</text>")))
    read = subprocess.check_output([sys.executable, "-X", "utf8", "-c", script, game]).decode()
    assert "Alegreya-Regular.ttf" in read and "NotoEmoji" not in read


def colour_font(table, glyph):
    made = opened(font("A🎲"))
    for subtable in made["cmap"].tables:
        subtable.cmap.update(
            {code: glyph if code == ord("A") else "empty" for code in subtable.cmap}
        )
    if table == "COLR":
        made["COLR"] = buildCOLR({"empty": [("bar", 0)]})
        made["CPAL"] = buildCPAL([[(0, 1, 0, 1)]])
    else:
        made[table] = DefaultTable(table)
        made[table].data = bytes(12)
    if table == "CBDT":
        del made["glyf"], made["loca"]
    return saved(made)


@pytest.mark.parametrize("table", ["COLR", "CBDT", "sbix", "SVG "])
@pytest.mark.parametrize("style", ["", 'font="Bars"'])
def test_a_colour_font_is_named_and_leaves_no_gap(desk, table, style):
    pdf, said = printed(desk, specimen("🎲", style, bars=colour_font(table, "empty")))
    assert len(said) == 1 and said[0].startswith("warning: this font is in colour")
    assert ink(pdf)[0] > 15


def test_a_colour_font_with_plain_outlines_prints_those_that_it_has(desk):
    pdf, said = printed(desk, specimen("A🎲", bars=colour_font("COLR", "bar")))
    assert said == ["warning: this font's colours cannot be printed, so its plain outlines are"]
    assert sorted(name[8:] for name in pdf.fonts()) == ["Bars", "NotoEmoji-Regular"]


@pytest.mark.parametrize("kind", ["ttf", "otf"])
def test_a_letter_that_its_font_leaves_blank_is_named(desk, kind):
    bars = remapped(font("A ", kind), dict.fromkeys("é\u2800", "empty"))
    _, said = printed(desk, specimen("Aé \u2800\u200b", bars=bars))
    assert said == ["warning: the font Bars draws nothing for é (U+00E9), so a gap prints instead"]
