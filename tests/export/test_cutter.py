"""A cutter's files lie exactly on the sheets that a build prints."""

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from cut_files import cut_files, export_cuts
from make_print import Options, UsageError
from make_print.export.cut_paths import each_once
from make_print.model.shapes.geometry import Rect, ellipse, line
from make_print.run.export import ExportOptions, export_showing
from support import deck, game, page

SOLID = '<card fill="blue"/>'
DOTS = 6


def cards(count, settings="", front=SOLID):
    return deck(f"- {{name: A, count: {count}}}", front, settings)


def blue_of(pdf, index):
    red, _, blue = pdf.picture(index, DOTS).split()
    return ImageChops.subtract(blue, red).point(lambda value: 255 * (value > 60))


def blue_box(pdf, index=0):
    return [value / DOTS for value in blue_of(pdf, index).getbbox()]


def strays(pdf, index, cuts, bleed=0.0):
    """The box round whatever is blue but not inside a cut and its bleed, or the reverse."""
    printed = blue_of(pdf, index)
    drawn = Image.new("L", printed.size)
    for stroke in cuts.strokes["cut"]:
        points = [(x * DOTS - 0.5, y * DOTS - 0.5) for x, y in stroke]
        ImageDraw.Draw(drawn).polygon(points, 255)
        if bleed:
            width = round(2 * bleed * DOTS)
            ImageDraw.Draw(drawn).line(points + points[1:2], 255, width, joint="curve")
    differing = ImageChops.difference(printed, drawn)
    box = differing.getbbox()
    return box and differing.crop(box).filter(ImageFilter.MinFilter(5)).getbbox()


def test_a_file_is_the_size_of_the_paper_and_holds_plain_paths_in_named_groups(desk):
    cuts = cut_files(desk, cards(1, "piece: standee"), paper="a4", only=["cards"])["cards-sheet-1"]
    assert cuts.size == pytest.approx([210, 297], abs=0.001)
    assert cuts.box("page") == pytest.approx((0, 0, 210, 297), abs=0.001)
    groups = list(cuts.root.iterfind("{*}g"))
    assert [group.get("id") for group in groups] == ["page", "fold", "cut"]
    assert len({group[0].get("stroke") for group in groups}) == 3
    assert not any("transform" in each.attrib for each in cuts.root.iter())


def test_shared_cuts_are_made_once_and_each_sheet_has_its_file(desk):
    pdf = desk.pdf("cards", cards(10, "back: front"))
    files = cut_files(desk, only=["cards"])
    assert list(files) == ["cards-sheet-1", "cards-sheet-2"]
    assert files["cards-sheet-1"].length("cut") == pytest.approx(12 * (63.5 + 88.9), abs=0.02)
    for cuts, index in zip(files.values(), (0, 2), strict=True):
        assert cuts.box("cut") == pytest.approx(blue_box(pdf, index), abs=0.3)


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "a4", "margin": "20mm", "backs": "short-edge"},
        {"size": "tarot", "back_offset": "1mm,1mm"},
        {"backs": "separate", "paper": "legal"},
    ],
)
def test_it_follows_the_printing_options(desk, options):
    options = {"only": ["cards"], "bleed": "2mm", **options}
    files = cards(5, f"back: front, size: {options.pop('size', 'poker')}")
    first = desk.build(files, **options).files[0].path.stem
    pdf, found = desk.read(first), cut_files(desk, **options)
    cuts, area = found[f"{first}-sheet-1"], blue_box(pdf)
    assert all(name.startswith(first) for name in found)
    assert cuts.size == pytest.approx(pdf.size(), abs=0.01)
    inked = (area[0] + 2, area[1] + 2, area[2] - 2, area[3] - 2)
    assert cuts.box("cut") == pytest.approx(inked, abs=0.3)
    assert all(len(stroke) == 5 and stroke[0] == stroke[-1] for stroke in cuts.strokes["cut"])


def test_shaped_pieces_on_a_shared_sheet_are_cut_where_they_are_printed(desk):
    shapes = {"a": "round, size: 40mm", "b": "'M0 0 L30 5 L10 12 L0 12 Z', size: 150mm x 60mm"}
    shapes |= {"c": "pentagon, size: 45mm"}
    decks = (f"{n}: {{kind: deck, front: f, copies: 2, shape: {s}}}" for n, s in shapes.items())
    files = game(", ".join(decks), **{"shared-sheets": "{all: [a, b, c]}"})
    pdf = desk.pdf("all", files | {"templates/f.xml": SOLID})
    cuts = cut_files(desk, only=["all"])["all-sheet-1"]
    assert len(cuts.strokes["cut"]) == 6 and not strays(pdf, 0, cuts, 1.5)


def test_nested_tiles_share_their_cuts(desk):
    pdf = desk.pdf("cards", cards(7, "shape: hexagon, size: 60mm"))
    cuts, area = cut_files(desk, only=["cards"])["cards-sheet-1"], blue_box(pdf)
    sides = cuts.length("cut") / 30
    assert sides == pytest.approx(round(sides), abs=0.01) and 30 <= round(sides) <= 36
    assert cuts.box("cut") == pytest.approx(area, abs=0.5)


def test_folded_backs_are_scored_and_then_cut_through_the_front(desk):
    files = cards(2, "back: back") | {"templates/back.xml": '<card fill="red"/>'}
    pdf = desk.pdf("cards", files, backs="fold")
    cuts = cut_files(desk, only=["cards"], backs="fold")["cards-sheet-1"]
    assert cuts.box("cut") == pytest.approx(blue_box(pdf), abs=0.3)
    (left, top, right, bottom), (width, height) = cuts.box("fold"), cuts.size
    assert (left + right, top + bottom) == pytest.approx((width, height), abs=0.01)


def test_a_tuck_box_is_one_outline_with_its_notch_and_its_folds(desk):
    files = game("a: {kind: deck, data: a}, box: {kind: box, deck: a, template: f}")
    pdf = desk.pdf("box", files | {"data/a.csv": "name,count\nA,50", "templates/f.xml": SOLID})
    cuts, area = cut_files(desk, only=["box"])["box-sheet-1"], blue_box(pdf)
    (outline,), (left, top, right, bottom) = cuts.strokes["cut"], cuts.box("cut")
    assert outline[0] == outline[-1]
    assert (left + 8.5, top - 1.5, right + 1.5, bottom + 1.5) == pytest.approx(area, abs=1.7)
    picture = pdf.picture(dots_per_mm=6)
    for x, y in outline:
        near = picture.crop((x * 6 - 1, y * 6 - 1, x * 6 + 2, y * 6 + 2)).getcolors()
        assert any(60 < red < 200 for _, (red, _, _) in near), "the printed line is there"
    assert len(outline) > 50 and len(cuts.strokes["fold"]) == 10


def test_a_tiled_mat_keeps_its_overlaps_and_a_line_stops_at_each_tile(desk):
    mat = '<mat fill="blue"><rule y="50mm" width="100%" cutter="fold"/></mat>'
    files = game("mat: {kind: mat, template: f, size: 350mm x 250mm}") | {"templates/f.xml": mat}
    first, second = cut_files(desk, files, only=["mat"]).values()
    widths = [box[2] - box[0] for box in (first.box("cut"), second.box("cut"))]
    assert widths == pytest.approx([180, 175], abs=0.01)
    assert first.length("fold") == pytest.approx(180, abs=0.01)


def test_a_tiled_hexagon_is_cut_along_its_slanting_sides(desk):
    files = game("mat: {kind: mat, template: f, size: large-hex-mat}")
    first, _ = cut_files(desk, files | {"templates/f.xml": "<mat/>"}, only=["mat"]).values()
    left, top, right, bottom = first.box("cut")
    round_tile = 2 * (right - left + bottom - top)
    assert first.length("cut") - round_tile == pytest.approx(9.5 * 25.4, abs=1)


def test_print_and_play_counts_its_players_and_half_sheets_are_halved(desk):
    files = game("aid: {kind: sheet, template: f, size: half, copies: 1 per player}")
    found = cut_files(desk, files | {"templates/f.xml": "<page/>"}, players=5)
    assert list(found) == ["aid-sheet-1", *(f"print-and-play-sheet-{n}" for n in (2, 3, 4))]
    assert found["aid-sheet-1"].box("cut") == pytest.approx((139.7, 0, 139.7, 215.9), abs=0.01)


def test_a_template_marks_lines_of_its_own(desk):
    front = """<card fill="blue">
      <path d="M-20 30H200" cutter="score"/>
      <path d="M20 40h10v10h-10z" stroke="none" cutter="cut"/>
    </card>"""
    cuts = cut_files(desk, cards(1, "back: front", front), only=["cards"], backs="fold")
    window, card = sorted(cuts["cards-sheet-1"].boxes("cut"), reverse=True)
    left, top, right, _ = card
    assert window == pytest.approx((left + 20, top + 40, left + 30, top + 50), abs=0.01)
    fold = pytest.approx((left, top + 30, right, top + 30), abs=0.01)
    assert fold in cuts["cards-sheet-1"].boxes("fold")


def test_a_standees_own_cuts_meet_when_it_is_folded(desk):
    front = '<card><path d="M3 5h4v4h-4z" cutter="cut"/></card>'
    cuts = cut_files(desk, cards(1, "piece: standee", front), only=["cards"])["cards-sheet-1"]
    strip, upper, lower = sorted(cuts.boxes("cut"), key=lambda box: box[1])
    assert (upper[0], upper[1] + lower[3]) == pytest.approx((lower[0], strip[1] + strip[3]))


def test_a_line_on_a_back_alone_is_reported(desk):
    files = cards(1, "back: back") | {"templates/back.xml": '<card><rule cutter="cut"/></card>'}
    assert "on the backs" in export_cuts(desk, files).diagnostics[0].message


def test_a_game_with_nothing_to_cut_says_so(desk):
    result = export_cuts(desk, page("<text>Hello</text>"))
    assert not result.ok and "nothing here is cut" in result.diagnostics[0].message


def test_other_targets_refuse_the_options_of_sheets(desk):
    with pytest.raises(UsageError, match="--backs does not apply to png"):
        export_showing(desk.game, ExportOptions("png"), Options(backs="fold"), lambda *_: None)


def test_lines_that_partly_overlap_or_repeat_are_cut_once():
    assert each_once([line(0, 0, 6, 8), line(9, 12, 3, 4)]) == line(0, 0, 9, 12)
    circle = ellipse(Rect(0, 0, 10, 10))
    assert each_once([circle, circle]).steps == "MCCCCZ"
    corner_to_corner = each_once([Rect(0, 0, 5, 5).path, Rect(5, 5, 9, 9).path])
    assert corner_to_corner.steps == "MLLLZ" * 2


def test_a_second_export_replaces_the_first(desk):
    cut_files(desk, cards(10), only=["cards"])
    cut_files(desk, cards(2), only=["cards"])
    assert [path.name for path in (desk.out / "game/cutter").glob("*.svg")] == ["cards-sheet-1.svg"]
