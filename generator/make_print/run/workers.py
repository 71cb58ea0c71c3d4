"""Lays out and draws a large deck on all cores."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from typing import Any

from make_print.components.typesetter import Typesetter
from make_print.model.diagnostic import ContentError
from make_print.model.frame import Frame, Placed, Predrawn
from make_print.render.predrawn import Predrawer

# Batches are the same however many cores there are, and so the output is too.
_BATCH, _MOST_WORKERS = 64, 8
Work = Callable[[range], list[Frame]]
# A forked worker finds its task here, since a studio cannot be pickled.
_task: tuple[Typesetter, Work, Predrawer] | None = None


def spread(typesetter: Typesetter, work: Work, numbers: range) -> Iterator[Frame]:
    """The faces that `work` gives for `numbers`, in order, with their faults in the report."""
    global _task
    _task = (typesetter, work, Predrawer())
    batches = [numbers[start : start + _BATCH] for start in range(0, len(numbers), _BATCH)]
    drawings: dict[Frame, Frame] = {}
    try:
        for result in _results(batches):
            faces, faults, error = pickle.loads(result)
            for fault in faults:
                typesetter.report.add(fault)
            if error:
                raise error[0](*error[1:])
            yield from _sharing_drawings(faces, drawings)
    finally:
        _task = None


def _results(batches: list[range]) -> Iterator[bytes]:
    # Forking is safe only on Linux, and only with no other threads.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    workers = min(len(os.sched_getaffinity(0)), len(batches), _MOST_WORKERS) if can_fork else 1
    if workers < 2:
        yield from map(_run_batch, batches)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context("fork"), _leave_ctrl_c_to_the_parent)
    try:
        yield from pool.map(_run_batch, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _run_batch(batch: range) -> bytes:
    assert _task
    typesetter, work, predrawer = _task
    faces: list[Frame] = []
    error: tuple[Any, ...] = ()
    with typesetter.report.apart() as faults:
        try:
            faces = list(map(predrawer.draw, work(batch)))
        except ContentError as raised:
            error = (type(raised), raised.message, raised.hint, raised.place)
    return pickle.dumps((faces, faults, error))


def _sharing_drawings(faces: list[Frame], drawings: dict[Frame, Frame]) -> Iterator[Frame]:
    """Each batch brings its own copy of an icon, and the file should hold just one."""
    known: dict[int, Placed] = {}

    def shared(part: Any) -> Any:
        if type(part) is str or type(part[0]) is not Placed:
            return part
        frame = part[0].frame
        if id(frame) not in known:
            is_art = frame.drawing and not frame.embedded
            known[id(frame)] = Placed(drawings.setdefault(frame, frame) if is_art else frame)
        return (known[id(frame)], *part[1:])

    for face in faces:
        drawn = face.items[0]
        assert isinstance(drawn, Predrawn)
        yield Frame(
            face.width, face.height, (Predrawn(tuple(map(shared, drawn.parts)), drawn.stand_ins),)
        )
