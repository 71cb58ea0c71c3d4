"""Dice: their nets fold into the solid, and their faces print what the rows say."""

import math
import re
from itertools import combinations, pairwise

import pytest

from cut_files import cut_files
from make_print.impose.solids import FACE_COUNTS, solid_of
from make_print.impose.unfolding import unfold
from make_print.layout.shaped.polygons import inside, overlap
from support import MM, REPOSITORY, game, where

# The angle between two faces, from any book of geometry.
DIHEDRAL = {4: 70.528779, 6: 90.0, 8: 109.471221, 12: 116.565051, 20: 138.189685}


def die(rows, settings="", piece="die"):
    return game(f"die: {{kind: deck, piece: {piece}, data: faces, {settings}}}") | {
        "data/faces.csv": rows
    }


def numbered(count, settings="", piece="die"):
    return die("\n".join(["name", *map(str, range(1, count + 1))]), settings, piece)


def corners(path):
    return list(zip(path.points[::2], path.points[1::2], strict=True))


def middle(points):
    return tuple(sum(axis) / len(points) for axis in zip(*points, strict=True))


def sides(points):
    return list(pairwise([*points, points[0]]))


def is_same(one, other):
    return any(max(map(math.dist, one, way)) < 0.01 for way in (other, other[::-1]))


def minus(a, b):
    return [p - q for p, q in zip(a, b, strict=True)]


def cross(a, b):
    return [a[n - 2] * b[n - 1] - a[n - 1] * b[n - 2] for n in range(3)]


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True))


def turned(point, hinge, angle):
    axis, arm = [v / math.dist(*hinge) for v in minus(hinge[1], hinge[0])], minus(point, hinge[0])
    cos, sin, across = math.cos(angle), math.sin(angle), cross(axis, arm)
    return tuple(
        hinge[0][n] + arm[n] * cos + across[n] * sin + axis[n] * dot(axis, arm) * (1 - cos)
        for n in range(3)
    )


def kite_bend(kite, side):
    """How far a d10 bends at a side, by the cosine rule at a corner where three kites meet."""
    at = [complex(*point) for point in kite]
    turns = ((at[n - 1] - at[n]) / (at[(n + 1) % 4] - at[n]) for n in (1, 2))
    shoulder, foot = (abs(math.atan2(turn.imag, turn.real)) for turn in turns)
    is_long = math.dist(*side) > math.dist(*kite[1:3]) + 0.01
    a, b, facing = (shoulder, shoulder, foot) if is_long else (shoulder, foot, shoulder)
    cos = (math.cos(facing) - math.cos(a) * math.cos(b)) / (math.sin(a) * math.sin(b))
    return math.pi - math.acos(cos)


def folded(faces, tabs, folds):
    """Each face and tab in space, after every fold is made away from the printed side."""
    parts, hinges, waiting = [*faces, *tabs], {0: []}, [0]
    for host in waiting:
        for side in sides(parts[host]):
            if any(is_same(side, fold) for fold in folds):
                angle = math.radians(180 - DIHEDRAL.get(len(faces), 0))
                angle = kite_bend(faces[0], side) if len(faces) == 10 else angle
                for n, part in enumerate(parts):
                    if n not in hinges and any(is_same(side, own) for own in sides(part)):
                        hinges[n] = [([(*end, 0.0) for end in side], angle), *hinges[host]]
                        waiting.append(n)
    spatial = []
    for n, part in enumerate(parts):
        points = [(*point, 0.0) for point in part]
        for hinge, angle in hinges[n]:
            points = [turned(point, hinge, angle) for point in points]
        spatial.append(points)
    return spatial[: len(faces)], spatial[len(faces) :]


def flat(count, width=25 * MM):
    net, outline = unfold(solid_of(count), width), solid_of(count).corners
    faces = [[place.point(x * width, y * width) for x, y in outline] for place in net.places]
    return net, faces, [corners(tab) for tab in net.tabs], [corners(fold) for fold in net.folds]


def holds(face, point):
    normal = cross(minus(face[1], face[0]), minus(face[2], face[0]))
    normal = [value / math.hypot(*normal) for value in normal]
    if abs(dot(normal, minus(point, face[0]))) > 0.01:
        return False
    return all(dot(cross(minus(b, a), minus(point, a)), normal) > -0.1 for a, b in sides(face))


@pytest.mark.parametrize("count", FACE_COUNTS)
def test_a_net_folds_into_its_solid(count):
    net, *parts = flat(count)
    faces, tabs = folded(*parts)
    edges = [side for face in faces for side in sides(face)]
    assert all(sum(is_same(edge, other) for other in edges) == 2 for edge in edges)
    assert min(math.dist(middle(a), middle(b)) for a, b in combinations(faces, 2)) > 10
    # The hinges are a tree, and every other edge has one tab, which lies flat within a face.
    assert len(tabs) == len(edges) // 2 - (count - 1)
    assert not any(is_same(a[:2], b[:2]) for a, b in combinations(tabs, 2))
    for tab in tabs:
        assert sum(all(holds(face, point) for point in tab) for face in faces) == 1
    if count > 4:
        centre = middle([middle(face) for face in faces])
        for face, opposite in zip(faces, reversed(faces), strict=True):
            assert math.dist(middle([middle(face), middle(opposite)]), centre) < 0.01
    assert all(place.a * place.d - place.b * place.c > 0.999 for place in net.places)


@pytest.mark.parametrize("count", FACE_COUNTS)
@pytest.mark.parametrize("width", [8, 90])
def test_nothing_overlaps_on_the_paper_and_the_cut_goes_round_it_all(count, width):
    net, faces, tabs, _ = flat(count, width * MM)

    def shrunk(part):
        x, y = middle(part)
        return [(x + (u - x) * 0.999, y + (v - y) * 0.999) for u, v in part]

    def area(part):
        return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in sides(part)))

    assert not any(overlap(*pair) for pair in combinations(map(shrunk, faces + tabs), 2))
    assert area(corners(net.edge)) == pytest.approx(sum(map(area, faces + tabs)))


def test_opposite_faces_of_a_printed_d6_add_to_seven_whatever_the_order_of_rows(desk):
    files = die("name\n3\n1\n2\n6\n4\n5", "front: face") | {
        "templates/face.xml": '<card valign="middle"><text align="center">#{{ card.name }}</text></card>'
    }
    pdf, cuts = desk.pdf("die", files), cut_files(desk, only=["die"])["die-sheet-1"]
    _, faces, tabs, folds = flat(6, 25 * MM)
    (left, top, *_), solid = cuts.box("cut"), folded(faces, tabs, folds)[0]
    centres = {}
    for number in range(1, 7):
        x, y = pdf.find(f"#{number}").centre
        on = [inside([face], (x - left) * MM, (y - top) * MM) for face in faces]
        centres[number] = middle(solid[on.index(True)])
    for number in (1, 2, 3):
        assert math.dist(centres[number], centres[7 - number]) == pytest.approx(25 * MM)
    assert cuts.length("fold") == pytest.approx(12 * 25, abs=0.05)


@pytest.mark.parametrize("ink", ["full", "low"])
def test_a_die_with_no_data_has_21_pips(desk, ink):
    pdf = desk.pdf("die", game("die: {kind: deck, piece: die, colour: black}"), ink=ink)
    left, top, _, _ = cut_files(desk, only=["die"])["die-sheet-1"].box("cut")
    picture, found = pdf.picture(), []
    for face in flat(6)[1]:
        x, y = (value / MM for value in middle(face))
        spots = [(left + x + i * 6.3, top + y + j * 6.3) for i in (-1, 0, 1) for j in (-1, 0, 1)]
        lights = [picture.getpixel((u * 4, v * 4))[0] > 200 for u, v in spots]
        found.append(lights.count(ink == "full"))
    assert found == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(("count", "piece"), [(10, "die"), (12, "die"), (20, "die-stickers")])
def test_numbered_dice_pass_a_close_check(desk, count, piece):
    result = desk.check(numbered(count, piece=piece), strict=True, only=["die"])
    assert result.ok and not result.diagnostics


@pytest.mark.parametrize("ink", ["full", "low"])
def test_six_and_nine_are_underlined_and_eight_is_not(desk, ink):
    files = numbered(10, "colour: black, size: 30mm, shape: round", "die-stickers")
    pdf = desk.pdf("die", files, ink=ink)
    picture = pdf.picture(dots_per_mm=8)

    def is_underlined(words):
        box = pdf.find(words)
        below = range(int(box.bottom * 8) + 3, int(box.bottom * 8) + 24)
        lights = {picture.getpixel((box.centre[0] * 8, y))[2] > 128 for y in below}
        return len(lights) == 2

    assert [is_underlined(words) for words in "689"] == [True, False, True]


def test_count_repeats_a_face_and_copies_is_the_number_of_dice(desk):
    files = die("name,icon,count\nHit,sword,4\nMiss,,2", "copies: 1 per player")
    result = desk.build(files, players=3, backs="separate")
    assert {file.path.stem: file.holds for file in result.files}["die"] == "3 dice"
    assert desk.read("die").text().count("Hit") == 12
    assert desk.read("print-and-play").text().count("Miss") == 6
    guide = desk.read("how-to-print").text()
    assert "3 dice 1 1 Card" in guide and "Fold up each die" in guide


def test_stickers_are_the_same_faces_by_one_word(desk):
    result = desk.build(die("name,count\nHit,4\nMiss,2", "copies: 2", "die-stickers"))
    assert result.files[0].holds == "12 stickers"
    assert "Sticker paper" in desk.read("how-to-print").text()
    assert not cut_files(desk, only=["die"])["die-sheet-1"].strokes["fold"]


@pytest.mark.parametrize(
    ("files", "message", "hint"),
    [
        (numbered(7), "has 7 faces", "add 1 face to make a d8"),
        (numbered(21, piece="die-stickers"), "has 21 faces", "remove 1 face to make a d20"),
        (numbered(6, piece="d6"), "unknown piece", "piece: die"),
        (numbered(6, piece="Stickers"), "unknown piece", "die-stickers"),
        (numbered(6, "size: 20mm x 30mm"), "one length", "20mm"),
        (numbered(6, "size: 6mm"), "too small", "8mm"),
        (numbered(6, "size: 90mm"), "can be printed", "smaller `size`"),
        (numbered(6, "back: card-back"), "no backs", "remove `back`"),
        (numbered(6, "overflow: continue"), "no further faces", "remove `overflow`"),
        (numbered(6, "shape: round"), "gives their shape", "die-stickers"),
        (die("pips,count\n12,1\n1,5"), "from 0 to 9 pips", "numeral"),
    ],
)
def test_a_die_that_cannot_be_made_says_why(desk, files, message, hint):
    fault = desk.fault(files, only=["die"])
    assert message in fault.message and hint in fault.hint
    assert where(fault).startswith(("game.yaml:2", "faces.csv:2"))


def test_a_net_is_never_printed_in_part(desk):
    text = desk.pdf("die", die("name,count\nHit,4\nMiss,2"), cards=["Miss"]).text()
    assert (text.count("Hit"), text.count("Miss")) == (4, 2)


def test_dice_that_share_sheets_stay_dice(desk):
    files = game("a: {kind: deck, piece: die}, b: {kind: deck, piece: die}")
    result = desk.build(files, only=["a", "b"], share_sheets=True)
    assert [file.holds for file in result.files] == ["1 die", "1 die"]


def test_a_lone_table_can_be_a_die(desk):
    rows = {"loot.csv": "name,count\nGold,5\nTrap,3"}
    pdf, _ = desk.lone("loot.csv", rows, template="die")
    assert pdf.text().count("Gold") == 5 and len(pdf) == 1


def test_a_folder_of_pictures_can_be_a_die(desk):
    art = '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="blue"/></svg>'
    pdf, _ = desk.lone("loot", {f"loot/side{n}.svg": art for n in range(6)}, template="die")
    assert "side" not in pdf.text()
    assert pdf.area((0, 0, 255)).size == pytest.approx((103, 78), abs=0.5)


def test_the_documented_face_lies_in_the_middle_of_a_triangle(desk):
    face = re.search(
        r"(?s)```xml\n(.*?)```", (REPOSITORY / "docs/standees-and-dice.md").read_text("utf-8")
    )
    files = die("name,count\nX,1\nO,3", "front: f", "die-stickers") | {"templates/f.xml": face[1]}
    pdf = desk.pdf("die", files, cards=["X"])
    (triangle,) = cut_files(desk, only=["die"], cards=["X"])["die-sheet-1"].strokes["cut"]
    assert pdf.find("X").centre == pytest.approx(middle(triangle[:3]), abs=0.4)
