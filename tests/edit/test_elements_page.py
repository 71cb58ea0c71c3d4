"""A part's look is changed, and it is dragged, in Chromium."""

import re

import pytest
from selenium.webdriver import ActionChains, Keys

from support import deck, game

pytestmark = pytest.mark.slow

BOX = '<box x="10mm" y="20mm" width="20mm" height="10mm" fill="red"/>'
WIDTH, HEIGHT = 63.5, 88.9


def click_card(tab, server, across, down):
    tab.open(server)
    # A click would select something too, whose settings could be taken for those awaited.
    tab.find("#items .face").send_keys(Keys.ENTER)
    tab.until(lambda: tab.find("#large .face img", every=True))
    tab.drag(tab.point_on("#large .face", across, down))
    tab.until(lambda: tab.texts("#element .setting"))


def test_a_stock_face_is_restyled(tab, serve, desk):
    files = game("cards: {kind: deck, data: cards}") | {"data/cards.csv": "name,text\nFox,Go.\n"}
    copy = desk.game / "templates/from-stock/card.xml"

    def has(words):
        return copy.exists() and words in copy.read_text("utf-8")

    click_card(tab, serve(files), 0.5, 0.085)
    assert "gets its own copy" in tab.texts("#element .reach")[0]
    assert any("Worked out by the template" in each for each in tab.texts("#element .is-source"))
    tab.type("#setting-size", "9")
    tab.until(lambda: any("9pt" in each for each in tab.texts("#element .wrong")))
    assert not copy.exists()
    tab.press("pt", Keys.ARROW_UP)
    tab.until(lambda: has('size="9.5pt"') and "has its own copy" in tab.texts("#element .reach")[0])
    assert tab.focused == "setting-size"
    tab.press(Keys.BACKSPACE * 5, Keys.TAB)
    tab.until(lambda: not has('size="9.5pt"'))
    tab.click("#element .trail button", "Row")
    tab.until(lambda: not tab.find("#setting-size", every=True))
    tab.click("[aria-label='Choose fill']")
    tab.click("#element .named [title=accent-2]")
    tab.until(lambda: has('<row style="card-head" fill="accent-2">'))
    tab.choose("#add-setting", "Opacity")
    tab.until(lambda: tab.focused == "setting-opacity")
    tab.press("0.9")
    tab.until(lambda: has('<row style="card-head" fill="accent-2" opacity="0.9">'))


def test_a_box_is_dragged_resized_and_nudged(tab, serve, desk):
    def box():
        text = (desk.game / "templates/front.xml").read_text()
        return [float(each) for each in re.findall(r"([\d.]+)mm", text)]

    def at(x, y):
        return tab.point_on("#large .face", x / WIDTH, y / HEIGHT)

    def lands(*expected):
        tab.until(lambda: box() == pytest.approx(expected, abs=0.25))
        tab.settle()
        assert tab.find("#setting-y").get_property("value") == f"{box()[1]:g}mm"

    click_card(tab, serve(deck("- name: A", f"<card>{BOX}</card>")), 20 / WIDTH, 25 / HEIGHT)
    tab.drag(at(20, 25), at(22, 28), at(25, 32))
    lands(15, 27, 20, 10)
    tab.click("#undo")
    lands(10, 20, 20, 10)
    tab.drag(at(30, 30), at(33, 33), at(36, 34))
    lands(10, 20, 26, 14)

    chain = ActionChains(tab.driver, duration=0)
    chain.w3c_actions.pointer_action.move_to_location(*at(20, 25)).pointer_down()
    chain.w3c_actions.pointer_action.move_to_location(*at(40, 60))
    chain.perform()
    tab.press(Keys.ESCAPE)
    ActionChains(tab.driver).release().perform()
    tab.press(Keys.ARROW_DOWN * 8)
    lands(10, 22, 26, 14)

    tab.click("#zoom-in")
    for kind, points in (
        ("Start", [at(20, 30)]),
        ("Move", [at(16, 35)]),
        ("Move", [at(10.2, 40)]),
        ("End", []),
    ):
        touches = [{"x": x, "y": y} for x, y in points]
        tab.driver.execute_cdp_cmd(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
        )
    lands(0, 32, 26, 14)
    assert box()[0] == 0, "it snaps to the edge"
