"""Turns a frame into the operators of one page or form."""

import math
import zlib
from functools import lru_cache
from typing import Any

from make_print.model.frame import (
    ENTRY,
    Anchor,
    Field,
    Frame,
    Link,
    Picture,
    Placed,
    Predrawn,
    Shape,
    Text,
    Unprinted,
    plain_frame,
)
from make_print.model.image import Image
from make_print.model.paints.colour import Colour, Gradient
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect, quickly
from make_print.model.walk import Walk
from make_print.render.gradients import painted_parts, under_its_mask
from make_print.render.pdf_file import TIE_BREAK, Reference, number, text
from make_print.render.resources import Resources, path_operators
from make_print.render.stored_forms import StoredForm
from make_print.render.text_runs import text_operators

# The box of a form whose content may lie anywhere.
_EVERYWHERE = Rect(-14400.0, -14400.0, 14400.0, 14400.0)
_USED_BY = {"Font": b" Tf", "ExtGState": b" gs", "Shading": b" sh"}
# An offset that has not been written out, and the transform that is in force.
At = tuple[float, float, Matrix]


class Content(Walk[At, None]):
    """Offsets are added up here rather than written out, since most frames are only moved."""

    # Not where operators carry numbers or transforms that are good for one use only.
    _repeats_parts = True
    # Within a frame that has said what it reads as.
    _is_read = False
    # With where the line that holds it lies.
    _last_run: tuple[Text | None, At | None] = (None, None)

    def __init__(self, shared: Resources) -> None:
        self._shared = shared
        self._operators: list[str] = []
        self._objects: dict[str, Reference] = {}
        self.pictures: dict[Image, tuple[float, float]] = {}
        # With their transforms to the page.
        self.interactive: list[tuple[Link | Anchor | Field, Matrix]] = []
        # By id, with the frame to keep that id from being used again.
        self._parts: dict[int, tuple[Frame, list[str]]] = {}
        # The clips now in force, each with its transform to the page.
        self._clips: list[tuple[Path, Matrix]] = []
        self._blends = False
        # Not within another component's picture, whose fields are only shown.
        self._fills_fields = shared.is_fillable

    @property
    def data(self) -> bytes:
        return "\n".join(self._operators).encode("latin-1")

    @property
    def resources(self) -> dict[str, Any]:
        return {**self._shared.tables, "XObject": self._objects or None}

    def draw_page(self, frame: Frame) -> None:
        self._operators.append(f"1 0 0 -1 0 {number(frame.height)} cm")
        self._frame(frame, 0.0, 0.0, Matrix(1.0, 0.0, 0.0, -1.0, 0.0, frame.height))
        for image, (width, height) in self.pictures.items():
            stored = self._shared.picture(image)
            stored.printed = (max(stored.printed[0], width), max(stored.printed[1], height))

    def _frame(self, frame: Frame, x: float, y: float, outer: Matrix) -> None:
        role = frame.role
        if frame.shared or frame.is_group:
            self._use_form(frame, x, y, outer)
        elif frame.drawing and self._repeats_parts and not (x or y):
            self._part_of_a_drawing(frame, outer)
        elif role and role.kind == ENTRY.kind:
            self._entry(frame, x, y, outer)
        elif role and role.reads:
            self._operators.append(f"/Span<</ActualText{text(role.reads)}>>BDC")
            self._is_read = True
            self._in_place(frame, x, y, outer)
            self._is_read = False
            self._operators.append("EMC")
        else:
            self._in_place(frame, x, y, outer)

    def _entry(self, frame: Frame, x: float, y: float, outer: Matrix) -> None:
        """A value that was printed on the page too would still show once it had been edited."""
        field, matrix = frame.items[0] if frame.items else None, _shifted(outer, x, y)
        if self._fills_fields and type(field) is Field and not self._is_clipped(field, matrix):
            shown = frame._replace(items=frame.items[1:], role=None)
            self._interact(field._replace(entry=shown), matrix)
        else:
            self._in_place(frame._replace(items=frame.items[type(field) is Field :]), x, y, outer)

    def _is_clipped(self, field: Field, matrix: Matrix) -> bool:
        """A field cannot be, so at the seam of a tiled mat its value is printed instead."""
        area = matrix.bounds(field.rect.grown(-1.0))
        return self._visible_part(area) != area

    def _part_of_a_drawing(self, frame: Frame, outer: Matrix) -> None:
        """A drawing may use one part hundreds of times, and its operators are then the same."""
        known, start = self._parts.get(id(frame)), len(self._operators)
        if known is None:
            self._in_place(frame, 0.0, 0.0, outer)
            operators = self._operators[start:]
            # A picture must be met at each use, since the largest sets its resolution.
            if not any(operator.endswith(" Do Q") for operator in operators):
                self._parts[id(frame)] = (frame, operators)
        else:
            self._operators += known[1]

    def _in_place(self, frame: Frame, x: float, y: float, outer: Matrix) -> None:
        if not frame.clip:
            self.items(frame, (x, y, outer))
            return
        self._operators.append(f"q {_moved(x, y)}{path_operators(frame.clip)} W n")
        self._clips.append((frame.clip, outer := _shifted(outer, x, y)))
        self.items(frame, (0.0, 0.0, outer))
        self._clips.pop()
        self._operators.append("Q")

    def placed(self, item: Placed, at: At) -> None:
        x, y, outer = at
        if item.matrix is None:
            self._frame(item.frame, x + item.x, y + item.y, outer)
            return
        a, b, c, d, across, down = item.matrix
        matrix = quickly(Matrix, (a, b, c, d, across + x + item.x, down + y + item.y))
        turn = _turn(a, b, c, d)
        self._operators.append(f"q {turn} {matrix.x + TIE_BREAK:.3f} {matrix.y + TIE_BREAK:.3f} cm")
        self._frame(item.frame, 0.0, 0.0, matrix.then(outer))
        self._operators.append("Q")

    def text(self, item: Text, at: At) -> None:
        gradient = (colour := item.colour).gradient
        if gradient and colour.least_alpha < 1:
            self._use_form(under_its_mask(item, colour.paint(item.bounds)), *at)
        else:
            last, line = self._last_run
            # Workers leave text that shows through, or has a gradient, to be drawn by itself.
            is_solid = colour.alpha == 1 and not gradient
            before = last if line is at and is_solid else None
            self._operators.append(
                text_operators(self._shared, item, at[0], at[1], self._is_read, before)
            )
            if is_solid:
                self._last_run = (item, at)

    def shape(self, item: Shape, at: At) -> None:
        _, fill, pen, _ = item
        if (fill and (type(fill) is not Colour or fill.gradient)) or (pen and pen.colour.gradient):
            self._with_gradient(item, at)
        else:
            self._operators.append(f"q {_moved(at[0], at[1])}{self._shared.shape(item)} Q")

    def _with_gradient(self, item: Shape, at: At) -> None:
        for part, paint in painted_parts(item):
            if isinstance(paint, Gradient) and paint.least_alpha < 1:
                self._use_form(under_its_mask(part, paint), *at)
            elif isinstance(paint, Gradient) and not part.fill:
                name, self._objects[name] = self._shared.gradient_line(part, paint)
                self._operators.append(f"q {_moved(at[0], at[1])}/{name} Do Q")
            else:
                self._operators.append(f"q {_moved(at[0], at[1])}{self._shared.shape(part)} Q")

    def picture(self, item: Picture, at: At) -> None:
        (image, width, height), (x, y, outer) = item, at
        stored = self._shared.picture(image)
        self._objects[stored.name] = stored.reference
        self._need(image, (width, height), outer)
        self._operators.append(
            f"q {number(width)} 0 0 {number(-height)} {number(x)} {number(y + height)} cm "
            f"/{stored.name} Do Q"
        )

    def unprinted(self, item: Unprinted, at: At) -> None:
        if isinstance(item, Link | Anchor | Field):
            self._interact_if_shown(item, Matrix(x=at[0], y=at[1]).then(at[2]))

    def predrawn(self, item: Predrawn, at: At) -> None:
        x, y, outer = at
        spelling = self._shared.spelling(item.stand_ins) if item.stand_ins is not None else None
        outer = _shifted(outer, x, y)
        # In place, it is just what drawing its items now would give, so forms can be shared.
        self._operators += [f"q {_moved(x, y)}"] if x or y else []
        for part in item.parts:
            if isinstance(part, str):
                self._operators.append(
                    spelling.of(part) if spelling and not part.isascii() else part
                )
            else:
                alone = plain_frame(0.0, 0.0, (part.item,))
                self.items(alone, (part.x, part.y, part.outer.then(outer)))
        self._operators += ["Q"] if x or y else []

    def _interact_if_shown(self, item: Link | Anchor | Field, matrix: Matrix) -> None:
        """Each tile of a mat holds the whole mat, but has only the fields that it shows."""
        if not isinstance(item, Anchor):
            area = self._visible_part(matrix.bounds(item.rect))
            if area.width < 0 or area.height < 0:
                return
        self._interact(item, matrix)

    def _visible_part(self, area: Rect) -> Rect:
        for clip, transform in self._clips:
            area = area.within(transform.bounds(clip.bounds))
        return area

    def _interact(self, item: Link | Anchor | Field, matrix: Matrix) -> None:
        self.interactive.append((item, matrix))

    def _need(self, image: Image, size: tuple[float, float], outer: Matrix) -> None:
        width, height = self.pictures.get(image, (0.0, 0.0))
        self.pictures[image] = (
            max(width, size[0] * math.hypot(outer.a, outer.b)),
            max(height, size[1] * math.hypot(outer.c, outer.d)),
        )

    def _use_form(self, frame: Frame, x: float, y: float, outer: Matrix) -> None:
        forms = self._shared.forms
        if id(frame) not in forms.by_frame:
            forms.by_frame[id(frame)] = (frame, self._store(frame))
        form = forms.by_frame[id(frame)][1]
        self._objects[form.name] = form.reference
        for image, size in form.pictures.items():
            self._need(image, size, outer)
        alpha = self._shared.alpha("ca", frame.opacity) + self._shared.alpha("CA", frame.opacity)
        masking = self._masking(frame.mask, outer) if frame.mask else ""
        blending = self._shared.blend(frame.blend) if frame.blend not in ("", "normal") else ""
        self._blends |= form.blends or bool(blending)
        self._operators.append(f"q {_moved(x, y)}{masking}{blending}{alpha}/{form.name} Do Q")
        # A form cannot hold links or fields, so the page takes them at each use.
        for item, inner in () if frame.embedded else form.interactive:
            matrix = inner.then(Matrix(x=x, y=y)).then(outer)
            if type(item) is Field and item.entry and self._is_clipped(item, matrix):
                self.placed(Placed(item.entry, 0.0, 0.0, inner), (x, y, outer))
            else:
                self._interact_if_shown(item, matrix)

    def _masking(self, mask: Frame, outer: Matrix) -> str:
        form = self._store(mask, is_mask=True)
        for image, size in form.pictures.items():
            self._need(image, size, outer)
        return self._shared.mask(form)

    def _store(self, frame: Frame, is_mask: bool = False) -> StoredForm:
        inner, encoded = Content(self._shared), self._shared.drawings
        inner._fills_fields = self._fills_fields and not frame.embedded
        if id(frame) in encoded:
            operators, data = b"", encoded[id(frame)][1]
        else:
            inner._in_place(frame, 0.0, 0.0, IDENTITY)
            operators = inner.data
            data = zlib.compress(operators)
            if frame.drawing and b"/" not in operators:
                encoded[id(frame)] = (frame, data)
        clip = frame.clip or (frame.mask and frame.mask.clip)
        box = clip.bounds.grown(1.0) if clip else _EVERYWHERE
        group = "mask" if is_mask else "faded" if frame.is_group else ""
        # Viewers disagree about a group that is not isolated, once anything in it blends.
        if group == "faded" and (frame.mask or frame.blend or inner._blends):
            group = "isolated"
        # Poppler reads a form's tables again at each use, which is most of a texture's time.
        unused = {table: None for table, operator in _USED_BY.items() if operator not in operators}
        name, reference = self._shared.forms.add(data, box, group, inner.resources | unused)
        blends = inner._blends and not group
        return StoredForm(name, reference, inner.pictures, inner.interactive, blends)


@lru_cache(maxsize=1024)
def _turn(*values: float) -> str:
    return " ".join([f"{value + TIE_BREAK:.7f}".rstrip("0").rstrip(".") for value in values])


@lru_cache(maxsize=1024)
def _moved(x: float, y: float) -> str:
    offset = f"{x + TIE_BREAK:.3f} {y + TIE_BREAK:.3f}"
    return "" if offset == "0.000 0.000" else f"1 0 0 1 {offset} cm "


def _shifted(outer: Matrix, x: float, y: float) -> Matrix:
    return quickly(Matrix, (1.0, 0.0, 0.0, 1.0, x, y)).then(outer) if x or y else outer
