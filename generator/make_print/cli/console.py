"""Everything that the command line prints."""

import os
import shutil
import sys
import time
from collections.abc import Iterable, Sequence
from typing import TextIO

import typer

from make_print.load.files.source_line import source_line
from make_print.model.diagnostic import Diagnostic, counted

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan", "hint": "cyan"}
_MOST_DIAGNOSTICS, _MOST_PLACES = 50, 12
# The no-break space, and the joiners that Persian, Indic scripts and emoji are spelt with.
_PART_OF_WORDS = "\xa0\u200c\u200d"


class _Label(str):
    """A key of `_COLOURS`, to be printed in its colour."""


def _is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def harmless(text: str) -> str:
    """With a space for whatever could drive the terminal, begin a line or reorder one."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _PART_OF_WORDS else " " for c in text)


def say(*parts: str, err: bool = False, end: str = "\n") -> None:
    """Prints one line. All output passes here, so no game can print a control character."""
    coloured = _is_terminal(sys.stderr if err else sys.stdout) and not os.environ.get("NO_COLOR")
    shown = (
        typer.style(f"{part}:", fg=_COLOURS[part], bold=True) + " "
        if isinstance(part, _Label)
        else harmless(part)
        for part in parts
    )
    typer.echo("".join(shown) + end, nl=False, err=err, color=coloured)


def say_lines(text: str, err: bool = False) -> None:
    """For JSON and the like, whose line ends are ours."""
    for line in text.rstrip("\n").split("\n"):
        say(line, err=err)


def show_diagnostics(diagnostics: Sequence[Diagnostic]) -> None:
    ranked = sorted(diagnostics, key=lambda each: list(_COLOURS).index(each.severity))
    for diagnostic in ranked[:_MOST_DIAGNOSTICS]:
        place = diagnostic.place
        where = f"{place}: " if place else ""
        times = f" (and {diagnostic.count - 1:,} more like it)" if diagnostic.also else ""
        say(where, _Label(diagnostic.severity), diagnostic.message, times, err=True)
        # A place in a workbook means nothing without its worksheet.
        is_shown = place and (diagnostic.severity != "note" or place.worksheet)
        if place and is_shown and (line := source_line(place)):
            say(f"{place.line:5} | {line}", err=True)
        if others := _other_places(diagnostic):
            say(f"      also at {others}", err=True)
        if diagnostic.hint:
            say(_Label("hint"), diagnostic.hint, err=True)
    if rest := ranked[_MOST_DIAGNOSTICS:]:
        say(f"… and {counted(len(rest), 'other')}, to be shown when these are mended", err=True)


def _other_places(diagnostic: Diagnostic) -> str:
    """Each file is named once, and then only lines and columns. JSON lists them all."""
    places = [p for p in dict.fromkeys(diagnostic.also) if p and p != diagnostic.place]
    names, file = [], ""
    for place in places[:_MOST_PLACES]:
        names.append(f"{place.line}:{place.column}" if place.file == file else str(place))
        file = place.file
    rest = len(places) - len(names)
    return ", ".join(names) + (f" and {rest:,} more" if rest else "")


def show_table(rows: Iterable[Sequence[str]], indent: str = "") -> None:
    cells = list(rows)
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        say(indent + "  ".join(map(str.ljust, row, widths)).rstrip())


class ProgressBar:
    """Shows on a terminal only, and leaves nothing behind."""

    def __init__(self) -> None:
        self._shows, self._drawn_at, self._length = _is_terminal(sys.stderr), 0.0, 0

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *_: object) -> None:
        if self._length:
            self._draw("")

    def __call__(self, label: str, share: float) -> None:
        if self._shows and time.monotonic() - self._drawn_at > 0.05:
            self._drawn_at = time.monotonic()
            self._draw(f"[{'#' * round(share * 24):.<24}] {share:4.0%} {label}")

    def _draw(self, line: str) -> None:
        line = line[: shutil.get_terminal_size().columns - 1]
        # Whatever else is on the line, such as the ^C that a terminal echoes, is written over.
        say(err=True, end="\r")
        say(line.ljust(self._length), err=True, end="\r")
        self._length = len(line)
