"""What becomes of a face's edge in the bleed, and of a box's edge in low ink."""

import pytest
from PIL import ImageChops

from support import deck, page

NAVY, WHITE = (0, 0, 128), (255, 255, 255)
SHIELD = "M0 0 L10 0 L10 6 Q10 8 5 10 Q0 8 0 6 Z"


def token(desk, attributes, shape="rect", inside=""):
    """A picture of the sheet at 10 dots to the millimetre, and the middle of a 30 mm piece."""
    own = f'shape="{shape}"' if shape != "rect" else ""
    front = f'<card {own} {attributes}>{inside}<box width="2mm" height="2mm" fill="lime"'
    front += ' x="50%" y="50%" anchor="center"/></card>'
    pdf = desk.pdf("cards", deck("[a]", front, f"size: 30mm, shape: {shape}"), bleed="3mm")
    x, y = pdf.area("lime", dots_per_mm=5).centre
    picture = pdf.picture(0, 5)
    return lambda across, down: picture.getpixel((int((x + across) * 5), int((y + down) * 5)))


@pytest.mark.parametrize("shape", ["rect", "round", SHIELD])
def test_a_border_fills_the_bleed_and_not_the_face(desk, shape):
    at = token(desk, 'stroke="navy" stroke-width="1mm"', shape)
    assert at(-17.6, 0) == at(-16, 0) == at(0, -17.6) == at(-14.6, 0) == NAVY
    assert at(-13, 0) == WHITE


def test_what_crosses_a_border_crosses_the_bleed(desk):
    boxes = (
        '<box stroke="navy" stroke-width="1mm"/><box width="100%" height="4mm" y="5mm" fill="red"/>'
    )
    at = token(desk, "", inside=boxes)
    assert at(-17.6, -8) == (255, 0, 0) and at(-17.6, 0) == NAVY


@pytest.mark.parametrize("ground", ['fill="#00008080"', 'fill="navy" opacity="0.5"'])
def test_a_see_through_ground_is_laid_once(desk, ground):
    at = token(desk, "", inside=f"<box {ground}/>")
    assert at(-17, 0) == pytest.approx((127, 127, 191), abs=2)
    assert at(-8, 0) == pytest.approx(at(-17, 0), abs=2)


def test_low_ink_keeps_edges_and_lines(desk):
    things = [
        '<box fill="#eee"/>',
        '<box fill="white" box-shadow="0 1mm 2mm black"/>',
        '<box box-shadow="0 1mm 2mm black"/>',
        '<icon name="diamond-sign" size="16mm"/>',
        '<path d="M0 0H16V16H0Z" fill="green" stroke="green" stroke-width="0.05pt"/>',
        '<box fill="white"/>',
    ]
    body = "".join(
        f'<stack x="{10 + 20 * n}mm" y="10mm" width="16mm" height="16mm">{thing}</stack>'
        for n, thing in enumerate(things)
    )
    body += """<stack x="10mm" y="40mm" width="60mm" height="30mm" fill="navy">
      <box x="5mm" y="5mm" width="16mm" height="16mm" fill="white"/>
      <text x="30mm" y="5mm" size="20pt" colour="white"><u>max</u></text></stack>"""
    icon = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M1 0L2 1 1 2 0 1Z"/></svg>'
    pdf = desk.pdf("sheet", page(body, "") | {"icons/diamond-sign.svg": icon}, ink="low")
    ink = ImageChops.invert(pdf.picture(0, 8).convert("L"))

    def darkest(*box):
        return ink.crop([int(side * 8) for side in box]).getextrema()[1]

    drawn = [darkest(9 + 20 * n, 9, 27 + 20 * n, 27) > 40 for n in range(len(things))]
    assert drawn == [True, True, True, True, True, False]
    assert darkest(12, 12, 24, 24) == 0 and 20 < darkest(94, 14, 102, 22) < 45
    word = pdf.find("max")
    assert darkest(14, 50, 16, 52) > 40
    assert darkest(word.left, word.bottom + 0.5, word.right, word.bottom + 2) > 60


def test_gradient_lines_are_round_and_run_across_their_own_icon(desk):
    body = """
    <box x="10mm" y="10mm" width="20mm" height="20mm" shape="round" stroke="linear(navy, navy)"/>
    <box x="40mm" y="10mm" width="20mm" height="20mm" shape="round" stroke="navy"/>
    <text x="10mm" y="40mm" size="30pt"><span over="shield" fill="white" colour="black"
      stroke="linear(90deg, red at 50%, blue at 50%)" stroke-width="2pt">3</span> and more</text>"""
    pdf = desk.pdf("sheet", page(body, ""))
    picture = pdf.picture(0, 10).convert("L")
    rings = [picture.crop((left, 90, left + 220, 310)) for left in (90, 390)]
    assert ImageChops.difference(*rings).getextrema()[1] < 130
    assert pdf.area("red").right == pytest.approx(pdf.find("3").centre[0], abs=1)
    assert pdf.area("blue").size[0] == pytest.approx(pdf.area("red").size[0], abs=0.5)
