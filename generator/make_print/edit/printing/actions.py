"""What the page can ask of this part."""

from functools import partial

from make_print.edit.background import unhurried
from make_print.edit.printing import tasks
from make_print.edit.printing.form import (
    asked_export,
    asked_options,
    chosen_options,
    described_form,
)
from make_print.edit.printing.jobs import PrintTask, end_job, jobs_of, refused, start_job
from make_print.edit.printing.words import in_form_words
from make_print.edit.request import PageAction, PageRequest, Reply
from make_print.edit.saving import ConflictError
from make_print.edit.workbench import Workbench
from make_print.model.diagnostic import ContentError, UsageError

_TASKS = {"count": tasks.count, "build": tasks.build, "record": tasks.record}
# How long an answer waits for a job to end, in seconds.
_PATIENCE = 0.25


def _form(request: PageRequest) -> Reply:
    return described_form(request.bench.session)


def _choose(request: PageRequest) -> Reply:
    """The game is opened anew, so that the proofs and their download follow."""
    try:
        request.editor.open(request.bench.session.source, chosen_options(request))
    except UsageError as error:
        raise ContentError(in_form_words(error.message), in_form_words(error.hint)) from None
    return {}


def _start(request: PageRequest) -> Reply:
    session, name = request.bench.session, request.get("task", str)
    task: PrintTask
    if name == "export":
        wanted, options = asked_export(request)
        task = partial(tasks.export, wanted, session.source, options)
    elif name in _TASKS:
        task = partial(_TASKS[name], session.source, asked_options(request))
    else:
        raise ContentError(f"there is no task `{name}`", "reload the page")
    task = partial(unhurried, task) if name == "count" else task
    return {"job": start_job(request.editor, task, session)}


def _news(request: PageRequest) -> Reply:
    name, bench, jobs = request.get("job", str), request.bench, jobs_of(request.editor)
    if job := jobs.get(name):
        job.work.wait(_PATIENCE)
    with bench.proofs.lock:
        if not job or name not in jobs:
            return {"outcome": {"isCancelled": True}}
        if not (outcome := job.outcome):
            return {"doing": job.work.doing, "share": job.work.share}
        if not outcome.written:
            end_job(request.editor, name)
        if outcome.unsaved:
            outcome = _saved(outcome, bench)
        # The proofs have read only the components that were looked at.
        bench.session.watch({*outcome.folders_read})
        return {"outcome": outcome.shown, "isOutdated": job.is_outdated(bench.session)}


def _saved(outcome: tasks.TaskOutcome, bench: Workbench) -> tasks.TaskOutcome:
    try:
        bench.history.do("Note what is printed", dict(outcome.unsaved))
    except ConflictError:
        return refused("the record of what is printed has just changed on disk", "try again")
    except ContentError as error:
        return refused(error.message, error.hint)
    return outcome


def _cancel(request: PageRequest) -> Reply:
    end_job(request.editor, request.get("job", str))
    return {}


ACTIONS = {
    "printing/form": PageAction(_form),
    "printing/choose": PageAction(_choose),
    "printing/start": PageAction(_start),
    "printing/news": PageAction(_news, runs_alongside=True),
    "printing/cancel": PageAction(_cancel, runs_alongside=True),
}
