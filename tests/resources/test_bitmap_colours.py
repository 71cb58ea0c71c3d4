"""A picture prints in the colours that it stands for, or there is a message."""

import struct

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from support import image_bytes, page

SHOW = page(
    '<art slot="a" width="20mm" height="20mm" fit="contain"/>', 'padding="10mm" fill="yellow"'
)
SIDE = (200, 200)
# Half of full light, in sRGB.
HALF = (188, 188, 188)


def with_gamma(picture, gamma):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", round(gamma * 100_000)))
    return image_bytes(picture, pnginfo=chunks)


def linear_grey_profile():
    white = struct.pack(">3i", 63190, 65536, 54061)
    header = struct.pack(">I4xI4s4s4s12x4s28x12s48x", 188, 2 << 24, b"mntr", b"GRAY", b"XYZ ", b"acsp", white)  # fmt: skip
    table = struct.pack(">I4sII4sII", 2, b"wtpt", 156, 20, b"kTRC", 176, 12)
    return header + table + b"XYZ \0\0\0\0" + white + b"curv" + bytes(8)


def swapped_profile():
    """Its first channel is blue, and its last is red."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")


def palette(*colour):
    picture = Image.new("P", SIDE, 1)
    picture.putpalette([0, 0, 0, *colour])
    return picture


def tiff(mode, value, **settings):
    return image_bytes(Image.new(mode, SIDE, value), "TIFF", **settings)


GREY = Image.new("L", SIDE, 128)
CASES = {
    "linear": (with_gamma(GREY.convert("RGB"), 1), HALF),
    "linear palette": (with_gamma(palette(128, 128, 128), 1), HALF),
    "linear 16-bit": (with_gamma(Image.new("I;16", SIDE, 2**15), 1), HALF),
    "usual gamma": (with_gamma(GREY, 0.45455), (128, 128, 128)),
    "palette profile": (
        image_bytes(palette(255, 0, 0), icc_profile=swapped_profile()),
        (0, 0, 255),
    ),
    "grey profile": (image_bytes(GREY, icc_profile=linear_grey_profile()), HALF),
    "grey JPEG profile": (image_bytes(GREY, "JPEG", icc_profile=linear_grey_profile()), HALF),
    "clear colour and profile": (
        image_bytes(GREY.convert("RGB"), icc_profile=swapped_profile(), transparency=(128,) * 3),
        (255, 255, 0),
    ),
    "clear 16-bit": (image_bytes(Image.new("I;16", SIDE, 999), transparency=999), (255, 255, 0)),
    "float": (tiff("F", 0.5), (128, 128, 128)),
    "big-endian 16-bit": (tiff("I;16B", 90 * 257), (90, 90, 90)),
    "Lab": (tiff("LAB", (136, 128, 128)), (128, 128, 128)),
    "CMYK with a broken profile": (tiff("CMYK", (255, 0, 0, 0), icc_profile=b"x"), (0, 158, 226)),
}


@pytest.mark.parametrize("name", CASES)
def test_samples_are_read_as_the_file_says(desk, name):
    data, colour = CASES[name]
    pdf = desk.pdf("sheet", SHOW | {"art/a.png": data})
    assert pdf.colour_at(20, 20) == pytest.approx(colour, abs=4)


def test_a_bitmap_in_an_svg_gets_the_same_colours(desk):
    svg = '<svg viewBox="0 0 9 9"><image href="b.png" width="9" height="9"/></svg>'
    pdf = desk.pdf("sheet", SHOW | {"art/a.svg": svg, "art/b.png": CASES["linear"][0]})
    assert pdf.colour_at(20, 20) == pytest.approx(HALF, abs=4)


def test_a_sideways_tiff_is_turned_once(desk):
    sideways = image_bytes(Image.new("RGB", (400, 200), "red"), "TIFF", tiffinfo={0x0112: 6})
    size = desk.pdf("sheet", SHOW | {"art/a.tif": sideways}).area((255, 0, 0)).size
    assert size == pytest.approx((10, 20), abs=0.3)


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP", "TIFF"])
def test_only_the_first_of_several_frames_prints_and_that_is_said(desk, kind):
    data = image_bytes(GREY, kind, save_all=True, append_images=[Image.new("L", SIDE)])
    assert (
        "only the first"
        in desk.fault(SHOW | {"art/a.png": data}, "warning", only=["sheet"]).message
    )
    assert desk.read("sheet").colour_at(20, 20) == pytest.approx((128, 128, 128), abs=4)


@pytest.mark.parametrize("mode", ["I", "F"])
def test_a_guess_at_white_is_said(desk, mode):
    assert (
        "255 is taken"
        in desk.fault(SHOW | {"art/a.tif": tiff(mode, 90)}, "warning", only=["sheet"]).message
    )
    assert desk.read("sheet").colour_at(20, 20) == (90, 90, 90)
