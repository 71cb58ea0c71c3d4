"""Redraws docs/pictures/ from the kits that make-print builds: python docs/draw_pictures.py"""

import tempfile
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageFilter, ImageOps

import make_print
from make_print.cli.app import app

PICTURES = Path(__file__).parent / "pictures"
SIZE = (1800, 900)


class Spot(NamedTuple):
    # Its centre in pixels, its turn in degrees, and its pixels to a millimetre.
    x: int
    y: int
    turn: float
    scale: float = 2.0


# From the bottom of the pile up: five sheets, a page of the book, and its cover.
SPOTS = (
    Spot(1130, 330, -4),
    Spot(1530, 350, 5),
    Spot(260, 330, 6),
    Spot(680, 320, -3),
    Spot(480, 590, 4, 2.1),
    Spot(1340, 640, -5, 2.2),
    Spot(950, 590, 2, 2.6),
)
# Each game's table colour, and the page to lay on each spot.
TABLES = {
    "house-of-masks": (
        "#3b3340",
        "reference:1 character-sheets:4 play-mat:1 small-pieces:1 goals:1 rulebook:8 rulebook:1",
    ),
    "midnight-at-burning-horse": (
        "#4a5246",
        "reference:2 character-sheet:1 play-mat:1 hexagram-cards:1 hakke-cards:1 readings:46"
        " rulebook:1",
    ),
    "technolust": (
        "#3a3f4a",
        "player-mat:1 character-sheet:1 market-mat:1 motif-deck:2 motif-deck:3 rulebook:8"
        " rulebook:1",
    ),
    "ganakagok": (
        "#39425e",
        "chronicle:1 character-sheet:1 land-map:1 proxy-deck:2 proxy-deck:3 guide:4 guide:1",
    ),
    "story-logic": (
        "#4d4a47",
        "cards:2 worksheet:1 actant-mat:1 cards:3 cards:1 guide:5 guide:1",
    ),
}


# The showcase's pieces, cut out, from the bottom of the pile up.
PIECES = {
    "board/board": Spot(1400, 420, -6, 2.3),
    "isles/glass-reef-front": Spot(1330, 260, -6, 4),
    "isles/cinder-peak-front": Spot(1555, 237, -6, 4),
    "isles/mill-rock-front": Spot(1462, 443, -6, 4),
    "spirits/root-mother-back": Spot(190, 270, 9, 5),
    "spirits/deep-singer-front": Spot(470, 250, 3, 5),
    "spirits/lantern-stag-front": Spot(790, 250, -4, 5),
    "spirits/snow-owl-front": Spot(230, 640, 6, 5.2),
    "spirits/hearth-fox-front": Spot(580, 640, -1, 5.2),
    "boats/the-swift-front": Spot(940, 630, -6, 5.2),
    "keepers/ysolde-front": Spot(1260, 720, 4, 5),
    "keepers/old-marrow-front": Spot(1410, 730, -3, 5),
    "lamps/ember-lamp-copy-2-front": Spot(1590, 680, -12, 5),
    "essence/grove-essence-front": Spot(1700, 780, 14, 5),
    "die/wind-front": Spot(1570, 815, 10, 5),
}
PIECES_DPI = 200
ADVENTURE = {
    "map:1": Spot(250, 320, 6),
    "pamphlet:2": Spot(760, 250, -3),
    "booklet-spreads:5": Spot(1440, 250, 4, 2.1),
    "creatures:1": Spot(1570, 640, -6),
    "heroes:1": Spot(330, 670, -4),
    "booklet-spreads:9": Spot(1150, 640, 3, 2.2),
    "booklet:1": Spot(740, 600, -2, 2.5),
}


def page_of(pdf: Path, number: int, spot: Spot) -> Image.Image:
    document = pypdfium2.PdfDocument(pdf.read_bytes())
    document.init_forms()
    return document[number - 1].render(scale=spot.scale * 2 * 25.4 / 72).to_pil()


def lay(table: Image.Image, sheet: Image.Image, spot: Spot) -> None:
    """The sheet is at twice its size, so that turning it leaves it sharp."""
    sheet = sheet.convert("RGBA").rotate(spot.turn, Image.Resampling.BICUBIC, expand=True).reduce(2)
    left, top = spot.x - sheet.width // 2, spot.y - sheet.height // 2
    shadow = Image.new("L", table.size)
    shadow.paste(130, (left + 4, top + 8), sheet)
    table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(9)))
    table.paste(sheet, (left, top), sheet)


def draw_adventure() -> None:
    table = Image.new("RGB", SIZE, "#3d4a3a")
    with tempfile.TemporaryDirectory() as folder:
        app(["new", f"{folder}/adventure", "--from", "adventure"], standalone_mode=False)
        make_print.build(f"{folder}/adventure", make_print.Options(out=f"{folder}/out"))
        for page, spot in ADVENTURE.items():
            name, number = page.split(":")
            lay(table, page_of(Path(folder, f"out/adventure/{name}.pdf"), int(number), spot), spot)
    table.save(PICTURES / "adventure.jpg", quality=85)


def draw_showcase() -> None:
    table = Image.new("RGB", SIZE, "#5a4636")
    with tempfile.TemporaryDirectory() as folder:
        game, out = f"{folder}/showcase", ["--out", f"{folder}/out", "--dpi", str(PIECES_DPI)]
        app(["new", game, "--from", "showcase"], standalone_mode=False)
        app(["export", game, "--for", "png", "--transparent", *out], standalone_mode=False)
        for name, spot in PIECES.items():
            with Image.open(f"{folder}/out/showcase/png/{name}.png") as piece:
                scale = spot.scale * 2 * 25.4 / PIECES_DPI
                lay(table, ImageOps.scale(piece, scale, Image.Resampling.LANCZOS), spot)
    table.save(PICTURES / "showcase.jpg", quality=85)


def main() -> None:
    draw_showcase()
    draw_adventure()
    for game, (colour, pages) in TABLES.items():
        with tempfile.TemporaryDirectory() as folder:
            result = make_print.build(game, make_print.Options(out=folder))
            files = {file.path.stem: file.path for file in result.files}
            table = Image.new("RGB", SIZE, colour)
            for page, spot in zip(pages.split(), SPOTS, strict=True):
                component, number = page.split(":")
                lay(table, page_of(files[component], int(number), spot), spot)
        table.save(PICTURES / f"{game}.jpg", quality=85)


if __name__ == "__main__":
    main()
