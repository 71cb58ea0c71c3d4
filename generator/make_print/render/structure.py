"""The tags of a PDF: what each thing is, and the order in which to read it."""

from dataclasses import field
from typing import Any

from make_print.model.frame import Role
from make_print.model.quick_dataclass import dataclass
from make_print.render.pdf_file import PdfFile, Reference, text

# Text in these needs no paragraph round it.
HOLDS_TEXT = frozenset(("P", "Lbl", "Caption", "Link", "Figure", *(f"H{n}" for n in range(1, 7))))
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">%s</rdf:li></rdf:Alt></dc:title>%s
</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>"""


@dataclass(eq=False, slots=True)
class Node:
    kind: str
    reference: Reference
    parent: "Node | None"
    role: Role | None = None
    # Nodes, (page, id) for marked content, and references to annotations.
    children: list[Any] = field(default_factory=list)


class Structure:
    def __init__(self, file: PdfFile) -> None:
        self._file, self._tree = file, file.reserve()
        self.root = Node("Document", file.reserve(), None)
        self._nodes: dict[Role, Node] = {}
        # The levels of the headings that are open, as their author numbered them.
        self._levels: list[int] = []
        # For each page, the node of each piece of content; for each annotation, its node.
        self._parents: list[Any] = []
        self._notes: dict[str, Reference] = {}
        # Something in the document falls short of PDF/UA.
        self.has_gaps = False

    def child(self, parent: Node, kind: str, role: Role | None = None) -> Node:
        if parent.kind == "LI" and kind not in ("Lbl", "LBody"):
            last = parent.children[-1] if parent.children else None
            parent = last if last and last.kind == "LBody" else self.child(parent, "LBody")
        node = Node(kind, self._file.reserve(), parent, role)
        parent.children.append(node)
        return node

    def enter(self, parent: Node, role: Role) -> Node:
        """The node for a frame. Frames with one role, such as a paragraph's lines, share one."""
        node = self._nodes.get(role)
        if node is None:
            kind = role.kind
            if parent.kind in HOLDS_TEXT and kind != "Figure":
                return parent
            if kind[0] == "H":
                # Levels may not be skipped.
                self._levels = [level for level in self._levels if level < int(kind[1])]
                self._levels.append(int(kind[1]))
                kind = f"H{len(self._levels)}"
            if kind == "Lbl" and parent.kind not in ("LI", "Note"):
                kind = "P"
            self.has_gaps |= kind == "Figure" and not role.alt.strip()
            node = self._nodes[role] = self.child(parent, kind, role)
        return node

    def key_for(self, entry: Any) -> int:
        """Files a page's nodes, or an annotation's node, for readers to find their way back."""
        self._parents.append(entry)
        return len(self._parents) - 1

    def finish(self, title: str) -> dict[str, Any]:
        """Entries for the catalogue."""
        self._write(self.root)
        numbered = [part for pair in enumerate(self._parents) for part in pair]
        names = [part for name in sorted(self._notes) for part in (text(name), self._notes[name])]
        tree = {
            "Type": "/StructTreeRoot",
            "K": self.root.reference,
            "ParentTree": self._file.add({"Nums": numbered}),
            "ParentTreeNextKey": len(self._parents),
            "IDTree": {"Names": names} if names else None,
        }
        claim = "" if self.has_gaps else "<pdfuaid:part>1</pdfuaid:part>"
        from html import escape

        packet = _XMP % (escape("".join(filter(str.isprintable, title))), claim)
        entries = {"Type": "/Metadata", "Subtype": "/XML", "Filter": None}
        return {
            "StructTreeRoot": self._file.add(tree, self._tree),
            "MarkInfo": {"Marked": True},
            "Metadata": self._file.add_stream(entries, packet.encode()),
        }

    def _write(self, node: Node) -> None:
        if node.kind == "Table":
            self._square_up(node)
        role, page, kids = node.role, None, []
        for child in node.children:
            if type(child) is tuple:
                page, (own, number) = page or child[0], child
                kids.append(number if own is page else {"Type": "/MCR", "Pg": own, "MCID": number})
            elif type(child) is Node:
                self._write(child)
                kids.append(child.reference)
            else:
                kids.append(child)
        parent = node.parent.reference if node.parent else self._tree
        entries: dict[str, Any] = {"S": f"/{node.kind}", "Pg": page, "K": kids, "P": parent}
        if role and role.alt.strip():
            entries["Alt"] = text(role.alt)
        if node.kind == "TH" or (role and role.columns > 1):
            in_head = node.parent and all(cell.kind == "TH" for cell in node.parent.children)
            scope = ("/Column" if in_head else "/Row") if node.kind == "TH" else None
            entries["A"] = {"O": "/Table", "Scope": scope, "ColSpan": role.columns if role else 1}
        if node.kind == "Note":
            self._notes[name := f"note{len(self._notes) + 1:06}"] = node.reference
            entries["ID"] = text(name)
        self._file.add(entries, node.reference)

    def _square_up(self, table: Node) -> None:
        """Every row must have as many cells as the longest."""
        widths = [sum(cell.role.columns for cell in row.children) for row in table.children]
        for row, width in zip(table.children, widths, strict=True):
            for _ in range(max(widths) - width):
                self.child(row, "TD")
