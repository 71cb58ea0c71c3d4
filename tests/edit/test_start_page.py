"""From the start page into a game, and back, in Chromium."""

import threading

import pytest
from selenium.webdriver import Keys

from make_print.resources import bundled
from support import deck, game, write
from workbooks import workbook

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def no_pictures(monkeypatch):
    """Each takes a process of its own."""
    monkeypatch.setattr("make_print.edit.starting.actions._unchanging_pictures", lambda _: [])
    monkeypatch.setattr("make_print.edit.starting.actions.sample_pictures", lambda _: [])


def news(tab):
    tab.until(lambda: tab.texts("#new-game") and tab.texts("#components a"))
    return tab.texts("#new-game")[0]


def test_a_dropped_file_is_a_game_that_is_there_to_come_back_to(tab, serve, tmp_path):
    files = {"bad.xlsx": b"x", "Épées.csv": "name;text\nÉpée;Coûte\n".encode("cp1252")}
    write(tmp_path / "downloads", files)
    tab.driver.get(serve(source=None).url)
    tab.until(lambda: tab.texts(".game"))
    tab.drop(tab.point_on("#drop", 0.5, 0.5), tmp_path / "downloads/bad.xlsx")
    tab.until(lambda: "cannot be read" in "".join(tab.texts("#starting")))
    tab.click("#starting button", "Close")
    tab.find("#file").send_keys(str(tmp_path / "downloads/Épées.csv"))
    assert "cp1252" in news(tab) and str(tmp_path.resolve() / "épées") in news(tab)
    tab.click("#all-games")
    tab.click("#own .game", "Épées")
    tab.until(lambda: tab.texts("#title") == ["Épées"])
    tab.settle()
    assert not tab.texts("#new-game")


def test_a_starter_asks_only_for_a_name(tab, serve, tmp_path):
    tab.driver.get(serve(source=None).url)
    tab.click("#starters .game")
    tab.press("Salt Road")
    tab.until(lambda: tab.texts("#where")[0].endswith("salt-road"))
    tab.press(Keys.ENTER)
    assert "salt-road" in news(tab) and tab.texts("#title") == ["Salt Road"]
    assert (tmp_path / "salt-road/data/cards.csv").exists()


def test_an_installed_game_opens_to_print_and_is_copied_in_one_click(
    tab, serve, tmp_path, monkeypatch
):
    write(tmp_path / "installed/test", deck("[Axe]"))
    monkeypatch.setattr(bundled, "GAMES", tmp_path.resolve() / "installed")
    tab.driver.get(serve(source=None).url)
    tab.click("#bundled .game", "Test")
    tab.until(lambda: tab.texts("#tabs [aria-selected=true]") == ["Print"])
    tab.click("#table-tab")
    tab.click("#read-only button")
    assert "my-test" in news(tab)
    assert tab.texts("#tabs [aria-selected=true]") == ["Table"]


def test_an_editor_that_is_slow_to_load_still_says_that_a_game_is_installed(
    tab, serve, desk, monkeypatch
):
    monkeypatch.setattr(bundled, "GAMES", desk.game.resolve().parent)
    server, drawn = serve(deck("[Axe]")), threading.Event()
    page, server.proofs.picture = server.page, lambda *_: drawn.set()

    def after_the_proofs(path):
        if path == "/edit/edit.js":
            # This runs out, since the page must not show them without its editor.
            drawn.wait(1)
        return page(path)

    server.page = after_the_proofs
    tab.open(server)
    tab.settle()
    assert tab.texts("#read-only button") == ["Make my own copy"]


def test_a_copy_goes_on_at_the_same_component_and_takes_a_drop(tab, serve, tmp_path):
    files = game("one: {kind: deck, data: a}, two: {kind: deck, data: a}")
    tab.open(serve(files | {"data/a.xlsx": workbook(Cards=[["name"], ["Axe"]])}), "two")
    tab.run("dispatchEvent(new CustomEvent('copy-game'))")
    assert "game-copy" in news(tab) and tab.texts("#components [aria-current] span") == ["two"]
    write(tmp_path / "downloads", {"more.csv": "name\nBow\n"})
    tab.drop(tab.point_on("#title", 0.5, 0.5), tmp_path / "downloads/more.csv")
    tab.click("#starting button", "Make the game")
    tab.until(lambda: tab.texts("#title") == ["More"])
    assert (tmp_path / "more/data/cards.csv").read_text() == "name\nBow\n"
