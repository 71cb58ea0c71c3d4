"""What one run of a template may use: steps, and behind them time and memory.

Steps stop a runaway at the same point on every machine. Counting them will always have holes,
so the real time and memory are read too, but only once a run has gone on for a while.
"""

import sys
from time import monotonic, thread_time

from make_print.model.diagnostic import LimitError

MOST_STEPS = 1_000_000
# For all runs together: chapters, pages and conditions may each be just under the limit.
MOST_STEPS_IN_ALL = 40_000_000
# Of the processor's time, so that a busy or sleeping computer stops nothing.
MOST_SECONDS = 10
MOST_BYTES = 800 * 2**20
# Time and memory are read after this many steps or seconds, whichever comes first.
_STEPS_A_READING, _SECONDS_A_READING = 800, 0.005
_HINT = "look for loops inside loops, or a macro that calls itself"


class Budget:
    def __init__(self) -> None:
        self._earlier = 0
        # Those of this run. Work that is surely quick just adds to it, and the next `spend` checks.
        self.steps = 0
        self._seconds = 0.0
        # How far all runs have raised the process's peak memory, since one may keep what it made.
        self._grown = 0
        self.renew()
        self.begin()

    def renew(self) -> None:
        """Starts the count of all runs again, for a preview's next save."""
        self._most_in_all = self.total + MOST_STEPS_IN_ALL

    def begin(self) -> None:
        """Starts the count for another run."""
        self._earlier, self.steps, self._seconds = self.total, 0, 0.0
        self._started: float | None = None
        # Most runs end before a first reading, and so cost no call to the system.
        self._peak: int | None = None
        self._read_after = min(_STEPS_A_READING, self._most_in_all - self._earlier)
        self._read_at = monotonic() + _SECONDS_A_READING

    @property
    def total(self) -> int:
        """The steps of all runs. A slow run counts by its time, so that many of them end too."""
        by_time = self._seconds / MOST_SECONDS * MOST_STEPS
        return self._earlier + (int(by_time) if by_time > self.steps else self.steps)

    def spend(self, steps: int = 0) -> None:
        """With no steps, it only keeps to the deadline."""
        self.steps += steps
        if self.steps > self._read_after or monotonic() > self._read_at:
            self._check()

    def _check(self) -> None:
        if self.steps > MOST_STEPS:
            message = f"this template takes more than the limit of {MOST_STEPS:,} steps"
            raise LimitError(message, _HINT)
        if self.total > self._most_in_all:
            message = f"this game's templates take more than {MOST_STEPS_IN_ALL:,} steps in all"
            raise LimitError(message, "simplify those that run for every row, page or chapter")
        now, peak = thread_time(), peak_memory()
        self._started = now if self._started is None else self._started
        self._seconds, growth, self._peak = now - self._started, peak - (self._peak or peak), peak
        self._grown += growth
        if self._seconds > MOST_SECONDS:
            message = f"this template takes more than the limit of {MOST_SECONDS} seconds"
            raise LimitError(message, _HINT)
        if growth and self._grown > MOST_BYTES:
            message = f"this template takes more than the limit of {MOST_BYTES >> 20} MB of memory"
            raise LimitError(message, "look for a loop that keeps making long lists or text")
        self._read_after = min(self.steps + _STEPS_A_READING, MOST_STEPS)
        self._read_at = monotonic() + _SECONDS_A_READING


if sys.platform == "win32":
    import ctypes

    _memory_info = ctypes.WinDLL("kernel32").K32GetProcessMemoryInfo
    _THIS_PROCESS = ctypes.c_void_p(-1)

    class _MemoryCounters(ctypes.Structure):
        """PROCESS_MEMORY_COUNTERS."""

        _fields_ = (
            ("size_and_faults", ctypes.c_uint32 * 2),
            ("peak_working_set", ctypes.c_size_t),
            ("others", ctypes.c_size_t * 7),
        )

    def peak_memory() -> int:
        """The most bytes that this process has held."""
        counters = _MemoryCounters()
        _memory_info(_THIS_PROCESS, ctypes.byref(counters), ctypes.sizeof(counters))
        return int(counters.peak_working_set)

else:
    import resource

    def peak_memory() -> int:
        """The most bytes that this process has held."""
        unit = 1 if sys.platform == "darwin" else 1024
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
