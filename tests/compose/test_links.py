"""Links and what they lead to."""

import pickle

from make_print.compose.anchors import Anchors
from make_print.model.diagnostic import Place, Report


def test_one_cards_link_may_lead_to_another_card():
    first, second, deck, report = Anchors(), Anchors(), Anchors(), Report()
    first.refer("#there", Place("a.csv", 2))
    first.refer("#gone", Place("a.csv", 3))
    second.places["there"] = None
    assert deck.is_empty and not first.is_empty and not second.is_empty
    for card in (first, second):
        deck.merge(pickle.loads(pickle.dumps(card)))
    deck.check(report)
    assert [each.place.line for each in report.diagnostics] == [3]
