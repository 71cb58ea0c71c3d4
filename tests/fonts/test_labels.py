"""Characters that cannot be set in the words that the program adds to a page."""

import pytest

from support import deck, where


@pytest.mark.parametrize(
    ("settings", "line", "words"),
    [
        ("title: aཀ", 1, "U+0F40"),
        ("title: T\nshort-credit: ཀ", 2, "U+0F40"),
        ("title: T\nversion: ཀ", 2, "U+0F40"),
    ],
)
def test_a_footer_or_stamp_names_what_it_cannot_set(desk, settings, line, words):
    files = deck("[a]", settings="stamp: true" if "version" in settings else "")
    files["game.yaml"] = files["game.yaml"].replace("title: Test", settings)
    fault = desk.fault(files, "warning", only=["cards"])
    assert words in fault.message and where(fault).startswith(f"game.yaml:{line}:")
