"""Writes a document as a PDF. The same document always gives the same bytes."""

from collections.abc import Iterable
from itertools import repeat
from typing import Any

from make_print.model.document import Document, PageGroup
from make_print.model.frame import Anchor, Field, Frame, Link
from make_print.model.shapes.geometry import Matrix
from make_print.render.cmyk import PDF_X_INFO, Separation
from make_print.render.content import Content
from make_print.render.form import Form
from make_print.render.navigation import (
    Bookmark,
    Destination,
    add_outline,
    link_annotation,
    page_labels,
)
from make_print.render.pdf_file import PdfFile, Reference, text
from make_print.render.resources import EncodedForms, Resources
from make_print.render.structure import Node, Structure
from make_print.render.tagged_content import TaggedContent

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge", "": "/Simplex"}
# A link lands this far above its anchor, so that the heading is not against the window's edge.
_HEADROOM = 12.0
_Interactive = tuple[Link | Anchor | Field, Matrix, Node | None]


def write_pdf(document: Document, drawings: EncodedForms, cmyk: Separation | None = None) -> bytes:
    """Give the same `drawings` for all of a kit's files, so that their art is encoded once.

    With `cmyk` it is PDF/X-1a, and must have no transparency, links or fields.
    """
    writer = _Writer(document, drawings, cmyk)
    for section in document.sections:
        writer.add_section(section)
    return writer.finish()


class _Writer:
    def __init__(self, document: Document, drawings: EncodedForms, cmyk: Separation | None) -> None:
        self._document, self._file = document, PdfFile((1, 3) if cmyk else (1, 7))
        self._shared = Resources(self._file, drawings, cmyk)
        self._shared.is_fillable = document.fillable and not cmyk
        self._shared.detail, self._shared.compression = document.detail, document.compression
        self._form = Form(self._shared)
        self._structure = Structure(self._file) if document.tagged else None
        self._tree = self._file.reserve()
        self._pages: list[Reference] = []
        self._bookmarks: list[Bookmark] = []

    def add_section(self, section: PageGroup) -> None:
        anchors: dict[str, Destination] = {}
        waiting = []
        for index, frame in enumerate(section.pages):
            page = self._file.reserve()
            self._pages.append(page)
            if section.title and not index:
                self._bookmarks.append(Bookmark(section.title, 0, [page, "/Fit"]))
            entries, interactive = self._draw(frame, page)
            for item, matrix, _ in interactive:
                if isinstance(item, Anchor):
                    destination = [page, "/XYZ", "null", matrix.y + _HEADROOM, "null"]
                    for name in (item.name, *item.aliases):
                        anchors.setdefault(name, destination)
                    if item.level:
                        self._bookmarks.append(Bookmark(item.title, item.level, destination))
            waiting.append((page, entries, interactive))
        # A link may lead forward, so pages are finished only when all anchors are known.
        for page, entries, interactive in waiting:
            made = (self._annotate(each, page, anchors) for each in interactive)
            annotations = [annotation for annotation in made if annotation]
            self._file.add({**entries, "Annots": annotations or None}, page)

    def _annotate(
        self, each: _Interactive, page: Reference, anchors: dict[str, Destination]
    ) -> Reference | None:
        item, matrix, owner = each
        link = (
            link_annotation(item, matrix.bounds(item.rect), anchors)
            if isinstance(item, Link)
            else None
        )
        if not link and not (isinstance(item, Field) and self._document.fillable):
            return None
        key = self._structure.key_for(owner.reference) if self._structure and owner else None
        if isinstance(item, Field):
            annotation = self._form.add(item, matrix, page, key)
        else:
            annotation = self._file.add({**(link or {}), "StructParent": key})
        if owner:
            owner.children.append({"Type": "/OBJR", "Obj": annotation, "Pg": page})
        return annotation

    def _draw(self, frame: Frame, page: Reference) -> tuple[dict[str, Any], list[_Interactive]]:
        structure = self._structure
        content = (
            TaggedContent(self._shared, structure, page) if structure else Content(self._shared)
        )
        content.draw_page(frame)
        entries = {
            "Type": "/Page",
            "Parent": self._tree,
            "MediaBox": frame.rect,
            "Resources": content.resources,
            "Contents": self._file.add_stream({}, content.data),
        }
        if self._document.bleed:
            top, right, bottom, left = self._document.bleed(len(self._pages) - 1)
            trim = [left, bottom, frame.width - right, frame.height - top]
            entries |= {"TrimBox": trim, "BleedBox": frame.rect}
        owners: Iterable[Node | None] = repeat(None)
        if structure and isinstance(content, TaggedContent):
            entries |= {"StructParents": structure.key_for(content.parents), "Tabs": "/S"}
            owners = content.owners
        return entries, [
            (*each, owner) for each, owner in zip(content.interactive, owners, strict=False)
        ]

    def finish(self) -> bytes:
        document, file = self._document, self._file
        self._shared.finish()
        file.add({"Type": "/Pages", "Kids": self._pages, "Count": len(self._pages)}, self._tree)
        info = {"Title": text(document.title), "Creator": "(make-print)"}
        if cmyk := self._shared.cmyk:
            return file.finish({"Pages": self._tree, **cmyk.output_intent(file)}, info | PDF_X_INFO)
        catalog = {
            "Pages": self._tree,
            "AcroForm": self._form.finish(),
            "Lang": text(document.language),
            "Outlines": add_outline(file, self._bookmarks),
            "PageLabels": page_labels(document.folios),
            "PageLayout": "/TwoPageRight" if document.spreads else None,
            "ViewerPreferences": {
                "PrintScaling": "/None",
                "Duplex": _DUPLEX[document.duplex],
                "DisplayDocTitle": True,
                "Direction": "/R2L" if document.is_rtl else None,
            },
        }
        if self._structure:
            self._structure.has_gaps |= self._shared.lacks_a_glyph
            catalog |= self._structure.finish(document.title)
        return file.finish(catalog, info)
