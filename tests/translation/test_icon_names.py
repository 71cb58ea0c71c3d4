"""An icon's name is read out, so a translation may give it."""

import pytest

from support import book, deck, game
from translating import entries_of, extract, fill, pseudo
from websites import Site

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z"/></svg>'
FRONT = '<card><column padding="6mm"><text>Pay :ingot: :plank:</text><icon name="anvil"/></column></card>'
NAMES = {"ingot": "lingote", "anvil": "yunque", "unused": "sin uso"}


@pytest.fixture
def path(desk):
    components = (
        "cards: {kind: deck, data: cards, front: front}, book: {kind: book, chapters: book.md}"
    )
    icons = {f"icons/{name}.svg": SQUARE for name in ("ingot", "plank", "anvil")}
    desk.write(
        deck("- name: Smith", FRONT) | book("# Rules\n\nPay :ingot:.") | game(components) | icons
    )
    fill(path := extract(desk.game).path, pseudo)
    listed = {e.source for e in entries_of(path) if e.context == "icon"}
    assert listed == {"ingot", "plank", "anvil"}
    fill(path, dict.fromkeys(listed, ""))
    with path.open("a", encoding="utf-8") as file:
        file.writelines(f'\nmsgctxt "icon"\nmsgid "{a}"\nmsgstr "{b}"\n' for a, b in NAMES.items())
    return path


def test_pdfs_and_pages_read_it_out_and_one_with_no_entry_is_no_fault(desk, path):
    site = Site(desk.game, desk.out, language="es", strict=True, paper="a4", ink="low")
    assert "'/alt': 'lingote'" in site.everything()
    pages = " ".join(data.decode() for name, data in site.files.items() if name.endswith(".html"))
    for words in ('alt="lingote"', "[lingote] [plank]", "[yunque]"):
        assert words in pages


def test_translate_keeps_it_while_the_icon_is_used(desk, path):
    tally = extract(desk.game)
    assert (tally.missing, tally.optional) == (0, 1)
    kept = {e.source: not e.is_obsolete for e in entries_of(path) if e.context == "icon"}
    assert kept == {"ingot": True, "plank": True, "anvil": True, "unused": False}
