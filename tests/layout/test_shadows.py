"""Shadows, glows and outlines, as they print."""

import shutil
import subprocess

import pytest
from PIL import Image, ImageChops, ImageDraw

from make_print import Options
from make_print.model.diagnostic import Report
from make_print.run.export import ExportOptions, export_showing
from make_print.run.lay_out import lay_out
from make_print.run.records.printed import record_printed
from support import Pdf, book, deck, image_bytes, page, where

WHITE, RED, BLUE = (255, 255, 255), (255, 0, 0), (0, 0, 255)
PLACE = 'x="20mm" y="20mm" width="20mm" height="20mm"'
DISC = '<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="5" fill="currentColor"/></svg>'


def disc(colour):
    picture = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(picture).ellipse((0, 0, 299, 299), colour)
    return image_bytes(picture)


FILES = {"art/disc.png": disc("red"), "art/disc2.svg": DISC}
FILES |= {"icons/dot.svg": DISC, "icons/spot.png": disc("white")}


# Small pages are quicker to draw.
SMALL = {"paper": "110x140mm"}


def sheet(desk, body):
    return desk.pdf("sheet", page(body, 'fill="white"') | FILES, **SMALL)


def near(values, slack=0.25):
    return pytest.approx(values, abs=slack)


def edges(box):
    return (box.left, box.top, box.right, box.bottom)


def pictures(pdf):
    """How many the file stores, not counting their alphas."""
    stored = (pdf.reader.get_object(number) for number in pdf.reader.xref[0])
    return sum(hasattr(each, "get") and "/SMask" in each and "/Width" in each for each in stored)


def test_a_sharp_shadow_is_the_box_moved_and_spread_and_no_picture(desk):
    pdf = sheet(desk, f'<box {PLACE} fill="red" box-shadow="5mm 3mm 0 1mm blue"/>')
    assert edges(pdf.area(BLUE)) == near((24, 22, 46, 44)) and not pictures(pdf)
    assert edges(pdf.area(RED)) == near((20, 20, 40, 40))


def test_a_blur_fades_as_in_css_and_does_not_show_through_the_box(desk):
    picture = sheet(desk, f'<box {PLACE} box-shadow="black 10mm 0 4mm"/>').picture()
    # Half at the edge, and a sixth at half the blur beyond it.
    greys = [picture.getpixel((x * 4, 120))[0] for x in (38, 43, 50, 52, 57)]
    assert greys == near([255, 0, 133, 217, 255], 8)


@pytest.mark.parametrize(
    "tag",
    [
        'box shape="round" fill="red"',
        'box radius="10mm" corner="cut" fill="red"',
        'box shape="hex" fill="red"',
        'path d="M5 0L10 5L5 10L0 5Z" view="10 10" fill="red"',
        'image src="disc.png" alt="none"',
        'image src="disc2.svg"',
        'box fill="red" mask="disc.png"',
    ],
)
def test_a_shadow_follows_the_shape_or_silhouette(desk, tag):
    picture = sheet(desk, f'<{tag} {PLACE} box-shadow="30mm 0 0.5mm blue"/>').picture()
    assert picture.getpixel((240, 120)) == BLUE and picture.getpixel((204, 84)) == WHITE


def test_an_embedded_token_casts_its_own_shape(desk):
    settings = "shape: round, size: 20mm}, sheet: {kind: sheet, template: s"
    embed = f'<page fill="white"><embed component="cards" {PLACE} box-shadow="30mm 0 blue"/></page>'
    files = deck("- name: a", "<card/>", settings)
    pdf = desk.pdf("sheet", files | {"templates/s.xml": embed}, **SMALL)
    assert pdf.colour_at(60, 30) == BLUE and pdf.colour_at(51, 21) == WHITE


def test_inset_shadows_lie_inside_with_the_first_on_top(desk):
    shadows = "inset 2mm 0 blue, inset 0 0 0 4mm black"
    pdf = sheet(desk, f'<box {PLACE} fill="red" box-shadow="{shadows}"/>')
    assert edges(pdf.area(BLUE)) == near((20, 20, 22, 40))
    assert edges(pdf.area(RED)) == near((24, 24, 36, 36))


def test_a_deck_stores_one_shadow_for_all_its_pictures(desk):
    front = '<card padding="9mm"><art slot="{{ card.name }}" box-shadow="0 1mm 2mm #0008"/></card>'
    files = deck("[{name: a}, {name: b}, {name: Wolf}]", front)
    files |= {
        f"art/{name}.png": image_bytes(Image.new("RGB", size, "red"))
        for name, size in (("a", (600, 900)), ("b", (900, 900)))
    }
    assert pictures(desk.pdf("cards", files)) == 1


@pytest.mark.parametrize("is_book", [False, True])
def test_a_glow_lies_under_every_line_and_the_text_is_there_once(desk, is_book):
    def printed(shadow):
        words = "HIM **HER**<br>THEM\n\nUS"
        text = f'<text size="30pt" leading="0.8" colour="red" shadow="{shadow}">\n{words}\n</text>'
        return desk.pdf("book", book(text, "size: 90x90mm")) if is_book else sheet(desk, text)

    def letters(pdf):
        return pdf.picture().convert("L").point(lambda grey: 255 * (grey == 76))

    plain, pdf = letters(printed("none")), printed("0 0 2mm 5mm blue")
    assert plain.getbbox() and not ImageChops.subtract(plain, letters(pdf)).getbbox()
    assert pdf.text().count("HER") == 1 and pdf.area(BLUE) and pictures(pdf) == 2


def test_a_glow_stays_on_top_of_its_own_ground(desk):
    glowing = '<text fill="red" padding="9mm" shadow="0 0 1mm 3mm blue">Two</text>'
    assert sheet(desk, f'<column padding="9mm"><text>One</text>{glowing}</column>').area(BLUE)


@pytest.mark.parametrize("name", ["dot", "spot"])
def test_an_icon_has_its_outline_behind_it_and_a_shadow_of_both(desk, name):
    effects = 'outline="1mm red" shadow="30mm 0 blue"'
    pdf = sheet(
        desk, f'<box x="0" y="0" colour="white"><icon name="{name}" {PLACE} {effects}/></box>'
    )
    assert edges(pdf.area(RED)) == near((19, 19, 41, 41), 0.35)
    assert edges(pdf.area(BLUE)) == near((49, 19, 71, 41), 0.35)
    assert pdf.colour_at(30, 20.5) == pdf.colour_at(20, 20) == WHITE
    assert bool(pictures(pdf)) == (name == "spot")


def test_icons_in_a_line_take_only_their_own_outline(desk):
    text = '<text x="20mm" y="20mm" size="40pt" colour="white" {}>:dot:</text>'
    pdf = sheet(desk, text.format('icon-outline="1mm red"'))
    assert pdf.area(RED).size == near((15, 15))
    black = text.replace("white", "black")
    fault = desk.fault(
        page(black.format('outline="1mm red"')) | FILES, "warning", only=["sheet"], **SMALL
    )
    assert "icon-outline" in fault.hint and not desk.read("sheet").area(RED)
    assert not sheet(desk, black.format('outline="1mm red" icon-outline="none"')).area(RED)


@pytest.mark.parametrize(
    ("body", "is_lost"),
    [
        ('<text colour="white" shadow="0 0 2pt 1pt black">Seen</text>', False),
        ('<text colour="white" shadow="0 0 2pt white">Lost</text>', True),
        ('<text>Seen</text><box height="1mm" box-shadow="0 -3mm 1mm 4mm black"/>', False),
        ('<text>Seen</text><icon name="dot" outline="5mm gold"/>', False),
    ],
)
def test_check_passes_over_shadows_but_not_over_lost_text(desk, body, is_lost):
    files = deck("- name: a", f'<card fill="white" padding="9mm"><column>{body}</column></card>')
    said = [d.message for d in desk.check(files | FILES, strict=True, only=["cards"]).diagnostics]
    assert ["cannot be seen" in message for message in said] == [True] * is_lost


@pytest.mark.parametrize(
    ("attribute", "words"),
    [
        ('box-shadow="soft"', "not a shadow"),
        ('box-shadow="0 1mm 2mm red,"', "not a shadow"),
        ('box-shadow="1 1 2 red"', "no unit"),
        ('box-shadow="0 0 -1mm red"', "negative"),
        ('box-shadow="0 0 900mm red"', "too wide"),
        ('box-shadow="0 0 1mm rouge"', "unknown colour"),
        (f'box-shadow="{", ".join(["0 0 red"] * 13)}"', "limit"),
        ('shadow="inset 0 0 1mm red"', "only a `box-shadow`"),
        ('icon-outline="-1pt red"', "negative"),
        ('text-shadow="0 0 1mm red"', "did you mean `shadow`"),
    ],
)
def test_a_bad_value_has_a_place_and_a_hint(desk, attribute, words):
    fault = desk.fault(page(f"<text {attribute}>A :dot:</text>") | FILES, only=["sheet"])
    assert words in fault.message + fault.hint and where(fault) == "sheet.xml:2:7"


def test_too_many_soft_shadows_are_refused(desk):
    box = '<box width="{{ 150 + n }}mm" box-shadow="0 0 1pt"/>'
    boxes = "{% for n in range(30) %}" + box + "{% endfor %}"
    assert "soft shadows" in desk.fault(page(boxes), only=["sheet"]).message


BAND = """<card fill="white">
  <box x="0" y="20mm" width="100%" height="10mm" fill="red" box-shadow="0 3mm 3mm #000a"/>
  <box x="3mm" y="50mm" width="20mm" height="20mm" fill="red" box-shadow="0 0 6mm 2mm black"/>
  <text x="30mm" y="60mm" shadow="0 0 1mm 1mm gold">Glow</text>
  <icon name="dot" x="45mm" y="60mm" outline="1pt gold"/>
</card>"""


def test_shadows_run_on_evenly_into_the_bleed(desk):
    pdf = desk.pdf("cards", deck("- name: a", BAND) | FILES, bleed="3mm", **SMALL)
    band, picture = pdf.area(RED), pdf.picture(dots_per_mm=10).convert("L")

    def row(y):
        start = round(band.left * 10) + 2
        return [picture.getpixel((x, round((band.top + y) * 10))) for x in range(start, start + 55)]

    assert max(row(13)) - min(row(13)) < 4 and row(13)[0] < 200
    assert row(40) == near(sorted(row(40), reverse=True), 3) and row(40)[20] < 240


@pytest.mark.parametrize("fit", ["cover", "tile"])
def test_an_inner_shadow_lies_on_a_picture_with_no_line_at_the_cut(desk, fit):
    front = f'<card><image src="a.png" fit="{fit}" box-shadow="inset 0 0 0 5mm #0008"/></card>'
    files = deck("- name: a", front) | {"art/a.png": image_bytes(Image.new("RGB", (600, 800), RED))}
    pdf = desk.pdf("cards", files, bleed="3mm", **SMALL)
    lit, picture = pdf.area(RED), pdf.picture(dots_per_mm=10)
    left, y = round(lit.left * 10), round(lit.centre[1] * 10)
    assert lit.size == near((53.5, 78.9))
    assert [picture.getpixel((x, y))[0] for x in range(left - 75, left - 2)] == near([119] * 73, 2)


def test_low_ink_leaves_shadows_out_and_grey_has_no_colour(desk):
    assert not pictures(desk.pdf("cards", deck("- name: a", BAND) | FILES, ink="low"))
    red, _, blue = (pdf := desk.pdf("cards", ink="grey", **SMALL)).picture().split()
    assert pictures(pdf) == 3 and not ImageChops.difference(red, blue).getbbox()


def test_a_press_file_has_the_shadows_and_no_transparency(desk):
    desk.write(deck("- name: a", BAND, "back: front") | FILES)
    export_showing(desk.game, ExportOptions("drivethru"), Options(out=desk.out), lambda *_: None)
    pdf = Pdf(desk.out / "game" / "drivethru" / "cards.pdf")
    assert b"/SMask" not in pdf.path.read_bytes() and "Glow" in pdf.text()
    assert max(pdf.colour_at(30, 34.5)) < 160


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler")
def test_poppler_and_pdfium_draw_alike(desk):
    pdf = desk.pdf("cards", deck("- name: a", BAND) | FILES, **SMALL)
    command = ["pdftoppm", "-r", "101.6", "-png", "-singlefile", pdf.path, desk.out / "drawn"]
    subprocess.run(command, check=True)
    with Image.open(desk.out / "drawn.png") as drawn:
        one, other = (each.convert("RGB").reduce(8) for each in (drawn, pdf.picture()))
    assert max(high for _, high in ImageChops.difference(one, other).getextrema()) < 48


def test_a_changed_shadow_is_a_changed_card_unless_it_is_ignored(desk):
    front = """<card padding="9mm"><column>
      <text box-shadow="0 0 {{ card.blur }}mm {{ card.ink }}">{{ card.name }}</text>
      <text changes="ignore" shadow="0 0 1mm red">{{ card.number }}</text>
    </column></card>"""
    rows = "- {name: A, blur: %s}\n- {name: B, blur: 1, ink: %s}\n- {name: C, blur: 1, number: %s}"
    desk.write(deck(rows % (1, "red", 1), front))
    record_printed(lay_out(desk.game, Options(), report := Report(), lambda *_: None), report)
    desk.build(deck(rows % (2, "blue", 2), front), only=["cards"], changed=True)
    assert desk.read("cards-changed").text().startswith("A B Test")
