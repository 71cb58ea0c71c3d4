"""What is settled before a right-to-left layout is mirrored: the parts that are to stay as they
were written, and the pictures that are to be turned over with it."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from make_print.compose.tags import Attributes, Tag
from make_print.load.data.values import Cell
from make_print.model.element import Art, Element
from make_print.model.shapes.reflection import opposite, reflected_box
from make_print.model.style import Box, TextStyle
from make_print.resources import bundled

# What these hold runs in the direction of its words, wherever their boxes are.
_RUNNING = ("text", "table", "tr", "td", "th", "field")
_PICTURES = ("art", "image", "svg", "embed")
_TURNED_OVER = {"none": "across", "across": "none", "down": "both", "both": "down"}


def keep_sides(
    text: dict[str, Any], box: dict[str, Any], around: TextStyle, tag: str, own: Attributes
) -> None:
    """For a layout tag under `mirror="false"`, whose `left` is the page's. Changes both dicts."""
    # A style's `align` is shared with tags that are mirrored, so its `left` is where lines start.
    is_written = "align" in dict(own) if "align" in text else around.has_page_align
    if tag not in _RUNNING:
        box["is_rtl"] = False
        text["has_page_align"] = is_written
        return
    if is_written:
        box["align"] = text.get("align", around.align)
        text |= {"align": opposite(box["align"]), "has_page_align": False}
    # Layout will reflect it back.
    undone = reflected_box(Box(**box))
    box |= {name: getattr(undone, name) for name in box}


def is_stock_slant(style: str, key: Cell) -> bool:
    """Hebrew and Arabic have no italics, so a stock theme's are left out, but for emphasis."""
    is_stock = key.place and Path(key.place.file).is_relative_to(bundled.TEMPLATES / "themes")
    return key == "italic" and style != "em" and bool(is_stock)


def is_slanted_by_custom(styles: tuple[str, ...]) -> bool:
    """Whether text in these styles is a creature's kind or the name of one of its entries, which
    are typed as emphasis but mean none."""
    if "em" not in styles or not any(name.startswith("stock-stat-") for name in styles):
        return False
    return not {"strong", "stock-stat-head", "stock-stat-figures"}.isdisjoint(styles)


def with_pins_kept(tag: Tag) -> Attributes:
    """Its attributes. Things that are centred on points of a picture, as keys are on a map, must
    stay on them, and a picture is not turned over."""
    has_picture = any(each.name in _PICTURES and not each.get("anchor") for each in tag.children)
    has_pins = any(
        each.get("anchor") == "center" and (each.get("x") or each.get("right")) not in ("", "50%")
        for each in tag.children
    )
    is_map = has_picture and has_pins and tag.name != "card"
    is_kept = (is_map or _is_written_on_a_picture(tag)) and not tag.get("mirror")
    return (*tag.attributes, ("mirror", "false")) if is_kept else tag.attributes


def _is_written_on_a_picture(tag: Tag) -> bool:
    """Whether it is a painted frame or a printed form, with words placed in its spaces."""
    if tag.name not in ("card", "page") or not any(map(_is_ground, tag.children)):
        return False
    # A page's text may be a cover's title, or a folio that must change sides.
    kinds = ("text", "field") if tag.name == "card" else ("field",)
    return any(_is_off_centre(each) and _has_bare(each, kinds) for each in tag.children)


def _is_ground(tag: Tag) -> bool:
    is_whole = tag.get("width") in ("", "100%") and not _is_off_centre(tag)
    return tag.name == "image" and tag.get("fit") != "tile" and is_whole


def _is_off_centre(tag: Tag) -> bool:
    x, right = tag.get("x"), tag.get("right")
    return x != right and "50%" not in (x, right) and tag.get("width") != "100%"


def _has_bare(tag: Tag, kinds: tuple[str, ...]) -> bool:
    """Words on a fill of their own take it with them."""
    if tag.get("fill"):
        return False
    return tag.name in kinds or any(_has_bare(each, kinds) for each in tag.children)


def with_ornaments_turned(children: list[Element]) -> list[Element]:
    """A picture that is there again, flipped or on its side, is an ornament like a frame's corner.
    Each must be turned over as it changes sides, or it would face outward."""
    pictures = [each for each in children if isinstance(each, Art) and not each.frame.embedded]
    pictures = [each for each in pictures if not each.points_onward]
    turned = [
        each for each in pictures if each.box.flip in ("across", "both") or each.box.rotate % 180
    ]
    ornaments = {
        each
        for one in turned
        for other in pictures
        if _pose(one) != _pose(other) and not one.box.rotate % 90 and one.frame == other.frame
        for each in (one, other)
    }
    return [
        turned_over(each) if isinstance(each, Art) and each in ornaments else each
        for each in children
    ]


def _pose(art: Art) -> tuple[str, float]:
    return art.box.flip, art.box.rotate % 360


def turned_over(art: Art) -> Art:
    box = art.box
    # Layout leaves a picture's quarter turns alone, and reverses any other.
    rotate = box.rotate if box.rotate % 90 else -box.rotate
    return replace(art, box=replace(box, flip=_TURNED_OVER[box.flip], rotate=rotate), laid=None)
