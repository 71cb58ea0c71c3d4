"""Follows each recipe of docs/cookbook.md with --strict, and looks for what its words promise."""

import pytest
from PIL import Image

from recipes import DOCS, read_recipes
from support import Pdf

RECIPES = read_recipes()
CHECKS = {}


def check(function):
    CHECKS[function.__name__.replace("_", "-")] = function
    return function


def pdf(build, name):
    (path,) = build.glob(f"*/{name}.pdf")
    return Pdf(path)


def strongest(colour):
    return ("red", "green", "blue")[colour.index(max(colour))]


def runs_of_ink(picture):
    """How many separate things stand side by side in a strip of light on dark."""
    light = picture.convert("L").point(lambda value: value > 170 and 255)
    return len(bytes(light.getprojection()[0]).replace(b"\0", b" ").split())


def strip(cards, left, top, right, bottom):
    return cards.picture(dots_per_mm=10).crop([round(mm * 10) for mm in (left, top, right, bottom)])


@check
def first_template(build):
    cards = pdf(build, "cards")
    name, rule = cards.find("Lantern Stag"), cards.find("Guide.")
    assert rule.top - name.bottom > 55 and "**" not in cards.text()
    assert strongest(cards.colour_at(name.centre[0], name.bottom + 50)) == "green"


@check
def cost_as_icons(build):
    cards = pdf(build, "cards")
    names = [cards.find(name) for name in ("The Acorn", "The Pearl", "The Swift")]
    edges = [(cards.size()[0] - 3 * 63.5) / 2 + 63.5 * n + 4.5 for n in range(3)]
    costs = [
        strip(cards, edge, name.top, name.left - 1, name.bottom)
        for edge, name in zip(edges, names, strict=True)
    ]
    assert [runs_of_ink(cost) for cost in costs] == [1, 4, 3]


@check
def list_in_a_cell(build):
    cards = pdf(build, "cards")
    assert "1. Char the leaves 2. Boil twice 3. Serve in an iron cup" in cards.text()
    names = [cards.find(name) for name in ("Ember Tea", "Night Sight", "Troll Broth")]
    rows = [
        strip(cards, name.centre[0] - 28, name.bottom + 2, name.centre[0] + 28, name.bottom + 18)
        for name in names
    ]
    assert [runs_of_ink(row) for row in rows] == [3, 2, 4]


@check
def frame_by_faction(build):
    cards = pdf(build, "cards")
    names = [cards.find(name) for name in ("Cinder Moth", "Glowcap Hare", "Moon Jelly")]
    frames = [strongest(cards.colour_at(name.left - 3, name.bottom + 30)) for name in names]
    assert frames == ["red", "green", "blue"]


@check
def fade_over_art(build):
    cards = pdf(build, "cards")
    words = cards.find("The wind changes")
    light = [sum(cards.colour_at(words.left - 4, words.bottom - up)) for up in (0, 15, 28)]
    assert light[0] < 80 < light[1] < light[2]


@check
def spell_cards(build):
    text = pdf(build, "spells").text()
    assert "2nd-level Evocation" in text and "5th-level Conjuration" in text


@check
def hex_board(build):
    board = pdf(build, "marches")
    for cell, label in (("0302", "Harrow"), ("1004", "Ruins")):
        assert board.find(label).centre == pytest.approx(board.find(cell).centre, abs=17)


@check
def characters(build):
    fields = pdf(build, "heroes").reader.get_fields()
    assert {"Brannoch", "Ysolde", "16", "He cannot swim."} <= {f.value for f in fields.values()}


@check
def roll_table(build):
    text = pdf(build, "marsh").text()
    assert "1–6 Fog" in text and "19–20 The Reed Hag" in text and "10–11 Helpful" in text


@check
def table_in_columns(build):
    prices = pdf(build, "prices")
    first, second, third = (prices.find(name) for name in ("Bedroll", "Lantern", "Salt"))
    assert first.right < second.left < second.right < third.left
    assert first.bottom == pytest.approx(third.bottom, abs=0.5)


@check
def bestiary(build):
    book = pdf(build, "bestiary")
    assert book.find("Bell Warden").right < book.size()[0] / 2 < book.find("Reed Hag").left
    assert "(+4)" in book.text()


@check
def pamphlet(build):
    sheet = pdf(build, "bell")
    headings = [sheet.find(words, 1) for words in ("The rumour", "The way down", "The ringer")]
    assert [heading.left // (sheet.size()[0] / 3) for heading in headings] == [0, 1, 2]
    assert len(sheet) == 2 and "The Sunken Bell" in sheet.text(0)


@check
def translation(build):
    english, french = (Pdf(build / name / "cards.pdf").text() for name in ("cards", "cards-fr"))
    assert "“land ho!”" in english and "Phare" not in english
    assert "Le Phare" in french and "« terre ! »" in french and "Lighthouse" not in french


@check
def shop_order(build):
    files = sorted((build / "spirits/game-crafter").rglob("*.png"))
    names = {file.name for file in files}
    assert names == {"all[back].png", "hearth-fox[face,12].png", "snow-owl[face,6].png"}
    for file in files:
        with Image.open(file) as picture:
            assert picture.size == (825, 1125)


@pytest.mark.slow
@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_makes_what_it_promises(name, tmp_path):
    RECIPES[name].follow(tmp_path)
    CHECKS[name](tmp_path / "build")


def test_a_recipe_that_gets_a_warning_fails(tmp_path):
    recipe = RECIPES["first-template"]
    faulty = recipe.files | {"face.xml": b'<card><text gap="1mm">Hello</text></card>'}
    with pytest.raises(RuntimeError, match="failed"):
        recipe._replace(files=faulty).follow(tmp_path)


def test_each_recipe_has_a_check_and_a_small_picture():
    sizes = {path.stem: path.stat().st_size for path in DOCS.glob("pictures/cookbook/*")}
    assert set(sizes) == set(RECIPES) == set(CHECKS)
    assert max(sizes.values()) < 55_000
