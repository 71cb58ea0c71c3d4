"""Sizes that are named after products, and what each shop sells."""

import pytest

from exported import Exported
from make_print import Options
from make_print.model.paper.products import GAME_CRAFTER, product_in
from make_print.run.check import check_showing
from support import book, deck, game

RED, BLUE = (255, 0, 0), (0, 0, 255)
PLAIN = {"templates/red.xml": '<card fill="red"/>', "words.md": "Words"}


def said(desk, files, target, source=None, **options):
    desk.write(files)
    result = check_showing(source or desk.game, Options(**options), lambda *_: None, target)
    return "\n".join(f"{each.message} | {each.hint}" for each in result.diagnostics)


def leaves(count, size):
    return book("\n\n<break/>\n\n".join(["Leaf"] * count), f"size: {size}")


def test_every_product_matches_its_own_name(desk):
    flat = [product for product in GAME_CRAFTER if product.kind != "book"]
    kinds = {"d": "kind: deck, front: red", "m": "kind: mat, template: red"}
    entries = (
        f"{key}{n}: {{{kind}, size: {product.name}{' portrait' * (n % 2)}}}"
        for n, product in enumerate(flat)
        for key, kind in kinds.items()
    )
    assert "Game Crafter" not in (
        found := said(desk, game(", ".join(entries)) | PLAIN, "game-crafter")
    )
    assert len(found.splitlines()) == 1 and "words.md" in found
    assert all(product_in(each.title) is product_in(each.name) is each for each in GAME_CRAFTER)
    assert product_in("US Game Deck landscape").name == "us-game-deck"


@pytest.mark.parametrize(
    ("settings", "title", "canvas"),
    [
        ("size: Small Square Tile", "SmallSquareTile", (675, 675)),
        ("size: 2in x 1in", "DominoChit", (375, 675)),
        ("size: 19mm, shape: round", "MediumCircleChit", (300, 300)),
        ("size: 3.5in, shape: round", "CircleDeck", (1125, 1125)),
        ("size: 2in, shape: hexagon pointy", "SmallHexTile", (675, 600)),
        ("size: 2 x 1.75in, shape: hex", "SmallHexTile", (675, 600)),
        ("size: mini-hex-tile", "MiniHexTile", (450, 450)),
        ("size: 2in, shape: triangle flat", "TriangleTile", (675, 600)),
        ("size: domino-chit, piece: standee", "DominoChit", (375, 675)),
    ],
)
def test_a_piece_goes_on_its_products_canvas(desk, settings, title, canvas):
    found = Exported(desk, deck("[a]", '<card fill="red"/>', settings), "game-crafter")
    picture = found.picture("cards/a[face,1].png")
    assert picture.size == canvas and picture.getcolors() == [(canvas[0] * canvas[1], RED)]
    assert found.result.remarks[1].startswith(f"Order cards as {title}")


@pytest.mark.parametrize(
    ("shape", "at"), [("hexagon pointy", (600, 300)), ("triangle flat", (337, 530))]
)
def test_a_polygon_is_turned_to_lie_as_the_shop_cuts_it(desk, shape, at):
    front = '<card fill="red"><box x="0" y="0" width="100%" height="9mm" fill="blue"/></card>'
    found = Exported(desk, deck("[a]", front, f"size: 2in, shape: {shape}"), "game-crafter")
    assert found.picture("cards/a[face,1].png").getpixel(at) == BLUE


def test_mats_and_books_go_on_their_canvases(desk):
    files = PLAIN | game(
        "m: {kind: mat, template: red, size: 3 x 4in, copies: 2}, "
        "b: {kind: book, chapters: words.md, size: digest-perfect-bound-book}"
    )
    found = Exported(desk, files, "game-crafter")
    assert found.picture("m/m[face,1].png").size == (1275, 975)
    assert found.picture("b/page-001.png").size == (1725, 2625)
    assert "Order m as PlacardMat, 2 times." in found.result.remarks
    assert "40 to 200 pages, an even number | the nearest is 40: add 39 pages" in found.said


def test_a_hexagonal_mat_is_one_at_home_too(desk):
    files = PLAIN | game("m: {kind: mat, template: red, size: hex-mat}")
    picture = Exported(desk, files, "png", dpi=20, transparent=True).picture("m/m.png")
    assert (picture.getpixel((2, 2))[3], picture.getpixel((2, 45))) == (0, (*RED, 255))


@pytest.mark.parametrize(
    ("target", "files", "words"),
    [
        (
            "game-crafter",
            deck("[a]", settings="size: 23mm, shape: round"),
            "no round piece of 23 × 23 mm | the nearest is its LargeCircleChit, 25.4 × 25.4 mm: write `size: large-circle-chit`",
        ),
        (
            "game-crafter",
            deck("[a]", settings="size: euro landscape"),
            "`size: bridge-deck landscape`",
        ),
        ("game-crafter", deck("[a]", settings="size: 2in, shape: pentagon"), "and remove `shape`"),
        ("game-crafter", game("d: {kind: deck, piece: die}"), "makes no dice"),
        (
            "game-crafter",
            leaves(4, "digest"),
            "book of 139.7 × 215.9 mm, which `book` is | the nearest is its LargeBooklet",
        ),
        ("game-crafter", leaves(6, "large-booklet"), "in fours | the nearest is 8: add 2 pages"),
        (
            "game-crafter",
            leaves(44, "large-booklet"),
            "cut 4 pages; or write `size: medium-coil-book`",
        ),
        ("make-playing-cards", deck("[a]", settings="size: jumbo"), "write `size: 3.5x5.75in`"),
        ("make-playing-cards", deck("- {name: a, count: 613}"), "decks of up to 612"),
        ("drivethru", deck("[a]", settings="size: euro"), "write `size: bridge`"),
        ("drivethru", leaves(3, "a5"), "has 6 pages, and DriveThru sells books of 18 to 800"),
        ("lulu", leaves(4, "9 x 6in"), "write `size: 9x7in`"),
    ],
)
def test_a_shop_names_the_nearest_thing_that_it_sells(desk, target, files, words):
    assert words in said(desk, files, target)


def test_half_of_a4_is_sold_as_a5(desk):
    assert "sell" not in said(desk, leaves(4, "half"), "lulu", paper="a4")


def test_a_lone_file_takes_a_product_and_is_told_a_flag(desk):
    files, source = {"t.csv": "name\nA"}, desk.game / "t.csv"
    assert "use --size small-square-tile" in said(desk, files, "game-crafter", source, size="48mm")
    assert "left out" not in said(desk, files, "game-crafter", source, size="SmallHexTile")


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("kind: deck, size: small-sqare-tile", "did you mean `small-square-tile`?"),
        ("kind: deck, size: small-hex-tile, shape: round", "has a shape of its own"),
        ("kind: deck, size: large-booklet", "a deck cannot be made as `large-booklet`"),
        ("kind: book, chapters: words.md, size: half-mat", "a book cannot be made as"),
        ("kind: deck, piece: die, size: hex-shard", "a die cannot be made as"),
    ],
)
def test_wrong_products(desk, entry, words):
    assert words in said(desk, game(f"a: {{{entry}}}") | PLAIN, "png")
