"""What the page does round any change, tried on one field of a card."""

import os
import threading

import pytest
from selenium.webdriver import ActionChains, Keys

from support import game

CARDS = "name,text\nOgre,Hits.\nCafé,Serves crêpes.\n"
FIELD = "#picked textarea"


@pytest.fixture
def typing(desk, serve, tab):
    """Leaves the caret at the end of the ogre's text, and gives the table's file."""

    def start(encoding="utf-8"):
        files = game("cards: {kind: deck, data: cards, front: front}") | {
            "data/cards.csv": CARDS.encode(encoding),
            "templates/front.xml": '<card valign="middle"><text size="30pt" align="centre">{{ card.text }}</text></card>',
        }
        tab.open(serve(files), "cards")
        tab.click("figure .face")
        tab.until(lambda: tab.run("return document.activeElement.matches(arguments[0])", FIELD))
        tab.press(Keys.END)
        return desk.game / "data/cards.csv"

    return start


def with_control(tab, key):
    ActionChains(tab.driver).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()


def in_field(tab):
    return tab.find(FIELD).get_attribute("value")


def test_typing_is_saved_and_drawn_and_can_be_undone_and_redone(tab, typing):
    file = typing()
    tab.until(lambda: tab.find("#large img", every=True))
    tab.settle()
    picture = tab.run("return document.querySelector('#large img').src")
    tab.press("!")
    tab.until(lambda: tab.run("return document.querySelector('#large img').src") != picture)
    assert file.read_text("utf-8") == CARDS.replace("Hits.", "Hits.!")
    with_control(tab, "z")
    tab.until(lambda: in_field(tab) == "Hits.")
    assert file.read_text("utf-8") == CARDS
    tab.click("#redo")
    tab.until(lambda: in_field(tab) == "Hits.!")
    assert "Hits.!" in file.read_text("utf-8")


def test_a_save_that_fails_keeps_what_was_typed_until_it_is_tried_again(tab, typing, monkeypatch):
    file = typing()

    under_way, typed_on = threading.Event(), threading.Event()

    def refuse(*_):
        under_way.set()
        typed_on.wait(30)
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(os, "replace", refuse)
        tab.press(" T")
        # More is typed before the first save fails, whose older text must not stay on offer.
        assert under_way.wait(30)
        tab.press("wice.")
        typed_on.set()
        tab.until(
            lambda: (
                tab.run("return document.querySelector('#unsaved textarea')?.value")
                == "Hits. Twice."
            )
        )
        assert "No space left" in tab.texts("#unsaved")[0]
        assert (in_field(tab), file.read_text("utf-8")) == ("Hits. Twice.", CARDS)
    tab.click("#unsaved button", "Try again")
    tab.until(lambda: tab.texts("#saved") == ["Saved"])
    assert file.read_text("utf-8") == CARDS.replace("Hits.", "Hits. Twice.")


def test_a_letter_that_the_file_cannot_hold_waits_for_leave_to_change_its_encoding(tab, typing):
    file = typing("cp1252")
    tab.press("→")
    tab.until(lambda: "UTF-8" in tab.texts("#unsaved")[0])
    assert file.read_bytes() == CARDS.encode("cp1252")
    tab.click("#unsaved button", "UTF-8")
    tab.until(lambda: tab.texts("#saved") == ["Saved"])
    assert file.read_bytes() == CARDS.replace("Hits.", "Hits.→").encode("utf-8-sig")


@pytest.mark.parametrize(("choice", "kept"), [("Use mine", "Hits.!"), ("on disk", "Theirs.")])
def test_both_versions_are_shown_when_another_program_saves_first(
    tab, typing, monkeypatch, choice, kept
):
    file, fsync, theirs = typing(), os.fsync, CARDS.replace("Hits.", "Theirs.").encode()

    def at_the_last_moment(handle):
        monkeypatch.setattr(os, "fsync", fsync)
        file.write_bytes(theirs)

    monkeypatch.setattr(os, "fsync", at_the_last_moment)
    tab.press("!")
    tab.until(lambda: tab.texts("#conflict .differs td") == ["Ogre,Theirs.", "Ogre,Hits.!"])
    assert file.read_bytes() == theirs
    tab.click("#conflict button", choice)
    tab.until(lambda: tab.texts("#saved") == ["Saved"] and in_field(tab) == kept)
    assert file.read_text("utf-8") == CARDS.replace("Hits.", kept)
