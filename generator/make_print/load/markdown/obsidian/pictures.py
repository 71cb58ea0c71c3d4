"""A picture that a note embeds, with the size and the side that its labels ask for."""

import io
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from make_print.load.markdown.obsidian.links import address_of
from make_print.load.markdown.obsidian.syntax import Target
from make_print.load.markdown.obsidian.vault import Vault
from make_print.load.markdown.wrapping import escaped
from make_print.model.pdf_page import pdf_named

REMOTE = re.compile(r"(?i)[a-z][a-z\d+.-]+:|//")
# In pixels: the width of Obsidian's text, and the largest picture that is a sign within a line.
_COLUMN, _LARGEST_SIGN = 700, 64
_SIZE = re.compile(r"(\d{1,5})(?:px)?(?:\s*x\s*\d{1,5})?")
# Words that themes read in a picture's labels.
_LOOKS = re.compile(
    r"left|right|center|cover|banner|token|portrait|profile|circle|clear|inlr?|inll|relative|symbol"
    r"|[hw](?:micro|tiny|small|s-med|m-sm|m-tl|med|tall|full)|p\+\w+"
)
# Wider than this, in percent, it leaves no room for text beside it.
_WIDEST_BESIDE = 60


class NotePicture(NamedTuple):
    markdown: str
    options: str
    # It is small enough to stand among words.
    is_sign: bool


def picture_of(target: Target, source: Path, vault: Vault, title: str = "") -> NotePicture:
    width, looks, words = 0, [*target.within], []
    for label in target.labels:
        if size := _SIZE.fullmatch(label):
            width = int(size[1])
        elif all(map(_LOOKS.fullmatch, label.split())):
            looks += label.split()
        else:
            words.append(label)
    path = None if REMOTE.match(target.name) else vault.find(target.name, source)
    address = address_of(path, source) if path else quote(target.name, ":/?=&")
    if pdf_named(target.name):
        address += "".join(f"#{quote(step, '=&')}" for step in target.within if "page=" in step)
    share = min(max(round(width * 100 / _COLUMN), 1), 100) if width else 0
    sides = [look for look in looks if look in ("left", "right")]
    if "token" in looks:
        sides, share = ["right"], share or 25
    options = [f".{side}" for side in sides[:1] if share <= _WIDEST_BESIDE]
    options += [f"width={share}%"] * bool(share)
    is_sign = 0 < (width or (_pixels_across(path, vault) if path else 0)) <= _LARGEST_SIGN
    markdown = f"![{escaped(' '.join(words))}]({address}{title})"
    return NotePicture(markdown, f"{{{' '.join(options)}}}" * bool(options), is_sign)


def _pixels_across(path: Path, vault: Vault) -> int:
    if path not in vault.widths:
        vault.widths[path] = 0
        # What is wrong with a file is said when it is drawn, and Pillow raises errors of all kinds.
        with suppress(Exception):
            data = vault.folder.read_bytes(path, 2**20)
            if path.suffix.lower() == ".svg":
                found = re.search(rb"""<svg[^>]{0,900}\swidth=["'](\d+)(?:px)?["']""", data[:4000])
                vault.widths[path] = int(found[1]) if found else 0
            else:
                from PIL import Image

                vault.widths[path] = Image.open(io.BytesIO(data)).width
    return vault.widths[path]
