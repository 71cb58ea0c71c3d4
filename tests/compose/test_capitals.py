"""Capitals, hyphens and a font's local forms follow the language."""

import pytest

from font_making import font
from make_print.model.style import TextStyle
from make_print.model.writing.capitals import capitalized, lower, titled, upper
from make_print.resources.fonts.library import FontLibrary
from make_print.resources.fonts.shaping import shape
from support import page


def in_language(language, body):
    files = page(body)
    return files | {"game.yaml": files["game.yaml"] + f"language: {language}\n"}


@pytest.mark.parametrize(
    ("change", "language", "typed", "wanted"),
    [
        (upper, "tr", "ilk ışık", "İLK IŞIK"),
        (upper, "az-Latn", "iki", "İKİ"),
        (upper, "en", "ilk", "ILK"),
        (upper, "de", "Straße", "STRASSE"),
        (upper, "el", "Μάιος ή ώρα, άυλος", "ΜΑΪΟΣ Ή ΩΡΑ, ΑΫΛΟΣ"),
        (lower, "tr", "IŞIK İKİ", "ışık iki"),
        (lower, "el", "ΟΔΟΣ", "οδος"),
        (titled, "tr", "ilk IŞIK", "İlk Işık"),
        (titled, "nl", "het ijs", "Het IJs"),
        (capitalized, "el", "ώρα", "Ώρα"),
        (capitalized, "es", "¿qué hay?", "¿Qué hay?"),
    ],
)
def test_case(change, language, typed, wanted):
    assert change(typed, language) == wanted


def test_attributes_and_filters_follow_turkish(desk):
    body = '<text><span case="upper">ilk</span> {{ "iki"|upper }} {{ "ILIK"|lower }} {{ "iz"|title }}</text>'
    assert desk.pdf("sheet", in_language("tr", body)).text() == "İLK İKİ ılık İz"


def test_names_are_spared_turkish_capitals(desk):
    body = """{% set kind = "ITEM"|lower %}<text align="{{ 'RIGHT'|lower }}">{{ kind == "item" }}
    {{ "item"|upper == "ITEM" }} {{ {"wil": 3}["WIL"|lower] }} {{ "IŞIK"|lower == "ışık" }}</text>"""
    assert desk.pdf("sheet", in_language("tr", body)).text() == "true true 3 true"


def test_a_turkish_keyword_may_start_a_sentence(desk):
    files = in_language("tr", "<text>İksir</text>")
    files["game.yaml"] += "keywords: {iksir: {style: hot}}\ntheme: theme.yaml\n"
    files["theme.yaml"] = "styles: {hot: {colour: red, size: 40pt}}"
    assert desk.pdf("sheet", files).area((255, 0, 0))


@pytest.mark.parametrize("family", ["Alegreya", "Alegreya Sans", "Cinzel", "JetBrains Mono"])
def test_a_turkish_small_capital_i_keeps_its_dot(family):
    def glyphs(letter):
        style = TextStyle(FontLibrary().chain(family, 400, False), case="small-caps", language="tr")
        return [glyph.id for part in shape(letter, style) for glyph in part.glyphs]

    assert glyphs("i") != glyphs("ı")


def test_a_font_is_told_the_language():
    fonts = FontLibrary().chain("Alegreya", 400, False)
    english, romanian = (shape("ş", TextStyle(fonts, language=code))[0] for code in ("en", "ro"))
    assert english.glyphs[0].id != romanian.glyphs[0].id


def test_a_language_with_no_hyphenation_patterns_is_named_once(desk):
    text = '<text align="justify" width="30mm">' + "kelimeler ve " * 9 + "</text>"
    assert "`tr`" in desk.fault(in_language("tr", text * 2), "note", only=["sheet"]).message
    desk.pdf("sheet", in_language("DE-at", text))


def test_thai_that_must_be_cut_is_named(desk):
    body = '<text font="Bars" size="10mm" width="35mm">{}</text>'
    fonts = {"fonts/b.ttf": font("กขคง ")}
    fault = desk.fault(page(body.format("กขคง" * 9)) | fonts, "warning", only=["sheet"])
    assert "zero-width space" in fault.hint
    desk.pdf("sheet", page(body.format("กข&#8203;คง")) | fonts)


def test_greek_small_capitals_have_no_accents():
    style = TextStyle(FontLibrary().chain("Alegreya", 400, False), case="small-caps", language="el")
    stressed, plain = ([g.id for g in shape(text, style)[0].glyphs] for text in ("ώρα", "ωρα"))
    assert stressed == plain


def test_the_font_that_is_advised_comes_first_of_those_installed(desk, monkeypatch):
    monkeypatch.setattr(
        "make_print.resources.fonts.installed_fonts.FOLDERS", (str(desk.game / "all"),)
    )
    names = {"NotoLoopedThai-Regular": 400, "NotoSerifThai-Regular": 400, "NotoSerifThai-Bold": 700}
    fonts = {
        f"all/{name}.ttf": font("ก", names={"psName": name}, usWeightClass=weight)
        for name, weight in names.items()
    }
    assert desk.build(page("<text>ก**ก**</text>") | fonts, only=["sheet"]).ok
    assert {name.partition("+")[2] for name in desk.read("sheet").fonts()} == {*[*names][1:]}
