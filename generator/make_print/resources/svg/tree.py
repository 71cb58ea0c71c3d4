"""Parses an SVG, finds its size, and knows the line of each element."""

import re
from functools import cached_property
from xml.etree import ElementTree as xml
from xml.parsers import expat

from make_print.model.diagnostic import ContentError, Diagnostic, Place, Severity
from make_print.model.shapes.geometry import Rect
from make_print.model.shapes.path_data import NUMBER
from make_print.resources.svg.values import NotPlain, user_units

MOST_ELEMENTS = 200_000
DEEPEST = 100
NAMESPACE = "http://www.w3.org/2000/svg"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
# Illustrator names its namespaces with entities. Those that name no other entity are harmless.
_ENTITY = re.compile(rb"<!ENTITY(?!\s+\w+\s+\"[^&%\"]{0,200}\"\s*>)")
_DEFAULTS = re.compile(rb"""<!ATTLIST(?:[^"'>]++|"[^"]*+"|'[^']*+')*+""")
_MOST_EXPANDED = 100 * 2**20
# One drawing could otherwise bury every other message.
_MOST_FAULTS = 100
# The rasteriser's numbers have single precision.
_LARGEST, _SMALLEST, _THINNEST = 1e12, 1e-9, 1e-6


class SvgTree:
    """Its tags have no namespace. `faults` collects what is found while it is prepared."""

    def __init__(self, data: bytes, whole: Place | None) -> None:
        """`whole` has a line if the SVG is in a template, whose lines may not be its own."""
        self.data, self.whole = data.lstrip(), whole
        self._lines_stripped = data.count(b"\n", 0, len(data) - len(self.data))
        self.faults: list[Diagnostic] = []
        self.root = self._parse()
        self.nodes = list(self.root.iter())
        for node in self.nodes:
            node.tag = node.tag.removeprefix(f"{{{NAMESPACE}}}")
            if _XLINK_HREF in node.attrib:
                node.attrib.setdefault("href", node.attrib.pop(_XLINK_HREF))
        if self.root.tag != "svg":
            raise self.error(self.root, "this file is not an SVG", "it must start with <svg>")
        self.named = {f"#{node.get('id')}": node for node in self.nodes if "id" in node.attrib}
        self.view = self._view_box()
        self._measure()

    def place(self, node: xml.Element) -> Place | None:
        if self.whole is None or self.whole.line:
            return self.whole
        return Place(self.whole.file, *self._starts.get(node, (0, 0)))

    def error(self, node: xml.Element, message: str, hint: str) -> ContentError:
        return ContentError(message, hint, self.place(node))

    def warn(
        self, node: xml.Element, message: str, hint: str, severity: Severity = "warning"
    ) -> None:
        if len(self.faults) < _MOST_FAULTS:
            self.faults.append(Diagnostic(severity, message, self.place(node), hint, cause=message))

    @cached_property
    def _starts(self) -> dict[xml.Element, tuple[int, int]]:
        """A second parse, since only a fault needs it."""
        parser, starts = expat.ParserCreate(), []
        parser.StartElementHandler = lambda name, attributes: starts.append(
            (parser.CurrentLineNumber + self._lines_stripped, parser.CurrentColumnNumber + 1)
        )
        parser.Parse(self.data, True)
        return dict(zip(self.nodes, starts, strict=True))

    def _parse(self) -> xml.Element:
        narrow = self.data.replace(b"\0", b"")
        if entity := _ENTITY.search(narrow):
            line = narrow.count(b"\n", 0, entity.start()) + 1
            place = self._at(line, 1)
            raise ContentError("this SVG defines XML entities", "save it as plain SVG", place)
        # Counted before parsing, which takes a hundred bytes for each.
        if narrow.count(b"<") > 4 * MOST_ELEMENTS or narrow.count(b"=") > 25 * MOST_ELEMENTS:
            raise _too_many(self.whole)
        if b"<!ENTITY" in narrow or b"<!ATTLIST" in narrow:
            defaults = sum(map(len, _DEFAULTS.findall(narrow))) * narrow.count(b"<")
            if defaults + 200 * (narrow.count(b"&") - narrow.count(b"&#")) > _MOST_EXPANDED:
                message = "this SVG's XML entities and defaults make it too large"
                raise ContentError(message, "save it as plain SVG", self.whole)
        try:
            return xml.fromstring(self.data)
        except (xml.ParseError, ValueError, LookupError) as error:
            line, column = getattr(error, "position", (1, 0))
            message = f"this SVG is not well formed: {str(error).partition(':')[0]}"
            place = self._at(line, column + 1)
            raise ContentError(message, "save it again from a drawing program", place) from None

    def _at(self, line: int, column: int) -> Place | None:
        whole = self.whole
        return whole and Place(
            whole.file, line + self._lines_stripped + max(whole.line - 1, 0), column
        )

    def _view_box(self) -> Rect:
        root, hint = self.root, 'give it one like viewBox="0 0 100 100"'
        numbers = [float(number) for number in NUMBER.findall(root.get("viewBox", ""))]
        if len(numbers) != 4:
            numbers = [0, 0, *(self.stated_size or (0, 0))]
        left, top, width, height = numbers
        if width <= 0 or height <= 0:
            raise self.error(root, "this SVG has no size", hint)
        view = Rect(left, top, left + width, top + height)
        short, long = sorted((view.width, view.height))
        if not max(map(abs, numbers)) < _LARGEST or short < max(_SMALLEST, long * _THINNEST):
            message = f"this SVG's size, {width:g} × {height:g}, is too extreme to draw"
            raise self.error(root, message, hint)
        return view

    @property
    def stated_size(self) -> tuple[float, float] | None:
        """The root's width and height, if both are lengths."""
        try:
            width, height = (user_units(self.root.get(name, "")) for name in ("width", "height"))
        except NotPlain:
            return None
        return (width, height) if width > 0 < height else None

    def _measure(self) -> None:
        """Refuses a file whose <use> elements loop, or multiply past the limit."""
        sizes: dict[xml.Element, tuple[int, int]] = {}

        def size(node: xml.Element, depth: int) -> tuple[int, int]:
            """How many elements it draws, and how deep they go."""
            count, height = sizes.get(node, (1, 0))
            if depth + height > DEEPEST:
                message = f"this SVG nests more than {DEEPEST} deep"
                raise self.error(node, message, "look for a <use> that refers to itself")
            if node not in sizes:
                used = self.named.get(node.get("href", "")) if node.tag == "use" else None
                for child in node if used is None else [used, *node]:
                    inner, below = size(child, depth + 1)
                    count, height = count + inner, max(height, below + 1)
                sizes[node] = (count, height)
            return count, height

        if size(self.root, 0)[0] > MOST_ELEMENTS:
            raise _too_many(self.place(self.root))


def _too_many(place: Place | None) -> ContentError:
    message = f"this SVG draws more than {MOST_ELEMENTS:,} elements"
    return ContentError(message, "simplify it, or save it as PNG", place)
