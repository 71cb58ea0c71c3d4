"""Words in an SVG are drawn rightly, or named."""

import io

import pytest
from fontTools.ttLib import TTFont

from support import REPOSITORY, deck, page, where

SHOW = page('<image src="a.svg" width="20mm" height="10mm"/>')
ARC = '<path id="p" d="M10 45A40 30 0 0 1 90 45" fill="none"/>'
HTML = '<foreignObject width="90" height="40"><p xmlns="http://www.w3.org/1999/xhtml">{}</p></foreignObject>'


def svg(inner):
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 50" font-size="10">'
    return SHOW | {"art/a.svg": f"{head}\n{inner}</svg>"}


def text(words, attributes=""):
    return f'<text x="5" y="30" {attributes}>{words}</text>'


def curved(words, attributes=""):
    return f'{ARC}<text text-anchor="middle"><textPath href="#p" {attributes}>{words}</textPath></text>'


def pixels(desk, inner, files=None):
    return desk.pdf("sheet", svg(inner) | (files or {})).picture().tobytes()


def renamed_cinzel():
    font = TTFont(REPOSITORY / "assets/fonts/cinzel/Cinzel-Regular.ttf")
    for record in font["name"].names:
        record.string = record.toUnicode().replace("Cinzel", "Old Stone")
    font.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    "inner",
    [
        text("Duchy", 'font-family="Old Stone"'),
        text("Duchy", 'style="font: 10px old-stone"'),
        "<style>.t {font-family: 'Gone', OldStone-Regular}</style>" + text("Duchy", 'class="t"'),
        text("Duchy", 'font-family="cinzel"'),
    ],
)
def test_a_font_of_the_game_is_used_however_it_is_named(desk, inner):
    own = pixels(desk, inner, {"fonts/stone.ttf": renamed_cinzel()})
    assert own == pixels(desk, text("Duchy", 'font-family="Cinzel"'))
    assert own != pixels(desk, text("Duchy"))


def test_a_symbol_after_a_ligature_comes_from_another_font(desk):
    spelt = text('fifl <tspan font-family="Noto Sans Symbols2">♠</tspan>')
    assert pixels(desk, text("fifl ♠")) == pixels(desk, spelt)


@pytest.mark.parametrize(
    ("inner", "words"),
    [
        (text("Duchy", 'font-family="Nonesuch, serif"'), "unknown font `Nonesuch`"),
        (text("Duchy", 'font-family="Cinzel" font-style="italic"'), "no italic"),
        (text("Duchy 漢"), "U+6F22"),
        (text("The Grand Duchy of Upper Burgundy"), "cut off at its edge"),
        (text('Duchy<tspan x="5" y="300">of Burgundy</tspan>'), "outside its view"),
        (curved("The Grand Duchy of Burgundy"), "runs off its path"),
        (curved("Duchy of Burgundy", 'startOffset="80%"'), "runs off its path"),
        ('<text><textPath href="#gone">Duchy</textPath></text>', "runs off its path"),
        (
            '<clipPath id="c"><rect width="20" height="50"/></clipPath>'
            + text("Duchy", 'clip-path="url(#c)"'),
            "by a clip",
        ),
        ("<flowRoot><flowRegion/><flowPara>Duchy</flowPara></flowRoot>", "<flowRoot>"),
        (HTML.format("Duchy"), "<foreignObject>"),
        (f"<switch>{HTML.format('Duchy of Burgundy')}{text('Duchy o...')}</switch>", "Burgundy"),
        (text("The <b>Duchy</b>"), "“Duchy” in this SVG's <b>"),
        ("<g>Duchy</g>", "“Duchy”"),
    ],
    ids=lambda value: value[:24],
)
def test_words_that_would_be_lost_or_changed_are_named(desk, inner, words):
    fault = desk.fault(svg(inner), "warning", only=["sheet"])
    assert words in fault.message and where(fault).startswith("a.svg:2:")


@pytest.mark.parametrize(
    "inner",
    [
        curved("The Duchy of Delfi", 'startOffset="50%"'),
        curved("<tspan>The</tspan> ♠ off.", 'startOffset="50%"'),
        text("Duchy", 'stroke="white"') + text("Duchy"),
        text("i", 'font-size=".1"'),
        text("🎲 Duchy", 'font-family="monospace"'),
        f"<switch>{HTML.format('Duchy')}{text('Duchy')}</switch>",
        "<flowRoot><flowRegion/><flowPara/></flowRoot>",
        '<defs><text id="t" x="-50">Duchy</text></defs><use href="#t" x="60" y="30"/>',
        '<clipPath id="c"><rect width="100" height="50"/></clipPath>'
        + text("Duchy", 'clip-path="url(#c)"'),
    ],
    ids=range(9),
)
def test_words_that_are_drawn_are_not_warned_of(desk, inner):
    assert desk.build(svg(inner), only=["sheet"]).diagnostics == ()


def test_a_template_is_told_which_card_is_cut(desk):
    words = curved("{{ card.name }}", 'startOffset="50%" font-size="10"')
    front = f'<card>\n<svg viewBox="0 0 100 50" width="9mm">{words}</svg></card>'
    fault = desk.fault(
        deck("[Short, The Grand Duchy of Burgundy, Brief]", front), "warning", only=["cards"]
    )
    assert "The Grand Duchy" in fault.message and where(fault) == "front.xml:2:1"
