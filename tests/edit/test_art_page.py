import PIL.Image
import pytest

from art_desk import CARDS, GREEN, RED, files_in, plain, stock_game
from support import deck, image_bytes, write

pytestmark = pytest.mark.slow

SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 10 200 100">
<path d="M10 10h200v100H10z" fill="#0f0"/><path d="M105 55h10v10h-10z" fill="red"/></svg>"""
OWN = '<card padding="9mm"><art slot="{{{{ card.name }}}}" height="40mm" {}/></card>'.format


def spotted(size, kind="PNG", **settings):
    """Green, with a red square in the middle."""
    picture, (x, y) = PIL.Image.new("RGB", size, GREEN), (size[0] // 2, size[1] // 2)
    picture.paste(RED, (x - 48, y - 48, x + 48, y + 48))
    return image_bytes(picture, kind, **settings)


def turned_photo():
    exif = PIL.Image.Exif()
    exif[0x0112] = 6
    return spotted((1920, 960), "JPEG", exif=exif, quality=100, subsampling=0)


def wait_for_proof(tab):
    tab.until(lambda: tab.texts("#saved") == ["Saved"] and not tab.find("#art-frame.ahead", True))


@pytest.mark.parametrize(
    ("files", "source", "picture"),
    [
        ({"cards.csv": "Name,Text\nOgre,Smash it.\n"}, "cards.csv", turned_photo()),
        (stock_game("Name,Text\nOgre,Smash it.\n", more="language: ar\n"), "", SVG),
        (deck("[Ogre]", OWN('rotate="90" flip="across"')), "", spotted((2400, 1000))),
        (deck("[Ogre]", OWN('fit="contain"')), "", spotted((800, 2000))),
    ],
    ids=["photo", "drawing", "turned", "contained"],
)
def test_a_picture_prints_where_it_was_dragged(tab, serve, desk, tmp_path, files, source, picture):
    def printed():
        # The engine and PDFium serve one thread at a time.
        tab.settle()
        pdf = desk.lone(source, {})[0] if source else desk.build().ok and desk.read("cards")
        page = pdf.picture(0, 10)
        red = page.split()[0].point(lambda v: 255 * (v > 245))
        red.paste(0, mask=page.split()[1].point(lambda v: 255 * (v > 10)))
        left, top, right, bottom = red.getbbox()
        return (left + right) / 20, (top + bottom) / 20, (right - left) / 10

    tab.resize(1440, 900)
    tab.open(serve(files, source))
    tab.until(lambda: tab.find("#items .face img", True))
    tab.drop(tab.point_on("#items .face", 0.5, 0.95), write(tmp_path, {"a": picture}) / "a")
    tab.until(lambda: tab.find("#art-frame.drawn", True))
    x, y, size = printed()
    middle = tab.point_on("#art-frame", 0.5, 0.5)
    tab.drag(middle)
    tab.press("+" * 8)
    tab.until(lambda: tab.texts("#art-chosen output") == ["148%"])
    wait_for_proof(tab)
    tab.drag(middle, (middle[0] + 10, middle[1]), (middle[0] + 40, middle[1] - 50))
    wait_for_proof(tab)
    per_pixel = 63.5 / tab.find("#large .face").rect["width"]
    wanted = (x + 40 * per_pixel, y - 50 * per_pixel, size * 1.48)
    assert printed() == pytest.approx(wanted, abs=0.3)


def test_drops_that_miss_are_refused_or_go_by_name(tab, serve, desk, tmp_path):
    given = write(
        tmp_path, {"imp.png": plain(RED, size=(90, 70)), "elf.png": plain(RED), "a.txt": "a"}
    )
    tab.resize(1440, 900)
    tab.open(server := serve(stock_game(CARDS)))
    before = files_in(desk.game)

    def drop(point, names, words):
        tab.drop(point, *(given / name for name in names))
        tab.until(lambda: words in "".join(tab.texts("#art-report")))

    drop((60, 600), ["imp.png"], "drop the picture on a card".capitalize())
    tab.until(lambda: tab.texts("#art-count") == ["0 of 3 have pictures"])
    drop(tab.point_on("#art-list button", 0.5, 0.5), ["a.txt"], "a.txt is not a picture")
    assert files_in(desk.game) == before and tab.driver.current_url.startswith(server.url)
    drop((60, 600), ["imp.png", "elf.png"], "elf.png: no card or slot has its name")
    tab.until(lambda: tab.texts("#art-list b") == ["Ogre", "Fire Ball", "Imp"])
    tab.until(lambda: tab.find("#art-list img", True))
    tab.click("#art-list button", "Imp")
    tab.until(lambda: "will print blurred" in "".join(tab.texts("#art-sharpness")))
    tab.click("#art-chosen button", "Remove")
    tab.until(lambda: tab.texts("#art-count") == ["0 of 3 have pictures"])
    assert files_in(desk.game) == before
    tab.find("#art-chosen input[type=file]").send_keys(str(given / "elf.png"))
    tab.until(lambda: tab.texts("#art-count") == ["1 of 3 have pictures"])
    assert files_in(desk.game) == before | {"art/Imp.png": plain(RED)}
