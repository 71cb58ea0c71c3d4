"""Checks everything that an SVG refers to, and puts it in the document.

The rasteriser would open any file that it was given the name of, so it is given none.
"""

import base64
import io
import posixpath
import re
from collections.abc import Callable
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element as Node

from make_print.model.diagnostic import ContentError
from make_print.model.quick_dataclass import dataclass
from make_print.resources.pictures import bitmaps
from make_print.resources.svg.styles import URL, SvgStyles
from make_print.resources.svg.tree import SvgTree

# Gives the bytes of a file in the game's folder, or none.
Fetch = Callable[[str], bytes]
# Prepares an SVG that this element shows, whose own links are read by this function.
Nest = Callable[[Node, bytes, Fetch], str]
PICTURE_TAGS = ("image", "feImage")
_MOST_BYTES, _MOST_PIXELS, _MOST_FILES = 200 * 2**20, 3 * bitmaps.MOST_PIXELS, 5000
_FORMATS = {"PNG": "png", "JPEG": "jpeg", "MPO": "jpeg", "GIF": "gif", "WEBP": "webp"}
_WELL_FORMED = re.compile(r"data:image/(png|jpe?g|gif|webp);base64,([A-Za-z0-9+/=\t\n\r ]*)")
_IMPORT = re.compile(r"""@import\s*(?:url\(\s*)?(?:"([^"]*)"|'([^']*)'|([^\s;)]*))[^;\n]*;?""")
_LINKED_SHEET = re.compile(rb"""<\?xml-stylesheet[^>]{0,200}?href=["']([^"'>]*)""")
_PAINTS = ("fill", "stroke", "stop-color", "flood-color")
_REFERRING = (*_PAINTS, "clip-path", "mask", "filter", "marker-start", "marker-mid", "marker-end")
_EMBED = "embed it, or link to a picture beside the SVG"


@dataclass
class LinkBudget:
    """What one SVG, with those within it, has taken in."""

    size: int = 0
    pixels: int = 0
    files: int = 0

    def spend(self, size: int, pixels: int = 0, files: int = 0) -> None:
        self.size, self.pixels = self.size + size, self.pixels + pixels
        self.files += files
        if self.size > _MOST_BYTES or self.pixels > _MOST_PIXELS or self.files > _MOST_FILES:
            limits = f"{_MOST_BYTES >> 20} MB, {_MOST_PIXELS:,} pixels or {_MOST_FILES:,} files"
            message = f"what this SVG holds and links to is past the limit of {limits}"
            raise ContentError(message, "use fewer or smaller pictures, or save it as PNG")


def inline_sheets(tree: SvgTree, fetch: Fetch, budget: LinkBudget) -> None:
    """Replaces `@import` and `<?xml-stylesheet?>` with the rules that they name."""
    seen: set[str] = set()

    def imported(node: Node, href: str, depth: int) -> str:
        if href in seen or depth > 8:
            return ""
        seen.add(href)
        try:
            data = fetch(href) if href.lower().endswith(".css") else b""
        except ContentError:
            data = b""
        if not data:
            message = f"this SVG's style sheet `{href[:60]}` is not in the game's folder"
            hint = "put its rules in the SVG, and any font that it loads in the fonts folder"
            tree.warn(node, f"{message}, so it is not used", hint)
        budget.spend(len(data) * 20, files=1)
        text = re.sub(r"[\0-\x08\x0b\x0c\x0e-\x1f]", "", data.decode("utf-8-sig", "replace"))
        return expanded(node, text, posixpath.dirname(href), depth + 1)

    def expanded(node: Node, sheet: str, folder: str, depth: int) -> str:
        def replacement(found: re.Match[str]) -> str:
            href = "".join(found.groups(""))
            rules = imported(node, posixpath.join(folder, href), depth)
            return rules or found[0]

        return _IMPORT.sub(replacement, sheet)

    for style in list(tree.root.iter("style")):
        style.text = style.text and expanded(style, style.text, "", 0)
    for href in _LINKED_SHEET.findall(tree.data)[::-1]:
        if rules := imported(tree.root, href.decode("utf-8", "replace"), 0):
            tree.root.insert(0, sheet := Node("style"))
            sheet.text = rules


def check_properties(tree: SvgTree, styles: SvgStyles) -> None:
    """Names the paints and effects that the rasteriser would get wrong without a word."""
    for node in dict.fromkeys(each.node for each in styles.shown):
        own = styles.own(node)
        for name in sorted(own.keys() & _REFERRING):
            value, url = own[name][:60], URL.match(own[name])
            if url and not url[1].strip().startswith("#"):
                message = f"this SVG's {name} `{value}` is in another file, so it is not drawn"
                tree.warn(node, message, "copy it into this SVG")
            elif name in _PAINTS and re.match(r"(?!url|rgba?|hsla?)[a-z-]+\(", value.lower()):
                message = f"this SVG's {name} `{value}` is not understood, so its colour is wrong"
                tree.warn(node, message, "write a colour like #c9a24b")


class LinkInliner:
    def __init__(self, tree: SvgTree, fetch: Fetch, nest: Nest, budget: LinkBudget) -> None:
        self._tree, self._fetch, self._nest, self._budget = tree, fetch, nest, budget
        self._inlined: dict[str, str] = {}

    def inline(self, styles: SvgStyles) -> None:
        """A link in a hidden layer that cannot be followed is dropped without a word."""
        tree, shown = self._tree, {each.node for each in styles.shown}
        for node in tree.nodes:
            for name in [name for name in node.attrib if name.endswith("}href")]:
                del node.attrib[name]
            href, known = node.get("href", ""), len(tree.faults)
            if not href or self._is_local(node, href):
                continue
            try:
                node.set("href", self._data_uri(node, href))
            except ContentError as error:
                if node in shown:
                    raise tree.error(node, error.message, error.hint) from None
                node.set("href", "")
            if not node.get("href"):
                del node.attrib["href"]
            if node not in shown and tree.faults[known:]:
                del tree.faults[known:]
                self._inlined.pop(href, None)

    def _is_local(self, node: Node, href: str) -> bool:
        tag = node.tag.rpartition("}")[2]
        if tag == "feImage":
            # One that names no element it can draw is tried as a file's name.
            return href in self._tree.named and bool(re.fullmatch(r"#[\w.-]+", href))
        return tag == "a" or (tag != "image" and href.startswith("#"))

    def _data_uri(self, node: Node, href: str) -> str:
        """Empty if it is damaged."""
        if href not in self._inlined:
            self._budget.spend(0, files=not href.startswith("data:"))
            self._inlined[href] = self._read(node, href)
        self._budget.spend(len(self._inlined[href]))
        return self._inlined[href]

    def _read(self, node: Node, href: str) -> str:
        header, comma, payload = href.strip().partition(",")
        is_embedded = header[:5].lower() == "data:"
        if node.tag not in PICTURE_TAGS or (is_embedded and not comma):
            data = b""
        elif is_embedded:
            data = _decoded(header, payload) or b" "
        else:
            data = self._fetch(href)
        if not data:
            message = f"this SVG refers to `{href[:60]}`, which is not a picture"
            raise ContentError(f"{message} in the game's folder", _EMBED)
        name = "a picture embedded in this SVG" if is_embedded else f"`{href[:60]}`, in this SVG,"
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
            self._budget.spend(len(data) * 10, files=50)
            folder = "" if is_embedded else posixpath.dirname(href)
            svg = self._nest(node, data, lambda inner: self._fetch(posixpath.join(folder, inner)))
            return _uri("svg+xml", svg.encode())
        facts = bitmaps.inspect(data)
        if facts is None:
            hint = "put it in again as a PNG or JPEG"
            self._tree.warn(node, f"{name} cannot be read, so it is left out", hint)
            return ""
        self._budget.spend(0, facts.size[0] * facts.size[1])
        for doubt in facts.doubts:
            self._tree.warn(node, f"{name} {doubt}", "put it in again as a PNG or JPEG")
        if facts.format not in _FORMATS or facts.is_recoloured:
            picture = bitmaps.pixels(bitmaps.decoder_for(data), facts.size)
            picture.save(png := io.BytesIO(), "PNG", compress_level=1, icc_profile=None)
            return _uri("png", png.getvalue())
        uri, written = _uri(_FORMATS[facts.format], data), _WELL_FORMED.fullmatch(href)
        # The same address, but for spaces, stays as written: print records know it by that.
        is_same = written and "".join(href.replace("/jpg;", "/jpeg;", 1).split()) == uri
        return href if is_same else uri


def _decoded(header: str, payload: str) -> bytes:
    data = unquote_to_bytes(payload)
    if not header.lower().rstrip().endswith("base64"):
        return data
    try:
        return base64.b64decode(data + b"==")
    except ValueError:
        return b""


def _uri(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
