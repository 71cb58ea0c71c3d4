"""Turns a bitmap's samples into the sRGB colours that they stand for."""

import io
from functools import cache
from typing import Any

import PIL.Image
from PIL import ImageChops

from make_print.resources import bundled

_BITS_PER_SAMPLE, _PHOTOMETRIC, _WHITE_IS_ZERO = 258, 262, 0
# A PNG whose `gAMA` is this near 1 / 2.2 is meant as sRGB.
_SRGB_GAMMA, _GAMMA_SLACK = 0.45455, 0.01
# In levels of 255. A smaller change of colour is not worth a reprint.
_NOTICEABLE = 10


def in_srgb(source: PIL.Image.Image) -> PIL.Image.Image:
    """The picture in mode RGB, L or RGBA."""
    picture = _in_eight_bits(source) if source.mode.startswith(("I", "F")) else source
    alpha = picture.convert("RGBA").getchannel("A") if picture.has_transparency_data else None
    if picture.mode not in ("RGB", "CMYK", "LAB"):
        picture = picture.convert("L" if picture.mode in ("1", "L", "LA") else "RGB")
    picture = _managed(picture, source.info)
    if alpha:
        picture = PIL.Image.merge("RGBA", (*picture.convert("RGB").split(), alpha))
    return picture


def is_recoloured(source: PIL.Image.Image) -> bool:
    """Whether its colours are not what its samples would be if they were read as sRGB."""
    if source.mode.startswith(("I", "F", "LAB")):
        is_plain = source.mode.startswith("I;16") and _white_level(source) == 65535
        if not is_plain or _tag(source, _PHOTOMETRIC) == _WHITE_IS_ZERO:
            return True
    if source.mode != "CMYK" and not (source.info.get("icc_profile") or _gamma(source.info)):
        return False
    sample = source.resize((64, 64), PIL.Image.Resampling.NEAREST)
    plain = sample.copy()
    plain.info.pop("icc_profile", None)
    plain.info.pop("gamma", None)
    plain = plain if plain.mode == "CMYK" else in_srgb(plain)
    change = ImageChops.difference(in_srgb(sample).convert("RGB"), plain.convert("RGB"))
    return max(change.tobytes()) > _NOTICEABLE


def guessed_white(source: PIL.Image.Image) -> float | None:
    """The sample that is taken as white, where the file follows no convention for it."""
    if source.mode not in ("I", "F"):
        return None
    white = _white_level(source)
    return None if (source.mode, white) == ("F", 1) else white


def _tag(source: PIL.Image.Image, number: int) -> Any:
    return getattr(source, "tag_v2", {}).get(number)


def _white_level(source: PIL.Image.Image) -> float:
    if source.mode.startswith("I;16"):
        return 4095 if _tag(source, _BITS_PER_SAMPLE) == (12,) else 65535
    brightest: Any = source.getextrema()[1]
    # Floating point has room for highlights that are brighter than white.
    levels = ((4, 1), (255, 255), (65535, 65535))
    return next((white for most, white in levels if not brightest > most), brightest)


def _in_eight_bits(source: PIL.Image.Image) -> PIL.Image.Image:
    scale = 255 / _white_level(source)
    samples = source.convert("F")
    grey = samples.point(lambda value: value * scale + 0.5).convert("L")
    if _tag(source, _PHOTOMETRIC) == _WHITE_IS_ZERO:
        grey = ImageChops.invert(grey)
    if (clear := grey.info.pop("transparency", None)) is not None:
        table = [255 * (value != clear) for value in range(65536)]
        grey.putalpha(source.convert("I").point(table, "L"))
    return grey


def _managed(picture: PIL.Image.Image, info: dict[Any, Any]) -> PIL.Image.Image:
    """`picture` has no alpha. Gives RGB or L."""
    profile = info.get("icc_profile")
    if picture.mode == "LAB":
        return picture.convert("RGB")
    if profile and (converted := _through_profile(picture, profile)):
        return converted
    if picture.mode == "CMYK":
        # Inks are far duller than the opposites of red, green and blue.
        return _through_profile(picture, None) or picture.convert("RGB")
    if gamma := _gamma(info):
        table = [round(255 * _encoded((value / 255) ** (1 / gamma))) for value in range(256)]
        return picture.point(table * len(picture.mode))
    return picture


def _gamma(info: dict[Any, Any]) -> float | None:
    gamma = info.get("gamma")
    if not gamma or "srgb" in info or abs(gamma - _SRGB_GAMMA) < _GAMMA_SLACK:
        return None
    return float(gamma)


def _encoded(light: float) -> float:
    """The sRGB level of a share of full light."""
    return light * 12.92 if light <= 0.0031308 else float(1.055 * light ** (1 / 2.4) - 0.055)


def _through_profile(picture: PIL.Image.Image, profile: bytes | None) -> PIL.Image.Image | None:
    """With no profile, the bundled press's. None if it is broken: viewers ignore that too."""
    from PIL import ImageCms

    try:
        if profile is None:
            return ImageCms.applyTransform(picture, _from_press())
        srgb = ImageCms.createProfile("sRGB")
        colours = ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode="RGB")
    except ImageCms.PyCMSError:
        return None
    return colours.convert("L") if colours and picture.mode == "L" else colours


@cache
def _from_press() -> Any:
    """The inverse of the separation that shop exports use, so that inks come back as they were."""
    from PIL import ImageCms

    press, srgb = io.BytesIO(bundled.PROFILE.read_bytes()), ImageCms.createProfile("sRGB")
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(press, srgb, "CMYK", "RGB", intent, flags=flags)
