"""A radius for each corner, and pictures that are zoomed or tiled."""

from functools import cache

import pytest
from PIL import Image, ImageDraw

from make_print.model.framing import parse_focus, parse_zoom
from support import deck, game, image_bytes, page, where

WHITE, RED = (255, 255, 255), (255, 0, 0)
PLACE = 'x="20mm" y="20mm" width="40mm" height="40mm"'
# Small pages are quicker to draw.
SMALL = {"paper": "110x140mm"}


@cache
def target(side=900, ground="blue", mode="RGB"):
    """A red square in the middle, a third as wide as the whole."""
    picture = Image.new(mode, (side, side), ground)
    ImageDraw.Draw(picture).rectangle((side // 3,) * 2 + (side * 2 // 3 - 1,) * 2, "red")
    return image_bytes(picture)


def near(values, slack=0.3):
    return pytest.approx(values, abs=slack)


@pytest.mark.parametrize(
    ("radius", "cut"),
    [("9mm 9mm 0 0", "xx.."), ("9mm 0", "x.x."), ("0 9mm 0", ".x.x"), ("0 0 0 9mm", "...x")],
)
@pytest.mark.parametrize(
    "tag", ['box fill="blue" stroke="blue" corner="scoop"', 'image src="a.png" alt="none"']
)
def test_corners_go_clockwise_from_the_top_left(desk, tag, radius, cut):
    files = page(f'<{tag} {PLACE} radius="{radius}"/>', 'fill="white"') | {"art/a.png": target(330)}
    picture = desk.pdf("sheet", files, **SMALL).picture()
    corners = (picture.getpixel(at) for at in ((84, 84), (236, 84), (236, 236), (84, 236)))
    assert "".join("x" if colour == WHITE else "." for colour in corners) == cut


def test_text_keeps_out_of_the_one_corner_that_is_cut(desk):
    text = f'<text {PLACE} fill="pink" radius="20mm 0 0 0" corner="cut">First words</text>'
    word = desk.pdf("sheet", page(text)).find("First")
    assert (word.left - 20) + (word.bottom - 20) > 20


def test_a_cards_own_round_corners_are_filled_for_its_bleed(desk):
    front = '<card fill="red" radius="0 4mm 0 2mm"/>'
    pdf = desk.pdf("cards", deck("- name: a", front), bleed="3mm", **SMALL)
    card = pdf.area(RED)
    assert pdf.colour_at(card.right - 3.6, card.top + 3.6) == RED


@pytest.mark.parametrize("text", ["1.5", "1,5", "150%", " 150 % ", "1.5x", "×1.5"])
def test_zoom_is_read_as_spreadsheets_hold_it(text):
    assert parse_zoom(text) == 1.5


def test_focus_takes_words_in_any_case_and_order():
    read = map(parse_focus, ("Top Left", "right top", "centre", "12,5% 30%", " "))
    assert list(read) == [(0, 0), (1, 0), (0.5, 0.5), (0.125, 0.3), None]


ZOOMED = '<card><art slot="a" width="30mm" height="30mm" zoom="{{ card.zoom }}"/></card>'


@pytest.mark.parametrize(("cell", "side"), [("", 15), ("200%", 20)])
def test_a_cell_overrules_the_slots_zoom_unless_it_is_blank(desk, cell, side):
    files = deck(f"- {{name: a, zoom: '{cell}'}}", ZOOMED) | {"art/a.png": target()}
    files["game.yaml"] += "art: {a: {zoom: 1.5}}\n"
    assert desk.pdf("cards", files, **SMALL).area(RED).size == near((side, side))


@pytest.mark.parametrize(("cell", "hint"), [("150", "150%"), ("0", "1.5"), ("near", "1.5")])
def test_a_bad_zoom_is_placed_at_its_cell(desk, cell, hint):
    fault = desk.fault(deck(f"- name: a\n  zoom: {cell}", ZOOMED) | {"art/a.png": target()})
    assert where(fault) == "cards.yaml:2:9" and hint in fault.hint


def test_the_resolution_counts_the_zoom(desk):
    files = deck("- {name: a, zoom: 6}", ZOOMED) | {"art/a.png": target()}
    assert "127 dpi" in desk.fault(files, "warning", only=["cards"]).message


def test_a_lone_table_gives_the_stock_face_its_zoom(desk):
    def printed(zoom):
        files = {"cards.csv": f"name,text,zoom\na,Words.,{zoom}\n", "a.png": target(1500)}
        pdf, (note,) = desk.lone("cards.csv", files, **SMALL)
        return pdf.area(RED).size[0], "zoom from" in note.message, "zoom" in pdf.text().lower()

    (plain, *as_stat), (zoomed, *as_zoom) = printed("2"), printed("120%")
    assert as_stat == [False, True] and as_zoom == [True, False] and zoomed > plain * 1.15


def test_a_game_names_the_column_or_else_it_prints(desk):
    files = {"data/cards.csv": "name,zoom\na,120%\n", "art/a.png": target(1500)}
    for columns, prints in (("{}", True), ("{zoom: zoom}", False)):
        settings = game(f"cards: {{kind: deck, data: cards, columns: {columns}}}")
        assert ("120%" in desk.pdf("cards", files | settings).text()) == prints


TILES = {
    "clear.svg": '<svg viewBox="0 0 3 3"><path d="M0 0h3v1H0z" fill="#00f" fill-opacity=".5"/>'
    '<path d="M1 1h1v1H1z" fill="red"/></svg>',
    "a.png": target(120),
    "clear.png": target(120, (0, 0, 255, 128), "RGBA"),
    "a.svg": '<svg viewBox="0 0 3 3"><path d="M0 0h3v3H0z" fill="#00f"/>'
    '<path d="M1 1h1v1H1z" fill="red"/></svg>',
    "halves.svg": '<svg viewBox="0 0 3 3"><path d="M0 0h2v3H0z" fill="#00f"/>'
    '<path d="M1 0v3h2V0z" fill="#00f"/><path d="M1 1h1v1H1z" fill="red"/></svg>',
}


@pytest.mark.parametrize("name", TILES)
def test_tiles_keep_step_into_the_bleed_and_show_no_seams(desk, name):
    image = f'<image src="{name}" fit="tile" tile-size="6.1mm" focus="top left" alt="none"/>'
    files = deck("- name: a", f'<card fill="white">{image}</card>') | {f"art/{name}": TILES[name]}
    pdf = desk.pdf("cards", files, bleed="5mm", **SMALL)
    reds, picture = pdf.area(RED), pdf.picture(dots_per_mm=7)
    # From a tile that lies wholly in the bleed, on to the card's right and foot.
    assert reds.size == near((11 * 6.1 + 6.1 / 3, 88.9 + 5 + 6.1 * 2 / 3))
    y, left = round((reds.top + 6.1 * 3.8) * 7), round(reds.left * 7)
    greens = {picture.getpixel((x, y))[1] for x in range(left, left + 460)}
    assert max(greens) - min(greens) < 4


@pytest.mark.parametrize(
    ("attributes", "severity", "words"),
    [
        ('fit="tile" tile-size="0"', "error", "too small"),
        ('fit="tile" tile-size="1mm 2mm 3mm"', "error", "width and a height"),
        ('fit="tile" tile-size="0.5mm" width="900mm" height="900mm"', "error", "too many"),
        ('tile-size="5mm"', "warning", 'fit="tile"'),
        ('radius="1mm 2mm 3mm 4mm 5mm"', "error", "too many lengths"),
        ('radius="1mm -2mm"', "error", "negative"),
        ('radius="1mm 2mm" shape="arch"', "warning", "no effect"),
    ],
)
def test_a_bad_value_is_reported(desk, attributes, severity, words):
    files = page(f'<image src="a.svg" x="0" y="0" {attributes}/>') | {"art/a.svg": TILES["a.svg"]}
    fault = desk.fault(files, severity, only=["sheet"])
    assert words in fault.message and where(fault).startswith("sheet.xml:2")


def test_a_tile_is_checked_at_its_own_size(desk):
    image = f'<image src="a.png" {PLACE} fit="tile" tile-size="16mm" alt="none"/>'
    files = page(image) | {"art/a.png": target(120)}
    assert "190 dpi" in desk.fault(files, "warning", only=["sheet"]).message
