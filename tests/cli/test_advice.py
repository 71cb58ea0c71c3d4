"""What a build's summary suggests."""

import pytest

from make_print.cli import commands
from make_print.run.options import Options
from support import book, game

ROWS = "name\n" + "\n".join(f"Card {number}" for number in range(9))
INK, FOLD = "--ink low", "--backs fold"


def cards(fill, more=""):
    files = game(f"cards: {{kind: deck, data: cards, front: front{more}}}")
    front = f'<card fill="{fill}"><text colour="gray">{{{{ card.name }}}}</text></card>'
    return files | {"data/cards.csv": ROWS, "templates/front.xml": front}


@pytest.fixture
def advice(desk, capsys):
    def build(files, **options):
        desk.write(files)
        status = commands.build(str(desk.game), False, Options(out=desk.out, **options))
        said = capsys.readouterr()
        assert status == 0, said.err
        return [flag for flag in (INK, FOLD) if flag in said.out]

    return build


def test_low_ink_is_suggested_only_for_a_heavy_deck(advice):
    assert advice(cards("black")) == [INK]
    assert advice(cards("black"), ink="low") == []
    assert advice(cards("white")) == []


def test_heavy_backs_count(advice):
    files = cards("white", ", back: back") | {"templates/back.xml": '<card fill="navy"/>'}
    assert advice(files) == [INK, FOLD]


@pytest.mark.parametrize("backs", ["fold", "none", "separate"])
def test_folding_is_not_suggested_for_what_is_printed_on_one_side(advice, backs):
    assert advice(cards("white", ", back: front"), backs=backs) == []


@pytest.mark.parametrize("booklet", [False, True])
def test_a_book_gets_neither(advice, booklet):
    assert advice(book('# Night\n\n<box fill="black" height="120mm"/>'), booklet=booklet) == []


def test_shared_sheets_get_both_whatever_their_decks_are_called(advice):
    one = "{kind: deck, data: cards, front: front, back: front}"
    files = cards("black") | game(
        f"rampage: {one}, other: {one}", **{"shared-sheets": "{all: [rampage, other]}"}
    )
    assert advice(files, only=["all"]) == [INK, FOLD]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"booklet": True},
        {"size": "paper"},
        {"size": "a5"},
        {"large_print": True},
        {"fold": "zine"},
    ],
    ids=str,
)
def test_a_lone_book_says_when_its_pages_are_half_a_sheet(desk, capsys, options):
    desk.write({"notes.md": "# Night\n\nIt falls.\n\n## Day\n\nIt breaks.\n"})
    assert commands.build(str(desk.game / "notes.md"), False, Options(out=desk.out, **options)) == 0
    assert ("half a sheet" in capsys.readouterr().out) == (not options)
