"""Gives a component whose `size` is named after a product that product's shape too."""

from dataclasses import replace

from make_print.load.data.values import BLANK, Cell
from make_print.load.settings.schema import Book, Component, Deck, Mat, Sheet
from make_print.model.diagnostic import ContentError
from make_print.model.paper.products import HEXAGON, Product
from make_print.model.shapes.outlines import regular, regular_size

_POINTY = "6 sides pointy"


def as_product(
    component: Component, product: Product | None, size: Cell = BLANK, shape: Cell = BLANK
) -> Component:
    """`size` and `shape` are as they were written."""
    if not product or not isinstance(component, Deck | Mat | Sheet | Book):
        return component
    is_flat = isinstance(component, Deck | Mat)
    is_other_kind = is_flat == (product.kind == "book") and not isinstance(component, Sheet)
    is_die = isinstance(component, Deck) and component.piece == "die"
    if is_other_kind or (product.shape != "rect" and (is_die or not is_flat)):
        noun = "die" if is_die else component.kind
        hint = "name a product of its own kind, or give lengths, like 63mm x 88mm"
        raise ContentError(f"a {noun} cannot be made as `{product.name}`", hint, size.place)
    if not isinstance(component, Deck | Mat):
        return replace(component, product=product)
    box = component.size if isinstance(component, Deck) else component.size.fixed
    assert box
    cut = _POINTY if product.shape == HEXAGON and not box.is_landscape else product.shape
    if shape and (cut := component.shape) == "hex":
        cut = HEXAGON if box.is_landscape else _POINTY
    if cut.split()[0] != product.shape.split()[0]:
        message = f"`{product.name}` has a shape of its own, and it is not `{shape[:40]}`"
        hint = "remove `shape`, or give `size` as lengths"
        raise ContentError(message, hint, shape.place)
    if figure := regular(cut):
        box = regular_size(figure, product.size.turned if cut == _POINTY else product.size)
    if isinstance(component, Mat):
        return replace(
            component, product=product, shape=cut, size=component.size._replace(fixed=box)
        )
    return replace(component, product=product, shape=cut, size=box)
