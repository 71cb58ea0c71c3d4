"""One designer's whole way through the editor, in Chromium, by mouse and keys."""

import pytest
from selenium.webdriver import Keys

from art_desk import GREEN, RED, plain, stock_game
from support import Pdf, write

pytestmark = pytest.mark.slow

SHEET = (
    "Card Name;Type;Rules Text;Qty\r\n"
    "Ember Fox;Beast;Deal 2 damge.;3\r\n"
    "Café Imp;Spirit;Draw a card.;1\r\n"
    "Old Oak;Beast;Heal 3.;2\r\n"
)
DOWNLOADS = {
    "Wild Wood.csv": SHEET.encode("cp1252"),
    "ember_fox.png": plain(RED),
    "Café Imp.png": plain(GREEN),
}
BEAST = "[aria-label='Beast: colour code']"


def says(tab, selector, words):
    tab.until(lambda: any(words in text for text in tab.texts(selector)))


def holds(tab, path, words):
    tab.until(lambda: path.exists() and words in path.read_text("utf-8"))
    tab.settle()


def click_on_card(tab, face, down, column):
    tab.drag(tab.point_on(face, 0.5, down))
    tab.until(lambda: column in tab.focused)


def test_a_spreadsheet_becomes_a_printed_deck(tab, serve, tmp_path, monkeypatch):
    # Each of the start page's pictures takes a process of its own.
    monkeypatch.setattr("make_print.edit.starting.actions._unchanging_pictures", lambda _: [])
    write(downloads := tmp_path / "downloads", DOWNLOADS)
    game = tmp_path / "wild-wood"
    cards, settings = game / "data/cards.csv", game / "game.yaml"

    tab.driver.get(serve(source=None).url)
    tab.until(lambda: tab.texts(".game"))
    tab.drop(tab.point_on("#drop", 0.5, 0.5), downloads / "Wild Wood.csv")
    tab.until(lambda: tab.texts("#new-game") and len(tab.find("#items img", every=True)) == 3)

    # A typo is clicked and corrected.
    click_on_card(tab, "#items .face", 0.82, "Rules Text")
    says(tab, "#new-game.folded summary", "1 warning")
    tab.press(Keys.END, Keys.LEFT * 3, "a")
    holds(tab, cards, "Deal 2 damage.")

    # Pictures find their cards by name, even if they land on the Look tab.
    tab.click("#look-tab")
    pictures = downloads / "ember_fox.png", downloads / "Café Imp.png"
    tab.drop(tab.point_on("#look-panel", 0.5, 0.5), *pictures)
    tab.until(lambda: len([*game.glob("art/*.png")]) == 2)
    says(tab, "#art-panel", "2 of 3")
    tab.drag(tab.point_on("#large .face", 0.5, 0.4))
    tab.until(lambda: tab.focused.startswith("Picture"))
    tab.press("+")
    holds(tab, settings, "zoom")

    # A card that is renamed keeps its picture, and the caret stays.
    tab.click("#origins-tab")
    click_on_card(tab, "#large .face", 0.09, "Card Name")
    tab.press(Keys.END, " Cub")
    says(tab, "#remarks", "“Ember Fox Cub” has lost its picture")
    tab.click("#remarks .primary")
    holds(tab, settings, "Ember Fox Cub")
    tab.until(lambda: not tab.texts("#remarks p"))
    assert "Card Name" in tab.focused
    tab.click("#close")

    # A card is added, and deleting it is undone after a reload.
    tab.click("#table-tab")
    tab.click("#table-grid .line > *", "Heal 3.")
    tab.click("#table-panel .button", "+ Card")
    tab.until(lambda: len(tab.find("#items figure", every=True)) == 4)
    tab.press("Sky Owl", Keys.TAB, "Spirit", Keys.TAB, "Fly.")
    holds(tab, cards, "Sky Owl;Spirit;Fly.")
    tab.click("#table-panel .button", "Delete")
    tab.until(lambda: len(tab.find("#items figure", every=True)) == 3)
    tab.driver.refresh()
    tab.click("#undo[aria-disabled=false]")
    holds(tab, cards, "Sky Owl")

    tab.click("#look-tab")
    tab.click(".look-switch [value=colours]")
    tab.click(BEAST)
    tab.type(BEAST, "7700aa")
    holds(tab, settings, "#7700aa")

    tab.click("#printing-tab")
    says(tab, "#print-total", "1 sheet of Letter")
    tab.click("#print-go", "Make the PDFs")
    says(tab, "#print-go", "Download all")
    tab.settle()

    assert (downloads / "Wild Wood.csv").read_bytes() == DOWNLOADS["Wild Wood.csv"]
    assert cards.read_text("utf-8-sig").splitlines() == [
        "Card Name;Type;Rules Text;Qty",
        "Ember Fox Cub;Beast;Deal 2 damage.;3",
        "Café Imp;Spirit;Draw a card.;1",
        "Old Oak;Beast;Heal 3.;2",
        "Sky Owl;Spirit;Fly.;",
    ]
    assert sorted(path.name for path in game.glob("art/*")) == ["Café Imp.png", "Ember Fox Cub.png"]
    pdf = Pdf(tmp_path / "build/wild-wood/cards.pdf")
    fronts = pdf.text(0)
    printed = ("Ember Fox Cub", "Deal 2 damage.", "Café Imp", "Old Oak", "Sky Owl")
    assert [fronts.count(words) for words in printed] == [3, 3, 1, 2, 1]
    assert pdf.area(RED).size[0] > 150 and 50 < pdf.area(GREEN).size[0] < 63
    title = pdf.find("Old Oak")
    red, green, blue = pdf.colour_at(title.centre[0] + title.size[0], title.centre[1])
    assert blue > red > green + 50
    pdf.close()


def test_the_hint_for_a_long_text_leads_to_a_control(tab, serve, desk):
    tab.open(serve(stock_game(f"Name,Text\nSaga,{'And so it went on. ' * 200}\n")))
    says(tab, "#faults .hint", "tick “Run long text on to more cards” under Look › Setup")
    tab.click("#look-tab")
    tab.click(".look-switch [value=setup]")
    tab.click("#look-continue")
    tab.until(lambda: not tab.texts("#faults .hint"))
    assert "overflow: continue" in (desk.game / "game.yaml").read_text()
