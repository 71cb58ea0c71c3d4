"""Draws a page with each piece marked as part of the document's structure, or as decoration."""

from collections.abc import Callable
from typing import Any

from make_print.model.frame import (
    BLEED,
    DECORATION,
    Anchor,
    Field,
    Frame,
    Link,
    Picture,
    Shape,
    Text,
)
from make_print.model.shapes.geometry import Matrix
from make_print.model.walk import find_all
from make_print.render.content import At, Content
from make_print.render.pdf_file import Reference
from make_print.render.resources import Resources
from make_print.render.structure import Node, Structure


class TaggedContent(Content):
    _repeats_parts = False

    def __init__(self, shared: Resources, structure: Structure, page: Reference) -> None:
        super().__init__(shared)
        self._structure, self._page = structure, page
        self._node = structure.root
        # Inside a piece that is already marked, as a figure or as decoration.
        self._is_marked = False
        self._link: Node | None = None
        self.parents: list[Reference] = []
        # The node of each link and field, in the order of `interactive`.
        self.owners: list[Node | None] = []

    def _open(self, node: Node | None) -> None:
        if node is None:
            self._operators.append("/Artifact BMC")
            return
        self._operators.append(f"/{node.kind}<</MCID {len(self.parents)}>>BDC")
        node.children.append((self._page, len(self.parents)))
        self.parents.append(node.reference)

    def _text_node(self) -> Node:
        return self._node if self._node.holds_text else self._structure.child(self._node, "P")

    def _frame(self, frame: Frame, x: float, y: float, outer: Matrix) -> None:
        role, around = frame.role, self._node
        if self._is_marked or (role and frame.is_entry):
            super()._frame(frame, x, y, outer)
            return
        if role and (role is BLEED or frame.is_shadow):
            role = DECORATION
        if role and role is not DECORATION:
            self._node = self._structure.enter(around, role)
        is_form = frame.shared or frame.is_group
        if role is DECORATION or is_form or (role and (role.kind == "Figure" or role.reads)):
            # A form cannot be marked within, so it is one piece.
            has_text = role is not DECORATION and not frame.drawing and any(find_all(frame, Text))
            is_figure = role is not None and role.kind == "Figure"
            self._open(self._text_node() if has_text or is_figure else None)
            self._is_marked = True
            super()._frame(frame, x, y, outer)
            self._is_marked = False
            self._operators.append("EMC")
        else:
            super()._frame(frame, x, y, outer)
        self._node = around

    def text(self, item: Text, at: At) -> None:
        self._marked(super().text, item, at)

    def shape(self, item: Shape, at: At) -> None:
        self._marked(super().shape, item, at)

    def picture(self, item: Picture, at: At) -> None:
        self._marked(super().picture, item, at)

    def _marked(
        self, draw: Callable[[Any, At], None], item: Text | Shape | Picture, at: At
    ) -> None:
        if self._is_marked:
            draw(item, at)
            return
        self._open((self._link or self._text_node()) if type(item) is Text else None)
        self._link = None
        draw(item, at)
        self._operators.append("EMC")

    def _interact(self, item: Link | Anchor | Field, matrix: Matrix) -> None:
        super()._interact(item, matrix)
        parent = self._node
        while parent.kind in ("Table", "TR", "L") and parent.parent:
            parent = parent.parent
        kind = {Link: "Link", Field: "Form"}.get(type(item))
        self.owners.append(self._structure.child(parent, kind) if kind else None)
        if isinstance(item, Link) and item.words and not self._is_marked:
            self._link = self.owners[-1]
