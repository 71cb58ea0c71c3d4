"""What the exporters share: names, bleed, and frames as pictures."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import PIL.Image
import PIL.ImageChops

from make_print.components.typesetter import Typesetter
from make_print.export.clear_bleed import in_mirrored, wordless
from make_print.export.rastering import Spreader, drawn
from make_print.export.shops.vendors import Vendor
from make_print.impose.bleed import bleed_of
from make_print.impose.square_corners import with_square_corners
from make_print.impose.veils import is_veiled, over_bleed
from make_print.model.device_names import DEVICE_NAME
from make_print.model.document import Document, PageGroup
from make_print.model.frame import Frame, Placed, Shape
from make_print.model.length import INCH, Sides
from make_print.model.paints.colour import BLACK, WHITE
from make_print.model.quick_dataclass import dataclass
from make_print.model.shapes.geometry import Matrix, Path, Rect
from make_print.render.pdf import write_pdf
from make_print.render.png import encoded
from make_print.render.raster import Raster


@dataclass(frozen=True)
class ExportContext:
    """What every exporter works with."""

    typesetter: Typesetter
    vendor: Vendor
    inked: Callable[[Frame], Frame]
    # Told the share of the present component that is done.
    tick: Callable[[float], None]
    spread: Spreader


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


class _PngTask(NamedTuple):
    """A planned picture, whose frames have become pages of a PDF."""

    page: int
    pixels: tuple[int, int]
    dpi: int
    is_clear: bool
    stencil_page: int | None
    # The page whose pixels fill the margin, and what the margin lies round.
    mirrored: tuple[int, Rect] | None

    def draw(self, raster: Raster) -> bytes:
        if self.stencil_page is None and not self.mirrored:
            return encoded(raster.as_drawn(self.page, self.pixels, self.is_clear), self.dpi)
        picture = raster.page(self.page, self.pixels, self.is_clear)
        if self.mirrored:
            source, trim = self.mirrored
            picture = in_mirrored(picture, raster.page(source, self.pixels, True), trim)
        if self.stencil_page is not None:
            cut_out(picture, raster.page(self.stencil_page, self.pixels).getchannel(0))
        return encoded(picture, self.dpi)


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


def pdf_of(frames: Sequence[Frame]) -> bytes:
    return write_pdf(Document("", "en", [PageGroup(frames)], fillable=False), {})


def png_files(planned: Sequence[PlannedPicture], context: ExportContext) -> Iterator[ExportedFile]:
    if not planned:
        return
    frames = [context.inked(each.frame) for each in planned]
    # The page that shows each cut, white on black.
    stencils: dict[Path, int] = {}
    tasks = []
    for page, (_, frame, pixels, cut, is_clear, margin) in enumerate(planned):
        if cut and cut not in stencils:
            stencils[cut] = len(frames)
            frames.append(stencil_of(frame, cut))
        mirrored = None
        if margin:
            to_pixels = Matrix(pixels[0] / frame.width, 0.0, 0.0, pixels[1] / frame.height)
            mirrored = len(frames), to_pixels.bounds(frame.rect.grown(-margin))
            frames.append(wordless(frames[page]))
        dpi = round(pixels[0] / frame.width * INCH)
        tasks.append(
            _PngTask(page, pixels, dpi, is_clear, stencils[cut] if cut else None, mirrored)
        )
    for index, data in enumerate(drawn(pdf_of(frames), tasks, context.spread)):
        context.tick((index + 1) / len(planned))
        yield ExportedFile(f"{planned[index].name}.png", data)


def stencil_of(face: Frame, cut: Path) -> Frame:
    shapes = (Shape(face.rect.grown(1).path, BLACK), Shape(cut, WHITE))
    return Frame(face.width, face.height, shapes)


def cut_out(picture: PIL.Image.Image, stencil: PIL.Image.Image) -> None:
    """A clip would soften each layer's edge in turn, and lower ones would show as a fringe."""
    if picture.mode == "RGBA":
        stencil = PIL.ImageChops.darker(stencil, picture.getchannel("A"))
    picture.putalpha(stencil)
