import pytest

from make_print.compose.templating.repeats import repeat
from support import deck, game, where


@pytest.mark.parametrize(
    ("count", "text"),
    [
        ("3", ":coin:" * 3),
        (2.0, ":coin:" * 2),
        ("2.0", ":coin:" * 2),
        ("0", ""),
        (" ", ""),
        ("–", ""),
        ("X", "X\u202f:coin:"),
        ("1000000", "1000000\u202f:coin:"),
    ],
)
def test_a_cost(count, text):
    assert repeat(count, "coin") == text


def test_a_name_may_be_written_as_its_file_is():
    assert repeat(2, "Victory Point") == repeat(2, "Victory Point.SVG") == ":Victory-Point:" * 2


def test_symbols_and_a_limit():
    assert repeat(2, "{W}", most=2) == "{W}{W}"
    assert repeat(3, ":coin:", most=2) == "3\u202f:coin:"


@pytest.mark.parametrize("cost", ["-1", "1.5", "lots"])
def test_any_other_value_is_an_error_at_its_cell(desk, cost):
    front = '<card><text>{{ card.cost|repeat("coin") }}</text></card>'
    fault = desk.fault(deck(f"- name: A\n  cost: {cost}", front))
    assert where(fault) == "cards.yaml:2:9" and cost in fault.message


def test_the_other_way_round_gets_a_hint(desk):
    front = '<card><text>{{ "coin"|repeat(card.cost) }}</text></card>'
    assert "number comes first" in desk.fault(deck("- {name: A, cost: 2}", front)).hint


def test_a_symbol_can_repeat_its_icon(desk):
    front = "<card><text>{{ only_icons(card.cost) }} and {{ card.other }}</text></card>"
    files = deck("- {name: A, cost: $3, other: $2 $X}", front) | game(
        "cards: {kind: deck, data: cards, front: front}",
        symbols='{"$number": {icon: coin, repeat: true}}',
    )
    assert desk.pdf("cards", files).text().startswith("3 and X")
