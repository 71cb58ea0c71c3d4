"""The Look panel in Chromium."""

import pytest
from selenium.webdriver import Keys

from font_making import font
from support import game

pytestmark = pytest.mark.slow

CARDS = "Name,Type,Text,Notes\nJab,Attack,Hit.,\nZap,Spell,Shock.,Too strong by far\n"
DECK = {"data/cards.csv": CARDS} | game("cards: {kind: deck, data: cards}")
SPELL = "[aria-label='Spell: colour code']"


def open_look(tab, server, section):
    tab.resize(1400, 900)
    tab.open(server)
    tab.click("#look-tab")
    tab.click(f".look-switch [value={section}]")


def text_of(desk, name="game.yaml"):
    return (desk.game / name).read_text() if (desk.game / name).exists() else ""


def test_a_face_is_chosen_from_pictures_of_the_enlarged_card(desk, serve, tab):
    open_look(
        tab,
        serve(DECK | game("cards: {kind: deck, data: cards, front: '{{ \"card\" }}'}")),
        "design",
    )
    tab.click("#items .face")
    tab.until(lambda: "“Jab”" in tab.find("#look-panel").text)
    tab.click("#look-front [value=card-stats] img")
    tab.until(lambda: tab.texts("#look-front [aria-pressed=true] b") == ["Stat block"])
    assert "card-stats" in text_of(desk)
    tab.click("#look-front .look-tile", "Each card’s own")
    tab.until(lambda: '{{ "card" }}' in text_of(desk))


def test_a_colour_is_typed_undone_and_refused_without_losing_the_focus(desk, serve, tab):
    open_look(tab, serve(DECK), "colours")
    tab.click(SPELL)
    tab.type(SPELL, "00aa55")
    tab.until(lambda: tab.find(f"{SPELL} + .look-reset:enabled", every=True))
    assert "#00aa55" in text_of(desk)
    assert tab.focused == "Spell: colour code"
    tab.type(SPELL, "greenish" + Keys.ENTER)
    tab.until(lambda: "Not a colour" in tab.find("#look-panel").text)
    tab.click("#undo")
    tab.until(lambda: tab.find(SPELL).get_property("value") == "#24507a")
    assert text_of(desk) == DECK["game.yaml"]


def test_a_dropped_font_is_put_to_use_and_a_bad_one_is_explained(desk, serve, tab, tmp_path):
    (tmp_path / "bars.ttf").write_bytes(font("JabZp"))
    (tmp_path / "web.woff").write_bytes(b"wOFF")
    open_look(tab, serve(DECK), "fonts")
    tab.until(lambda: tab.texts(".look-drop"))
    tab.drop(tab.point_on(".look-drop", 0.1, 0.5), tmp_path / "bars.ttf", tmp_path / "web.woff")
    tab.click(".look-added .button", "Use for titles")
    tab.until(lambda: "display: Bars" in text_of(desk, "theme.yaml"))
    assert "web.woff is not a kind of font" in tab.find("#look-panel .note").text
    assert [path.name for path in desk.game.glob("fonts/*")] == ["bars.ttf"]
    tab.settle()
    assert not tab.texts(".failure")
