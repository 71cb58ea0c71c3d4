from pathlib import Path

import pytest
from selenium.webdriver.common.keys import Keys

from support import Pdf, deck

pytestmark = pytest.mark.slow

ROWS = "".join(f"- name: Card {number}\n" for number in range(10))
GAME = deck(ROWS, settings="back: front, copies: 1 per player")


def says(tab, selector, words):
    tab.until(lambda: any(words in text for text in tab.texts(selector)))


def save_downloads(tab, folder):
    behaviour = {"behavior": "allow", "downloadPath": str(folder)}
    tab.driver.execute_cdp_cmd("Page.setDownloadBehavior", behaviour)


def test_from_the_form_to_the_files(serve, tab, desk, tmp_path):
    tab.open(serve(GAME))
    save_downloads(tab, tmp_path / "saved")
    tab.click("#printing-tab")
    says(tab, "#print-total", "8 sheets of Letter, printed on both sides")
    tab.choose("#print-paper", "A4")
    tab.click("#print-backs label", "No backs")
    tab.type("#print-players", "0" + Keys.TAB)
    says(tab, "#print-wrong", "“Players”: 0 is not from 1 to 100")
    assert tab.find("#print-go").get_attribute("aria-disabled") == "true"
    tab.type("#print-players", "3" + Keys.TAB)
    says(tab, "#print-total", "6 sheets of A4, printed on one side")
    assert tab.find("#tools [name=paper]").get_attribute("value") == "a4"
    tab.click("#print-go", "Make the PDFs")
    says(tab, "#print-advice", "Actual size")
    tab.click("[aria-label='Download cards.pdf']")
    tab.click("#print-go", "Download all")
    tab.until(
        lambda: all((tmp_path / "saved" / name).exists() for name in ("cards.pdf", "game.zip"))
    )
    tab.settle()
    desk.build(paper="a4", backs="none", players=3)
    assert (tmp_path / "saved/cards.pdf").read_bytes() == desk.read("cards").path.read_bytes()
    tab.driver.refresh()
    says(tab, "#print-go", "Download all")
    tab.click("#print-made button", "I have printed these")
    tab.until((desk.game / "printed.json").exists)
    tab.until(lambda: "Note what is printed" in tab.find("#undo").get_attribute("title"))
    tab.click("#undo")
    tab.until(lambda: not (desk.game / "printed.json").exists())
    desk.save({"data/cards.yaml": "- name: Ogre\n"})
    says(tab, "#print-outdated", "the game has changed")
    says(tab, "#print-total", "3 sheets of A4")


def test_an_error_leads_to_its_card_and_a_draft_is_offered(serve, tab):
    tab.open(serve(GAME | {"data/cards.yaml": f"{ROWS}- name: {'word ' * 900}\n"}))
    tab.click("#printing-tab")
    tab.click("#print-errors .targets button")
    says(tab, "#large-name", "word word")
    tab.click("#print-go", "Make a draft")
    says(tab, "#print-made", "This is a draft")
    tab.settle()
    assert len(Pdf(Path(tab.find("#print-folder").text, "cards.pdf"))) == 4


def test_an_export_has_its_own_choices_and_shows_its_refusal(serve, tab):
    tab.open(serve(GAME))
    tab.click("#printing-tab")
    tab.click("#print-way label", "Export")
    assert not tab.find("#print-backs").is_displayed()
    tab.type("#export-dpi", "5")
    tab.click("#print-go", "Export")
    says(tab, "#print-made", "300 is usual")
    tab.type("#export-dpi", "20")
    tab.click("#print-go", "Export")
    says(tab, "#print-total", "20 files made")
