"""Dice notation, and which tables can be rolled on."""

import pytest

from composing import Composer
from make_print.model.dice import covered, die_named
from make_print.model.rolls import cell_text, rolling


@pytest.fixture(scope="module")
def roll(tmp_path_factory):
    composer = Composer(tmp_path_factory.mktemp("rolls"))

    def roll(*rows):
        lines = [rows[0], "|".join("-" * (rows[0].count("|") + 1)), *rows[1:]]
        (text,) = composer.elements("\n".join(f"|{line}|" for line in lines), "")
        return rolling(text.children[0])

    return roll


def results(found):
    return {n: " ".join(map(cell_text, p.results)) for p in found.picks for n in p.outcomes}


@pytest.mark.parametrize(
    ("text", "name", "least", "most", "count"),
    [
        ("D6", "d6", 1, 6, 6),
        ("1d20", "d20", 1, 20, 20),
        ("d%", "d100", 1, 100, 100),
        ("d66", "d66", 11, 66, 36),
        ("d666", "d666", 111, 666, 216),
        ("2d6", "2d6", 2, 12, 11),
        ("3d6 \u2212 2", "3d6-2", 1, 16, 16),
        ("d6+1", "d6+1", 2, 7, 6),
    ],
)
def test_notation(text, name, least, most, count):
    die = die_named(text)
    assert (die.name, die.outcomes[0], die.outcomes[-1]) == (name, least, most)
    assert len(die.outcomes) == count


@pytest.mark.parametrize("text", ["", "d", "d0", "d1", "0d6", "99d99", "d99999", "W20", "20", "d²"])
def test_what_is_no_die(text):
    assert die_named(text) is None


@pytest.mark.parametrize(
    ("text", "die", "outcomes"),
    [
        ("01\u201303", "d100", (1, 2, 3)),
        ("98-00", "d100", (98, 99, 100)),
        ("0", "d10", (10,)),
        ("1, 2", "d6", (1, 2)),
        ("4/5", "d6", (4, 5)),
        ("10+", "2d6", (10, 11, 12)),
        ("3-", "2d6", (2, 3)),
        ("≤3", "d6", (1, 2, 3)),
        ("15\u201322", "d66", (15, 16, 21, 22)),
        ("3 gp", "d6", ()),
    ],
)
def test_what_a_cell_covers(text, die, outcomes):
    assert covered(text, die_named(die)) == outcomes


@pytest.mark.parametrize("heading", ["d4", "W4", "к4", "Roll (1d4)", " "])
def test_numbers_down_the_first_column(roll, heading):
    found = roll(f"{heading}|Beast", "1-3|Rat", "4|Owl")
    assert found.die.name == "d4"
    assert results(found) == {1: "Rat", 2: "Rat", 3: "Rat", 4: "Owl"}


def test_a_table_folded_by_hand(roll):
    found = roll(" | | | ", "1|Ash|4|Elm", "2|Box|5-6|Fir", "3|Bay| | ")
    assert results(found) == {1: "Ash", 2: "Box", 3: "Bay", 4: "Elm", 5: "Fir", 6: "Fir"}


def test_numbers_across_the_first_row(roll):
    found = roll(" | | ", "2-5|6-8|9-12", "Cold|Wary|Kind")
    assert (found.die.name, results(found)[7]) == ("2d6", "Wary")


def test_like_columns_are_rolled_separately_but_a_price_is_not(roll):
    assert roll("d2|Name|Trade", "1|Ann|Cook", "2|Bert|Smith").separately
    assert not roll("d2|Tool|Price", "1|Awl|3 gp", "2|Saw|9 gp").separately


@pytest.mark.parametrize(
    "rows",
    [
        ("Level|Title", "1|A", "2|B", "3|C", "4|D"),
        ("d4|Gap", "1|A", "2|B", "4|D"),
        ("d4|Overlap", "1-2|A", "2-4|B"),
        (" | ", "1|A", "2|B", "3|C", "4|D", "5|E"),
    ],
)
def test_what_cannot_be_rolled(roll, rows):
    assert roll(*rows) is None


@pytest.mark.parametrize(("sides", "each", "die"), [(20, 1, "d20"), (20, 2, "d20"), (40, 1, None)])
def test_the_first_of_two_runs_is_not_taken_for_the_whole(roll, sides, each, die):
    def number(n):
        return f"{n}-{n + each - 1}" if each > 1 else n

    half = sides // 2
    rows = (f"{number(n)}|a{n}|{number(n + half)}|b{n}" for n in range(1, half + 1, each))
    found = roll(" | | | ", *rows)
    assert (found and found.die.name) == die
    assert not found or results(found)[11] == "b1"
