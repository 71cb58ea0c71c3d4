import shutil

import pytest
import yaml

import make_print
from support import REPOSITORY, Pdf

pytestmark = pytest.mark.slow

GAME = REPOSITORY / "content" / "ganakagok"
SUITS = ["Tears", "Flames", "Storms", "Stars"]
RANKS = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]
RANKS += ["Child", "Man", "Woman", "Ancient"]
LOOSE = ["character-sheet", "relationship-map", "land-map", "chronicle"]
TEN_WORDS = "to carry something heavy across the ice for another person "


def build(folder, out, **options):
    result = make_print.build(folder, make_print.Options(out=out, strict=True, **options))
    assert result.ok and not result.diagnostics, [str(d) for d in result.diagnostics]
    return {file.path.stem: Pdf(file.path) for file in result.files}


@pytest.fixture(scope="module", params=["letter", "a4"])
def kit(request, tmp_path_factory):
    return build(GAME, tmp_path_factory.mktemp("kit"), paper=request.param, players=5)


def table(name):
    return yaml.safe_load((GAME / "data" / f"{name}.yaml").read_text("utf-8"))


def copy_with(folder, name, meaning):
    """A copy of the game whose first card is filled in as the card list's comment says."""
    copy = shutil.copytree(GAME, folder / "my-ganakagok")
    cards = copy / "data" / "cards.yaml"
    text = cards.read_text("utf-8").replace('name: ""', f'name: "{name}"', 1)
    cards.write_text(text.replace('meaning: ""', f'meaning: "{meaning}"', 1), "utf-8")
    return copy


def test_the_kit_has_its_pages(kit):
    assert {name: len(pdf) for name, pdf in kit.items() if name != "print-and-play"} == {
        "guide": 16,
        "guide-booklet": 8,
        "character-sheet": 1,
        "relationship-map": 2,
        "land-map": 2,
        "chronicle": 2,
        "proxy-deck": 12,
        "how-to-print": 1,
    }


def test_the_first_page_says_that_the_game_is_needed(kit):
    assert "You need the published game" in kit["guide"].text(0)


def test_the_source_is_credited_everywhere(kit):
    text = kit["guide"].text()
    for words in ("Dave Petroski", "Consensus Games", "Not endorsed", "model-made", "playtested"):
        assert words in text
    for name in LOOSE:
        assert all("Bill White" in kit[name].text(page) for page in range(len(kit[name])))


def test_the_guide_gives_every_fact_and_ruling(kit):
    facts = table("facts")
    wanted = [value for value in facts.values() if isinstance(value, str)]
    wanted += [row["seen"] for row in facts["tallies"] + facts["fates"]]
    wanted += [ruling["text"] for ruling in table("rulings")]
    text = kit["guide"].text()
    assert "'" not in text
    assert [words for words in wanted if words not in text] == []


def test_the_playing_time_is_always_called_an_estimate(kit):
    guide, time = kit["guide"], table("facts")["time"]
    pages = [page for page in range(len(guide)) if time in guide.text(page)]
    assert {1, len(guide) - 1} <= set(pages)
    assert all("estimate" in guide.text(n) and "not have" in guide.text(n) for n in pages)


def test_the_palace_is_always_called_one_tables_invention(kit):
    pages = [pdf.text(page).lower() for pdf in kit.values() for page in range(len(pdf))]
    mentions = [text for text in pages if "palace" in text]
    assert mentions and all("one table’s invention" in text for text in mentions)


def test_a_player_needs_only_the_pdfs(kit):
    printing = kit["how-to-print"].text()
    assert "copy each card’s name and meaning" in printing and "yaml" not in printing
    before, after = kit["guide"].text().split("If you have only the PDFs, skip this.")
    assert "yaml" not in before and after.count("yaml") == 1
    assert "--only" not in before + after
    assert "--only proxy-deck" in (GAME / "data" / "cards.yaml").read_text("utf-8")


def test_no_page_of_the_guide_is_nearly_empty(kit):
    guide = kit["guide"]
    assert all(len(guide.text(page).split()) > 80 for page in range(1, len(guide) - 1))


def test_each_player_gets_a_character_sheet(kit):
    # The guide shows one more.
    assert kit["print-and-play"].text().count("Ganakagok · Character sheet") == 5 + 1


@pytest.mark.parametrize(
    ("sheet", "names"),
    [
        ("character-sheet", ["name", "age", "role", "card 3 reading", "lore", "mana", "medicine"]),
        ("chronicle", ["place 1 mapped", "vision 1 told by", "fate of the world"]),
    ],
)
def test_sheets_can_be_filled_in_on_screen(kit, sheet, names):
    fields = kit[sheet].reader.get_fields()
    assert set(names) <= set(fields)
    assert {field["/FT"] for field in fields.values()} == {"/Tx", "/Btn"}
    assert len({field["/TU"] for field in fields.values()}) == len(fields)


@pytest.mark.parametrize("name", ["relationship-map", "land-map"])
def test_maps_are_white_to_draw_on(kit, name):
    field = kit[name].picture(0).convert("L").crop((220, 280, 760, 840))
    assert sum(field.histogram()[250:]) > 0.99 * field.width * field.height


def test_the_deck_crosses_every_suit_with_every_rank(kit):
    text = kit["proxy-deck"].text().lower()
    assert all(text.count(f"{rank} of {suit}".lower()) for rank in RANKS for suit in SUITS)
    assert text.count("meaning") == 52


def test_every_sheet_of_backs_is_the_same(kit):
    # The crop leaves out the margin, which numbers the sheet.
    backs = {kit["proxy-deck"].picture(n, 2).crop((40, 40, 380, 520)).tobytes() for n in (1, 5, 9)}
    assert len(backs) == 1


def test_number_cards_have_as_many_pips_as_their_rank():
    pips = {rank["id"]: len(rank["pips"]) for rank in table("ranks") if "pips" in rank}
    assert pips == {n: n for n in range(2, 11)}


def test_the_card_list_is_complete_and_blank():
    ids = [f"{suit['id']}-{rank['id']}" for suit in table("suits") for rank in table("ranks")]
    assert table("cards") == [{"id": card, "name": "", "meaning": ""} for card in ids]


def test_typed_words_replace_the_lines_and_shrink_to_fit(tmp_path):
    heights = []
    for folder, meaning in (("short", "Loss: a debt"), ("long", "Loss: " + TEN_WORDS * 5)):
        copy = copy_with(tmp_path / folder, "The Borrowed Boat", meaning)
        deck = build(copy, tmp_path / folder / "out", only=["proxy-deck"])["proxy-deck"]
        assert "The Borrowed Boat" in deck.text(0) and meaning.strip() in deck.text(0)
        assert deck.text().lower().count("meaning") == 51
        heights.append(deck.find("Loss").size[1])
    assert heights[1] < 0.8 * heights[0]


def test_a_meaning_that_cannot_fit_is_reported(tmp_path):
    copy = copy_with(tmp_path, "", TEN_WORDS * 12)
    result = make_print.build(copy, make_print.Options(out=tmp_path / "out", only=["proxy-deck"]))
    assert len(result.diagnostics) == 1
