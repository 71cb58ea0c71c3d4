"""Which pictures lose detail in a PDF, and that keeping them between runs changes nothing."""

import io
import random
import zlib
from functools import cache

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageStat

from make_print import Options, check
from make_print.model.diagnostic import ContentError
from make_print.resources.bundled import FONTS
from make_print.resources.pictures import bitmaps
from make_print.resources.user_cache import cache_folder
from make_print.run.check import check_showing
from support import Pdf, image_bytes, page

SIZE = (640, 480)


@cache
def painting(seed=0, size=SIZE):
    chance = random.Random(seed)

    def noise(across, down):
        small = Image.frombytes("RGB", (across, down), chance.randbytes(across * down * 3))
        return small.resize(size, Image.Resampling.BILINEAR)

    return Image.blend(noise(8, 6), noise(size[0] // 4, size[1] // 4), 0.12)


def lettered(height=40, size=SIZE):
    picture, file = painting(0, size).copy(), min((FONTS / "alegreya").glob("*.[ot]tf"))
    font = ImageFont.truetype(file, height)
    ImageDraw.Draw(picture).text((60, 60), "Hill Giant", font=font, fill="white")
    return picture


def squares(across, down, mode="RGB"):
    data = random.Random(1).randbytes(across * down * 3)
    return Image.frombytes(mode, (across, down), data).resize(SIZE, Image.Resampling.NEAREST)


def with_code():
    picture = painting().copy()
    picture.paste(squares(80, 60, "1").crop((0, 0, 120, 120)), (200, 200))
    return picture


def cut_out():
    picture, alpha = painting().copy(), Image.new("L", SIZE)
    ImageDraw.Draw(alpha).ellipse((10, 10, 630, 470), fill=255)
    ImageDraw.Draw(alpha).ellipse((300, 200, 340, 240), fill=100)
    picture.putalpha(alpha)
    return picture


def png(picture, **more):
    return image_bytes(picture, compress_level=1, **more)


def sheet(*files, width="50mm", more=""):
    tags = (
        f'<art slot="a{n}" width="{width}" height="{width}" fit="contain" {more}/>'
        for n in range(len(files))
    )
    return page("".join(tags), 'padding="10mm"') | {
        f"art/a{n}.png": data for n, data in enumerate(files)
    }


def built(desk, **options):
    result = desk.build(only=["sheet"], **options)
    assert result.ok, result.diagnostics
    return result.files[0].path


def stored(path):
    (image,) = Pdf(path).reader.pages[0].images
    return image.indirect_reference.get_object()


@pytest.mark.parametrize(
    "make",
    [
        lettered,
        lambda: lettered().transpose(Image.Transpose.ROTATE_90),
        lambda: lettered(130, (1400, 1050)),
        with_code,
        lambda: squares(160, 120),
        lambda: painting().quantize(32),
        lambda: Image.linear_gradient("L").resize(SIZE),
        lambda: painting().resize((280, 240)),
    ],
    ids=["lettering", "sideways", "scaled", "code", "pixels", "few colours", "fade", "coarse"],
)
def test_art_that_a_jpeg_would_blur_is_lossless(desk, make):
    desk.write(sheet(png(make())))
    assert stored(built(desk))["/Filter"] == "/FlateDecode"


def test_a_painting_is_a_close_jpeg_with_its_exact_transparency(desk):
    desk.write(sheet(png(cut_out())))
    image, alpha = stored(built(desk)), cut_out().getchannel("A")
    assert image["/Filter"] == "/DCTDecode" and image["/SMask"].get_data() == alpha.tobytes()
    error = ImageChops.difference(Image.open(io.BytesIO(image.get_data())), painting())
    seen = ImageStat.Stat(error, alpha)
    assert max(seen.mean) < 3 and max(most for _, most in seen.extrema) < 24


def test_lossless_keeps_every_pixel_and_does_not_compress_a_scaled_jpeg_again(desk):
    desk.write(sheet(png(painting())))
    assert stored(built(desk))["/Filter"] == "/DCTDecode"
    assert stored(built(desk, lossless=True)).get_data() == painting().tobytes()
    desk.write(sheet(image_bytes(painting(), "JPEG"), width="20mm"))
    assert stored(built(desk, lossless=True))["/Filter"] == "/FlateDecode"


def test_a_painting_for_a_shop_is_lossless_after_a_build_for_home(desk):
    from make_print.model.document import Document, PageGroup
    from make_print.render.pdf import write_pdf

    desk.write(sheet(data := png(painting())))
    built(desk)
    frame = bitmaps.read_bitmap(desk.game / "art" / "a0.png", data)
    (path := desk.game / "shop.pdf").write_bytes(
        write_pdf(Document("", "en", [PageGroup([frame])]), {})
    )
    assert stored(path).get_data() == painting().tobytes()


def test_the_cache_changes_no_byte_and_spares_all_decoding(desk, monkeypatch):
    files = (png(painting(1)), png(cut_out()), image_bytes(painting(2), "JPEG", quality=100))
    changes = [
        ({}, {}),
        ({"width": "20mm"}, {}),
        ({"more": 'tint="red"'}, {}),
        ({}, {"ink": "grey"}),
        ({}, {"lossless": True}),
    ]
    for design, options in changes:
        desk.write(sheet(*files, **design))
        with monkeypatch.context() as patch:
            patch.setenv("MAKE_PRINT_CACHE", "off")
            patch.setattr("make_print.render.pictures._large_bitmaps", lambda *_: {})
            plain = built(desk, **options).read_bytes()
        assert built(desk, **options).read_bytes() == plain
        with monkeypatch.context() as patch:
            patch.setattr(bitmaps, "decoded", None)
            assert built(desk, **options).read_bytes() == plain
    for entry in cache_folder().iterdir():
        entry.write_bytes(entry.read_bytes()[:-1])
    assert built(desk, **options).read_bytes() == plain


def test_a_file_saved_during_a_build_is_not_kept_as_the_one_before(tmp_path):
    first, second, path = png(painting(1)), png(painting(2)), tmp_path / "a.png"
    image = bitmaps.read_bitmap(path, first).items[0].image
    for data in (second, first):
        path.write_bytes(data)
        assert bitmaps.made_from(image, (), lambda source, data: data) == data


def chunk(kind, body):
    return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)


def test_a_hurried_look_finds_what_decoding_does():
    (exif := Image.Exif())[0x0112] = 6
    small, chance = painting().resize((96, 64)), random.Random(0)
    wholes = [
        png(small),
        png(small, exif=exif),
        png(small)[:-12] + chunk(b"eXIf", exif.tobytes()[6:]) + chunk(b"IEND", b""),
        png(small, save_all=True, append_images=[small.rotate(180)]),
        image_bytes(small, "JPEG", exif=exif),
        image_bytes(small, "JPEG", progressive=True),
    ]
    assert [*map(bitmaps.is_plainly_whole, wholes)] == [True, True, False, False, True, False]
    for whole in wholes:
        files = [whole]
        for at in chance.sample(range(len(whole)), 60):
            files += [whole[:at], whole[:at] + chance.randbytes(9) + whole[at + 9 :]]
        for data in files:
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(bitmaps, "is_plainly_whole", lambda _: False)
                decoded = looked_at(data, False)
            assert looked_at(data, True) == looked_at(data, False) == decoded


def looked_at(data, is_hurried):
    try:
        return bitmaps.inspect(data, is_hurried)
    except ContentError as error:
        return error.message


def test_a_png_with_right_checksums_and_wrong_pixels_is_named(desk):
    noise = random.Random(0).randbytes(bitmaps.LARGE_FILE)
    desk.write(sheet(png(painting())[:33] + chunk(b"IDAT", noise) + chunk(b"IEND", b"")))
    result = desk.build(only=["sheet"])
    assert not result.ok and "`a0.png` cannot be read" in result.diagnostics[-1].message
    checked = check(desk.game, Options(only=["sheet"]))
    assert not checked.ok and checked.diagnostics[-1] == result.diagnostics[-1]


def test_check_finds_such_a_png_on_a_card(desk):
    noise = random.Random(0).randbytes(bitmaps.LARGE_FILE)
    whole = png(painting())
    desk.write({"cards.csv": "name,art\nAxe,axe.png\nBow,bow.png", "art/axe.png": whole})
    desk.write({"art/bow.png": whole[:33] + chunk(b"IDAT", noise) + chunk(b"IEND", b"")})
    for shop in (None, "png"):
        result = check_showing(desk.game / "cards.csv", Options(), lambda *_: None, shop)
        assert not result.ok and "`bow.png` cannot be read" in result.diagnostics[-1].message
    desk.write({"art/bow.png": whole})
    assert check(desk.game / "cards.csv").ok


@pytest.mark.parametrize(
    ("kind", "pixels", "lossless", "width"),
    [
        ("JPEG", 880, False, 440),
        ("JPEG", 1040, False, 400),
        ("JPEG", 880, True, 400),
        ("PNG", 880, False, 400),
    ],
)
def test_a_jpeg_that_decodes_to_nearly_400_dpi_is_not_scaled_again(
    desk, kind, pixels, lossless, width
):
    desk.write(sheet(image_bytes(painting(0, (pixels, pixels)), kind), width="1in"))
    assert stored(built(desk, lossless=lossless))["/Width"] == pytest.approx(width, abs=1)
