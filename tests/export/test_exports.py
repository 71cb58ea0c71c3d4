"""Reads every export back."""

import io
import json
import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from PIL import Image, ImageChops

from make_print import Options, UsageError
from make_print.run.check import check_showing
from make_print.run.export import ExportOptions, export_showing
from support import Pdf, book, deck, game, image_bytes

RED, BLUE = (255, 0, 0), (0, 0, 255)
ROWS = "- {name: Fire Ball, count: 3}\n- {name: 'Ice/Wall?'}\n- {name: Cut, count: 0}"
FRONT = """<card fill="red" padding="5mm"><box x="0" y="0" width="2mm" height="100%" fill="blue"/>
  <text colour="white">{{ card.name }}</text></card>"""
BACK = {"templates/back.xml": '<card fill="#203010"/>'}
COVERS = {
    f"templates/{n}.xml": f'<page fill="{c}"><text colour="white" margin="9mm">{n}</text></page>'
    for n, c in (("front", "red"), ("back", "blue"))
}


def export(desk, files, target, **order):
    desk.write(files)
    result = export_showing(
        desk.game, ExportOptions(target, **order), Options(out=desk.out), lambda *_: None
    )
    folder = desk.out / "game" / target
    return {file.path.relative_to(folder).as_posix(): file.path for file in result.files}, [
        each for each in result.diagnostics if not is_proofing(each)
    ]


def is_proofing(diagnostic):
    """These fixtures are coloured and placed to be measured, not to be read."""
    return "contrast" in diagnostic.message or "safe zone" in diagnostic.message


def pages(count, settings=""):
    text = "\n\n<break/>\n\n".join(f"Leaf{n}" for n in range(count))
    return book(text, f"size: 6 x 9in, cover: front, back-cover: back, {settings}") | COVERS


def test_png_has_stable_names_and_exact_pixels(desk):
    files, _ = export(desk, deck(ROWS, FRONT, "back: back") | BACK, "png", dpi=150)
    assert sorted(files) == [
        f"cards/{n}-{s}.png" for n in ("fire-ball", "ice-wall") for s in ("back", "front")
    ]
    picture = Image.open(files["cards/fire-ball-front.png"])
    assert picture.size == (375, 525) and picture.info["dpi"] == pytest.approx((150, 150), abs=0.1)
    assert (picture.getpixel((0, 300)), picture.getpixel((374, 524))) == (BLUE, RED)
    export(desk, {"data/cards.yaml": "- name: Fire Ball"}, "png")
    assert len(list((desk.out / "game" / "png" / "cards").iterdir())) == 2


@pytest.mark.parametrize(
    ("target", "size", "pixels"),
    [
        ("game-crafter", "poker", (825, 1125)),
        ("game-crafter", "poker landscape", (825, 1125)),
        ("game-crafter", "poker-metric", (825, 1125)),
        ("game-crafter", "tarot", (900, 1500)),
        ("make-playing-cards", "poker", (822, 1122)),
        ("make-playing-cards", "poker-metric", (816, 1110)),
        ("make-playing-cards", "tarot", (897, 1497)),
    ],
)
def test_shops_get_their_pixels_with_bleed_to_every_corner(desk, target, size, pixels):
    files, _ = export(desk, deck(ROWS, FRONT, f"back: back, size: {size}") | BACK, target)
    names = (
        ["all[back]", "fire-ball[face,3]", "ice-wall[face,1]"]
        if target == "game-crafter"
        else ["all-back", "fire-ball-front-x3", "ice-wall-front-x1"]
    )
    assert sorted(files) == [f"cards/{name}.png" for name in names]
    front = Image.open(files[f"cards/{names[1]}.png"])
    assert front.size == pixels
    assert {front.getpixel((x, y)) for x in (0, pixels[0] - 1) for y in (0, pixels[1] - 1)} == {RED}
    if size == "poker":
        stripe = [x for x in range(pixels[0]) if front.getpixel((x, 500)) == BLUE]
        assert (stripe[0] + stripe[-1]) / 2 == pytest.approx((pixels[0] - 750) / 2, abs=1.5)


def test_a_component_that_breaks_a_rule_is_named_and_the_rest_are_exported(desk):
    files = game("a: {kind: deck, data: cards, size: euro}, b: {kind: deck, data: cards}") | {
        "data/cards.yaml": "[x]"
    }
    found, diagnostics = export(desk, files, "game-crafter")
    (warning,) = [each for each in diagnostics if "left out" in each.message]
    assert list(found) == ["b/x[face,1].png"] and "has no card of 59 × 92 mm" in warning.message


def streams(pdf):
    def within(holder):
        for each in holder["/Resources"].get("/XObject", {}).values():
            yield each.get_object()
            yield from within(each.get_object()) if each.get_object()["/Subtype"] == "/Form" else ()

    return [stream for page in pdf.reader.pages for stream in (page["/Contents"], *within(page))]


def check_pdf_x(pdf):
    """Gives its operators."""
    raw, info = pdf.path.read_bytes(), pdf.reader.metadata
    assert raw.startswith(b"%PDF-1.3") and pdf.reader.trailer["/ID"]
    assert (info["/GTS_PDFXConformance"], info["/Trapped"]) == (
        "PDF/X-1a:2001",
        "/False",
    ) and info.title
    (intent,) = pdf.reader.root_object["/OutputIntents"]
    assert intent["/S"] == "/GTS_PDFX" and intent["/DestOutputProfile"].get_data()[16:20] == b"CMYK"
    assert not re.search(
        rb"/DeviceRGB|/SMask|/Transparency|/ca |/CA |/Annots",
        re.sub(rb"(?s)stream\n.*?endstream", b"", raw),
    )
    operators = b"".join(s.get_data() for s in streams(pdf) if s.get("/Subtype") != "/Image")
    assert not re.search(rb"\d (rg|RG)\b", operators)
    inks = re.findall(rb"((?:[\d.]+ ){4})[kK]\b", operators)
    assert inks and max(sum(map(float, each.split())) for each in inks) <= 2.4
    return operators


def test_drivethru_cards(desk):
    files, _ = export(
        desk, deck(ROWS, FRONT.replace("white", "#201c1a"), "back: back") | BACK, "drivethru"
    )
    pdf = Pdf(files["cards.pdf"])
    assert set(re.findall(rb"BT ([\d. ]+) k", check_pdf_x(pdf))) == {b"0 0 0 1"}
    assert [pdf.text(n) for n in range(len(pdf))] == ["", "Fire Ball"] * 3 + ["", "Ice/Wall?"]
    first = pdf.reader.pages[0]
    assert (list(first.mediabox), list(first.trimbox)) == ([0, 0, 198, 270], [9, 9, 189, 261])


def test_a_transparent_frame_over_a_photograph_is_flattened_within_the_ink_limit(desk):
    photo = Image.merge(
        "RGB", [Image.effect_noise((750, 1050), 40).point(lambda v: v // 3) for _ in range(3)]
    )
    frame = Image.new("RGBA", (750, 1050), (255, 255, 0, 255))
    frame.paste((0, 0, 0, 0), (150, 150, 600, 900))
    front = '<card><art slot="photo"/><text margin="30mm 15mm" colour="white">Under</text><image src="frame.png"/><text margin="5mm">Over</text></card>'
    art = {"art/photo.jpg": image_bytes(photo, "JPEG"), "art/frame.png": image_bytes(frame)}
    files, (warning,) = export(desk, deck("[a]", front) | art, "drivethru")
    pdf = Pdf(files["cards.pdf"])
    check_pdf_x(pdf)
    assert pdf.text(1) == "Over" and "under something" in warning.message
    (stored,) = [stream for stream in streams(pdf) if stream.get("/Subtype") == "/Image"]
    assert (stored["/ColorSpace"], stored["/Width"], stored["/Height"]) == (
        "/DeviceCMYK",
        825,
        1125,
    )
    cyan, magenta, yellow, black = Image.open(io.BytesIO(stored.get_data())).split()
    quarter = ImageChops.add(ImageChops.add(cyan, magenta, 2), ImageChops.add(yellow, black, 2), 2)
    assert 2.2 < quarter.getextrema()[1] * 4 / 255 <= 2.4
    assert yellow.getpixel((2, 2)) > 200 > black.getpixel((2, 2)) + 190


def test_a_drivethru_book(desk):
    files, (short, warning) = export(desk, pages(6), "drivethru")
    assert "the nearest is 18" in short.hint
    assert list(files) == ["book-interior.pdf"] and "--spine" in warning.hint
    files, _ = export(desk, {}, "drivethru", spine="0.25in")
    interior, cover = Pdf(files["book-interior.pdf"]), Pdf(files["book-cover.pdf"])
    check_pdf_x(interior), check_pdf_x(cover)
    assert len(interior) == 12 and interior.text(11) == ""
    right, left = interior.reader.pages[:2]
    assert list(right.mediabox) == [0, 0, 441, 666]
    assert (list(right.trimbox), list(left.trimbox)) == ([0, 9, 432, 657], [9, 9, 441, 657])
    assert list(cover.reader.pages[0].mediabox) == [0, 0, 2 * 441 + 18, 666]


@pytest.mark.parametrize(("count", "spine_text"), [(30, False), (98, True)])
def test_lulu(desk, count, spine_text):
    files, _ = export(desk, pages(count), "lulu")
    interior, cover = Pdf(files["book-interior.pdf"]), Pdf(files["book-cover.pdf"])
    assert len(interior) == count + 2 and list(interior.reader.pages[1].mediabox) == [
        0,
        0,
        450,
        666,
    ]
    assert cover.size()[0] / 25.4 == pytest.approx(12.25 + (count + 2) / 444 + 0.06, abs=0.001)
    assert (cover.colour_at(1, 1), cover.colour_at(cover.size()[0] - 1, 1)) == (BLUE, RED)
    assert ("Test" in cover.text()) == spine_text


def test_lulu_staples_a_short_book(desk):
    files, (note,) = export(desk, pages(9), "lulu")
    assert "saddle-stitched booklet of 12 pages" in note.message and "32 pages" in note.hint
    assert len(Pdf(files["book-interior.pdf"])) == 12
    assert Pdf(files["book-cover.pdf"]).size()[0] / 25.4 == pytest.approx(12.25, abs=0.001)


def test_each_tabletop_id_points_at_its_own_card(desk):
    rows = "\n".join(f"- {{name: c{n}, tone: {n * 3}, count: {1 + (n == 5)}}}" for n in range(75))
    components = (
        "cards: {kind: deck, data: cards, front: front, back: back}, "
        "one: {kind: deck, data: cards, front: front, where: tone == 9}, "
        "chip: {kind: deck, front: plain, size: 20mm, shape: round, copies: 2}, "
        "mat: {kind: mat, template: plain, size: 900 x 300mm}"
    )
    faces = {
        f"templates/{n}.xml": f'<card fill="rgb({{{{ card.tone }}}}, {g}, 0)"/>'
        for n, g in (("front", 0), ("back", 99))
    }
    files = (
        game(components)
        | faces
        | {"data/cards.yaml": rows, "templates/plain.xml": '<card fill="red"/>'}
    )
    found, _ = export(desk, files, "tts", base_url="https://example.com/g/")
    whole, single, *tiles = json.loads(found["game.json"].read_text())["ObjectStates"]
    pictures = {
        f"https://example.com/g/{name}": Image.open(io.BytesIO(path.read_bytes()))
        for name, path in found.items()
        if name.endswith("png")
    }
    assert all(max(picture.size) <= 4096 and picture.mode == "RGB" for picture in pictures.values())
    assert (whole["Name"], single["Name"], len(whole["DeckIDs"])) == (
        "DeckCustom",
        "CardCustom",
        76,
    )
    assert whole["DeckIDs"] == [card["CardID"] for card in whole["ContainedObjects"]]
    for card, sheets in [
        *((card, whole["CustomDeck"]) for card in whole["ContainedObjects"]),
        (single, single["CustomDeck"]),
    ]:
        sheet = sheets[str(card["CardID"] // 100)]
        row, column = divmod(card["CardID"] % 100, sheet["NumWidth"])
        assert (
            2 <= sheet["NumWidth"] <= 10
            and max(2, row + 1) <= sheet["NumHeight"] <= 7
            and sheet["BackIsHidden"]
        )
        for key, green in (("FaceURL", 0), ("BackURL", 99))[: 1 + sheet["UniqueBack"]]:
            picture = pictures[unquote(sheet[key])]
            at = (
                (column + 0.5) * picture.width / sheet["NumWidth"],
                (row + 0.5) * picture.height / sheet["NumHeight"],
            )
            assert picture.getpixel(at) == (int(card["Nickname"][1:]) * 3, green, 0)
    assert [tile["CustomImage"]["CustomTile"]["Type"] for tile in tiles] == [2, 2, 0]
    assert all(tile["CustomImage"]["ImageURL"] in pictures for tile in tiles)


def test_check_applies_a_shops_rules(desk):
    files = book("![a](a.png){width=1in}", "margin: 10mm") | {
        "art/a.png": image_bytes(Image.new("RGB", (250, 250)))
    }
    assert not desk.check(files).diagnostics
    messages = " ".join(
        d.message for d in check_showing(desk.game, Options(), lambda *_: None, "lulu").diagnostics
    )
    assert "250 dpi" in messages and "safe zone" in messages and "saddle-stitched" in messages


@pytest.mark.parametrize(
    ("target", "order", "words"),
    [
        ("pgn", {}, "unknown target"),
        ("lulu", {"dpi": 99}, "does not apply"),
        ("drivethru", {"profile": Path(__file__)}, "not a CMYK profile"),
    ],
)
def test_wrong_calls(desk, target, order, words):
    with pytest.raises(UsageError, match=words):
        export(desk, deck(ROWS), target, **order)
