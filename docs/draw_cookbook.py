"""Redraws docs/pictures/cookbook/ by following each recipe: python docs/draw_cookbook.py"""

import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

from draw_pictures import PICTURES, Spot, lay, page_of
from recipes import Recipe, read_recipes, run

WIDTH, GAP, TABLE = 1080, 30, "#dedad2"
# The most that a thing is shown at, so that a small table is not set in huge type.
LARGEST = 0.58
# Pixels to a millimetre, before a picture is brought to its size.
PAGE = Spot(0, 0, 0, 5)
# Pages that are shown in place of cards or mats: the file, and the numbers of its pages.
PAGES = {
    "roll-table": ("marsh", [1]),
    "table-in-columns": ("prices", [1]),
    "bestiary": ("bestiary", [1]),
    "pamphlet": ("bell-panels", [1, 2, 3, 4]),
}


def written_part(page: Image.Image) -> Image.Image:
    """Without the blank paper and the footer that lie below a short text."""
    upper = page.convert("RGB").crop((0, 0, page.width, page.height * 9 // 10))
    box = ImageChops.invert(upper).getbbox()
    return ImageOps.expand(upper.crop(box), 70, "white")


def things_made(name: str, recipe: Recipe, folder: Path) -> list[Image.Image]:
    recipe.follow(folder)
    if name in PAGES:
        file, numbers = PAGES[name]
        pages = [page_of(next(folder.glob(f"build/*/{file}.pdf")), n, PAGE) for n in numbers]
        return pages if len(pages) > 1 else [written_part(pages[0])]
    for words in recipe.commands:
        if words[0] != "export":
            run(folder, ["export", *words, "--for", "png"])
    files = sorted(folder.glob("build/**/*.png"), key=lambda path: ("[back]" in path.name, path))
    return [Image.open(file).convert("RGB") for file in files]


def in_a_row(things: list[Image.Image]) -> Image.Image:
    gaps, natural = GAP * (len(things) + 1), sum(thing.width for thing in things)
    scale = min((WIDTH - gaps) / natural, LARGEST)
    width = round(natural * scale) + gaps
    height = round(things[0].height * scale) + 2 * GAP
    table, left = Image.new("RGB", (width, height), TABLE), GAP
    for thing in things:
        doubled = ImageOps.scale(thing, 2 * scale, Image.Resampling.LANCZOS)
        lay(table, doubled, Spot(left + doubled.width // 4, height // 2, 0))
        left += doubled.width // 2 + GAP
    return table


def main() -> None:
    for name, recipe in read_recipes().items():
        with tempfile.TemporaryDirectory() as folder:
            picture = in_a_row(things_made(name, recipe, Path(folder, "game")))
        picture.save(PICTURES / "cookbook" / f"{name}.webp", quality=68, method=6)


if __name__ == "__main__":
    main()
