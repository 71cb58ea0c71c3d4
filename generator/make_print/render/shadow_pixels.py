"""Works out the pixels of a shadow, from its silhouette as PDFium draws it."""

import math
from collections.abc import Iterator
from functools import lru_cache

import PIL.Image
from PIL import ImageChops, ImageFilter

from make_print.model.document import Document, PageGroup
from make_print.model.frame import Frame, Item, Picture, Placed, Shape, Text
from make_print.model.paints.colour import BLACK, Stroke
from make_print.model.paints.shadow import Cast, Silhouette
from make_print.model.shapes.geometry import Matrix, Path
from make_print.render.pdf import write_pdf
from make_print.render.raster import Raster
from make_print.resources.flat_drawing import is_vectors, redrawn
from make_print.resources.fonts.glyph_outlines import glyphs_of

_FINE_PIXELS = 450_000
# Growing a bitmap takes a step for each pixel that it grows by.
_MOST_STEPS = 40
_LOW_INK_GREY = 110
# Under a blur of this many pixels, no one can tell that a letter is half a pixel from its place.
_SOFT_PIXELS = 3


def shadow_pixels(cast: Cast, printed: tuple[float, float], ink: str) -> PIL.Image.Image:
    """One colour, whose alpha is the shadow. `printed` is its greatest size, in points."""
    shadow, area = cast.shadow, cast.area
    scale = max(printed[0] / area.width, printed[1] / area.height, 1e-3)
    growth = -shadow.spread if shadow.inset else shadow.spread
    by_pen = is_vectors(cast.silhouette, growth)
    density = cast.density(scale)
    if growth and not by_pen:
        density = min(density, _MOST_STEPS / abs(growth))
    size = (max(math.ceil(area.width * density), 1), max(math.ceil(area.height * density), 1))
    alpha = _coverage(cast, growth if by_pen else 0.0, shadow.across, shadow.down, size, scale)
    if not by_pen and (steps := round(abs(growth) * density)):
        alpha = _grown(alpha, steps) if growth > 0 else _shrunk(alpha, steps)
    if shadow.blur:
        deviations = (
            shadow.blur / 2 * size[0] / area.width,
            shadow.blur / 2 * size[1] / area.height,
        )
        alpha = alpha.filter(ImageFilter.GaussianBlur(deviations))
    if shadow.inset:
        alpha = ImageChops.invert(alpha)
    if cast.is_trimmed:
        alpha = ImageChops.multiply(alpha, _coverage(cast, 0.0, 0.0, 0.0, size, scale))
    colour = tuple([round(part * 255) for part in shadow.colour[:3]])
    picture = PIL.Image.new("RGB", size, (_LOW_INK_GREY,) * 3 if ink == "low" else colour)
    # Greys are given as such, so that printers use black ink alone.
    picture = picture.convert("L") if ink or len(set(colour)) == 1 else picture
    picture.putalpha(alpha.point([round(value * shadow.colour.alpha) for value in range(256)]))
    return picture


def _coverage(
    cast: Cast, growth: float, x: float, y: float, size: tuple[int, int], scale: float
) -> PIL.Image.Image:
    """How much of each pixel the silhouette covers, when moved to (x, y)."""
    is_text = all(
        type(part.item) is Text and not (part.clips or part.masks) for part in cast.silhouette
    )
    density = size[0] / cast.area.width
    is_soft = cast.shadow.blur * density >= _SOFT_PIXELS
    if is_text and is_soft and not any(part.matrix.b or part.matrix.c for part in cast.silhouette):
        return _stamped(cast, growth, Matrix(x=x, y=y), size, cast.density(scale))
    items = (
        _letters(cast.silhouette, growth) if is_text else redrawn(cast.silhouette, BLACK, growth)
    )
    shapes = Frame(0.0, 0.0, tuple(items))
    placed = Placed(shapes, x * scale, y * scale, Matrix(scale, 0.0, 0.0, scale))
    pages = [Frame(cast.area.width * scale, cast.area.height * scale, (placed,))]
    # A picture keeps its colours, so it is known by how little the ground changes it.
    if any(type(part.item) is Picture for part in cast.silhouette):
        ground = Shape(pages[0].rect.grown(1.0).path, BLACK)
        pages.append(pages[0]._replace(items=(ground, placed)))
    # PDFium rounds upright rectangles and pictures out to whole pixels, so finer ones are used.
    finer = 1 if is_text or size[0] * size[1] > _FINE_PIXELS else 3
    drawn = _drawn(pages, size, finer)
    return ImageChops.invert(ImageChops.subtract(drawn[0], drawn[1]) if drawn[1:] else drawn[0])


def _stamped(
    cast: Cast, growth: float, shift: Matrix, size: tuple[int, int], density: float
) -> PIL.Image.Image:
    """Upright letters, each of which is drawn once for a whole deck."""
    picture = PIL.Image.new("L", size)
    to_pixels = shift.then(Matrix(size[0] / cast.area.width, 0.0, 0.0, size[1] / cast.area.height))
    for part in cast.silhouette:
        assert type(part.item) is Text
        for path, own in glyphs_of(part.item):
            a, b, c, d, x, y = own.then(part.matrix)
            turn = Matrix(*(value * density for value in (a, b, c, d)))
            stamp, left, top = _stamp(path, turn, 2 * growth * density)
            x, y = to_pixels.point(x, y)
            picture.paste(255, (round(x) + left, round(y) + top), stamp)
    return picture


@lru_cache(maxsize=2048)
def _stamp(path: Path, turn: Matrix, pen: float) -> tuple[PIL.Image.Image, int, int]:
    """A letter's coverage, and where its corner is, in pixels from the letter's origin."""
    letter = _letter(path.transformed(turn), pen)
    box = turn.bounds(path.bounds).grown(pen / 2 + 1)
    left, top = math.floor(box.left), math.floor(box.top)
    size = (math.ceil(box.right) - left, math.ceil(box.bottom) - top)
    (drawn,) = _drawn([Frame(*size, (Placed(letter, -left, -top),))], size)
    return ImageChops.invert(drawn), left, top


def _drawn(pages: list[Frame], size: tuple[int, int], finer: int = 1) -> list[PIL.Image.Image]:
    document = Document("", "en", [PageGroup(pages)], fillable=False)
    with Raster(write_pdf(document, {})) as raster:
        fine = (size[0] * finer, size[1] * finer)
        return [raster.page(n, fine).getchannel("G").reduce(finer) for n in range(len(pages))]


def _letters(silhouette: Silhouette, growth: float) -> Iterator[Item]:
    """Writing out every letter's outline would take most of the time, so each is stored once."""
    for part in silhouette:
        assert type(part.item) is Text
        for path, own in glyphs_of(part.item):
            matrix = own.then(part.matrix)
            yield Placed(_letter(path, round(2 * growth / matrix.scale, 1)), matrix=matrix)


@lru_cache(maxsize=1024)
def _letter(path: Path, pen: float) -> Frame:
    shape = Shape(path, BLACK, Stroke(BLACK, pen, join=1) if pen else None)
    return Frame(0.0, 0.0, (shape,), shared=True)


def _grown(alpha: PIL.Image.Image, radius: int) -> PIL.Image.Image:
    """By a disc, which is taken a row at a time from its top and foot to its middle."""
    grown, row, reach = alpha, alpha, 0
    for down in range(radius, -1, -1):
        while reach < round(math.sqrt(radius**2 - down**2)):
            row, reach = _either_way(row, row, 1, 0), reach + 1
        grown = _either_way(grown, row, 0, down)
    return grown


def _shrunk(alpha: PIL.Image.Image, radius: int) -> PIL.Image.Image:
    return ImageChops.invert(_grown(ImageChops.invert(alpha), radius))


def _either_way(under: PIL.Image.Image, over: PIL.Image.Image, x: int, y: int) -> PIL.Image.Image:
    for sign in (1, -1):
        shifted = over.crop((sign * x, sign * y, over.width + sign * x, over.height + sign * y))
        under = ImageChops.lighter(under, shifted)
    return under
