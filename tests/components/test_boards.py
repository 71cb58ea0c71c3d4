"""The stock score track, maps and dividers."""

import itertools
import math
import re

import pytest
from PIL import Image

from make_print.model.shapes.lattice import Lattice
from support import REPOSITORY, game, image_bytes, where

RED, BLUE = (255, 0, 0), (0, 0, 255)
IMPORT = '{% import "stock/boards" as boards %}\n'


def stock(template, values, **settings):
    mat = f"m: {{kind: mat, template: {template}, size: 180mm x 150mm, values: {{{values}}}}}"
    return game(mat, **settings)


def own(body, **settings):
    mat = "m: {kind: mat, template: own, size: 180mm x 150mm}"
    template = f'{IMPORT}<mat padding="5mm">\n{body}\n</mat>'
    return game(mat, **settings) | {"templates/own.xml": template}


def dividers(settings, rows="name\nAxes\nBows\nClubs\nDarts"):
    decks = (
        f"d: {{kind: deck, data: kinds, {settings}}}, c: {{kind: deck, data: kinds, size: euro}}"
    )
    return game(decks) | {"data/kinds.csv": rows}


@pytest.mark.parametrize(("first", "last"), [(0, 11), (9, 1)])
def test_a_track_has_each_number_once(desk, first, last):
    pdf = desk.pdf("m", own(f'{{{{ boards.track({first}, {last}, facing="upright") }}}}'))
    numbers = re.findall(r"\d+", pdf.text().partition("Test")[0])
    assert sorted(map(int, numbers)) == [*range(min(first, last), max(first, last) + 1)]


def test_a_track_runs_clockwise_from_its_corner_in_even_steps(desk):
    pdf = desk.pdf("m", own('{{ boards.track(101, 137, "bottom-right", facing="upright") }}'))
    spots = [pdf.find(str(number)).centre for number in range(101, 138)]
    xs, ys = zip(*spots, strict=True)
    assert spots[0] == pytest.approx((max(xs), max(ys)), abs=1)
    assert spots[1][0] < spots[0][0] - 10
    steps = [math.dist(*pair) for pair in itertools.pairwise([*spots, spots[0]])]
    assert max(steps) / min(steps) < 1.2


def test_the_examples_pass_a_strict_check(desk):
    page = (REPOSITORY / "docs/boards.md").read_text("utf-8")
    settings, template = re.findall(r"(?s)```\w+\n(.*?)```", page)
    mat = "  own: {kind: mat, template: own, size: 300mm}\n"
    files = {
        "game.yaml": f"title: Test\ntheme: gothic\n{settings}{mat}",
        "templates/own.xml": template,
        "data/kinds.csv": "name,icon,text\nWeapons,sword,Deal two.\nWandering Monsters,skull,",
    }
    assert not desk.check(
        files, strict=True, only=["board", "marches", "dividers", "own"]
    ).diagnostics


@pytest.mark.parametrize("kind", ["square", "pointy", "flat"])
@pytest.mark.parametrize("shifted", [0, 1])
def test_every_side_of_every_cell_is_drawn_once(kind, shifted):
    def sides(points):
        return [frozenset(pair) for pair in itertools.pairwise(points)]

    grid = Lattice(kind, 5, 4, shifted)
    lines, ring = grid.lines()
    drawn = [side for run in [*lines, [*ring, ring[0]]] for side in sides(run)]
    rings = map(grid.corners, grid.cells())
    assert len(drawn) == len({*drawn})
    assert {*drawn} == {side for each in rings for side in sides([*each, each[0]])}
    assert tuple(map(max, zip(*ring, strict=True))) == pytest.approx(grid.size)


@pytest.mark.parametrize(("side", "count"), [(1, 1), (2, 7), (3, 19), (4, 37)])
def test_a_hexagon_of_hexes_is_whole_and_centred(side, count):
    grid = Lattice.hexagon("flat", side)
    centres = [grid.centre(cell) for cell in grid.cells()]
    assert len(centres) == count
    middle = [2 * sum(axis) / count for axis in zip(*centres, strict=True)]
    assert middle == pytest.approx(grid.size)


@pytest.mark.parametrize(("offset", "drop"), [("even", 12.7), ("odd", -12.7)])
def test_hexes_have_their_true_size_and_offset(desk, offset, drop):
    things = "[{cell: 101, fill: '#f00'}, {cell: 0201, fill: '#00f'}]"
    pdf = desk.pdf("m", stock("map", f"grid: hex-flat, offset: {offset}, things: {things}"))
    (x1, y1), (x2, y2) = pdf.area(RED).centre, pdf.area(BLUE).centre
    assert (x2 - x1, y2 - y1) == pytest.approx((25.4 * 3**0.5 / 2, drop), abs=0.3)
    assert pdf.find("0201").centre[0] == pytest.approx(x2, abs=0.4)


def test_a_map_fills_what_its_neighbours_leave_within_a_track(desk):
    body = """{% call boards.track(101, 140, depth="15mm") %}<row><box width="47mm"/>
        {% call boards.map(columns=5, numbering="none") %}{{ boards.at("a1 0501", fill="#f00") }}
        {% endcall %}</row>{% endcall %}"""
    # The mat's padding, the track and the panel's margin leave 137 mm.
    assert desk.pdf("m", own(body)).area(RED).size == pytest.approx((90, 18), abs=1)


def test_things_from_a_table_and_the_template_share_a_cell(desk):
    body = """{% call boards.map(things="places", numbering=1) %}{{ boards.at(2, text="Ford") }}
        {% call boards.at(2) %}<box fill="#f00" height="100%"/>{% endcall %}{% endcall %}"""
    pdf = desk.pdf("m", own(body) | {"data/places.csv": "hex,name,notes\n2,Mill,Haunted"})
    mill, ford, box = pdf.find("Mill"), pdf.find("Ford"), pdf.area(RED)
    assert box.bottom < mill.top < mill.bottom < ford.top < box.top + 25
    assert box.centre[0] == pytest.approx(ford.centre[0], abs=0.5)


def test_a_wargames_map_is_within_the_limits(desk):
    values = "{grid: hex-flat, columns: 40, rows: 30, cell: 8mm}"
    pdf = desk.pdf("m", game(f"m: {{kind: mat, template: map, size: 310x300mm, values: {values}}}"))
    assert "4030" in pdf.text(len(pdf) - 1)


def test_a_picture_fills_its_cell_and_the_board_shows_through_the_rest(desk):
    body = """<stack fill="#00f" height="100%">
        {% call boards.map(grid="hex", side=2, cell="300px", numbering="none", fill="none") %}
        {{ boards.at("B2", picture="red.png", fit="cover") }}{% endcall %}</stack>"""
    files = own(body, dpi=300) | {"art/red.png": image_bytes(Image.new("RGB", (400, 400), RED))}
    pdf = desk.pdf("m", files)
    cell = pdf.area(RED)
    assert cell.size == pytest.approx((25.4, 29.3), abs=0.8)
    assert pdf.colour_at(cell.left + 2, cell.top + 2) == BLUE


def test_a_hexagonal_mat_has_a_hexagonal_map(desk):
    mat = "m: {kind: mat, template: map, size: hex-mat, values: {side: 2}}"
    assert len(re.findall(r"0\d0\d", desk.pdf("m", game(mat), strict=True).text())) == 7


def test_a_missing_picture_is_reported_where_it_is_named(desk):
    files = stock("map", "things: spots") | {"data/spots.csv": "cell,picture\nA1,inn.png"}
    assert where(desk.fault(files, "warning")) == "spots.csv:2:4"


@pytest.mark.parametrize(
    ("template", "values", "blamed", "words"),
    [
        ("map", "grid: hexes", "hexes", "cannot be `hexes`"),
        ("map", "columns: 40, cell: 1in", "40", "needs 1016.0 ×"),
        ("map", "offset: odd", "odd", "no effect on a grid of squares"),
        ("map", "things: [{cell: A1, icn: sun}]", "icn", "has no `icn`"),
        ("map", "things: [{cell: A1, icon: sun, fit: cover}]", "cover", "has no `picture`"),
        ("map", "things: [{cell: A1, component: pawns}]", "pawns", "unknown component"),
        ("score-track", "to: 900", "900", "too small for their numbers"),
        ("score-track", "things: [{cell: 100, icon: sun}]", "100", "no space `100`"),
    ],
)
def test_a_bad_value_is_refused_where_it_is_written(desk, template, values, blamed, words):
    fault = desk.fault(files := stock(template, values))
    assert words in fault.message
    assert files["game.yaml"].split("\n")[1][fault.place.column - 1 :].startswith(blamed)


def test_an_unknown_cell_is_refused_in_its_table(desk):
    fault = desk.fault(stock("map", "things: spots") | {"data/spots.csv": "icon,cell\nsun,Z9"})
    assert (where(fault), fault.message) == ("spots.csv:2:5", "this map has no cell `Z9`")


@pytest.mark.parametrize("thing", ['"Z9", icon="sun"', '"A1", icon="snu"'])
def test_a_bad_thing_is_refused_at_the_designers_line(desk, thing):
    fault = desk.fault(
        own(f"{{% call boards.map() %}}\n{{{{ boards.at({thing}) }}}}{{% endcall %}}")
    )
    assert where(fault) == "own.xml:4:1"


def test_dividers_are_sized_from_their_cards(desk):
    files = dividers("divides: c, sleeved: true, sideways: true, tab-height: 12mm, front: plain")
    files |= {"templates/plain.xml": '<card fill="#f00"/>', "data/kinds.csv": "name\nAxes"}
    size = desk.pdf("d", files).area(RED).size
    assert sorted(size) == pytest.approx([59 + 3 + 12, 92 + 3], abs=0.3)


def test_a_lone_tables_dividers_stand_above_its_cards(desk):
    pdf, _ = desk.lone("kinds.csv", {"kinds.csv": "name\nAxes"}, template="divider", size="50x60mm")
    tab, footer = pdf.find("Axes"), pdf.text(1)
    assert "backs" in footer
    assert pdf.colour_at(tab.centre[0], tab.centre[1] + 62) != (255, 255, 255)


def test_tabs_are_staggered_and_lie_behind_their_fronts(desk):
    rows = "name,tab\nAxes,\nBows,\nClubs,right"
    pdf = desk.pdf("d", dividers("divides: poker", rows))
    fronts = [pdf.find(name).centre[0] for name in ("Axes", "Bows", "Clubs")]
    backs = [pdf.size()[0] - pdf.find(name, 1).centre[0] for name in ("Axes", "Bows", "Clubs")]
    assert backs == pytest.approx(fronts, abs=0.5)
    assert [b - a for a, b in itertools.pairwise(fronts)] == pytest.approx([94, 63.5], abs=1)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("divides: cc", "neither a deck"),
        ("divides: c, size: poker", "take their `size`"),
        ("divides: c, tab: top", "cannot be `top`"),
        ("tab: left", "is for dividers"),
    ],
)
def test_a_bad_divider_is_refused(desk, settings, words):
    fault = desk.fault(dividers(settings))
    assert words in fault.message
    assert where(fault).startswith("game.yaml:2")
