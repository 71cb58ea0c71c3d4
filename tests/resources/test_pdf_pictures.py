"""A page of a PDF, placed as a picture."""

import io

import pytest
from PIL import Image
from pypdf import PdfWriter

from exported import Exported
from make_print.resources.pictures import pdf_pages
from support import MM, Pdf, book, deck, game, image_bytes, page

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
# Blue, with a red top left quarter.
QUARTERED = "0 0 1 rg 0 0 144 72 re f 1 0 0 rg 0 36 72 36 re f"
STAMP = (
    "<</Type/XObject/Subtype/Form/BBox[0 0 1 1]/Length 21>>stream\n0 1 0 rg 0 0 1 1 re f\nendstream"
)


def pdf_of(*contents, entries="", size=(144, 72), extra=STAMP):
    """Object 3 is the `extra` one."""
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(contents)))
    tree = f"<</Type/Pages/Kids[{kids}]/Count {len(contents)}/MediaBox[0 0 {size[0]} {size[1]}]>>"
    objects = ["<</Type/Catalog/Pages 2 0 R>>", tree, extra]
    for content in contents:
        objects.append(f"<</Type/Page/Parent 2 0 R/Contents {len(objects) + 2} 0 R {entries}>>")
        objects.append(f"<</Length {len(content)}>>stream\n{content}\nendstream")
    text, table = "%PDF-1.7\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{each}\nendobj\n"
    end = f"trailer<</Root 1 0 R/Size {len(objects) + 1}>>\nstartxref\n{len(text)}\n%%EOF\n"
    return (text + table + end).encode()


def locked():
    writer = PdfWriter(clone_from=io.BytesIO(pdf_of(QUARTERED)))
    writer.encrypt("secret")
    writer.write(data := io.BytesIO())
    return data.getvalue()


def shown(data, name="map.pdf"):
    return book(f"![A map]({name})", "size: a5") | {"map.pdf": data}


def in_points(box):
    return pytest.approx([side * MM for side in box.size], abs=1.2)


@pytest.mark.parametrize(
    ("entries", "size"),
    [
        ("", [144, 72]),
        ("/Rotate 90", [72, 144]),
        ("/CropBox[36 0 144 60]", [108, 60]),
        ("/TrimBox[9 9 135 63]/BleedBox[0 0 144 72]", [126, 54]),
        ("/TrimBox[4 12 144 70]/Rotate 270", [58, 140]),
        ("/UserUnit 1.5", [216, 108]),
    ],
)
def test_a_page_has_the_size_that_its_file_gives(desk, entries, size):
    assert size == in_points(desk.pdf("book", shown(pdf_of(QUARTERED, entries=entries))).area(BLUE))


def test_a_turned_page_keeps_its_uneven_trim(desk):
    pdf = desk.pdf("book", shown(pdf_of(QUARTERED, entries="/TrimBox[20 0 144 62]/Rotate 90")))
    red, blue = pdf.area(RED), pdf.area(BLUE)
    assert in_points(red) == [26, 52] and (red.top, red.right) == pytest.approx(
        (blue.top, blue.right), abs=0.2
    )


def test_it_is_drawn_at_600_dpi_where_it_is_printed_and_brings_nothing_active(desk):
    link = "/Annots[<</Subtype/Link/Rect[0 0 99 50]/A<</S/JavaScript/JS(go)>>>>]"
    files = page('<image src="a.pdf" width="4in" alt="A map"/>')
    pdf = desk.pdf("sheet", files | {"a.pdf": pdf_of(QUARTERED, entries=link)})
    assert [each.image.size for each in pdf.reader.pages[0].images] == [(2400, 1200)]
    assert not pdf.reader.pages[0].get("/Annots")


def test_what_lies_behind_shows_through_and_annotations_print(desk):
    notes = "/Annots[<</Subtype/Widget/FT/Tx/T(a)/F 4/Rect[100 0 144 30]/AP<</N 3 0 R>>>>]"
    half = "/Resources<</ExtGState<</A<</ca 0.5>>>>>>"
    data = pdf_of("/A gs 1 0 0 rg 0 0 72 72 re f", entries=notes + half)
    files = page('<image src="a.pdf" width="144pt" x="0" y="0" alt="none"/>', 'fill="#0000ff"')
    pdf = desk.pdf("sheet", files | {"a.pdf": data})
    assert pdf.colour_at(10, 10) == pytest.approx((128, 0, 127), abs=2)
    assert (pdf.colour_at(30, 5), pdf.colour_at(45, 20)) == (BLUE, GREEN)


def bled(width, height):
    """Red within the trim, and green in the bleed."""
    content = f"0 1 0 rg 0 0 999 999 re f 1 0 0 rg 20 20 {width} {height} re f"
    boxes = f"/TrimBox[20 20 {width + 20} {height + 20}]/BleedBox[11 11 {width + 29} {height + 29}]"
    return pdf_of(content, entries=boxes, size=(width + 40, height + 40))


@pytest.mark.parametrize(
    "files",
    [
        game("cards: {kind: deck, data: c, front: a.pdf}") | {"data/c.csv": "name\nA"},
        book("![A map](a.pdf){.page}", "size: 2.5in x 3.5in"),
    ],
    ids=["card", "book"],
)
def test_its_own_bleed_is_the_bleed(desk, files):
    for bleed, corner in ((None, RED), ("0.125in", GREEN)):
        exported = Exported(desk, files | {"a.pdf": bled(180, 252)}, "png", {"bleed": bleed})
        picture = exported.picture(min(exported.files)).convert("RGB")
        assert picture.getpixel((9, 9)) == picture.getpixel((-9, 300)) == corner
        assert picture.getpixel((42, 42)) == RED


def test_each_card_may_be_a_page_of_one_file(desk):
    files = game('cards: {kind: deck, data: c, front: "a.pdf#page={{ card.n }}"}')
    fills = (f"{colour} rg 0 0 180 252 re f" for colour in ("1 0 0", "0 1 0", "0 0 1"))
    pdf = desk.pdf(
        "cards", files | {"data/c.csv": "n\n3\n1", "a.pdf": pdf_of(*fills, size=(180, 252))}
    )
    assert pdf.area(BLUE).left < pdf.area(RED).left and not pdf.area(GREEN)


@pytest.mark.parametrize(
    ("slot", "others", "colour"),
    [
        ("hero", [], BLUE),
        ("hero", ["art/hero.png"], GREEN),
        ("hero", ["art/stand-ins/hero.png"], GREEN),
        ("hero.pdf", ["art/hero.png"], GREEN),
        ("hero.pdf#page=1", ["art/hero.png"], BLUE),
    ],
)
def test_a_slot_takes_a_pdf_last(desk, slot, others, colour):
    files = dict.fromkeys(others, image_bytes(Image.new("RGB", (400, 400), GREEN)))
    files |= page(f'<art slot="{slot}" width="20mm" height="20mm" alt="none"/>')
    assert desk.build(files | {"art/hero.pdf": pdf_of(QUARTERED)}).ok
    assert desk.read("sheet").colour_at(25, 25) == colour


def test_obsidian_embeds_a_page(desk):
    files = book("![[a b.pdf#page=2]]", "dialect: obsidian")
    pdf = desk.pdf("book", files | {"files/a b.pdf": pdf_of("0 0 9 9 re f", QUARTERED)})
    assert in_points(pdf.area(BLUE)) == [144, 72]


@pytest.mark.parametrize("ink", ["low", "grey"])
def test_black_lines_stay_dark_with_less_ink(desk, ink):
    files = deck("[A]", '<card><image src="a.pdf" alt="none"/></card>')
    pdf = desk.pdf("cards", files | {"a.pdf": pdf_of("0 35 144 0.6 re f")}, ink=ink)
    picture = pdf.reader.pages[0].images[0].image.convert("LA")
    grey, alpha = picture.getpixel((picture.width // 2, round(picture.height * 36.7 / 72)))
    assert grey < 80 and alpha == 255


FONT = "/Resources<</Font<</F<</Type/Font/Subtype/TrueType/BaseFont/Runic>>>>>>"
ON_SCREEN = "/Annots[<</Subtype/Stamp/Rect[0 0 9 9]/AP<</N 3 0 R>>>>]"


@pytest.mark.parametrize(
    ("data", "name", "severity", "words"),
    [
        (pdf_of(QUARTERED), "#page=2", "error", "no page 2"),
        (pdf_of(QUARTERED), "#page=0", "error", "not a page"),
        (pdf_of(QUARTERED), "#two", "error", "not a page"),
        (locked(), "#page=1", "error", "encrypted"),
        (locked(), "", "warning", "encrypted"),
        (b"", "#page=1", "error", "damaged"),
        (pdf_of(), "#page=1", "error", "no pages"),
        (pdf_of(QUARTERED, size=(10**8, 72)), "", "error", "cannot be printed"),
        (pdf_of(""), "", "warning", "blank"),
        (pdf_of("BT /F 20 Tf 9 9 Td (Hi) Tj ET", entries=FONT), "", "warning", "Runic"),
        (pdf_of(QUARTERED, entries=ON_SCREEN), "", "note", "1 annotation"),
        (pdf_of(QUARTERED, QUARTERED), "", "note", "2 pages"),
    ],
    ids=range(12),
)
def test_what_cannot_be_shown_is_named(desk, data, name, severity, words):
    assert words in desk.fault(shown(data, f"map.pdf{name}"), severity).message


def test_a_slow_page_is_stopped_and_the_next_is_drawn(desk, monkeypatch):
    slow = pdf_of("0 0 m 144 72 l 0 72 l 144 0 l B " * 200_000)
    with monkeypatch.context() as patch:
        patch.setattr(pdf_pages, "MOST_SECONDS", 0.05)
        fault = desk.fault(shown(slow))
    assert "limit of 0.05 seconds" in fault.message and fault.place.file.endswith("map.pdf")
    assert desk.pdf("book", shown(pdf_of(QUARTERED))).area(BLUE)


def test_a_press_gets_black_lines_in_grey_at_full_resolution(desk):
    files = book("![A map](map.pdf)" + "\n\n\\page\n\nText." * 5, "size: 6in x 9in")
    exported = Exported(desk, files | {"map.pdf": pdf_of("0 35 144 0.6 re f")}, "lulu")
    interior = Pdf(next(path for name, path in exported.files.items() if "interior" in name))
    (picture,) = (each.image for each in interior.reader.pages[0].images)
    assert (picture.mode, picture.size) == ("L", (1200, 600))


def test_black_type_in_a_coloured_pdf_takes_black_ink_alone(desk):
    data = pdf_of("1 0 0 rg 0 0 9 9 re f 0 g BT /F 60 Tf 20 9 Td (Hi) Tj ET", entries=FONT)
    files = book("![A map](map.pdf){width=1in}", "size: 3in x 3in") | {"map.pdf": data}
    (interior,) = Exported(desk, files, "drivethru").files.values()
    inks = Pdf(interior).reader.pages[0].images[0].image
    commonest = [colour for _, colour in sorted(inks.getcolors(2**16), reverse=True)[:3]]
    assert commonest[:2] == [(0, 0, 0, 0), (0, 0, 0, 255)] and commonest[2][1] > 200


def test_a_pdf_gives_way_to_a_picture_of_its_name_unless_a_page_is_named(desk):
    files = book("![A map](map.pdf)") | {"art/map.pdf": pdf_of(QUARTERED)}
    files["art/map.png"] = image_bytes(Image.new("RGB", (600, 600), GREEN))
    assert "map.pdf#page=1" in desk.fault(files, "note").hint
    assert desk.build().ok and desk.read("book").area(GREEN)
