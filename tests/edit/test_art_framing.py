import pytest

from art_desk import CARDS, GREEN, ArtTab, files_in, plain, stock_game
from support import deck

PICTURES = dict.fromkeys(("art/ogre.png", "art/imp.png"), plain(GREEN, size=(1400, 1400)))
FRAMED = {"focus": "10% 80.5%", "zoom": "1.25"}
OWN = '<card><art slot="{{{{ card.name }}}}" grow="1" {}/></card>'.format
ROWS = "- name: Ogre\n  crop: top\n- name: Imp\n"
SPELLS = "name,level,school,casting time,range,duration,description\n" + "".join(
    f"{name},1,Evocation,1 action,Self,1 hour,Burn it.\n" for name in ("Ogre", "Imp")
)
# The files, the source, and those that are to change.
GAMES = {
    "stock": (stock_game(), "", {"game.yaml"}),
    "brief": (stock_game(more="art:\n  OGRE: An ogre\n"), "", {"game.yaml"}),
    "standee": (stock_game(deck="    piece: standee\n    front: standee\n"), "", {"game.yaml"}),
    "columns": (
        stock_game("Name,F,Z\nOgre,top,\nImp,,\n", "    columns: {focus: F, zoom: Z}\n"),
        "",
        {"data/cards.csv"},
    ),
    "shared": (
        stock_game("Name,Art\nOgre,imp.png\nImp,imp.png\n", "  again: {like: cards}\n"),
        "",
        {"game.yaml", "data/cards.csv"},
    ),
    "own": (deck(ROWS, OWN("")), "", {"game.yaml"}),
    "fixed": (deck(ROWS, OWN('focus="top" zoom="2"')), "", {"game.yaml"}),
    "cell": (deck(ROWS, OWN('focus="{{ card.crop }}"')), "", {"game.yaml", "data/cards.yaml"}),
    "csv": ({"cards.csv": CARDS}, "cards.csv", {"cards.csv"}),
    "spells": ({"cards.csv": SPELLS}, "cards.csv", {"cards.csv"}),
    "yaml": ({"cards.yaml": "Ogre: {text: A.}\nImp: {text: B.}\n"}, "cards.yaml", {"cards.yaml"}),
    "json": ({"cards.json": '[{"name": "Ogre"}, {"name": "Imp"}]'}, "cards.json", {"cards.json"}),
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", GAMES)
def test_framing_is_kept_for_one_card_and_does_not_print(panel, desk, kind):
    files, source, changed = GAMES[kind]
    tab = ArtTab(panel(files | PICTURES, source))
    before, other = files_in(desk.game), tab.framing("Imp")
    words = [item["text"] for item in tab.view()["items"]]
    assert tab.on("Ogre", "about") == {"whyNot": None, "alsoFrames": ""}
    tab.on("Ogre", "frame", **FRAMED)
    assert tab.framing("Ogre") == (0.1, 0.805, 1.25) and tab.framing("Imp") == other
    assert {name for name, data in files_in(desk.game).items() if before[name] != data} == changed
    assert [item["text"] for item in tab.view()["items"]] == words
    assert not tab.view()["diagnostics"]
    tab.on("Ogre", "frame", focus="30% 30%", zoom="1")
    assert tab.framing("Ogre") == (0.3, 0.3, 1)
    tab.on("Ogre", "frame")
    assert tab.framing("Ogre") == other
    assert [item["text"] for item in tab.view()["items"]] == words
    for _ in range(3):
        tab.panel.do("undo")
    assert files_in(desk.game) == before


def test_a_reset_leaves_the_settings_as_they_were(panel, desk):
    tab = ArtTab(panel(stock_game() | PICTURES))
    before = files_in(desk.game)
    tab.on("Ogre", "frame", **FRAMED)
    tab.on("Ogre", "frame")
    assert files_in(desk.game) == before


def test_an_edition_frames_and_resets_over_the_games_framing(panel, desk):
    files = stock_game(more="art:\n  ogre: {brief: An ogre, focus: top, zoom: 2}\n")
    tab = ArtTab(panel(files | PICTURES | {"editions/big/art/x.txt": ""}, edition="big"))
    tab.on("Ogre", "frame")
    assert tab.framing("Ogre") == (0.5, 0.5, 1) and tab.slot("Ogre")["brief"] == "An ogre"
    assert files_in(desk.game)["game.yaml"] == files["game.yaml"].encode()


def test_a_slot_that_cards_share_says_who_follows(panel):
    tab = ArtTab(panel(deck(ROWS, '<card><art slot="ogre" grow="1"/></card>') | PICTURES))
    assert tab.on("Ogre", "about")["alsoFrames"] == "Imp"


def test_what_cannot_be_framed_says_why(panel):
    files = deck(ROWS, OWN('fit="stretch"')) | PICTURES | {"cards.csv": CARDS}
    assert "stretched" in ArtTab(panel(files)).on("Ogre", "frame", "refusal", **FRAMED)["message"]


def test_a_lone_file_that_would_print_the_columns_offers_a_copy(panel):
    tab = ArtTab(panel({"cards.csv": CARDS} | PICTURES, "cards.csv", dialect="plain"))
    assert tab.on("Ogre", "about")["whyNot"]["canCopy"]
    assert tab.on("Ogre", "frame", "refusal", **FRAMED)["canCopy"]


def test_a_card_of_another_deck_keeps_its_framing(panel):
    files = stock_game(deck="  more: {kind: deck, data: more}\n")
    tab = ArtTab(panel(files | PICTURES | {"data/more.csv": "Name\nOgre\n"}))
    tab.on("Ogre", "frame", **FRAMED)
    assert tab.framing("Ogre")[2] == 1.25 and ArtTab(tab.panel, "more").framing("Ogre")[2] == 1


def test_settings_go_in_the_games_file_however_it_is_spelt(panel, desk):
    files = stock_game() | PICTURES
    files["Game.YML"] = files.pop("game.yaml")
    tab = ArtTab(panel(files))
    tab.on("Ogre", "frame", **FRAMED)
    assert files_in(desk.game).keys() == files.keys()
    assert tab.framing("Ogre")[2] == 1.25
