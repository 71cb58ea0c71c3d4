"""A right-to-left game is laid out as in a mirror. Latin words stand in, being easy to find."""

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps

from support import book, game, image_bytes

RED, BLUE, YELLOW = (255, 0, 0), (0, 0, 255), (255, 255, 0)
WIDTH = 100


def halves():
    """Red on the left and blue on the right."""
    picture = Image.new("RGB", (1600, 800), RED)
    picture.paste(BLUE, (800, 0, 1600, 800))
    return image_bytes(picture)


def sheet(desk, body, language="he", attributes=""):
    files = game("sheet: {kind: sheet, template: sheet, size: 100x100mm}", language=language)
    files["templates/sheet.xml"] = f'<page padding="10mm" {attributes}>{body}</page>'
    result = desk.build(files | {"art/halves.png": halves()}, only=["sheet"])
    assert result.ok, result.diagnostics
    return desk.read("sheet")


def cut_out(pdf):
    """The page, which has a yellow ground, without the paper round it."""
    area = pdf.area(YELLOW, dots_per_mm=4)
    return pdf.picture().crop(
        [round(4 * n) for n in (area.left, area.top, area.right, area.bottom)]
    )


def differing(one, other):
    """The share of their pixels that are far apart, but for the edges of shapes."""
    far = ImageChops.difference(one, other).convert("L").point(lambda value: 255 * (value > 20))
    return far.filter(ImageFilter.MinFilter(3)).histogram()[255] / (one.width * one.height)


BOX = 'height="12mm" fill="red"'
CORNER = '<image src="halves" width="20mm" y="5mm" {}/>'


@pytest.mark.parametrize(
    "body",
    [
        f'<row gap="3mm"><box width="9mm" {BOX}/><box width="30mm" height="20mm" fill="blue"/></row>',
        f'<grid columns="1fr 3fr" gap="4mm"><box {BOX}/><box fill="blue"/><box {BOX}/></grid>',
        f'<box x="4mm" y="9mm" width="30mm" {BOX} rotate="20"/>',
        f'<box right="30%" y="9mm" anchor="center" width="30mm" {BOX}/>',
        f'<column padding-left="30mm" align="right"><box width="9mm" margin-right="6mm" {BOX}/></column>',
        '<box stroke="blue" stroke-width="6mm" sides="left top"/>',
        '<box fill="blue" radius="40mm 0 9mm 0"/>',
        '<box fill="linear(70deg, black, white)"/>',
        '<box fill="blue" shape="M0 0L10 5L0 10Z"/>',
        '<path d="M0 0L40 9L5 50Z" fill="blue"/>',
        '<rule arrow="end" stroke="blue" stroke-width="4mm"/>',
        '<table columns="1fr 3fr"><tr height="20mm"><td fill="red"> </td><td fill="blue"> </td></tr></table>',
        CORNER.format('x="5mm"') + CORNER.format('right="25mm" flip="across"'),
        CORNER.format('x="5mm"') + CORNER.format('right="25mm" rotate="90"'),
        '<row><icon name="arrow" size="40mm"/><icon name="arrow" width="30mm" height="30mm" rotate="90"/></row>',
    ],
)
def test_a_design_comes_out_as_its_mirror_image(desk, body):
    usual, mirrored = (cut_out(sheet(desk, body, code, 'fill="yellow"')) for code in ("en", "he"))
    assert differing(usual, mirrored) > 0.002
    assert differing(ImageOps.mirror(usual), mirrored) < 0.0005


@pytest.mark.parametrize(
    "body",
    [
        '<image src="halves"/>',
        '<image src="halves" fit="cover" focus="40% 50%"/>',
        '<qr value="https://example.com" width="80mm"/>',
        '<box margin="9mm" fill="red" box-shadow="5mm 5mm 0 blue"/>',
        f'<stack><image src="halves"/><box x="20%" y="50%" anchor="center" width="9mm" {BOX}/></stack>',
        f'<row mirror="false" padding-left="9mm"><box width="20mm" {BOX} radius="9mm 0 0 0"/></row>',
        '<stack mirror="false"><text x="0" width="40mm" height="40mm" fill="red" radius="30mm 0 0 0"'
        ' stroke="blue" stroke-width="3mm" sides="right"> </text></stack>',
        f'<row direction="ltr"><box width="20mm" {BOX}/></row>',
    ],
)
def test_what_is_not_turned_over(desk, body):
    usual, kept = (cut_out(sheet(desk, body, code, 'fill="yellow"')) for code in ("en", "he"))
    assert differing(usual, kept) == 0
    assert differing(ImageOps.mirror(usual), kept) > 0.002


def test_without_mirroring_text_keeps_its_place_and_its_lists_still_turn(desk):
    body = """<text x="10mm" y="10mm" width="30mm">1. Start</text>
    <text x="10mm" y="30mm" width="30mm" align="left">Ranged</text>
    <text x="10mm" y="50mm" width="30mm">Plain</text>"""
    pdf = sheet(desk, body, attributes='mirror="false" fill="yellow"')
    edge = pdf.area(YELLOW).left
    assert pdf.find("Ranged").left - edge == pytest.approx(10, abs=0.5)
    assert pdf.find("Plain").right - edge == pytest.approx(40, abs=0.5)
    assert pdf.find("Start").right < pdf.find("1").left < edge + 40


def test_text_goes_round_what_it_avoids_where_that_is_drawn(desk):
    body = f"""<text>{"word " * 60}</text>
    <box x="10mm" y="10mm" width="40mm" height="60mm" fill="red" avoid="2mm"/>"""
    pdf = sheet(desk, body)
    assert pdf.find("word").right < pdf.area(RED).left - 1.5


def test_links_and_fields_lie_on_what_is_drawn(desk):
    body = f"""<column><box width="20mm" {BOX} href="https://example.com"/>
    <row><tick name="done" fill="blue" stroke="none" width="8mm"/><field name="who" grow="1"/></row></column>"""
    pdf = sheet(desk, body)
    link, tick, field = (each.get_object() for each in pdf.reader.pages[0]["/Annots"])
    for note, colour in ((link, RED), (tick, BLUE)):
        assert note["/Rect"][0] * 25.4 / 72 == pytest.approx(pdf.area(colour).left, abs=0.3)
    assert field["/Rect"][2] <= tick["/Rect"][0] + 0.1
    assert (field.get("/Q") or field["/Parent"]["/Q"]) == 2


def test_a_lopsided_piece_keeps_its_cut_and_its_layout(desk):
    pictures = []
    for language in ("en", "he"):
        deck = "cards: {kind: deck, data: cards, front: front, size: 60x60mm, shape: M0 0L9 0L0 9Z}"
        files = game(deck, language=language) | {"data/cards.csv": "id\n1\n"}
        files["templates/front.xml"] = (
            f'<card fill="blue"><box x="5mm" y="5mm" width="9mm" {BOX}/></card>'
        )
        assert desk.build(files, only=["cards"]).ok
        pictures.append([desk.read("cards").area(colour) for colour in (RED, BLUE)])
    assert pictures[0] == pictures[1]


TEXT = """\
- Item[^1]

| First | Second |
| --- | --- |
| a | b |

<text columns="2">
Early

<break to="column"/>

Late
</text>

<text direction="ltr">
1. Foreign
</text>

[^1]: Footnote
"""


def test_running_text_starts_from_the_right_and_is_read_in_its_own_order(desk):
    files = book(TEXT, "size: 100x140mm, margin: 12mm")
    files["game.yaml"] += "language: he\n"
    pdf = desk.pdf("book", files)
    at = {
        word: pdf.find(word)
        for word in ["•", "Item", "First", "Second", "Early", "Late", "Foreign", "Footnote"]
    }
    assert at["Item"].right < at["•"].left < WIDTH - 12
    assert at["Second"].right < at["First"].left
    assert at["Late"].right < WIDTH / 2 < at["Early"].left
    assert 14 < at["Foreign"].left < 22
    assert at["Footnote"].left > WIDTH / 2
    content = pdf.reader.pages[0].extract_text()
    assert content.index("First") < content.index("Second") < content.index("Early")


@pytest.mark.parametrize(
    ("text", "is_slanted"),
    [
        ("كلمة {0}مهمة{0}", True),
        ("> كلمة {0}مهمة{0}", True),
        ("::: stat-block\n## ذئب\n*وحش*\n\n**AC** 12\n\n{0}**عضة.**{0} جرح.\n:::", False),
    ],
)
def test_only_emphasis_is_slanted(desk, text, is_slanted):
    pictures = []
    for mark in ("*", ""):
        files = book(text.format(mark))
        files["game.yaml"] += "language: ar\n"
        assert desk.build(files, only=["book"]).ok
        pictures.append(desk.read("book").picture())
    assert (pictures[0] != pictures[1]) == is_slanted
