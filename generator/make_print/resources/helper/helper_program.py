"""The program that runs resvg or PDFium, in a process of its own so that it can be stopped.

It is run as a script and imports nothing of the package. A message is its length and its bytes.
A request is JSON, for the `answer` function of a script beside this one.
"""

import faulthandler
import json
import os
import runpy
import signal
import sys


def main(script: str, library: str, most_memory: int, lifeline: int) -> None:
    # A library may hold the interpreter's lock, so nothing that is written in Python can stop it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _limit(most_memory, lifeline)
    sys.path.append(library)
    answer_to = runpy.run_path(os.path.join(os.path.dirname(__file__), script))["answer"]

    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    while length := int.from_bytes(requests.read(8)):
        options = json.loads(requests.read(length))
        faulthandler.dump_traceback_later(options.pop("seconds"), exit=True)
        answer = answer_to(**options)
        faulthandler.cancel_dump_traceback_later()
        answers.write(len(answer).to_bytes(8))
        answers.write(answer)
        answers.flush()


def _limit(most_memory: int, lifeline: int) -> None:
    """Caps memory, and ends this process when the other end of the `lifeline` pipe closes."""
    if sys.platform == "win32":
        # The parent has put this process in a job, which does both.
        return
    import fcntl
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform == "linux":
        allowed = resource.getrlimit(resource.RLIMIT_AS)[0]
        most = min(most_memory, allowed) if allowed > 0 else most_memory
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
        signal.signal(signal.SIGIO, signal.SIG_DFL)
    else:
        import ctypes

        # Elsewhere this signal is ignored by default.
        libc = ctypes.CDLL(None)
        libc.signal(int(signal.SIGIO), libc._exit)
    fcntl.fcntl(lifeline, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4]))
