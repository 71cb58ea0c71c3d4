"""Editions and expansions as they are written by one who has not read the manual."""

import pytest

import make_print
from make_print.model.diagnostic import Report, UsageError
from make_print.run.lay_out import load

GAME = """title: T
subtitle: Plain
keywords: {dig: Take a coin., run: Move.}
components:
  cards: {kind: deck, data: cards, back: card-back}
  tokens: {kind: deck, data: cards}
"""
FILES = {"game.yaml": GAME, "data/cards.csv": "name,cost\nOgre,3\nImp,1\n"}
SETTINGS, TABLE = "editions/x/game.yaml", "editions/x/data/cards.csv"


def loaded(desk, files, edition="x"):
    desk.write(FILES | files)
    report = Report()
    found = load(desk.game, make_print.Options(edition=edition), report)
    return found, [f"{d.severity}: {d.message}. {d.hint}" for d in report.diagnostics]


@pytest.mark.parametrize("word", ["null", "~", "false", "No", "{leave-out: true}"])
def test_a_component_is_left_out_under_its_own_name(desk, word):
    found, said = loaded(desk, {SETTINGS: f"components:\n  tokens: {word}"})
    assert [*found.components] == ["cards"] and not said


def test_a_misspelt_component_cannot_be_left_out(desk):
    _, said = loaded(desk, {SETTINGS: "components: {tokns: null}"})
    assert said == ["error: there is no component `tokns` to leave out. did you mean `tokens`?"]


def test_null_is_never_printed(desk):
    text = "subtitle: null\nkeywords: {dig: ~}\ncomponents: {cards: {back: null}}"
    found, said = loaded(desk, {SETTINGS: text})
    assert not said and not found.settings.subtitle and not found.components["cards"].back
    assert [*found.settings.keywords] == ["run"]


def test_a_component_deleted_from_a_copy_of_the_settings_is_named(desk):
    _, (said,) = loaded(desk, {SETTINGS: GAME.partition("  tokens")[0]})
    assert said.startswith("warning") and "`leave-out: [tokens]`" in said


def test_a_copy_of_a_table_sets_its_order(desk):
    found, said = loaded(desk, {TABLE: "name,cost\nImp,1\nYeti,2\nOgre,4\n"})
    assert [row.text("name") for row in found.data.get("cards")] == ["Imp", "Yeti", "Ogre"]
    assert not said


def test_rows_paired_by_a_column_that_names_nothing_are_doubted(desk):
    files = {
        "data/cards.csv": "type,text\nAsk,Why?\nSay,No\nSay,Cats",
        TABLE: "type,text\nAsk,How?",
    }
    _, (said,) = loaded(desk, files)
    assert said.startswith("warning: these rows replace the game's of the same `type`")


def test_hyphens_stand_for_the_spaces_in_an_editions_name(desk):
    found, _ = loaded(desk, {"editions/Big Box/game.yaml": "subtitle: Big"}, "big-box")
    assert found.settings.subtitle == "Big"


def test_a_file_is_no_edition(desk):
    with pytest.raises(UsageError) as caught:
        loaded(desk, {"editions/x.yaml": "subtitle: Big"})
    assert "editions/x/game.yaml" in caught.value.hint


def test_an_expansion_names_the_components_that_it_takes(desk):
    own = "title: X\nextends: base\ncomponents: {cards: {size: tarot}, tokens: true}"
    found, said = loaded(desk, {"game.yaml": own, "base/game.yaml": GAME}, "")
    assert [*found.components] == ["cards", "tokens"] and not said
    assert found.components["cards"].back == "card-back"


def test_an_expansion_without_components_is_told_of_the_others(desk):
    _, (said,) = loaded(desk, {"game.yaml": "title: X\nextends: base", "base/game.yaml": GAME}, "")
    assert "cards: true, tokens: true" in said


@pytest.mark.parametrize(
    ("rows", "is_same_game"),
    [("Ogre,4\r\nImp,1\r\nYeti,2\r\n", True), ("Rocket,3\nComet,1\n", False)],
)
def test_a_new_title_is_told_from_another_game_by_its_words(desk, rows, is_same_game):
    first = desk.build(FILES, only=["tokens"]).files[0].path
    before = first.read_bytes()
    other = {
        "game.yaml": GAME.replace("title: T", "title: U"),
        "data/cards.csv": f"name,cost\n{rows}",
    }
    result = desk.build(other, only=["tokens"])
    kept = [path.read_bytes() for path in first.parent.glob("*-kept-*")]
    assert result.ok and kept == ([] if is_same_game else [before])


@pytest.mark.parametrize(("names", "left"), [("b", [["cards", "tokens"]]), ("[b, cards]", [])])
def test_what_is_left_out_comes_off_its_shared_sheets(desk, names, left):
    own = GAME + "  b: {kind: deck, data: cards}\nshared-sheets: {small: [cards, b, tokens]}"
    found, said = loaded(desk, {"game.yaml": own, SETTINGS: f"leave-out: {names}"})
    assert [[*each.members] for each in found.shared_sheets.values()] == left and not said
