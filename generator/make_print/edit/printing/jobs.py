"""The counts, builds and exports that an editor has started, and whether each still holds."""

import secrets
import time
from collections.abc import Callable
from weakref import WeakKeyDictionary

from make_print.components.typesetter import Progress
from make_print.edit.background import BackgroundWork, WorkFailure
from make_print.edit.printing.tasks import TaskOutcome
from make_print.edit.printing.words import in_form_words
from make_print.edit.request import Editor
from make_print.preview.session import Session
from make_print.preview.watch import Snapshot, snapshot
from make_print.run.records.printed import record_path

PrintTask = Callable[[Progress], TaskOutcome]
_MOST_JOBS = 50
_JOBS: WeakKeyDictionary[Editor, dict[str, "PrintJob"]] = WeakKeyDictionary()


class PrintJob:
    def __init__(self, task: PrintTask, session: Session) -> None:
        self._started, self._folders = time.time_ns(), {*session.folders}
        self._seen = snapshot(self._folders)
        self._record = record_path(session.game) if session.game else None
        self.work = BackgroundWork(task)

    @property
    def outcome(self) -> TaskOutcome | None:
        result = self.work.result
        return refused(*result) if isinstance(result, WorkFailure) else result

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
        job.work.stop()


def refused(message: str, hint: str) -> TaskOutcome:
    refusal = {"message": in_form_words(message), "hint": in_form_words(hint)}
    return TaskOutcome({"refusal": refusal})
