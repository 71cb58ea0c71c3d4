"""Sets out a field that holds a list or a mapping as labelled lines."""

import re
from collections.abc import Iterator, Sequence

from make_print.compose.templating.conversions import as_text, joined
from make_print.load.data.nested import DESCRIPTIONS
from make_print.load.data.values import BLANK, Cell, LanguageHeading, Record, Value, place_of
from make_print.load.translation.twins import Twinned, as_cell_at, on_both, twinned
from make_print.model.lazy_pattern import lazy_pattern

# A list of values that are no longer than this, and are not sentences, goes on one line.
_LONGEST_WORD = 28
_SENTENCE_END = lazy_pattern(r"[^\W\d]{4}[.!?:]\W*$|\n|<br")
_LAST_BREAK = lazy_pattern(r"(?i)<br\s*/?>$")
_UNNAMED = re.compile(r"column \d+")
_HUMP = lazy_pattern(r"(?<=[a-z]{2})(?=[A-Z][a-z])")


def caption(heading: Cell) -> Cell:
    """`hit_points` and `hitPoints` as words. A column with no heading has none."""
    if _UNNAMED.fullmatch(heading):
        return BLANK
    return on_both(_as_words, heading)


def _as_words(heading: str) -> Cell:
    words = heading if " " in heading else _HUMP.sub(" ", heading)
    return _reworded(heading, " ".join(words.replace("_", " ").split()) or heading)


def _reworded(cell: str, text: str) -> Cell:
    """Keeps the place of the one, and any translation of the other."""
    made = cell.reworded(text) if isinstance(cell, Cell) else Cell(text)
    return twinned(made, text.twin) if isinstance(text, Twinned) else made


def lines_of(value: Value) -> list[Record]:
    """Each has a `label`, which may be blank, and a `value`."""
    lines = ((label, on_both(_tidied, text)) for label, text in _lines(value))
    return [
        Record.of(label=label, value=text) for label, text in lines if label.strip() or text.strip()
    ]


def _lines(value: Value) -> Iterator[tuple[Cell, Cell]]:
    if (brief := _brief(value)) is not None:
        yield BLANK, brief
    elif isinstance(value, list):
        for item in value:
            is_terse = isinstance(item, Record) and len(item) > 1 and not item.text("name", "title")
            terse = _terse(item) if is_terse else None
            lines = _lines(item) if terse is None else iter([(BLANK, terse)])
            if isinstance(item, Record) and item.text(*DESCRIPTIONS) and item.text("name", "title"):
                # Only its name stands out, or its details would pass for more entries.
                yield next(lines)
                lines = (_run_in(label, text) for label, text in lines)
            yield from lines
    elif isinstance(value, Record):
        name, fields = value.text("name", "title"), _filled(value)
        if name.strip():
            fields = {key: item for key, item in fields.items() if item is not name}
            own = next((key for key in DESCRIPTIONS if key in fields), None)
            rest = _terse(Record(fields, value.headings, value.place)) if own is None else None
            yield from _labelled(name, fields.pop(own) if own else BLANK if rest is None else rest)
            fields = fields if rest is None else {}
        for key, item in fields.items():
            terse = _terse(item)
            yield from _labelled(caption(value.headings[key]), item if terse is None else terse)


def _run_in(label: Cell, text: Cell) -> tuple[Cell, Cell]:
    return BLANK, _reworded(text, joined((label, text), ": ")) if label.strip() else text


def _labelled(label: Cell, value: Value) -> Iterator[tuple[Cell, Cell]]:
    """The label heads the first line, unless that has one of its own."""
    lines = list(_lines(value))
    if lines and not lines[0][0].strip():
        yield label, lines.pop(0)[1]
    else:
        yield label, BLANK
    yield from lines


def _filled(record: Record) -> dict[str, Value]:
    filled = ((key, item) for key, item in record.fields.items() if as_text(item).strip())
    return {k: item for k, item in filled if not isinstance(record.headings[k], LanguageHeading)}


def _brief(value: Value) -> Cell | None:
    """Plain text, a record that is only a name, or a list of a few words each."""
    if isinstance(value, Cell):
        return value
    if isinstance(value, Record):
        return _name_of(value)
    items = [_brief(item) for item in value]
    if len(items) == 1:
        return items[0]
    words = [item for item in items if item is not None and _is_few_words(item)]
    return _joined(words, value) if len(words) == len(items) else None


def _name_of(record: Record) -> Cell | None:
    """Its name, if that is all that it has apart from a `value`: "Stealth 4"."""
    fields = _filled(record)
    amount = fields.pop("value") if isinstance(fields.get("value"), Cell) else None
    if len(fields) != 1:
        return None
    [(key, name)] = fields.items()
    if amount is not None and isinstance(name, Record):
        name, key = _name_of(name) or name, "name"
    if not isinstance(name, Cell) or key not in ("name", "title", *(["type"] if amount else [])):
        return None
    return name if amount is None else _reworded(name, joined((name, amount), " "))


def _terse(value: Value) -> Cell | None:
    """A mapping of a few words each, as one line."""
    if not isinstance(value, Record) or _brief(value) is not None:
        return None
    pairs = []
    for key, item in _filled(value).items():
        if (brief := _brief(item)) is None or not _is_few_words(brief):
            return None
        pairs.append(joined((caption(value.headings[key]), brief), ":\xa0"))
    return _joined(pairs, value)


def _is_few_words(text: str) -> bool:
    return len(text) <= _LONGEST_WORD and not _SENTENCE_END.search(text)


def _joined(parts: Sequence[str], whole: Value) -> Cell:
    separator = "; " if any("," in part for part in parts) else ", "
    return as_cell_at(joined((p for p in parts if p.strip()), separator), place_of(whole))


def _tidied(text: Cell) -> Cell:
    """A line has an end of its own, so one that was typed would leave a gap."""
    ended = _LAST_BREAK.sub("", text.strip())
    return text if ended == text else _reworded(text, ended)
