import pytest
from typer.testing import CliRunner

from make_print.cli.app import app
from support import deck, game, where

NUMBERS = "{{ this_copy.number }}/{{ this_copy.count }}#{{ '%02d'|format(this_copy.index) }}"
FRONT = f'<card padding="5mm"><text>{{{{ card.name }}}}:{NUMBERS}</text></card>'
ROWS = "[{name: Ogre, count: 3}, {name: Imp, count: 0}, {name: Wolf}, {name: Rat, count: 2}]"


def cards_in(pdf):
    return [word for word in pdf.text().split() if "#" in word]


def test_each_copy_has_its_number_in_its_row_and_in_the_deck(desk):
    assert cards_in(desk.pdf("cards", deck(ROWS, FRONT))) == [
        *("Ogre:1/3#01", "Ogre:2/3#02", "Ogre:3/3#03"),
        *("Wolf:1/1#04", "Rat:1/2#05", "Rat:2/2#06"),
    ]


def test_a_card_picked_out_keeps_its_numbers_and_a_back_can_have_them(desk):
    back = "<card padding='5mm'><text>#{{ this_copy.index }}of{{ this_copy.total }}</text></card>"
    files = deck(ROWS, "<card/>", "back: back") | {"templates/back.xml": back}
    assert sorted(cards_in(desk.pdf("cards", files, cards=["Rat"]))) == ["#5of6", "#6of6"]


def test_workers_number_a_large_deck_without_a_gap(desk):
    rows = "".join(f"- {{name: C{n}, count: {n % 3}}}\n" for n in range(300))
    printed = cards_in(desk.pdf("cards", deck(rows, FRONT)))
    assert [int(card.split("#")[1]) for card in printed] == [*range(1, 301)]


@pytest.mark.parametrize(("front", "names"), [(FRONT, 2), ("<card/>", 1)])
def test_copies_are_exported_apart_only_if_they_differ(desk, front, names):
    desk.write(deck("[{name: Rat, count: 2}]", front))
    command = ["export", str(desk.game), "--for", "png", "--dpi", "72", "--out", str(desk.out)]
    assert CliRunner().invoke(app, command).exit_code == 0
    files = {path.name for path in desk.out.rglob("*.png")}
    assert files == {*["rat-front.png", "rat-copy-2-front.png"][:names]}


def test_one_more_copy_reprints_one_card(desk):
    front = FRONT.replace("/{{ this_copy.count }}", "")
    desk.write(deck("[{name: Rat, count: 2}]", front))
    assert CliRunner().invoke(app, ["printed", str(desk.game)]).exit_code == 0
    desk.build(deck("[{name: Rat, count: 3}]", front), changed=True)
    assert cards_in(desk.read("cards-changed")) == ["Rat:3#03"]


def test_too_many_numbered_copies_are_refused_at_their_row(desk):
    fault = desk.fault(deck("- {name: A}\n- {name: B, count: 2001}", FRONT))
    assert "limit of 2,000" in fault.message
    assert where(fault).startswith("cards.yaml:2")


def test_copies_of_a_whole_deck_are_not_taken_for_a_count_in_silence(desk):
    files = game("tickets: {kind: deck, front: f, copies: 20}")
    files["templates/f.xml"] = "<card padding='5mm'><text>{{ this_copy.number }}</text></card>"
    assert "`count` column" in desk.fault(files, "warning").hint
