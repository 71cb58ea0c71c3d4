"""Replaces files whole, and leaves nothing behind if it is stopped."""

import contextlib
import hashlib
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

_PART = ".make-print-part"
# In seconds. Where a folder cannot be locked, a younger part may be that of a run that goes on.
_SURELY_STALE = 60
_STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class Parts:
    """New contents under hidden names, each waiting to be renamed over its file."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._paths: set[Path] = set()

    def write(self, name: str, data: bytes) -> Path:
        digest = hashlib.sha256(os.fsencode(name)).hexdigest()[:16]
        self._paths.add(path := self._folder / f".{digest}.{os.getpid()}{_PART}")
        # It is made afresh, so that a link of this name is not followed.
        path.unlink(missing_ok=True)
        with path.open("xb") as file:
            file.write(data)
        return path

    def discard(self) -> None:
        for path in self._paths:
            with contextlib.suppress(OSError):
                path.unlink()


@contextlib.contextmanager
def parts_in(folder: Path) -> Iterator[Parts]:
    """Waits for any other run that is writing here, and removes the parts of a killed one."""
    with _locked(folder) as is_alone:
        for path in folder.glob(f"*{_PART}"):
            with contextlib.suppress(OSError):
                if is_alone or time.time() - path.lstat().st_mtime > _SURELY_STALE:
                    path.unlink()
        parts = Parts(folder)
        try:
            yield parts
        finally:
            with unstoppable():
                parts.discard()


# `replace_file`, or something that stands in for it.
WriteFile = Callable[[Path, bytes], None]


def replace_file(path: Path, data: bytes) -> None:
    with parts_in(path.parent) as parts:
        os.replace(parts.write(path.name, data), path)


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[bool]:
    """Gives whether the system could lock it. The lock goes when the process does."""
    with contextlib.ExitStack() as stack:
        is_locked = False
        if sys.platform != "win32":
            import fcntl

            with contextlib.suppress(OSError):
                stack.callback(os.close, handle := os.open(folder, os.O_RDONLY))
                # The wait has an end, since the lock may be another program's.
                for _ in range(100):
                    with contextlib.suppress(BlockingIOError):
                        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        is_locked = True
                        break
                    time.sleep(0.05)
        yield is_locked


@contextlib.contextmanager
def unstoppable() -> Iterator[None]:
    """Ctrl-C, or a request to end, takes effect only when the block is done."""
    held: list[int] = []
    # Only the main thread can set a handler, and only it is interrupted.
    numbers = _STOP_SIGNALS if threading.current_thread() is threading.main_thread() else []
    handlers = {n: handler for n in numbers if (handler := signal.getsignal(n)) is not None}
    try:
        for number in handlers:
            signal.signal(number, lambda arrived, _: held.append(arrived))
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for number in held[:1]:
            signal.raise_signal(number)
