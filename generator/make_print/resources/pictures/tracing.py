"""Traces a bitmap of one colour, or of black and white, into shapes."""

import math
import re

import PIL.Image
from PIL import ImageChops, ImageOps, ImageStat

from make_print.model.frame import Frame, Shape
from make_print.model.paints.colour import BLACK, WHITE, Colour
from make_print.model.shapes.geometry import Path, Rect, joined, polygon

# Pictures are traced at no more pixels than this each way, and no fewer.
MOST_SIDE, _LEAST_SIDE = 1024, 256
# More edge than this is noise or a halftone.
_MOST_CELLS = 60_000
# In pixels: how far an outline may stray so as to have fewer points.
_TOLERANCE = 0.2
# The share of a picture that may be an even middle tone.
_MOST_GREY = 0.002
_CROSSED = re.compile(rb"[\x01-\x0e]")
# A cell's corners count 1, 2, 4 and 8, clockwise from the top left, and its sides are numbered
# clockwise from the top. For each sum of inked corners: the sides that the outline runs between.
_CROSSINGS = {
    1: ((0, 3),),
    2: ((1, 0),),
    3: ((1, 3),),
    4: ((2, 1),),
    5: ((0, 3), (2, 1)),
    6: ((2, 0),),
    7: ((2, 3),),
    8: ((3, 2),),
    9: ((0, 2),),
    10: ((1, 0), (3, 2)),
    11: ((1, 2),),
    12: ((3, 1),),
    13: ((0, 1),),
    14: ((3, 0),),
}
_Point = tuple[float, float]


def traced(picture: PIL.Image.Image) -> Frame | None:
    """None if it has other colours, or shading."""
    picture = picture.convert("RGBA")
    alpha = picture.getchannel("A")
    solid = alpha.point(lambda value: 255 * (value > 200))
    if not solid.getbbox() or _is_shaded(alpha):
        return None
    facts = ImageStat.Stat(picture.convert("RGB"), solid)
    if max(facts.stddev) < 4:
        if alpha.getextrema()[0] == 255:
            return None
        red, green, blue = (part / 255 for part in facts.mean)
        layers = [(alpha, Colour(red, green, blue))]
    else:
        layers = _black_and_white(picture, alpha, solid)
    view = Rect(0.0, 0.0, *map(float, picture.size))
    paths = [view.path if m.getextrema()[0] == 255 else _outline(m) for m, _ in layers]
    if not layers or not all(path.steps for path in paths):
        return None
    shapes = tuple(
        Shape(p, colour, None, True) for p, (_, colour) in zip(paths, layers, strict=True)
    )
    return Frame(view.width, view.height, shapes, shared=True, drawing=True)


def is_pixel_art(picture: PIL.Image.Image) -> bool:
    """Nothing smooths its edges, so its tracing is exact however few pixels it has."""
    return picture.convert("RGBA").getcolors(maxcolors=3) is not None


def _black_and_white(
    picture: PIL.Image.Image, alpha: PIL.Image.Image, solid: PIL.Image.Image
) -> list[tuple[PIL.Image.Image, Colour]]:
    """Where its ground is, and where its figure is. Nothing if it has any other colour."""
    red, green, blue, _ = picture.split()
    hue = ImageChops.lighter(ImageChops.difference(red, green), ImageChops.difference(green, blue))
    light = ImageChops.multiply(picture.convert("L"), solid)
    if ImageStat.Stat(hue, solid).extrema[0][1] > 24 or _is_shaded(light):
        return []
    rim = ImageOps.expand(PIL.Image.new("L", (light.width - 2, light.height - 2)), 1, 255)
    is_on_white = ImageStat.Stat(light, rim).mean[0] > 127
    if is_on_white:
        return [(alpha, WHITE), (ImageChops.multiply(ImageOps.invert(light), solid), BLACK)]
    return [(alpha, BLACK), (light, WHITE)]


def _is_shaded(tones: PIL.Image.Image) -> bool:
    """Middle tones that are only along edges just smooth them."""
    middle = tones.point(lambda value: 255 * (40 < value < 215)).reduce(4)
    return middle.histogram()[255] > _MOST_GREY * middle.width * middle.height


def _outline(mask: PIL.Image.Image) -> Path:
    """The edge of what is more than half inked, found by marching squares."""
    scale = math.ceil(_LEAST_SIDE / max(mask.size))
    if scale > 1:
        # Pixel art has no tones between, and must keep its corners.
        is_hard = not any(mask.histogram()[1:255])
        way = PIL.Image.Resampling.NEAREST if is_hard else PIL.Image.Resampling.BICUBIC
        mask = mask.resize((mask.width * scale, mask.height * scale), way)
    mask = ImageOps.expand(mask, 1, 0)
    width, tones, cases = mask.width, mask.tobytes(), PIL.Image.new("L", mask.size)
    for count, across, down in ((1, 0, 0), (2, -1, 0), (4, -1, -1), (8, 0, -1)):
        corner = mask.point([0] * 128 + [count] * 128)
        cases = ImageChops.add(cases, ImageChops.offset(corner, across, down))
    if sum(cases.histogram()[1:15]) > _MOST_CELLS:
        return Path("", ())
    # A crossing is known by the two pixels that it lies between.
    following: dict[tuple[int, int], tuple[int, int]] = {}
    for cell in _CROSSED.finditer(cases.tobytes()):
        at, below = cell.start(), cell.start() + width
        sides = ((at, at + 1), (at + 1, below + 1), (below, below + 1), (at, below))
        following.update((sides[a], sides[b]) for a, b in _CROSSINGS[cell[0][0]])

    def point(one: int, other: int) -> _Point:
        share, (y, x) = (127.5 - tones[one]) / (tones[other] - tones[one]), divmod(one, width)
        return (x + share - 0.5, y - 0.5) if other == one + 1 else (x - 0.5, y + share - 0.5)

    rings = []
    while following:
        start, step = following.popitem()
        ring = [point(*start)]
        while step != start:
            ring.append(point(*step))
            step = following.pop(step)
        if len(kept := _thinned(ring)) > 2:
            rings.append(polygon(*(round(value / scale, 3) for pair in kept for value in pair)))
    return joined(rings)


def _thinned(ring: list[_Point]) -> list[_Point]:
    """Leaves out each point that a straight line passes near enough to, in one pass."""
    kept, last, heading, least, most = [ring[0]], ring[0], None, -math.pi, math.pi
    for point in (*ring[1:], ring[0]):
        for _ in range(2):
            across, down = point[0] - kept[-1][0], point[1] - kept[-1][1]
            if (reach := math.hypot(across, down)) <= _TOLERANCE:
                break
            heading = math.atan2(down, across) if heading is None else heading
            angle = math.remainder(math.atan2(down, across) - heading, math.tau)
            if least <= angle <= most:
                spread = math.asin(_TOLERANCE / reach)
                least, most = max(least, angle - spread), min(most, angle + spread)
                break
            kept.append(last)
            heading, least, most = None, -math.pi, math.pi
        last = point
    return kept
