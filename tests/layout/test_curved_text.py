"""Text on an arc or a path."""

import math

import pytest
from PIL import ImageChops

from support import deck, page, where

COIN = 'x="10mm" y="10mm" width="40mm" height="40mm" size="12pt"'
BANNER = 'x="10mm" y="10mm" width="60mm" height="14mm" size="12pt"'


def ink(pdf):
    """The dark points of the page's top left, in millimetres."""
    picture = pdf.picture(dots_per_mm=5).crop((0, 0, 400, 300)).convert("L")
    dark = picture.point(lambda value: 255 * (value < 128))
    left, top, right, bottom = dark.getbbox()
    every = ((x, y) for x in range(left, right) for y in range(top, bottom))
    return [(x / 5, y / 5) for x, y in every if dark.getpixel((x, y))]


@pytest.mark.parametrize(("along", "side"), [("top", -1), ("bottom", 1)])
def test_both_legends_of_a_coin_lie_in_one_ring_and_copy_as_words(desk, along, side):
    pdf = desk.pdf("sheet", page(f'<text along="{along}" {COIN}>HOW *MUCH* NOW HOW</text>'))
    points = ink(pdf)
    radii, xs = [math.dist(point, (30, 30)) for point in points], [x for x, _ in points]
    assert min(radii) > 15.5 and max(radii) < 19.3
    assert all((y - 30) * side > 0 for _, y in points)
    assert (min(xs) + max(xs)) / 2 == pytest.approx(30, abs=0.6)
    assert "HOW MUCH NOW HOW" in pdf.text() and pdf.find("MUCH NOW")


@pytest.mark.parametrize("along", ["bottom", "arch"])
def test_letters_stand_upright(desk, along):
    points = ink(
        desk.pdf(
            "sheet",
            page(f'<text along="{along}" {COIN} size="30pt">T</text>'.replace(' size="12pt"', "")),
        )
    )
    ys = sorted(y for _, y in points)
    assert ys[len(ys) // 2] < (ys[0] + ys[-1]) / 2 - 0.3


def test_a_letter_with_an_accent_of_its_own_is_copied_once(desk):
    pdf = desk.pdf("sheet", page(f'<text along="top" {COIN}>one q\u0301x two</text>'))
    assert pdf.text().count("one") == pdf.text().count("q") == 1


def test_a_straight_path_gives_the_same_kerned_letters_as_a_line(desk):
    def letters(attributes):
        body = (
            f'<text {attributes} x="9mm" y="9mm" size="20pt" align="left">AVATAR Way office</text>'
        )
        picture = desk.pdf("sheet", page(body)).picture(dots_per_mm=8).crop((0, 0, 700, 300))
        return ImageChops.invert(picture).getbbox()

    curved, plain = letters('along="M0 10 H90"'), letters("")
    assert curved[::2] == pytest.approx(plain[::2], abs=1)


@pytest.mark.parametrize("along", ["arch", "sag"])
def test_a_banner_shrinks_to_keep_inside_its_box(desk, along):
    body = f'<text along="{along}" {BANNER} fit="shrink">THE KEEPER OF THE LONG NIGHT WATCH</text>'
    xs, ys = zip(*ink(desk.pdf("sheet", page(body))), strict=True)
    assert 10 < min(xs) < 13 and 67 < max(xs) < 70 and 10 < min(ys) < 13 and 21 < max(ys) < 24


def test_a_path_is_stretched_from_its_view_and_aligned_along(desk):
    body = '<text along="M0 0 L10 10" view="10 10" x="10mm" y="10mm" width="40mm" align="right">HI</text>'
    assert max(ink(desk.pdf("sheet", page(body)))) == pytest.approx((51.5, 48), abs=1)


def test_too_long_is_an_error_at_its_cell_and_a_draft_keeps_every_word(desk):
    front = f'<card><text along="top" {COIN} fit="shrink">{{{{ card.text }}}}</text></card>'
    files = deck(f"- name: A\n  text: {'wheel ' * 12}", front)
    error = desk.fault(files)
    assert "mm too long for its curve, even at 7 pt" in error.message
    assert where(error) == "cards.yaml:2:9"
    assert desk.build(files, draft=True).ok and "wheel " * 11 in desk.read("cards").text()


def test_a_strict_check_passes_a_decorated_legend(desk):
    words = ':heart: <u>One</u> ~~two~~ <span fill="gold">3</span><br>[four](https://example.com)'
    front = f"""<card><text along="bottom" {COIN} outline="0.4pt white" shadow="1pt 1pt grey"
      icon-outline="0.4pt white" icon-shadow="1pt 1pt 1pt grey">{words}</text>
      <text along="top" {COIN}>Heavily kerned AVATAR</text></card>"""
    assert not desk.check(deck("[a]", front), strict=True).diagnostics


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (f'<text along="top" {COIN} colour="#bbb">Faint words</text>', "“Faint” on"),
        ('<text along="arch" y="0" x="0" height="9mm">Near edge</text>', "safe zone"),
        (
            f'<text along="top" {COIN}>Lost words</text><box {COIN} fill="red"/>'.replace(
                ' size="12pt" fill', " fill"
            ),
            "is hidden",
        ),
        (
            f'<text along="top" {COIN}>One text</text><text along="top" {COIN}>Another</text>',
            "printed over",
        ),
        (
            '<text along="M9 30 L20 9 L31 30" x="0" y="0">Round a sharp corner</text>',
            "bends so sharply",
        ),
    ],
)
def test_checks_see_curved_letters(desk, body, words):
    found = desk.check(deck("[a]", f"<card>{body}</card>"), strict=True).diagnostics
    assert any(words in each.message for each in found), found


@pytest.mark.parametrize(
    ("attributes", "body"),
    [
        ('along="left"', "A"),
        ('along="M5 5"', "A"),
        ('along="M0 0 H9 M0 9 H9"', "A"),
        ('along="M0 0 Q1"', "A"),
        ('along="arch" height="1mm"', "A"),
        ('along="top" width="0"', "A"),
        ('along="top"', "- A\n- B"),
    ],
)
def test_what_cannot_be_curved_is_an_error(desk, attributes, body):
    error = desk.fault(page(f"<column><text {attributes}>{body}</text></column>"))
    assert where(error).startswith("sheet.xml:2")


def test_tracked_letters_are_words_to_a_reader_that_goes_by_their_gaps(desk):
    pdf = desk.pdf("sheet", page(f'<text along="bottom" tracking="0.2em" {COIN}>ONE CROWN</text>'))
    assert "ONE CROWN" in pdf.reader.pages[0].extract_text()
