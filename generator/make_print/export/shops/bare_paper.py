"""Spares a placed PDF from flattening, which would halve its resolution, where it can be."""

from collections.abc import Sequence
from dataclasses import replace

from make_print.export.shops.layers import Layer
from make_print.model.frame import Picture, Shape
from make_print.model.paints.colour import Colour
from make_print.resources.pictures.opacity import is_opaque


def with_pdfs_on_paper(layers: Sequence[Layer]) -> list[Layer]:
    """One with nothing under it is drawn on white, so none of it is clear."""
    return [_on_paper(layer, layers, number) for number, layer in enumerate(layers)]


def _on_paper(layer: Layer, layers: Sequence[Layer], number: int) -> Layer:
    item = layer.item
    if not (isinstance(item, Picture) and item.image.page) or layer.has_effect or item.image.tint:
        return layer
    if is_opaque(item.image):
        # It needs no paper, and would be stored a second time.
        return layer
    for other in layers[:number]:
        shared = other.bounds.within(layer.bounds)
        if shared.width > 0 and shared.height > 0 and not _is_blank(other, item, layer):
            return layer
    image = replace(item.image, page=item.image.page._replace(on_white=True))
    return layer._replace(item=item._replace(image=image))


def _is_blank(other: Layer, picture: Picture, over: Layer) -> bool:
    """White; or the picture's own bleed, which tucks under its edge or lies as it does."""
    item = other.item
    if isinstance(item, Shape):
        return not item.stroke and isinstance(item.fill, Colour) and min(item.fill[:3]) == 1
    shared = other.bounds.within(over.bounds)
    is_bleed = min(shared.width, shared.height) < 1 or shared == over.bounds
    return isinstance(item, Picture) and item.image == picture.image and is_bleed
