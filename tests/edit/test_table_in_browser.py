import os
import threading

import pytest
from selenium import webdriver
from selenium.webdriver import Keys

from support import game

pytestmark = pytest.mark.slow

CSV = "name,cost,text\nAxe,1,Chop.\nBow,2,Shoot.\nCap,2,Wear.\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z"/></svg>'
PASTE = """const clipboardData = new DataTransfer();
clipboardData.setData("text/plain", arguments[1]);
document.activeElement.dispatchEvent(new ClipboardEvent(arguments[0], {clipboardData, cancelable: true}));
return clipboardData.getData("text/plain")"""


@pytest.fixture
def saved(tab, serve, desk):
    """Opens the table on its first cell. Gives what waits for the file to hold a text."""
    files = {"data/cards.csv": CSV, "art/bow.svg": SVG}
    tab.resize(1440, 900)
    tab.open(serve(game("cards: {kind: deck, data: cards}") | files))
    tab.click("#table-tab")
    tab.until(lambda: "Axe" in tab.texts("[role=gridcell]"))
    tab.drag(tab.point_on(".line .here", 0.5, 0.5))

    def wait(text):
        tab.until(lambda: tab.texts("#saved") == ["Saved"] and read() == text)

    def read():
        return (desk.game / "data/cards.csv").read_text("utf-8")

    return wait


def chord(tab, modifier, *keys):
    webdriver.ActionChains(tab.driver).key_down(modifier).send_keys(*keys).key_up(
        modifier
    ).perform()


def test_a_deck_is_changed_by_keyboard_and_mouse(tab, saved):
    tab.press(Keys.TAB, "4", Keys.TAB, Keys.ENTER)
    chord(tab, Keys.SHIFT, Keys.ENTER)
    tab.click("#table-panel .button", "Icon")
    tab.press("heart", Keys.ENTER)
    start = 'name,cost,text\nAxe,4,"Chop.\n:heart:"\nBow,2,Shoot.\nCap,2,Wear.\n'
    saved(start)
    # What is typed while a card is being added goes into that card.
    tab.press(
        Keys.ENTER, "oops", Keys.ESCAPE, Keys.DOWN, Keys.DOWN, Keys.HOME, "Die", Keys.TAB, "6"
    )
    saved(start + "Die,6,\n")
    tab.drag(tab.point_on(".current .stepper:last-child", 0.5, 0.5))
    tab.click("#table-tally")
    tab.until(lambda: tab.texts("#tally header small") == ["5 cards · mean 4"])
    assert tab.texts("#tally .bars p > :is(:first-child, b)") == ["2", "2", "4", "1", "6", "2"]
    tab.drag(tab.point_on(".current > .number", 0.5, 0.5), tab.point_on(".body .number", 0.5, 0.5))
    tab.until(lambda: tab.texts("figcaption span") == ["Die", "Axe", "Bow", "Cap"])
    tab.click("#items figure:last-child .face")
    chord(tab, Keys.ALT, Keys.UP)
    chord(tab, Keys.CONTROL, "d")
    tab.until(lambda: tab.texts("figcaption span") == ["Die", "Axe", "Cap", "Cap 2", "Bow"])
    tab.until(lambda: tab.texts("[data-in-row] figcaption span") == ["Cap 2"])
    tab.press(Keys.END, "x")
    tab.until(
        lambda: tab.texts(".line > .error span") == ["x"] and tab.texts("#table-status.error")
    )


def test_blocks_are_pasted_copied_and_cleared(tab, saved):
    tab.press(Keys.DOWN, Keys.DOWN)
    tab.run(PASTE, "paste", 'Text\tName\tHP\r\n"One\n""two"""\tDie\t3\r\n"Hi" I said\tEgg\t\r\n')
    rest = 'Die,2,"One\n""two""",3\nEgg,,"""Hi"" I said",\n'
    saved("name,cost,text,HP\nAxe,1,Chop.,\nBow,2,Shoot.,\n" + rest)
    tab.until(lambda: "added the column HP" in tab.texts("#table-status")[0])
    assert tab.run(PASTE, "copy", "") == 'Die\t2\t"One\n""two"""\t3\nEgg\t\t"""Hi"" I said"\t'
    chord(tab, Keys.CONTROL, "z")
    saved(CSV)
    chord(tab, Keys.CONTROL, Keys.HOME)
    tab.press(Keys.RIGHT, Keys.RIGHT)
    tab.run(PASTE, "paste", "Hack.\tspare\n")
    tab.until(lambda: "added the column extra" in tab.texts("#table-status")[0])
    chord(tab, Keys.SHIFT, Keys.DOWN)
    tab.press(Keys.DELETE)
    saved("name,cost,text,extra\nAxe,1,,\nBow,2,,\nCap,2,Wear.,\n")
    tab.click("#table-column")
    tab.press("Power", Keys.ENTER, "7")
    saved("name,cost,text,extra,Power\nAxe,1,,,\nBow,2,,,7\nCap,2,Wear.,,\n")
    tab.click("#table-rename")
    tab.press("Might", Keys.ENTER)
    saved("name,cost,text,extra,Might\nAxe,1,,,\nBow,2,,,7\nCap,2,Wear.,,\n")


@pytest.fixture
def typed(monkeypatch):
    """No save ends until this is set."""
    typed, fsync = threading.Event(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda handle: typed.wait(30) and fsync(handle))
    return typed


def test_a_card_that_is_clicked_while_its_row_moves_is_the_one_changed(tab, saved, typed):
    chord(tab, Keys.ALT, Keys.DOWN)
    tab.run("document.querySelectorAll('#items .face')[1].click()")
    tab.press(Keys.TAB, "9")
    typed.set()
    saved("name,cost,text\nBow,9,Shoot.\nAxe,1,Chop.\nCap,2,Wear.\n")


def test_a_heading_that_is_typed_while_the_table_is_busy_goes_into_no_cell(tab, saved, typed):
    chord(tab, Keys.CONTROL, Keys.DELETE)
    for keys in (["No", Keys.ESCAPE], ["Powex", Keys.BACKSPACE, "r", Keys.ENTER, "7"]):
        tab.run("document.querySelector('#table-column').click()")
        tab.press(*keys)
    typed.set()
    saved("name,cost,text,Power\nBow,2,Shoot.,7\nCap,2,Wear.,\n")


def test_a_renamed_card_is_offered_its_picture(tab, saved, desk):
    tab.press(Keys.DOWN, "Long bow")
    tab.until(lambda: "“Long bow” has lost" in "".join(tab.texts("#remarks")))
    tab.click("#remarks .primary")
    tab.until(lambda: [path.name for path in (desk.game / "art").iterdir()] == ["Long bow.svg"])
    tab.until(lambda: not tab.texts("#remarks p"))
