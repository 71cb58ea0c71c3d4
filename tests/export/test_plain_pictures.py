"""`--bleed` and `--transparent` for PNG files."""

import pytest

from exported import Exported
from make_print import UsageError
from support import deck, game

RED, BLUE = (255, 0, 0), (0, 0, 255)
NAME = "cards/a-front.png"


def png(desk, front, settings="", bleed=None, **order):
    files = deck("[a]", front, settings)
    return Exported(desk, files, "png", {"bleed": bleed}, **order).picture(NAME)


def corners(picture):
    return {
        picture.getpixel((x, y)) for x in (0, picture.width - 1) for y in (0, picture.height - 1)
    }


def colours(picture):
    return [colour for _, colour in picture.getcolors(1 << 24)]


@pytest.mark.parametrize(
    ("settings", "bleed", "size"),
    [
        ("size: poker", "0.125in", (330, 450)),
        ("size: 1in, shape: round", "0.25in", (180, 180)),
        ("size: 1in, shape: triangle", "0.25in", (180, 164)),
        ("size: 0.5in", "2in", (540, 540)),
    ],
)
def test_bleed_fills_the_picture(desk, settings, bleed, size):
    front = '<card shape="{{ shape }}" fill="linear(red, red)"/>'
    picture = png(desk, front, settings, bleed, dpi=120)
    assert (picture.size, picture.mode, corners(picture)) == (size, "RGB", {RED})


def test_a_border_is_carried_through_the_bleed(desk):
    front = '<card fill="red" stroke="blue" stroke-width="1mm" radius="3mm"/>'
    picture = png(desk, front, "", "5mm", dpi=100)
    assert {picture.getpixel((x, 150)) for x in range(22)} == corners(picture) == {BLUE}


def test_mats_sheets_pages_and_boxes_take_bleed(desk):
    files = {"words.md": "Words", "templates/red.xml": '<page fill="red"/>'}
    files |= game(
        "book: {kind: book, chapters: words.md, size: 4 x 6in, background: red}, "
        "mat: {kind: mat, template: red, size: 4 x 6in}, "
        "pad: {kind: sheet, template: red, size: 4 x 6in}, "
        "cards: {kind: deck, front: red}, box: {kind: box, deck: cards}"
    )
    plain = Exported(desk, files, "png", dpi=20).picture("box/box.png")
    found = Exported(desk, files, "png", {"bleed": "0.5in"}, dpi=20)
    for name in ("book/page-001.png", "mat/mat.png", "pad/pad-1.png"):
        assert (found.picture(name).size, corners(found.picture(name))) == ((100, 140), {RED})
    assert found.picture("box/box.png").size == (plain.width + 20, plain.height + 20)


@pytest.mark.parametrize("bleed", [None, "2mm"])
@pytest.mark.parametrize(
    ("settings", "attributes"),
    [
        ("size: 30mm", 'radius="3mm"'),
        ("size: 30mm, shape: round", 'shape="round"'),
        ("size: 30mm, shape: hexagon", 'shape="{{ shape }}"'),
    ],
)
def test_a_cut_edge_is_soft_and_has_no_fringe(desk, settings, attributes, bleed):
    front = f'<card {attributes} fill="black" clip="true"><box fill="red"/></card>'
    picture = png(desk, front, settings, bleed, transparent=True)
    assert {alpha for *_, alpha in corners(picture)} == {0}
    seen = [colour for colour in colours(picture) if colour[3] > 16]
    assert len({alpha for *_, alpha in seen}) > 10
    assert min(red for red, *_ in seen) > 240 > 15 > max(green for _, green, *_ in seen)


@pytest.mark.parametrize("bleed", [None, "0.1in"])
def test_fades_and_blends_stay_clear_on_an_unfilled_ground(desk, bleed):
    front = """<card><box x="0" y="0" width="100%" height="1in" fill="linear(red, transparent)"/>
      <box x="0" y="2in" width="1in" height="1in" fill="yellow"/>
      <box x="0.5in" y="2in" width="1in" height="1in" fill="cyan" blend="multiply"/></card>"""
    picture, by = png(desk, front, "", bleed, dpi=100, transparent=True), 10 * bool(bleed)
    for x in range(30):
        assert picture.getpixel((x, 50 + by)) == pytest.approx((*RED, 127), abs=4)
    assert picture.getpixel((100, 150))[3] == 0
    assert picture.getpixel((75 + by, 250)) == (0, 255, 0, 255)
    assert picture.getpixel((125 + by, 250)) == (0, 255, 255, 255)


def test_a_lopsided_back_is_cut_as_its_mirror_image(desk):
    files = deck("[a]", '<card fill="red"/>', "size: 30mm, shape: M0 0 H9 L0 9 Z, back: back")
    files["templates/back.xml"] = '<card fill="blue"/>'
    found = Exported(desk, files, "png", dpi=72, transparent=True)
    front, back = map(found.picture, (NAME, "cards/a-back.png"))
    assert [each.getpixel((3, 70))[3] for each in (front, back)] == [255, 0]
    assert [each.getpixel((81, 70))[3] for each in (front, back)] == [0, 255]


@pytest.mark.parametrize(
    ("target", "options", "order", "words"),
    [
        ("tts", {}, {"transparent": True}, "--transparent does not apply to tts"),
        ("cutter", {}, {"transparent": True}, "--transparent does not apply"),
        ("game-crafter", {"bleed": "3mm"}, {}, "--bleed does not apply"),
        ("png", {"bleed": "-1mm"}, {}, "cannot be negative"),
        ("png", {"bleed": "3"}, {}, "has no unit"),
        ("png", {"bleed": "3in"}, {}, "more than 2in"),
    ],
)
def test_wrong_options(desk, target, options, order, words):
    with pytest.raises(UsageError, match=words):
        Exported(desk, deck("[a]"), target, options, **order)


@pytest.mark.parametrize("target", ["png", "web"])
def test_only_the_chosen_cards_are_warned_of_for_their_art(desk, target):
    files = deck("[{name: axe}, {name: bow}]", '<card><art slot="{{ card.name }}"/></card>')
    said = Exported(desk, files, target, {"cards": ["bow"]}).said
    assert "`bow` is unfilled" in said and "`axe`" not in said
    assert "`axe` is unfilled" in Exported(desk, files, target).said
