"""The Edit tab, used with a mouse and keys."""

import pytest
from selenium.webdriver import Keys

from support import game

pytestmark = pytest.mark.slow

FRONT = """<card><column><text height="40mm" size="20pt">{{ card.name }}</text>
<text grow="1">{{ card.text }}</text></column></card>"""
ROWS = "name,text\r\nAnt,Dig\r\nBee,Buzz\r\n"
FILES = game("cards: {kind: deck, data: cards, front: front, sort: name}") | {
    "data/cards.csv": ROWS.encode(),
    "templates/front.xml": FRONT,
}


def test_a_card_is_renamed_on_its_proof_and_the_change_undone(serve, tab, desk):
    tab.open(serve(FILES), "cards")
    tab.until(lambda: tab.find("#items .face img", every=True))
    tab.drag(tab.point_on("#items .face", 0.8, 0.3))
    tab.until(lambda: tab.focused == "Column name of Ant")
    tab.press(Keys.HOME, "Red ")
    tab.until(lambda: tab.focused == "Column name of Red Ant")
    tab.settle()
    assert tab.texts("#large-name") == ["Red Ant"] and tab.find(".marks.selected polygon")
    assert (desk.game / "data/cards.csv").read_bytes().decode() == ROWS.replace("Ant", "Red Ant")
    tab.click("#undo")
    tab.until(lambda: tab.texts("#picked label") != ["Column name of Red Ant"])
    tab.settle()
    assert tab.texts("#large-name")[0] in tab.texts("#picked label")[0]
    assert "Ant" in tab.texts("#large-name")[0]


def test_a_card_is_a_form_for_the_keyboard(serve, tab, desk):
    tab.open(serve(FILES), "cards")
    tab.run("document.querySelector('#items .face').focus()")
    tab.press(Keys.ENTER)
    tab.until(lambda: tab.texts("#row-form h3") == ["Ant"])
    tab.press(Keys.ARROW_RIGHT)
    tab.until(lambda: tab.texts("#row-form h3") == ["Bee"])
    tab.type("#row-fields textarea", "Wasp" + Keys.TAB)
    tab.until(lambda: tab.texts("#row-form h3") == ["Wasp"])
    # The file does not keep that space, but the box must.
    tab.settle()
    tab.run("addEventListener('origins', () => (window.isFollowed = true))")
    tab.press(Keys.END, ", ")
    tab.until(lambda: tab.run("return window.isFollowed"))
    tab.press("sting")
    tab.until(lambda: b'Wasp,"Buzz, sting"' in (desk.game / "data/cards.csv").read_bytes())
    assert tab.focused == "text"


def test_a_broken_game_is_mended_from_its_message(serve, tab, desk):
    tab.open(serve(FILES | {"game.yaml": FILES["game.yaml"] + 'credit: "Me'}))
    tab.click("#faults .mend")
    tab.until(lambda: tab.focused == "Where the message points")
    tab.run("document.activeElement.setSelectionRange(9999, 9999)")
    tab.press('"')
    tab.until(lambda: len(tab.find("#items figure", every=True)) == 2)
    assert (desk.game / "game.yaml").read_text().endswith('credit: "Me"')
    assert tab.focused == "Where the message points"
