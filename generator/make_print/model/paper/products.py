"""The things that print shops sell, and the sizes that are named after The Game Crafter's."""

import re
from typing import NamedTuple

from make_print.model.diagnostic import ContentError, suggest
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.length import INCH, Size, parse_size

HEXAGON, TRIANGLE = "6 sides flat", "3 sides pointy"


class Product(NamedTuple):
    # As its shop spells it. Empty if it is known only by its size.
    title: str
    # "card", "piece", "mat", "board" or "book".
    kind: str
    size: Size
    shape: str = "rect"
    # Pixels with bleed. The trim lies in the middle.
    canvas: tuple[int, int] | None = None
    # The lengths that a book can have.
    pages: range | None = None

    @property
    def name(self) -> str:
        """As a `size`."""
        return re.sub(r"(?<=.)(?=[A-Z][a-z])", "-", self.title).lower()


# The trim in inches. A canvas is 300 dpi with 1/8 in of bleed, unless it is in `_CANVASES`.
_TRIMS: dict[str, dict[str, tuple[float, float]]] = {
    "card": {
        "PokerDeck": (2.5, 3.5),
        "EuroPokerDeck": (2.48, 3.465),
        "BridgeDeck": (2.25, 3.5),
        "USGameDeck": (2.205, 3.425),
        "MintTinDeck": (2.047, 3.425),
        "BusinessDeck": (2, 3.5),
        "DominoDeck": (1.75, 3.5),
        "MiniDeck": (1.75, 2.5),
        "MicroDeck": (1.25, 1.75),
        "TarotDeck": (2.75, 4.75),
        "JumboDeck": (3.5, 5.5),
        "SmallSquareDeck": (2.5, 2.5),
        "EuroSquareDeck": (2.756, 2.756),
        "SquareDeck": (3.5, 3.5),
        "CircleDeck": (3.5, 3.5),
        "HexDeck": (3.75, 3.25),
    },
    "piece": {
        "SmallSquareChit": (0.5, 0.5),
        "MediumSquareChit": (0.75, 0.75),
        "LargeSquareChit": (1, 1),
        "SmallCircleChit": (0.5, 0.5),
        "MediumCircleChit": (0.75, 0.75),
        "LargeCircleChit": (1, 1),
        "MediumTriangleChit": (0.75, 0.65),
        "DominoChit": (1, 2),
        "StripChit": (1, 3),
        "SquareShard": (0.75, 0.75),
        "CircleShard": (0.75, 0.75),
        "HexShard": (0.75, 0.66),
        "MiniSquareTile": (1.25, 1.25),
        "SmallSquareTile": (2, 2),
        "MediumSquareTile": (2.5, 2.5),
        "LargeSquareTile": (3.5, 3.5),
        "MiniHexTile": (1.25, 1.08),
        "SmallHexTile": (2, 1.75),
        "MediumHexTile": (2.5, 2.2),
        "LargeHexTile": (3.75, 3.25),
        "MiniCircleTile": (1.25, 1.25),
        "TriangleTile": (2, 1.75),
        "DominoTile": (2, 4),
    },
    "mat": {
        "SmallSquareMat": (4, 4),
        "QuarterMat": (5, 5),
        "SquareMat": (8, 8),
        "LargeSquareMat": (10, 10),
        "SliverMat": (2, 8),
        "StripMat": (2, 10),
        "DominoMat": (4, 8),
        "SkinnyMat": (4, 10),
        "HalfMat": (5, 10),
        "BigMat": (10, 16),
        "USGameMat": (3.25, 4.5),
        "PlacardMat": (4, 3),
        "PostcardMat": (6, 4),
        "HexMat": (5.25, 4.5),
        "LargeHexMat": (9.5, 8.25),
        "SmallBiFoldMat": (5.5, 7),
        "BiFoldMat": (8, 8),
        "SmallQuadFoldMat": (7, 11),
        "QuadFoldMat": (11, 17),
        "SmallGameMat": (10, 16),
        "MediumGameMat": (24, 14),
    },
    "board": {
        "SmallSquareBoard": (4, 4),
        "QuarterBoard": (5, 5),
        "SquareBoard": (8, 8),
        "LargeSquareBoard": (10, 10),
        "SliverBoard": (2, 8),
        "StripBoard": (2, 10),
        "DominoBoard": (4, 8),
        "SkinnyBoard": (4, 10),
        "HalfBoard": (5, 10),
        "AccordionBoard": (8, 16),
        "BiFoldBoard": (9, 18),
        "QuadFoldBoard": (18, 18),
        "LargeQuadFoldBoard": (20, 20),
        "MediumSixFoldBoard": (16, 16),
        "SixFoldBoard": (27, 18),
    },
    "book": {
        "SmallBooklet": (2.5, 3.5),
        "TarotBooklet": (2.75, 4.75),
        "MediumBooklet": (3.5, 5),
        "TallBooklet": (4.5, 8),
        "LargeBooklet": (5, 8),
        "JumboBooklet": (8, 10),
        "MediumCoilBook": (5, 7.5),
        "JumboCoilBook": (8.25, 10),
        "DigestPerfectBoundBook": (5.375, 8.375),
        "LetterPerfectBoundBook": (8.5, 11),
    },
}
_CANVASES = {
    "EuroPokerDeck": (825, 1125),
    "USGameDeck": (750, 1125),
    "MintTinDeck": (750, 1125),
    "EuroSquareDeck": (900, 900),
    "MediumTriangleChit": (300, 300),
    "HexShard": (300, 300),
    "MiniHexTile": (450, 450),
    "MediumHexTile": (825, 750),
    "DigestPerfectBoundBook": (1725, 2625),
}
# By a word in the title.
_SHAPES = {"Circle": "round", "Hex": HEXAGON, "Triangle": TRIANGLE}
_PAGES = {"Booklet": range(4, 41, 4), "Coil": range(4, 201, 2), "Bound": range(40, 201, 2)}

GAME_CRAFTER = tuple(
    Product(
        title,
        kind,
        Size(width * INCH, height * INCH),
        next((shape for word, shape in _SHAPES.items() if word in title), "rect"),
        _CANVASES.get(title, (round(width * 300) + 75, round(height * 300) + 75)),
        next((pages for word, pages in _PAGES.items() if word in title), None),
    )
    for kind, trims in _TRIMS.items()
    for title, (width, height) in trims.items()
)
_BY_LETTERS = {product.title.lower(): product for product in GAME_CRAFTER}
_WAY = lazy_pattern(r"\s+(landscape|portrait)$")


def product_in(size: str) -> Product | None:
    """The one that a `size` names, however it is spaced."""
    return _BY_LETTERS.get(re.sub(r"[\s_-]", "", _WAY.sub("", size.strip().lower())))


def parse_product_size(text: str, named: dict[str, Size]) -> Size:
    """A product's size, or else whatever `parse_size` reads."""
    name = _WAY.sub("", text.strip().lower())
    if product := product_in(text):
        return parse_size(text, {name: product.size})
    try:
        return parse_size(text, named)
    except ContentError as error:
        if re.search(r"(deck|chit|shard|tile|mat|board|book|booklet)s?$", name):
            error.hint = suggest(name, (each.name for each in GAME_CRAFTER))
        raise
