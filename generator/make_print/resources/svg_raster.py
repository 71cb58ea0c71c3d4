"""Turns SVG into pixels, within limits of time and memory. One helper process does it all."""

import atexit
import io
import json
import os
import re
import select
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import PIL.Image

from make_print.model.diagnostic import ContentError

MOST_SECONDS = 15.0
MOST_MEMORY = 1536 * 2**20
_HELPER = Path(__file__).with_name("svg_helper.py")
# macOS does not enforce a limit on memory, so there it is watched from outside.
_WATCHES_MEMORY = sys.platform not in ("linux", "win32")
_SIMPLIFY = "simplify its filters and patterns, or save it as PNG"


def rasterise(
    svg: str, size: tuple[int, int], fonts: Sequence[str], seconds: float | None = None
) -> PIL.Image.Image:
    """`svg` is stretched to `size`. Its root must have a width and a height."""
    for name, length in zip(("width", "height"), size, strict=True):
        svg = re.sub(f' {name}="[^"]*"', f' {name}="{length}"', svg, count=1)
    seconds = max(MOST_SECONDS if seconds is None else seconds, 0.01)
    options = {
        "seconds": seconds,
        "svg_string": svg,
        "dpi": 96.0,
        # Every link is inlined by now. If one were not, a file holds no other files.
        "resources_dir": str(_HELPER),
        "skip_system_fonts": True,
        "font_files": list(fonts),
        "font_family": "Alegreya",
        "serif_family": "Alegreya",
        "sans_serif_family": "Alegreya Sans",
    }
    answer = _helper.ask(json.dumps(options).encode(), seconds)
    if not answer.startswith(b"+"):
        message = f"this SVG cannot be drawn: {answer[1:].decode()}"
        raise ContentError(message, "save it as plain SVG, or as PNG")
    return PIL.Image.open(io.BytesIO(answer[1:]), formats=["PNG"]).convert("RGBA")


class _HelperProcess:
    """Starts at its first use, and again after a picture has ended it."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lifeline: int | None = None
        self._lock = threading.Lock()

    def ask(self, request: bytes, seconds: float) -> bytes:
        with self._lock:
            if self._process is None or self._process.poll() is not None:
                self.stop()
                self._start()
            start = time.monotonic()
            try:
                self._write(len(request).to_bytes(8) + request)
                return self._read(int.from_bytes(self._read(8)))
            except (OSError, EOFError, MemoryError):
                self.stop()
            except BaseException:
                self.stop()
                raise
        if time.monotonic() - start >= seconds:
            message = f"this SVG takes more than the limit of {MOST_SECONDS:g} seconds to draw"
        else:
            limit = f"the limit of {MOST_MEMORY / 2**30:.2g} GB of memory"
            message = f"this SVG needs more than {limit} to draw, or crashes the rasteriser"
        raise ContentError(message, _SIMPLIFY)

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
        self._let_go()

    def disown(self) -> None:
        """After a fork, the helper is still the parent's."""
        self._lock = threading.Lock()
        if self._process:
            self._process.returncode = 0
        self._let_go()

    def _let_go(self) -> None:
        if self._process and self._process.stdin and self._process.stdout:
            self._process.stdin.close()
            self._process.stdout.close()
        if self._lifeline is not None:
            os.close(self._lifeline)
        self._process = self._lifeline = None

    def _start(self) -> None:
        found = find_spec("resvg_py")
        if not (found and found.origin):
            raise ContentError("this SVG needs resvg-py, which is missing", "install it with pip")
        library = Path(found.origin).parent.parent
        # On Windows a virtual environment's python.exe only starts the real one.
        python = getattr(sys, "_base_executable", "") if os.name == "nt" else ""
        theirs, self._lifeline = os.pipe()
        # -I, so that no module is ever imported from a game's folder.
        command = [python or sys.executable, "-I", "-S", _HELPER, library, MOST_MEMORY, theirs]
        try:
            self._process = subprocess.Popen(
                list(map(str, command)),
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                pass_fds=() if os.name == "nt" else (theirs,),
            )
            if sys.platform == "win32":
                from make_print.resources.windows_job import confine

                confine(self._process.pid, MOST_MEMORY)
        except OSError as error:
            self.stop()
            message = f"the process that draws this SVG cannot be started: {error.strerror}"
            raise ContentError(message, "save the picture as PNG") from None
        finally:
            os.close(theirs)

    def _write(self, data: bytes) -> None:
        assert self._process and self._process.stdin
        rest = memoryview(data)
        while rest:
            rest = rest[self._process.stdin.write(rest) :]

    def _read(self, count: int) -> bytes:
        assert self._process and self._process.stdout
        stream, data = self._process.stdout, bytearray()
        while len(data) < count:
            while _WATCHES_MEMORY and not select.select([stream], [], [], 0.05)[0]:
                if _memory_of(self._process.pid) > MOST_MEMORY:
                    raise MemoryError
            part = stream.read(min(count - len(data), 2**20))
            if not part:
                raise EOFError
            data += part
        return bytes(data)


def _memory_of(pid: int) -> int:
    listed = subprocess.run(["/bin/ps", "-o", "rss=", "-p", str(pid)], capture_output=True)
    return int(listed.stdout.strip() or 0) * 1024


_helper = _HelperProcess()
atexit.register(_helper.stop)
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_helper.disown)
