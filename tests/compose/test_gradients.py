"""Gradients' stops, and colours that were written as CSS."""

import pytest

from make_print.model.diagnostic import ContentError
from make_print.model.paints.colour import WHITE, Colour, parse_colour
from make_print.model.paints.paint import misread_paint, parse_paint
from support import deck, game, page, where


def test_stops_print_where_they_are_written(desk):
    fill = "linear(to right, red at 45%, lime at 45%, lime at 55%, blue at 55%)"
    pdf = desk.pdf("sheet", page(f'<box x="0" y="0" width="100mm" height="20mm" fill="{fill}"/>'))
    band = pdf.area((0, 255, 0))
    assert (band.left, band.right) == pytest.approx((45, 55), abs=0.7)
    assert [pdf.colour_at(x, 10) for x in (2, 43, 57, 98)] == [(255, 0, 0)] * 2 + [(0, 0, 255)] * 2


def test_stops_with_no_position_lie_evenly_between_the_others():
    wash = parse_paint("radial(red, gold, gold 30% at 20%, blue, rgb(0, 9, 0) at 80%, red)", {})
    assert [at for at, _ in wash.stops] == pytest.approx([0, 0.1, 0.2, 0.5, 0.8, 1])
    assert wash.stops[2][1] == parse_colour("gold 30%", {})


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("linear(90deg, red 0%, blue 100%)", "linear(90deg, red at 0%, blue at 100%)"),
        ("linear(transparent, black 60%)", "linear(transparent, black at 60%)"),
        ("linear(red 45%, blue 55%)", "linear(red at 45%, blue at 55%)"),
        ("linear(red 50%, blue 50%)", "linear(red at 50%, blue at 50%)"),
        ("radial(red, gold 30%, blue)", "radial(red, gold at 30%, blue)"),
        ("linear(rgb(9, 0, 0) 0%, #00f)", "linear(rgb(9, 0, 0) at 0%, #00f)"),
    ],
)
def test_stops_written_as_css_are_rewritten_in_the_hint(written, meant):
    assert meant in misread_paint(written).hint
    assert parse_paint(meant, {}) and not misread_paint(meant)


@pytest.mark.parametrize(
    "fill",
    [
        "linear(gold 30%, gold)",
        "linear(gold 10%, gold 100%)",
        "linear(white, gold 20%)",
        "linear(white, gold 20%, white)",
        "linear(red 20%, blue 20%)",
        "linear(red 20% white, blue 60%)",
        "linear(180deg, gold, gold 78% black)",
        "hsl(0, 100%, 50%) 30%",
    ],
)
def test_honest_tints_are_let_be(fill):
    assert parse_paint(fill, {}) and not misread_paint(fill)


def test_the_warning_names_the_attribute_each_cell_or_the_style(desk):
    fill = "linear(red 0%, blue 100%)"
    front = f'<card fill="{fill}"><box style="sky"/><box fill="{{{{ card.ink }}}}"/></card>'
    files = deck("- ink: red 120%\n- ink: red 120%", front) | {
        "theme.yaml": f"styles:\n  sky:\n    fill: {fill}"
    }
    files |= game("cards: {kind: deck, data: cards, front: front}", theme="theme.yaml")
    result = desk.build(files)
    assert result.ok
    assert [where(fault) for fault in result.diagnostics] == [
        "theme.yaml:3:11",
        "front.xml:1:7",
        "cards.yaml:1:8",
        "cards.yaml:2:8",
    ]
    assert result.diagnostics[2].message == "120% of a colour is read as 100%"


@pytest.mark.parametrize(
    ("fill", "words"),
    [
        ("linear-gradient(red, blue)", "linear(90deg, red at 45%"),
        ("linear(to top right, red, blue)", "linear(90deg"),
        ("linear(0.25turn, red, blue)", "linear(90deg"),
        ("radial(circle at 5mm 5mm, red, blue)", "radial(at 30% 20%"),
        ("linear(red 10mm, blue)", "red at 45%"),
        ("linear(red 0% 45%, blue)", "red at 45%"),
        ("linear(red at 120%, blue)", "0% to 100%"),
        ("linear(red at 60%, blue at 40%)", "in order"),
        ("linear(transparent 40%, blue)", "`transparent at 40%`"),
        ("linear(none, blue)", "`transparent`"),
        ("linear(red, blue", "closing bracket"),
        ("linear(red)", "from 2"),
        ("linear()", "unknown colour"),
        ("transparent", "`none`"),
    ],
)
def test_the_rest_of_css_is_refused_with_the_way_to_write_it(fill, words):
    with pytest.raises(ContentError) as caught:
        parse_paint(fill, {})
    assert words in caught.value.message + caught.value.hint


@pytest.mark.parametrize(
    ("text", "colour"),
    [
        ("rgba(0,0,0,0.5)", Colour(0, 0, 0, 0.5)),
        ("rgba(255, 255, 255, 1)", WHITE),
        ("rgba(0, 0, 0, 51)", Colour(0, 0, 0, 0.2)),
        ("rgb(255 0 0 / 25%)", Colour(1, 0, 0, 0.25)),
        ("hsla(240deg, 100%, 50%, .5)", Colour(0, 0, 1, 0.5)),
        ("rgb(0, 0, 0) 50%", Colour(0.5, 0.5, 0.5)),
    ],
)
def test_css_colours_mean_what_they_do_there(text, colour):
    assert parse_colour(text, {}) == colour
