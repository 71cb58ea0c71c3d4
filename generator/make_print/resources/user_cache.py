"""Keeps slow work between runs, in the user's cache folder. Nothing depends on its being there.

An entry is one file, named by a digest of its key. It starts with a checksum, so one that is
damaged, or that another run is still writing, is simply worked out again.
"""

import hashlib
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

MOST_BYTES = 500 * 2**20
# What the smallest entry counts as, which limits their number too.
_LEAST_BYTES = 64 * 2**10
_CHECKSUM = hashlib.sha256().digest_size
# Nothing else is ever deleted, whatever folder is named.
_ENTRY = re.compile(r"[0-9a-f]{64}\.kept")
# What this process may add to each folder before it next makes room there.
_room: dict[Path, int] = {}


def cache_folder() -> Path | None:
    """None if it is turned off, or the user has no home."""
    if named := os.environ.get("MAKE_PRINT_CACHE", "").strip():
        return None if named.lower() == "off" else Path(os.path.expanduser(named))
    variable, usual, own = {
        "win32": ("LOCALAPPDATA", "~/AppData/Local", "make-print/Cache"),
        "darwin": ("", "~/Library/Caches", "make-print"),
    }.get(sys.platform, ("XDG_CACHE_HOME", "~/.cache", "make-print"))
    bases = (variable and os.environ.get(variable, ""), os.path.expanduser(usual))
    return next((Path(base, own) for base in bases if os.path.isabs(base)), None)


def kept(key: tuple[object, ...], make: Callable[[], bytes]) -> bytes:
    """What `make` gives, or gave before.

    The key's `repr` must cover all that it depends on but this package's code and Python's version.
    """
    if (folder := cache_folder()) is None:
        return make()
    name = hashlib.sha256(ascii((_this_code(), key)).encode()).hexdigest()
    path = folder / f"{name}.kept"
    if (data := _read(path)) is None:
        _write(path, data := make())
    return data


@cache
def _this_code() -> str:
    """A version number would miss the changes in a clone."""
    marks = [sys.version]
    for folder, within, names in os.walk(Path(__file__).parents[1]):
        within[:] = sorted({*within} - {"__pycache__", "assets", "content", "templates"})
        for name in sorted(names):
            with suppress(OSError):
                status = os.stat(os.path.join(folder, name))
                marks.append(f"{name} {status.st_size} {status.st_mtime_ns}")
    return hashlib.sha256(ascii(marks).encode()).hexdigest()


def _checksum(path: Path, data: bytes) -> bytes:
    digest = hashlib.sha256(path.name.encode())
    digest.update(data)
    return digest.digest()


def _read(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            checksum, data = file.read(_CHECKSUM), file.read()
    except OSError:
        return None
    with suppress(OSError):
        # Those that were used longest ago go first.
        os.utime(path)
    return data if checksum == _checksum(path, data) else None


def _write(path: Path, data: bytes) -> None:
    folder, size, spare = path.parent, max(_CHECKSUM + len(data), _LEAST_BYTES), MOST_BYTES // 8
    if size > spare:
        return
    with suppress(OSError):
        folder.mkdir(0o700, parents=True, exist_ok=True)
        if _room.get(folder, 0) < size:
            _room[folder] = spare
            _trim(folder, MOST_BYTES - spare)
        _room[folder] -= size
        with path.open("wb") as file:
            file.writelines((_checksum(path, data), data))


def _trim(folder: Path, most: int) -> None:
    entries = []
    for entry in os.scandir(folder):
        # Another run may be trimming too.
        with suppress(OSError):
            if _ENTRY.fullmatch(entry.name):
                entries.append((entry.stat().st_mtime_ns, entry.stat().st_size, entry.path))
    for _, size, path in sorted(entries, reverse=True):
        most -= max(size, _LEAST_BYTES)
        if most < 0:
            with suppress(OSError):
                os.unlink(path)
