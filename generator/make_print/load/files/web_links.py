"""Knows a link to the web by sight, and the name of the file that its picture is kept in."""

import hashlib
import re
import unicodedata
from urllib.parse import unquote

from make_print.model.lazy_pattern import lazy_pattern

# Where `pull` keeps the pictures that cells link to.
LINKED_ART = "art/linked"
_LINK = re.compile(r"https?://[^\s/]", re.IGNORECASE)
# A formula that reached a CSV file as text.
_IMAGE = re.compile(r'=\s*image\s*\(\s*"([^"]+)"\s*(?:[,;][\d\s,;]*)?\)', re.IGNORECASE)
_DEVICE = lazy_pattern(r"(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\..*)?", re.I)
_NOT_IN_A_NAME = frozenset('<>:"/\\|?*')
_LONGEST_NAME = 120


def is_web_link(text: str) -> bool:
    return bool(_LINK.match(text))


def picture_link(cell: str) -> str:
    """The link that a cell holds, bare or as `=IMAGE("…")`, or else nothing."""
    formula = _IMAGE.fullmatch(text := cell.strip())
    link = formula[1].strip() if formula else text
    return link if is_web_link(link) and "\n" not in link else ""


def linked_name(link: str) -> str:
    """Its file's name, less the ending. It follows from the link, so a build needs no list."""
    last = unquote(re.split("[?#]", link, maxsplit=1)[0].rpartition("/")[2])
    words = re.findall("[a-z0-9]+", last.rpartition(".")[0].lower())
    digest = hashlib.sha256(link.encode(errors="replace")).hexdigest()[:12]
    return f"{'-'.join(words)[:40] or 'picture'}-{digest}"


def is_portable_name(name: str) -> bool:
    """Whether it names one visible, ordinary file on every system."""
    return (
        0 < len(name.encode(errors="replace")) <= _LONGEST_NAME
        and name == name.strip(". ")
        and not name.startswith("~$")
        and name.isprintable()
        and _NOT_IN_A_NAME.isdisjoint(name)
        and not _DEVICE.fullmatch(name)
    )


def portable_name(text: str, otherwise: str) -> str:
    """The nearest such name to what a server has offered."""
    letters = unicodedata.normalize("NFC", text[:200])
    kept = "".join(c if c.isprintable() and c not in _NOT_IN_A_NAME else " " for c in letters)
    name = " ".join(kept.split()).encode()[:100].decode(errors="ignore").strip(". ")
    return name if is_portable_name(name) else otherwise
