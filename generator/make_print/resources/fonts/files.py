"""Keeps the bytes of font files, so that none is held open or read in two versions."""

import hashlib
from pathlib import Path
from weakref import WeakValueDictionary

from make_print.model.diagnostic import ContentError, Place
from make_print.model.writing.font import Font


class FontFile:
    """While something holds this, every `Font` with its digest is opened from these bytes."""

    def __init__(self, digest: str, data: bytes) -> None:
        self.digest, self.data = digest, data

    def __reduce__(self) -> tuple[object, ...]:
        return keep, (self.data,)


_KEPT: WeakValueDictionary[str, FontFile] = WeakValueDictionary()


def keep(data: bytes) -> FontFile:
    digest = hashlib.sha256(data).hexdigest()
    return _KEPT.setdefault(digest, FontFile(digest, data))


def file_of(font: Font) -> FontFile:
    """A stock or installed font that another process chose is read again here."""
    try:
        file = _KEPT.get(font.digest) or keep(Path(font.path).read_bytes())
    except OSError:
        file = None
    if file is None or file.digest != font.digest:
        raise ContentError("this font changed while it was in use", "build again", Place(font.path))
    return file
