"""Draws a die's faces on its net."""

import math
from collections.abc import Sequence

from make_print.impose.cards import CutSide
from make_print.impose.marks import ON_ART_PEN
from make_print.impose.unfolding import Unfolded
from make_print.model.frame import BLEED, CutLine, Frame, Item, Placed, Shape, scaled
from make_print.model.length import MM
from make_print.model.paints.colour import Colour
from make_print.model.shapes.geometry import Matrix, Path, joined, polygon
from make_print.model.shapes.outlines import edge_of

_TAB_COLOUR = Colour(0.9, 0.9, 0.9)
# A face's colour runs this far on to a tab, so that a stray fold shows no white.
_ON_TAB = 0.8 * MM
_FOLD_PEN = ON_ART_PEN._replace(width=0.4, dash=(2.5, 2.0))


def die_net(
    net: Unfolded, faces: Sequence[CutSide], shape: str, bleed: float, stamp: Frame | None
) -> CutSide:
    """`shape` is that of a face."""
    spread: list[Item] = []
    items: list[Item] = [Shape(joined(map(_glued_part, net.tabs)), _TAB_COLOUR)]
    for (face, beyond), place in zip(faces, net.places, strict=True):
        if beyond:
            around = Frame(*face[:2], (Placed(beyond),), edge_of(shape, face.rect, bleed))
            spread.append(Placed(around, matrix=place))
        trimmed = Frame(*face[:2], (Placed(face),), face.rect.path)
        cut = Frame(*face[:2], (Placed(trimmed),), edge_of(shape, face.rect))
        items.append(Placed(cut, matrix=place))
    folds = joined(net.folds)
    items += [Shape(folds, None, _FOLD_PEN), CutLine(folds, is_fold=True)]
    items += [_on_tab(stamp, net.tabs[-1])] if stamp else []
    return CutSide(Frame(*net.size, tuple(items)), Frame(*net.size, tuple(spread), role=BLEED))


def _corners(tab: Path) -> list[complex]:
    return list(map(complex, tab.points[::2], tab.points[1::2]))


def _axes(tab: Path) -> tuple[complex, float]:
    """The way along its fold, and its depth."""
    start, end, far, _ = _corners(tab)
    along = (end - start) / abs(end - start)
    return along, -((far - start) / along).imag


def _glued_part(tab: Path) -> Path:
    start, end, far, near = _corners(tab)
    share = min(_ON_TAB / _axes(tab)[1], 0.3)
    corners = (start + (near - start) * share, end + (far - end) * share, far, near)
    return polygon(*(value for corner in corners for value in (corner.real, corner.imag)))


def _on_tab(stamp: Frame, tab: Path) -> Placed:
    corners, (along, depth) = _corners(_glued_part(tab)), _axes(tab)
    room = math.dist(tab.points[4:6], tab.points[6:8])
    stamp = scaled(stamp, min(room / stamp.width, 0.7 * depth / stamp.height, 1.0))
    origin = sum(corners) / 4 - along * complex(stamp.width, stamp.height) / 2
    turn = Matrix(along.real, along.imag, -along.imag, along.real)
    return Placed(stamp, origin.real, origin.imag, turn)
