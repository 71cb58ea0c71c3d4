"""Faces, backs and themes: their pictures, and where a choice is kept."""

import base64

import pytest

from support import game

CARDS = {
    "data/cards.csv": "Name,Type,Text,Speed\nJab,Attack,Hit them.,\nZap,Spell,Shock them all.,3\n"
}
GAME = """title: Test # Working title.\r
components:\r
  cards:\r
    kind: deck\r
    data: cards\r
    front: card   # Or card-text.\r
    back: 'card-back'\r
"""
DECK = CARDS | {"game.yaml": GAME.encode()}
THEMED = CARDS | game("cards: {kind: deck, data: cards}", theme="theme.yaml")
BOOK = game("rules: {kind: book, chapters: rules.md}") | {"rules.md": "# One\n\nA.\n\n# Two\n\nB."}


def gallery(page, what, name="cards"):
    return next(g for g in page.read("look/read", name=name)["galleries"] if g["what"] == what)


def sample(page, what, value, name="cards", key=""):
    shown = page.read("look/read", name=name, key=key)["shown"]
    return page.do("look/sample", name=name, what=what, value=value, width=120, **shown)


def png(sample):
    return base64.b64decode(sample["picture"].partition(",")[2])


def proof(page, name, key, side=0):
    item = next(each for each in page.view(name)["items"] if each["key"] == key)
    return page.editor.bench.proofs.picture(item["sides"][side], 120, "full", False)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "name", "key", "what", "value"),
    [
        (DECK, "cards", "Jab", "front", "card-full-art"),
        (DECK, "cards", "Zap", "back", "card-back-plain"),
        (DECK, "cards", "Zap", "theme", "gothic"),
        (THEMED | {"theme.yaml": "colours: {accent: teal}"}, "cards", "Jab", "theme", "modern"),
        (BOOK, "rules", "2", "theme", "gothic"),
    ],
)
def test_a_picture_is_what_choosing_gives(desk, panel, files, name, key, what, value):
    page, side = panel(files), int(what == "back")
    before, on_disk = proof(page, name, key, side), files_in(desk.game)
    picture = png(sample(page, what, value, name, key))
    assert (files_in(desk.game), proof(page, name, key, side)) == (on_disk, before)
    page.do("look/choose", name=name, what=what, value=value)
    assert before != picture == proof(page, name, key, side)
    assert gallery(page, what, name)["chosen"] == value


def test_a_choice_changes_only_its_own_bytes(desk, panel):
    page = panel(DECK)
    page.do("look/choose", name="cards", what="front", value="card-stats")
    page.do("look/choose", name="cards", what="back", value="")
    expected = GAME.replace("front: card ", "front: card-stats ").replace("'card-back'", "''")
    assert (desk.game / "game.yaml").read_bytes() == expected.encode()
    assert len(page.view()["items"][0]["sides"]) == 1


def test_with_no_card_enlarged_the_fullest_row_is_shown(panel):
    assert panel(DECK).read("look/read", name="cards")["shown"]["label"] == "Zap"


def test_the_games_own_templates_are_offered_on_their_side(panel):
    templates = {
        "templates/mine.xml": "<card><text>{{ card.name }}</text></card>",
        "templates/card-text.xml": "{% extends 'stock/card' %}",
        "templates/my-back.xml": "<card/>",
        "templates/board.xml": "{% macro one() %}<card/>{% endmacro %}<mat/>",
    }
    page = panel(DECK | templates)
    fronts = [each["value"] for each in gallery(page, "front")["choices"]]
    assert {"mine", "card-text", "stock/card-text"} <= {*fronts}
    assert not {"my-back", "board"} & {*fronts}
    assert gallery(page, "back")["choices"][0]["value"] == "my-back"
    assert sample(page, "front", "mine", key="Jab")["remarks"] == ["leaves off Type, Text, Speed"]
    assert sample(page, "front", "card-stats")["remarks"] == []


def test_a_face_says_what_it_cannot_hold_or_cannot_find(panel):
    small = "<card><text height='6mm'>{{ card.name }} {{ card.text }}</text></card>"
    cards = {"data/cards.csv": f"name,text\nJab,Hit.\nSaga,{'Word ' * 99}\n"}
    wrong = {"templates/wrong.xml": "<card><text>{{ card.mana }}</text></card>"}
    page = panel(DECK | cards | wrong | {"templates/small.xml": small})
    assert sample(page, "front", "small", key="Jab")["remarks"] == ["cannot hold “Saga”"]
    refused = sample(page, "front", "wrong")
    assert refused["picture"] is None
    assert "mana" in refused["remarks"][0]


def test_a_deck_whose_face_is_missing_can_be_given_another(panel):
    page = panel(CARDS | game("cards: {kind: deck, data: cards, front: lost}"))
    assert gallery(page, "front")["chosen"] == "lost"
    assert sample(page, "front", "card")["picture"]
    page.do("look/choose", name="cards", what="front", value="card")
    assert page.view()["printable"]


def test_a_theme_keeps_the_games_colours_and_says_so(desk, panel):
    theme = "extends: classic # Or modern.\ncolours: {accent: teal}\n"
    page = panel(THEMED | {"theme.yaml": theme})
    page.do("look/choose", name="cards", what="theme", value="gothic")
    assert (desk.game / "theme.yaml").read_text() == theme.replace("classic", "gothic")
    assert page.read("look/read", name="cards")["hiding"] == ["colours"]


def test_an_edition_changes_what_it_gives_and_the_game_the_rest(desk, panel):
    edition = {"editions/big/game.yaml": "components: {cards: {front: card-text}}\n"}
    page = panel(DECK | edition, edition="big")
    page.do("look/choose", name="cards", what="front", value="card-stats")
    page.do("look/choose", name="cards", what="back", value="card-back-plain")
    assert "front: card-stats" in (desk.game / "editions/big/game.yaml").read_text()
    expected = GAME.replace("card-back", "card-back-plain")
    assert (desk.game / "game.yaml").read_bytes() == expected.encode()


def test_a_game_that_extends_another_overrides_it(desk, panel):
    base = {f"base/{name}": text for name, text in THEMED.items()}
    base["base/theme.yaml"] = "extends: modern\ncolours: {accent: '#008080'}\n"
    page = panel(base | game("cards: true", extends="base"))
    before, picture = files_in(desk.game / "base"), png(sample(page, "theme", "gothic", key="Jab"))
    page.do("look/choose", name="cards", what="theme", value="gothic")
    assert picture == proof(page, "cards", "Jab")
    page.do("look/choose", name="cards", what="front", value="card-text")
    loaded = page.editor.bench.game
    assert loaded.components["cards"].front == "card-text"
    assert (loaded.theme.fonts["display"], loaded.theme.colours["accent"].hex) == (
        "Cinzel",
        "#008080",
    )
    assert files_in(desk.game / "base") == before


def test_an_installed_game_has_pictures_but_cannot_be_changed(desk, panel, monkeypatch):
    monkeypatch.setattr("make_print.resources.bundled.GAMES", desk.game.parent.resolve())
    page = panel(DECK)
    assert sample(page, "theme", "gothic")["picture"]
    assert page.refusal("look/choose", name="cards", what="theme", value="gothic")["canCopy"]


def test_a_lone_file_has_pictures_but_needs_a_game(panel):
    files = {"cards.csv": CARDS["data/cards.csv"]}
    page = panel(files, source="cards.csv")
    assert page.read("look/read", name="cards")["locked"]["canCopy"]
    steered = panel(source="cards.csv", theme="gothic")
    assert png(sample(page, "theme", "gothic", key="Jab")) == proof(steered, "cards", "Jab")
    assert page.refusal("look/choose", name="cards", what="front", value="card-text")["canCopy"]
