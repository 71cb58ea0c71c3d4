import pytest

from make_print.model.pixels import in_points
from support import game, where

FRONT = """<card fill="red">
<box x="150px" y="300PX" width="{{ side }}" style="tall" fill="blue"/>
<text y="700px" size="50px" id="10px">{{ side }} {{ title }}</text>
</card>"""


def files(size="750x1050px", front=FRONT, **settings):
    deck = f"cards: {{kind: deck, front: f, size: {size}, title: 8px, values: {{side: 75px}}}}"
    return game(deck, theme="theme.yaml", **settings) | {
        "templates/f.xml": front,
        "theme.yaml": f"styles: {{tall: {{height: {'600 px' if settings else '1mm'}}}}}",
    }


@pytest.mark.parametrize("size", ["750x1050px", "750px x 1050px", "750 × 1050 px"])
def test_pixels_measure_what_the_dpi_says_and_words_stay_as_typed(desk, size):
    pdf = desk.pdf("cards", files(size, dpi=300))
    card, box = pdf.area((255, 0, 0)), pdf.area((0, 0, 255))
    assert card.size == pytest.approx((63.5, 88.9), abs=0.3)
    assert (box.left - card.left, box.top - card.top) == pytest.approx((12.7, 25.4), abs=0.3)
    assert box.size == pytest.approx((6.35, 50.8), abs=0.3)
    assert "75px 8px" in pdf.text()


@pytest.mark.parametrize(
    ("size", "front", "place"),
    [("750x1050px", "<card/>", "game.yaml:3"), ("poker", FRONT.replace("150px", "0"), "f.xml:2:")],
)
def test_pixels_need_a_dpi(desk, size, front, place):
    fault = desk.build(files(size, front)).diagnostics[0]
    assert "dpi: 300" in fault.hint
    assert where(fault).startswith(place)


def test_a_fault_quotes_the_pixels_as_they_were_written(desk):
    fault = desk.fault(
        files(front=FRONT.replace('fill="blue"', 'fill="blue" radius="-30px"'), dpi=300)
    )
    assert "`-30px` cannot be negative" in fault.message


def test_only_lengths_are_rewritten():
    assert in_points("0 -25px .5px black, 0 0 100px red", 100) == (
        "0 -18pt 0.36pt black, 0 0 72pt red"
    )
    assert in_points("fade-10px.png 10px.png", 100) == "fade-10px.png 10px.png"


def test_pixels_reach_a_templates_values_and_a_dividers_cards(desk):
    components = (
        "sheet: {kind: sheet, template: sheet, values: {side: 600px}}, "
        "tabs: {kind: deck, data: tabs, divides: 750x1050px}"
    )
    cells = "cell_grid('1500px', 60, cell=side).cells|length"
    words = f"{{{{ side }}}} {{{{ millimetres(side)|round|int }}}} {{{{ {cells} }}}}"
    files = game(components, dpi=300) | {
        "templates/sheet.xml": f'<page padding="9mm"><text>{words}</text></page>',
        "data/tabs.csv": "name\nOgres",
    }
    assert desk.build(files).ok
    assert desk.read("sheet").text() == "600px 51 2"
