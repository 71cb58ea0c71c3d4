import pytest
import yaml

from support import REPOSITORY

pytestmark = pytest.mark.slow

GAME = REPOSITORY / "content" / "story-logic"


def table(name):
    return yaml.safe_load((GAME / "data" / f"{name}.yaml").read_text("utf-8"))


def cards(kind):
    return [card for card in table("cards") if card["kind"] == kind]


def test_the_kit_has_its_pages(kit):
    # The guide folds into a booklet only at a multiple of four.
    lengths = {"guide": 20, "guide-booklet": 10, "cards": 10, "actant-mat": 2, "worksheet": 1}
    assert {name: len(kit[name]) for name in lengths} == lengths


def test_the_deck_is_six_roles_three_pairings_and_the_functions_in_order():
    assert len(table("cards")) == 40
    assert sorted(role["id"] for role in cards("role")) == sorted(table("diagram"))
    assert [(pairing["me"], pairing["you"]) for pairing in cards("pairing")] == [
        (["subject", "sender"], ["object", "receiver"]),
        (["subject", "receiver"], ["object", "sender"]),
        (["subject", "receiver"], ["opponent", "sender"]),
    ]
    assert [function["index"] for function in cards("function")] == list(range(1, 32))


def test_every_card_has_a_picture_of_its_own():
    folder = GAME / "art" / "stand-ins"
    assert len({(folder / f"{card['id']}.svg").read_bytes() for card in table("cards")}) == 40


def test_every_function_prints_its_own_prompt_and_example(kit):
    text = kit["cards"].text()
    for function in cards("function"):
        for field in ("acts", "undergoes", "example"):
            assert text.count(function[field]) == 1, function[field]


def test_only_confirmed_groupings_are_called_greimass(kit):
    groupings = {g["id"]: [part["functions"] for part in g["parts"]] for g in table("groupings")}
    assert groupings == {
        "contract": [[2, 3], [9, 10], [31]],
        "knowledge": [[4, 5], [17, 27]],
        "power": [[6, 7], [28, 29]],
        "tests": [[12, 13, 14], [16, 17, 18, 19], [25, 26, 27]],
    }
    text = kit["cards"].text()
    ungrouped = [n for n in range(1, 32) if f"Function {n} in" in text]
    assert ungrouped == [1, 8, 11, 15, 20, 21, 22, 23, 24, 30]
    assert text.count("Greimas:") == 21


def test_each_tile_of_the_mat_holds_three_whole_card_spaces(kit):
    # Only the spaces are white within the mat, so measure the white round each question.
    mat, roles = kit["actant-mat"], {role["id"]: role for role in cards("role")}
    for place, name in enumerate(table("diagram")):
        tile = place // 3
        picture = mat.picture(tile, dots_per_mm=10)
        x, y = mat.find(roles[name]["question"], tile).centre

        def white(x, y, dx, dy, picture=picture):
            while min(picture.getpixel((x + dx, y + dy))) > 250:
                x, y = x + dx, y + dy
            return x, y

        left, row = white(int(x * 10), int(y * 10) - 70, -1, 0)
        across = white(left, row, 1, 0)[0] - left
        down = white(left + 35, row, 0, 1)[1] - white(left + 35, row, 0, -1)[1]
        # The border is drawn inside the space, and takes about 1 mm in all.
        assert (across / 10 + 1, down / 10 + 1) == pytest.approx((65.5, 90.9), abs=0.4), name


def test_the_worksheet_can_be_filled_in(kit):
    fields = kit["worksheet"].reader.get_fields()
    assert all(field.get("/TU") for field in fields.values())
    assert {field["/FT"] for field in fields.values()} == {"/Tx", "/Btn"}
    assert len(fields) > 80


def test_the_guide_states_every_idea_and_says_what_is_ours(kit):
    text = kit["guide"].text()
    for idea in table("ideas").values():
        if isinstance(idea, str):
            assert idea.replace("**", "") in text
    assert text.lower().count("our exercise") == len(table("exercises"))
    assert "model-made" in text and "not been playtested" in text


def test_the_playing_time_is_given_as_an_estimate(kit):
    guide, minutes = kit["guide"], [exercise["minutes"] for exercise in table("exercises")]
    for page in (2, len(guide) - 1):
        assert f"{min(minutes)} to {max(minutes)} minutes" in guide.text(page)
        assert "estimate" in guide.text(page)


def test_every_exercise_has_its_time_and_an_example(kit):
    text = kit["guide"].text()
    assert "**" not in text
    for exercise in table("exercises"):
        assert f"{exercise['needs']}. About {exercise['minutes']} minutes." in text
        assert exercise["example"] in text


def test_everything_carries_the_credit(kit):
    assert "Vladimir Propp’s morphology of the folktale" in kit["guide"].text()
    for name in ("cards", "actant-mat", "worksheet"):
        assert all("Bill White" in kit[name].text(page) for page in range(len(kit[name]))), name
