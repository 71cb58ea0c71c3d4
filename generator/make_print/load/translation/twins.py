"""A translated value is still its source text to all logic, and carries the text that prints.

So a template compares, looks up and finds pictures just as it does in the game's own language.
"""

from collections.abc import Callable, Iterable
from dataclasses import field
from typing import Any, NamedTuple, TypeVar

from make_print.load.data.values import Cell, FormattedCell
from make_print.load.translation.catalogue import Phrase
from make_print.model.diagnostic import Diagnostic, Place, Report
from make_print.model.quick_dataclass import dataclass

Text = TypeVar("Text", bound=str)


class Twin(NamedTuple):
    # What prints. A cell, if it has a place: the translation's own.
    text: str
    # The phrases in it that have no translation.
    missing: tuple[Phrase, ...] = ()
    # Where its source was written.
    place: Place | None = None


class Twinned(str):
    __slots__ = ()
    twin: Twin

    def __repr__(self) -> str:
        """Caches know a value by this."""
        missing = [phrase.text for phrase in self.twin.missing]
        return f"{str.__repr__(self)} as {self.twin.text!r}{missing}"

    def __reduce__(self) -> tuple[Any, ...]:
        return twinned, (untwinned(self), self.twin)


class TwinnedText(Twinned):
    """Typed in a template, or made by one."""

    __slots__ = ("twin",)


class _TwinnedCell(Twinned, Cell):
    __slots__ = ("twin",)


class _TwinnedFormattedCell(Twinned, FormattedCell):
    __slots__ = ("twin",)


class TranslatedSetting(Cell):
    """The other way about: the product prints it as it is, and a template is given `original`."""

    __slots__ = ("original",)
    original: Cell

    def __reduce__(self) -> tuple[Any, ...]:
        return translated_setting, (self.original, self.reworded(self))


@dataclass(frozen=True)
class Untranslated:
    """The cause of a warning. All are equal, so that they are reported as one."""

    phrase: Phrase = field(compare=False)


def _copied(source: str, text: type[str], cell: type[Cell], formatted: type[FormattedCell]) -> Any:
    if not isinstance(source, Cell):
        return text(source)
    made = (formatted if isinstance(source, FormattedCell) else cell)(
        source, source.place, source.field, source._end
    )
    if isinstance(source, FormattedCell) and isinstance(made, FormattedCell):
        made.stored, made.runs = source.stored, source.runs
    return made


def twinned(source: Text, twin: Twin) -> Text:
    made = _copied(source, TwinnedText, _TwinnedCell, _TwinnedFormattedCell)
    made.twin = twin
    return made  # type: ignore[no-any-return]


def untwinned(value: Any) -> Any:
    return _copied(value, str, Cell, FormattedCell) if isinstance(value, Twinned) else value


def translated_setting(original: Cell, text: Cell) -> Cell:
    made = TranslatedSetting(text, text.place, original.field, text._end)
    made.original = original
    return made


def for_templates(value: Any) -> Any:
    if type(value) is TranslatedSetting:
        return twinned(value.original, Twin(value.reworded(value), (), value.original.place))
    is_listed = type(value) is tuple and TranslatedSetting in map(type, value)
    return tuple(map(for_templates, value)) if is_listed else value


def shown(text: str) -> str:
    """As it prints. Where it really is printed, use `printed`."""
    return text.twin.text if isinstance(text, Twinned) else text


def printed(text: str, report: Report) -> str:
    """As it prints, with a warning of whatever in it is not translated."""
    if not isinstance(text, Twinned):
        return text
    for phrase in text.twin.missing:
        report.add(untranslated(phrase))
    return text.twin.text


def untranslated(phrase: Phrase) -> Diagnostic:
    words = " ".join(phrase.text.split())
    message = f"“{words[:40]}{'…' * (len(words) > 40)}” has no translation, so it prints as written"
    hint = "fill in its language's column, or its entry after `make-print translate`"
    return Diagnostic("warning", message, phrase.place, hint, Untranslated(phrase))


def derived(source: Text, text: str, parts: Iterable[object]) -> Text:
    """`source` was made of `parts`, and `text` was made in the same way of their translations."""
    twins = [part.twin for part in parts if isinstance(part, Twinned)]
    if not twins:
        return source
    # The longest is the likeliest cause of a fault.
    main = max(twins, key=lambda twin: len(twin.text))
    if isinstance(main.text, Cell) and not getattr(text, "place", None):
        text = main.text.reworded(text)
    missing = twins[0].missing
    if len(twins) > 1:
        missing = tuple(dict.fromkeys(phrase for twin in twins for phrase in twin.missing))
    has_words = any(map(str.isalpha, text))
    return twinned(source, Twin(text, missing if has_words else (), main.place))


def on_both(change: Callable[[Any], Text], text: str) -> Text:
    """Makes the same change to a text and to its translation."""
    if not isinstance(text, Twinned):
        return change(text)
    return derived(change(untwinned(text)), change(text.twin.text), [text])


def as_cell_at(text: str, place: Place | None, field: str = "") -> Cell:
    """A cell of this text that keeps its translation."""
    cell = Cell(text, place, field)
    return twinned(cell, text.twin) if isinstance(text, Twinned) else cell
