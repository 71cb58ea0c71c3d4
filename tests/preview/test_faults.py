"""What the preview shows, and lets one download, while a game has faults."""

import io

import pytest
from PIL import Image

from make_print import Options
from make_print.preview.proofs import Choice, NoDownloadError, Proofs
from make_print.preview.session import Session
from support import book, game

FRONT = '<card fill="{{ card.ink }}"><text height="20mm">{{ card.text }}</text></card>'
GOOD = "{name: B, ink: white, text: Short, count: 1}"
LONG = GOOD.replace("Short", "Long words. " * 90)
CARDS = Choice("cards")


def files(row=GOOD):
    components = (
        "cards: {kind: deck, data: cards, front: front}, "
        "other: {kind: deck, data: other, front: front}, book: {kind: book, chapters: book.md}"
    )
    return game(components) | {
        "data/cards.yaml": f"- {GOOD.replace('B', 'A')}\n- {row}",
        "data/other.yaml": f"- {GOOD}",
        "templates/front.xml": FRONT,
        "book.md": '# One\n\n<embed component="cards" card="A"/>',
    }


@pytest.fixture
def start(desk):
    return lambda files, **options: Proofs(Session(desk.write(files), Options(**options)))


def picture(proofs, item):
    return proofs.picture(item["sides"][0], 100, "full", False)


@pytest.mark.parametrize("row", [LONG, GOOD.replace("white", "whyte"), GOOD.replace("1", "lots")])
def test_one_faulty_row_is_marked_and_all_else_is_live(start, desk, row):
    proofs = start(files(row))
    shown = proofs.view(CARDS)
    assert [item["fault"] for item in shown["items"]] == ["", "error"] and not shown["stale"]
    (message,) = shown["diagnostics"]
    assert [target["key"] for target in message["targets"]] == ["B"]
    with Image.open(io.BytesIO(picture(proofs, shown["items"][1]))) as marked:
        assert any(r > 200 and g < 40 for _, (r, g, *_) in marked.getcolors(1 << 24))
    assert proofs.download(CARDS, "cards")[0] == "cards-draft"
    assert not proofs.view(Choice("other"))["diagnostics"]
    assert desk.build(only=["other"]).ok
    assert proofs.download(Choice("other"), "other") == (
        "other",
        desk.read("other").path.read_bytes(),
    )


def test_an_overflow_is_marked_as_a_draft_marks_it(start, desk):
    proofs = start(files(LONG))
    assert desk.build(only=["cards"], draft=True).ok
    assert proofs.pdf(CARDS, "cards") == desk.read("cards").path.read_bytes()


@pytest.mark.parametrize("first", ["cards", "book"])
def test_a_book_that_shows_a_faulty_deck_is_live_and_says_so(start, first):
    proofs = start(files(LONG))
    proofs.view(Choice(first))
    shown = proofs.view(Choice("book"))
    assert shown["printable"] and shown["diagnostics"][0]["targets"][0]["name"] == "cards"
    assert proofs.view(CARDS)["counts"]["error"] == 1
    clean = start(files())
    assert picture(proofs, shown["items"][0]) == picture(
        clean, clean.view(Choice("book"))["items"][0]
    )


def test_a_table_that_cannot_be_read_takes_down_only_its_deck(start, desk):
    proofs = start(files("{name: ["))
    broken, other = proofs.view(CARDS), proofs.view(Choice("other"))
    assert not broken["printable"] and other["printable"]
    assert ["not valid YAML" in each["message"] for each in broken["diagnostics"]] == [True]
    assert proofs.download(Choice("other"), "other")[0] == "other-draft"
    with pytest.raises(NoDownloadError, match="not valid YAML"):
        proofs.download(CARDS, "cards")
    desk.write(files())
    assert proofs.download(CARDS, "cards")[0] == "cards"


@pytest.mark.parametrize("as_printed", [False, True])
def test_a_fault_in_a_book_leads_to_its_page(start, as_printed):
    text = f'One\n\n<break/>\n\n<text height="5mm">{"Long words. " * 90}</text>'
    shown = start(book(text)).view(Choice("book", as_printed))
    (target,) = shown["diagnostics"][0]["targets"]
    assert target["key"] == shown["items"][1]["key"] and shown["printable"]


def test_a_pamphlet_shows_what_is_over_and_only_its_own_faults(start, desk):
    proofs = start(book("Many words here.\n\n" * 400, "fold: tri-fold"))
    shown, built = proofs.view(Choice("book")), desk.build()
    assert [each["message"] for each in shown["diagnostics"]] == [built.diagnostics[0].message]
    assert desk.build(draft=True).ok
    assert proofs.pdf(Choice("book"), "book-panels") == desk.read("book-panels").path.read_bytes()


def test_a_theme_with_a_wrong_accent_gives_its_message_and_keeps_the_last_proof(start, desk):
    themed = files() | {"t.yaml": "colours: {accent: red}"}
    proofs = start(themed | {"game.yaml": themed["game.yaml"] + "theme: t.yaml\n"})
    before = proofs.view(CARDS)
    desk.write({"t.yaml": "colours: {accent: wat}"})
    shown = proofs.view(CARDS)
    assert shown["stale"] and shown["items"] == before["items"]
    assert "t.yaml" in shown["diagnostics"][0]["place"]
    with pytest.raises(NoDownloadError, match="wat"):
        proofs.download(CARDS, "cards")
