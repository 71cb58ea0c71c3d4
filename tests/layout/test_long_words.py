"""A word far longer than a line."""

import pytest

from make_print.layout.text import hyphens
from support import book


@pytest.mark.parametrize("unit", ["information", "ab\xad"])
def test_each_letter_is_shaped_only_a_few_times_and_none_is_lost(desk, monkeypatch, unit):
    word, real, shaped = unit * (6000 // len(unit)), hyphens.pieces_of, []
    monkeypatch.setattr(
        hyphens, "pieces_of", lambda text, style: shaped.append(len(text)) or real(text, style)
    )
    printed = desk.pdf("book", book(word)).text()
    assert sum(shaped) < 15 * len(word)
    assert printed.count(unit[1]) >= len(word) // len(unit)
