"""Runs a library that draws untrusted pictures, within limits of time and memory."""

import atexit
import json
import os
import select
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from make_print.model.diagnostic import ContentError

MOST_MEMORY = 1536 * 2**20
PROGRAM = Path(__file__).with_name("helper_program.py")
# macOS does not enforce a limit on memory, so there it is watched from outside.
_WATCHES_MEMORY = sys.platform not in ("linux", "win32")


class HelperJob(NamedTuple):
    # The file beside this one that does it, and the module and the package that this needs.
    script: str
    module: str
    package: str
    # What it draws, and what to do about one that is past a limit.
    kind: str
    advice: str


class HelperProcess:
    """Starts at its first use, and again after a picture has ended it."""

    def __init__(self, job: HelperJob) -> None:
        self._job = job
        self._process: subprocess.Popen[bytes] | None = None
        self._lifeline: int | None = None
        self._lock = threading.Lock()
        atexit.register(self.stop)
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=self.disown)

    def ask(self, options: Mapping[str, object], seconds: float, allowed: float) -> bytearray:
        """`seconds` is what is left of the time that the picture is `allowed`."""
        request, kind = json.dumps({**options, "seconds": seconds}).encode(), self._job.kind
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
            message = f"this {kind} takes more than the limit of {allowed:g} seconds to draw"
        else:
            limit = f"the limit of {MOST_MEMORY / 2**30:.2g} GB of memory"
            message = f"this {kind} needs more than {limit} to draw, or crashes the rasteriser"
        raise ContentError(message, self._job.advice)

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
        script, module, package, kind, _ = self._job
        found = find_spec(module)
        if not (found and found.origin):
            raise ContentError(
                f"this {kind} needs {package}, which is missing", "install it with pip"
            )
        library = Path(found.origin).parent.parent
        # On Windows a virtual environment's python.exe only starts the real one.
        python = getattr(sys, "_base_executable", "") if os.name == "nt" else ""
        theirs, self._lifeline = os.pipe()
        # -I, so that no module is ever imported from a game's folder.
        command: list[object] = [python or sys.executable, "-I", "-S", PROGRAM, script]
        command += [library, MOST_MEMORY, theirs]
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
                from make_print.resources.helper.windows_job import confine

                confine(self._process.pid, MOST_MEMORY)
        except OSError as error:
            self.stop()
            message = f"the process that draws this {kind} cannot be started: {error.strerror}"
            raise ContentError(message, "save the picture as PNG") from None
        finally:
            os.close(theirs)

    def _write(self, data: bytes) -> None:
        assert self._process and self._process.stdin
        rest = memoryview(data)
        while rest:
            rest = rest[self._process.stdin.write(rest) :]

    def _read(self, count: int) -> bytearray:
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
        return data


def _memory_of(pid: int) -> int:
    listed = subprocess.run(["/bin/ps", "-o", "rss=", "-p", str(pid)], capture_output=True)
    return int(listed.stdout.strip() or 0) * 1024
