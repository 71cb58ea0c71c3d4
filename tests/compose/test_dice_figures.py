"""Dice in a book's prose have lining numerals, and other numbers keep the theme's."""

from make_print.compose.text.stat_ties import with_stats_tied
from make_print.model.element import Span
from make_print.model.style import TextStyle


def test_only_the_dice_are_lining():
    text = "In 1820, roll a d100, 2d6+1 or two d8s, and take +1d on the 3rd odd20 day."
    spans = with_stats_tied([Span(text, TextStyle())], ["book"])
    lining = [span.text for span in spans if "lnum" in span.style.features]
    assert lining == ["d100", "2d6+1", "d8", "1d"]
    assert "".join(span.text for span in spans) == text
