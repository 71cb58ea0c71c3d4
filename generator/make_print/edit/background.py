"""Does slow work in another process, so that it shares neither time nor caches with the proofs.

A worker ends when its pipe closes, and so when the editor does.
"""

import contextlib
import os
import pickle
import queue
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from make_print.components.typesetter import Progress
from make_print.model.diagnostic import ContentError, UsageError
from make_print.run.parallel.processes import spawn
from make_print.run.parallel.worker import receive, send

T = TypeVar("T")


class WorkFailure(NamedTuple):
    message: str
    hint: str


class _WorkNews(NamedTuple):
    doing: str = ""
    share: float = 0.0
    # Once it has ended.
    result: Any = None


class BackgroundWork(Generic[T]):
    """The task and its result must be picklable, and the result is never None."""

    def __init__(self, task: Callable[[Progress], T]) -> None:
        self.doing, self.share = "", 0.0
        self.result: T | WorkFailure | None = None
        try:
            self._process = spawn()
        except OSError as error:
            message = f"the work could not be started: {error.strerror}"
            raise ContentError(message, "close other programs, and try again") from None
        self._thread = threading.Thread(target=self._follow, args=[task], daemon=True)
        self._thread.start()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def stop(self) -> None:
        if self.result is None:
            self._process.end()
            self._thread.join()

    def _follow(self, task: Callable[[Progress], T]) -> None:
        requests, replies, end = self._process
        result = None
        with contextlib.suppress(OSError, EOFError):
            send(requests, pickle.dumps(partial(_begin, task)))
            receive(replies)
            while result is None:
                send(requests, pickle.dumps(range(1)))
                ((self.doing, self.share, result),), _ = pickle.loads(receive(replies))
        end()
        for pipe in (requests, replies):
            with contextlib.suppress(OSError):
                pipe.close()
        hint = "it may have run out of memory; close other programs, and try again"
        stopped = WorkFailure("the work stopped before it was done", hint)
        self.result = stopped if result is None else result


def unhurried(task: Callable[[Progress], T], progress: Progress) -> T:
    """For work that nobody asked for, which must give way to the proofs."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.nice(3)
    return task(progress)


def _begin(task: Callable[[Progress], object]) -> Callable[[int], _WorkNews]:
    """In the worker, whose every piece of work is then to give the latest news."""
    news: queue.SimpleQueue[_WorkNews] = queue.SimpleQueue()

    def work() -> None:
        try:
            result = task(lambda label, share: news.put(_WorkNews(str(label), share)))
        except (ContentError, UsageError) as error:
            result = WorkFailure(str(error.message), str(error.hint))
        except Exception as error:
            result = WorkFailure(f"make-print failed at this ({error!r})", "it is our fault")
        news.put(_WorkNews("", 1.0, result))

    def latest(_: int) -> _WorkNews:
        found = news.get()
        while not news.empty():
            found = news.get()
        return found

    threading.Thread(target=work, daemon=True).start()
    return latest
