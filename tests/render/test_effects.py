"""Fades, gradient letters and lines, masks, tints and blending, as they print."""

import io
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops, ImageStat

from make_print import Options
from make_print.model.diagnostic import Report
from make_print.run.export import ExportOptions, export_showing
from make_print.run.lay_out import lay_out
from make_print.run.records.printed import record_printed
from support import Pdf, deck, game, image_bytes, page, where

RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
STRIP = 'x="0" y="0" width="100mm" height="20mm"'
ACROSS = "linear(90deg, red, blue)"


def near(colour, slack=9):
    return pytest.approx(colour, abs=slack)


def bands(mode, *colours):
    picture = Image.new(mode, (1200, 240))
    for number, colour in enumerate(colours):
        picture.paste(colour, (number * 1200 // len(colours), 0, 1200, 240))
    return image_bytes(picture)


def svg_bands(*fills):
    shapes = (f'<rect x="{n}" width="1" height="1" fill="{f}"/>' for n, f in enumerate(fills))
    return f'<svg viewBox="0 0 {len(fills)} 1">{"".join(shapes)}</svg>'


def along(pdf, count):
    """The colour in the middle of each of so many equal parts of the strip."""
    picture = pdf.picture()
    return [picture.getpixel((int(400 * (n + 0.5) / count), 40)) for n in range(count)]


def ink_of(pdf, words):
    """The colour in these words that is furthest from white."""
    box = [side * 6 for side in vars(pdf.find(words)).values()]
    counts = pdf.picture(0, 6).crop(box).getcolors(1 << 20)
    return min((colour for _, colour in counts), key=sum)


@pytest.mark.parametrize(
    ("ground", "fill", "middle"),
    [
        ("white", "transparent, white", WHITE),
        ("white", "transparent, black", (128, 128, 128)),
        ("white", "rgba(255, 0, 0, 0.2), blue", (128, 102, 230)),
        ("black", "red, transparent at 25%, lime at 75%", (0, 128, 0)),
        ("white", "red 50% transparent, red 50% transparent", (255, 128, 128)),
    ],
)
def test_clear_stops_mix_as_in_css(desk, ground, fill, middle):
    body = f'<box {STRIP} fill="{ground}"/><box {STRIP} fill="linear(90deg, {fill})"/>'
    assert along(desk.pdf("sheet", page(body)), 1) == [near(middle)]


def test_a_radial_gradient_starts_where_it_is_told(desk):
    fill = "radial(circle at 20% 50%, red at 10%, blue at 10%)"
    spot = desk.pdf("sheet", page(f'<box {STRIP} fill="{fill}"/>')).area(RED)
    assert (spot.centre, spot.size) == (near((20, 10), 0.4), near((16.1, 16.1), 0.6))


def test_one_gradient_runs_across_all_the_runs_and_lines_of_a_text(desk):
    body = f"""<text size="40pt" weight="bold" colour="{ACROSS}">H *mmm* *mmm* K</text>
    <text y="40mm" size="40pt" weight="bold" colour="linear(red, blue)">T<br>mm\n\nB</text>
    <text y="120mm" size="40pt" weight="bold">mmm <span colour="{ACROSS}">L *mmm* N</span> m</text>"""
    pdf = desk.pdf("sheet", page(body.replace("\n    ", "")))
    assert pdf.text().startswith("H mmm mmm K")
    assert [ink_of(pdf, letter) for letter in "HTL"] == [near(RED, 60)] * 3
    assert [ink_of(pdf, letter) for letter in "KBN"] == [near(BLUE, 60)] * 3
    assert pdf.colour_at(150, 200) == WHITE


def test_a_theme_may_name_a_gradient_for_lines_and_icons(desk):
    body = f'<rule {STRIP} stroke="foil" stroke-width="9pt"/>'
    body += (
        '<icon name="bar" y="30mm" x="0" width="100mm" height="20mm" fit="stretch" colour="foil"/>'
    )
    files = page(body) | game("sheet: {kind: sheet, template: sheet}", theme="theme.yaml")
    files["theme.yaml"] = "colours:\n  foil: linear(90deg,hot,blue)\n  hot: red"
    files["icons/bar.svg"] = svg_bands("currentColor", "currentColor")
    pdf = desk.pdf("sheet", files)
    for y in (10, 40):
        found = [pdf.colour_at(x, y) for x in (25, 75)]
        assert found == [near((191, 0, 64)), near((64, 0, 191))]


@pytest.mark.parametrize(
    ("mask", "content"),
    [
        ("linear(90deg, black at 50%, transparent at 50%)", ""),
        ("linear(90deg, white at 50%, black at 50%)", ""),
        ("m.png", bands("RGBA", (0, 0, 0, 255), (255, 255, 255, 0))),
        ("m.png", bands("RGBA", "white", "black")),
        ("m.jpg", bands("L", 255, 0)),
        ("m.svg", svg_bands("black", "none")),
        ("m.svg", svg_bands("white", "black")),
    ],
    ids=range(7),
)
def test_a_mask_goes_by_its_alpha_or_else_its_lightness(desk, mask, content):
    art = {f"art/{mask}": content} if content else {}
    texts = '<text>Seen</text><text align="right">Lost</text>'
    files = page(f'<box {STRIP} fill="red" mask="{mask}">{texts}</box>') | art
    fault = desk.fault(files, "warning", only=["sheet"])
    assert along(desk.read("sheet"), 2) == [RED, WHITE]
    assert fault.message.startswith("“Lost”") and "`mask`" in fault.message


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p.png", bands("RGBA", "black", "grey", "white", (9, 9, 9, 0))),
        ("p.svg", svg_bands("black", "grey", "white", "none")),
    ],
    ids=["bitmap", "drawing"],
)
def test_a_tint_takes_the_place_of_mid_grey(desk, name, content):
    def tinted(tint):
        body = (
            f'<box {STRIP} fill="blue"/><image {STRIP} src="{name}" fit="stretch" tint="{tint}"/>'
        )
        return along(desk.pdf("sheet", page(body) | {f"art/{name}": content}), 4)

    assert tinted("red") == [BLACK, RED, WHITE, BLUE]
    assert tinted("rgba(255, 0, 0, 0.5)")[1] == near((191, 64, 64))


@pytest.mark.parametrize("colour", ["black", "white"])
def test_a_plain_silhouette_takes_the_tint(desk, colour):
    files = page(f'<image {STRIP} src="p" tint="red"/>')
    files["art/p.png"] = bands("RGBA", colour, (128, 128, 128, 0))
    assert along(desk.pdf("sheet", files), 2) == [RED, WHITE]


def test_a_card_blends_with_itself_and_not_with_the_page_that_shows_it(desk):
    modes = ("multiply", "Screen", "overlay", "normal")
    boxes = "".join(f'<box grow="1" fill="#8040c0" blend="{mode}"/>' for mode in modes)
    front = (
        f'<card><box y="50%" height="50%" width="100%" fill="#404040"/><row>{boxes}</row></card>'
    )
    files = deck("[a]", front) | page('<embed component="cards" x="0" y="0"/>', 'fill="lime"')
    files |= game(
        "cards: {kind: deck, data: cards, front: front, size: 100 x 40mm},"
        "sheet: {kind: sheet, template: sheet}"
    )
    pdf, own = desk.pdf("sheet", files), (128, 64, 192)
    assert along(pdf, 4) == [near(own), WHITE, WHITE, near(own)]
    on_grey = [pdf.colour_at(x, 30) for x in (12, 37, 62)]
    assert on_grey == [near((32, 16, 48)), near((160, 112, 208)), near((64, 32, 96))]


FADE = '<box fill="linear(90deg, transparent at 40%, black at 60%)"/>'
WORDS = '<text align="{}" padding="5mm" {}>Words</text>'.format


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        (FADE + WORDS("right", 'colour="white"'), ""),
        (FADE + WORDS("left", 'colour="white"'), "cannot be seen"),
        (FADE + WORDS("right", 'colour="black"'), "cannot be seen"),
        (WORDS("left", "") + FADE, ""),
        (WORDS("right", "") + FADE, "is hidden"),
        (WORDS("left", "") + '<box fill="wheat" blend="multiply"/>', ""),
        (WORDS("left", "") + '<box fill="black" blend="multiply"/>', "cannot be seen"),
        (WORDS("left", "") + '<box fill="red" mask="linear(black at 50%, white)"/>', ""),
        ('<box fill="navy"/>' + WORDS("left", 'colour="white" blend="multiply"'), "cannot be seen"),
        (WORDS("left", 'colour="linear(90deg, black, white at 80%)"'), "cannot be seen"),
        (WORDS("left", 'colour="linear(90deg, black, silver)"'), "has a contrast"),
        (WORDS("left", 'colour="linear(black, white, black)"'), ""),
    ],
)
def test_check_sees_text_as_it_prints(desk, body, problem):
    found = desk.check(deck("[a]", f"<card>{body}</card>")).diagnostics
    assert [problem in fault.message for fault in found] == [True] * bool(problem), found


@pytest.mark.parametrize(
    ("attribute", "words"),
    [
        ('mask="nothing.png"', "no picture `nothing.png`"),
        ('mask="url(a.png)"', "name alone"),
        ('mask="linear-gradient(red, blue)"', "CSS's name"),
        ('blend="dodge"', "multiply"),
        ('mix-blend-mode="screen"', "`blend`"),
        ('tint="linear(red, blue)"', "one colour"),
        ('accent="linear(red, blue)"', "one colour"),
        ('stroke="radial(at left right, red, blue)"', "at 30% 20%"),
    ],
)
def test_a_bad_value_has_a_place_and_a_hint(desk, attribute, words):
    fault = desk.fault(deck("[a]", f'<card>\n<icon {attribute} name="star"/></card>'))
    assert where(fault) == "front.xml:2:7" and words in fault.message + fault.hint


EFFECTS = """<card padding="6mm"><image src="p" fit="stretch" alt="none" tint="teal"
  x="0" y="0" width="100%" height="100%" mask="radial(at 30% 20%, black at 70%, transparent)"/>
<box x="0" y="40%" width="100%" height="60%" fill="linear(transparent, black at 60%)"/>
<text fill="wheat" padding="3mm" height="12mm" mask="linear(black at 80%, transparent)">Torn</text>
<box x="0" y="0" width="100%" height="20mm" fill="gold" blend="multiply"/>
<box stroke="linear(gold, navy)" stroke-width="2pt"/>
<text x="9mm" y="66mm" colour="white" size="20pt">Pale</text>
<text x="9mm" y="74mm" colour="linear(white, gold)" size="20pt">Foil</text></card>"""
CARD = deck("[a]", EFFECTS) | {"art/p.png": image_bytes(Image.new("L", (760, 1060), 128))}


def exported(desk, target, files):
    desk.write(files)
    return export_showing(desk.game, ExportOptions(target), Options(out=desk.out), lambda *_: None)


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="poppler is not installed")
def test_poppler_and_pdfium_draw_alike(desk):
    pdf = desk.pdf("cards", CARD)
    drawn = subprocess.run(["pdftoppm", "-r", "101.6", pdf.path], capture_output=True, check=True)
    change = ImageChops.difference(Image.open(io.BytesIO(drawn.stdout)), pdf.picture())
    assert not drawn.stderr and max(ImageStat.Stat(change).mean) < 1


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="poppler is not installed")
@pytest.mark.parametrize("units", [1, 100, 5000])
def test_poppler_draws_a_small_drawings_graded_line_in_any_units(desk, units):
    paint = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="#c00"/></linearGradient>'
    ring = f'<circle r="{units * 0.4}" fill="none" stroke="url(#g)" stroke-width="{units * 0.2}"/>'
    box = f"{-units / 2} {-units / 2} {units} {units}"
    files = deck("[a]", '<card padding="9mm"><image src="ring" width="4mm"/></card>')
    pdf = desk.pdf("cards", files | {"art/ring.svg": f'<svg viewBox="{box}">{paint}{ring}</svg>'})
    drawn = subprocess.run(["pdftoppm", "-r", "72", pdf.path], capture_output=True, check=True)
    colours = Image.open(io.BytesIO(drawn.stdout)).getcolors(2**16)
    assert sum(count for count, (red, green, _) in colours if red - green > 100) > 40


def test_a_press_file_has_no_transparency_and_keeps_the_text_that_no_effect_changes(desk):
    front = EFFECTS.replace("Torn", 'Torn <span colour="blue">Dyed</span>')
    result = exported(desk, "drivethru", CARD | deck("[a]", front))
    assert [fault.message.rpartition(": ")[2] for fault in result.diagnostics] == ["“Dyed”"]
    pdf, data = Pdf(result.files[0].path), result.files[0].path.read_bytes()
    assert not [word for word in (b"/SMask", b"/BM", b"/Group", b"/ca ", b"RGB") if word in data]
    assert pdf.text() == "Torn Pale Foil"
    assert max(pdf.colour_at(30, 85, 1)) < 45 < pdf.colour_at(30, 30, 1)[1]


def test_low_ink_is_dark_text_on_a_light_ground_and_grey_has_no_colour(desk):
    desk.build(CARD, only=["cards"], ink="low")
    low = desk.read("cards")
    assert max(ink_of(low, "Pale") + ink_of(low, "Foil")) < 130
    assert ImageStat.Stat(low.picture().convert("L")).mean[0] > 252
    desk.build(only=["cards"], ink="grey")
    assert desk.read("cards").picture().convert("HSV").getextrema()[1] == (0, 0)


def test_any_change_of_effect_is_a_changed_card(desk):
    changes = {
        "teal": "olive",
        "30% 20%": "35% 20%",
        "black at 80%": "black at 85%",
        "multiply": "overlay",
        "transparent, black at": "#00000010, black at",
        "(gold, navy)": "(navy, gold)",
        "(white, gold)": "(90deg, white, gold)",
        "unchanged": "",
    }
    rows = "\n".join(f"- name: c{number}" for number in range(len(changes)))
    files = CARD | deck(rows, f"<card>{EFFECTS}</card>")
    desk.write(files)
    record_printed(lay_out(desk.game, Options(), report := Report(), lambda *_: None), report)
    cases = (
        f"{{% if index == {number} %}}{EFFECTS.replace(*change)}{{% endif %}}"
        for number, change in enumerate(changes.items(), 1)
    )
    files = {"templates/front.xml": f"<card>{''.join(cases)}</card>"}
    desk.build(files, only=["cards"], changed=True)
    assert desk.read("cards-changed").text().count("Foil") == len(changes) - 1


CLEAR = 'fill="linear(#0000ff70, #0000ff71)"'


@pytest.mark.parametrize(
    ("under", "veil"),
    [
        ("", CLEAR),
        ('<box fill="gold"/>', 'fill="grey" blend="multiply"'),
        ('<box x="-5mm" y="-5mm" right="-5mm" bottom="-5mm" fill="gold"/>', CLEAR),
    ],
    ids=["bare", "ground", "art past the edge"],
)
def test_a_fade_or_blend_is_laid_once_on_the_face_the_cut_and_the_bleed(desk, under, veil):
    files = deck("[a]", f"<card>{under}<box {veil}/></card>")
    picture = Image.open(exported(desk, "game-crafter", files).files[0].path).convert("RGB")
    assert all(high - low < 4 for low, high in picture.getextrema())
    assert picture.getpixel((0, 0)) not in (WHITE, (255, 215, 0))
