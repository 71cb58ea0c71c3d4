"""`changes="ignore"` keeps a collector's number out of the print record."""

import pytest
from typer.testing import CliRunner

from make_print.cli.app import app
from support import deck

NUMBERS = {
    "free": '<text bottom="5mm" width="fit" fill="gold" @>{{ index }}/{{ total }}</text>',
    "in a box": '<row bottom="5mm" @><text>{{ total }}</text><qr value="{{ index }}"/></row>',
    "in a cell": "<table><tr><td>Number</td></tr><tr @><td>{{ index }}</td></tr></table>",
    "in running text": "<table><tr><td>\nA\n\n<text @>{{ index }}</text>\n</td></tr></table>",
}


def reprinted(desk, number):
    front = f'<card padding="5mm"><text y="40mm">{{{{ card.name }}}}</text>{number}</card>'
    desk.write(deck("[{name: Ogre}, {name: Wolf}]", front))
    assert CliRunner().invoke(app, ["printed", str(desk.game)]).exit_code == 0
    result = desk.build(deck("[{name: Imp}, {name: Ogre}, {name: Wolf}]", front), changed=True)
    assert not result.diagnostics
    text = desk.read("cards-changed").text()
    return [name for name in ("Imp", "Ogre", "Wolf") if name in text]


@pytest.mark.parametrize("number", NUMBERS.values(), ids=NUMBERS)
def test_a_new_card_does_not_reprint_those_that_it_renumbers(desk, number):
    assert reprinted(desk, number.replace("@", "")) == ["Imp", "Ogre", "Wolf"]
    assert reprinted(desk, number.replace("@", 'changes="ignore"')) == ["Imp"]


@pytest.mark.parametrize(
    "front", ['<card changes="ignore"/>', '<text>A <span changes="ignore">1</span></text>']
)
def test_it_is_not_for_a_whole_card_or_part_of_a_line(desk, front):
    assert "`changes` has no effect" in desk.fault(deck("[{name: A}]", front), "warning").message
