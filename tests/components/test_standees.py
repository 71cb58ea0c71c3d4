"""Standees: one strip on one side of the paper, which reads rightly once it is folded."""

from itertools import pairwise

import pytest
from PIL import Image, ImageChops

from cut_files import cut_files
from make_print import Options
from make_print.layout.shaped.polygons import distance
from make_print.model.diagnostic import Report
from make_print.run.export import ExportOptions, export_showing
from make_print.run.lay_out import lay_out
from make_print.run.records.printed import record_printed
from support import deck, game, image_bytes

RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 128, 0)
FRONT = """<card fill="green">
  <image src="halves.png" x="0" y="0" width="100%" height="20mm" fit="stretch"/>
  <text x="4mm" y="28mm" colour="white">{{ card.name }}</text>
</card>"""


def halves():
    picture = Image.new("RGB", (400, 400), RED)
    picture.paste(BLUE, (200, 0, 400, 400))
    return image_bytes(picture)


def standees(settings="", front=FRONT):
    files = deck("- {name: Elf}", front, f"piece: standee, {settings}")
    return files | {"art/halves.png": halves()}


def faces(desk, files, **options):
    """The front and the back as they stand, at 8 dots to the millimetre."""
    picture = desk.pdf("cards", files, **options).picture(dots_per_mm=8)
    left, top, right, bottom = cut_files(desk, only=["cards"], **options)["cards-sheet-1"].box(
        "cut"
    )
    hinge = (top + bottom) / 2
    front, back = (
        picture.crop([round(value * 8) for value in (left, y, right, y + 40)])
        for y in (hinge, hinge - 40)
    )
    return front, back.rotate(180)


def test_the_back_stands_upright_with_its_picture_mirrored_and_its_words_not(desk):
    front, back = faces(desk, standees())
    assert [front.getpixel((x, 80)) for x in (40, 160)] == [RED, BLUE]
    assert [back.getpixel((x, 80)) for x in (40, 160)] == [BLUE, RED]

    def words(face):
        return face.crop((8, 180, 192, 300)).convert("L").point(lambda value: 255 * (value > 160))

    assert words(front).getbbox() == pytest.approx(words(back).getbbox(), abs=2)
    small = [words(face).reduce(6) for face in (front, back)]
    assert ImageChops.difference(*small).getextrema()[1] < 128


def test_a_back_that_is_given_is_not_mirrored(desk):
    assert faces(desk, standees("back: front"))[1].getpixel((40, 80)) == RED


def test_small_symbols_and_drawings_with_words_are_not_mirrored(desk):
    svg = '<rect width="5" height="9" fill="red"/><text y="8" font-size="2">A</text>'
    front = f"""<card><svg viewBox="0 0 10 9" x="0" y="0" width="25mm" height="22mm">{svg}</svg>
      <image src="halves.png" x="0" y="30mm" width="8mm" height="8mm"/></card>"""
    back = faces(desk, standees(front=front))[1]
    assert [back.getpixel(at) for at in ((40, 40), (16, 270), (48, 270))] == [RED, RED, BLUE]


@pytest.mark.parametrize("backs", ["long-edge", "fold", "separate", "none"])
def test_a_standee_is_whole_whatever_backs_says(desk, backs):
    result = desk.build(standees(), only=["cards"], backs=backs)
    assert [(f.path.name, f.pages, f.duplex, f.holds) for f in result.files] == [
        ("cards.pdf", 1, "", "1 standee")
    ]
    assert desk.read("cards").text().count("Elf") == 2


@pytest.mark.parametrize(("settings", "base"), [("", 12.5), ("base: 6mm", 6), ("base: none", 0)])
def test_it_folds_at_the_hinge_and_at_each_flap(desk, settings, base):
    cuts = cut_files(desk, standees(settings), only=["cards"])["cards-sheet-1"]
    left, top, right, bottom = cuts.box("cut")
    assert (right - left, bottom - top) == pytest.approx((25, 80 + 2 * base), abs=0.01)
    levels = sorted(box[1] - top for box in cuts.boxes("fold"))
    assert levels == pytest.approx([base, base + 40, base + 80] if base else [40], abs=0.01)


def test_no_fold_line_crosses_the_art_and_the_bleed_carries_each_part_outward(desk):
    front, _ = faces(desk, standees(), bleed="3mm")
    assert {front.getpixel((x, y)) for x in range(24, 90) for y in (0, 1, 2)} == {RED}
    left, top, _, bottom = cut_files(desk, only=["cards"], bleed="3mm")["cards-sheet-1"].box("cut")
    picture, hinge = desk.read("cards").picture(), (top + bottom) / 2
    levels = (top + 5, hinge - 9, hinge + 9, hinge + 30)
    beside = [picture.getpixel(((left - 2) * 4, y * 4)) for y in levels]
    assert beside == [GREEN, RED, RED, GREEN]
    assert picture.getpixel(((left + 9) * 4, (bottom + 2) * 4)) == GREEN


@pytest.mark.parametrize("shape", ["round", "triangle", "'M0 0 L9 2 L9 9 L2 9 Z'"])
def test_a_shaped_standee_is_one_piece_that_is_alike_on_both_sides_of_its_hinge(desk, shape):
    files = standees(f"shape: {shape}, size: 30mm", '<card fill="green"/>')
    cuts = cut_files(desk, files, only=["cards"])["cards-sheet-1"]
    (outline,), (_, top, _, bottom) = cuts.strokes["cut"], cuts.box("cut")
    assert outline[0] == outline[-1]
    assert min(right - left for left, _, right, _ in cuts.boxes("fold")) > 9
    sides = [(*a, *b) for a, b in pairwise(outline)]
    for x, y in outline:
        assert min(distance(side, x, top + bottom - y) for side in sides) < 0.05


def test_the_stock_face_passes_a_close_check_and_the_guide_says_how_to_fold_it(desk):
    files = game("heroes: {kind: deck, piece: standee, data: heroes}") | {
        "data/heroes.csv": "name,icon,type,cost\nHalves,,Hero,3\nGoblin Shaman of the Deep,skull,,",
        "art/halves.png": halves(),
    }
    assert not desk.check(files, strict=True).diagnostics
    assert desk.build().ok and "Stand up each strip" in desk.read("how-to-print").text()
    assert desk.read("print-and-play").text().count("Halves") == 2


def test_exports_have_the_plain_faces(desk):
    desk.write(standees())
    result = export_showing(desk.game, ExportOptions("png"), Options(out=desk.out), lambda *_: None)
    front, back = (Image.open(file.path).convert("RGB") for file in result.files)
    assert front.size == back.size == (295, 472)
    assert (front.getpixel((30, 30)), back.getpixel((30, 30))) == (RED, BLUE)


def test_a_folder_of_pictures_can_be_standees(desk):
    pdf, _ = desk.lone("figures", {"figures/ogre.png": halves()}, template="standee")
    assert pdf.text().lower().count("ogre") == 2 and len(pdf) == 1


def test_a_template_of_the_users_named_standee_still_makes_cards(desk):
    files = {"a.csv": "name\nElf", "standee.xml": "<card><text>{{ card.name }}</text></card>"}
    assert desk.lone("a.csv", files, template="standee")[0].text().count("Elf") == 1


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (standees(), standees("base: 9mm")),
        (
            deck("[A, B, C, D]", '<card fill="red"/>', "piece: die"),
            {"data/cards.yaml": "[B, A, C, D]"},
        ),
    ],
)
def test_a_change_in_how_faces_are_put_together_is_reprinted(desk, before, after):
    desk.write(before)
    record_printed(lay_out(desk.game, Options(), Report(), lambda *_: None), Report())
    assert len(desk.build(only=["cards"], changed=True).files) == 1
    assert len(desk.build(after, only=["cards"], changed=True).files) == 2


@pytest.mark.parametrize("base", ["1mm", "-3mm", "2m", "tall", "12"])
def test_a_bad_base_is_refused(desk, base):
    assert desk.fault(standees(f"base: {base}")).place.line == 2


def test_a_base_on_cards_is_reported(desk):
    assert "only standees" in desk.fault(deck("[A]", settings="base: 9mm"), "warning").message


def test_workers_make_the_same_strips(desk, start_workers):
    files = standees() | {"data/cards.yaml": f"[{', '.join(f'Elf {n}' for n in range(20))}]"}
    alone = desk.pdf("cards", files).path.read_bytes()
    replies = start_workers("fork")
    assert desk.pdf("cards").path.read_bytes() == alone and replies
