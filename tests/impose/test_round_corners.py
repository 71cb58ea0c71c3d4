"""A finished picture with round corners bleeds with no white star at its corners."""

import pytest
from PIL import Image, ImageChops, ImageDraw

from make_print import Options
from make_print.run.export import ExportOptions, export_showing
from support import deck, game, image_bytes

SIZE = (500, 700)
SVG = '<svg viewBox="0 0 63.5 88.9">{}</svg>'
ROUNDED = '<rect width="63.5" height="88.9" rx="3.5" fill="navy"/>'


def rounded(mode, blank, radius=28, margin=0, size=SIZE):
    picture = Image.new(mode, size, blank)
    edge = (margin, margin, size[0] - 1 - margin, size[1] - 1 - margin)
    ImageDraw.Draw(picture).rounded_rectangle(edge, radius, "navy")
    return picture


CARDS = {
    "clear.png": image_bytes(rounded("RGBA", (0, 0, 0, 0))),
    "white.png": image_bytes(rounded("RGB", "white")),
    "white.jpg": image_bytes(rounded("RGB", "white"), "JPEG", quality=70),
    "margin.png": image_bytes(rounded("RGBA", (255, 255, 255, 0), margin=2)),
    "vector.svg": SVG.format(ROUNDED),
    "clipped.svg": SVG.format(
        f'<clipPath id="c">{ROUNDED}</clipPath><rect width="99" height="99" fill="navy" clip-path="url(#c)"/>'
    ),
    "styled.svg": SVG.format(f"<pattern id='p'/><path fill='url(#p)'/>{ROUNDED}"),
}


def palest_at_corner(pdf, page, inset):
    """Of a patch at the top left of all that is navy."""
    red, _, blue = pdf.picture(page).split()
    left, top, _, _ = ImageChops.subtract(blue, red, offset=-100).getbbox()
    return red.crop((left + inset, top + inset, left + inset + 32, top + inset + 32)).getextrema()[
        1
    ]


@pytest.mark.parametrize("name", CARDS)
def test_the_drift_behind_a_back_has_no_gap(desk, name):
    files = deck("[a]", settings=f"back: {name}") | {f"art/{name}": CARDS[name]}
    assert palest_at_corner(desk.pdf("cards", files), 1, 1) < 40


def test_a_bleed_has_no_gap_and_a_plain_print_keeps_its_corners(desk):
    files = game("cards: {kind: deck, front: white.png}") | {"white.png": CARDS["white.png"]}
    assert palest_at_corner(desk.pdf("cards", files), 0, 0) == 255
    # The marks for cutting are grey.
    assert palest_at_corner(desk.pdf("cards", bleed="3mm"), 0, 1) < 200


@pytest.mark.parametrize(
    "front",
    [
        '<card fill="navy" radius="3mm"/>',
        '<card fill="white"><box fill="linear(90deg, navy, blue)" radius="5mm"/></card>',
        '<card><art slot="a" radius="3mm"/></card>',
        '<card fill="navy" stroke="navy" stroke-width="0.5pt" radius="3mm"/>',
        '<card fill="navy" stroke="navy" stroke-width="3mm" radius="3mm"/>',
        '<card stroke="navy" stroke-width="1mm" radius="4mm" clip="true"><art slot="a"/></card>',
    ],
)
def test_a_radius_leaves_no_gap_in_a_bleed_and_is_kept_without_one(desk, front):
    files = deck("[a]", front) | {"art/a.png": image_bytes(Image.new("RGB", (750, 1050), "navy"))}
    assert palest_at_corner(desk.pdf("cards", files), 0, 0) == 255
    assert palest_at_corner(desk.pdf("cards", bleed="3mm"), 0, 1) < 200


def test_a_round_box_on_a_coloured_ground_keeps_its_corners(desk):
    files = deck("[a]", '<card fill="red"><box fill="navy" radius="6mm"/></card>')
    assert palest_at_corner(desk.pdf("cards", files, bleed="3mm"), 0, 1) == 255


def test_a_shop_gets_no_gap(desk):
    desk.write(
        game("cards: {kind: deck, front: a.png, back: a.png}") | {"a.png": CARDS["clear.png"]}
    )
    export_showing(desk.game, ExportOptions("game-crafter"), Options(out=desk.out), lambda *_: None)
    pictures = list(desk.out.rglob("*.png"))
    assert pictures
    for path in pictures:
        with Image.open(path) as picture:
            assert picture.convert("RGB").getextrema()[0][1] < 40


def test_white_that_is_part_of_the_picture_stays(desk):
    oval = Image.new("RGB", SIZE, "white")
    ImageDraw.Draw(oval).ellipse((0, 0, *SIZE), "navy")
    pdf = desk.pdf("cards", deck("[a]", settings="back: a.png") | {"a.png": image_bytes(oval)})
    assert palest_at_corner(pdf, 1, 12) == 255
