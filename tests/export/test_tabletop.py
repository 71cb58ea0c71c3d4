"""Dice, standees, shaped pieces and searchable words in Tabletop Simulator."""

import math
from itertools import combinations

import pytest

from exported import Exported
from support import deck, game

TONED = '<card fill="rgb({{ card.name }}0, 0, 0)"/>'


def die(desk, count, settings="piece: die"):
    rows = "\n".join(f"- name: {n}" for n in range(count, 0, -1))
    return Exported(desk, deck(rows, TONED, settings), "tts")


def triangles(found, url):
    """Each has three corners, and each corner is a position, a place in the picture and a normal."""
    lines = [line.split() for line in found.files[url.rpartition("/")[2]].read_text().splitlines()]
    tables = [
        [[*map(float, line[1:])] for line in lines if line[0] == key] for key in ("v", "vt", "vn")
    ]
    return [
        [
            [table[int(n) - 1] for table, n in zip(tables, corner.split("/"), strict=True)]
            for corner in line[1:]
        ]
        for line in lines
        if line[0] == "f"
    ]


def colour_of(picture, triangle):
    u, v = (sum(place[n] for _, place, _ in triangle) / 3 for n in (0, 1))
    return picture.getpixel((u * picture.width, (1 - v) * picture.height))


def wound(points):
    (x1, y1), (x2, y2), (x3, y3) = points
    return (x2 - x1) * (y3 - y1) - (x3 - x1) * (y2 - y1)


def test_a_cube_is_a_custom_die_on_the_games_template(desk):
    found = die(desk, 6, "piece: die, copies: 2")
    one, other = found.objects
    assert (one["Name"], other["CustomImage"]["CustomDice"]) == ("Custom_Dice", {"Type": 1})
    assert [each["Value"] for each in one["RotationValues"]] == [*"123456"]
    picture = found.picture(one["CustomImage"]["ImageURL"])
    cells = [picture.getpixel((x, y))[0] // 10 for y in (700, 2040) for x in (5, 1024, 2040)]
    assert (picture.size, cells) == ((2048, 2048), [2, 4, 5, 1, 3, 6])


@pytest.mark.parametrize(
    ("count", "settings"),
    [*((n, "piece: die") for n in (4, 8, 10, 12, 20)), (8, "piece: die-stickers")],
)
def test_another_die_shows_the_face_that_each_turn_names(desk, count, settings):
    found = die(desk, count, settings)
    (saved,) = found.objects
    mesh = saved["CustomMesh"]
    assert (mesh["TypeIndex"], len(saved["RotationValues"])) == (2, count)
    picture, faces = found.picture(mesh["DiffuseURL"]), triangles(found, mesh["MeshURL"])
    for face in faces:
        # It looks outward, and its picture is not mirrored.
        assert sum(a * b for a, b in zip(face[0][0], face[0][2], strict=True)) > 0
        assert wound(place for _, place, _ in face) > 0
    for value in saved["RotationValues"]:
        about_x, about_z = (math.radians(value["Rotation"][axis]) for axis in "xz")
        heights = [
            (y * math.cos(about_z) - x * math.sin(about_z)) * math.cos(about_x)
            - z * math.sin(about_x)
            for x, y, z in (face[0][2] for face in faces)
        ]
        shown = faces[heights.index(pytest.approx(-1 if count == 4 else 1, abs=1e-3))]
        assert colour_of(picture, shown)[0] == int(value["Value"]) * 10


def test_a_standee_stands_with_both_its_sides(desk):
    files = deck("[a]", '<card fill="red"/>', "piece: standee, shape: arch, back: back")
    found = Exported(desk, files | {"templates/back.xml": '<card fill="blue"/>'}, "tts")
    (saved,) = found.objects
    front, back = map(found.picture, saved["CustomImage"].values())
    assert saved["Name"] == "Figurine_Custom" and front.getpixel((0, 0))[3] == 0
    assert (front.getpixel((99, 300)), back.getpixel((99, 300))) == (
        (255, 0, 0, 255),
        (0, 0, 255, 255),
    )


def test_a_shaped_piece_is_a_token_that_is_white_within_its_cut(desk):
    found = Exported(desk, deck("[a]", "<card/>", "size: 1in, shape: triangle"), "tts")
    (saved,) = found.objects
    picture = found.picture(saved["CustomImage"]["ImageURL"])
    assert saved["Name"] == "Custom_Token" and picture.getpixel((20, 20))[3] == 0
    assert picture.getpixel((150, 150)) == (255, 255, 255, 255)


def test_a_shaped_piece_with_a_back_is_a_model_with_both_sides(desk):
    files = deck("[a]", '<card fill="red"/>', "size: 3.5in, shape: M0 0 H9 L3 3 L0 9 Z, back: back")
    found = Exported(desk, files | {"templates/back.xml": '<card fill="blue"/>'}, "tts")
    mesh = found.objects[0]["CustomMesh"]
    picture, faces = found.picture(mesh["DiffuseURL"]), triangles(found, mesh["MeshURL"])
    for up, colour in ((1, (255, 0, 0)), (-1, (0, 0, 255))):
        side = [face for face in faces if face[0][2][1] == up]
        area = sum(abs(wound(at[::2] for at, *_ in face)) / 2 for face in side)
        assert area == pytest.approx(3.06**2 / 3, rel=0.01)
        assert {colour_of(picture, face) for face in side} == {colour}
        assert min(wound(place for _, place, _ in face) for face in side) >= 0


def test_a_card_carries_its_words_in_reading_order(desk):
    front = """<card><text x="5mm" bottom="5mm">Last [b] [10] [sic]</text>
      <icon name="shield" right="5mm" y="5mm"/><text x="5mm" y="5mm" shadow="0 0 2pt red">Ogre</text>
      <text x="5mm" y="20mm" width="22mm" align="justify" hyphenate="true">Pay 2:sword::sword:, for
      **extraordinarily** well-meaning international conversations.</text></card>"""
    (saved,) = Exported(desk, deck("[a]", front), "tts").objects
    assert saved["Description"].splitlines() == [
        "Ogre shield",
        "Pay 2 sword sword, for extraordinarily well-meaning international conversations.",
        "Last (b) (10) [sic]",
    ]


@pytest.mark.parametrize("overflow", ["continue", "back"])
def test_continued_cards_each_carry_their_own_part(desk, overflow):
    words = [f"word{n}" for n in range(200)]
    files = game(f"cards: {{kind: deck, data: cards, size: mini, overflow: {overflow}}}")
    files["data/cards.csv"] = "name,text\nLong," + " ".join(words)
    (saved,) = Exported(desk, files, "tts").objects
    cards = saved.get("ContainedObjects", [saved])
    assert [w for card in cards for w in card["Description"].split() if w[:4] == "word"] == words
    assert overflow == "back" or cards[1]["Nickname"] == f"Long (card 2 of {len(cards)})"


def test_numbered_copies_carry_their_numbers(desk):
    files = deck("- {name: a, count: 2}", "<card><text>No. {{ this_copy.number }}</text></card>")
    (saved,) = Exported(desk, files, "tts").objects
    assert [card["Description"] for card in saved["ContainedObjects"]] == ["No. 1", "No. 2"]


def test_nothing_lies_in_anything_else(desk):
    files = {"templates/red.xml": '<card fill="red"/>'} | game(
        "chip: {kind: deck, front: red, size: 1in, copies: 3}, "
        + ", ".join(
            f"m{key}: {{kind: mat, template: red, size: {n}cm}}"
            for key, n in enumerate([1, 9] + [4] * 16)
        )
    )
    places = [each["Transform"] for each in Exported(desk, files, "tts").objects]
    assert len({each["posZ"] for each in places}) > 1 and max(p["posX"] for p in places) < 15
    for one, other in combinations(places, 2):
        apart = max(abs(one[key] - other[key]) for key in ("posX", "posZ"))
        assert apart > one["scaleX"] + other["scaleX"] or abs(one["posY"] - other["posY"]) > 0.1


def test_a_divider_has_the_shape_of_its_own_tab(desk):
    files = game("d: {kind: deck, data: d, divides: poker}") | {"data/d.csv": "name\nAxes\nBows"}
    found, tabs = Exported(desk, files, "tts"), []
    for saved in found.objects:
        corners = [
            at for face in triangles(found, saved["CustomMesh"]["MeshURL"]) for at, *_ in face
        ]
        top = min(z for *_, z in corners)
        tabs.append({x > 0 for x, _, z in corners if z < top + 0.01})
    assert tabs == [{False}, {True}]
