"""Sets aside the language columns of a lone table, before its other columns are guessed at."""

from collections.abc import Iterable, Sequence

from make_print.load.data.values import LanguageHeading, Record, Value, field_name
from make_print.load.lone.steering import Steering
from make_print.load.translation.language_columns import (
    language_columns,
    set_aside_note,
)
from make_print.model.diagnostic import Report
from make_print.model.writing.language import primary


def settle_languages(tables: Iterable[list[Value]], asked: str, report: Report) -> str:
    """Gives the language of the plain columns, since a lone file has no other way to say it."""
    found = [each for table in tables for each in language_columns(table, "en", asked)]
    for each in found:
        each.settle(sets_aside=True)
    own = [each.columns[key] for each in found for _, key in each.unheaded.values()]
    others = [h for each in found for h in each.columns.values() if h not in own]
    if others and not asked:
        report.add(set_aside_note(others))
    if own:
        return own[0].language
    is_translated = asked and any(primary(heading.language) == "en" for heading in others)
    return "und" if is_translated and primary(asked) == "en" else "en"


def without_language_columns(steering: Steering, rows: Sequence[Record]) -> Steering:
    """One that `--columns` names prints, as on a flash card."""
    named = {*map(field_name, (*steering.columns.values(), *steering.ignore))}
    headings = rows[0].headings.items() if rows else ()
    aside = [str(h) for key, h in headings if isinstance(h, LanguageHeading) and key not in named]
    return steering._replace(ignore=[*steering.ignore, *aside]) if aside else steering
