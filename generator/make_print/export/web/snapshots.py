"""Cards, sheets and covers as pictures for a screen, each stored once."""

import hashlib
import io
from collections.abc import Callable, Sequence
from typing import NamedTuple

import PIL.Image

from make_print.export.edges import cut_of, squared
from make_print.export.files import ExportedFile, cut_out, pdf_of, stencil_of
from make_print.export.rastering import Spreader, drawn
from make_print.model.frame import Frame
from make_print.model.length import INCH, MM
from make_print.model.paints.colour import Colour
from make_print.model.shapes.geometry import Path, outline
from make_print.render.raster import Raster

# A card fills a phone's width at this, and its smallest type is still sharp.
_DPI = 220
_FEWEST_PIXELS = 320
_CORNER = 3 * MM
_QUALITY, _EFFORT = 82, 2


class Sitter(NamedTuple):
    """What a picture is wanted of."""

    face: Frame
    # Along its longer side.
    most_pixels: int
    shape: str = "rect"
    is_card: bool = False


class Snapshot(NamedTuple):
    href: str
    width: int
    height: int
    # The commonest colour in it.
    ground: Colour


Taker = Callable[[Sequence[Sitter]], list[Snapshot]]


class _SnapshotTask(NamedTuple):
    page: int
    pixels: tuple[int, int]
    stencil_page: int | None

    def draw(self, raster: Raster) -> tuple[Snapshot, bytes]:
        picture = raster.page(self.page, self.pixels)
        ground = _commonest(picture)
        if self.stencil_page is not None:
            cut_out(picture, raster.page(self.stencil_page, self.pixels).getchannel(0))
        picture.save(data := io.BytesIO(), "WEBP", quality=_QUALITY, method=_EFFORT)
        # A name made of its content tells nothing, and a browser never shows an old picture.
        name = f"pictures/{hashlib.sha256(data.getvalue()).hexdigest()[:16]}.webp"
        return Snapshot(name, *self.pixels, ground), data.getvalue()


def snapshots(
    sitters: Sequence[Sitter],
    keep: Callable[[ExportedFile], None],
    tick: Callable[[float], None],
    spread: Spreader,
) -> list[Snapshot]:
    """One for each. `keep` is given each file, perhaps more than once."""
    unique = list({(id(each.face), *each[1:]): each for each in sitters}.items())
    if not unique:
        return []
    cuts = [_cut(each) for _, each in unique]
    frames = [
        squared(each.face, each.shape) if cut else each.face
        for (_, each), cut in zip(unique, cuts, strict=True)
    ]
    stencils: dict[tuple[Path, float, float], int] = {}
    tasks = []
    for page, ((_, each), cut) in enumerate(zip(unique, cuts, strict=True)):
        frame = frames[page]
        stencil = (
            stencils.setdefault((cut, frame.width, frame.height), len(frames)) if cut else None
        )
        if cut and stencil == len(frames):
            frames.append(stencil_of(frame, cut))
        tasks.append(_SnapshotTask(page, _pixels(frame, each.most_pixels), stencil))
    taken = {}
    for index, (snapshot, data) in enumerate(drawn(pdf_of(frames), tasks, spread)):
        keep(ExportedFile(snapshot.href, data))
        taken[unique[index][0]] = snapshot
        tick((index + 1) / len(unique))
    return [taken[id(each.face), *each[1:]] for each in sitters]


def _pixels(frame: Frame, most: int) -> tuple[int, int]:
    longest = max(frame.width, frame.height)
    scale = min(max(longest * _DPI / INCH, _FEWEST_PIXELS), most) / longest
    return max(round(frame.width * scale), 1), max(round(frame.height * scale), 1)


def _cut(sitter: Sitter) -> Path | None:
    face, _, shape, is_card = sitter
    if shape == "rect" and not is_card:
        return None
    corner = min(_CORNER, min(face.width, face.height) / 16)
    return cut_of(face, shape) or outline("rect", face.rect, corner)


def _commonest(picture: PIL.Image.Image) -> Colour:
    small = picture.resize((24, 24), PIL.Image.Resampling.NEAREST).tobytes()
    pixels = [small[at : at + 3] for at in range(0, len(small), 3)]
    red, green, blue = max(sorted(set(pixels)), key=pixels.count)
    return Colour(red / 255, green / 255, blue / 255)
