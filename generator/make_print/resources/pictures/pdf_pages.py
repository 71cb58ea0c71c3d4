"""Measures a page of a PDF, and has the helper process draw it."""

import json
from pathlib import Path
from typing import Any

import PIL.Image
from PIL import ImageChops, ImageFilter

from make_print.model.diagnostic import ContentError, Diagnostic, Place, at, counted
from make_print.model.frame import Frame, Placed
from make_print.model.image import Image
from make_print.model.length import INCH, Sides
from make_print.model.pdf_page import PdfPage, pixels_at
from make_print.model.shapes.geometry import Rect
from make_print.resources.helper.helper_process import HelperJob, HelperProcess
from make_print.resources.pictures.bitmaps import DamagedPicture, picture_frame
from make_print.resources.pictures.clear_pixels import with_colours_spread

MOST_SECONDS = 15.0
_EXPORT = "export it again as a plain PDF, or as PNG"
_helper = HelperProcess(HelperJob("pdf_helper.py", "pypdfium2_raw", "pypdfium2", "PDF", _EXPORT))
# In points: the sides that a page may have, and its bleed if it has a trim box but no bleed box.
_LEAST_SIDE, _MOST_SIDE, _USUAL_BLEED = 1.0, 1000 * INCH, INCH / 8
_MOST_BLEED = INCH / 2
# Pixels to a side, to tell whether it is blank; and to a patch, when colours are spread.
_GLANCE, _PATCH = 200, 4
_ANY = [0] + [255] * 255


def read_page(path: Path, digest: str, number: int | None, faults: list[Diagnostic]) -> Frame:
    """The page at its trimmed size. Any bleed lies outside the frame, behind its clip."""
    with at(place := Place(str(path))):
        request = {"path": str(path), "number": number or 1}
        facts = json.loads(_helper.ask(request, MOST_SECONDS, MOST_SECONDS))
    _refuse_unread(path.name, number, facts)
    unit, name = facts["unit"] or 1.0, f"page {number or 1} of `{path.name}`"
    trim, whole = _boxes(facts, unit)
    # From the top, clockwise. A PDF's y runs upward.
    outer = (whole.bottom - trim.bottom, whole.right - trim.right, trim.top - whole.top)
    sides = [side * unit for side in (*outer, trim.left - whole.left)]
    bleed = Sides(*(sides[(side - facts["turns"]) % 4] for side in range(4)))
    width, height = (trim.width * unit, trim.height * unit)[:: -1 if facts["turns"] % 2 else 1]
    if not all(_LEAST_SIDE <= side <= _MOST_SIDE for side in (width, height)):
        message = f"{name} is {width / INCH:.3g} × {height / INCH:.3g} in, which cannot be printed"
        raise ContentError(message, "export it at its real size, of at most 1,000 in", place)
    size = (width + bleed.left + bleed.right, height + bleed.top + bleed.bottom)
    page = PdfPage(number or 1, tuple(whole), bool(facts["fonts"]))
    image = Image(f"{digest}#{page.number}", *pixels_at(*size, 300), str(path), page=page)
    if not _drawn(image, (_GLANCE, _GLANCE)).getbbox():
        faults.append(Diagnostic("warning", f"{name} is blank", place, "choose one with `#page=2`"))
    faults += _doubts(path, name, number, facts)
    picture = picture_frame(image, *size)
    if not any(bleed):
        return picture
    trimmed = Frame(width, height, (Placed(picture, -bleed.left, -bleed.top),))
    return trimmed._replace(clip=trimmed.rect.path)


def _refuse_unread(name: str, number: int | None, facts: dict[str, Any]) -> None:
    if "crop" in facts:
        return
    count = facts.get("count")
    if count and number and number > count:
        hint = f"it has {counted(count, 'page')}, counted from 1 whatever their folios say"
        raise ContentError(f"`{name}` has no page {number}", hint)
    why, hint = "it is damaged, or has no pages", _EXPORT
    if facts.get("is_locked"):
        why, hint = "it is encrypted", "export it again with no password"
    if number:
        raise ContentError(f"`{name}` cannot be read: {why}", hint)
    raise DamagedPicture(f"`{name}` cannot be read: {why}, so a placeholder stands in", hint)


def _boxes(facts: dict[str, Any], unit: float) -> tuple[Rect, Rect]:
    """What is left of the page when it is trimmed, and that with its bleed."""

    def box(name: str) -> Rect:
        left, low, right, high = facts[name]
        return Rect(min(left, right), min(low, high), max(left, right), max(low, high))

    crop = box("crop")
    trim = box("trim").within(crop) if facts["trim"] else crop
    if not (facts["trim"] and trim.width > 0 and trim.height > 0):
        return crop, crop
    # A crop box that cuts into the trimmed page picks a detail, which has no bleed.
    if any(abs(one - other) > 1 for one, other in zip(trim, box("trim"), strict=True)):
        return trim, trim
    given = box("bleed") if facts["bleed"] else trim.grown(_USUAL_BLEED / unit).within(crop)
    left, top, right, bottom = given.within(box("media")).within(trim.grown(_MOST_BLEED / unit))
    whole = (min(left, trim.left), min(top, trim.top))
    return trim, Rect(*whole, max(right, trim.right), max(bottom, trim.bottom))


def _doubts(path: Path, name: str, number: int | None, facts: dict[str, Any]) -> list[Diagnostic]:
    place, found = Place(str(path)), []
    if fonts := ", ".join([font for font in facts["fonts"] if font][:4]):
        message = f"{name} does not embed {fonts}, so another font stands in"
        found.append(Diagnostic("warning", message, place, "export it with its fonts embedded"))
    if count := facts["screen_only"]:
        message = f"{name} is shown without {counted(count, 'annotation')} not set to print"
        found.append(Diagnostic("note", message, place, "to show them, flatten the PDF"))
    if not number and facts["count"] > 1:
        message = f"`{path.name}` has {facts['count']} pages, and the first is shown"
        found.append(Diagnostic("note", message, place, f"say which, like `{path.name}#page=1`"))
    return found


def _drawn(image: Image, size: tuple[int, int]) -> PIL.Image.Image:
    assert image.page
    request = {"path": image.path, "number": image.page.number, "box": image.page.box, "size": size}
    with at(Place(image.path)):
        if not (data := _helper.ask(request, MOST_SECONDS, MOST_SECONDS)):
            raise ContentError(
                "this PDF can no longer be read", "if it was saved just now, try again"
            )
    return PIL.Image.frombytes("RGBA", size, data, "raw", "BGRA")


def page_pixels(image: Image, size: tuple[int, int]) -> PIL.Image.Image:
    """RGBA if any of it is clear. Else it is RGB, or L if it is grey, which prints in black ink."""
    assert image.page
    picture = _drawn(image, size)
    alpha = picture.getchannel("A")
    # A page's own ground may stop short of its last row of pixels.
    inside = alpha.crop((1, 1, size[0] - 1, size[1] - 1)) if min(size) > 8 else alpha
    is_clear = any(inside.histogram()[:255]) and not image.page.on_white
    # Low ink draws the edges that it finds against the paper.
    if is_clear and image.ink != "low":
        return with_colours_spread(picture)
    flat = PIL.Image.new("RGB", size, "white")
    flat.paste(picture, mask=alpha)
    del picture
    if is_clear:
        # With a little of the paper round them, or thin lines would fade when it is scaled down.
        near = alpha.point(_ANY).reduce(_PATCH).point(_ANY).filter(ImageFilter.BoxBlur(1))
        flat.putalpha(near.point(_ANY).resize(size, PIL.Image.Resampling.NEAREST))
        return flat
    red, green, blue = flat.split()
    is_coloured = any(ImageChops.difference(red, other).getbbox() for other in (green, blue))
    return flat if is_coloured else red


def printed_page(image: Image, printed: tuple[float, float]) -> PIL.Image.Image:
    """Its pixels at this size in points."""
    columns, rows = image.repeats
    across, down = pixels_at(printed[0] * columns, printed[1] * rows)
    return page_pixels(image, (max(across // columns, 1), max(down // rows, 1)))
