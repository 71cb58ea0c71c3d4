import io
import os
import re
import shutil
import subprocess
import sys

import pytest
import yaml
from PIL import Image

import make_print
from support import REPOSITORY, Pdf

pytestmark = pytest.mark.slow

GAME = REPOSITORY / "content" / "house-of-masks"


def table(name):
    return yaml.safe_load((GAME / "data" / f"{name}.yaml").read_text("utf-8"))


def letters(text):
    """Text without its markup, spaces and hyphens, so that line breaks do not matter."""
    return re.sub(r"[\W_]", "", text).lower()


def says(pdf, rule, page=None):
    return letters(rule) in letters(pdf.text() if page is None else pdf.text(page))


def test_the_kit_has_its_pages(kit):
    lengths = {name: len(pdf) for name, pdf in kit.items() if name != "print-and-play"}
    assert lengths == {
        "rulebook": 36,
        "rulebook-booklet": 18,
        "small-pieces": 2,
        "goals": 2,
        "boons": 2,
        "masks": 2,
        "character-sheets": 6,
        "tokens": 2,
        "play-mat": 2,
        "reference": 2,
        "how-to-print": 1,
    }


def test_each_goal_is_on_a_card_and_on_both_its_sheets(kit):
    for goal in table("goals"):
        assert kit["goals"].text(0).count(goal["text"]) == 1
        assert kit["character-sheets"].text().count(goal["name"]) == 2


def test_goal_backs_name_the_body_above_the_spirit(kit):
    for body, spirit in (("Thalia", "Melpomene"), ("Castor", "Pollux"), ("Inanna", "Kur")):
        assert kit["goals"].find(spirit, 1).top - kit["goals"].find(body, 1).top > 65


def test_every_trigger_is_wherever_it_is_needed(kit):
    for name in ("character-sheets", "play-mat", "reference", "rulebook"):
        text = kit[name].text()
        assert all(aspect["trigger"] in text for aspect in table("aspects")), name


def test_who_may_object_is_on_every_sheet_and_in_the_book(kit):
    who = table("rules")["who_objects"]
    cases = [f"{number}. {case}" for number, case in enumerate(who["cases"], 1)]
    for rule in (who["while_in"], who["while_out"], *cases):
        assert all(says(kit["character-sheets"], rule, page) for page in range(6))
        assert says(kit["reference"], rule, 0)
        assert says(kit["play-mat"], rule) and says(kit["rulebook"], rule)


def test_the_book_and_the_reference_agree_on_the_harder_cases(kit):
    rules = table("rules")
    notes = {note["id"]: note["text"] for note in rules["conflict_notes"]}
    masks = [rules["masks"][key] for key in ("without", "peek", "steal")] + rules["masks"]["stolen"]
    for rule in (notes["amend"], notes["third"], notes["trigger"], rules["sceptre"], *masks):
        assert says(kit["rulebook"], rule) and says(kit["reference"], rule, 1), rule
    assert says(kit["character-sheets"], rules["sceptre"], 2)


@pytest.mark.parametrize(
    "key",
    ["framing", "other_times", "lasting", "removal", "knowledge", "boon_no_taker", "fallback"],
)
def test_a_newcomer_finds_the_rule_on_the_reference(kit, key):
    rule = table("rules")[key]
    assert says(kit["reference"], rule) and says(kit["rulebook"], rule)


def test_a_sheet_names_its_trigger_and_keyword_and_says_when_to_come_in(kit):
    aspects = {aspect["id"]: aspect for aspect in table("aspects")}
    for page, aspect in enumerate(aspects.values()):
        partner = aspects[aspect["partner"]]
        for words in (
            f"Your trigger: you go Out when you {aspect['trigger']}",
            f"You come In when {partner['name']} {partner['cue']}",
            f"Your keyword: {aspect['magic']}",
        ):
            assert says(kit["character-sheets"], words, page), words


def test_paying_a_boon_has_its_diagram_and_faces_its_examples(kit):
    book = kit["rulebook"]
    assert says(book, table("rules")["boon_conflict"], 23) and says(book, "you gain the cut", 23)
    assert says(book, "The sceptre, step by step", 24) and says(book, "outcomes after all", 24)


def test_a_mask_shows_who_is_out_and_a_marker_who_is_in(kit):
    for aspect in table("aspects"):
        side = 0 if aspect["starts"] == "Out" else 1
        assert says(kit["masks"], f"{aspect['name']} is Out", side)
        assert says(kit["tokens"], aspect["name"], 1 - side)
    assert not says(kit["masks"], "is In") and not says(kit["tokens"], "is Out")


def test_the_back_of_a_boon_is_brief(kit):
    assert all(says(kit["boons"], boon["in_hand"], 1) for boon in table("boons"))
    assert len(kit["boons"].text(1).split()) < 150


@pytest.mark.parametrize(
    "key", ["character", "flashback", "flash_forward", "unopposed", "one_sided", "waiting_switch"]
)
def test_the_book_gives_the_finer_point(kit, key):
    assert says(kit["rulebook"], table("details")[key])


def test_a_correction_cites_the_page_that_it_corrects(kit):
    assert says(kit["rulebook"], "It belongs to Pollux. Page 8", 31)
    assert says(kit["rulebook"], "We keep the longer. Page 7", 31)


def test_every_ruling_is_declared(kit):
    about = letters(" ".join(kit["rulebook"].text(page) for page in range(31, 34)))
    assert [r["id"] for r in table("rulings") if letters(r["text"]) not in about] == []


def test_the_playing_time_is_marked_as_an_estimate(kit):
    time = f"an estimated {table('rules')['playing_time']}"
    assert says(kit["rulebook"], time, 35) and says(kit["reference"], time, 0)


def test_the_rulebook_is_whole_and_credits_its_source(kit):
    text = kit["rulebook"].text()
    assert 7000 < len(text.split()) < 10500
    assert "Nick Wedig" in text and "model-made" in text


def test_the_guide_lists_twenty_sheets_with_small_pieces_on_one(kit):
    guide = kit["how-to-print"].text()
    unlisted = [name for name in kit if f"{name}.pdf" not in guide]
    assert unlisted == ["boons", "masks", "tokens", "how-to-print"] and "from 20 sheets" in guide


def test_print_and_play_is_one_sided_on_one_paper(kit):
    pdf = kit["print-and-play"]
    assert {tuple(sorted(round(n) for n in pdf.size(page))) for page in range(len(pdf))} == {
        tuple(round(n) for n in kit["goals"].size())
    }
    assert pdf.reader.root_object["/ViewerPreferences"]["/Duplex"] == "/Simplex"
    starts = [
        pdf.reader.get_destination_page_number(e)
        for e in pdf.reader.outline
        if not isinstance(e, list)
    ]
    assert len(starts) == 7 and f"{starts[-1] + 1}–{len(pdf)} Rulebook" in pdf.text(0)


def test_an_original_picture_takes_over_its_slot(tmp_path):
    copy = shutil.copytree(GAME, tmp_path / "game")
    Image.new("RGB", (1200, 1800), (255, 0, 255)).save(data := io.BytesIO(), "JPEG")
    (copy / "art" / "Meniscus_04.jpg").write_bytes(data.getvalue())
    result = make_print.build(copy, make_print.Options(out=tmp_path, only=["boons"], strict=True))
    assert Pdf(result.files[0].path).area((255, 0, 255)).size[0] == pytest.approx(61, abs=1)


def test_builds_from_different_folders_are_byte_identical(tmp_path):
    def build(name, seed):
        shutil.copytree(GAME, tmp_path / name / GAME.name)
        command = [sys.executable, "-m", "make_print", GAME.name]
        environment = {**os.environ, "PYTHONHASHSEED": seed}
        subprocess.run(
            command, cwd=tmp_path / name, env=environment, check=True, capture_output=True
        )
        return {path.name: path.read_bytes() for path in (tmp_path / name).glob("build/*/*.pdf")}

    first = build("one", "1")
    assert len(first) == 12 and first == build("another place", "2")


def test_every_apostrophe_is_curly(kit):
    assert [name for name, pdf in kit.items() if "'" in pdf.text()] == []


def test_the_index_leads_to_the_rule(kit):
    book = kit["rulebook"]
    page = re.search(r"Masks,\s(\d+)", book.text(34))[1]
    assert "enchanted mask" in book.text(int(page) - 1)


def test_no_player_can_stall_a_scene_or_spring_a_death(kit):
    assert says(kit["rulebook"], "must propose an end if all five others ask")
    for name in ("rulebook", "reference"):
        assert says(kit[name], "for good, if announced with the action or the objection"), name
