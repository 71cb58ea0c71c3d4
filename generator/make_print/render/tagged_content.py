"""Draws a page with each piece marked as part of the document's structure, or as decoration."""

from collections.abc import Callable
from typing import Any

from make_print.model.frame import (
    DECORATION,
    ENTRY,
    RIM,
    SHADOW,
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
from make_print.render.structure import HOLDS_TEXT, Node, Structure

# The kinds of role that a screen reader passes over. Bleed is decoration too.
_UNREAD = frozenset((DECORATION.kind, SHADOW.kind, RIM.kind))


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
        number = len(self.parents)
        self._operators.append(f"/{node.kind}<</MCID {number}>>BDC")
        node.children.append((self._page, number))
        self.parents.append(node.reference)

    def _text_node(self) -> Node:
        node = self._node
        return node if node.kind in HOLDS_TEXT else self._structure.child(node, "P")

    def _frame(self, frame: Frame, x: float, y: float, outer: Matrix) -> None:
        role, around = frame.role, self._node
        if self._is_marked or (role and role.kind == ENTRY.kind):
            Content._frame(self, frame, x, y, outer)
            return
        if role and role.kind in _UNREAD:
            role = DECORATION
        elif role:
            self._node = self._structure.enter(around, role)
        is_form = frame.shared or frame.is_group
        if role is DECORATION or is_form or (role and (role.kind == "Figure" or role.reads)):
            # A form cannot be marked within, so it is one piece.
            has_text = role is not DECORATION and not frame.drawing and any(find_all(frame, Text))
            is_figure = role is not None and role.kind == "Figure"
            self._open(self._text_node() if has_text or is_figure else None)
            self._is_marked = True
            Content._frame(self, frame, x, y, outer)
            self._is_marked = False
            self._operators.append("EMC")
        else:
            self._in_place(frame, x, y, outer)
        self._node = around

    def text(self, item: Text, at: At) -> None:
        if self._is_marked:
            Content.text(self, item, at)
            return
        self._open(self._link or self._text_node())
        self._link = None
        Content.text(self, item, at)
        self._operators.append("EMC")

    def shape(self, item: Shape, at: At) -> None:
        self._as_decoration(Content.shape, item, at)

    def picture(self, item: Picture, at: At) -> None:
        self._as_decoration(Content.picture, item, at)

    def _as_decoration(
        self, draw: Callable[[Content, Any, At], None], item: Shape | Picture, at: At
    ) -> None:
        if self._is_marked:
            draw(self, item, at)
            return
        self._open(None)
        self._link = None
        draw(self, item, at)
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
