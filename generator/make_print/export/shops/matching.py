"""Finds the product that a component is, or the one that it is nearest to."""

import math

from make_print.components.books.book import MadeBook
from make_print.components.decks.deck import MadeDeck
from make_print.components.mat import MadeMat
from make_print.components.printout import Made
from make_print.export.shops.vendors import Vendor
from make_print.load.settings.schema import Deck, Mat
from make_print.model.length import CARD_SIZES, INCH, MM, PAPER_SIZES, Size
from make_print.model.paper.products import Product
from make_print.model.shapes.outlines import regular, regular_size

# Sizes are quoted rounded. Half of A4 is also 0.5 mm wider than A5.
_NEAR, _NEAR_FOR_BOOKS = 0.3 * MM, 0.6 * MM
# A product of another kind must be this much nearer in size, as a logarithm, to be named.
_OTHER_KIND = 0.15


def size_of(made: Made) -> Size:
    assert isinstance(made, MadeDeck | MadeMat | MadeBook)
    return made.component.size if isinstance(made, MadeDeck) else made.size


def shape_of_made(made: Made) -> str:
    return made.component.shape if isinstance(made.component, Deck | Mat) else "rect"


def family_of(shape: str) -> str:
    """The same for a shape whichever way up it is."""
    if not (figure := regular(shape)):
        return shape
    square = "diamond" if figure.is_pointy else "rect"
    return {3: "triangle", 4: square, 6: "hex"}.get(figure.sides, shape)


def product_for(made: Made, vendor: Vendor) -> Product | None:
    if (named := made.component.product) and named in vendor.products:
        return named
    near, family = _NEAR_FOR_BOOKS if isinstance(made, MadeBook) else _NEAR, _family(made)
    size, kinds = size_of(made), _kinds(made)
    found = [
        product
        for product in _choices(made, vendor)
        if family_of(product.shape) == family
        and any(
            max(abs(a - b) for a, b in _sides(size, product, trim)) <= near
            for trim in _trims(product)
        )
    ]
    return min(found, key=lambda product: product.kind not in kinds, default=None)


def nearest_product(made: Made, vendor: Vendor, pages: int = 0) -> Product:
    """Of the same shape if there is one, and for a book, of enough `pages`."""
    size, family, kinds = size_of(made), _family(made), _kinds(made)

    def distance(product: Product) -> tuple[bool, float]:
        bound = product.pages
        is_unfit = not bound[0] - 4 < pages <= bound[-1] if bound else False
        apart = sum(abs(math.log(a / b)) for a, b in _sides(size, product, product.size))
        penalty = _OTHER_KIND * (product.kind not in kinds)
        return is_unfit or family_of(product.shape) != family, apart + penalty

    return min(_choices(made, vendor), key=distance)


def as_written(product: Product, like: Size) -> str:
    """The `size` that gives it, the same way round as `like` if it can be turned."""
    size = product.size
    can_turn = _can_turn(product) and product.shape == "rect" and size != size.turned
    is_turned = can_turn and like != like.turned and like.is_landscape != size.is_landscape
    names = (name for name, named in (CARD_SIZES | PAPER_SIZES).items() if named == size)
    if name := product.name or next(names, ""):
        return name + (" landscape" if like.is_landscape else " portrait") * is_turned
    unit, per = ("mm", MM) if round(size.width / MM, 6).is_integer() else ("in", INCH)
    return "x".join(f"{round(side / per, 3):g}" for side in size[:: -1 if is_turned else 1]) + unit


def _family(made: Made) -> str:
    return family_of(shape_of_made(made))


def _choices(made: Made, vendor: Vendor) -> list[Product]:
    is_book = isinstance(made, MadeBook)
    return [product for product in vendor.products if (product.kind == "book") == is_book]


def _kinds(made: Made) -> tuple[str, ...]:
    """Those that suit it best."""
    if isinstance(made, MadeDeck):
        return ("piece",) if made.is_tokens else ("card",)
    return ("mat", "board", "book")


def _trims(product: Product) -> list[Size]:
    """The figures for a polygon are only near those of a regular one."""
    size, figure = product.size, regular(product.shape)
    if not figure:
        return [size]
    return [size, regular_size(figure, size), regular_size(figure, Size(size.width, size.width))]


def _can_turn(product: Product) -> bool:
    """Pictures are turned to fit, but a book that goes as a PDF is bound on its left."""
    return product.kind != "book" or product.canvas is not None


def _sides(size: Size, product: Product, trim: Size) -> list[tuple[float, float]]:
    pair = (sorted(size), sorted(trim)) if _can_turn(product) else (size, trim)
    return list(zip(*pair, strict=True))
