"""An EPUB's package document: what the book is, what files it has, and their order."""

import html
import uuid
from collections.abc import Iterator, Mapping

from make_print.export.epub_pages import NAV, SUFFIX, direction_of
from make_print.load.outline.headings import plain_words
from make_print.load.settings.schema import GameSettings
from make_print.model.writing.saying import Translate
from make_print.reflow import wording
from make_print.reflow.edition import ScreenBook
from make_print.reflow.markup import escaped, tidy

FOLDER = "book"
CONTAINER = f"""\
<?xml version="1.0" encoding="utf-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles>
<rootfile full-path="{FOLDER}/package.opf" media-type="application/oebps-package+xml"/>
</rootfiles>
</container>
""".encode()
# The format asks for one, and the real one would make each export differ.
_MODIFIED = "2000-01-01T00:00:00Z"
_TYPES = {"xhtml": "application/xhtml+xml", "css": "text/css", "txt": "text/plain"}
_TYPES |= {"png": "image/png", "jpg": "image/jpeg", "woff": "font/woff"}


def package(
    book: ScreenBook,
    title: str,
    settings: GameSettings,
    files: Mapping[str, bytes],
    translate: Translate,
) -> bytes:
    ids = {path: f"file-{number}" for number, path in enumerate(files, 1)}
    cover = book.cover.picture.path if book.cover else ""
    properties = {NAV: ' properties="nav"', cover: ' properties="cover-image"'}
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>',
        '<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="book" '
        f'xml:lang="{book.language}"{direction_of(book)}>',
        '<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">',
        *_metadata(book, title, settings),
        *(
            f'<meta property="schema:{name}">{value}</meta>'
            for name, value in _access(book, files, translate)
        ),
        # Older readers look for the cover here.
        *([f'<meta name="cover" content="{ids[cover]}"/>'] if cover else []),
        "</metadata>\n<manifest>",
        *(
            f'<item id="{name}" href="{path}" media-type="{_TYPES[path.rpartition(".")[2]]}"'
            f"{properties.get(path, '')}/>"
            for path, name in ids.items()
        ),
        "</manifest>",
        '<spine page-progression-direction="rtl">' if book.is_rtl else "<spine>",
        *(f'<itemref idref="{ids[p]}"/>' for p in files if p.endswith(SUFFIX) and p != NAV),
        "</spine>\n</package>\n",
    ]
    return "\n".join(lines).encode()


def _metadata(book: ScreenBook, title: str, settings: GameSettings) -> Iterator[str]:
    # It stays the same from draft to draft, so that a reader takes a new file for the same book.
    name = escaped(f"make-print:{settings.title}/{book.name}/{book.language}")
    yield f'<dc:identifier id="book">{uuid.uuid5(uuid.NAMESPACE_URL, name).urn}</dc:identifier>'
    facts = {
        "title": tidy(title) or book.name,
        "language": book.language,
        "description": plain_words(settings.subtitle),
        "creator": plain_words(settings.short_credit or settings.credit),
        "rights": plain_words(settings.credit),
    }
    for key, value in facts.items():
        yield from [f"<dc:{key}>{escaped(tidy(value))}</dc:{key}>"] if tidy(value) else ()
    yield f'<meta property="dcterms:modified">{_MODIFIED}</meta>'


def _access(
    book: ScreenBook, files: Mapping[str, bytes], translate: Translate
) -> Iterator[tuple[str, str]]:
    """Only what is so: its text alone is enough just if every picture is described."""
    has_pictures = any(path.startswith("pictures/") for path in files)
    features = ["tableOfContents", "readingOrder", "displayTransformability"]
    features += ["structuralNavigation"] * any(each.headings for each in book.chapters)
    features += ["printPageNumbers"] * bool(book.pages)
    features += ["alternativeText"] * (has_pictures and not book.undescribed)
    yield from (("accessMode", mode) for mode in ("textual", "visual")[: 1 + has_pictures])
    yield "accessModeSufficient", "textual,visual" if book.undescribed else "textual"
    yield from (("accessibilityFeature", feature) for feature in features)
    yield "accessibilityHazard", "none"
    summary = [wording.DESCRIBED, *[wording.UNDESCRIBED] * bool(book.undescribed)]
    yield "accessibilitySummary", html.escape(tidy(" ".join(map(translate, summary))), quote=False)
