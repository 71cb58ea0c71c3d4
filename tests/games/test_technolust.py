import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
import yaml
from PIL import ImageChops, ImageStat

from support import REPOSITORY

pytestmark = pytest.mark.slow

GAME = REPOSITORY / "content" / "technolust"
# Typed afresh, so that a slip in the game's tables shows.
VALUES = {"a": 1, **{n: n for n in range(2, 11)}, "j": 10, "q": 10, "k": 10}
SHEETS = ("character-sheet", "circle-sheet", "player-mat", "market-mat", "reference", "player-aid")


def table(name):
    return yaml.safe_load((GAME / "data" / f"{name}.yaml").read_text("utf-8"))


def value(card):
    return VALUES[card["rank"]]


def letters(text):
    """Blind to Markdown, line breaks and the shape of quotes."""
    return re.sub(r"\W", "", text)


def chance(turn):
    return Fraction(sum(v < turn for v in VALUES.values()), len(VALUES))


def test_the_kit_has_its_pages(kit):
    assert {name: len(pdf) for name, pdf in kit.items() if name != "print-and-play"} == {
        "rulebook": 36,
        "rulebook-booklet": 18,
        "motif-deck": 12,
        "character-sheet": 1,
        "circle-sheet": 1,
        "player-mat": 1,
        "market-mat": 4,
        "chips": 2,
        "reference": 3,
        "player-aid": 2,
        "how-to-print": 1,
    }


def test_the_deck_has_each_of_the_52_cards_once(kit):
    assert {rank["id"]: rank["value"] for rank in table("ranks")} == VALUES
    text = letters(kit["motif-deck"].text())
    cards = [(suit, rank) for suit in table("suits") for rank in table("ranks")]
    assert len(cards) == text.count("DREAMORNIGHTMARE") == 52
    for number, (suit, rank) in enumerate(cards, 1):
        worth = "1 or 11" if rank["id"] == "a" else VALUES[rank["id"]]
        face = (
            f"{rank['index']} {rank['index']} {suit['name'].upper()} {number:02} "
            f"{' '.join(rank['motif'])} VALUE {worth} "
            f"DREAM OR NIGHTMARE {suit['dream']} BASE {suit['base']} MOD {suit['mod']}"
        )
        assert text.count(letters(face)) == 1, face


def test_full_sheets_of_backs_are_identical(kit):
    def backs(page):
        picture = kit["motif-deck"].picture(page, 2)
        # The caption in the margin numbers the sheet.
        middle = picture.width // 2
        return picture.crop((middle - 186, 20, middle + 186, picture.height - 30)).tobytes()

    assert len({backs(page) for page in (1, 3, 5, 7, 9)}) == 1


def test_ink_can_be_read_on_every_suit_colour():
    colours = yaml.safe_load((GAME / "theme.yaml").read_text("utf-8"))["colours"]

    def light(role):
        parts = [byte / 255 for byte in bytes.fromhex(colours[role][1:])]
        r, g, b = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    assert all(light(suit["colour"]) / light("ink") >= 4.5 for suit in table("suits"))
    assert light("steel") / light("muted") >= 4.5


def test_the_printed_chips_come_to_600_or_more(kit):
    chips = Counter(int(n) for n in re.findall(r"(\d+) ?SC", kit["chips"].text()))
    assert chips == {chip["value"]: chip["count"] for chip in table("chips") if "value" in chip}
    assert set(chips) == {1, 5, 10} and sum(chips.elements()) >= 600


def test_the_market_has_14_lots_on_whole_sheets(kit):
    lots = re.findall(r"LOT (\d\d)", kit["market-mat"].text())
    assert [int(lot) for lot in lots] == list(range(1, 15))
    assert len(kit["market-mat"]) == len(table("market"))


def test_the_singularity_odds(kit):
    assert [chance(turn) * 13 for turn in range(1, 12)] == [*range(10), 13]
    track = " ".join(f"{turn} {chance(turn) * 13} in 13" for turn in range(2, 11))
    assert f"1 None {track} 11 Certain" in kit["market-mat"].text(0)

    reached, mean = Fraction(1), 0
    for turn in range(1, 12):
        mean += reached
        reached *= 1 - chance(turn)
    assert f"lasts {float(mean):.1f} turns" in kit["rulebook"].text()


def test_the_worked_scene_adds_up(kit):
    example, text = table("examples"), kit["rulebook"].text()
    taps, suit = example["taps"], example["dream"]["suit"]
    totals = Counter()
    for card in taps:
        totals[card["side"]] += 1 if card["as"] == "base" else value(card) * (card["suit"] == suit)
    assert totals["advance"] > totals["frustrate"]
    assert f"advances the Dream, by {totals['advance']} to {totals['frustrate']}." in text

    narrator = max(taps, key=value)
    assert [value(card) for card in taps].count(value(narrator)) == 1
    assert narrator["side"] == "frustrate" and f"The narrator is {narrator['who']}," in text

    winner = max((card for card in taps if card["suit"] == suit), key=value)
    kept = value(winner) - sum(example["award"].values())
    assert f"The Winner is {winner['who']}," in text and f"award is {value(winner)} SC" in text
    assert example["award"]["dream"] >= 1 and kept >= 0 and f"and keeps {kept}." in text
    assert example["award"]["wound"] == value(taps[5])


def test_vespers_capital_and_bill_add_up(kit):
    example, text = table("examples"), kit["rulebook"].text()
    cards, losses = example["vesper"], example["losses"]
    mods = [card for card in cards if card["as"] == "mod"]
    assert f"{sum(map(value, mods)) + len(cards) - len(mods)} SC in all" in text

    excess = Counter()
    for card in cards:
        excess[card["suit"]] += value(card) if card in mods else -value(card)
    fever = len(set(+excess) - {losses["acted_out"]}) ** 2
    dread = losses["on_nightmare"] - value(example["nightmare"])
    owed = fever + len(mods) + dread
    assert f"owes {fever} + {len(mods)} + {dread} = {owed} SC" in text
    assert f"takes {owed - losses['pool']} damage" in text


def test_actions_and_losses_read_the_same_everywhere(kit):
    rules = table("rules")
    for name in ("rulebook", "reference", "player-aid"):
        text = letters(kit[name].text())
        for rule in rules["actions"] + rules["losses"]:
            assert letters(rule["text"]) in text, (name, rule["id"])


def test_the_rulings_that_a_scene_needs_are_wherever_scenes_are_taught(kit):
    rules = table("rules")
    keys = ("order", "join", "challenge", "reach", "damaged", "no_suit")
    keys += ("present", "npc_only", "npcs", "this_scene", "acting_out", "ties", "chip")
    keys += ("present_more", "gifts", "first_craving", "mods_stay", "untap", "fallback")
    wanted = [rules[key] for key in keys] + rules["award"] + [ace["text"] for ace in rules["aces"]]
    for name in ("rulebook", "reference", "player-aid"):
        text = letters(kit[name].text())
        assert [rule for rule in wanted if letters(rule) not in text] == [], name
    for key in ("dealer_taps", "dealer_winner"):
        assert letters(rules[key]) in letters(kit["market-mat"].text(1))


def test_the_dealer_has_the_rules_that_only_the_dealer_needs(kit):
    rules = table("rules")
    wanted = [rules[key] for key in ("dealer_challenged", "dealer_side", "one_bill")]
    wanted += [rules[key] for key in ("dealer_taps", "dealer_winner", "consent")]
    wanted += [ending["more"] for ending in rules["endings"]]
    for name in ("rulebook", "reference"):
        text = letters(kit[name].text())
        assert [rule for rule in wanted if letters(rule) not in text] == [], name


def test_players_are_told_how_to_mark_this_scenes_taps(kit):
    for name in ("rulebook", "player-aid"):
        assert letters(table("rules")["push"]) in letters(kit[name].text()), name


def test_cashing_in_is_offered_and_never_ordered(kit):
    assert "May be cashed in" in kit["character-sheet"].text()
    for name in ("rulebook", "player-aid", "player-mat"):
        assert letters(table("rules")["cash_warning"]) in letters(kit[name].text()), name


def test_each_damage_marker_says_what_it_is(kit):
    (marker,) = (chip for chip in table("chips") if chip["id"] == "damage")
    assert kit["chips"].text().count("1 damage") == marker["count"]


def test_no_page_of_the_rulebook_is_nearly_empty(kit):
    book = kit["rulebook"]
    assert [page + 1 for page in range(1, len(book)) if len(book.text(page)) < 400] == []


def test_the_dealer_as_winner_keeps_nothing(kit):
    example, text = table("examples")["dealer"], kit["rulebook"].text()
    winner = max(example["taps"], key=value)
    assert (winner["who"], winner["suit"]) == ("Dealer", example["nightmare"]["suit"])
    left = value(winner) - sum(example["award"].values())
    assert example["award"]["nightmare"] >= 1 and left > 0
    assert f"The other {left} go back to the bank" in text
    assert f"pool stays at {example['pool'] - 1}." in text


def test_the_first_side_of_the_player_aid_teaches_the_game(kit):
    rules, text = table("rules"), letters(kit["player-aid"].text(0))
    wanted = [rules["capital"], rules["aim"], rules["fates"], rules["mix"], rules["cash_warning"]]
    wanted += [row["text"] for key in ("pieces", "setup", "endings") for row in rules[key]]
    wanted += [" ".join(rank["motif"]) for rank in table("ranks")]
    wanted += [suit[key] for suit in table("suits") for key in ("dream", "base", "mod", "fever")]
    assert [rule for rule in wanted if letters(rule) not in text] == []


def test_only_a_scenes_winner_is_said_to_win(kit):
    for name, pdf in kit.items():
        words = set(re.findall(r"\b(?:wins?|won|winning|winners?)\b", pdf.text(), re.IGNORECASE))
        assert words <= {"Winner", "WINNER"}, name
    for name in ("rulebook", "reference", "player-aid"):
        assert all(term in kit[name].text() for term in ("stronger side", "Winner", "victor"))


def test_the_circle_sheet_takes_the_place_of_blank_paper(kit):
    fields = kit["circle-sheet"].reader.get_fields()
    assert {"We keep score by", "Character 1", "Character 6", "6 players"} <= set(fields)
    assert all(field.get("/TU") for field in fields.values())
    assert "6 8 10 12 14" in kit["circle-sheet"].text()
    for name, pdf in kit.items():
        assert not re.search("big sheet|blank (sheet|paper)", pdf.text()), name


def test_the_playing_time_is_marked_as_an_estimate(kit):
    time = table("rules")["time"]
    for text in (kit["rulebook"].text(35), kit["player-aid"].text(), kit["how-to-print"].text()):
        assert re.search(f"{time}.{{,20}}estimate", text, re.IGNORECASE)


def test_every_field_on_the_character_sheet_has_a_tooltip(kit):
    fields = kit["character-sheet"].reader.get_fields()
    assert {"Name", "SC", "Dream chips", "Clubs base 1 damage", "Spades fever"} <= set(fields)
    assert all(field.get("/TU") for field in fields.values())


def test_the_kit_credits_its_source_and_owns_up_to_its_rulings(kit):
    text = kit["rulebook"].text()
    assert "Not endorsed by the authors" in text and "model-made" in text
    assert "follow the original’s tables closely" in text and "freshly worded" not in text
    for rulings in table("rulings").values():
        assert all(f"{ruling['topic']}." in text for ruling in rulings)
    for name in SHEETS:
        pdf = kit[name]
        assert all("Petroski and Bill White" in pdf.text(page) for page in range(len(pdf))), name


def test_every_apostrophe_is_curly(kit):
    assert [name for name, pdf in kit.items() if "'" in pdf.text()] == []


def test_no_markup_is_printed(kit):
    assert [name for name, pdf in kit.items() if "*" in pdf.text()] == []


def test_the_index_leads_to_the_rule(kit):
    book = kit["rulebook"]
    page = re.search(r"Craving,\s(\d+)", book.text(30))[1]
    assert "Unless you bought a mod" in book.text(int(page) - 1)


def test_the_aid_says_what_keeps_a_player_in_and_how_to_stop_a_description(kit):
    for key in ("damage", "no_bases", "wounds_only", "stop"):
        for name in ("player-aid", "reference", "rulebook"):
            assert letters(table("rules")[key]) in letters(kit[name].text()), (key, name)


def test_no_two_cards_have_a_like_picture(kit):
    deck, pictures = kit["motif-deck"], []
    (width, height), sheets = deck.size(), [deck.picture(page, 1) for page in range(0, 12, 2)]
    for number in range(52):
        left = width / 2 + (number % 3 - 1.5) * 63.5 + 17
        top = height / 2 + (number // 3 % 3 - 1.5) * 88.9 + 7
        pictures.append(sheets[number // 9].crop((left, top, left + 39, top + 29)).resize((13, 10)))
    gaps = (ImageStat.Stat(ImageChops.difference(*pair)).mean for pair in combinations(pictures, 2))
    assert min(map(max, gaps)) > 10
