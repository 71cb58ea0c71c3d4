"""Text is where it can be read, or a build says that it is not."""

import math

import pytest
from PIL import Image, ImageDraw

from support import book, deck, game, image_bytes, page, where

WORDS = " ".join(["wheel"] * 24)
FIVE_RUNS = '<box x="0" y="0" width="40mm" height="24mm" fill="gold"/>' + "".join(
    f'<text x="5mm" y="{y}mm" colour="navy">{{{{ card.name }}}}</text>' for y in (2, 8, 14, 19, 26)
)
GOLD, BLUE = (255, 215, 0), (0, 0, 255)


def ink_outside(pdf, colour):
    """Dark pixels of each row that lie beyond that row's stretch of this colour."""
    picture, stray = pdf.picture(dots_per_mm=8).crop((0, 0, 500, 500)), 0
    for y in range(picture.height):
        row = [picture.getpixel((x, y)) for x in range(picture.width)]
        ground = [x for x, pixel in enumerate(row) if pixel == colour] or [math.inf, -math.inf]
        stray += sum(max(p) < 90 and not ground[0] < x < ground[-1] for x, p in enumerate(row))
    return stray


@pytest.mark.parametrize(
    "body",
    [
        *(
            f'<text shape="{shape}" fill="gold" width="44mm" height="44mm" size="9pt" fit="shrink">{WORDS}</text>'
            for shape in ("round", "diamond", "hex", "arch")
        ),
        f'<text shape="round" fill="gold" width="32mm" height="32mm" size="8pt" align="center" valign="middle" fit="shrink">{WORDS} a b</text>',
        f'<column><text radius="12mm" fill="gold" width="44mm">{WORDS}</text></column>',
        f'<box shape="round" fill="gold" width="50mm" height="50mm"><text size="8pt">- {WORDS}</text></box>',
    ],
)
def test_text_keeps_inside_its_shape(desk, body):
    pdf = desk.pdf("sheet", page(body))
    assert pdf.text().count("wheel") == 24 and not ink_outside(pdf, GOLD)


def test_text_that_cannot_keep_inside_its_shape_names_its_cell(desk):
    front = '<card><text shape="diamond" fill="gold" width="40mm" height="24mm" size="8pt">{{ card.text }}</text></card>'
    warning = desk.fault(deck(f"- name: A\n  text: {WORDS}", front), "warning")
    assert "spills out" in warning.message and where(warning) == "cards.yaml:2:9"


def with_a_window():
    picture = Image.new("RGBA", (700, 700), BLUE)
    ImageDraw.Draw(picture).rectangle((0, 0, 700, 350), (0, 0, 0, 0))
    return picture


ART = {
    "art/solid.jpg": image_bytes(Image.new("RGB", (700, 700), BLUE), "JPEG"),
    "art/window.png": image_bytes(with_a_window()),
}
TEXT = '<text x="10mm" y="10mm">{{ card.name }}</text>'
OVER = 'x="5mm" y="5mm" width="40mm" height="40mm"'
RING = '<svg viewBox="0 0 10 10" {}><path fill-rule="evenodd" d="M0 0H10V10H0Z{}"/></svg>'


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (f'{TEXT}<box {OVER} fill="gold"/>', "is hidden"),
        (
            f'{TEXT}<box x="14mm" y="5mm" width="40mm" height="40mm" fill="linear(red, blue)"/>',
            "is hidden",
        ),
        (f'{TEXT}<image src="solid.jpg" {OVER}/>', "is hidden"),
        (f'{TEXT}<image src="window.png" {OVER} flip="down"/>', "is hidden"),
        (TEXT + RING.format(OVER, ""), "is hidden"),
        (f'<text x="10mm" y="10mm">Under</text>{TEXT}', "is printed over"),
        (
            f'<box {OVER} shape="diamond" clip="true">{TEXT.replace("10mm", "0")}</box>',
            "cut off by the shape",
        ),
        (f'{TEXT}<box {OVER} stroke="gold" stroke-width="9mm"/>', "is hidden"),
        (f'{TEXT}<path x="0" y="0" d="M0 12H50" stroke-width="5mm"/>', "is hidden"),
        (f'<box colour="white">{TEXT}</box>', "cannot be seen"),
        (f'<box fill="navy" colour="navy">{TEXT}</box>', "cannot be seen"),
        (f'<box opacity="0">{TEXT}</box>', "cannot be seen"),
        # Enough runs to be looked at together, of which only the last is lost.
        (
            f'<box x="0" y="24mm" width="40mm" height="9mm" fill="navy"/>{FIVE_RUNS}',
            "cannot be seen",
        ),
    ],
)
def test_a_build_reports_text_that_cannot_be_read(desk, body, words):
    warning = desk.fault(deck("- name: Lantern", f"<card>{body}</card>") | ART, "warning")
    assert words in warning.message and where(warning) == "cards.yaml:1:9"


@pytest.mark.parametrize(
    "body",
    [
        f'<box {OVER} fill="gold"/>{TEXT}',
        f'{TEXT}<image src="window.png" {OVER}/>',
        f'{TEXT}<box {OVER} fill="gold" opacity="0.3"/>',
        f'{TEXT}<box {OVER} stroke="gold" stroke-width="3mm" radius="3mm"/>',
        f'<path x="0" y="0" d="M0 12H50" stroke="navy" stroke-width="6mm"/><box colour="white">{TEXT}</box>',
        f'<text x="9mm" y="2mm" size="60pt" opacity="0.12">88</text>{TEXT}',
        f'<text x="6mm" y="-8mm" size="90pt" colour="red">♥</text><box colour="white">{TEXT}</box>',
        TEXT + RING.format(OVER, "M.5 .5H9V9H.5Z"),
        TEXT.replace("<text", '<text strike="true" underline="true"'),
        f'<box colour="white" outline="0.5pt black">{TEXT}</box>',
    ],
)
def test_text_that_can_be_read_is_not_reported(desk, body):
    assert (
        "Lantern" in desk.pdf("cards", deck("- name: Lantern", f"<card>{body}</card>") | ART).text()
    )


def test_text_across_a_round_tokens_cut_is_reported(desk):
    files = deck(
        "[Lantern]",
        '<card padding="2mm"><text>{{ card.name }}</text></card>',
        "size: 40mm, shape: round",
    )
    assert "line to cut on" in desk.fault(files, "warning").message


@pytest.mark.parametrize("holder", ["stack", "row"])
def test_pictures_in_a_box_that_grows_fill_it(desk, holder):
    front = f"""<card padding="4mm"><column><{holder} grow="1"><art slot="solid" {'grow="1"' * (holder == "row")}/></{holder}>
      <text height="45mm">Rules</text></column></card>"""
    art = {"art/solid.png": image_bytes(Image.new("RGB", (750, 1050), BLUE))}
    pdf = desk.pdf("cards", deck("[a]", front) | art)
    assert pdf.area(BLUE).size == pytest.approx((55.5, 35.9), abs=0.3)


def test_a_picture_in_the_stock_mats_ground_fills_its_panel(desk):
    files = game("mat: {kind: mat, template: own, size: 120mm}") | {
        "templates/own.xml": '{% extends "stock/mat" %}{% block ground %}<art slot="a"/>{% endblock %}',
        "art/a.png": image_bytes(Image.new("RGB", (1000, 1400), BLUE)),
    }
    assert desk.pdf("mat", files).area(BLUE).size == pytest.approx((111, 111), abs=1.5)


@pytest.mark.parametrize("between", ["\n", "\r\n", "<br>", "\\n"])
def test_a_title_with_a_line_break_takes_two_lines(desk, between):
    pdf, _ = desk.lone("a.csv", {"a.csv": f'name,cost,text\n"Ogre{between}Chief",3,Big'.encode()})
    assert pdf.find("Chief").top > pdf.find("Ogre").bottom - 1


@pytest.mark.parametrize("word", ["1,000,000", "10d10+20", "(Strength)"])
def test_a_number_or_word_that_is_broken_to_fit_is_reported(desk, word):
    warning = desk.fault(page(f'<text width="6mm">{word}</text>'), "warning")
    assert f"“{word}” is wider than its box" in warning.message


def test_a_block_too_wide_for_text_beside_it_is_reported(desk):
    chapter = f'<box wrap="left" width="90%" height="9mm" fill="red"/>\n\n{WORDS}'
    assert "stands alone" in desk.fault(book(chapter), "warning").message


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (
            '<text x="9mm" y="9mm">{}</text><box x="15mm" y="5mm" width="30mm" height="20mm" fill="gold"/>',
            "is hidden",
        ),
        ('<text x="57mm" y="9mm" width="30mm">{}</text>', "is cut off"),
        ('<text fill="ink" padding="9mm">{}</text>', "cannot be seen"),
    ],
)
def test_an_icon_in_a_line_is_checked_as_a_word_is(desk, body, words):
    front = f"<card>{body.format('{{ card.cost }}')}</card>"
    warning = desk.fault(deck("- {name: A, cost: ':coin::coin::coin:'}", front), "warning")
    assert words in warning.message and "“:coin:”" in warning.message
    assert where(warning) == "cards.yaml:1:19"
