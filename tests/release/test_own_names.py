"""A name that came after the release does not take the place of one that a game already had."""

import pytest

from support import deck

LATER = ["is_back", "part", "parts", "safe_area", "this_copy", "die", "repeat"]
LATER += ["cell_grid", "is_dark", "measure_box", "millimetres", "raise_error", "with_place"]


def printing(pattern):
    return "<card><text>" + " ".join(pattern.replace("NAME", n) for n in LATER) + "</text></card>"


@pytest.mark.parametrize(
    ("pattern", "values", "word"),
    [
        ("{{ NAME }}", LATER, "mine"),
        ("{% macro NAME() %}mine{% endmacro %}{{ NAME() }}", [], "mine"),
        ("{{ NAME|default('none') }}", [], "none"),
        ("{{ 'some' if NAME is defined else 'none' }}", [], "none"),
    ],
)
def test_values_and_macros_keep_their_names_and_absent_ones_stay_absent(
    desk, pattern, values, word
):
    given = ", ".join(f"{name}: mine" for name in values)
    files = deck(
        "[a]", printing(pattern).replace("<card>", '<card padding="5mm">'), f"values: {{{given}}}"
    )
    assert desk.pdf("cards", files).text().split().count(word) == len(LATER)


def test_a_missing_field_is_not_filled_by_a_later_name(desk):
    front = "{% set part = card.part %}<card><text>{{ part }}</text></card>"
    assert "unknown field `part`" in desk.fault(deck("[{name: a}]", front)).message


def test_a_misspelt_later_name_is_still_suggested(desk):
    assert "this_copy" in desk.fault(deck("[a]", "<card>{{ this_cpy }}</card>")).hint


def test_no_stock_style_is_merged_into_a_themes_own(desk):
    def drawn(names):
        styles = ", ".join(f"{name}: {{italic: true}}" for name in names)
        texts = "".join(f'<text style="{name}">Words</text>' for name in names)
        files = deck("[a]", f'<card padding="5mm"><column>{texts}</column></card>')
        files["game.yaml"] += "theme: theme.yaml\n"
        files["theme.yaml"] = f"styles: {{{styles}}}"
        return desk.pdf("cards", files).picture().tobytes()

    names = ["die", "standee", "divider", "card-tag", "card-kind", "card-section", "card-facts"]
    assert drawn(names) == drawn([f"my-{name}" for name in names])


@pytest.mark.parametrize("stock", ["card", "card-full-art", "card-stats", "token"])
def test_a_face_of_ones_own_making_needs_no_newer_parts(desk, stock):
    blanks = ", ".join(f'"{part}": ""' for part in ("text", "type", "cost", "flavour", "accent"))
    face = f'{{"title": "Axe", "art": "axe", "has_art": true, "stats": [], "fields": [], {blanks}}}'
    front = f'{{% extends "stock/{stock}" %}}{{% set face = {face} %}}'
    assert "axe" in desk.pdf("cards", deck("[a]", front)).text().lower()


def test_a_token_whose_ring_alone_is_a_diamond_keeps_its_margin(desk):
    front = '{% extends "stock/token" %}{% block picture %}<box fill="#ff0000"/>{% endblock %}'
    rings = [
        desk.pdf("cards", deck("[a]", front, f"size: 50mm, values: {{shape: {shape}}}")).area(
            (255, 0, 0)
        )
        for shape in ("rect", "diamond")
    ]
    assert rings[1].size == pytest.approx(rings[0].size, abs=1)
