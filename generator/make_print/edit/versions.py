"""The contents that pages have been shown, so that a change applies to just what was seen."""

import hashlib

from make_print.model.diagnostic import ContentError

_MOST_BYTES = 64 * 2**20


class Versions:
    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}
        self._size = 0

    def name(self, data: bytes | None) -> str:
        if data is None:
            return ""
        version = version_of(data)
        self._size += len(data) - len(self._kept.pop(version, b""))
        self._kept[version] = data
        while self._size > _MOST_BYTES and len(self._kept) > 1:
            self._size -= len(self._kept.pop(next(iter(self._kept))))
        return version

    def contents(self, version: str, name: str, on_disk: bytes | None) -> bytes | None:
        if version == version_of(on_disk):
            return on_disk
        if version and version not in self._kept:
            message = f"`{name}` has changed on disk since this page read it"
            raise ContentError(message, "copy what you typed, discard it here, and type it again")
        return self._kept.get(version)


def version_of(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()[:24]
