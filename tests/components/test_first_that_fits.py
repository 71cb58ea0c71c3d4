"""A template offers several layouts, and its deck takes one."""

import json

import pytest

from support import deck

FRONT = """
    {% set size = first_that_fits([20, 16, 13, 10, 8], otherwise=[6]) %}
    <card padding="5mm"><column>
      <text size="7pt">{{ card.name }}={{ size }}.</text>
      <text size="{{ size }}pt" height="50mm" FIT>{{ card.text }}</text>
    </column></card>
"""
# The words that fit at each size, and not at the one before.
WORDS = {20: 4, 16: 24, 13: 38, 10: 62, 8: 100, 6: 170}


def sizes(desk, needs, fit="", **options):
    rows = [{"name": f"c{n}", "text": "word " * WORDS[need]} for n, need in enumerate(needs)]
    text = desk.pdf("cards", deck(json.dumps(rows), FRONT.replace("FIT", fit)), **options).text()
    return [int(text.split(f"c{n}=")[1].split(".")[0]) for n in range(len(rows))]


@pytest.mark.parametrize("need", WORDS)
def test_one_card_takes_the_first_choice_that_fits(desk, need):
    assert sizes(desk, [need]) == [need]


def test_every_card_takes_the_choice_of_the_fullest(desk):
    assert sizes(desk, [20, 13, 20, 16, 20]) == [13] * 5


def test_a_few_far_fuller_cards_are_left_to_differ(desk):
    assert sizes(desk, [20] * 6 + [8, 20]) == [20] * 6 + [8, 20]


def test_a_last_resort_is_never_the_whole_decks(desk):
    assert sizes(desk, [6, 6, 20]) == [6, 6, 8]


def test_a_fuller_card_shrinks_before_it_leaves_the_decks_layout(desk):
    fit = 'fit="shrink" min-size="8pt"'
    assert sizes(desk, [16, 16], fit) == [16, 16]
    assert sizes(desk, [20] * 6 + [8, 20], fit) == [20] * 8


def test_a_draft_chooses_as_a_build_does(desk):
    assert sizes(desk, [20] * 6 + [8, 20], draft=True) == [20] * 6 + [8, 20]


def test_a_card_that_fits_no_choice_is_one_error(desk):
    fault = desk.fault(deck(f"- {{name: Saga, text: {'word ' * 900}}}", FRONT.replace("FIT", "")))
    assert "Saga" in fault.message and "at 6 pt" in fault.message


@pytest.mark.parametrize("given", ["[]", "3", "range(99)|list", "[1], otherwise=2"])
def test_it_needs_a_short_list(desk, given):
    front = f"<card><text>{{{{ first_that_fits({given}) }}}}</text></card>"
    assert "takes a list" in desk.fault(deck("[a]", front)).message
