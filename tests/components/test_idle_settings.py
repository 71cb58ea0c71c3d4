"""Settings and `values` that have no effect are named."""

import re

import pytest

from support import book, deck, game, where

ROW = "- name: Axe"
TEXT = "<card><text>{}</text></card>"


def messages(desk, files):
    result = desk.build(files, only=re.findall(r"(\w+): {kind", files["game.yaml"]))
    assert result.ok and all(fault.hint for fault in result.diagnostics)
    return [fault.message for fault in result.diagnostics]


def test_a_value_that_nothing_reads_is_named_with_the_one_that_was_meant(desk):
    component = "map: {kind: mat, template: mat, size: a5,\n values: {grid: hex, cells: 30mm}}"
    fault = desk.fault(game(component), "warning")
    assert fault.message == "no template or chapter of `map` reads the value `cells`"
    assert (where(fault), fault.hint) == ("game.yaml:3:22", "did you mean `cell`?")


@pytest.mark.parametrize("name", ["rows", "stock_is_extended"])
def test_the_stock_face_takes_none_of_its_own_workings_from_values(desk, name):
    component = f"cards: {{kind: deck, data: cards, front: card-text, values: {{{name}: 3}}}}"
    fault = desk.fault(game(component) | {"data/cards.yaml": ROW}, "warning")
    assert fault.message == f"no template or chapter of `cards` reads the value `{name}`"
    assert name not in re.findall(r"\w+", fault.hint)


@pytest.mark.parametrize("name", ["width", "title", "index", "card"])
def test_a_value_that_a_built_in_name_overrides(desk, name):
    front = TEXT.format("{{ width }} {{ title }} {{ index }} {{ card.name }}")
    fault = desk.fault(deck(ROW, front, f"values: {{{name}: 5}}"), "warning")
    assert f"templates have a `{name}` already" in fault.message


@pytest.mark.parametrize(
    ("front", "is_read"),
    [
        (TEXT.format("{% if false %}{{ my_motto }}{% endif %}"), True),
        ("{% set my_motto = my_motto|default(1) %}<card/>", True),
        ("{% if false %}{% set my_motto = 1 %}{% endif %}" + TEXT.format("{{ my_motto }}"), True),
        ('{% extends "other" %}', True),
        ('{% include "other" %}', True),
        ('{% include "oth" ~ "er" %}', True),
        ('{% import "parts" as p with context %}{{ p.face() }}', True),
        ('{% import "parts" as p %}{{ p.face() }}', False),
        ("{% set my_motto = 1 %}" + TEXT.format("{{ my_motto }}"), False),
        (TEXT.format("{% for my_motto in [1] %}{{ my_motto }}{% endfor %}"), False),
        (TEXT.format("my_motto <!-- {{ my_motto }} -->"), False),
    ],
)
def test_a_value_is_read_wherever_it_can_reach(desk, front, is_read):
    other = TEXT.format("{{ my_motto|default(1) }}")
    files = deck(ROW, front, "values: {My motto: Hi}") | {
        "templates/other.xml": other,
        "templates/parts.xml": f"{{% macro face() %}}{other}{{% endmacro %}}",
    }
    assert len(messages(desk, files)) == (not is_read)


def test_a_book_reads_values_in_its_chapters_and_its_templates(desk):
    settings = "cover: cover, master: master, values: {a: 1, b: 2, c: 3, d: 4}"
    files = book("{{ a }}", settings) | {
        "templates/cover.xml": "<page><text>{{ b }}</text></page>",
        "templates/master.xml": "<page><text>{{ c }}</text></page>",
    }
    assert messages(desk, files) == ["no template or chapter of `book` reads the value `d`"]


def test_shared_values_need_only_one_reader(desk):
    components = (
        "a: {kind: deck, front: a, values: &v {x: 1}}, b: {kind: deck, front: b, values: *v}"
    )
    files = {"templates/a.xml": TEXT.format("{{ x }}"), "templates/b.xml": "<card/>"}
    assert not messages(desk, game(components) | files)


@pytest.mark.parametrize(
    "setting",
    ["pages: 1", "margin: 5mm", "columns: 2", "background: red", "master: x", "where: cost > 1"],
)
def test_a_setting_that_a_template_sheet_does_not_use(desk, setting):
    files = game(f"s: {{kind: sheet, template: s,\n {setting}}}") | {"templates/s.xml": "<page/>"}
    fault = desk.fault(files, "warning", only=["s"])
    assert fault.message.startswith(f"`{setting.partition(':')[0]}` has no effect")
    assert where(fault) == "game.yaml:3:2"


def test_a_stamp_with_no_version(desk):
    assert "no `version`" in desk.fault(deck(ROW, settings="stamp: true"), "warning").message
    assert not messages(desk, deck(ROW, settings="stamp: false"))


def test_check_names_the_art_slots_that_nothing_shows(desk):
    files = deck(ROW, '<card><art slot="{{ card.name }} head"/></card>')
    files["game.yaml"] += "art: {axe haed: A blade, map: The coast}"
    found = {d.message: d for d in desk.check(files).diagnostics if "no <art>" in d.message}
    slip, spare = (
        found["no <art> shows the slot `axe haed`"],
        found["no <art> shows the slot `map`"],
    )
    assert (slip.severity, slip.hint) == ("warning", "did you mean `Axe head`?")
    assert spare.severity == "note"


def test_a_role_that_is_more_than_all_of_a_colour(desk):
    files = deck(ROW) | {"theme.yaml": "colours: {dark: red 130%}"}
    files["game.yaml"] += "theme: theme.yaml"
    assert messages(desk, files) == ["130% of a colour is read as 100%"]
