"""Links, bookmarks and the names of pages."""

from collections.abc import Sequence
from dataclasses import field
from typing import Any
from urllib.parse import quote

from make_print.model.frame import Link
from make_print.model.quick_dataclass import dataclass
from make_print.model.shapes.geometry import Rect
from make_print.render.pdf_file import PdfFile, Reference, text

# A page, and where on it to scroll to.
Destination = list[Any]


@dataclass
class Bookmark:
    title: str
    level: int
    destination: Destination
    children: list["Bookmark"] = field(default_factory=list)


def link_annotation(
    link: Link, rect: Rect, anchors: dict[str, Destination]
) -> dict[str, Any] | None:
    entries = {"Type": "/Annot", "Subtype": "/Link", "Rect": rect, "Border": [0, 0, 0]}
    entries["Contents"] = text(link.words or link.target.lstrip("#"))
    if not link.target.startswith("#"):
        address = quote(link.target, safe="%/:?#[]@!$&'()*+,;=")
        return {**entries, "A": {"S": "/URI", "URI": text(address)}}
    destination = anchors.get(link.target[1:])
    return {**entries, "Dest": destination} if destination else None


def add_outline(file: PdfFile, bookmarks: Sequence[Bookmark]) -> Reference | None:
    if not bookmarks:
        return None
    path = [Bookmark("", -1, [])]
    for bookmark in bookmarks:
        while path[-1].level >= bookmark.level:
            path.pop()
        path[-1].children.append(bookmark)
        path.append(bookmark)
    root, top = file.reserve(), path[0].children
    return file.add({"Type": "/Outlines", "Count": len(top), **_branch(file, top, root)}, root)


def _branch(file: PdfFile, bookmarks: list[Bookmark], parent: Reference) -> dict[str, Any]:
    own = [file.reserve() for _ in bookmarks]
    references = [None, *own, None]
    for index, (bookmark, reference) in enumerate(zip(bookmarks, own, strict=True), 1):
        entries = {
            "Title": text(bookmark.title),
            "Parent": parent,
            "Dest": bookmark.destination,
            "Prev": references[index - 1],
            "Next": references[index + 1],
        }
        if bookmark.children:
            entries |= _branch(file, bookmark.children, reference)
            entries["Count"] = -len(bookmark.children)
        file.add(entries, reference)
    return {"First": references[1], "Last": references[-2]}


def page_labels(folios: Sequence[str]) -> dict[str, Any] | None:
    if all(folio == str(number) for number, folio in enumerate(folios, 1)):
        return None
    pairs = ((index, {"P": text(folio)}) for index, folio in enumerate(folios))
    return {"Nums": [part for pair in pairs for part in pair]}
