"""The strip that folds into a standee: base flap, back, hinge, front, base flap."""

from typing import NamedTuple

from make_print.impose.cards import CutSide
from make_print.impose.marks import ON_ART_PEN
from make_print.model.frame import BLEED, CutLine, Frame, Item, Placed, Shape, scaled
from make_print.model.length import MM, Size
from make_print.model.paints.colour import BLACK, WHITE, Colour
from make_print.model.shapes.geometry import Matrix, Path, Rect, joined, line
from make_print.model.shapes.outlines import edge_of, shape_of
from make_print.model.shapes.rings import rings_in, silhouettes

# The hinge is marked only this far in from each end, since a line would cross the heads.
_TICK = 2 * MM
_DASH = (2.5, 2.0)
# A shaped standee keeps this share of its width from hinge to base, so that it holds together.
_SPINE = 0.36
# A flap tucks this far under its face, or viewers show a hairline between them.
_TUCK = 0.2


class Strip(NamedTuple):
    # Those of one face.
    face: Size
    shape: str
    # The depth of each flap.
    base: float

    @property
    def size(self) -> Size:
        return Size(self.face.width, 2 * (self.face.height + self.base))

    @property
    def edge(self) -> str:
        """The shape to cut."""
        return "rect" if self.shape == "rect" else shape_of(self._outline())

    def _outline(self) -> Path:
        (width, height), base = self.size, self.base
        front = edge_of(self.shape, Rect(0.0, height / 2, width, height - base))
        back = front.transformed(Matrix(d=-1.0, y=height))
        spine = Rect(width * (1 - _SPINE) / 2, 0.0, width * (1 + _SPINE) / 2, height)
        flaps = (Rect(0.0, y, width, y + base).path for y in (0.0, height - base) if base)
        return joined(silhouettes([front, back, spine.path, *flaps]))

    def _folds(self) -> list[tuple[float, float, float]]:
        """The hinge, then the folds of the base: each from x to x, at y."""
        (width, height), base = self.size, self.base
        levels = [height / 2, base, height - base] if base else [height / 2]
        if self.shape == "rect":
            return [(0.0, width, y) for y in levels]
        # Each is as wide as what joins the parts on its two sides.
        sides = [
            pair for r in rings_in(self._outline()) for pair in zip(r, r[1:] + r, strict=False)
        ]
        folds = []
        for y, inward in zip(levels, (0.1, 0.1, -0.1), strict=False):
            at = y + inward
            xs = [
                x1 + (at - y1) * (x2 - x1) / (y2 - y1)
                for (x1, y1), (x2, y2) in sides
                if (y1 > at) != (y2 > at)
            ]
            folds.append((min(xs), max(xs), y))
        return folds

    def drawn(
        self, sides: tuple[CutSide, CutSide], ground: Colour, bleed: float, stamp: Frame | None
    ) -> CutSide:
        """`sides` are the front and the back, and `ground` is the colour of the base."""
        (width, height), base, (front, back) = self.size, self.base, sides
        upturned = Matrix(-1.0, 0.0, 0.0, -1.0, width, height / 2)
        places = ((back, upturned), (front, Matrix(y=height / 2)))
        # Nothing of a face may cross the hinge, nor run on to the base.
        band = Rect(-bleed, 0.0, width + bleed, self.face.height + (0.0 if base else bleed))
        spread, items = self._flaps(ground, bleed), self._flaps(ground, 0.0)
        for (face, beyond), place in places:
            trimmed = Frame(*self.face, (Placed(face),), face.rect.path)
            items.append(Placed(trimmed, matrix=place))
            if beyond:
                spread.append(Placed(Frame(*self.face, (Placed(beyond),), band.path), matrix=place))
        items += self._marks(ground)
        items += [self._stamped(stamp)] if stamp else []
        beyond = Frame(width, height, tuple(spread), role=BLEED) if bleed else None
        return CutSide(Frame(width, height, tuple(items)), beyond)

    def _flaps(self, ground: Colour, bleed: float) -> list[Item]:
        whole, depth = Rect(0.0, 0.0, *self.size).grown(bleed), self.base + _TUCK
        flaps = [whole._replace(bottom=depth), whole._replace(top=self.size.height - depth)]
        return [Shape(flap.path, ground) for flap in flaps if self.base]

    def _marks(self, ground: Colour) -> list[Item]:
        folds = self._folds()
        (left, right, hinge), *feet = folds
        tick = min(_TICK, (right - left) / 6)
        ticks = joined(
            [line(left, hinge, left + tick, hinge), line(right - tick, hinge, right, hinge)]
        )
        # The dashes lie on the flaps, and only touch the faces.
        pen = ON_ART_PEN._replace(width=0.4, dash=_DASH)
        pen = pen._replace(colour=(WHITE if ground.luminance < 0.18 else BLACK).mixed(ground, 0.5))
        moved = ((x1, x2, y + pen.width / (2 if y > hinge else -2)) for x1, x2, y in feet)
        return [
            Shape(ticks, None, ON_ART_PEN._replace(width=0.6)),
            Shape(joined(line(x1, y, x2, y) for x1, x2, y in moved), None, pen),
            CutLine(joined(line(x1, y, x2, y) for x1, x2, y in folds), is_fold=True),
        ]

    def _stamped(self, stamp: Frame) -> Placed:
        """On the front's flap, or else at the front's foot, which a plastic stand will hide."""
        width, height = self.size
        stamp = scaled(stamp, min(0.9 * width / stamp.width, 1.0))
        y = height - max(self.base + stamp.height, 2 * stamp.height) / 2
        return Placed(stamp, (width - stamp.width) / 2, y)
