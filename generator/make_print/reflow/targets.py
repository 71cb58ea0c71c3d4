"""One book's ids, and the links that lead to them, which are joined up once all are known."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote

from make_print.model.device_names import DEVICE_NAME
from make_print.model.poured import Poured
from make_print.reflow.markup import Markup

_WEB = re.compile(r"(?i)(https?://)((?:[^/?#@]*@)?[^/?#:@]+(?::\d{1,5})?)([/?#].*)?", re.DOTALL)
_HOST = re.compile(r"(?:[\w.~%:-]*@)?[a-z\d]([\w-]*\.)*[a-z\d-]+\.?(?::\d+)?", re.IGNORECASE)
_LONE_PERCENT = re.compile(r"%(?![\da-fA-F]{2})")


class Landing(NamedTuple):
    """Where a link leads: a chapter's file, without its suffix, and an id in it."""

    stem: str
    id: str

    def href(self, suffix: str, here: str = "") -> str:
        return f"{'' if here == self.stem else self.stem + suffix}#{quote(self.id)}"


class UniqueNames:
    """Different even where case does not count."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._counts = dict.fromkeys(taken, 1)

    def take(self, base: str) -> str:
        name = base
        while name.lower() in self._counts or DEVICE_NAME.fullmatch(name):
            count = self._counts[base.lower()] = self._counts.get(base.lower(), 1) + 1
            name = f"{base}-{count}"
        self._counts[name.lower()] = 1
        return name


def file_stem(name: str) -> str:
    """In ASCII, which every reader and server takes. Other scripts are told apart by a digest."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.lower()))
    stem = re.sub(r"[^a-z0-9]+", "-", bare).strip("-")[:48].strip("-")
    if stem and not any(letter.isalpha() and not letter.isascii() for letter in bare):
        return stem
    return f"{stem or 'chapter'}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:6]}"


def web_address(target: str) -> str:
    """With all that an address cannot hold encoded; "" unless it is for the web or for mail."""
    if target.lower().startswith("mailto:"):
        return f"mailto:{_encoded(target[7:])}" if target[7:].strip() else ""
    if not (parts := _WEB.fullmatch(target.strip())):
        return ""
    try:
        host = parts[2] if parts[2].isascii() else parts[2].encode("idna").decode()
    except UnicodeError:
        return ""
    path, mark, fragment = (parts[3] or "").partition("#")
    rest = _encoded(path) + mark + _encoded(fragment)
    return parts[1].lower() + host + rest if _HOST.fullmatch(host) else ""


def _encoded(text: str) -> str:
    return quote(_LONE_PERCENT.sub("%25", text), "%/?:@!$&'()*+,;=", errors="replace")


class Targets:
    def __init__(self, poured: Poured, ids: UniqueNames) -> None:
        self._poured, self._ids = poured, ids
        # Of the chapter that is being written.
        self.stem = ""
        self._landings: dict[str, Landing] = {}
        self._links: list[tuple[Markup, str, tuple[str, ...]]] = []
        # Each printed page's folio, and where it starts.
        self.pages: list[tuple[str, Landing]] = []

    def landing(self, names: Iterable[str], page: int | None = None) -> str:
        """An id for a place with these names, or "" if earlier places have them all."""
        if page is None:
            page = max(len(self.pages) - 1, 0)
        # An index term has a place on each of its pages.
        folio = self._poured.folios[page] if self._poured.folios else ""
        named = (f"{name} {folio}" if name.startswith("@") else name for name in names if name)
        if not (new := [name for name in named if name not in self._landings]):
            return ""
        landing = Landing(self.stem, self.new_id(new[0]))
        self._landings |= dict.fromkeys(new, landing)
        return landing.id

    def new_id(self, name: str) -> str:
        base = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", name)).strip("-")
        return self._ids.take(base[:80] or "place")

    def turn_to(self, page: int | None) -> list[Markup]:
        """A mark for each printed page up to this one that has none yet."""
        marks = []
        for folio in self._poured.folios[len(self.pages) : 0 if page is None else page + 1]:
            landing = Landing(self.stem, self._ids.take(f"page-{folio}"))
            self._landings.setdefault(f"page:{folio}", landing)
            self.pages.append((folio, landing))
            marks.append(Markup("span", id=landing.id, aria_label=folio).meaning("pagebreak"))
        return marks

    def link(self, node: Markup, *targets: str) -> Markup:
        """It will lead to the first of these that exists."""
        self._links.append((node, self.stem, targets))
        return node

    def join(self, suffix: str) -> None:
        """A link that leads nowhere is left as its words."""
        for node, stem, targets in self._links:
            found = (self._landings.get(each[1:]) for each in targets if each.startswith("#"))
            landing = next(filter(None, found), None)
            if href := landing.href(suffix, stem) if landing else web_address(targets[0]):
                node.attributes["href"] = href
            else:
                node.tag = "div" if node.attributes.get("class") == "block" else "span"
                node.attributes.pop("role", "")
                node.attributes.pop("epub:type", "")
