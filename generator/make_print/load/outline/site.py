"""What a site generator's settings say of the book in its folder."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from make_print.load.data.values import Cell, Record, Value
from make_print.load.data.yaml_file import read_yaml
from make_print.load.files.encoding import decode
from make_print.load.files.folder import LARGEST_TEXT, Folder
from make_print.model.diagnostic import ContentError, Place, Report

# Each settings file, the key that names its folder of pages, and the usual such folder.
_GENERATORS = {
    "book.toml": ("src", "src"),
    "mkdocs.yml": ("docs_dir", "docs"),
    "mkdocs.yaml": ("docs_dir", "docs"),
    ".gitbook.yaml": ("root", ""),
    "book.json": ("root", ""),
    "_config.yml": ("source", ""),
    **{
        f"{name}.{suffix}": ("contentDir", "content")
        for name in ("hugo", "config", "config/_default/hugo", "config/_default/config")
        for suffix in ("toml", "yaml")
    },
    **{f"docusaurus.config.{suffix}": ("", "docs") for suffix in ("js", "ts", "mjs")},
}


class Site(NamedTuple):
    # The folder that its pages are in.
    pages: Path
    settings: Path | None = None
    text: str = ""

    def fact(self, *keys: str) -> Cell:
        """A plain setting, in whichever language the file is. Some are code, so none is run."""
        indent = "" if self.settings and self.settings.suffix in (".yml", ".yaml") else r"[ \t]*"
        value = r"""(\["[^\[\]]*\]|"[^"\n]*"|'[^'\n]*')|([^\s"'>|\[{!&*][^\n#]*)"""
        for key in keys:
            if found := re.search(rf"""(?m)^{indent}"?{key}"? *[:=] *(?:{value})""", self.text):
                line = self.text.count("\n", 0, found.start()) + 1
                is_code = self.settings and self.settings.suffix in (".js", ".ts", ".mjs")
                quoted = [text for _, text in re.findall(r"""(["'])(.*?)\1""", found[1] or "")]
                words = ", ".join(quoted) or ("" if is_code else found[2] or "")
                return Cell(words.strip(), Place(str(self.settings), line, 1))
        return Cell("")

    def block(self, key: str) -> Value:
        """One key of its YAML. The rest is not parsed, since it often has a program's own tags."""
        found = re.search(rf"(?m)^{key}:.*(?:\n(?![^\s#-]).*)*", self.text)
        if not (found and self.settings):
            return []
        above = "\n" * self.text.count("\n", 0, found.start())
        read = read_yaml(above + found[0], self.settings, Report())
        return read.fields.get(key, []) if isinstance(read, Record) else []

    @property
    def has_nav(self) -> bool:
        return bool(self.settings and self.settings.stem == "mkdocs")

    @property
    def collections(self) -> list[str]:
        """Jekyll's folders that hold pages although they start with `_`."""
        with suppress(ContentError):
            given = self.block("collections")
            names = given.fields if isinstance(given, Record) else given
            return [f"_{name}" for name in names if isinstance(name, str)]
        return []


def quiet_text(path: Path, folder: Folder) -> str:
    """The text of a file that only guides a guess, or "" if it cannot be read."""
    try:
        return decode(folder.read_bytes(path, LARGEST_TEXT), path, Report())
    except ContentError:
        return ""


def site_in(top: Path, folder: Folder) -> Site:
    for name, (key, usual) in _GENERATORS.items():
        with suppress(ContentError):
            if settings := folder.find(name, top):
                site = Site(top, settings, quiet_text(settings, folder))
                pages = folder.find((key and site.fact(key)) or usual, top)
                if pages and pages.is_dir() and folder.as_own(pages).is_relative_to(top):
                    return site._replace(pages=folder.as_own(pages))
    return Site(top)


def folder_facts(here: Path, folder: Folder) -> Record:
    """Docusaurus keeps a folder's `label` and `position` in a file of their own."""
    for name in ("_category_.json", "_category_.yml", "_category_.yaml"):
        with suppress(ContentError):
            if path := folder.find(name, here):
                facts = read_yaml(quiet_text(path, folder).expandtabs(), path, Report())
                if isinstance(facts, Record):
                    return facts
    return Record.of()
