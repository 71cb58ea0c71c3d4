import pytest
from PIL import Image

from support import deck, image_bytes, page

SHOW = page(
    '<art slot="a" width="20mm" height="20mm" fit="contain"/>', 'padding="10mm" fill="yellow"'
)
SIDE = (300, 300)


def palette():
    picture = Image.new("P", SIDE, 1)
    picture.putpalette([0, 0, 0, 255, 0, 0])
    return picture


@pytest.mark.parametrize(
    ("name", "data", "colour"),
    [
        ("a.png", image_bytes(Image.new("RGBA", SIDE, (255, 0, 0, 128))), (255, 127, 0)),
        ("a.png", image_bytes(palette()), (255, 0, 0)),
        ("a.png", image_bytes(palette(), transparency=1), (255, 255, 0)),
        ("a.png", image_bytes(Image.new("L", SIDE, 90)), (90, 90, 90)),
        ("a.png", image_bytes(Image.new("LA", SIDE, (0, 0))), (255, 255, 0)),
        ("a.png", image_bytes(Image.new("I;16", SIDE, 90 * 257)), (90, 90, 90)),
        ("a.jpg", image_bytes(Image.new("CMYK", SIDE, (255, 0, 0, 0)), "JPEG"), (0, 159, 227)),
        ("a.webp", image_bytes(Image.new("RGB", SIDE, "blue"), "WEBP", lossless=True), (0, 0, 255)),
        ("a.png", image_bytes(Image.new("RGB", SIDE, "blue"), "JPEG"), (0, 0, 255)),
    ],
    ids=[
        "RGBA",
        "palette",
        "clear palette",
        "grey",
        "clear grey",
        "16-bit",
        "CMYK",
        "WebP",
        "misnamed",
    ],
)
def test_every_kind_of_picture_has_its_right_colour(desk, name, data, colour):
    assert desk.pdf("sheet", SHOW | {f"art/{name}": data}).colour_at(20, 20) == pytest.approx(
        colour, abs=4
    )


def test_a_photograph_taken_sideways_is_upright(desk):
    photo = Image.new("RGB", (800, 400), "blue")
    photo.paste("red", (0, 0, 400, 400))
    exif = Image.Exif()
    exif[0x0112] = 6
    pdf = desk.pdf("sheet", SHOW | {"art/a.jpg": image_bytes(photo, "JPEG", exif=exif)})
    found = [part for at in ((20, 13), (20, 27), (13, 20)) for part in pdf.colour_at(*at)]
    assert found == pytest.approx([255, 0, 0, 0, 0, 255, 255, 255, 0], abs=4)


def test_a_large_picture_on_many_cards_is_stored_once_and_small(desk):
    rows = "\n".join(f"- name: c{n}" for n in range(90))
    files = deck(rows, '<card><art slot="a"/><text>{{ card.name }}</text></card>')
    pdf = desk.pdf(
        "cards", files | {"art/a.jpg": image_bytes(Image.new("RGB", (4000, 5600)), "JPEG")}
    )
    stored = {
        reference.idnum: reference.get_object()["/Width"]
        for sheet in pdf.reader.pages
        for reference in sheet["/Resources"]["/XObject"].values()
    }
    assert list(stored.values()) == [pytest.approx(1000, abs=2)]


@pytest.mark.parametrize(
    ("name", "words"),
    [("gone.png", "missing"), ("cut.png", "damaged"), ("https://example.com/a.png", "not fetched")],
)
def test_a_picture_that_cannot_be_had_gets_a_placeholder_and_a_warning(desk, name, words):
    whole = image_bytes(Image.effect_noise(SIDE, 50))
    files = page(f'<art slot="{name}" width="20mm" height="20mm"/>') | {"art/cut.png": whole[:2000]}
    assert words in desk.fault(files, "warning").message
    assert desk.read("sheet").colour_at(12, 12) != (255, 255, 255)


def test_a_frame_lies_over_art(desk):
    frame = Image.new("RGBA", SIDE, "blue")
    frame.paste((0, 0, 0, 0), (60, 60, 240, 240))
    files = page(
        '<stack width="20mm" height="20mm"><art slot="a"/><image src="frame.png"/></stack>'
    )
    pdf = desk.pdf(
        "sheet", files | {"art/frame.png": image_bytes(frame), "art/a.png": image_bytes(palette())}
    )
    assert (pdf.colour_at(12, 12), pdf.colour_at(20, 20)) == ((0, 0, 255), (255, 0, 0))
