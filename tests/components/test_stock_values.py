"""A value that a stock template cannot use is named, and a fault in a setting is put there."""

import pytest

from support import game, where

MAT = "kind: mat, size: a5, template: mat"
SHEET = "kind: sheet, template: character-sheet"


def given(component, values):
    return game(f"it: {{{component}, values: {{\n {values}}}}}")


@pytest.mark.parametrize(
    ("component", "value", "allowed"),
    [
        (MAT, "grid: hexes", "square, hex or none"),
        (MAT, "columns: lots", "a whole number from 1"),
        (MAT, "rows: 2.5", "a whole number from 1"),
        (MAT, "cell: 30pt", "in mm, cm or in"),
        (MAT, "cell: 1", "4mm or more"),
        (SHEET, "stats: Wit", "a list of labels"),
    ],
)
def test_an_unfit_value(desk, component, value, allowed):
    fault = desk.fault(given(component, value), "warning", only=["it"])
    assert allowed in fault.message
    assert where(fault) == f"game.yaml:3:{value.index(' ') + 3}"


def test_a_track_of_half_a_box(desk):
    fault = desk.fault(given(SHEET, "tracks: {Luck: 2.5}"), "warning", only=["it"])
    assert "each with a whole number" in fault.message


@pytest.mark.parametrize(
    ("component", "values"),
    [(MAT, "grid: Hex, cell: 2 CM, columns: 3, rows: 2.0"), (SHEET, "stats: [A], sections: ")],
)
def test_fit_values_pass(desk, component, values):
    assert len(desk.pdf("it", given(component, values))) == 1


@pytest.mark.parametrize(("block", "warnings"), [("", 1), ("<text>{{ grid }}</text>", 0)])
def test_a_template_that_extends_the_mat_may_give_a_value_its_own_meaning(desk, block, warnings):
    own = f'{{% extends "stock/mat" %}}{{% block overlay %}}{block}{{% endblock %}}'
    result = desk.build(given(MAT, "grid: web") | {"templates/mat.xml": own}, only=["it"])
    assert len(result.diagnostics) == warnings


@pytest.mark.parametrize(
    ("title", "values", "place"),
    [("Axe ሀ", "", "game.yaml:1:8"), ("Axe", "label: Loot ሀ", "game.yaml:3:9")],
)
def test_a_missing_glyph_in_a_setting_is_no_rows_fault(desk, title, values, place):
    component = f"it: {{kind: deck, data: cards, back: card-back, values: {{\n {values}}}}}"
    files = game(component, title=title) | {"data/cards.csv": "name\nAxe\nBow\n"}
    fault = desk.fault(files, "warning", only=["it"])
    assert where(fault) == place and "more like it" not in fault.message
