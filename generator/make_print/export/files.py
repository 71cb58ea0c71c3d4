"""What the exporters share: names, bleed, and frames as pictures."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from make_print.components.typesetter import Typesetter
from make_print.export.vendors import Vendor
from make_print.impose.bleed import bleed_of
from make_print.impose.square_corners import with_square_corners
from make_print.impose.veils import is_veiled, over_bleed
from make_print.model.document import Document, PageGroup
from make_print.model.frame import Frame, Placed
from make_print.model.length import INCH, Sides
from make_print.render.pdf import write_pdf
from make_print.render.raster import Raster, encoded, on_all_cores

_DEVICES = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")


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


def file_names(identities: Sequence[str]) -> list[str]:
    """Safe on any system, and different even where case does not count."""
    names: dict[str, None] = {}
    for identity in identities:
        name = base = re.sub(r"[\W_]+", "-", identity.lower()).strip("-")[:60] or "card"
        repeat = 1
        while name in names or _DEVICES.fullmatch(name):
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
    with raster_of([context.inked(each.frame) for each in planned]) as raster:

        def render(index: int) -> ExportedFile:
            name, frame, pixels = planned[index]
            dpi = round(pixels[0] / frame.width * INCH)
            return ExportedFile(f"{name}.png", encoded(raster.page(index, pixels), dpi))

        for done, picture in enumerate(on_all_cores(render, range(len(planned))), 1):
            context.tick(done / len(planned))
            yield picture
