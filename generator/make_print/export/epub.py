"""A book as an EPUB 3 file. The same book always gives the same bytes."""

import io
import zipfile
from collections.abc import Iterator

from make_print.components.printout import Made
from make_print.export.epub_package import CONTAINER, FOLDER, package
from make_print.export.epub_pages import PAGE_STYLES, STYLE_SHEET, pages_of
from make_print.export.files import ExportContext, ExportedFile
from make_print.reflow.edition import ScreenEdition

# The earliest that a zip file can record.
_NO_TIME = (1980, 1, 1, 0, 0, 0)
_PACKED_ALREADY = (".png", ".jpg", ".woff")


def epub_files(made: Made, context: ExportContext) -> Iterator[ExportedFile]:
    settings, translate = context.typesetter.game.settings, context.typesetter.wording.of
    edition = ScreenEdition(
        context.typesetter.report, for_epub=True, inked=context.inked, translate=translate
    )
    book = edition.book(made)
    for fault in book.faults:
        context.typesetter.report.add(fault)
    context.tick(0.9)
    style_sheet, files = edition.finish()
    # A game's only book is the game, whatever its component is called.
    books = [each for each in context.typesetter.game.components.values() if each.kind == "book"]
    is_whole = len(books) == 1 or book.title.casefold() == settings.title.casefold()
    title = settings.title if is_whole else f"{settings.title}: {book.title}"
    pages = pages_of(book, title, translate)
    files = {STYLE_SHEET: (style_sheet + PAGE_STYLES).encode(), **pages, **files}
    contents = {"package.opf": package(book, title, settings, files, translate), **files}
    entries = {f"{FOLDER}/{name}": data for name, data in contents.items()}
    yield ExportedFile(
        f"{book.name}.epub", _zipped({"META-INF/container.xml": CONTAINER, **entries})
    )


def _zipped(entries: dict[str, bytes]) -> bytes:
    """A reader knows the format by its first entry, which must not be compressed."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in {"mimetype": b"application/epub+zip", **entries}.items():
            entry = zipfile.ZipInfo(name, _NO_TIME)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            if name != "mimetype" and not name.endswith(_PACKED_ALREADY):
                entry.compress_type = zipfile.ZIP_DEFLATED
            archive.writestr(entry, content)
    return data.getvalue()
