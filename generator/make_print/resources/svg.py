"""Reads an SVG as vectors where that is exact, and hands the rest to a rasteriser."""

import base64
import hashlib
import io
import re
from collections.abc import Callable
from xml.etree import ElementTree as xml

import PIL.Image

from make_print.model.colour import Colour, Palette
from make_print.model.diagnostic import ContentError, Place
from make_print.model.frame import Frame
from make_print.model.geometry import Rect
from make_print.model.image import Image
from make_print.model.path_data import NUMBER
from make_print.resources import bundled
from make_print.resources.bitmaps import picture_frame
from make_print.resources.svg_vectors import NotPlain, draw_vectors, user_units

MOST_ELEMENTS = 200_000
DEEPEST = 100
_SVG = "http://www.w3.org/2000/svg"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_EMBEDDED_BITMAP = re.compile(r"data:image/(png|jpe?g|gif|webp);")
# Illustrator names its namespaces with entities. Those that name no other entity are harmless.
_ENTITY = re.compile(rb"<!ENTITY(?!\s+\w+\s+\"[^&%\"]{0,200}\"\s*>)")


class SvgDocument:
    """An SVG whose classes, such as `fill-ink stroke-accent`, take the theme's colours."""

    def __init__(self, data: bytes, place: Place | None, fetch: Callable[[str], bytes]) -> None:
        """`fetch` reads a picture that the SVG links to."""
        self._place = place
        self._root = _parse(data, place)
        self._view = _view_box(self._root, place)
        _measure(self._root, place)
        for node in self._root.iter():
            _inline_link(node, fetch)
        classes = " ".join(node.get("class", "") for node in self._root.iter())
        self._roles = sorted(set(re.findall(r"(?<!\S)(?:fill|stroke)-(\S+)", classes)))
        self.has_links = b"<image" in data
        self._takes_colour = b"currentcolor" in data.lower()
        self._frames: dict[tuple[Colour | None, ...], Frame] = {}

    def frame(self, palette: Palette, colour: Colour) -> Frame:
        """The drawing, with `colour` as its `currentColor`."""
        key = (colour if self._takes_colour else None, *map(palette.get, self._roles))
        if key not in self._frames:
            try:
                self._frames[key] = draw_vectors(self._root, self._view, palette, colour)
            except NotPlain:
                self._frames[key] = self._for_rasteriser(palette, colour)
        return self._frames[key]

    def unknown_roles(self, palette: Palette) -> list[str]:
        """Classes that look like roles, in a file that has no style sheet to explain them."""
        if self._root.find(".//style") is not None:
            return []
        return [role for role in self._roles if role not in palette]

    def _for_rasteriser(self, palette: Palette, colour: Colour) -> Frame:
        view = self._view
        root = xml.Element("svg", self._root.attrib, xmlns=_SVG, preserveAspectRatio="none")
        root.set("viewBox", f"{view.left} {view.top} {view.width} {view.height}")
        root.set("width", str(view.width))
        root.set("height", str(view.height))
        root.attrib.setdefault("color", colour.hex)
        root.extend(self._root)
        xml.SubElement(root, "style").text = "".join(
            f".{use}-{role}{{{use}:{palette[role].hex}}}"
            for role in self._roles
            if role in palette
            for use in ("fill", "stroke")
        )
        text = xml.tostring(root, encoding="unicode")
        digest = hashlib.sha256(text.encode()).hexdigest()
        image = Image(digest, 0, 0, self._place.file if self._place else "", text)
        return picture_frame(image, view.width, view.height)


def rasterise(image: Image, size: tuple[int, int]) -> PIL.Image.Image:
    import resvg_py

    try:
        png = resvg_py.svg_to_bytes(
            svg_string=image.svg,
            width=size[0],
            height=size[1],
            dpi=96.0,
            skip_system_fonts=True,
            font_dirs=[str(bundled.FONTS)],
            font_family="Alegreya",
            serif_family="Alegreya",
            sans_serif_family="Alegreya Sans",
        )
    except ValueError as error:
        hint = "save it as plain SVG, or as PNG"
        raise ContentError(f"this SVG cannot be drawn: {error}", hint, Place(image.path)) from None
    return PIL.Image.open(io.BytesIO(png)).convert("RGBA")


def _parse(data: bytes, place: Place | None) -> xml.Element:
    if _ENTITY.search(data.replace(b"\0", b"")):
        raise ContentError("this SVG defines XML entities", "save it as plain SVG", place)
    try:
        root = xml.fromstring(data.lstrip())
    except (xml.ParseError, ValueError, LookupError) as error:
        line, column = getattr(error, "position", (1, 0))
        where = place and Place(place.file, line + max(place.line - 1, 0), column + 1)
        message = f"this SVG is not well formed: {str(error).partition(':')[0]}"
        raise ContentError(message, "save it again from a drawing program", where) from None
    for node in root.iter():
        node.tag = node.tag.removeprefix(f"{{{_SVG}}}")
        if _XLINK_HREF in node.attrib:
            node.attrib.setdefault("href", node.attrib.pop(_XLINK_HREF))
    if root.tag != "svg":
        raise ContentError("this file is not an SVG", "it must start with <svg>", place)
    return root


def _view_box(root: xml.Element, place: Place | None) -> Rect:
    numbers = [float(number) for number in NUMBER.findall(root.get("viewBox", ""))]
    if len(numbers) != 4:
        try:
            numbers = [
                0,
                0,
                user_units(root.get("width", "0")),
                user_units(root.get("height", "0")),
            ]
        except NotPlain:
            numbers = [0, 0, 0, 0]
    left, top, width, height = numbers
    if width <= 0 or height <= 0:
        raise ContentError("this SVG has no size", 'give it one, like viewBox="0 0 100 100"', place)
    return Rect(left, top, left + width, top + height)


def _measure(root: xml.Element, place: Place | None) -> None:
    """Refuse a file whose <use> elements loop, or multiply past the limit."""
    named = {f"#{node.get('id')}": node for node in root.iter()}
    sizes: dict[xml.Element, int] = {}

    def size(node: xml.Element, depth: int) -> int:
        if depth > DEEPEST:
            message = f"this SVG nests more than {DEEPEST} deep"
            raise ContentError(message, "look for a <use> that refers to itself", place)
        if node not in sizes:
            used = named.get(node.get("href", "")) if node.tag == "use" else None
            children = node if used is None else [used]
            sizes[node] = 1 + sum(size(child, depth + 1) for child in children)
        return sizes[node]

    if size(root, 0) > MOST_ELEMENTS:
        message = f"this SVG draws more than {MOST_ELEMENTS:,} elements"
        raise ContentError(message, "simplify it, or save it as PNG", place)


def _inline_link(node: xml.Element, fetch: Callable[[str], bytes]) -> None:
    """Put linked bitmaps into the document, so that the rasteriser never opens a file."""
    href = node.get("href", "")
    for name in [name for name in node.attrib if name.endswith("}href")]:
        del node.attrib[name]
    is_picture = node.tag in ("image", "feImage")
    if node.tag == "a" or not href or _EMBEDDED_BITMAP.match(href):
        return
    if href.startswith("#") and not is_picture:
        return
    data = fetch(href) if is_picture and not href.startswith("data:") else b""
    signatures = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif", b"RIFF": "webp"}
    kind = next((kind for start, kind in signatures.items() if data.startswith(start)), None)
    if not kind:
        message = f"this SVG refers to `{href[:60]}`, which is not a bitmap in the game's folder"
        raise ContentError(message, "embed it, or link to a PNG or JPEG beside the SVG")
    node.set("href", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
