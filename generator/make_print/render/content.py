"""Turns a frame into the operators of one page or form."""

import math
import zlib
from typing import Any

from make_print.model.frame import (
    Anchor,
    Field,
    Frame,
    Link,
    Picture,
    Placed,
    Predrawn,
    Shape,
    Text,
)
from make_print.model.geometry import IDENTITY, Matrix, Rect
from make_print.model.image import Image
from make_print.render.pdf_file import Reference, number
from make_print.render.resources import Resources, StoredForm, path_operators
from make_print.render.text_runs import text_operators

# The box of a form whose content may lie anywhere.
_EVERYWHERE = Rect(-14400.0, -14400.0, 14400.0, 14400.0)
_DRAWN = (Text, Shape, Picture)


class Content:
    """Offsets are added up here rather than written out, since most frames are only moved."""

    def __init__(self, shared: Resources) -> None:
        self._shared = shared
        self._operators: list[str] = []
        self._objects: dict[str, Reference] = {}
        self.pictures: dict[Image, tuple[float, float]] = {}
        # With their transforms to the page.
        self.interactive: list[tuple[Link | Anchor | Field, Matrix]] = []

    @property
    def data(self) -> bytes:
        return "\n".join(self._operators).encode("latin-1")

    @property
    def resources(self) -> dict[str, Any]:
        return {**self._shared.tables, "XObject": self._objects or None}

    def draw_page(self, frame: Frame) -> None:
        self._operators.append(f"1 0 0 -1 0 {number(frame.height)} cm")
        self._frame(frame, 0.0, 0.0, Matrix(1.0, 0.0, 0.0, -1.0, 0.0, frame.height))

    def _frame(self, frame: Frame, x: float, y: float, outer: Matrix) -> None:
        if frame.shared or frame.opacity < 1:
            self._use_form(frame, x, y, outer)
        else:
            self._items(frame, x, y, outer)

    def _items(self, frame: Frame, x: float, y: float, outer: Matrix) -> None:
        write = self._operators.append
        if frame.clip:
            write(f"q {_moved(x, y)}{path_operators(frame.clip)} W n")
            x, y, outer = 0.0, 0.0, Matrix(x=x, y=y).then(outer)
        for item in frame.items:
            if type(item) is Placed:
                if item.matrix is None:
                    self._frame(item.frame, x + item.x, y + item.y, outer)
                else:
                    self._transformed(item, item.matrix, x, y, outer)
            elif isinstance(item, _DRAWN):
                self._leaf(item, x, y, outer)
            elif isinstance(item, Link | Anchor | Field):
                self._interact(item, Matrix(x=x, y=y).then(outer))
            elif type(item) is Predrawn:
                self._drawn(item, x, y, outer)
        if frame.clip:
            write("Q")

    def _drawn(self, drawn: Predrawn, x: float, y: float, outer: Matrix) -> None:
        spelling, outer = self._shared.spelling(drawn.stand_ins), Matrix(x=x, y=y).then(outer)
        self._operators.append(f"q {_moved(x, y)}")
        for part in drawn.parts:
            if type(part) is str:
                self._operators.append(part.translate(spelling))
            elif type(part[0]) is Placed:
                self._use_form(part[0].frame, part[1], part[2], part[3].then(outer))
            else:
                self._leaf(part[0], part[1], part[2], part[3].then(outer))
        self._operators.append("Q")

    def _leaf(self, item: Text | Shape | Picture, x: float, y: float, outer: Matrix) -> None:
        if isinstance(item, Text):
            self._operators.append(text_operators(self._shared, item, x, y, outer))
        elif isinstance(item, Shape):
            self._operators.append(f"q {_moved(x, y)}{self._shared.shape(item)} Q")
        else:
            self._picture(item, x, y, outer)

    def _interact(self, item: Link | Anchor | Field, matrix: Matrix) -> None:
        self.interactive.append((item, matrix))

    def _transformed(self, item: Placed, matrix: Matrix, x: float, y: float, outer: Matrix) -> None:
        a, b, c, d, across, down = matrix
        matrix = Matrix(a, b, c, d, across + x + item.x, down + y + item.y)
        turn = " ".join([f"{value:.7f}".rstrip("0").rstrip(".") for value in matrix[:4]])
        self._operators.append(f"q {turn} {matrix.x:.3f} {matrix.y:.3f} cm")
        self._frame(item.frame, 0.0, 0.0, matrix.then(outer))
        self._operators.append("Q")

    def _picture(self, picture: Picture, x: float, y: float, outer: Matrix) -> None:
        image, width, height = picture
        stored = self._shared.picture(image)
        self._objects[stored.name] = stored.reference
        self._need(image, (width, height), outer)
        self._operators.append(
            f"q {number(width)} 0 0 {number(-height)} {number(x)} {number(y + height)} cm "
            f"/{stored.name} Do Q"
        )

    def _need(self, image: Image, size: tuple[float, float], outer: Matrix) -> None:
        width, height = self.pictures.get(image, (0.0, 0.0))
        self.pictures[image] = (
            max(width, size[0] * math.hypot(outer.a, outer.b)),
            max(height, size[1] * math.hypot(outer.c, outer.d)),
        )

    def _use_form(self, frame: Frame, x: float, y: float, outer: Matrix) -> None:
        forms = self._shared.forms
        if id(frame) not in forms:
            form = self._store(frame)
            forms[id(frame)] = (frame, form)
        form = forms[id(frame)][1]
        self._objects[form.name] = form.reference
        for image, size in form.pictures.items():
            self._need(image, size, outer)
        alpha = self._shared.alpha("ca", frame.opacity) + self._shared.alpha("CA", frame.opacity)
        self._operators.append(f"q {_moved(x, y)}{alpha}/{form.name} Do Q")

    def _store(self, frame: Frame) -> StoredForm:
        inner, drawings = Content(self._shared), self._shared.drawings
        if id(frame) in drawings:
            data = drawings[id(frame)][1]
        else:
            inner._items(frame, 0.0, 0.0, IDENTITY)
            operators = inner.data
            data = zlib.compress(operators)
            if frame.drawing and b"/" not in operators:
                drawings[id(frame)] = (frame, data)
        entries = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "Filter": "/FlateDecode",
            "BBox": frame.clip.bounds.grown(1.0) if frame.clip else _EVERYWHERE,
            "Resources": inner.resources,
            "Group": {"S": "/Transparency"} if frame.opacity < 1 else None,
        }
        reference = self._shared.file.add_stream(entries, data)
        return StoredForm(f"X{len(self._shared.forms)}", reference, inner.pictures)


def _moved(x: float, y: float) -> str:
    return f"1 0 0 1 {x:.3f} {y:.3f} cm " if x or y else ""
