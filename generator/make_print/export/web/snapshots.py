"""Cards, sheets and covers as pictures for a screen, each stored once."""

import hashlib
import io
from collections.abc import Callable, Sequence
from typing import NamedTuple

import PIL.Image

from make_print.export.edges import cut_of, squared
from make_print.export.files import ExportedFile, cut_out, raster_of, stencil_of
from make_print.model.colour import Colour
from make_print.model.frame import Frame
from make_print.model.geometry import Path, outline
from make_print.model.length import INCH, MM
from make_print.render.raster import on_all_cores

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


def snapshots(
    sitters: Sequence[Sitter], keep: Callable[[ExportedFile], None], tick: Callable[[float], None]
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
    for frame, cut in zip(list(frames), cuts, strict=True):
        if cut and stencils.setdefault((cut, frame.width, frame.height), len(frames)) == len(
            frames
        ):
            frames.append(stencil_of(frame, cut))
    with raster_of(frames) as raster:

        def render(index: int) -> tuple[Snapshot, bytes]:
            frame, cut, most = frames[index], cuts[index], unique[index][1].most_pixels
            longest = max(frame.width, frame.height)
            scale = min(max(longest * _DPI / INCH, _FEWEST_PIXELS), most) / longest
            size = (max(round(frame.width * scale), 1), max(round(frame.height * scale), 1))
            picture = raster.page(index, size)
            ground = _commonest(picture)
            if cut:
                stencil = raster.page(stencils[cut, frame.width, frame.height], size)
                cut_out(picture, stencil.getchannel(0))
            picture.save(data := io.BytesIO(), "WEBP", quality=_QUALITY, method=_EFFORT)
            # A name made of its content tells nothing, and a browser never shows an old picture.
            name = f"pictures/{hashlib.sha256(data.getvalue()).hexdigest()[:16]}.webp"
            return Snapshot(name, *size, ground), data.getvalue()

        taken = {}
        for index, (snapshot, data) in enumerate(on_all_cores(render, range(len(unique)))):
            keep(ExportedFile(snapshot.href, data))
            taken[unique[index][0]] = snapshot
            tick((index + 1) / len(unique))
    return [taken[id(each.face), *each[1:]] for each in sitters]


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
