"""Words are divided just where Pyphen would divide them."""

import random
import re

import pyphen
import pytest

from make_print.layout.text.syllables import LEFT, RIGHT, divider_for


@pytest.mark.parametrize("language", ["en_US", "en_GB", "fr", "es", "it", "pt_BR", "ru", "id"])
def test_the_places_are_pyphens(language):
    theirs, chance = pyphen.Pyphen(lang=language, left=LEFT, right=RIGHT), random.Random(language)
    parts = [part for part in theirs.hd.patterns if re.fullmatch(r"[^\W\d_]+", part.strip("."))]
    words = ["".join(chance.sample(parts, 3)).replace(".", "").capitalize() for _ in range(600)]
    expected = [[at for at in theirs.positions(word) if not at.data] for word in words]
    assert list(map(divider_for(language), words)) == expected and any(expected)


def test_a_language_with_no_dictionary_is_not_divided():
    assert divider_for("tlh") is None
