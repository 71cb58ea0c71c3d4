"""What a book marks for its index: terms, their sub-entries, and pointers from one to another."""

from collections.abc import Callable
from dataclasses import field
from typing import NamedTuple

from make_print.model.diagnostic import Diagnostic, Place, Report
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.quick_dataclass import dataclass
from make_print.model.writing.capitals import lower

POINTERS = ("see", "see-also")
_DEEPEST = 3
# Not the sign in `a -> b`, `a >= b` or `HP > 0`.
_LEVEL = lazy_pattern(r"(?<![-=<>])>(?![=>]|\s*\d+\s*$)")
_FROM_LATEX = lazy_pattern(r"\w!\w|\|see(?:also)?\{")

# A term and its sub-entries, from the outermost.
Levels = tuple[str, ...]


class Pointer(NamedTuple):
    target: Levels
    is_also: bool
    place: Place | None


@dataclass(eq=False)
class Term:
    # Each as it was first spelt.
    levels: Levels
    has_pages: bool = False
    pointers: list[Pointer] = field(default_factory=list)

    @property
    def mark(self) -> str:
        """The name of its anchors, and of the variable that holds their pages."""
        return f"@{' > '.join(self.levels)}"


def _levels(text: str) -> Levels:
    return tuple(" ".join(level.split()) for level in _LEVEL.split(text))


class IndexTerms:
    def __init__(self, language: str) -> None:
        self.by_key: dict[Levels, Term] = {}
        self._language = language

    def key_of(self, levels: Levels) -> Levels:
        return tuple(lower(level, self._language).casefold() for level in levels)

    def mark(self, levels: Levels) -> str:
        """The name of an anchor that puts its page under this term."""
        term = self._term(levels)
        term.has_pages = True
        return term.mark

    def read(self, given: Callable[[str], str], place: Place | None, report: Report) -> Levels:
        """Takes in a tag's attributes. Gives the term that its page may be put under, if any."""
        text, pointers = given("index"), [name for name in POINTERS if given(name).strip()]
        if not text.strip():
            for name in pointers:
                hint = f'name the entry too: <span index="HP" {name}="Hit points"></span>'
                report.warn(f"`{name}` has no effect without `index`", place, hint)
            return ()
        levels = _checked(text, place, report)
        for name in pointers:
            targets = (_levels(each) for each in given(name).split(";") if each.strip())
            self._term(levels).pointers += (Pointer(t, name != "see", place) for t in targets)
        return () if "see" in pointers else levels

    def _term(self, levels: Levels) -> Term:
        if (key := self.key_of(levels)) not in self.by_key:
            above = self._term(levels[:-1]).levels if levels[1:] else ()
            self.by_key[key] = Term((*above, levels[-1]))
        return self.by_key[key]


def _checked(text: str, place: Place | None, report: Report) -> Levels:
    levels = _levels(text)
    if _FROM_LATEX.search(text):
        message = f"`{text[:80]}` is one entry of the index, just as it is written"
        hint = 'write index="Combat > surprise" for a sub-entry, and see="Harm" to point to another'
        report.add(Diagnostic("note", message, place, hint, "index from LaTeX"))
    if not all(levels):
        # It is a sign, as in `> (greater than)`.
        return (" ".join(text.split()),)
    if len(levels) > _DEEPEST:
        message = f"an index has {_DEEPEST} levels, so the last of `{text[:80]}` share a line"
        report.warn(message, place, "join two of them, or leave one out")
        return (*levels[: _DEEPEST - 1], ", ".join(levels[_DEEPEST - 1 :]))
    return levels
