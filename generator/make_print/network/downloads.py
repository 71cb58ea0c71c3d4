"""Fetches a table or a picture, and makes sure by its content that it is one."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from make_print.load.data.reader import DATA_SUFFIXES, WORKBOOK_SUFFIXES
from make_print.load.files.folder import LARGEST_TEXT
from make_print.load.files.web_links import portable_name
from make_print.model.diagnostic import ContentError
from make_print.network.client import Client
from make_print.network.replies import SHARE_IT, Reply, cut_short, too_large
from make_print.network.share_links import direct_link
from make_print.resources.pictures.bitmaps import inspect

LARGEST_FILE = 50 * 2**20
_PAGE = re.compile(r"<(?:!doctype|!--|\?xml|html|head|body|meta|script|title)")
_JSON = re.compile(r'(?:\[\s*)*\{\s*["}]|\[\s*["\]]')
_BY_MEDIA_TYPE = {"tab-separated": ".tsv", "yaml": ".yaml", "ndjson": ".jsonl", "jsonl": ".jsonl"}
_DIRECTLY = "link to the file itself, not to a page that shows it"


class Download(NamedTuple):
    data: bytes
    # A name for it that is safe on any system, and the ending that suits what it holds.
    stem: str
    suffix: str


def fetch_table(
    client: Client, link: str, suffix: str = "", every_worksheet: bool = False, old: bytes = b""
) -> Download:
    """`suffix` is that of the file that it must fill, if there is one, and `old` is in it now."""
    limit = LARGEST_FILE if suffix in ("", *WORKBOOK_SUFFIXES) else LARGEST_TEXT
    reply = client.fetch(direct_link(link, suffix, every_worksheet), limit)
    start, offered = _start(reply), PurePosixPath(reply.name.replace("\\", "/"))
    if not start:
        raise ContentError(f"the reply from {reply.host} is empty", "check the link")
    if _is_page(reply):
        message = f"{reply.host} sent a web page, such as a sign-in page, and not a table"
        raise ContentError(message, f"{_DIRECTLY}, and {SHARE_IT}")
    is_workbook, is_json = reply.data.startswith(b"PK\x03\x04"), bool(_JSON.match(start))
    if not is_workbook and len(reply.data) > LARGEST_TEXT:
        raise too_large(reply.host, LARGEST_TEXT)
    found = _suffix(reply, offered, is_workbook, is_json)
    if suffix and (
        is_workbook != (suffix in WORKBOOK_SUFFIXES) or (is_json and suffix in (".csv", ".tsv"))
    ):
        message = f"{reply.host} sent a {found} file, not a {suffix} file"
        raise ContentError(message, f"check the link, or end the file's name with {found}")
    if (suffix or found) in (".csv", ".tsv") and not reply.is_measured and _ends_early(reply.data):
        raise cut_short(reply.host)
    if not reply.is_measured and _is_start_of(reply.data, old):
        message = f"the reply from {reply.host} is only the old file's start, so it seems cut short"
        raise ContentError(message, "try again; if its end was removed, delete the old file first")
    stem = offered.stem if offered.suffix.lower() in DATA_SUFFIXES else offered.name
    return Download(reply.data, portable_name(stem, "cards"), suffix or found)


def _suffix(reply: Reply, offered: PurePosixPath, is_workbook: bool, is_json: bool) -> str:
    named = offered.suffix.lower()
    if is_workbook:
        return ".ods" if b"opendocument" in reply.data[:100] else ".xlsx"
    if named in (".md", ".markdown", ".pdf") or reply.media_type.startswith("image/"):
        raise ContentError("only a table is read from a link", "download it, and give the file")
    if named in DATA_SUFFIXES and named not in (*WORKBOOK_SUFFIXES, ".csv", ".tsv"):
        return named
    typed = (ending for word, ending in _BY_MEDIA_TYPE.items() if word in reply.media_type)
    return next(typed, ".json" if is_json else ".tsv" if named == ".tsv" else ".csv")


def _start(reply: Reply) -> str:
    """Enough to know it by, in whatever encoding."""
    return reply.data[:4000].replace(b"\0", b"").decode("utf-8", "ignore").lstrip("\ufeff \t\r\n")


def _is_page(reply: Reply) -> bool:
    """Servers give tables the type of a page too, so the type alone does not tell."""
    start = _start(reply).lower()
    return bool(_PAGE.match(start)) or (start.startswith("<") and "html" in reply.media_type)


def _ends_early(data: bytes) -> bool:
    """With no length to go by, the only sign is a last row that stops before the last column."""
    if data.rstrip(b"\0").endswith((b"\n", b"\r")):
        return False
    rows = b"".join(data.split(b'"')[::2]).splitlines() or [b""]
    separator = max(b",;\t|", key=rows[0].count)
    return rows[-1].count(separator) < rows[0].count(separator)


def _is_start_of(data: bytes, old: bytes) -> bool:
    data, old = (each.replace(b"\r", b"").rstrip() for each in (data, old))
    return data != old and old.startswith(data)


def fetch_picture(client: Client, link: str) -> tuple[bytes, str]:
    """Its bytes, and the ending that suits them."""
    reply = client.fetch(direct_link(link), LARGEST_FILE)
    if bitmap := inspect(reply.data):
        is_jpeg = bitmap.format in ("JPEG", "MPO")
        return reply.data, ".jpg" if is_jpeg else f".{bitmap.format.lower()}"
    first_tag = re.search(r"<([A-Za-z][\w:]*)", _start(reply))
    if first_tag and first_tag[1] == "svg" and b"</svg>" in reply.data[-4000:]:
        return reply.data, ".svg"
    if _is_page(reply):
        message = f"{reply.host} sent a web page, such as a sign-in page, and not a picture"
        raise ContentError(message, f"{_DIRECTLY}, and let anyone with the link view it")
    message = f"the reply from {reply.host} is not a picture, or is a damaged one"
    raise ContentError(message, "link to a PNG, JPEG or SVG file")
