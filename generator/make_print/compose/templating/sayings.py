"""`say`, by which a template prints the product's own words in the game's language."""

from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup

from make_print.compose.templating.conversions import as_text, joined, number
from make_print.load.data.values import Cell
from make_print.load.translation.product_words import BOLD, LONGEST
from make_print.load.translation.wording import Wording
from make_print.model.diagnostic import ContentError
from make_print.model.writing.saying import PLACEHOLDER, THOUSANDS, Saying


class SaidCell(Cell):
    """It reads as the game's language has it, and is equal to its English too."""

    __slots__ = ("english",)
    english: str

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other) or self.english == other

    __hash__ = str.__hash__


def said(text: str, wording: Wording) -> str:
    """For a value that a template may both compare and print."""
    return _standing_for(text, wording.of(text)) if isinstance(text, Saying) else text


def _standing_for(english: str, words: str) -> str:
    if words == english:
        return str(words) if isinstance(words, Saying) else words
    cell = SaidCell(words, getattr(words, "place", None))
    cell.english = str(english)
    return cell


def sayer(wording: Wording, printed: Callable[[object], str]) -> Callable[..., str]:
    """`printed` gives a value's marker, as `{{ }}` does."""

    def say(
        singular: object,
        plural: object = "",
        /,
        sense: object = "",
        otherwise: object = "",
        **values: Any,
    ) -> str:
        """In a language that lacks the phrase, `otherwise` prints in place of the English."""
        if as_text(plural) and "count" not in values:
            raise ContentError("a plural needs a `count`", "add one, like count=3")
        count = int(number(values["count"])) if "count" in values else None
        english, sense = as_text(singular), as_text(sense)
        if max(len(as_text(each)) for each in (english, plural, sense, otherwise)) > LONGEST:
            hint = "say it a sentence at a time"
            raise ContentError(f"a phrase may have up to {LONGEST:,} characters", hint)
        if otherwise:
            form = wording.in_prose(english, as_text(otherwise), wording.language, sense)
        else:
            form = wording.form(english, as_text(plural), sense, count)
        pieces = PLACEHOLDER.split(form)
        if len(pieces) == 1 and BOLD not in form:
            return _standing_for(english, form)
        if lacking := [name for name in pieces[1::2] if name not in values]:
            raise ContentError(f"`{{{lacking[0]}}}` is given no value", f"add {lacking[0]}=…")
        if english == THOUSANDS:
            # A number is one word, for its figures to be kerned.
            return joined(
                values[piece] if index % 2 else piece for index, piece in enumerate(pieces)
            )
        parts: list[str] = []
        for index, piece in enumerate(pieces):
            parts += [printed(values[piece])] if index % 2 else _literal(piece, form, printed)
        return Markup("".join(parts))

    return say


def _literal(text: str, form: str, printed: Callable[[object], str]) -> Sequence[str]:
    """A translation is data: of all its signs, only those for bold meet the parser."""
    parts = []
    for index, run in enumerate(text.split(BOLD)):
        words = run.strip(" ")
        before, after = run.partition(words)[::2] if words else (run, "")
        marker = printed(form.reworded(words) if isinstance(form, Cell) else words)
        parts += [BOLD * bool(index), before, marker, after]
    return parts
