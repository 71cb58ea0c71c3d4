"""Starts a worker process, with a pipe each way."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

from make_print.run.parallel import worker

_PACKAGES = Path(__file__).parents[3]
_PIPEFUL = 2**20


class Process(NamedTuple):
    requests: IO[bytes]
    replies: IO[bytes]
    # Kills it, and waits until it has gone.
    end: Callable[[], None]


def fork(work: Callable[[int], Any], siblings: list[Process]) -> Process:
    """A copy of this process, which does `work` as it stands."""
    assert sys.platform == "linux"
    (from_parent, to_child), (from_child, to_parent) = os.pipe(), os.pipe()
    import fcntl

    # The thread that reads replies waits its turn to run after each pipeful.
    with suppress(OSError):
        fcntl.fcntl(to_parent, fcntl.F_SETPIPE_SZ, _PIPEFUL)
    if not (pid := os.fork()):
        try:
            # A worker learns of its parent's death from its pipe, so only the parent may hold it.
            pipes = (pipe.fileno() for each in siblings for pipe in each[:2])
            for descriptor in (to_child, from_child, *pipes):
                os.close(descriptor)
            worker.serve(os.fdopen(from_parent, "rb"), os.fdopen(to_parent, "wb"), work)
        finally:
            os._exit(1)
    os.close(from_parent)
    os.close(to_parent)

    def end() -> None:
        with suppress(OSError):
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)

    return Process(os.fdopen(to_child, "wb"), os.fdopen(from_child, "rb"), end)


def spawn() -> Process:
    """A new interpreter, which must be sent its job."""
    import subprocess

    # It finds modules where this process did, and never in the folder that it runs in.
    paths = [path for path in sys.path if isinstance(path, str) and path]
    start = "import sys; sys.path[:] = sys.argv[1:]; "
    start += "from make_print.run.parallel.worker import main; main()"
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", start, *paths, str(_PACKAGES)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        # Ctrl-C is for the parent, which then ends its workers.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    assert process.stdin and process.stdout

    def end() -> None:
        process.kill()
        process.wait()

    return Process(process.stdin, process.stdout, end)


@contextmanager
def holding_ctrl_c() -> Iterator[None]:
    """Until the new process is on the list of those to end. It keeps Ctrl-C blocked for good."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
