"""Colour for a press: CMYK through a profile, within a limit on ink."""

import io
from functools import cached_property
from pathlib import Path
from typing import Any

import PIL.Image
from PIL import ImageChops

from make_print.model.diagnostic import UsageError
from make_print.model.paints.colour import Colour
from make_print.render.pdf_file import PdfFile, text

# The standard wants dates. These never change, so that the same input gives the same bytes.
_DATE = "(D:20000101000000Z)"
PDF_X_INFO = {
    "CreationDate": _DATE,
    "ModDate": _DATE,
    "Trapped": "/False",
    "GTS_PDFXVersion": "(PDF/X-1:2001)",
    "GTS_PDFXConformance": "(PDF/X-1a:2001)",
}
_GRID = 33
# Luminances: the most of a near-black, and the least of a ground that solid black shows up on.
_NEAR_BLACK, _LIGHT_GROUND = 0.025, 0.1
# How far red, green and blue may differ in what the eye takes for black, and for grey.
_BLACK_CAST, _GREY_CAST = 20.5 / 255, 6.5 / 255
# Of the ink that is over the limit. With more, dark reds, browns and blues all print as black.
_BLACK_SHARE = 0.2
# Out of 255, and in pixels to a side: a near-black area that is more than the rim of a letter.
_DARK_LEVEL, _DARK_PATCH = 24, 16
Inks = tuple[float, ...]


def text_colour(colour: Colour, ground: Colour | None) -> Colour:
    """Black and grey text as a pure grey, which takes black ink alone and so cannot blur.

    Near-black becomes solid, unless its ground is so dark that it would then be lost.
    """
    cast, is_dark = max(colour[:3]) - min(colour[:3]), colour.luminance < _NEAR_BLACK
    if cast > (_BLACK_CAST if is_dark else _GREY_CAST):
        return colour
    if is_dark and ground and ground.luminance < _LIGHT_GROUND:
        # Its cast may be all that sets it off.
        return colour
    level = 0.0 if is_dark else sum(colour[:3]) / 3
    return Colour(level, level, level, colour.alpha)


def _greys_apart(picture: PIL.Image.Image) -> PIL.Image.Image | None:
    """Where it is pure grey. None if it has near-blacks, beside which black ink would look pale."""
    red, green, blue = picture.split()
    cast = ImageChops.lighter(*(ImageChops.difference(red, each) for each in (green, blue)))
    greys = cast.point([255] + [0] * 255)
    lightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    dark = ImageChops.subtract(lightest.point(lambda level: 255 * (level < _DARK_LEVEL)), greys)
    return None if dark.reduce(_DARK_PATCH).histogram()[255] else greys


class Separation:
    def __init__(self, profile: Path, limit: float) -> None:
        """`limit` is the most ink at any point: 2.4 for 240%."""
        from PIL import ImageCms

        try:
            self._profile = profile.read_bytes()
            opened = ImageCms.ImageCmsProfile(io.BytesIO(self._profile))
            intent, flags = (
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
            srgb = ImageCms.createProfile("sRGB")
            self._transform = ImageCms.buildTransform(srgb, opened, "RGB", "CMYK", intent, flags)
        except (OSError, ImageCms.PyCMSError):
            message = f"--profile: `{profile}` is not a CMYK profile that can be read"
            raise UsageError(message, "give the .icc file that your printer names") from None
        self._name = opened.profile.profile_description or profile.stem
        self.limit = limit
        # A little under, since rounding to whole bytes may add some.
        self._limit = limit - 0.012
        self._known: dict[Colour, Inks] = {}

    def _through_profile(self, rgb: bytes) -> list[Inks]:
        row = PIL.Image.frombytes("RGB", (len(rgb) // 3, 1), rgb)
        cmyk = self._transform.apply(row).tobytes()
        return [
            self._limited([part / 255 for part in cmyk[at : at + 4]])
            for at in range(0, len(cmyk), 4)
        ]

    def _limited(self, inks: list[float]) -> Inks:
        """A little black replaces the grey in the other three, which keeps the hue and the tone."""
        *colours, black = inks
        if (excess := sum(inks) - self._limit) <= 0:
            return tuple(inks)
        added = min(excess * _BLACK_SHARE, 1 - black)
        grey = min((excess + added) / 3, *colours)
        colours, black = [part - grey for part in colours], black + added
        share = min((self._limit - black) / sum(colours), 1.0)
        return (*(part * share for part in colours), black)

    def inks(self, colour: Colour) -> Inks:
        if colour not in self._known:
            if colour.red == colour.green == colour.blue:
                self._known[colour] = (0.0, 0.0, 0.0, 1 - colour.red)
            else:
                self._known[colour] = self._through_profile(bytes.fromhex(colour.hex[1:]))[0]
        return self._known[colour]

    @cached_property
    def _table(self) -> Any:
        from PIL import ImageFilter

        steps = [round(step * 255 / (_GRID - 1)) for step in range(_GRID)]
        grid = bytes(part for b in steps for g in steps for r in steps for part in (r, g, b))
        inks = [part for point in self._through_profile(grid) for part in point]
        return ImageFilter.Color3DLUT(_GRID, inks, channels=4, target_mode="CMYK")

    def separated(self, picture: PIL.Image.Image, has_type: bool = False) -> PIL.Image.Image:
        """If it `has_type`, its pure greys take black ink alone, as those of other text do."""
        if picture.mode == "L":
            return picture
        picture = picture.convert("RGB")
        # Blending between points that are within the limit stays within it.
        inks = picture.filter(self._table)
        if has_type and (greys := _greys_apart(picture)):
            inks.paste(picture.getchannel("R").convert("CMYK"), mask=greys)
        return inks

    def output_intent(self, file: PdfFile) -> dict[str, Any]:
        intent = {
            "Type": "/OutputIntent",
            "S": "/GTS_PDFX",
            "OutputConditionIdentifier": "(Custom)",
            "OutputCondition": text(self._name),
            "Info": text(self._name),
            "DestOutputProfile": file.add_stream({"N": 4}, self._profile),
        }
        return {"OutputIntents": [intent]}
