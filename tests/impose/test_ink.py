import pytest
from PIL import Image, ImageChops, ImageStat

import make_print
from support import REPOSITORY, Pdf, deck, image_bytes

FRONT = """<card fill="linear(navy, black)" padding="5mm"><column>
  <art slot="photo" height="30mm"/><art slot="drawn" height="20mm"/>
  <text colour="white" outline="1pt black" size="20pt">Light</text></column></card>"""
FILES = deck("[a]", FRONT) | {
    "art/photo.jpg": image_bytes(Image.new("RGB", (900, 900), "maroon"), "JPEG")
}


def coverage(picture):
    return 1 - ImageStat.Stat(picture.convert("L")).mean[0] / 255


def test_grey_has_no_colour_and_moves_nothing(desk):
    full = desk.pdf("cards", FILES).find("Light")
    pdf = desk.pdf("cards", ink="grey")
    red, green, blue = pdf.picture().split()
    assert (
        not ImageChops.difference(red, green).getbbox()
        and not ImageChops.difference(red, blue).getbbox()
    )
    assert pdf.find("Light") == full and b"DeviceRGB" not in pdf.path.read_bytes()


def test_low_ink_whitens_grounds_and_darkens_their_text(desk):
    pdf = desk.pdf("cards", FILES, ink="low")
    word = pdf.find("Light")
    letters = pdf.picture(0, 10).crop(
        [int(n * 10) for n in (word.left, word.top, word.right, word.bottom)]
    )
    assert pdf.colour_at(word.left, word.bottom + 10) == (255, 255, 255)
    assert letters.convert("L").getextrema()[0] < 60 and 0.08 < coverage(letters) < 0.35


@pytest.mark.parametrize("game", sorted(path.name for path in (REPOSITORY / "content").iterdir()))
@pytest.mark.slow
def test_every_bundled_sheet_is_under_a_tenth_ink(tmp_path, game):
    result = make_print.build(game, make_print.Options(out=tmp_path, ink="low", strict=True))
    # These two hold the same pages again.
    repeats = ("print-and-play", "-booklet")
    for pdf in (Pdf(file.path) for file in result.files if not file.path.stem.endswith(repeats)):
        heaviest = max(coverage(pdf.picture(page, 5)) for page in range(len(pdf)))
        assert 0 < heaviest < 0.10, pdf.path.name
    assert result.files
