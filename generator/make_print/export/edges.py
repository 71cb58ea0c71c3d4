"""What lies round a face: its bleed, and the line that it is cut along."""

from make_print.impose.bleed import bleed_of
from make_print.impose.borders import border_of
from make_print.impose.cards import cut_side
from make_print.impose.shaped_bleed import unshaped
from make_print.impose.square_corners import with_square_corners
from make_print.impose.veils import is_veiled
from make_print.model.frame import CutLine, Frame, Placed, Shape
from make_print.model.length import Sides
from make_print.model.paints.colour import BLENDED_ON, Colour
from make_print.model.shapes.geometry import Matrix, Path, Radii, all_but, outline
from make_print.model.shapes.outlines import edge_of
from make_print.model.shapes.reflection import as_seen
from make_print.model.shapes.rings import grown
from make_print.model.style import PLAIN, Box
from make_print.model.walk import find_all

# The bleed reaches this far under the face, or a hairline shows between them.
_TUCK = 0.3
_PAST = 1.5


def with_bleed(face: Frame, shape: str, bleed: Sides) -> Frame:
    """A face of any shape, which is as it is seen, in a box that its bleed fills."""
    outer = face.rect.grown(max(bleed) + 1)
    # A mirror image is no larger than its face, so a wider bleed is made in steps.
    step = Sides(*(min(side, face.width - 2, face.height - 2) for side in bleed))
    step = bleed if border_of(face, shape) else step
    face, beyond = cut_side(face, max(step) + 1, shape, False)
    assert beyond
    # Beneath a ground that is partly clear, it would show through.
    ring = None if is_veiled(beyond) else all_but(edge_of(shape, face.rect, -_TUCK), outer)
    layers = (
        Frame(face.width, face.height, (Placed(beyond),), ring),
        Frame(face.width, face.height, (Placed(face),), face.rect.path),
    )
    size = (face.width + step.left + step.right, face.height + step.top + step.bottom)
    whole = Frame(*size, tuple(Placed(layer, step.left, step.top) for layer in layers))
    rest = Sides(*(side - done for side, done in zip(bleed, step, strict=True)))
    if not max(rest):
        return whole
    return with_bleed(Frame(*size, (Placed(whole._replace(clip=whole.rect.path)),)), "rect", rest)


def net_with_bleed(net: Frame, bleed: float) -> tuple[Frame, Path]:
    """A box's net with its ground carried further out, and the edge of that."""
    cut = next(line.path for line, _ in find_all(net, CutLine) if not line.is_fold)
    edge = grown(cut, bleed or _TUCK).transformed(Matrix(x=bleed, y=bleed))
    if not bleed:
        return net, edge
    ground = find_all(net, Shape)[0][0].fill
    items = (Shape(edge, ground), Placed(net, bleed, bleed))
    return Frame(net.width + 2 * bleed, net.height + 2 * bleed, items), edge


def squared(face: Frame, shape: str) -> Frame:
    """What follows its cut fills its box instead, so that cutting it out leaves no fringe."""
    face = face if shape == "rect" else unshaped(face, shape)
    return with_square_corners(face, shape == "round") if shape in ("rect", "round") else face


def running_past_cut(face: Frame, shape: str) -> Frame:
    """In its own box, with its bleed where that lies in the box."""
    whole = with_bleed(face, shape, Sides(*[_PAST] * 4))
    return Frame(face.width, face.height, (Placed(whole, -_PAST, -_PAST),))


def without_paper(face: Frame) -> Frame:
    """Less the white that it was given to blend with."""
    first = face.items[0] if face.items else None
    if type(first) is Shape and type(first.fill) is Colour and first.fill.role == BLENDED_ON:
        return face._replace(items=face.items[1:])
    return face


def bleeds_on_white(face: Frame, shape: str) -> bool:
    """Whether its usual bleed would be opaque where the face may not be."""
    box = _outermost(face)
    if box.fill is not None and box.fill.least_alpha == 1 and not _is_faded(box):
        return False
    return is_veiled(bleed_of(face, _PAST, shape))


def cut_of(face: Frame, shape: str, bleed: float = 0.0) -> Path | None:
    """Its edge and bleed, from the corner of the box round them. None if they fill that box."""
    box = as_seen(_outermost(face))
    radii = box.radii or Radii(*[box.radius] * 4)
    if shape != "rect":
        edge = edge_of(shape, face.rect, bleed)
    elif box.shape == "rect" and max(radii):
        radii = radii.less(-bleed * (box.corner == "round"))
        edge = outline("rect", face.rect.grown(bleed), radii, box.corner)
    else:
        return None
    return edge.transformed(Matrix(x=bleed, y=bleed))


def _is_faded(box: Box) -> bool:
    return box.opacity < 1 or box.mask is not None


def _outermost(face: Frame) -> Box:
    """A face may be wrapped, as one that fades is."""
    if face.element is not None:
        return face.element.box
    first = next(iter(without_paper(face).items), None)
    if isinstance(first, Placed) and first.frame[:2] == face[:2]:
        return _outermost(first.frame)
    return PLAIN
