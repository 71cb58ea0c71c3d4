import PIL.Image
import pytest

from art_desk import BLUE, CARDS, GREEN, RED, ArtTab, files_in, plain, stock_game
from support import deck, game, image_bytes

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9z"/></svg>'
SHARED = "Name,Art\nOgre,brute.png\nImp,brute.png\n"


@pytest.fixture
def art(panel):
    return lambda *arguments, **options: ArtTab(panel(*arguments, **options))


@pytest.mark.parametrize(
    ("data", "suffix"),
    [(plain(RED, kind, (9, 9)), f".{kind[:4].lower()}") for kind in ("PNG", "WEBP", "GIF", "BMP")]
    + [(plain(RED, "JPEG"), ".jpg"), (SVG, ".svg"), (SVG.decode().encode("utf-16"), ".svg")],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_is_filed_unchanged_with_the_suffix_of_its_contents(art, desk, data, suffix):
    tab = art(stock_game())
    before = files_in(desk.game)
    tab.drop("Fire Ball", data, "photo.tif")
    assert files_in(desk.game) == before | {f"art/Fire Ball{suffix}": data}
    assert tab.files() == {"Ogre": "", "Imp": "", "Fire Ball": f"art/Fire Ball{suffix}"}


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.jpg", b"\0\0\0\x18ftypheic\0\0\0\0mif1", "HEIC"),
        ("a.png", plain(RED)[:200], "damaged"),
        ("a.png", b"", "damaged"),
        ("a.psd", b"8BPS", "kind of picture"),
        ("a.txt", b"hello", "not a picture"),
        ("a.svg", SVG[:-4], "cannot be printed"),
        ("a.svg", SVG.replace(b"<path", b'<image href="b.png" width="9" height="9"'), "b.png"),
    ],
    ids=range(7),
)
def test_what_cannot_be_printed_is_refused(art, desk, name, data, words):
    tab = art(stock_game() | {"art/ogre.png": plain(GREEN)})
    before, refusal = files_in(desk.game), tab.drop("Ogre", data, name, "refusal")
    assert words in refusal["message"] and refusal["hint"] and files_in(desk.game) == before


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_replacing_leaves_one_file_and_is_one_step(art, desk, kind):
    tab = art(stock_game() | {"Art/OGRE.PNG": plain(GREEN), "Art/ogre.jpeg": plain(BLUE, "JPEG")})
    before = files_in(desk.game)
    tab.drop("Ogre", plain(RED, kind))
    assert [*files_in(desk.game / "Art").values()] == [plain(RED, kind)]
    assert tab.files()["Ogre"].startswith("Art/") and not tab.view()["diagnostics"]
    tab.panel.do("undo")
    assert files_in(desk.game) == before


@pytest.mark.slow
@pytest.mark.parametrize("title", ["Con", "What?", "Fire/Ice", "Mr. X", "???", "龍", "a.png", ".."])
@pytest.mark.parametrize("source", ["", "data/cards.csv"])
def test_any_card_can_have_a_picture(art, desk, title, source):
    tab = art(stock_game(f"Name,Text\n{title},One.\nOgre,Two.\n"), source)
    (file,) = tab.drop(title, plain(RED, "JPEG"))["filed"]
    assert tab.files() == {title: file, "Ogre": ""}


@pytest.mark.parametrize(
    ("rows", "key", "other"),
    [
        (SHARED, "Imp", "Ogre"),
        ("Name,Art\nBrute,\nImp,brute.png\n", "Brute", "Imp"),
        ("Name,Text\nBrute,One.\nBrute,Two.\n", "Brute-2", "Brute"),
        ("Name,Text\n+Brute,One.\n-Brute,Two.\n", "+Brute", "-Brute"),
    ],
)
def test_a_card_that_shared_its_picture_gets_its_own(art, desk, rows, key, other):
    tab = art(stock_game(rows) | {"art/brute.png": plain(GREEN)})
    before, reply = files_in(desk.game), tab.drop(key, plain(RED))
    shown = {card: files_in(desk.game)[file] for card, file in tab.files().items()}
    assert shown == {key: plain(RED), other: plain(GREEN)} and reply["said"]
    tab.panel.do("undo")
    assert files_in(desk.game) == before


def test_a_card_of_another_deck_keeps_its_picture(art, desk):
    files = stock_game(deck="  more: {kind: deck, data: more}\n  same: {like: cards}\n")
    files |= {"data/more.csv": "Name,Art\nTroll,ogre.png\n", "art/ogre.png": plain(GREEN)}
    tab = art(files)
    (file,) = tab.drop("Ogre", plain(RED))["filed"]
    assert ArtTab(tab.panel, "more").files() == {"Troll": "art/ogre.png"}
    assert ArtTab(tab.panel, "same").files()["Ogre"] == file != "art/ogre.png"
    assert files_in(desk.game)["art/ogre.png"] == plain(GREEN)


@pytest.mark.parametrize(
    ("cell", "old", "now", "pictures"),
    [
        ("IMG_7.png", "art/IMG_7.png", "Ogre.jpg", {"art/IMG_7.png", "art/Ogre.jpg"}),
        ("ogre.png", "art/ogre.png", "ogre.jpg", {"art/ogre.jpg"}),
        ("old/ogre.png", "old/ogre.png", "art/ogre.jpg", {"art/ogre.jpg"}),
        ("lost.png", "", "lost.jpg", {"art/lost.jpg"}),
        ("https://example.com/a.png", "", "Ogre.jpg", {"art/Ogre.jpg"}),
    ],
)
def test_a_cell_goes_on_naming_the_picture(art, desk, cell, old, now, pictures):
    tab = art(
        stock_game(f"Name;Image\r\nOgre;{cell}\r\n".encode()) | ({old: plain(GREEN)} if old else {})
    )
    (file,) = tab.drop("Ogre", plain(RED, "JPEG"))["filed"]
    found = files_in(desk.game)
    assert found.pop("data/cards.csv") == f"Name;Image\r\nOgre;{now}\r\n".encode()
    assert found.keys() - {"game.yaml"} == pictures and tab.files() == {"Ogre": file}


def test_a_slot_that_is_named_by_type_is_shared_and_says_so(art, desk):
    rows = "[{name: Ogre, type: brute}, {name: Troll, type: brute}]"
    tab = art(deck(rows, '<card><art slot="{{ card.type }}" grow="1"/></card>'))
    assert tab.drop("Ogre", plain(RED))["said"] == ["it is also on Troll"]
    assert tab.files() == {"Ogre": "art/brute.png", "Troll": "art/brute.png"}
    assert tab.on("Ogre", "remove")["said"] == ["it was also on Troll"]


def test_a_blank_cell_of_an_own_template_is_filled(art):
    rows = "- {name: Ogre, portrait: ''}\n- {name: Imp, portrait: ''}\n"
    tab = art(deck(rows, '<card><art slot="{{ card.portrait }}" grow="1"/></card>'))
    tab.drop("Imp", plain(RED))
    assert tab.files() == {"Ogre": "", "Imp": "art/Imp.png"}


def test_a_file_that_an_entry_named_is_left_and_no_longer_a_rival(art, desk):
    tab = art(stock_game(more="art:\n  ogre: {file: a.png}\n") | {"art/a.png": plain(GREEN)})
    tab.drop("Ogre", plain(RED))
    assert tab.files()["Ogre"] == "art/Ogre.png" and not tab.view()["diagnostics"]
    assert "art/a.png" in files_in(desk.game)


@pytest.mark.slow
@pytest.mark.parametrize("front", ["token", "card-spell", "card-creature", "card-text"])
def test_a_face_with_no_slot_gets_one(art, desk, front):
    tab = art(stock_game(deck=f"    front: {front}\n"))
    before = files_in(desk.game)
    assert tab.slot("Imp")["kind"] == "unshown"
    reply = tab.drop("Imp", plain(RED))
    assert desk.build().ok and desk.read("cards").area(RED)
    assert bool(reply["said"]) == (front == "card-text")
    tab.panel.do("undo")
    assert files_in(desk.game) == before


def test_a_lone_file_cannot_change_its_face(art):
    tab = art({"cards.csv": CARDS}, "cards.csv", template="card-text")
    assert tab.drop("Imp", plain(RED), ask="refusal")["canCopy"]


def test_a_picture_beside_a_lone_file_is_replaced_there(art, desk):
    tab = art({"cards.csv": CARDS, "fire-ball.png": plain(GREEN)}, "cards.csv")
    tab.drop("Fire Ball", plain(RED, "JPEG"))
    assert files_in(desk.game).keys() == {"cards.csv", "fire-ball.jpg"}


@pytest.mark.slow
@pytest.mark.parametrize("table", ["", "name,text\nImp,New.\n", "name,text\nOgre,New.\n"])
@pytest.mark.parametrize("rows", [SHARED, "Name,Art,Text\nOgre,brute.png,A.\nImp,imp.png,B.\n"])
def test_an_edition_leaves_the_game_alone(art, desk, rows, table):
    files = stock_game(rows) | {"art/brute.png": plain(GREEN), "art/imp.png": plain(BLUE)}
    files |= {"editions/big/data/cards.csv": table} if table else {"editions/big/game.yaml": ""}
    tab = art(files, edition="big")
    before = {name: data for name, data in files_in(desk.game).items() if "big" not in name}
    (file,) = tab.drop("Imp", plain(RED, "JPEG"))["filed"]
    tab.on("Imp", "frame", focus="10% 20%", zoom="2")
    assert file.startswith("editions/big/art/") and tab.framing("Imp") == (0.1, 0.2, 2)
    assert tab.files() == {"Ogre": "art/brute.png", "Imp": file}
    assert before == {name: data for name, data in files_in(desk.game).items() if "big" not in name}


def test_a_language_has_its_own_picture_when_that_is_asked_for(art, desk):
    files = stock_game() | {
        "art/ogre.png": plain(GREEN),
        "translations/fr.po": 'msgid ""\nmsgstr ""\n',
    }
    tab = art(files, language="fr")
    assert tab.drop("Imp", plain(RED))["said"] == ["it is for every language"]
    tab.drop("Ogre", plain(RED), inLanguage=True)
    tab.drop("Ogre", plain(BLUE, "JPEG"))
    tab.on("Ogre", "frame", focus="10% 20%", zoom="2")
    assert tab.files()["Ogre"] == "translations/fr/art/ogre.jpg" and tab.framing("Ogre")[2] == 2
    assert files_in(desk.game / "art") == {"ogre.png": plain(GREEN), "Imp.png": plain(RED)}
    assert b"zoom" not in files_in(desk.game)["game.yaml"]


def test_removing_takes_only_what_is_the_cards_own(art, desk):
    rows = SHARED + "Elf,elf.png\nBrute,\nOrc,\n"
    pictures = {
        f"art/{name}": plain(GREEN) for name in ("brute.png", "elf.png", "orc.png", "ORC.gif")
    }
    tab = art(stock_game(rows) | pictures)
    assert "Ogre and Imp" in tab.on("Brute", "remove", "refusal")["message"]
    for key in ("Imp", "Elf", "Orc"):
        tab.on(key, "remove")
    assert [key for key, file in tab.files().items() if file] == ["Ogre", "Brute"]
    assert files_in(desk.game / "art").keys() == {"brute.png"} and not tab.view()["diagnostics"]


def test_an_edition_cannot_remove_the_games_picture(art):
    files = stock_game() | {"art/ogre.png": plain(GREEN), "editions/big/game.yaml": ""}
    assert "beneath" in art(files, edition="big").on("Ogre", "remove", "refusal")["message"]


def test_many_are_matched_by_name_and_filed_in_one_step(art, desk):
    tab = art(stock_game(CARDS + "+1,Up.\n-1,Down.\n"))
    before, names = (
        files_in(desk.game),
        ["fire_ball.JPG", "ogre.png", "OGRE.gif", "x.png", "-1.png"],
    )
    matches = tab.panel.do("art/match", name="cards", files=names)["matches"]
    keys = [each["slot"][1] if "slot" in each else None for each in matches]
    assert keys == ["Fire Ball", "Ogre", None, None, "-1"]
    uploads = {0: plain(RED), 1: b"broken", 4: plain(BLUE)}
    files = [matches[n] | {"name": names[n], "size": len(data)} for n, data in uploads.items()]
    reply = tab.panel.do(
        "art/file", b"".join(uploads.values()), name="cards", files=files, isMany=True
    )
    shown = {key: files_in(desk.game)[file] for key, file in tab.files().items() if file}
    assert shown == {"Fire Ball": plain(RED), "-1": plain(BLUE)} and len(reply["refused"]) == 1
    tab.panel.do("undo")
    assert files_in(desk.game) == before


def test_backs_mats_sheets_and_covers_have_slots(panel):
    slot = '<art slot="{}" height="30mm"/>'.format
    files = game(
        "cards: {kind: deck, data: cards, back: b}, mat: {kind: mat, size: 90mm x 90mm, template: m}, "
        "sheet: {kind: sheet, template: s}, book: {kind: book, chapters: a.md, cover: s}"
    )
    files |= {"data/cards.csv": CARDS, "a.md": f"# One\n\n{slot('map')}\n"}
    files |= {
        f"templates/{t[0]}.xml": f"<{g}>{slot(t)}</{g}>"
        for t, g in [("back", "card"), ("mat", "mat"), ("sea", "page")]
    }
    opened = panel(files)
    for name, wanted in {"cards": "back", "mat": "mat", "sheet": "sea", "book": "map"}.items():
        tab = ArtTab(opened, name)
        own = next(each["id"] for each in tab.slots() if each["name"] == wanted)
        given = [{"slot": own, "name": "a.png", "size": len(plain(RED))}]
        assert opened.do("art/file", plain(RED), name=name, files=given)["filed"] == [
            f"art/{wanted}.png"
        ]
        opened.do("art/frame", name=name, slot=own, focus="0% 0%", zoom="2")
        assert {each["picture"]["zoom"] for each in tab.slots() if each["name"] == wanted} == {2}
    assert opened.do("art/count", name="cards") == {"filled": 1, "total": 4}
    assert opened.do("art/count", name="book") == {"filled": 2, "total": 2}


def test_a_thumbnail_is_the_whole_picture_upright(art, tmp_path):
    exif = PIL.Image.Exif()
    exif[0x0112] = 6
    photo = image_bytes(PIL.Image.new("RGB", (400, 200), RED), "JPEG", exif=exif)
    tab = art(stock_game() | {"art/ogre.jpg": photo})
    (tmp_path / "a.png").write_bytes(tab.panel.do("art/thumbnail", slot="Ogre", longest=96))
    with PIL.Image.open(tmp_path / "a.png") as picture:
        assert picture.size == (48, 96) and picture.getpixel((24, 90))[:3] > (250, 0, 0)
    assert tab.slot("Ogre")["picture"]["pixels"] == (200, 400)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "setting", "page"),
    [("cards", "back", 1), ("book", "cover", 0), ("book", "back-cover", -1)],
)
def test_a_stock_back_or_cover_is_given_a_slot(panel, desk, name, setting, page):
    book = "  book: {kind: book, chapters: a.md, cover: book-cover, back-cover: book-back-cover}\n"
    tab = ArtTab(panel(stock_game(deck=f"    back: card-back\n{book}") | {"a.md": "# One"}), name)
    before, data = files_in(desk.game), plain(RED, size=(1700, 2500))
    own = next(each["id"] for each in tab.slots() if each["name"] == setting)
    files = [{"slot": own, "name": "a.png", "size": len(data)}]
    assert tab.panel.do("art/file", data, name=name, files=files)["said"]
    assert not tab.panel.do("art/about", name=name, slot=own)["whyNot"]
    pdf = desk.pdf(name)
    assert pdf.area(RED, page % len(pdf), 2)
    tab.panel.do("undo")
    assert files_in(desk.game) == before


def test_a_finished_picture_is_replaced(art, desk):
    tab = art(
        {"ogre.png": plain(GREEN, size=(750, 1050)), "imp.png": plain(BLUE, size=(750, 1050))}
    )
    tab.name = tab.view()["name"]
    tab.drop("ogre", plain(RED, "JPEG", (750, 1050)))
    assert tab.files() == {"imp": "imp.png", "ogre": "ogre.jpg"}
    assert files_in(desk.game).keys() == {"imp.png", "ogre.jpg"}
    assert "whole face" in tab.on("imp", "remove", "refusal")["message"]


def test_what_a_linked_picture_leads_to_is_left_alone(art, desk):
    desk.write(stock_game() | {"art/masters/old.png": plain(GREEN)})
    try:
        (desk.game / "art/Ogre.png").symlink_to(desk.game / "art/masters/old.png")
    except OSError:
        pytest.skip("links need a privilege here")
    tab, before = art(), files_in(desk.game)
    for data in (plain(RED), plain(RED, "JPEG")):
        assert "is a link" in tab.drop("Ogre", data, ask="refusal")["message"]
    assert "is a link" in tab.on("Ogre", "remove", "refusal")["message"]
    assert files_in(desk.game) == before
