"""Gives a box's frame its mask and its way of blending."""

from dataclasses import replace
from itertools import product

from make_print.layout.checks.grounds import is_solid
from make_print.model.diagnostic import Diagnostic
from make_print.model.frame import Frame, Note, Placed
from make_print.model.length import MM
from make_print.model.memo import FrameMemo
from make_print.model.paints.colour import WHITE, Wash
from make_print.model.paints.masks import gradient_mask
from make_print.model.paints.recolouring import Recolouring
from make_print.model.shapes.geometry import Matrix
from make_print.model.style import Box

# A gradient's mask runs on past its box, so that a line or shadow there fades and is not cut.
_REACH = 15 * MM
# Shares of a drawing's width and height at which it is tried for holes.
_GRID = (0.002, *(step / 8 for step in range(1, 8)), 0.998)
_MASKS = FrameMemo[Frame](256)


def with_effects(frame: Frame, box: Box) -> Frame:
    if box.mask is None and not box.blend:
        return frame
    if isinstance(box.mask, str):
        message = "a picture cannot be the `mask` of this style, so nothing is masked"
        hint = "give it a gradient, or set the mask on a layout tag such as <text>"
        fault = Diagnostic("warning", message, getattr(box.mask, "place", None), hint, message)
        return frame._replace(items=(*frame.items, Note(frame.rect, fault)), blend=box.blend)
    return frame._replace(mask=box.mask and _stretched(box.mask, frame), blend=box.blend)


def _stretched(mask: Wash | Frame, frame: Frame) -> Frame:
    if isinstance(mask, Wash):
        return gradient_mask(mask.over(frame.rect), frame.rect.grown(_REACH))
    across, down = max(frame.width, 0.01) / mask.width, max(frame.height, 0.01) / mask.height
    placed = Placed(_MASKS.get(mask, _as_mask), matrix=Matrix(across, 0.0, 0.0, down))
    return Frame(frame.width, frame.height, (placed,), frame.rect.path)


def _as_mask(picture: Frame) -> Frame:
    """A drawing's shapes are whitened, unless it has no holes and so must go by lightness."""
    points = [(x * picture.width, y * picture.height) for x, y in product(_GRID, _GRID)]
    if picture.drawing and is_solid(picture, points):
        return picture
    return Recolouring(
        lambda colour: WHITE._replace(alpha=colour.alpha), lambda image: replace(image, ink="mask")
    ).frame(picture)
