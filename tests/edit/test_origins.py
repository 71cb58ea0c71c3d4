"""A click on a card finds the cell or the template's line behind it."""

import pytest
from PIL import Image

from make_print.edit.origins.wording_match import share_held, words_of
from make_print.resources import bundled
from picking import Picked, click, words_shown
from support import deck, game, image_bytes

ROWS = "- name: Fox\n  text: Pounce on a *hen*.\n  cost: 2\n- name: Owl\n  text: Swoop.\n"
PLAIN = "<card><column><text>{{ card.name }}</text><text>{{ card.text|markdown }}</text></column></card>"


def with_front(*tags, rows=ROWS):
    return deck(rows, "\n".join(["<card><column>", *tags, "</column></card>"]))


def test_a_word_leads_to_its_cell_with_the_caret_at_it(panel, desk):
    picked = click(panel(deck(ROWS, PLAIN)), "hen")
    assert picked.where == ("data/cards.yaml", 2, "Pounce on a *hen*.")
    assert picked.first["label"] == "Column `text` of Fox"
    assert picked.shown["caret"] == len("Pounce on a *h")
    assert [each["label"] for each in picked.shown["rest"]] == ["name", "cost"]
    assert [each["tag"] for each in picked.shown["tags"]] == ["text", "column", "card"]
    picked.type("Nap.")
    assert (desk.game / "data/cards.yaml").read_text() == ROWS.replace("Pounce on a *hen*", "Nap")


def test_the_form_has_a_field_that_only_other_rows_fill(panel, desk):
    picked = Picked(panel(deck(ROWS, PLAIN)), "origins/pick", name="cards", key="Owl", side=0)
    picked.type("7", picked.field("cost"))
    assert (desk.game / "data/cards.yaml").read_text() == ROWS + "  cost: 7\n"


@pytest.mark.parametrize(
    "look",
    [
        'rotate="90" height="30mm"',
        'rotate="200"',
        'flip="across"',
        'lines="1" fit="shrink" size="90pt"',
    ],
)
def test_text_is_found_however_it_is_set(panel, look):
    page = panel(with_front(f"<text {look}>{{{{ card.name }}}} {{{{ card.text }}}}</text>"))
    assert click(page, "Owl").where == ("data/cards.yaml", 4, "Owl")
    assert click(page, "Swoop").where == ("data/cards.yaml", 5, "Swoop.")


def test_cells_that_a_template_joins_are_all_offered(panel):
    page = panel(with_front('<text>{{ (card.name ~ " / " ~ card.text)|upper }}</text>'))
    offers = click(page, "swoop").shown["offers"]
    assert [each["value"] for each in offers[:2]] == ["Swoop.", "Owl"]
    assert offers[2]["label"] == "Worked out by the template" and "folded" in offers[2]["traits"]


def test_what_is_computed_says_so_and_offers_its_line_and_its_column(panel):
    tag = "<text>{{ (card.cost or 0)|int * 21 }}</text>"
    picked = click(panel(with_front(tag)), "42")
    assert picked.where == ("templates/front.xml", 2, tag)
    assert picked.first["label"] == "Worked out by the template"


def test_a_templates_own_words_are_found_even_through_a_macro(panel, desk):
    front = '{% import "parts" as p %}\n<card><column>\n<text>Cost</text>\n{{ p.tag("Speed") }}\n</column></card>'
    parts = "{% macro tag(words) %}<text>{{ words }}</text>{% endmacro %}"
    page = panel(deck(ROWS, front) | {"templates/parts.xml": parts})
    assert click(page, "Speed").where == ("templates/front.xml", 4, '{{ p.tag("Speed") }}')
    picked = click(page, "Cost")
    assert picked.where == ("templates/front.xml", 3, "Cost") and picked.first["note"]
    picked.type("Price")
    assert (desk.game / "templates/front.xml").read_text() == front.replace("Cost", "Price")


def test_cards_that_print_the_same_each_name_their_own_cell(panel):
    rows = "- {id: a, name: Fox}\n- {id: b, name: Fox}\n"
    page = panel(with_front("<text>{{ card.name }}</text>", rows=rows))
    assert [click(page, "Fox", nth=nth).first["line"] for nth in (0, 1)] == [1, 2]


def test_a_card_is_found_on_its_sheet_and_in_a_book(panel):
    files = game(
        "cards: {kind: deck, data: cards, front: front}, rules: {kind: book, chapters: rules.md}"
    ) | {"data/cards.yaml": ROWS, "templates/front.xml": PLAIN}
    page = panel(files | {"rules.md": '# See\n\n<embed component="cards" card="Owl"/>\n'})
    for picked in (click(page, "Swoop", "cards", True), click(page, "Swoop", "rules")):
        assert picked.where == ("data/cards.yaml", 5, "Swoop.")
        assert picked.shown["row"]["title"] == "Owl"


def test_a_shared_value_says_so(panel):
    rows = "- {name: Fox, text: &all Hunt}\n- {name: Owl, text: *all}\n"
    page = panel(with_front("<text>{{ card.text }}</text><text>{{ game.title }}</text>", rows=rows))
    assert click(page, "Hunt").first["note"] == "Shared by 2 cards."
    title = click(page, page.view()["title"].split()[0]).first
    assert (title["file"], title["label"]) == ("game.yaml", "Setting `title` of the game")
    assert "shared" in title["note"]


def test_places_are_those_of_the_files_as_they_are_now(panel, desk):
    page = panel(with_front("<text>{{ card.name }}</text><text>Cost</text>"))
    token = page.view()["items"][1]["sides"]
    for name, top in (("data/cards.yaml", "# a\n# b\n"), ("templates/front.xml", "{# a #}\n")):
        (desk.game / name).write_text(top + (desk.game / name).read_text())
    assert page.view()["items"][1]["sides"] == token
    assert (click(page, "Owl").first["line"], click(page, "Cost").first["line"]) == (6, 3)


@pytest.mark.parametrize(
    ("name", "before"),
    [
        ("data/cards.csv", "name,text\r\nAnt,Dig\r\nBee,Buzz\r\nCat,Nap\r\n"),
        ("data/cards.csv", "name\nAnt\nBee\nCat\n"),
        ("data/cards.yaml", "Ant: {text: Dig}\nBee: {text: Buzz}\nCat: {text: Nap}\n"),
        ("data/cards.yaml", "- Ant\n- Bee\n- Cat\n"),
        ("data/cards.json", '[{"name": "Ant"}, {"name": "Bee"}, {"name": "Cat"}]'),
    ],
)
def test_a_card_is_followed_while_its_name_is_typed(panel, desk, name, before):
    files = game("cards: {kind: deck, data: cards, front: front, sort: name}")
    front = "<card><text>{{ card.name }}</text></card>"
    picked = click(panel(files | {name: before.encode(), "templates/front.xml": front}), "Ant")
    for text in ("An", "Bee 2", "C", "Cow"):
        assert picked.type(text).follow().first["value"] == text
    assert (desk.game / name).read_bytes().decode() == before.replace("Ant", "Cow")
    assert picked.shown["key"] == "Cow" and picked.shown["outline"]
    picked.page.do("undo")
    assert (picked.follow().shown["key"], picked.first["value"]) == ("C", "C")


def test_a_field_outlasts_a_template_that_is_half_typed(panel, desk):
    page = panel(with_front("<text>Cost</text>"))
    before, picked = (desk.game / "templates/front.xml").read_text(), click(page, "Cost")
    assert picked.type("{{ card.").follow().first["value"] == "{{ card."
    assert page.view()["stale"] and picked.shown["tags"]
    stale = Picked(page, "origins/pick", name="cards", key="Fox", side=0, x=5, y=2)
    assert stale.first["kind"] == "fixed" and "before the error" in stale.first["label"]
    assert picked.type("{{ card.name }}").follow().shown["outline"]
    assert (desk.game / "templates/front.xml").read_text() == before.replace(
        "Cost", "{{ card.name }}"
    )


def test_a_stock_template_is_copied_before_it_is_changed(panel, desk):
    page = panel(game("rules: {kind: book, chapters: [a.md]}") | {"a.md": "# A\n\nB\n"})
    picked = click(page, "1", nth=-1)
    assert picked.first["label"] == "A page number"
    line = picked.shown["offers"][1]
    stock, typed = (bundled.TEMPLATES / "book-master.xml").read_text(), line["value"]
    for words in ("p", "page "):
        picked.type(typed.replace("{{ folio", words + "{{ folio"), line)
    copy = (desk.game / line["file"]).read_text()
    assert copy == stock.replace("{{ folio }}", "page {{ folio }}") != stock


def test_a_translation_comes_before_its_original(panel, desk):
    po = 'msgid "Fox"\nmsgstr "Zorro"\n\nmsgid "Owl"\nmsgstr "Búho"\n'
    rows = "- {name: Fox, text: Pounce, text_es: Salta}\n- {name: Owl, text: Swoop it, text_es: }\n"
    page = panel(deck(rows, PLAIN) | {"translations/es.po": po.encode()}, language="es")
    assert click(page, "Salta").first["path"] == [0, "text_es"]
    assert click(page, "Swoop").first["path"] == [1, "text_es"]
    picked = click(page, "Búho")
    assert picked.where == ("translations/es.po", 4, 'msgid "Owl"\nmsgstr "Búho"')
    assert picked.shown["offers"][1]["value"] == "Owl"


def test_a_lone_table_with_no_headings_is_edited_at_the_right_row(panel, desk):
    page = panel({"a.csv": "Fox,Pounce on it\nOwl,Swoop on it\n"}, "a.csv", no_header=True)
    click(page, "Pounce").type("Nap")
    assert (desk.game / "a.csv").read_text() == "Fox,Nap\nOwl,Swoop on it\n"


def test_a_picture_offers_its_slot_and_the_keyboard_reaches_everything(panel):
    page = panel(
        with_front("<text>{{ card.name }}</text>", '<art slot="{{ card.name }}" height="30mm"/>')
    )
    face, spot, tags = {"name": "cards", "key": "Fox", "side": 0}, [], []
    for _ in range(3):
        shown = Picked(page, "origins/pick", **face, spot=spot, step=1).shown
        spot = shown["spot"]
        tags.append((shown["tags"][0]["tag"], bool(shown["slot"])))
    assert tags == [("text", False), ("art", True), ("text", False)]


def test_a_game_that_cannot_load_is_mended_from_its_message(panel, desk):
    files = deck(ROWS, PLAIN)
    page = panel(files | {"game.yaml": 'credit: "Me\n' + files["game.yaml"]})
    picked = Picked(page, "origins/place", **page.view()["diagnostics"][0]["at"])
    picked.type(picked.first["value"].replace('"Me', "Me")).follow()
    assert (desk.game / "game.yaml").read_text() == "credit: Me\n" + files["game.yaml"]
    assert page.view()["printable"]


def test_a_message_about_a_cell_offers_that_cell(panel):
    files = game("cards: {kind: deck, data: cards}") | {"data/cards.csv": "name,count\nFox,lots\n"}
    page = panel(files)
    picked = Picked(page, "origins/place", **page.view()["diagnostics"][0]["at"])
    assert (picked.first["label"], picked.first["value"]) == ("Column `count`", "lots")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["goals", "character-sheets", "play-mat"])
def test_each_word_of_a_bundled_game_is_in_what_is_offered(panel, name):
    page = panel(source=bundled.GAMES / "house-of-masks")
    words = [*words_shown(page, name)]
    for text, at in words[:: len(words) // 12]:
        first = Picked(page, "origins/pick", **at).first
        is_held = share_held(words_of(text), first["value"]) == 1
        assert is_held or not any(map(str.isalpha, text)), (text, first)
        assert first["reason"]["canCopy"]


def test_a_turned_icon_is_hit_where_it_shows_and_offers_its_column(panel):
    icon = '<icon name="{{ card.sign }}" x="20mm" y="20mm" width="20mm" height="20mm" rotate="45"/>'
    page = panel(deck("- {name: Fox, sign: coin}", f"<card>{icon}</card>"))
    face = {"name": "cards", "key": "Fox", "side": 0}
    assert Picked(page, "origins/pick", **face, x=30, y=18).where == ("data/cards.yaml", 1, "coin")
    assert Picked(page, "origins/pick", **face, x=21, y=21).shown["tags"][0]["tag"] == "card"


def test_a_card_that_is_only_a_picture_is_never_opened_as_text(panel):
    page = panel({"fox.png": image_bytes(Image.new("RGB", (750, 1050), "red"))})
    view = page.view()
    face = {"name": view["name"], "key": view["items"][0]["key"], "side": 0}
    shown = Picked(page, "origins/pick", **face, x=30, y=30).shown
    assert {each["kind"] for each in shown["offers"] + shown["rest"]} == {"fixed"}
