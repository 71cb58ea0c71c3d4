"""Frames as picture files. All are drawn afresh, so no game's file, or what it hides, gets out."""

import hashlib
import io
from collections.abc import Callable
from typing import NamedTuple

import PIL.features
import PIL.Image
import PIL.ImageChops
import PIL.ImageFilter
import PIL.ImageStat

from make_print.model.document import Document, PageGroup
from make_print.model.element import Paragraph
from make_print.model.frame import Frame, Placed, Text, scaled
from make_print.model.paints.colour import Colour
from make_print.model.walk import Walk
from make_print.reflow.markup import tidy
from make_print.render.pdf import write_pdf
from make_print.render.raster import Raster
from make_print.render.resources import EncodedForms

# Enough for a dense screen, on which 10 pt type is shown at about 18 px.
PIXELS_TO_A_POINT = 3.2
_LONGEST, _QUALITY = 1800, 85
# In bytes. A PNG below this is not worth a JPEG's blur.
_SMALL = 30_000
# The grey, of 255, below which ink is lost on black; and the least width of its rim, in pixels.
_DARK, _RIM = 75, 3


class ScreenPicture(NamedTuple):
    # From the style sheet's folder.
    path: str
    # In pixels.
    width: int
    height: int


class DrawnPictures:
    def __init__(self, inked: Callable[[Frame], Frame], for_epub: bool) -> None:
        self._inked, self._for_epub = inked, for_epub
        self.files: dict[str, bytes] = {}
        self._drawings: EncodedForms = {}
        # The frame is kept so that its id is not used again.
        self._made: dict[tuple[int, int, bool], tuple[Frame, ScreenPicture]] = {}

    def add(self, frame: Frame, width: float, on_white: bool = False) -> ScreenPicture:
        """It is `width` pixels wide, unless that would be more than a screen needs."""
        frame = _unwrapped(frame)
        key = (id(frame), round(width), on_white)
        if key not in self._made:
            scale = min(width / frame.width, _LONGEST / max(frame.width, frame.height))
            size = max(round(frame.width * scale), 1), max(round(frame.height * scale), 1)
            picture = self._drawn(frame, size, on_white)
            if self._for_epub and picture.mode == "RGBA":
                picture = _with_pale_rim(picture)
            data, suffix = _smallest(picture, not self._for_epub)
            path = f"pictures/{hashlib.sha256(data).hexdigest()[:12]}.{suffix}"
            self.files[path] = data
            self._made[key] = frame, ScreenPicture(path, *size)
        return self._made[key][1]

    def average(self, frame: Frame) -> Colour:
        """The colour that most of it is near, on white."""
        picture = self._drawn(frame, (32, 32), True)
        red, green, blue = (part / 255 for part in PIL.ImageStat.Stat(picture).median)
        return Colour(red, green, blue)

    def _drawn(self, frame: Frame, size: tuple[int, int], on_white: bool) -> PIL.Image.Image:
        page = self._inked(frame)
        # An icon's frame may be a point high, and a drawing's larger than any page.
        if not 20 < max(frame.width, frame.height) < 5000:
            page = scaled(page, 200 / max(frame.width, frame.height))
        document = Document("", "en", [PageGroup([page])], fillable=False)
        with Raster(write_pdf(document, self._drawings)) as raster:
            picture = raster.page(0, size, not on_white)
        if picture.mode == "RGBA" and min(size) > 4:
            # Its very edge may be softened by rounding.
            inside = picture.getchannel("A").crop((1, 1, size[0] - 1, size[1] - 1))
            return picture if any(inside.histogram()[:255]) else picture.convert("RGB")
        return picture


def _unwrapped(frame: Frame) -> Frame:
    """Each use of an icon wraps the same drawing."""
    if len(frame.items) == 1 and not (frame.clip or frame.is_group or frame.embedded):
        only = frame.items[0]
        if type(only) is Placed and only[1:] == (0, 0, None) and only.frame[:2] == frame[:2]:
            return only.frame
    return frame


def _with_pale_rim(picture: PIL.Image.Image) -> PIL.Image.Image:
    """A reader's night colours turn the page black, and override any ground that CSS gives."""
    dark = picture.convert("L").point(lambda level: 255 * (level < _DARK))
    solid = picture.getchannel("A").point(lambda level: 255 * (level > 150))
    # A diagram's is wide enough to fill the gaps in its lettering.
    spread = PIL.ImageFilter.BoxBlur(max(_RIM, picture.width // 130))
    near = PIL.ImageChops.darker(dark, solid).filter(spread)
    rim = PIL.Image.new("RGBA", picture.size, "white")
    rim.putalpha(near.point(lambda level: min(level * 10, 255)))
    return PIL.Image.alpha_composite(rim, picture) if near.getbbox() else picture


def _smallest(picture: PIL.Image.Image, takes_webp: bool) -> tuple[bytes, str]:
    """PNG for drawings, and JPEG for paintings. Only WebP suits a painting with clear parts."""
    # These are few, and are downloaded often, so they are worth Pillow's longer search.
    picture.save(png := io.BytesIO(), "PNG")
    exact, lossy = png.getvalue(), io.BytesIO()
    if len(exact) < _SMALL:
        return exact, "png"
    if picture.mode == "RGB":
        picture.save(lossy, "JPEG", quality=_QUALITY, subsampling=0, optimize=True)
    elif takes_webp and PIL.features.check("webp"):
        picture.save(lossy, "WEBP", quality=_QUALITY, method=2)
    if 0 < lossy.tell() < len(exact) * 0.7:
        return lossy.getvalue(), "jpg" if picture.mode == "RGB" else "webp"
    return exact, "png"


def words_in(frame: Frame) -> list[str]:
    """The text that a card or a diagram shows, a paragraph at a time, with its icons' names."""
    reading = _ShownWords()
    reading.placed(Placed(frame), set())
    return list(filter(None, map(tidy, reading.lines)))


class _ShownWords(Walk[set[Paragraph], None]):
    """It hands down the paragraphs that have been read, since each has a frame for every line."""

    def __init__(self) -> None:
        self.lines, self._end = [""], 0.0

    def placed(self, item: Placed, seen: set[Paragraph]) -> None:
        frame, paragraph = item.frame, item.frame.element
        if frame.is_shadow:
            return
        self.lines.append("")
        if isinstance(paragraph, Paragraph) and not any(s.variable for s in paragraph.spans):
            if paragraph not in seen:
                seen.add(paragraph)
                spans = filter(None, (paragraph.initial, *paragraph.spans))
                self.lines[-1] = "".join(f" {s.read_out} " if s.icon else s.text for s in spans)
        elif frame.role and frame.role.reads:
            self.lines[-1] = frame.role.reads
        else:
            # What is embedded twice over is two cards, with the same paragraphs.
            self.items(frame, set() if frame.embedded else seen)
        self.lines.append("")

    def text(self, item: Text, seen: set[Paragraph]) -> None:
        start, end = (item.x, item.x + item.width)[:: -1 if item.parts[0].is_rtl else 1]
        gap = " " * (abs(start - self._end) > item.size / 10)
        self.lines[-1] += gap + "".join(part.text for part in item.parts)
        self._end = end

    def _wordless(self, item: object, seen: set[Paragraph]) -> None:
        """Nothing to read."""

    shape = picture = unprinted = _wordless
