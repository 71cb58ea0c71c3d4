"""Finds the pictures and text boxes in Word's drawings, and the signs in its equations."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from make_print.load.markdown.word.blocks import WordPicture
from make_print.load.markdown.word.parts import DocumentPart, as_whole, child, value
from make_print.load.markdown.word.remarks import WordRemarks
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES

_UNITS_PER_MM = 36000
_MM_IN = {"pt": 25.4 / 72, "in": 25.4, "cm": 10.0, "mm": 1.0, "px": 25.4 / 96}
_CSS_LENGTH = re.compile(r"(?<![\w-])(width|height): ?(\d{1,6}(?:\.\d{1,9})?)(pt|in|cm|mm|px)")
_OBJECTS = {"chart": "chart", "relIds": "SmartArt diagram", "OLEObject": "embedded object"}
_OBJECTS |= {"textpath": "WordArt", "control": "control", "contentPart": "ink drawing"}
# What stands before and after each part of an equation, when it is written in a line.
_AROUND = {"num": ("", "/"), "sup": ("^", ""), "sub": ("_", ""), "lim": ("_", "")}


def _within(element: Element) -> Iterator[Element]:
    """All that it holds, short of what is in its text boxes."""
    for each in element:
        yield each
        if each.tag != "txbxContent":
            yield from _within(each)


def is_rule(drawing: Element) -> bool:
    """A horizontal line, as Google Docs and Word put one in."""
    shapes = [each.get("prst") for each in drawing.iter("prstGeom")]
    height = as_whole(child(drawing, "*/extent").get("cy"))
    is_flat = height < _UNITS_PER_MM and drawing.find(".//blip") is None
    return any(each.get("hr") for each in drawing) or (shapes in (["line"], ["rect"]) and is_flat)


def read_drawing(
    drawing: Element, part: DocumentPart, file: str, remarks: WordRemarks, paragraph: int
) -> tuple[list[WordPicture], list[Element]]:
    """Its pictures, and the contents of its text boxes. `file` is the document's name."""
    held = list(_within(drawing))
    boxes = [each for each in held if each.tag == "txbxContent"]
    # A picture may be a shape's fill, and in the older markup it is the shape's `imagedata`.
    shown = [(shape, each) for shape in held for each in shape.findall("blipFill/blip")]
    shown += [(shape, each) for shape in held for each in shape.findall("imagedata")]
    objects = [_OBJECTS[each.tag] for each in held if each.tag in _OBJECTS]
    shapes = sum(each.tag in ("wsp", "cxnSp", "sp") for each in held)
    pictures = []
    for shape, image in shown:
        key = child(image, ".//svgBlip").get("r:embed") or image.get("r:embed") or image.get("r:id")
        address = part.addresses.get(key or image.get("r:link", ""), "")
        source = f"{file}/{part.files[key]}" if key in part.files else _as_path(address)
        if not source:
            remarks.add("lost", paragraph)
        elif not (address or source.lower().endswith(PICTURE_SUFFIXES)):
            if not objects:
                remarks.add("format", paragraph, PurePosixPath(source).name)
        else:
            pictures.append(_picture(source, drawing, shape, is_alone=len(shown) == 1))
            cuts = [as_whole(cut) for cut in child(shape, "blipFill/srcRect").attrib.values()]
            turn = as_whole(child(shape, "spPr/xfrm").get("rot"))
            # In thousandths of a percent. A sliver is not worth a warning.
            if max(cuts, default=0) > 2000 or turn:
                remarks.add("crop", paragraph)
    if objects and not pictures:
        remarks.add("object", paragraph, objects[0])
    elif not objects and (shapes > len(boxes) + len(shown) or not (boxes or shown)):
        remarks.add("object", paragraph, "drawn shape")
    return pictures, boxes


def _as_path(address: str) -> str:
    return unquote(re.sub(r"(?i)^file:(?:///(?=[a-z]:)|//)?", "", address)).replace("\\", "/")


def _picture(source: str, drawing: Element, shape: Element, is_alone: bool) -> WordPicture:
    facts = child(drawing, "*/docPr")
    alt = facts.get("descr") or facts.get("title") or shape.get("alt") or ""
    extent = child(drawing, "*/extent") if is_alone else child(shape, "spPr/xfrm/ext")
    size = {"width": as_whole(extent.get("cx")), "height": as_whole(extent.get("cy"))}
    given = {name: max(units, 0) / _UNITS_PER_MM for name, units in size.items()}
    for name, number, unit in _CSS_LENGTH.findall(shape.get("style", "")):
        given[name] = float(number) * _MM_IN[unit]
    anchor, side = child(drawing, "anchor"), ""
    if any(each.tag in ("wrapSquare", "wrapTight", "wrapThrough") for each in anchor):
        side = (anchor.findtext("positionH/align") or "").strip()
        if not side:
            offset = as_whole(anchor.findtext("positionH/posOffset")) / _UNITS_PER_MM
            # The middle of a usual page's text is about 80 mm from its left.
            side = "right" if offset + given["width"] / 2 > 80 else "left"
    side = side if side in ("left", "right") else ""
    alt = " ".join(alt.split())
    return WordPicture(source, alt, given["width"], given["height"], side, len(anchor) > 0)


def equation_text(element: Element) -> str:
    if element.tag in ("t", "del"):
        return element.text or ""
    parts = [equation_text(each) for each in element if not each.tag.endswith("Pr")]
    text = "".join(parts)
    if element.tag == "d":
        ends = (child(element, f"dPr/{name}Chr") for name in ("beg", "end"))
        opening, closing = (end.get("val", usual) for end, usual in zip(ends, "()", strict=True))
        return f"{opening}{', '.join(parts)}{closing}"
    if element.tag == "rad":
        return f"{''.join(parts[:-1])}√({''.join(parts[-1:])})"
    if element.tag == "nary":
        return f"{value(element, 'naryPr/chr') or '∫'}{''.join(parts[:-1])} {''.join(parts[-1:])}"
    if element.tag in ("m", "mr", "eqArr"):
        return (", " if element.tag == "mr" else "; ").join(parts)
    if text and (element.tag in _AROUND or element.tag == "den"):
        before, after = _AROUND.get(element.tag, ("", ""))
        return before + (text if len(text) == 1 or text.isdigit() else f"({text})") + after
    return text
