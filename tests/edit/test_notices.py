import pytest

from editing import one_cell
from support import game

DECK = "cards: {kind: deck, data: cards}"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z"/></svg>'
TABLE = "data/cards.csv"
FILES = {TABLE: "name,cost\nAxe,1\nBow,2\nCap,3\n", "art/axe.svg": SVG, "art/bow.svg": SVG}


def notices(page):
    page.view("cards")
    return page.read("notices", name="cards")


def after_typing(page, *texts, row=0, column="name", file=TABLE):
    notices(page)
    for text in texts:
        page.read("table/set", **one_cell(file, row, column, text))
        said = notices(page)
    return said


@pytest.mark.parametrize("others, is_kept", [("", False), (", more: {like: cards}", True)])
def test_a_renamed_card_can_keep_its_picture_and_framing(panel, desk, others, is_kept):
    page = panel(game(DECK + others, art="{axe: {zoom: 2}}") | FILES)
    assert after_typing(page, "War: Axe")["parted"] == {"War: Axe": "Axe"}
    page.do("keep-pictures", name="cards")
    assert not notices(page)["parted"]
    assert (desk.game / "art/axe.svg").exists() == is_kept
    assert page.editor.bench.game.slots["war:_axe"].zoom == "2"


@pytest.mark.parametrize("keys", [("", "D", "Die"), ("Bo", "Bow", "Die"), ("Cap", "Die")])
def test_a_picture_is_remembered_through_the_keys_of_a_new_name(panel, keys):
    page = panel(game(DECK) | FILES)
    assert after_typing(page, *keys)["parted"] == {"Die": "Axe"}
    page.do("leave-pictures")
    assert not notices(page)["parted"]


def test_no_picture_is_lost_by_a_card_that_comes_goes_or_is_given_another(panel, desk):
    page = panel(game(DECK) | FILES)
    for rows in ("Axe,\nCap,bow", "Cap,bow", "Die,\nCap,bow", "Die,\nCap,hat"):
        desk.write({TABLE: f"name,art\n{rows}\n"})
        assert not notices(page)["parted"]


def test_a_change_that_reaches_past_the_open_edition_says_so(panel):
    own = "editions/big/data/cards.csv"
    files = game(DECK) | FILES | {own: "name,cost\nCap,9\n"}
    page = panel(files, edition="big")
    assert after_typing(page, "8", column="cost", file=own)["beneath"] == []
    page.do("table/delete", rows=[[TABLE, [], 0, ""]])
    assert notices(page)["beneath"] == [TABLE]
    page.do("undo")
    assert notices(page)["beneath"] == []
    assert after_typing(panel(files), "8", column="cost")["beneath"] == []
