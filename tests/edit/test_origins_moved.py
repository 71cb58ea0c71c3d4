"""A field stays with its own row, whatever another program does to the file."""

import pytest

from support import game

TABLE, ROWS = "data/cards.csv", "name,text\nAxe,Chop\nBow,Shoot\nCap,Wear\n"
FILES = game("cards: {kind: deck, data: cards}") | {TABLE: ROWS}


def text_of_bow(page):
    return page.read("origins/pick", name="cards", key="Bow", side=0)["rest"][1]


@pytest.mark.parametrize(
    "rows",
    [
        ROWS.replace("Axe", "Ant,Dig\nAxe"),
        ROWS.replace("Axe,Chop\n", ""),
        "name,text\nBow,Shoot\nCap,Wear\nAxe,Chop\n",
        ROWS.replace("Bow", "Sling").replace("Cap", "Hat"),
    ],
)
def test_a_field_follows_its_row(panel, desk, rows):
    page = panel(FILES)
    offer = text_of_bow(page)
    desk.write({TABLE: rows})
    assert page.read("origins/follow", offers=[offer])["offers"][0]["value"] == "Shoot"
    page.do("origins/set", offer=offer, text="Aim")
    assert (desk.game / TABLE).read_text() == rows.replace("Shoot", "Aim")


def test_a_field_whose_row_has_gone_is_not_given_another(panel, desk):
    page = panel(FILES)
    offer = text_of_bow(page)
    desk.write({TABLE: ROWS.replace("Bow,Shoot\n", "")})
    assert page.read("origins/follow", offers=[offer])["offers"] == []
    assert "no longer" in page.refusal("origins/set", offer=offer, text="Aim")["message"]


@pytest.mark.parametrize("wrong", [{"file": None}, {"path": [None]}, {"other": 1}])
def test_a_field_that_is_sent_back_wrongly_is_refused(panel, wrong):
    page = panel(FILES)
    assert "reload" in page.refusal("origins/set", offer=text_of_bow(page) | wrong, text="")["hint"]


def test_a_field_follows_a_row_whose_key_has_just_been_typed(panel, desk):
    page = panel({"cards.yaml": "Axe:\n  text: Chop\nBow:\n  text: Shoot\n"}, "cards.yaml")
    fields = page.read("origins/pick", name="cards", key="Bow", side=0)["rest"]
    offers = {each["value"]: each for each in fields}
    page.do("origins/set", offer=offers["Bow"], text="Sling")
    page.do("origins/set", offer=offers["Shoot"], text="Aim")
    assert (desk.game / "cards.yaml").read_text() == "Axe:\n  text: Chop\nSling:\n  text: Aim\n"
