import re
from collections import Counter
from fractions import Fraction

import pytest
import yaml
from fontTools.ttLib import TTFont

from support import REPOSITORY

pytestmark = pytest.mark.slow

GAME = REPOSITORY / "content" / "midnight-at-burning-horse"

# The traditional table, kept apart from the game's data so that a slip in either shows.
ORDER = ("heaven", "thunder", "water", "mountain", "earth", "wind", "fire", "lake")
KING_WEN = (  # A row for each lower sign, a column for each upper.
    (1, 34, 5, 26, 11, 9, 14, 43),
    (25, 51, 3, 27, 24, 42, 21, 17),
    (6, 40, 29, 4, 7, 59, 64, 47),
    (33, 62, 39, 52, 15, 53, 56, 31),
    (12, 16, 8, 23, 2, 20, 35, 45),
    (44, 32, 48, 18, 46, 57, 50, 28),
    (13, 55, 63, 22, 36, 37, 30, 49),
    (10, 54, 60, 41, 19, 61, 38, 58),
)
NAMES = """
乾ken 坤kon 屯chun 蒙mō 需ju 訟shō 師shi 比hi 小畜shōchiku 履ri 泰tai 否hi 同人dōjin 大有taiyū
謙ken 豫yo 隨zui 蠱ko 臨rin 觀kan 噬嗑zeigō 賁hi 剝haku 復fuku 無妄mubō 大畜taichiku 頤i
大過taika 坎kan 離ri 咸kan 恆kō 遯ton 大壯taisō 晉shin 明夷meii 家人kajin 睽kei 蹇ken 解kai
損son 益eki 夬kai 姤kō 萃sui 升shō 困kon 井sei 革kaku 鼎tei 震shin 艮gon 漸zen 歸妹kimai 豐hō
旅ryo 巽son 兌da 渙kan 節setsu 中孚chūfu 小過shōka 既濟kisei 未濟bisei
"""


def table(name):
    return yaml.safe_load((GAME / "data" / f"{name}.yaml").read_text("utf-8"))


SIGNS = {sign["id"]: sign for sign in table("signs")}
HEXAGRAMS = table("hexagrams")
READINGS = table("readings")
RULES = table("rules")
WEEKS = table("last_weeks")

BRITISH = re.compile(
    r"""\b(?:
    (?:arm|behavi|col|fav|flav|harb|hon|hum|lab|neighb|od|parl|rum|vap)our\w*
    | (?:apolog|author|critic|memor|organ|real|recogn)is(?:e|ed|es|ing|ation)
    | (?:cancel|label|marvel|quarrel|signal|travel)l(?:ed|ing|er|ers|ous)
    | (?:cent|lit|met|theat)res? | (?:defe|lice|offe|prete)nces? | practis\w+ | plough\w*
    | tyres? | queu\w+ | cloakrooms? | lodgers? | lorry | lorries | petrol | paraffin | railways?
    | grey\w* | mould\w* | cheques? | kerbs? | storeys? | pyjamas | programmes? | catalogues
    | fortnights? | whilst | amongst | afterwards | towards | learnt | spelt | rubbish | postman
    | shop\ clerk | selling\ up | noughts?
    )\b
    | (?-i:\bMrs?\ | \b\d\d?\ (?:Jan|Feb|March|April|May|June|Dec)\w*\ 19\d\d) | ”[.,]
    """,
    re.IGNORECASE | re.VERBOSE,
)


def letters(text):
    """Blind to typographic quotes, and to where lines break."""
    return re.sub(r"\W", "", text)


def test_each_sign_follows_from_its_lines():
    assert [sign["d8"] for sign in SIGNS.values()] == list(range(1, 9))
    for sign in SIGNS.values():
        assert sign["value"] == f"{sign['d8'] - 1:03b}"
        assert sign["strength"] == sign["value"].count("1")
        assert sign["generation"] == ("Issei" if sign["strength"] in (0, 3) else "Nisei")
        assert sign["gender"] == ("male" if sign["strength"] % 2 else "female")


def test_there_are_64_different_figures_each_made_of_its_signs():
    assert [h["number"] for h in HEXAGRAMS] == list(range(1, 65))
    assert len({h["digits"] for h in HEXAGRAMS}) == 64
    for h in HEXAGRAMS:
        assert h["digits"] == SIGNS[h["upper"]]["value"] + SIGNS[h["lower"]]["value"]


def test_the_figures_have_their_traditional_numbers_and_names():
    for h, name in zip(HEXAGRAMS, NAMES.split(), strict=True):
        assert h["number"] == KING_WEN[ORDER.index(h["lower"])][ORDER.index(h["upper"])]
        assert h["figure"] == chr(ord("䷀") + h["number"] - 1)
        assert h["kanji"] + h["japanese"] == name
        if h["upper"] == h["lower"]:
            assert SIGNS[h["upper"]]["kanji"] + SIGNS[h["upper"]]["japanese"] == name


def test_king_wen_pairs_are_inversions_or_complements():
    for odd, even in zip(HEXAGRAMS[::2], HEXAGRAMS[1::2], strict=True):
        digits = odd["digits"]
        complement = digits.translate(str.maketrans("01", "10"))
        assert even["digits"] == (complement if digits == digits[::-1] else digits[::-1])


def test_every_hexagram_has_a_reading_of_its_own():
    assert [reading["number"] for reading in READINGS] == list(range(1, 65))
    for part in ("name", "theme", "opening", "outcome"):
        assert len({reading[part] for reading in READINGS}) == 64


def test_the_font_has_every_kanji():
    with TTFont(GAME / "fonts" / "BIZUDMincho-Regular.ttf") as font:
        present = set(map(chr, font.getBestCmap()))
    assert set("".join(row["kanji"] for row in [*HEXAGRAMS, *SIGNS.values()])) <= present


@pytest.mark.parametrize("example", table("examples"), ids=lambda example: example["id"])
def test_the_worked_rolls_are_right(example):
    rolled = Counter(face for roll in example["rolls"] for face in roll["dice"])
    assert example["survive"] == sorted(face for face in rolled if rolled[face] % 2)
    before, after = (HEXAGRAMS[example[when] - 1]["digits"] for when in ("before", "after"))
    assert [n + 1 for n in range(6) if before[n] != after[n]] == example["survive"]


def test_the_kit_has_its_pages(kit):
    expected = {
        "rulebook": 32,
        "readings": 80,
        "rulebook-booklet": 16,
        "readings-booklet": 40,
        "hexagram-cards": 32,
        "hakke-cards": 2,
        "character-sheet": 1,
        "play-mat": 2,
        "line-tiles": 2,
        "relationship-map": 1,
        "reference": 5,
    }
    assert {name: len(kit[name]) for name in expected} == expected


def test_values_keep_their_noughts(kit):
    for name in ("rulebook", "readings", "hakke-cards", "reference"):
        assert {"000", "001", "010", "011"} <= set(kit[name].text().split()), name
    assert "000000" in kit["hexagram-cards"].text(0)


def test_reading_n_is_whole_on_page_n(kit):
    book = kit["readings"]
    labels = book.reader.page_labels
    for reading in READINGS:
        text = book.text(labels.index(str(reading["number"])))
        assert all(letters(reading[p]) in letters(text) for p in ("theme", "opening", "outcome"))


def test_the_table_and_the_bookmarks_lead_to_the_readings(kit):
    reader = kit["readings"].reader
    labels = reader.page_labels
    folios = {page.indirect_reference.idnum: labels[n] for n, page in enumerate(reader.pages)}
    links = [link.get_object() for link in reader.pages[labels.index("iii")]["/Annots"]]
    links.sort(key=lambda link: (-round(link["/Rect"][1]), link["/Rect"][0]))
    in_table_order = sorted(HEXAGRAMS, key=lambda h: h["digits"])
    assert [folios[link["/Dest"][0].idnum] for link in links] == [
        str(h["number"]) for h in in_table_order
    ]
    marks = {
        mark.title: labels[reader.get_destination_page_number(mark)] for mark in reader.outline
    }
    assert [folio for title, folio in marks.items() if title.startswith(f"{folio} ")] == [
        str(number) for number in range(1, 65)
    ]


def test_the_cards_carry_the_same_readings(kit):
    text = letters(kit["hexagram-cards"].text())
    assert all(letters(r[p]) in text for r in READINGS for p in ("theme", "opening", "outcome"))


def test_a_tile_fits_its_space_with_2_mm_to_spare():
    tiles = yaml.safe_load((GAME / "game.yaml").read_text("utf-8"))["components"]["line-tiles"]
    width, height = (int(n) + 2 for n in re.findall(r"\d+", tiles["size"]))
    mat = (GAME / "templates" / "play-mat.xml").read_text("utf-8")
    assert f'<box width="{width}mm" height="{height}mm"' in mat
    assert table("tiles")[0]["count"] == 6 * len(table("boards")) == 24


def test_the_character_sheet_can_be_filled_in(kit):
    fields = kit["character-sheet"].reader.get_fields()
    assert {"name", "age", "issei", "active sign", "attribute 3", "line 6 solid"} <= fields.keys()
    assert all(field["/TU"] for field in fields.values())


def test_the_books_credit_the_designer_and_own_up(kit):
    for name in ("rulebook", "readings"):
        text = letters(kit[name].text())
        assert letters("Bill White (Little Game Chef 2009). Not endorsed") in text
        assert letters("model-made, and have not been playtested") in text
    assert all("Bill White" in pdf.text() for pdf in kit.values())
    rulebook = letters(kit["rulebook"].text())
    assert all(letters(r["text"]) in rulebook for kind in table("rulings").values() for r in kind)


def test_every_apostrophe_is_curly(kit):
    assert [name for name, pdf in kit.items() if "'" in pdf.text()] == []


def test_the_index_leads_to_the_rule(kit):
    book = kit["rulebook"]
    page = re.search(r"Flipped line,\s(\d+)", book.text(len(book) - 3))[1]
    assert "Flipped line." in book.text(int(page) - 1)


def test_the_kit_is_in_american_english(kit):
    # The printing guide's own words are not the game's.
    own = kit.keys() - {"how-to-print", "print-and-play"}
    assert {(name, word) for name in own for word in BRITISH.findall(kit[name].text())} == set()
    assert kit["rulebook"].reader.root_object["/Lang"] == "en-US"


def test_every_stage_has_a_scene_for_every_sign():
    for stage in WEEKS["stages"]:
        assert [scene["sign"] for scene in stage["scenes"]] == list(SIGNS)
        assert stage["by"] in RULES["roles"]
    assert len({scene["text"] for stage in WEEKS["stages"] for scene in stage["scenes"]}) == 32


def test_the_last_weeks_can_be_run_from_the_book_or_the_reference(kit):
    scenes = [scene for stage in WEEKS["stages"] for scene in stage["scenes"]]
    needed = [
        *(row["text"] for row in [*scenes, *WEEKS["steps"], *WEEKS["ending"]]),
        *(stage["passage"] for stage in WEEKS["stages"]),
        WEEKS["repeats"],
        WEEKS["closing"],
        RULES["one_round"],
    ]
    for name in ("readings", "reference"):
        text = letters(kit[name].text())
        assert [words for words in needed if letters(words) not in text] == [], name


def test_each_stage_lies_open_on_one_spread(kit):
    book = kit["readings"]
    labels = book.reader.page_labels
    assert "begin on page 65" in book.text(len(book) - 1)
    assert "The Last Weeks" in book.text(labels.index("65"))
    for n, stage in enumerate(WEEKS["stages"]):
        left = labels.index(str(66 + 2 * n))
        spread = letters(book.text(left) + book.text(left + 1))
        assert all(letters(s["text"] + s.get("more", "")) in spread for s in stage["scenes"])


@pytest.mark.parametrize("rule", ["narration", "narration_tie", "no_flip", "change", "presence"])
def test_a_rule_of_the_roll_is_wherever_dice_are_rolled(kit, rule):
    for name in ("rulebook", "reference", "character-sheet"):
        assert letters(RULES[rule]) in letters(kit[name].text()), name


@pytest.mark.parametrize(
    ("rule", "places"),
    [
        ("casting", ("rulebook", "reference", "readings")),
        ("after_skip", ("rulebook", "reference")),
        ("narration_limit", ("rulebook", "reference", "character-sheet")),
        ("lost_things", ("rulebook", "reference", "readings")),
        ("outcome_you", ("rulebook", "reference", "readings")),
        ("new_links", ("rulebook", "reference", "relationship-map")),
        ("pause", ("rulebook", "reference", "relationship-map")),
        ("action_kind", ("rulebook", "reference")),
        ("fallback", ("rulebook", "reference")),
    ],
)
def test_a_ruling_is_wherever_the_gm_looks(kit, rule, places):
    assert [name for name in places if letters(RULES[rule]) not in letters(kit[name].text())] == []


def test_the_reference_owns_to_short_forms_and_keeps_the_train_on_one_page(kit):
    reference = kit["reference"]
    assert letters("in full, on pages 66 to 71") in letters(reference.text(3))
    needed = [*(step["text"] for step in WEEKS["ending"]), WEEKS["repeats"], WEEKS["closing"]]
    assert all(letters(words) in letters(reference.text(4)) for words in needed)


def test_the_odds_are_right():
    chances = {0: Fraction(1)}  # By the number of lines flipped so far.
    for dice, row in enumerate(RULES["odds"], 1):
        before, chances = chances, Counter()
        for flipped, chance in before.items():
            chances[flipped - 1] += chance * Fraction(flipped, 6)
            chances[flipped + 1] += chance * Fraction(6 - flipped, 6)
        mean = float(sum(flipped * chance for flipped, chance in chances.items()))
        assert row == {"dice": dice, "lines": f"{mean:.1f}", "none": round(100 * chances[0])}
        assert (chances[0] == 0) == (dice % 2 == 1)


def test_moving_line_is_only_quoted_as_the_originals_term(kit):
    text = " ".join(kit[name].text() for name in ("rulebook", "reference", "character-sheet"))
    assert re.findall(r"(?i).moving line", text) == ["“moving line"]


def test_a_signs_reading_stands_beside_its_kanji(kit):
    for name in ("hakke-cards", "rulebook", "readings", "reference"):
        text = letters(kit[name].text())
        for sign in SIGNS.values():
            kanji, reading = sign["kanji"], sign["japanese"]
            assert kanji + reading in text or reading + kanji in text, (name, reading)
    assert "Son" not in kit["hakke-cards"].text()


def test_the_neighbors_have_names(kit):
    groups = table("names")["neighbors"]
    names = [
        name for group in groups for key in ("women", "men", "surnames") for name in group[key]
    ]
    for component in ("rulebook", "reference"):
        text = kit[component].text()
        assert [name for name in names if name not in text] == []


def test_the_rulebook_gives_a_playing_time_and_says_what_it_borrows(kit):
    book = kit["rulebook"]
    assert letters(RULES["playing_time"]).lower() in letters(book.text(len(book) - 1)).lower()
    assert "follow the original’s table closely" in book.text()
    assert [name for name, pdf in kit.items() if "freshly worded" in pdf.text()] == []


def test_death_and_lasting_harm_need_the_players_consent(kit):
    for name in ("rulebook", "reference"):
        assert letters(RULES["harm"]) in letters(kit[name].text()), name
