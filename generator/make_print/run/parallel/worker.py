"""A worker process: it is sent ranges of numbers, and sends back the results for each."""

import gc
import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, NoReturn, TypeVar

from make_print.model.diagnostic import ContentError
from make_print.model.roomy_stack import with_roomy_stack

Result = TypeVar("Result")
# Sets up the work in a new process.
Job = Callable[[], Callable[[int], Result]]
# The results, and what cut them short if anything did.
Batch = tuple[list[Result], Exception | None]

# True in a worker, which must start no workers of its own.
is_running = False


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(8) + message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    head = pipe.read(8)
    message = pipe.read(length := int.from_bytes(head))
    if len(head) < 8 or len(message) < length:
        raise EOFError
    return message


@with_roomy_stack
def do_batch(work: Callable[[int], Result], numbers: range) -> Batch[Result]:
    """A fault is held back, to be raised when its turn comes."""
    results: list[Result] = []
    try:
        for number in numbers:
            results.append(work(number))
    except ContentError as error:
        return results, error
    return results, None


def serve(requests: IO[bytes], replies: IO[bytes], work: Callable[[int], Any]) -> NoReturn:
    """Works until the parent closes its pipe or dies, and then ends at once, even in mid-card."""
    global is_running
    is_running = True
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    asked: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    answered: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def relay(step: Callable[[], None]) -> None:
        with suppress(OSError, EOFError):
            while True:
                step()
        os._exit(0)

    for step in (lambda: asked.put(receive(requests)), lambda: send(replies, answered.get())):
        threading.Thread(target=relay, args=(step,), daemon=True).start()
    answered.put(b"ready")
    while True:
        numbers = pickle.loads(asked.get())
        try:
            answered.put(pickle.dumps(do_batch(work, numbers)))
        except Exception:
            # A bug of ours, which the parent should show rather than blame on memory.
            answered.put(pickle.dumps(([], RuntimeError(traceback.format_exc()))))


def main() -> NoReturn:
    """For a new interpreter, whose first message is its job."""
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    gc.set_threshold(100_000, 20, 100)
    job: Job[Any] = pickle.loads(receive(requests))
    serve(requests, replies, job())
