"""Draws the pictures whose faults show only as a PDF is written, as a build would."""

import math
from collections.abc import Iterable

from make_print.model.frame import (
    Frame,
    Picture,
    Placed,
    Predrawn,
    Shape,
    Text,
    Unprinted,
    transform_of,
)
from make_print.model.image import Image
from make_print.model.shapes.geometry import IDENTITY, Matrix
from make_print.model.walk import Walk
from make_print.render.pictures import on_threads, svg_pixels
from make_print.resources.pictures.bitmaps import require_pixels


def try_pictures(pages: Iterable[Frame]) -> None:
    """Raises ContentError for the first that is damaged, or past a limit at its largest size."""
    sizes = _PictureSizes()
    for page in pages:
        sizes.items(page, IDENTITY)
    for image, printed in sizes.found.items():
        if image.page:
            from make_print.resources.pictures.pdf_pages import printed_page

            printed_page(image, printed)
        elif image.svg:
            svg_pixels(image, printed)
    files = {image.path: image for image in sizes.found if not (image.svg or image.page)}
    on_threads(require_pixels, [*files.values()])


class _PictureSizes(Walk[Matrix, None]):
    def __init__(self) -> None:
        self.found: dict[Image, tuple[float, float]] = {}

    def placed(self, item: Placed, matrix: Matrix) -> None:
        if item.frame.embedded or not item.frame.drawing:
            self.items(item.frame, transform_of(item, matrix) if item.matrix else matrix)
        if item.frame.mask:
            self.placed(item._replace(frame=item.frame.mask), matrix)

    def picture(self, item: Picture, matrix: Matrix) -> None:
        if not item.image.cast:
            width, height = self.found.get(item.image, (0.0, 0.0))
            columns, rows = item.image.repeats
            self.found[item.image] = (
                max(width, item.width / columns * math.hypot(matrix.a, matrix.b)),
                max(height, item.height / rows * math.hypot(matrix.c, matrix.d)),
            )

    def predrawn(self, item: Predrawn, matrix: Matrix) -> None:
        for part in item.parts:
            if not isinstance(part, str):
                self.items(Frame(0.0, 0.0, (part.item,)), part.outer.then(matrix))

    def _other(self, item: Text | Shape | Unprinted, matrix: Matrix) -> None:
        """Only pictures are tried."""

    text = shape = unprinted = _other
