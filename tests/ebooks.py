"""Reads an EPUB back, as a reader would."""

import re
import unicodedata
import zipfile
from urllib.parse import unquote
from xml.etree import ElementTree

from exported import Exported

_INLINE = {"a", "span", "strong", "em", "code", "sub", "sup", "s"}
TYPE = "{http://www.idpf.org/2007/ops}type"


def parsed(data):
    root = ElementTree.fromstring(data)
    for node in root.iter():
        node.tag = node.tag.rpartition("}")[2]
    return root


def text_of(node):
    """With single spaces, and one between blocks."""

    def raw(node):
        inner = (node.text or "") + "".join(raw(child) + (child.tail or "") for child in node)
        return inner if node.tag in _INLINE else f" {inner} "

    return " ".join(raw(node).split())


def words_of(text):
    return re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", text).casefold())


class Ebook:
    def __init__(self, path):
        self.path = path
        with zipfile.ZipFile(path) as archive:
            self.files = {n.removeprefix("book/"): archive.read(n) for n in archive.namelist()}
        self.package, self.nav = parsed(self.files["package.opf"]), parsed(self.files["nav.xhtml"])
        paths = {item.get("id"): item.get("href") for item in self.package.iter("item")}
        order = [paths[item.get("idref")] for item in self.package.iter("itemref")]
        self.pages = {name: parsed(self.files[name]).find("body") for name in order}
        self.css = self.files["style.css"].decode()

    @property
    def text(self):
        return " ".join(map(text_of, self.pages.values()))

    def all(self, path):
        return [node for page in self.pages.values() for node in page.iterfind(f".//{path}")]

    def texts(self, path):
        return [text_of(node) for node in self.all(path)]

    def look(self, node):
        """What the style sheet says of its classes, for any width."""
        rules = (
            re.findall(rf"\.{name} {{(.*)}}", self.css) for name in node.get("class", "").split()
        )
        return " ".join(rule for found in rules for rule in found)

    def target(self, link):
        """The element that a link leads to, and its parent."""
        name, _, wanted = link.get("href").partition("#")
        page = (
            self.pages[name] if name else next(p for p in self.pages.values() if link in p.iter())
        )
        (found,) = [(n, up) for up in page.iter() for n in up if n.get("id") == unquote(wanted)]
        return found

    def by_page(self):
        """The text that follows each mark of a printed page."""
        marked = " ".join(ElementTree.tostring(page, "unicode") for page in self.pages.values())
        parts = re.split(r'<span [^>]*aria-label="([^"]*)" role="doc-pagebreak"[^>]*>', marked)
        texts = (re.sub("<[^>]*>", "", part) for part in parts[2::2])
        return dict(zip(parts[1::2], texts, strict=True))


def ebook(desk, files, **options):
    """The game's `book`, which must export without a word."""
    made = Exported(desk, files, "epub", options)
    assert made.result.ok and not made.said, made.said
    return Ebook(made.files["book.epub"])
