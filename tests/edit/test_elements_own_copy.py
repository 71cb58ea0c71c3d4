"""A stock or inherited template is copied to where the game then uses it."""

import pytest

from editing import Panel
from every_word_game import every_word_game
from make_print.edit.actions import ACTIONS
from make_print.edit.elements.own_copy import own_copy
from make_print.edit.request import PageAction
from make_print.edit.writers.text_file import Splice
from make_print.resources.bundled import STOCK_COPIES, TEMPLATES
from support import game, write

CARDS = {"data/cards.csv": "name,text\nFox,Pounce.\n"}
FOOT = "{% block foot %}{% endblock %}"


@pytest.fixture(autouse=True)
def rewording(monkeypatch):
    def reword(request):
        path = own_copy(request, request.get("file", str))
        start = request.draft.text(path).text.index(old := request.get("old", str))
        request.draft.splice(path, [Splice(start, start + len(old), request.get("new", str))])
        return {"file": request.bench.files.name_of(path)}

    monkeypatch.setitem(ACTIONS, "reword", PageAction(reword))


def sign(panel, ask="do"):
    panel.view()
    new = "{% block foot %}<text align='center'>Signed</text>{% endblock %}"
    return getattr(panel, ask)("reword", file=str(TEMPLATES / "card.xml"), old=FOOT, new=new)


def words(panel):
    return panel.view()["items"][0]["text"]


@pytest.mark.slow
@pytest.mark.parametrize("front", ["card", "stock/card", "card-text", "mine", "'{{ \"card\" }}'"])
def test_the_copy_is_used_however_the_stock_one_was_reached(panel, desk, front):
    own = {"templates/mine.xml": '{% extends "stock/card-text" %}'}
    page = panel(game(f"cards: {{kind: deck, data: cards, front: {front}}}") | CARDS | own)
    assert sign(page) == {"file": "templates/from-stock/card.xml"}
    assert "Signed" in words(page)
    page.do("undo")
    assert "Signed" not in words(page) and not (desk.game / STOCK_COPIES).exists()


def test_a_template_of_the_same_name_stays_and_so_do_editions(panel, desk):
    own = '{% extends "stock/card" %}{% block overlay %}<text y="9mm" x="9mm">Mine</text>{% endblock %}'
    files = {"templates/card.xml": own, "editions/big/game.yaml": "title: Big\n"}
    page = panel(game("cards: {kind: deck, data: cards}") | CARDS | files, edition="big")
    sign(page)
    assert "Signed" in words(page) and "Mine" in words(page)
    assert (desk.game / "templates/card.xml").read_text() == own
    assert "Signed" in desk.pdf("cards").text()


def test_a_copy_that_the_page_has_not_seen_is_not_changed_by_the_stock_ones_offsets(panel):
    page = panel(game("cards: {kind: deck, data: cards}") | CARDS)
    sign(page)
    assert "now has its own" in sign(Panel(page.editor), "refusal")["message"]


def test_an_older_games_folder_of_that_name_keeps_its_meaning(panel, desk):
    own = '{% extends "stock/card" %}{% block foot %}<text>Mine</text>{% endblock %}'
    decks = "cards: {kind: deck, data: cards}, more: {like: cards, front: from-stock/card}"
    page = panel(game(decks) | CARDS | {f"{STOCK_COPIES}/card.xml": own})
    assert "Mine" not in words(page) and "Mine" in page.view("more")["items"][0]["text"]
    assert "rename that folder" in sign(page, "refusal")["hint"]


def test_a_lone_file_has_no_game_to_copy_into(panel, desk):
    assert sign(panel({"cards.csv": CARDS["data/cards.csv"]}, "cards.csv"), "refusal")["canCopy"]
    assert not (desk.game / "templates").exists()


def extending(desk, own=()):
    face = {"templates/face.xml": "<card><text>Theirs</text></card>"}
    write(
        desk.game.parent / "base",
        game("cards: {kind: deck, data: cards, front: face}") | CARDS | face,
    )
    return {"game.yaml": "title: More\nextends: ../base\ncomponents: {cards: true}\n", **dict(own)}


def test_an_inherited_template_is_copied_and_the_other_game_is_left_alone(panel, desk):
    page = panel(extending(desk), root=desk.game.parent)
    theirs = desk.game.parent / "base/templates/face.xml"
    assert (
        page.do("reword", file=str(theirs), old="Theirs", new="Ours")["file"]
        == "templates/face.xml"
    )
    assert words(page) == "Ours" and "Theirs" in theirs.read_text()


def test_one_that_is_extended_as_the_original_says_where_to_change_it(panel, desk):
    own = {"templates/face.xml": '{% extends "original/face" %}'}
    page = panel(extending(desk, own), root=desk.game.parent)
    page.view()
    theirs = str(desk.game.parent / "base/templates/face.xml")
    assert "that game" in page.refusal("reword", file=theirs, old="Theirs", new="Ours")["hint"]


@pytest.mark.slow
def test_unchanged_copies_print_the_same_bytes_and_say_the_same(desk):
    """In a translation, where a game's own templates differ most from the stock ones."""

    def built():
        result = desk.build(language="fr")
        assert result.ok
        said = [(each.severity, each.message) for each in result.diagnostics]
        return said, {file.path.name: file.path.read_bytes() for file in result.files}

    files = every_word_game("el")
    faces = ("card-full-art", "card-stats", "card-two-way")
    more = "".join(
        f"{n}: {{kind: deck, data: cards, front: {n}, back: card-back-plain}}, " for n in faces
    )
    files["game.yaml"] = files["game.yaml"].replace("components: {", "components: {" + more)
    desk.write(files | {"translations/fr.po": 'msgid "Φως"\nmsgstr "Feu"\n'})
    before = built()
    desk.write({f"{STOCK_COPIES}/{p.name}": p.read_bytes() for p in TEMPLATES.glob("*.*")})
    desk.write({f"{STOCK_COPIES}/stand-ins.txt": ""})
    after = built()
    assert after[0] == before[0]
    assert [name for name, data in before[1].items() if after[1][name] != data] == []
