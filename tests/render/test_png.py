import io
import random
import zlib

import pytest
from PIL import Image, ImageDraw

from make_print.render import png


def painting(mode, size):
    data = random.Random(1).randbytes(40 * 40 * len(mode))
    return Image.frombytes(mode, (40, 40), data).resize(size, Image.Resampling.BICUBIC)


def lettering(size):
    picture = Image.new("RGB", size, "#f7f1e1")
    for top in range(9, size[1], 27):
        words = f"Draw {top} cards, and then discard {top * 7919} of those that you hold."
        ImageDraw.Draw(picture).text((top % 11, top), words, "#221c18", font_size=18)
    return picture


def opened(data):
    Image.open(io.BytesIO(data)).verify()
    return Image.open(io.BytesIO(data))


@pytest.mark.parametrize(
    "coding", [png._LETTERING, png._FADE, png._DRAWING, png._WASH, png._PAINTING]
)
@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("size", [(1, 1), (1, 300), (50, 3), (33, 128), (33, 129), (7, 263)])
def test_every_coding_keeps_every_pixel(coding, mode, size, monkeypatch):
    monkeypatch.setattr(png, "_best_coding", lambda band: coding)
    data = random.Random(1).randbytes(size[0] * size[1] * len(mode))
    read = opened(png.encoded(Image.frombytes(mode, size, data)))
    assert (read.mode, read.size, read.tobytes()) == (mode, size, data)


@pytest.mark.parametrize("is_compressed", [True, False])
def test_bands_of_each_kind_make_one_sound_stream(is_compressed):
    picture = lettering((400, 600))
    picture.paste(painting("RGB", (400, 260)), (0, 130))
    # Unlike Pillow, zlib reads to the end and checks the sum.
    rows = zlib.decompress(b"".join(png._stream(picture, is_compressed)))
    assert (len(set(rows[:: 400 * 3 + 1])) > 1) == is_compressed
    assert opened(png.encoded(picture, is_compressed=is_compressed)).tobytes() == picture.tobytes()


@pytest.mark.parametrize("kind", ["lettering", "painting", "fade"])
def test_a_file_is_about_as_small_as_pillow_makes_it(kind):
    picture = {
        "lettering": lettering((500, 500)),
        "painting": painting("RGB", (500, 500)),
        "fade": Image.radial_gradient("L").resize((500, 500)).convert("RGB"),
    }[kind]
    picture.save(theirs := io.BytesIO(), "PNG", compress_level=3)
    assert len(png.encoded(picture)) < 1.1 * theirs.tell()


def test_it_says_its_resolution_only_if_it_has_one():
    picture = Image.new("RGB", (2, 2))
    assert opened(png.encoded(picture, 300)).info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert "dpi" not in opened(png.encoded(picture)).info


def test_a_fourth_byte_that_is_not_alpha_is_left_out():
    picture = painting("RGB", (90, 200))
    assert png.encoded(picture.convert("RGBX")) == png.encoded(picture)
