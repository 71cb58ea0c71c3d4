"""Runs a task in a worker, so that it shares neither time nor caches with the proofs.

A worker ends when its pipe closes, and so when the editor does.
"""

import contextlib
import os
import pickle
import queue
import secrets
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary

from make_print.components.typesetter import Progress
from make_print.edit.printing.tasks import TaskOutcome
from make_print.edit.printing.words import in_form_words
from make_print.edit.request import Editor
from make_print.model.diagnostic import ContentError, UsageError
from make_print.preview.session import Session
from make_print.preview.watch import Snapshot, snapshot
from make_print.run.printed import record_path
from make_print.run.processes import spawn
from make_print.run.worker import receive, send

PrintTask = Callable[[Progress], TaskOutcome]
# What a worker is doing and the share that is done, or how it ended.
_News = tuple[str, float] | TaskOutcome
_MOST_JOBS = 50
_JOBS: WeakKeyDictionary[Editor, dict[str, "PrintJob"]] = WeakKeyDictionary()


class PrintJob:
    def __init__(self, task: PrintTask, session: Session) -> None:
        self.progress = ("", 0.0)
        self.outcome: TaskOutcome | None = None
        self._started, self._folders = time.time_ns(), {*session.folders}
        self._seen = snapshot(self._folders)
        self._record = record_path(session.game) if session.game else None
        self._is_cancelled = False
        try:
            self._process = spawn()
        except OSError as error:
            message = f"the work could not be started: {error.strerror}"
            raise ContentError(message, "close other programs, and try again") from None
        self._thread = threading.Thread(target=self._follow, args=[task], daemon=True)
        self._thread.start()

    def _follow(self, task: PrintTask) -> None:
        requests, replies, end = self._process
        hint = "it may have run out of memory; close other programs, and try again"
        outcome = _refused("the work stopped before it was done", hint)
        with contextlib.suppress(OSError, EOFError):
            send(requests, pickle.dumps(partial(_begin, task)))
            receive(replies)
            while True:
                send(requests, pickle.dumps(range(1)))
                (news,), _ = pickle.loads(receive(replies))
                if isinstance(news, TaskOutcome):
                    outcome = news
                    break
                self.progress = news
        end()
        for pipe in (requests, replies):
            with contextlib.suppress(OSError):
                pipe.close()
        self.outcome = TaskOutcome({"isCancelled": True}) if self._is_cancelled else outcome

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def cancel(self) -> None:
        if not self.outcome:
            self._is_cancelled = True
            self._process.end()
            self._thread.join()

    def is_outdated(self, session: Session) -> bool:
        """Whether any of the game's files has changed since it started."""
        own = {file.path.resolve() for _, file in self.outcome.written} if self.outcome else set()
        own |= {self._record} if self._record else set()

        def files(seen: Snapshot) -> dict[object, tuple[int, int, int]]:
            return {path: facts for path, facts in seen.items() if facts and path not in own}

        # A folder is watched only once something in it has been read.
        later = files(snapshot(session.folders - self._folders)).values()
        is_saved_since = any(self._started < facts[0] <= time.time_ns() for facts in later)
        return is_saved_since or files(snapshot(self._folders)) != files(self._seen)


def jobs_of(editor: Editor) -> dict[str, PrintJob]:
    """By names that cannot be guessed, since a name is all that fetching its files takes."""
    return _JOBS.setdefault(editor, {})


def start_job(editor: Editor, task: PrintTask, session: Session) -> str:
    jobs, name = jobs_of(editor), secrets.token_hex(16)
    for oldest in [*jobs][:-_MOST_JOBS]:
        end_job(editor, oldest)
    jobs[name] = PrintJob(task, session)
    return name


def end_job(editor: Editor, name: str) -> None:
    if job := jobs_of(editor).pop(name, None):
        job.cancel()


def unhurried(task: PrintTask, progress: Progress) -> TaskOutcome:
    """For work that nobody asked for, which must give way to the proofs."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.nice(3)
    return task(progress)


def _refused(message: str, hint: str) -> TaskOutcome:
    refusal = {"message": in_form_words(message), "hint": in_form_words(hint)}
    return TaskOutcome({"refusal": refusal})


def _begin(task: PrintTask) -> Callable[[int], _News]:
    """In the worker, whose every piece of work is then to give the latest news."""
    news: queue.SimpleQueue[_News] = queue.SimpleQueue()

    def work() -> None:
        try:
            news.put(task(lambda label, share: news.put((str(label), share))))
        except (ContentError, UsageError) as error:
            news.put(_refused(error.message, error.hint))
        except Exception as error:
            news.put(_refused(f"make-print failed at this ({error!r})", "it is our fault"))

    def latest(_: int) -> _News:
        found = news.get()
        while not news.empty():
            found = news.get()
        return found

    threading.Thread(target=work, daemon=True).start()
    return latest
