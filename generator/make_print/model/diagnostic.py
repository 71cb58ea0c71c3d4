"""What went wrong, where, and what to do about it."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]
_MOST_LISTED = 12


class Place(NamedTuple):
    """A position in a file. Lines and columns count from 1; 0 means the whole file."""

    file: str
    line: int = 0
    column: int = 0
    # In a workbook, where lines are rows.
    worksheet: str = ""

    def __str__(self) -> str:
        name = short_path(Path(self.file))
        return f"{name}:{self.line}:{self.column or 1}" if self.line else name

    def blamed_for(self, message: str) -> "Place":
        """Where a message about this place should point. See `TranslatedPlace`."""
        return self


@dataclass(frozen=True, slots=True)
class Diagnostic:
    severity: Severity
    message: str
    place: Place | None = None
    hint: str = ""
    # Diagnostics that share a cause are reported once; `also` holds where the rest were.
    cause: Hashable = field(default=None, repr=False, compare=False)
    also: tuple[Place | None, ...] = ()

    def __post_init__(self) -> None:
        if self.place:
            object.__setattr__(self, "place", self.place.blamed_for(self.message))

    @property
    def count(self) -> int:
        return 1 + len(self.also)

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return f"{where}{self.severity}: {self.message}"


@dataclass(frozen=True, slots=True)
class Listed:
    """A cause that names things. All with one opening are told as one, which lists them."""

    opening: str
    names: tuple[str, ...] = field(compare=False)

    def __str__(self) -> str:
        more = f" and {len(self.names) - _MOST_LISTED} more" if self.names[_MOST_LISTED:] else ""
        return self.opening + ", ".join(self.names[:_MOST_LISTED]) + more

    def joined(self, group: list[Diagnostic]) -> Diagnostic:
        causes = (each.cause for each in group if isinstance(each.cause, Listed))
        whole = Listed(self.opening, (*dict.fromkeys(n for each in causes for n in each.names),))
        return replace(group[0], message=str(whole), cause=whole)


class ContentError(Exception):
    """A fault in a game's files. Code that does not know the place leaves it to its caller."""

    def __init__(self, message: str, hint: str = "", place: Place | None = None) -> None:
        super().__init__(message)
        self.message, self.hint, self.place = message, hint, place

    def diagnostic(self, place: Place | None = None, severity: Severity = "error") -> Diagnostic:
        return Diagnostic(severity, self.message, self.place or place, self.hint)


class LimitError(ContentError):
    """Past a limit. The component stops at once, since each further row would cost as much."""


class UsageError(ValueError):
    """A wrong call: an option or source that makes no sense."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


class Report:
    """Collects diagnostics, so that a designer sees them all in one run."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._seen: set[Diagnostic] = set()
        self._groups: dict[Hashable, list[Diagnostic]] = {}
        # Counts repeats too, so that a caller can tell whether its own work failed.
        self.error_count = 0
        self._forgiving = False
        self._recordings: list[list[Diagnostic]] = []

    def add(self, diagnostic: Diagnostic) -> None:
        if self._forgiving and diagnostic.severity == "error":
            diagnostic = replace(diagnostic, severity="warning")
        for recording in self._recordings:
            recording.append(diagnostic)
        self.error_count += diagnostic.severity == "error"
        if diagnostic not in self._seen:
            self._seen.add(diagnostic)
            self._groups.setdefault(diagnostic.cause or diagnostic, []).append(diagnostic)

    def error(self, message: str, place: Place | None, hint: str = "") -> None:
        self.add(Diagnostic("error", message, place, hint))

    def warn(self, message: str, place: Place | None, hint: str = "") -> None:
        self.add(Diagnostic("warning", message, place, hint))

    @contextmanager
    def catching(self, place: Place | None = None) -> Iterator[None]:
        """Record a ContentError raised in the block, and go on after it."""
        try:
            yield
        except ContentError as error:
            self.add(error.diagnostic(place))

    @contextmanager
    def recording(self) -> Iterator[list[Diagnostic]]:
        """Lists what is added in the block, repeats and all. It is reported as usual."""
        found: list[Diagnostic] = []
        self._recordings.append(found)
        try:
            yield found
        finally:
            self._recordings.pop()

    @contextmanager
    def apart(self) -> Iterator[list[Diagnostic]]:
        """What is added in the block ends up in the list, and not in this report."""
        outer = (self._seen, self._groups, self._recordings, self.error_count)
        found: list[Diagnostic] = []
        self._seen, self._groups, self._recordings = set(), {}, [found]
        try:
            yield found
        finally:
            self._seen, self._groups, self._recordings, self.error_count = outer

    @contextmanager
    def forgiving(self, forgive: bool = True) -> Iterator[None]:
        """Errors recorded in the block count as warnings."""
        before, self._forgiving = self._forgiving, forgive
        try:
            yield
        finally:
            self._forgiving = before

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(
            first.cause.joined([first, *rest])
            if isinstance(first.cause, Listed)
            else replace(first, also=tuple(other.place for other in rest))
            for first, *rest in self._groups.values()
        )


@contextmanager
def at(place: Place | None) -> Iterator[None]:
    """Give a place to a ContentError that has none."""
    try:
        yield
    except ContentError as error:
        error.place = error.place or place
        raise


def suggest(word: str, choices: Iterable[str]) -> str:
    """A hint for a misspelt name: the nearest choice, or else a list of them."""
    from difflib import get_close_matches

    names = sorted(set(map(str, choices)))
    if close := get_close_matches(word[:200].lower(), names, n=1, cutoff=0.7):
        return f"did you mean `{close[0]}`?"
    if not names:
        return "there are none to choose from"
    return f"choose from {', '.join(names[:24])}{', …' if len(names) > 24 else ''}"


def unknown(what: str, word: str, choices: Iterable[str]) -> ContentError:
    return ContentError(f"unknown {what} `{word}`", suggest(word, choices))


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def short_path(path: Path) -> str:
    """A path as the user would type it from the current folder."""
    try:
        return str(path.relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)
