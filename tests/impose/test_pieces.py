"""Pieces that are polygons and paths: their size, bleed, backs and nesting."""

import math
from itertools import combinations
from urllib.parse import unquote

import pytest
from PIL import Image, ImageDraw

import make_print
from make_print.cli.commands import printed
from make_print.impose.grid import plan_grid
from make_print.impose.paper import Paper
from make_print.impose.pattern import Pattern
from make_print.impose.shared_cuts import shared_cuts
from make_print.layout.shaped.polygons import corners_of, distance, overlap, sides_of
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import ContentError
from make_print.model.length import PAPER_SIZES, Size
from make_print.model.shapes.geometry import IDENTITY, Rect, outline, rotation
from make_print.model.shapes.outlines import edge_of, mirrored, parse_shape, regular, regular_size
from make_print.preview.edges import edges_of
from support import MM, deck, game, image_bytes, where

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
ONE = "- name: A"
PLAIN = '<card fill="#ff0000"/>'
WEDGE = "M0 0 L10 10 H0 Z"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">{}</svg>'


def laid(name, gap, room):
    """The outlines of a nest."""
    shape = parse_shape(name)
    size = regular_size(regular(shape), Size(100, 100))
    return [
        outline(shape, cell).transformed(
            rotation(turn, (cell.left + cell.right) / 2, (cell.top + cell.bottom) / 2)
        )
        for cell, turn, _ in Pattern(size, gap / 2, shape).spots(room)
    ]


def length_of(path):
    return sum(math.dist(side[:2], side[2:]) for side in sides_of(path, IDENTITY))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Circle", "round"),
        ("hex", "hex"),
        ("hexagon", "6 sides flat"),
        ("pointy-top hex", "6 sides pointy"),
        ("triangle", "3 sides pointy"),
        ("12-sided pointy", "12 sides pointy"),
        ("m1,1 h2 v4", "M0 0 L1000 0 L1000 1000 Z"),
        ("octagon inset 1in", "8 sides flat inset 72.0000pt"),
    ],
)
def test_a_shape_reads_back_as_itself(written, meant):
    assert parse_shape(written) == meant == parse_shape(meant)


@pytest.mark.parametrize(
    "written", ["hexagn", "2 sides", "101 sides", "round flat", "M0 0 L5 5", "M0 0 L5 5 x", "a.svg"]
)
def test_a_bad_shape_has_a_hint(written):
    with pytest.raises(ContentError) as caught:
        parse_shape(written)
    assert caught.value.hint


@pytest.mark.parametrize("sides", [3, 5, 6, 8, 11])
@pytest.mark.parametrize("way", ["pointy", "flat"])
def test_a_polygon_is_regular_in_any_box_and_is_inset_evenly(sides, way):
    shape, box = f"{sides} sides {way}", Rect(10, 20, 310, 120)
    edge = sides_of(edge_of(shape, box), IDENTITY)
    assert len({round(math.dist(side[:2], side[2:]), 6) for side in edge}) == 1
    assert sum(abs(side[1] - 20) < 1e-6 for side in edge) == (1 if way == "pointy" else 2)
    for corner in corners_of(edge_of(shape, box, -5)):
        assert min(distance(side, *corner) for side in edge) == pytest.approx(5)


def test_a_curve_is_stretched_by_its_line_and_not_its_handles():
    edge = edge_of(parse_shape("M0 0 C0 40 30 40 30 0 Z"), Rect(0, 0, 60, 60))
    assert max(y for _, y in corners_of(edge)) == pytest.approx(60, abs=0.01)
    assert mirrored(mirrored(parse_shape(WEDGE))) == parse_shape(WEDGE)


@pytest.mark.parametrize("name", ["hexagon", "hexagon pointy", "triangle", "triangle flat"])
@pytest.mark.parametrize("gap", [0, 12])
def test_nested_pieces_are_just_their_gap_apart(name, gap):
    pieces, near = laid(name, gap, Size(330, 330)), 0
    for one, other in combinations(pieces, 2):
        middles = [((a + c) / 2, (b + d) / 2) for a, b, c, d in sides_of(one, IDENTITY)]
        apart = min(distance(side, *at) for side in sides_of(other, IDENTITY) for at in middles)
        assert apart > gap - 1e-6
        near += apart < gap + 1e-6
        if gap:
            assert not overlap(corners_of(one), corners_of(other))
    assert near >= len(pieces)
    assert all(Rect(0, 0, 330, 330).within(p.bounds) == p.bounds for p in pieces if gap)


def test_each_shared_cut_is_drawn_once():
    hexagons = laid("hexagon", 0, Size(176, 220))
    # Four of them share five sides.
    assert len(hexagons) == 4
    assert length_of(shared_cuts(hexagons)) == pytest.approx((24 - 5) * 50, abs=0.01)


def test_cuts_between_triangles_run_straight_across():
    cuts = sides_of(shared_cuts(laid("triangle", 0, Size(300, 175))), IDENTITY)
    lengths = sorted(round(math.dist(cut[:2], cut[2:])) for cut in cuts)
    assert lengths == [100] * 4 + [200] * 6 + [300]


@pytest.mark.parametrize(
    ("name", "size", "in_rows", "nested"), [("hexagon", 50, 20, 28), ("triangle", 30, 48, 120)]
)
def test_nesting_fits_more_on_a_sheet(name, size, in_rows, nested):
    shape, papers = parse_shape(name), Paper(PAPER_SIZES["a4"]).both_ways
    piece = regular_size(regular(shape), Size(size * MM, size * MM))
    patterns = (Pattern(piece, 1.5 * MM), Pattern(piece, 0.0, shape))
    assert [len(plan_grid(p, papers, 9999, False).spots) for p in patterns] == [in_rows, nested]


@pytest.mark.parametrize(
    ("settings", "step"),
    [
        ("shape: hex", "Cut around"),
        ("shape: hex, sheet: {nest: true}", "Cut along"),
        ("shape: hexagon, sheet: {nest: false}", "Cut around"),
    ],
)
def test_the_older_word_nests_only_when_asked(desk, settings, step):
    guide = desk.pdf("how-to-print", deck(ONE, PLAIN, f"size: 40mm, {settings}")).text()
    assert [each for each in ("Cut around", "Cut along") if each in guide] == [step]


def test_one_length_is_the_longer_way(desk):
    files = deck(ONE, PLAIN, "size: 50mm, shape: hexagon pointy, sheet: {marks: false}")
    assert desk.pdf("cards", files).area(RED).size == pytest.approx((43.3, 50), abs=0.4)
    fault = desk.fault(deck(ONE, PLAIN, "size: 50x20mm, shape: hexagon"), "warning", only=["cards"])
    assert "23.1 × 20 mm" in fault.message


@pytest.mark.parametrize("backs", ["long-edge", "short-edge", "separate", "fold"])
@pytest.mark.parametrize("shape", [WEDGE, "triangle"])
def test_each_back_shares_its_fronts_cut_and_its_way_up(desk, shape, backs):
    face = '<card fill="#ff0000"><box x="0" y="70%" right="0" bottom="0" fill="#0000ff"/></card>'
    settings = f"size: 40mm, shape: {shape}, back: front, sheet: {{marks: off, footer: off}}"
    assert desk.build(
        deck("- count: 4", face, settings), only=["cards"], backs=backs, bleed="1mm"
    ).ok
    if backs == "separate":
        front, back = (desk.read(f"cards-{side}").picture(0, 2) for side in ("fronts", "backs"))
    else:
        front, back = (desk.read("cards").picture(n, 2) for n in (0, backs != "fold"))
    back = back.transpose(Image.FLIP_TOP_BOTTOM if backs == "short-edge" else Image.FLIP_LEFT_RIGHT)
    spots = [(x, y) for x in range(0, front.width, 5) for y in range(0, front.height, 5)]
    pairs = [(front.getpixel(at), back.getpixel(at)) for at in spots]
    solid = [pair for pair in pairs if {*pair} <= {RED, BLUE, WHITE} and pair != (WHITE, WHITE)]
    assert len(solid) > 200
    assert sum(one != other for one, other in solid) < len(solid) / 100


def test_a_border_of_the_pieces_own_shape_runs_into_its_bleed(desk):
    face = '<card shape="{{ shape }}" fill="#ff0000" stroke="#0000ff" stroke-width="1mm"/>'
    sheet = "sheet: {origin: 20mm 20mm, marks: false}"
    pdf = desk.pdf("cards", deck(ONE, face, f"size: 40mm, shape: {WEDGE}, {sheet}"), bleed="3mm")
    # From the middle of the slanting side, outward.
    along = [pdf.colour_at(40 + d / 2**0.5, 40 - d / 2**0.5) for d in (-2, -0.5, 2.5, 3.6)]
    assert along == [RED, BLUE, BLUE, WHITE]
    assert pdf.colour_at(17.5, 40) == BLUE


def test_a_picture_that_is_clear_outside_its_cut_still_bleeds(desk):
    tile = Image.new("RGBA", (600, 520))
    corners = [(150, 0), (450, 0), (600, 260), (450, 520), (150, 520), (0, 260)]
    ImageDraw.Draw(tile).polygon(corners, fill=RED)
    files = deck(ONE, "", "size: 40mm, shape: hexagon, sheet: {origin: 20mm 20mm}")
    files["game.yaml"] = files["game.yaml"].replace("front: front", "front: tile.png")
    pdf = desk.pdf("cards", files | {"art/tile.png": image_bytes(tile)}, bleed="3mm")
    assert pdf.colour_at(23.3, 27.7) == pytest.approx(RED, abs=8)
    assert pdf.colour_at(21, 26) == WHITE


def test_a_files_shapes_give_one_outline_without_its_ground(desk):
    shapes = '<rect x="2" y="2" width="4" height="16"/><g transform="translate(0 12)">'
    shapes += '<rect x="2" y="2" width="8" height="4"/></g><path d="M0 0h20v20H0z" fill="none"/>'
    files = deck(ONE, PLAIN, "size: 80mm, shape: ell.svg, sheet: {origin: 20mm 20mm}")
    pdf = desk.pdf("cards", files | {"art/ell.svg": SVG.format(shapes)})
    assert pdf.area(RED).size == pytest.approx((43, 83), abs=0.4)
    assert [pdf.colour_at(*at) for at in ((30, 30), (55, 95), (55, 30))] == [RED, RED, WHITE]


@pytest.mark.parametrize(
    ("drawn", "words"),
    [
        ('<circle cx="2" cy="2" r="1"/><circle cx="9" cy="9" r="1"/>', "2 separate pieces"),
        ("<text>a</text>", "no shape to cut"),
        ('<path d="M0 0 L1"/>', "wrong count"),
    ],
)
def test_a_file_with_no_one_outline_is_an_error_in_that_file(desk, drawn, words):
    fault = desk.fault(deck(ONE, PLAIN, "shape: a.svg") | {"art/a.svg": SVG.format(drawn)})
    assert words in fault.message and where(fault).startswith("a.svg")


@pytest.mark.parametrize("shape", ["triangle flat", "pentagon", "diamond", WEDGE])
def test_the_stock_token_keeps_its_words_in_the_safe_zone_on_both_sides(desk, shape):
    files = deck("- {name: Gold mine, icon: star}", "", f"size: 45mm, shape: {shape}, back: token")
    files["game.yaml"] = files["game.yaml"].replace("front: front", "front: token")
    assert desk.check(files, strict=True, only=["cards"]).diagnostics == ()


def test_a_stamp_keeps_inside_a_point(desk):
    files = deck(ONE, PLAIN, "size: 60mm, shape: triangle flat, stamp: true, sheet: {origin: 20mm}")
    files["game.yaml"] += "version: Draft 12\n"
    stamp = desk.pdf("cards", files).find("Draft 12")
    assert stamp.size[0] < (20 + 60 * 0.866 - stamp.bottom) / 0.866


def test_a_new_shape_is_a_change(desk):
    desk.write(deck(ONE, PLAIN, "size: 40mm, shape: octagon"))
    assert printed(str(desk.game), make_print.Options()) == 0
    result = desk.build(
        deck(ONE, PLAIN, "size: 40mm, shape: 12 sides"), changed=True, only=["cards"]
    )
    assert "cards-changed.pdf" in [file.path.name for file in result.files]


def test_the_preview_is_given_each_sides_cut():
    wedge = Deck(name="a", place=None, kind="deck", size=Size(90, 60), shape=parse_shape(WEDGE))
    front, back = (unquote(side["cut"]) for side in edges_of(wedge))
    assert "M0.00 0.00L90.00 60.00L0.00 60.00Z" in front
    assert "M90.00 0.00L0.00 60.00L90.00 60.00Z" in back


@pytest.mark.parametrize("front", ["token", "blank"])
def test_a_scribble_is_refused_as_a_shape(desk, front):
    points = " ".join(f"{n * 37 % 101} {n * n * 53 % 103}" for n in range(400))
    files = game(f"t: {{kind: deck, front: {front}, size: 30mm, shape: M{points}Z}}")
    fault = desk.fault(files | {"templates/blank.xml": "<card/>"})
    assert "crosses itself" in fault.message
    assert where(fault).startswith("game.yaml:2:")
