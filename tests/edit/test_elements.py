"""A selected tag's attributes are shown, and changed."""

import pytest

from make_print.compose.attributes.vocabulary import ATTRIBUTES
from make_print.edit.elements.controls import control_for, reads
from make_print.preview.proofs import Choice
from support import book, deck, game
from tag_editing import select

FRONT = """\
<card>
  <column padding="4mm">
    <text size='12pt'   color="accent">{{ card.name }}</text>
    <box height="{{ 5 * 2 }}mm" {% if card.name %}fill="red"{% endif %}/>
    <icon name="coin"/>
  </column>
</card>
"""
STOCK = game("cards: {kind: deck, data: cards}") | {"data/cards.csv": "name,text\nFox,Pounce.\n"}


@pytest.fixture
def page(panel):
    return panel(deck("- name: Fox", FRONT))


@pytest.fixture
def front(desk):
    return lambda: (desk.game / "templates/front.xml").read_text()


def test_it_shows_what_is_set_and_what_is_in_effect(page):
    settings = select(page, "<text").settings()
    assert (settings["size"]["text"], settings["colour"]["text"]) == ("12pt", "accent")
    assert settings["colour"]["swatch"] == "#8a2a24"
    assert (settings["font"]["text"], settings["font"]["now"]) == (None, "Alegreya")
    assert (settings["leading"]["now"], settings["width"]["now"]) == ("1.18", "55.5mm")
    assert settings["weight"]["isWanted"] and not settings["leading"]["isWanted"]


def test_it_offers_only_what_has_an_effect_there(page):
    text, box, card = (select(page, f"<{name}").settings() for name in ("text", "box", "card"))
    assert "font" in text and "font" not in box
    assert "radius" in box and "radius" not in text
    assert "grow" in text and not {"grow", "width", "x"} & card.keys()
    assert text["fit"]["choices"] == ["none", "shrink"]
    assert "spread" not in text["align"]["choices"]


@pytest.mark.slow
@pytest.mark.parametrize("tag", ["<card", "<icon"])
def test_no_offered_setting_is_warned_of_as_having_no_effect(page, tag):
    part, tried = select(page, tag), 0
    for name, setting in part.settings().items():
        typical = {"length": "2mm", "number": "1", "colour": "blue"}.get(setting["kind"])
        value = typical or next(reversed(setting["choices"]), None)
        if value and setting["text"] is None:
            assert not part.set(name, value), name
            said = page.editor.bench.proofs.shown(Choice("cards"))[0].kit.faults
            assert not [each for each in said if f"`{name}` has no effect on this" in each.message]
            page.do("undo")
            part.described()
            tried += 1
    assert tried > 10


def test_every_choice_that_is_offered_can_be_read():
    for name in ATTRIBUTES:
        assert all(reads(name, word) for word in control_for(name).choices), name
    kinds = [control_for(name).kind for name in ("fill", "padding", "opacity", "italic", "shadow")]
    assert kinds == ["colour", "length", "number", "choice", "text"]


def test_a_value_is_changed_added_and_removed_in_place(page, front):
    text = select(page, "<text")
    assert not text.set("colour", "#123456") and not text.set("weight", "bold")
    assert not text.set("size", "")
    assert front() == FRONT.replace(
        """size='12pt'   color="accent\"""", "  color=\"#123456\" weight='bold'"
    )
    for _ in range(3):
        page.do("undo")
    assert front() == FRONT


@pytest.mark.parametrize(
    ("tag", "name", "text", "said"),
    [
        ("text", "size", "12", "12pt"),
        ("text", "colour", "#12", "colour"),
        ("text", "font", "Alegr", "Alegreya"),
        ("text", "style", "card-titel", "card-title"),
        ("text", "size", "{{ 9 }}pt", "not a length"),
        ("text", "href", "nowhere", "https"),
        ("text", "sise", "9pt", "size"),
        ("icon", "name", "coi", "coin"),
        ("icon", "name", "", "needs"),
    ],
)
def test_a_wrong_value_gets_the_products_hint_and_is_not_saved(page, front, tag, name, text, said):
    fault = select(page, f"<{tag}").set(name, text)
    assert said in fault["message"] + fault["hint"] and front() == FRONT


def test_what_the_template_works_out_is_shown_with_its_value_and_edited_as_text(page, front):
    box = select(page, "<box")
    height, fill = (box.settings()[name] for name in ("height", "fill"))
    assert (height["kind"], height["text"], height["now"]) == ("source", "{{ 5 * 2 }}mm", "10mm")
    assert fill["kind"] == "source"
    for half_typed in ("{{ 5 *", "{{ 5 * }}mm", "{{ card.nam }}", "{{ 5 }}m", '5mm" x="1mm'):
        assert box.set("height", half_typed, isSource=True) and front() == FRONT
    assert not box.set("height", "{{ 5 * 3 }}mm", isSource=True)
    assert box.settings()["height"]["now"] == "15mm"


def test_the_whole_tag_is_edited_as_text(page, front):
    icon = select(page, "<icon")
    for half_typed in (
        "",
        '<icon name="gem"',
        '<icon name="gem">',
        "<box/>",
        '<icon name="gem"/> x',
    ):
        assert icon.change("set-source", text=half_typed) and front() == FRONT
    assert not icon.change("set-source", text='<icon name="gem"\n size="9mm"/>')
    assert icon.described()["source"] == '<icon name="gem"\n size="9mm"/>'


def test_the_first_real_change_to_a_stock_face_copies_it(panel, desk):
    title = select(page := panel(STOCK), '<text style="card-title')
    copy = desk.game / title.described()["copy"]
    assert title.set("size", "9") and title.set("style", "{{ no }}", isSource=True)
    assert not title.set("grow", "1") and not copy.exists()
    assert not title.set("size", "9pt") and not title.set("size", "8pt")
    assert 'size="8pt"' in copy.read_text() and not title.described()["copy"]
    assert title.settings()["size"]["now"] == "8pt"
    page.do("undo")
    page.do("undo")
    assert not copy.exists()


def test_a_lone_file_says_why_not_before_anything_is_typed(panel):
    title = select(page := panel({"cards.csv": STOCK["data/cards.csv"]}, "cards.csv"), "<card")
    assert title.described()["readOnly"]["canCopy"]
    assert page.refusal("elements/set", **title.address, attribute="fill", text="red")["canCopy"]


def test_a_tag_in_a_chapter(panel, desk):
    chapter = '---\ntitle: A\n---\n# One {#one}\n\n<box height="9mm" fill="red"/>\n'
    box = select(panel(book(chapter)), "<box")
    assert "keep" in box.settings() and "x" not in box.settings()
    assert not box.set("fill", "blue") and not box.set("alt", "{{ a }} <b>")
    expected = chapter.replace('"red"', '"blue" alt="&#123;{ a }} &lt;b&gt;"')
    assert (desk.game / "book.md").read_text() == expected


def test_a_tag_that_has_moved_on_disk_is_not_mistaken_for_another(page, desk):
    text = select(page, "<text")
    text.described()
    desk.write({"templates/front.xml": "{# New #}\n" + FRONT})
    status, answer = page.answer("elements/set", **text.address, attribute="size", text="9pt")
    assert "conflict" in answer, status
