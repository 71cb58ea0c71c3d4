"""Spreads numbered pieces of work over this process and others, and gives the results in order.

The work must be a function of its number, so it makes no difference who does which piece. Workers
are forked where that is safe, since they then start at once. Elsewhere they are new interpreters
that run `worker.py`; unlike multiprocessing's, they never import the caller's script.
"""

import os
import pickle
import sys
import threading
from collections.abc import Callable, Generator
from contextlib import suppress
from itertools import islice
from typing import Generic, TypeVar

from make_print.model.diagnostic import ContentError
from make_print.run.parallel import worker
from make_print.run.parallel.processes import Process, fork, holding_ctrl_c, spawn
from make_print.run.parallel.worker import Batch, Job, do_batch, receive, send

Result = TypeVar("Result")
_MOST_PROCESSES = 8
# Large batches cost less to send. What is left is cut into this many for each process.
_SHARES, _SMALLEST_BATCH, _LARGEST_BATCH = 4, 6, 48
# The fewest pieces that pay for starting a process, by fork and as a new interpreter.
_FEWEST_TO_FORK, _FEWEST_TO_SPAWN = 96, 400
# Batches that a worker holds at once, so that it never waits for its next.
_AHEAD = 2


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_fork() -> bool:
    return sys.platform == "linux" and threading.active_count() == 1


def in_order(
    work: Callable[[int], Result], job: Job[Result] | None, count: int, weight: int = 1
) -> Generator[Result, None, None]:
    """`work` for each number below `count`. `job` can be pickled, and sets up the same work.

    Each piece takes about as long as laying out `weight` cards.
    """
    pool = _Pool(work, _batches(count, weight))
    try:
        for index in range(len(pool.batches)):
            results, error = pool.batch(index)
            yield from results
            if error:
                raise error
            # By now fonts are open and templates compiled, which a forked worker inherits.
            if not index and not worker.is_running:
                pool.start(job, count * weight)
    finally:
        pool.stop()


def in_forks(
    work: Callable[[int], Result], count: int, weight: int
) -> Generator[Result, None, None]:
    """For work that only a copy of this process could do. With no fork, this one does it all."""
    return in_order(work, None, count, weight)


def _batches(count: int, weight: int) -> list[range]:
    """The first is small, so that workers start soon, and the last, so that all finish together."""
    least, most = (max(size // weight, 1) for size in (_SMALLEST_BATCH, _LARGEST_BATCH))
    shares = _SHARES * min(cores(), _MOST_PROCESSES)
    batches = [range(min(least, count))]
    while (start := batches[-1].stop) < count:
        size = min(max((count - start) // shares, least), most)
        batches.append(range(start, min(start + size, count)))
    return batches


class _Pool(Generic[Result]):
    """This process takes batches as the workers do, and so never idles while they start."""

    def __init__(self, work: Callable[[int], Result], batches: list[range]) -> None:
        self._work, self.batches = work, batches
        self._unclaimed = iter(range(len(batches)))
        self._done: dict[int, Batch[Result] | bytes] = {}
        self._changed = threading.Condition()
        self._processes: list[Process] = []
        self._threads: list[threading.Thread] = []
        self._has_lost_a_worker = False

    def start(self, job: Job[Result] | None, weight: int) -> None:
        if not (forks := can_fork()) and job is None:
            return
        worthwhile = weight // (_FEWEST_TO_FORK if forks else _FEWEST_TO_SPAWN)
        number = min(cores() - 1, _MOST_PROCESSES - 1, worthwhile, len(self.batches) - 1)
        pickled = pickle.dumps(job) if number and not forks else b""
        # With no process to spare, this one does it all.
        with suppress(OSError):
            for _ in range(number):
                with holding_ctrl_c():
                    made = fork(self._work, self._processes) if forks else spawn()
                    self._processes.append(made)
        for process in self._processes:
            thread = threading.Thread(target=self._serve, args=(process, pickled), daemon=True)
            thread.start()
            self._threads.append(thread)

    def batch(self, index: int) -> Batch[Result]:
        """While it is not done, this process does the next that nobody has claimed."""
        while True:
            with self._changed:
                if self._has_lost_a_worker:
                    hint = "it may have run out of memory; close other programs, and try again"
                    raise ContentError("a worker process was stopped before it finished", hint)
                if (done := self._done.pop(index, None)) is not None:
                    break
                if (claimed := next(self._unclaimed, None)) is None:
                    # Windows lets Ctrl-C through only between waits.
                    self._changed.wait(0.1)
                    continue
            self._done[claimed] = do_batch(self._work, self.batches[claimed])
        found: Batch[Result] = pickle.loads(done) if isinstance(done, bytes) else done
        return found

    def _serve(self, process: Process, job: bytes) -> None:
        """Keeps one worker busy, from a thread of its own."""
        held: list[int] = []
        with suppress(OSError, EOFError):
            if job:
                send(process.requests, job)
            # It says when it is ready. One that cannot start is simply never given work.
            receive(process.replies)
            while True:
                with self._changed:
                    wanted = list(islice(self._unclaimed, _AHEAD - len(held)))
                held += wanted
                for index in wanted:
                    send(process.requests, pickle.dumps(self.batches[index]))
                if not held:
                    return
                reply = receive(process.replies)
                with self._changed:
                    self._done[held.pop(0)] = reply
                    self._changed.notify()
        with self._changed:
            self._has_lost_a_worker |= bool(held)
            self._changed.notify()

    def stop(self) -> None:
        for process in self._processes:
            process.end()
        for thread in self._threads:
            thread.join()
        for process in self._processes:
            for pipe in (process.requests, process.replies):
                with suppress(OSError):
                    pipe.close()
