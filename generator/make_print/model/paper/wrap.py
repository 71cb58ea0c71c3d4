"""The measures of a cover that goes round a book in one piece."""

from typing import NamedTuple

from make_print.model.frame import Frame, Placed
from make_print.model.length import INCH, MM, Size
from make_print.model.paper.supplied_bleed import BLEEDS, Canvas, canvas_of
from make_print.model.shapes.geometry import Matrix

# A book of fewer pages is too thin to glue.
FEWEST_GLUED = 32
# A fold may be out by twice this anyway.
SPINE_SLACK = INCH / 32


def usual_spine(pages: int) -> float:
    """That of a Lulu paperback, the only shop's that can be worked out."""
    return (pages / 444 + 0.06) * INCH if pages >= FEWEST_GLUED else 0.0


def wrap_size(page: Size, spine: float, bleed: float = 0.0) -> Size:
    return Size(2 * (page.width + bleed) + spine, page.height + 2 * bleed)


def in_both_units(length: float) -> str:
    return f"{round(length / INCH, 3):g} in ({round(length / MM, 1):g} mm)"


def _with_ends_swapped(whole: Frame, cover: float) -> Frame:
    """Neither is turned over, since it may have lettering. What lies round each is its bleed."""
    far, room = whole.width - cover, whole.rect.grown(INCH)
    ends = ((room._replace(right=cover), -far), (room._replace(left=far), far))
    shown = (Frame(*whole[:2], (Placed(whole, by),), area.path) for area, by in ends)
    return whole._replace(items=(*whole.items, *map(Placed, shown)))


class WrapPicture(NamedTuple):
    """A picture of the back cover, the spine and the front cover, from left to right."""

    picture: Frame
    page: Size
    # The book now opens the other way, so the two covers change places.
    is_swapped: bool = False

    @property
    def canvas(self) -> Canvas:
        return canvas_of(self.picture)

    def bleed(self, spine: float) -> float:
        """Its height tells, if it has a usual resolution. If not, the spine that is wanted does."""
        found = [
            (error, bleed)
            for bleed in (0.0, *BLEEDS)
            for scale, allowed in self.canvas.scales()
            if (error := abs(self.canvas.height * scale - self.page.height - 2 * bleed)) <= allowed
        ]
        guesses = [(abs(self._spine_with(bleed) - spine), bleed) for bleed in (0.0, INCH / 8)]
        return min(found or guesses)[1]

    def own_spine(self, spine: float) -> float:
        """What its shape leaves between two covers."""
        return self._spine_with(self.bleed(spine))

    def _spine_with(self, bleed: float) -> float:
        width, height = wrap_size(self.page, 0.0, bleed)
        return height * self.picture.width / self.picture.height - width

    def laid(self, spine: float) -> Frame:
        """Its middle is the middle of the spine, and its bleed lies outside the frame."""
        picture, (width, height) = self.picture, wrap_size(self.page, spine)
        scale = max((height + 2 * self.bleed(spine)) / picture.height, width / picture.width)
        x, y = (width - picture.width * scale) / 2, (height - picture.height * scale) / 2
        whole = Frame(width, height, (Placed(picture, x, y, Matrix(scale, 0.0, 0.0, scale)),))
        return _with_ends_swapped(whole, self.page.width) if self.is_swapped else whole

    def wanted(self, spine: float) -> str:
        width, height = wrap_size(self.page, spine, INCH / 8)
        trim = wrap_size(self.page, spine)

        def pixels(size: Size) -> str:
            return " × ".join(f"{side / INCH * 300:.0f}" for side in size)

        return (
            f"make it {width / INCH:.3f} × {height / INCH:.3f} in ({Size(width, height)}) with "
            f"1/8 in of bleed, which is {pixels(Size(width, height))} pixels at 300 dpi; "
            f"or {pixels(trim)} pixels without bleed"
        )
