"""A book's interior, bleed, wrap, spine and binding, as Lulu and DriveThru get them."""

import io
import random
import zipfile

import pytest
from PIL import Image, ImageCms, ImageDraw, ImageStat

from make_print import Options, UsageError
from make_print.model.length import INCH, MM, Sides, Size
from make_print.model.paints.colour import Colour
from make_print.model.paper.supplied_bleed import Canvas, supplied_bleed
from make_print.render.cmyk import Separation
from make_print.resources import bundled
from make_print.run.check import check_showing
from make_print.run.export import ExportOptions, export_showing
from support import Pdf, book, game, image_bytes

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
A5, SQUARE, TRADE = Size(148 * MM, 210 * MM), Size(8.5 * INCH, 8.5 * INCH), Size(432, 648)
HALF, EIGHTH = Size(396, 612), INCH / 8


def pages(count, settings="cover: front, back-cover: back"):
    """So many, with both covers."""
    text = "\n\n\\page\n\n".join(f"Leaf {n}" for n in range(2, count))
    return book(text, f"size: 5 x 8in, {settings}") | {
        "templates/front.xml": '<page fill="#0000ff" colour="white" padding="20mm"><text>Jacket</text></page>',
        "templates/back.xml": '<page fill="#00ff00"/>',
    }


def export(desk, files, target="lulu", **wanted):
    desk.write(files)
    given = ExportOptions(target, **wanted)
    result = export_showing(desk.game, given, Options(out=desk.out), lambda *_: None)
    return result, *(Pdf(file.path) for file in result.files)


def said(result, words):
    return [each for each in result.diagnostics if words in each.message]


def framed(size, inside, colour=BLUE):
    picture = Image.new("RGB", size, RED)
    picture.paste(colour, inside)
    return picture


@pytest.mark.parametrize(
    ("canvas", "trim", "bleed"),
    [
        (Canvas(1823, 2555, True), A5, Sides(*[EIGHTH] * 4)),
        (Canvas(1819, 2551, True), A5, Sides(*[3 * MM] * 4)),
        (Canvas(158, 220, False), A5, Sides(*[5 * MM] * 4)),
        (Canvas(1838, 2775, True), TRADE, Sides(EIGHTH, EIGHTH, EIGHTH, 0.0)),
        (Canvas(2500, 3700, True), TRADE, Sides(*[EIGHTH] * 4)),
        (Canvas(2625, 2625, True), SQUARE, Sides(*[EIGHTH] * 4)),
        (Canvas(2700, 2700, True), SQUARE, None),
        (Canvas(1748, 2480, True), A5, None),
        (Canvas(1500, 2100, True), A5, None),
        (Canvas(2000, 3000, True), TRADE, None),
        # 6 × 9 in, 5:7, A4 and a tablet's screen, each of which nearly fits by chance.
        (Canvas(1800, 2700, True), HALF, None),
        (Canvas(600, 900, False), HALF, None),
        (Canvas(1829, 2560, True), A5, None),
        (Canvas(2894, 4093, True), Size(504, 720), None),
        (Canvas(1488, 2266, True), HALF, None),
        # A5 with 3 mm, as a browser rounds it.
        (Canvas(437.04, 612, False), A5, Sides(*[3 * MM] * 4)),
    ],
)
def test_bleed_is_told_from_a_pictures_size(canvas, trim, bleed):
    assert supplied_bleed(canvas, trim, "left") == bleed


@pytest.mark.parametrize("use", ["cover: a.png", "background: a.png", "cover: a.svg"])
def test_supplied_bleed_is_off_the_page_at_home_and_kept_for_the_shop(desk, use):
    files = pages(4, use) | {
        "art/a.png": image_bytes(framed((1050, 1650), (25, 25, 1025, 1625), GREEN)),
        "art/a.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 378 594">'
        '<path d="M0 0H378V594H0Z" fill="red"/><path d="M9 9H369V585H9Z" fill="lime"/></svg>',
    }
    result, *sent = export(desk, files)
    assert said(result, "1/8 in of bleed") and desk.build().ok
    shop = sent[-1]
    right = shop.size()[0]
    assert (shop.colour_at(right - 2.5, 99), shop.colour_at(right - 4, 99)) == (RED, GREEN)
    assert desk.read("book").area(RED, dots_per_mm=2) is None
    if use == "cover: a.png":
        assert shop.reader.pages[0].get_contents().get_data().count(b" Do") <= 3


def test_a_cropped_picture_bleeds_with_what_was_cropped_but_under_a_band(desk):
    front = (
        '<page padding="0"><image src="a.png" fit="cover" alt="a"/>'
        '<box x="0" y="0" width="100%" height="20mm" fill="#00ff00"/></page>'
    )
    files = pages(4) | {"templates/front.xml": front}
    files["art/a.png"] = image_bytes(framed((700, 800), (100, 0, 600, 800)))
    cover = export(desk, files)[2]
    x = cover.size()[0] - 1
    assert [cover.colour_at(x, y) for y in (10, 99, 208.5)] == [GREEN, RED, RED]
    assert cover.colour_at(x - 20, 208.5) == BLUE


def test_a_title_page_and_a_blank_stand_in_for_the_covers(desk):
    result, interior, cover = export(desk, pages(8))
    assert [interior.text(0), interior.text(7), cover.text()] == ["Test", "", "Jacket"]
    assert len(interior) == 8 and "Leaf 5" in interior.text(4)
    assert interior.colour_at(1, 1, 0) == interior.colour_at(1, 1, 7) == WHITE
    assert "saddle-stitched" in result.remarks[-1]


@pytest.mark.parametrize(("own", "first"), [("title", "Test"), ("half-title, title", "")])
def test_there_is_one_title_page(desk, own, first):
    files = pages(4, f"cover: front, front-matter: [{own}]")
    files["game.yaml"] += "subtitle: Second\n"
    interior = export(desk, files)[1]
    assert interior.text(0) == first and interior.text().count("Second") == 1


def test_covers_that_are_in_no_file_are_named(desk):
    result, _ = export(desk, pages(18), "drivethru")
    assert said(result, "covers are in no file") and "--spine" in result.remarks[-1]


@pytest.mark.parametrize(
    ("style", "ground", "ink"),
    [("{}", BLUE, WHITE), ("{fill: '#ffff00'}", (255, 255, 0), (0, 0, 0))],
)
def test_a_spine_is_filled_and_lettered(desk, style, ground, ink):
    files = pages(82) | {"theme.yaml": f"styles: {{spine: {style}}}"}
    files["templates/front.xml"] = '<page fill="#0000ff"/>'
    files["game.yaml"] += "theme: theme.yaml\n"
    cover = export(desk, files, spine="0.3in")[2]
    width, height = cover.size()
    letters = cover.area(ink)
    assert cover.colour_at(width / 2, 9) == ground
    assert letters.centre == pytest.approx((width / 2, height / 2), abs=0.3)
    assert letters.size[0] <= (0.3 - 0.125) * 25.4
    assert cover.find("Te").top < cover.find("st").top


def test_a_second_book_adds_its_own_title(desk):
    shared = "kind: book, chapters: book.md, cover: front, size: 5 x 8in"
    files = pages(4) | game(f"a: {{{shared}, title: Rules}}, b: {{{shared}, title: Atlas}}")
    first, _, second, _ = export(desk, files)[1:]
    assert (first.text(0), second.text(0).split()) == ("Test", ["Test", "Atlas"])


def test_a_spine_beside_a_busy_picture_matches_the_back(desk):
    noise = Image.frombytes("RGB", (10, 16), random.Random(1).randbytes(480))
    files = pages(32, "cover: a.png, back-cover: back") | {"art/a.png": image_bytes(noise)}
    cover = export(desk, files)[2]
    assert {cover.colour_at(cover.size()[0] / 2, y) for y in (1, 60, 150)} == {GREEN}


def wrap(spine, bleed):
    """At 200 dpi: a green back, a white spine and a blue front, with red bleed."""
    picture = Image.new("RGB", (2000 + spine + 2 * bleed, 1600 + 2 * bleed), RED)
    for colour, left, width in ((GREEN, 0, 1000), (WHITE, 1000, spine), (BLUE, 1000 + spine, 1000)):
        picture.paste(colour, (bleed + left, bleed, bleed + left + width, bleed + 1600))
    return {"art/w.png": image_bytes(picture)}


@pytest.mark.parametrize("bleed", [0, 25])
def test_one_picture_is_the_whole_cover(desk, bleed):
    files = pages(32, "wrap-cover: w.png, cover: front") | wrap(26, bleed)
    files["templates/front.xml"] = '<page padding="20mm" colour="#ff0"><text>Jacket</text></page>'
    result, _, cover = export(desk, files)
    spine = cover.area(WHITE)
    assert not said(result, "cropped") and cover.text() == "Jacket"
    assert (spine.centre[0], spine.size[0]) == pytest.approx((cover.size()[0] / 2, 3.3), abs=0.4)
    assert cover.colour_at(1, 99) == (RED if bleed else GREEN)
    home = desk.pdf("book")
    assert home.text(0) == "Jacket" and len(home) == 32
    for page, colour in ((0, BLUE), (31, GREEN)):
        assert home.area(colour, page, 4).size == pytest.approx((127, 203.2), abs=0.8)


def test_a_barcode_box_over_a_picture_is_named(desk):
    result = export(desk, pages(4, "wrap-cover: w.png") | wrap(0, 0), "drivethru", spine="0in")[0]
    assert said(result, "barcode hides part of `w.png`")


@pytest.mark.parametrize("dark", [(48, 15, 13), (44, 28, 14), (13, 28, 43), (16, 40, 20)])
def test_a_dark_colour_keeps_its_hue_within_the_ink_limit(dark):
    inks = Separation(bundled.PROFILE, 2.4).inks(Colour(*(part / 255 for part in dark)))
    patch = Image.new("CMYK", (1, 1), tuple(round(ink * 255) for ink in inks))
    srgb, flags = ImageCms.createProfile("sRGB"), ImageCms.Flags.BLACKPOINTCOMPENSATION
    seen = ImageCms.profileToProfile(patch, str(bundled.PROFILE), srgb, 1, "RGB", flags=flags)
    assert sum(inks) <= 2.4 and seen.getpixel((0, 0)) == pytest.approx(dark, abs=10)


def test_black_that_runs_into_a_dark_colour_keeps_its_four_inks():
    picture = Image.new("RGB", (64, 32))
    picture.paste((0, 0, 9), (32, 0, 64, 32))
    assert min(Separation(bundled.PROFILE, 2.4).separated(picture, True).getpixel((0, 0))) > 50


def test_a_wrap_for_another_thickness_is_given_its_size(desk):
    desk.write(pages(32, "wrap-cover: w.png") | wrap(90, 25))
    (fault,) = said(check_showing(desk.game, Options(), lambda *_: None, "lulu"), "cropped")
    assert fault.severity == "warning" and "3115 × 2475 pixels" in fault.hint


def test_a_wrap_may_be_a_template(desk):
    files = pages(32, "wrap-cover: w")
    files["templates/w.xml"] = """
        <page fill="#00ff00"><text x="20mm" y="20mm">Blurb</text>
        <text x="{{ (width + spine) / 2 + 20 }}mm" y="20mm">Jacket</text></page>"""
    cover, home = export(desk, files, spine="10mm")[2], desk.pdf("book")
    assert (home.text(0), home.text(31)) == ("Jacket", "Blurb")
    assert cover.find("Jacket").left - home.find("Jacket").left == pytest.approx(140.2, abs=0.1)


def test_a_filled_cover_over_a_wrap_is_reported(desk):
    files = pages(4, "wrap-cover: w.png, cover: front") | wrap(0, 0)
    assert "hides that end" in desk.fault(files, "warning").message


def test_the_barcode_has_room(desk):
    files = pages(
        18, "cover: front, back-cover: book-back-cover, values: {blurb: %s}" % ("Go. " * 99)
    )
    result, _, cover = export(desk, files, "drivethru", spine="0.1in")
    assert not result.diagnostics and min(cover.colour_at(100, 180)) > 250
    files = pages(18) | {"templates/back.xml": '<page><text x="80mm" y="175mm">Price</text></page>'}
    (fault,) = said(export(desk, files, "drivethru", spine="0.1in")[0], "barcode")
    assert fault.severity == "warning" and "Price" in fault.message


def test_a_binding_is_chosen_within_its_range(desk):
    result, interior, cover = export(desk, pages(34), binding="Saddle stitch")
    assert len(interior) == 36 and cover.size()[0] == pytest.approx(10.25 * 25.4)
    assert "no spine" in result.remarks[-1]
    for count, binding, sold in ((50, "stapled", "4 to 48"), (30, "paperback", "32 to 800")):
        (result,) = export(desk, pages(count), binding=binding)
        assert not result.ok and said(result, sold)


@pytest.mark.parametrize(
    "wanted",
    [("drivethru", "perfect"), (None, "perfect"), ("lulu", "coil"), ("lulu", "saddle", "3mm")],
)
def test_a_binding_that_cannot_be_had_is_refused(desk, wanted):
    with pytest.raises(UsageError):
        check_showing(desk.write(pages(4)), Options(), lambda *_: None, *wanted)


def stored(pdf):
    tables = (page["/Resources"].get("/XObject", {}) for page in pdf.reader.pages)
    found = {each.idnum: each.get_object() for table in tables for each in table.values()}
    return [each for each in found.values() if each["/Subtype"] == "/Image"]


def photograph(size):
    noise = Image.frombytes("RGB", (60, 60), random.Random(2).randbytes(10_800))
    red, green, blue = noise.resize(size, Image.Resampling.BICUBIC).split()
    return Image.merge("RGB", (red, green.point(lambda v: v // 4), blue.point(lambda v: v // 4)))


def test_a_photograph_is_a_small_jpeg_within_the_ink_limit_and_lines_are_not(desk):
    lines = Image.new("RGB", (1000, 1000), WHITE)
    ImageDraw.Draw(lines).ellipse((99, 99, 900, 900), outline="black", width=3)
    files = book("![a](a.png){width=2in}\n\n![b](b.png){width=2in}", "size: 5 x 8in")
    files |= {"art/a.png": image_bytes(photograph((1000, 1000))), "art/b.png": image_bytes(lines)}
    interior = export(desk, files, "drivethru")[1]
    photo, drawing = stored(interior)
    assert (photo["/Filter"], drawing["/Filter"]) == ("/DCTDecode", "/FlateDecode")
    assert photo["/Width"] in (600, 601) and drawing["/Width"] == 1000
    inks = Image.open(io.BytesIO(photo.get_data())).tobytes()
    assert 2.2 < max(map(sum, zip(*[iter(inks)] * 4, strict=True))) / 255 <= 2.4
    red, green, blue = ImageStat.Stat(interior.picture().crop((200, 100, 300, 250))).mean
    assert red > max(green, blue) + 40


def test_a_background_is_stored_once_under_flattened_pages(desk):
    veil = '<box fill="#0000ff80" height="{}mm"/>'
    text = "\n\n\\page\n\n".join(map(veil.format, (10, 20)))
    files = book(text, "size: 2 x 3in, margin: 12mm, background: a.jpg")
    files["art/a.jpg"] = image_bytes(photograph((600, 900)), "JPEG")
    interior = export(desk, files)[1]
    ground, *patches = sorted(stored(interior), key=lambda each: each["/Filter"])
    assert ground["/Filter"] == "/DCTDecode" and len(patches) == 2
    assert all(each.get_data().count(255) > len(each.get_data()) / 2 for each in patches)
    assert interior.colour_at(28, 20)[2] > 120 > interior.colour_at(28, 55)[2]


@pytest.mark.parametrize(("kind", "width"), [("page", 400), ("spread", 800)])
def test_supplied_bleed_is_not_shown_on_a_screen(desk, kind, width):
    picture = framed((width + 50, 650), (23, 23, width + 27, 627))
    desk.write(book(f"Text\n\n![a](a.png){{.{kind}}}\n\nMore", "size: 2 x 3in"))
    desk.write({"art/a.png": image_bytes(picture)})
    result = export_showing(
        desk.game, ExportOptions("epub"), Options(out=desk.out), lambda *_: None
    )
    with zipfile.ZipFile(result.files[0].path) as epub:
        names = [name for name in epub.namelist() if "pictures/" in name]
        shown = [Image.open(io.BytesIO(epub.read(name))).convert("RGB") for name in names]
    (plate,) = (each for each in shown if each.getpixel((each.width // 2, 30)) == BLUE)
    assert plate.getpixel((3, 3)) == plate.getpixel((plate.width - 4, plate.height - 4)) == BLUE
