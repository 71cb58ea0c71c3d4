"""Where the program starts. It imports next to nothing, so that Ctrl-C is in hand at once."""

import _thread
import atexit
import gc
import os
import signal
import sys

INTERRUPTED = 130
# The signals that have asked this process to end.
_received: list[int] = []
_process = os.getpid()


def was_stopped() -> bool:
    return bool(_received)


def main() -> None:
    """Ctrl-C, SIGTERM and SIGHUP all unwind the command, so that it clears up after itself."""
    known = (getattr(signal, name, 0) for name in ("SIGINT", "SIGTERM", "SIGHUP"))
    # One that is ignored, as under nohup, stays so.
    numbers = [n for n in known if n and signal.getsignal(n) != signal.SIG_IGN]
    for number in numbers:
        signal.signal(number, _end_now)
    # The process is short, and sweeping its frames would only slow it.
    gc.disable()
    status: object = None
    # The first to be registered is the last to run.
    atexit.register(lambda: _leave_memory_to_the_system(status))
    from make_print.cli import app

    sys.unraisablehook = _stop_again
    try:
        try:
            for number in numbers:
                signal.signal(number, _unwind)
            app.main()
        except SystemExit as ending:
            status = ending.code
        finally:
            for number in numbers:
                signal.signal(number, _end_now)
    except KeyboardInterrupt:
        status = INTERRUPTED if status is None else status
    # A library may have turned the interrupt into another error. A preview ends by it, with 0.
    if _received and (status or _received[0] != signal.SIGINT):
        _end_now(_received[0], None)
    raise SystemExit(status)


def _leave_memory_to_the_system(status: object) -> None:
    """Python would go on to take every module and cache apart, word by word."""
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except (OSError, ValueError, AttributeError):
        # Python will report that, which is news only if all seemed well.
        if not status:
            return
    if isinstance(status, int):
        os._exit(status)


def _end_now(number: int, frame: object) -> None:
    if number != signal.SIGINT:
        # Whoever sent it expects to see that it was the cause.
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
    os._exit(INTERRUPTED)


def _unwind(number: int, frame: object) -> None:
    if os.getpid() != _process:
        # A forked worker inherits this handler, and has nothing to clear up.
        _end_now(number, frame)
    _received.append(number)
    error = sys.exception()
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    # A second one must not cut the clearing up short. A third ends even that.
    if not error:
        raise KeyboardInterrupt
    if len(_received) > 2:
        _end_now(number, frame)


def _stop_again(unraisable: "sys.UnraisableHookArgs") -> None:
    """Python prints and drops an interrupt that lands in a finaliser, so it is sent anew."""
    if _received and unraisable.exc_type is KeyboardInterrupt:
        import threading

        threading.Timer(0.01, _thread.interrupt_main, [_received.pop()]).start()
    else:
        sys.__unraisablehook__(unraisable)
