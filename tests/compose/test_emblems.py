"""Placeholders: which pictogram a name suggests, and how it is drawn."""

import pytest
from PIL import Image, ImageChops, ImageStat

from make_print.model.paints.colour import Colour
from make_print.resources import bundled
from make_print.resources.placeholders.emblem_words import is_foreign, senses, subjects
from make_print.resources.placeholders.pictograms import from_emoji
from make_print.resources.placeholders.placeholder import placeholder
from support import game, image_bytes, page

ACCENT = Colour(0.5, 0.1, 0.1)
TRIANGLE = '<path fill="{}" d="M50 10L90 90H10z"/>'
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'


def picture_for(name, **how):
    found = subjects(name, is_english=not is_foreign(name), **how)
    return next((subject.picture for subject in found if subject.picture), None)


def shown(desk, attributes, files=None, **options):
    """Side by side, a slot of one name for each set of attributes."""
    slots = (f'<art slot="Qz" width="30mm" height="30mm" {each}/>' for each in attributes)
    files = page(f"<row>{''.join(slots)}</row>") | (files or {})
    whole = desk.pdf("sheet", files, **options).picture()
    return [whole.crop((42 + 120 * n, 42, 158 + 120 * n, 158)) for n in range(len(attributes))]


def are_alike(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean) < 4


@pytest.mark.parametrize(
    ("name", "picture"),
    [
        *(("Dire Wolf", "🐺"), ("WOLVES", "🐺"), ("dire_wolf_2", "🐺"), ("DireWolf", "🐺")),
        *(("Wolf Trap", "🪤"), ("Giant Wolf Spider", "🕷"), ("Wolf's Den", "🐺")),
        *(("Swarm of Bats", "🦇"), ("Wall of Fire", "flame"), ("Wall of Force", "🧱")),
        *(("Ice Mephit", "snow"), ("Fire Giant", "flame"), ("Fire Engine", "🚒")),
        *(("Rat (Fire)", "🐀"), ("The Foxes", "🦊"), ("Berries", "🫐"), ("Iron Ring II", "💍")),
        *((name, None) for name in ("Club", "Sea Horse", "Ring Out", "Cricket Bat", "James Cook")),
        *((name, None) for name in ("Der Rat", "Coin de rue", "Dragon doré", "No Fire", "", "7")),
        ("Ask whoever last saw a wolf to begin the round", None),
    ],
)
def test_a_name_suggests_its_head_noun_or_nothing(name, picture):
    assert picture_for(name) == picture


def test_any_word_of_an_icons_name_counts():
    assert picture_for("Ring-out", is_icon=True) == "💍"


def test_every_listed_picture_exists():
    for picture in {sense.picture for sense in senses().values()} - {"-", "@"}:
        assert from_emoji(picture) or (bundled.ICONS / f"{picture}.svg").is_file(), picture


def test_the_icon_comes_first_then_the_name_then_the_type(desk):
    hints = ("🐺", "wolf|Owl|Bat", "|Dire Wolf|Bat", "zzz|Qq|Wolves", "|Owl|Wolf")
    wolf, *others, owl = shown(desk, [f'emblem="{each}"' for each in hints])
    assert all(are_alike(wolf, other) for other in others)
    assert not are_alike(wolf, owl)


def test_none_and_another_language_give_no_pictogram(desk):
    plain, none, gift = shown(desk, ["", 'emblem="none|Wolf"', 'emblem="|Gift"'])
    assert are_alike(plain, none) and not are_alike(plain, gift)
    german = game("sheet: {kind: sheet, template: sheet}", language="de")
    plain, poison, wolf = shown(desk, ["", 'emblem="|Gift"', 'emblem="wolf"'], german)
    assert are_alike(plain, poison) and not are_alike(plain, wolf)


def test_a_games_icon_wins_and_loses_its_black_square(desk):
    files = {
        "icons/wolf-head.svg": SVG.format('<path d="M0 0h100v100H0z"/>' + TRIANGLE.format("#fff")),
        "icons/plain.svg": SVG.format(TRIANGLE.format("green")),
    }
    hints = ['emblem="|Dire Wolf"', 'emblem="plain"', 'emblem="🐺"']
    own, plain, emoji = shown(desk, hints, files)
    assert are_alike(own, plain) and not are_alike(own, emoji)


def test_a_faulty_or_tiny_icon_is_passed_over_without_a_word(desk):
    tiny = image_bytes(Image.new("RGB", (16, 16), "blue"))
    files = {"icons/wolf.svg": "<svg", "icons/wolf-head.png": tiny}
    assert are_alike(*shown(desk, ['emblem="|Wolf"', 'emblem="🐺"'], files, strict=True))


@pytest.mark.parametrize(("width", "height"), [(120, 10), (10, 120)])
def test_a_pictogram_is_whole_and_centred_in_a_strip(desk, width, height):
    files = page(f'<art slot="art/Qz" emblem="own" width="{width}mm" height="{height}mm"/>')
    files["icons/own.png"] = image_bytes(Image.new("RGB", (300, 300), "blue"))
    area = desk.pdf("sheet", files).area((0, 0, 255))
    assert area.centre == pytest.approx((10 + width / 2, 10 + height / 2), abs=0.2)
    assert area.size[0] == pytest.approx(area.size[1], abs=0.2)
    assert 4 < area.size[0] < 9


def test_low_ink_keeps_the_pictogram_and_little_else(desk):
    wolf, owl = shown(desk, ['emblem="🐺"', 'emblem="🦉"'], ink="low")
    assert not are_alike(wolf, owl)
    assert ImageStat.Stat(wolf.convert("L")).mean[0] > 220


def test_names_get_different_grounds_and_emblems_and_keep_them():
    made = [placeholder(f"Card {number}", ACCENT) for number in range(60)]
    assert made[7] == placeholder("Card 7", ACCENT)
    assert len({each.ground for each in made}) > 45 < len({each.emblem for each in made})
    grounds = [each.ground.items[0].fill.luminance for each in made]
    assert min(grounds) < 0.05 and max(grounds) > 0.7
