"""What the exporters share: names, bleed, and frames as pictures."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import PIL.Image
import PIL.ImageChops

from make_print.components.typesetter import Typesetter
from make_print.export.clear_bleed import in_mirrored, wordless
from make_print.export.vendors import Vendor
from make_print.impose.bleed import bleed_of
from make_print.impose.square_corners import with_square_corners
from make_print.impose.veils import is_veiled, over_bleed
from make_print.model.colour import BLACK, WHITE
from make_print.model.device_names import DEVICE_NAME
from make_print.model.document import Document, PageGroup
from make_print.model.frame import Frame, Placed, Shape
from make_print.model.geometry import Matrix, Path
from make_print.model.length import INCH, Sides
from make_print.render.pdf import write_pdf
from make_print.render.png import encoded
from make_print.render.raster import Raster, on_all_cores


@dataclass(frozen=True)
class ExportContext:
    """What every exporter works with."""

    typesetter: Typesetter
    vendor: Vendor
    inked: Callable[[Frame], Frame]
    # Told the share of the present component that is done.
    tick: Callable[[float], None]


class ExportedFile(NamedTuple):
    # Within the target's folder.
    name: str
    data: bytes


class PlannedPicture(NamedTuple):
    """A frame that is to become a PNG file. The name has no suffix."""

    name: str
    frame: Frame
    pixels: tuple[int, int]
    # The picture is clear outside this.
    cut: Path | None = None
    # It is clear wherever nothing is printed, too.
    is_clear: bool = False
    # The depth of a margin that is to be filled by mirroring the picture's pixels.
    mirrored: float = 0.0


def file_names(identities: Sequence[str]) -> list[str]:
    """Safe on any system, and different even where case does not count."""
    names: dict[str, None] = {}
    for identity in identities:
        name = base = re.sub(r"[\W_]+", "-", identity.lower()).strip("-")[:60] or "card"
        repeat = 1
        while name in names or DEVICE_NAME.fullmatch(name):
            repeat += 1
            name = f"{base}-{repeat}"
        names[name] = None
    return list(names)


def pixels_of(frame: Frame, dpi: float) -> tuple[int, int]:
    return max(round(frame.width * dpi / INCH + 1e-6), 1), max(
        round(frame.height * dpi / INCH + 1e-6), 1
    )


def bled(face: Frame, bleed: Sides) -> Frame:
    face = with_square_corners(face) if max(bleed) else face
    under = bleed_of(face, max(bleed) + 1)
    if is_veiled(under) and not max(bleed):
        under = Frame(face.width, face.height)
    trimmed = Frame(face.width, face.height, (Placed(over_bleed(face, under)),), face.rect.path)
    layers = (under, trimmed)
    size = (face.width + bleed.left + bleed.right, face.height + bleed.top + bleed.bottom)
    return Frame(*size, tuple(Placed(layer, bleed.left, bleed.top) for layer in layers))


def raster_of(frames: Sequence[Frame]) -> Raster:
    return Raster(write_pdf(Document("", "en", [PageGroup(frames)], fillable=False), {}))


def png_files(planned: Sequence[PlannedPicture], context: ExportContext) -> Iterator[ExportedFile]:
    if not planned:
        return
    frames = [context.inked(each.frame) for each in planned]
    # The page that shows each cut, white on black.
    stencils: dict[Path, int] = {}
    for each in planned:
        if each.cut and each.cut not in stencils:
            stencils[each.cut] = len(frames)
            frames.append(stencil_of(each.frame, each.cut))
    sources: dict[int, int] = {}
    for index in (index for index, each in enumerate(planned) if each.mirrored):
        sources[index] = len(frames)
        frames.append(wordless(frames[index]))
    with raster_of(frames) as raster:

        def render(index: int) -> ExportedFile:
            name, frame, pixels, cut, is_clear, margin = planned[index]
            picture = raster.page(index, pixels, is_clear)
            if margin:
                to_pixels = Matrix(pixels[0] / frame.width, 0.0, 0.0, pixels[1] / frame.height)
                trim = to_pixels.bounds(frame.rect.grown(-margin))
                picture = in_mirrored(picture, raster.page(sources[index], pixels, True), trim)
            if cut:
                cut_out(picture, raster.page(stencils[cut], pixels).getchannel(0))
            dpi = round(pixels[0] / frame.width * INCH)
            return ExportedFile(f"{name}.png", encoded(picture, dpi))

        for done, picture in enumerate(on_all_cores(render, range(len(planned))), 1):
            context.tick(done / len(planned))
            yield picture


def stencil_of(face: Frame, cut: Path) -> Frame:
    shapes = (Shape(face.rect.grown(1).path, BLACK), Shape(cut, WHITE))
    return Frame(face.width, face.height, shapes)


def cut_out(picture: PIL.Image.Image, stencil: PIL.Image.Image) -> None:
    """A clip would soften each layer's edge in turn, and lower ones would show as a fringe."""
    if picture.mode == "RGBA":
        stencil = PIL.ImageChops.darker(stencil, picture.getchannel("A"))
    picture.putalpha(stencil)
