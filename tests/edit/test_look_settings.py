"""Colours, fonts, sizes, the title and the columns' parts."""

import pytest

from font_making import font
from support import game

CARDS = "Name,Type,Text,Story,Qty\nJab,Attack,Hit.,Long ago it was so.,2\nZap,Spell,Shock.,,1\n"
GAME = """title: Test
components:
  cards:
    kind: deck
    data: cards # The table.
    back: card-back
    # sort: [type]
"""
DECK = {"game.yaml": GAME, "data/cards.csv": CARDS}
THEME = "format: 1\nextends: classic # Or gothic.\n\n# colours:\n#   accent: red\n"
THEMED = DECK | {"game.yaml": f"theme: theme.yaml\n{GAME}", "theme.yaml": THEME}


def look(page, name="cards"):
    return page.read("look/read", name=name)


def colours(page, *groups, name="cards"):
    shown = (each for each in look(page, name)["colours"] if each["id"] in groups)
    return {colour["label"]: colour for each in shown for colour in each["colours"]}


def paint(page, label, value):
    kind, key = map(colours(page, "deck", "used", "other")[label].get, ("kind", "key"))
    page.do("look/set-colour", name="cards", kind=kind, key=key, value=value)


def test_a_type_keeps_its_colour_when_the_cards_are_reordered(desk, panel):
    page = panel(DECK)
    assert colours(page, "deck")["Spell"]["value"] == "#24507a"
    paint(page, "Attack", "#cc0000")
    paint(page, "All cards", "#00aa00")
    desk.write({"data/cards.csv": "Name,Type\nZap,Spell\nJab,attack\n"})
    shown = {label: each["value"] for label, each in colours(page, "deck").items()}
    assert shown == {"All cards": "#00aa00", "Spell": "#00aa00", "attack": "#cc0000"}
    # A row that moved as it was set would close its own picker.
    assert [*shown] == ["All cards", "Spell", "attack"]
    # The band behind the type is 55% of it.
    assert desk.pdf("cards").area((0x70, 0, 0))


@pytest.mark.slow
@pytest.mark.parametrize("label", ["All cards", "Spell", "Back", "Border", "Background"])
def test_a_colour_changes_the_proof_and_goes_back_without_a_trace(desk, panel, label):
    page = panel(THEMED)

    def pictures():
        draw = page.editor.bench.proofs.picture
        return [draw(token, 60, "full", False) for token in page.view()["items"][1]["sides"]]

    before = pictures()
    paint(page, label, "#88cc88")
    shown = colours(page, "deck", "used")[label]
    assert (shown["value"], shown["canReset"]) == ("#88cc88", True)
    assert pictures() != before
    paint(page, label, "")
    assert {name: (desk.game / name).read_text() for name in THEMED} == THEMED


def test_a_school_of_spells_shows_the_colour_that_its_face_gives_it(panel):
    spells = {"data/cards.csv": "name,school,text\nMirage,Illusion,It seems.\n"}
    deck = "cards: {kind: deck, data: cards, front: card-spell, columns: {type: school}}"
    page = panel(spells | game(deck))
    assert colours(page, "deck")["Illusion"]["value"] == colours(page, "other")["Accent 4"]["value"]


def test_the_colours_in_use_come_first(panel):
    own = {
        "theme.yaml": "colours: {gold: '#c9a24b', wash: gold 20%, unused: red}",
        "templates/own.xml": "<card fill='wash'><text>{{ card.name }}</text></card>",
    }
    page = panel(
        DECK | own | game("cards: {kind: deck, data: cards, front: own}", theme="theme.yaml")
    )
    assert [*colours(page, "deck", "used")] == ["Text", "Gold", "Wash"]
    assert not colours(page, "other")["Unused"]["canReset"]
    assert "columns" not in look(page)


def test_a_theme_file_is_made_when_one_is_needed_and_undone_with_it(desk, panel):
    page = panel(DECK | {"game.yaml": f"theme: gothic\n{GAME}", "theme.yaml": "# A draft.\n"})
    paint(page, "Text", "#112233")
    theme = page.editor.bench.game.theme
    assert (theme.colours["ink"].hex, theme.fonts["display"]) == ("#112233", "Cinzel")
    assert (desk.game / "theme.yaml").read_text() == "# A draft.\n"
    page.do("undo")
    assert not (desk.game / "theme-2.yaml").exists()
    assert (desk.game / "game.yaml").read_text() == f"theme: gothic\n{GAME}"


def test_american_spelling_is_kept(desk, panel):
    paint(panel(THEMED | {"theme.yaml": "colors:\n  accent: teal\n"}), "Text", "#112233")
    assert (desk.game / "theme.yaml").read_text().startswith("colors:\n  accent: teal\n  ink: ")


def test_a_colour_goes_to_the_layer_that_gives_it(desk, panel):
    edition = desk.game / "editions/dark/theme.yaml"
    page = panel(DECK | {"editions/dark/theme.yaml": "colours: {ink: navy}\n"}, edition="dark")
    paint(page, "Text", "#112233")
    paint(page, "Background", "#eeeeff")
    assert "#112233" in edition.read_text()
    assert "#eeeeff" in (desk.game / "theme.yaml").read_text()
    assert colours(page, "used")["Background"]["value"] == "#eeeeff"


def test_a_deck_that_is_like_another_can_go_back_to_the_themes_colour(panel):
    decks = "first: {kind: deck, data: cards, type-colours: {Spell: red}}, cards: {like: first}"
    page = panel(DECK | game(decks))
    paint(page, "Spell", "")
    assert colours(page, "deck")["Spell"]["value"] == "#24507a"
    assert colours(page, "deck", name="first")["Spell"]["value"] == "#ff0000"


def test_a_drag_is_one_step_however_long_it_rests(desk, panel, monkeypatch):
    monkeypatch.setattr("make_print.edit.history._REST", 0)
    page = panel(DECK)
    for value in ("#110000", "#220000"):
        page.do(
            "look/set-colour", group="gesture 1", name="cards", kind="deck", key="", value=value
        )
    page.do("undo")
    assert (desk.game / "game.yaml").read_text() == GAME


def font_called(family, embedding=0):
    return font(
        "JabZp",
        names={"familyName": family, "psName": family},
        fsType=embedding,
    )


def test_a_font_is_added_shown_and_chosen(desk, panel):
    page, data = panel(THEMED | {"fonts/Mine.ttf": font_called("Older")}), font_called("Runes")
    for _ in range(2):
        assert page.do("look/add-font", data, file="Mine.ttf")["families"] == ["Runes"]
    assert sorted(path.name for path in desk.game.glob("fonts/*")) == ["Mine 2.ttf", "Mine.ttf"]
    assert {"Runes", "Older", "Cinzel"} <= {*look(page)["fonts"]["families"]}
    assert page.do("look/font-sample", family="Runes")["picture"].startswith("data:image/png")
    page.do("look/set-font", role="display", family="Runes")
    assert desk.build(only=["cards"]).ok
    assert any("Runes" in name for name in desk.read("cards").fonts())
    page.do("look/set-font", role="display", family="")
    assert (desk.game / "theme.yaml").read_text() == THEME


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: font_called("Locked", 2), "forbids embedding"),
        (lambda: font_called("Cut")[:300], "cannot be used"),
        (lambda: b"wOF2" + bytes(99), "not a kind of font"),
        (lambda: b"PK\3\4", "zip"),
        (bytes, "not a kind of font"),
    ],
)
def test_a_font_that_cannot_print_is_not_written(desk, panel, make, words):
    refusal = panel(DECK).refusal("look/add-font", make(), file="font.ttf")
    assert words in refusal["message"]
    assert refusal["hint"]
    assert not (desk.game / "fonts").exists()


def test_the_text_of_a_book_is_resized(desk, panel):
    page = panel(game("rules: {kind: book, chapters: rules.md}") | {"rules.md": "Some words."})
    width = desk.pdf("rules").find("Some words").size[0]
    assert look(page, "rules")["textSize"]["points"] == 10.5
    page.do("look/set-text-size", name="rules", points="21")
    assert desk.pdf("rules").find("Some words").size[0] == pytest.approx(2 * width, 0.02)
    assert page.refusal("look/set-text-size", name="rules", points="400")["hint"]


def test_the_size_and_the_title_reach_the_cards(panel):
    page = panel(DECK)
    assert look(page)["size"]["written"] == "poker"
    page.do("look/set-size", name="cards", size="tarot landscape")
    page.do("look/set-title", title="Q: #1")
    view = page.view()
    assert (view["title"], round(view["items"][0]["width"])) == ("Q: #1", 121)
    assert page.refusal("look/set-size", name="cards", size="huge")["hint"]
    assert page.refusal("look/set-title", title=" ")["hint"]


def test_in_another_language_it_is_still_the_games_own_words_that_change(desk, panel):
    phrases = 'msgid "Test"\nmsgstr "Prueba"\n\nmsgid "Spell"\nmsgstr "Hechizo"\n'
    page = panel(DECK | {"translations/es.po": phrases}, language="es")
    assert (page.view()["title"], look(page)["title"]) == ("Prueba", "Test")
    paint(page, "Spell", "#00aa00")
    assert colours(page, "deck")["Spell"]["value"] == "#00aa00"
    assert "Spell: " in (desk.game / "game.yaml").read_text()


def parts(page):
    return {each["heading"]: each["part"] for each in look(page)["columns"]["columns"]}


@pytest.mark.slow
@pytest.mark.parametrize(
    "settings", ["", "count: Qty, columns: {Name: story, flavor: Text}, ignore: [name]"]
)
def test_any_column_can_take_any_part_and_no_other_is_disturbed(panel, settings):
    page = panel(DECK | game(f"cards: {{kind: deck, data: cards, {settings}}}"))
    expected = parts(page)
    for heading, part in map(
        str.split, ("Text labelled", "Qty title", "Name text", "Qty left-off")
    ):
        page.do("look/set-part", name="cards", heading=heading, part=part)
        if part in ("title", "text"):
            expected |= {other: "labelled" for other, its in expected.items() if its == part}
        expected[heading] = part
        assert parts(page) == expected


def test_a_column_is_left_off_and_brought_back(desk, panel):
    page = panel(DECK)
    page.do("look/set-part", name="cards", heading="Story", part="left-off")
    assert "Long ago" not in page.view()["items"][0]["text"]
    page.do("look/set-part", name="cards", heading="Story", part="labelled")
    assert "Long ago" in page.view()["items"][0]["text"]
    assert (desk.game / "game.yaml").read_text() == GAME


@pytest.mark.parametrize("theme", ["colours:\n  ink: red\n", "# Dark.\ncolours: {ink: red}\n"])
def test_a_theme_still_loads_when_its_last_colour_is_taken_away(panel, theme):
    page = panel(THEMED | {"theme.yaml": theme})
    paint(page, "Text", "")
    assert page.view()["diagnostics"] == []
    assert colours(page, "used")["Text"]["value"] == "#1f1c1a"
    paint(page, "Text", "#112233")
    assert colours(page, "used")["Text"]["value"] == "#112233"


def test_a_title_of_nothing_printable_is_refused(panel):
    assert "needs a title" in panel(DECK).refusal("look/set-title", title="\0\ud800")["message"]
