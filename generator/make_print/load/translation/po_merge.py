"""Brings a PO file's entries into step with a game's phrases. No translation is ever dropped."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from heapq import nlargest
from itertools import pairwise

from make_print.load.data.values import Cell
from make_print.load.translation.catalogue import Phrase
from make_print.load.translation.po_file import PoEntry
from make_print.load.translation.po_writer import quoted, reference_to

Key = tuple[str, str]
_MOST_NOTES, _MOST_PLACES = 3, 8
# How alike two phrases must be for one to be the other, reworded.
_ALIKE = 0.6
# Only those that share the most words are compared closely.
_COMPARED = 4
# They are chosen from those that share the most rare traits, of which so many uses are counted.
_CONSIDERED, _COUNTED = 40, 2000
_OURS = ("#.", "#:")
_PREVIOUS = ("#|", "#~|")


def key_of(entry: PoEntry) -> Key:
    return entry.context, entry.source


def has_text(entry: PoEntry) -> bool:
    return any(text.strip() for text in entry.texts)


def blank_entries(phrases: Iterable[Phrase], forms: int) -> dict[Key, PoEntry]:
    """One for each text, with all its places. `forms` is how many plurals the language has."""
    uses: dict[Key, list[Phrase]] = {}
    for phrase in phrases:
        uses.setdefault((phrase.context, str(phrase.text)), []).append(phrase)
    entries = {}
    for (context, source), alike in uses.items():
        notes = [*dict.fromkeys(" ".join(each.note.split()) for each in alike if each.note)]
        places = [*dict.fromkeys(reference_to(each.place) for each in alike if each.place)]
        comments = [f"#. {note}" for note in notes[:_MOST_NOTES]]
        comments += [f"#: {place}" for place in places[:_MOST_PLACES]]
        texts = [Cell("")] * (forms if alike[0].plural else 1)
        entries[context, source] = PoEntry(None, context, source, alike[0].plural, texts, comments)
    return entries


def by_key(entries: Iterable[PoEntry]) -> dict[Key, PoEntry]:
    """Of two for one text, the one that prints is kept, and the other's words become a comment."""
    found: dict[Key, PoEntry] = {}
    for entry in entries:
        if other := found.get(key_of(entry)):
            other, entry = sorted(
                (other, entry), key=lambda e: (has_text(e), not e.is_obsolete, not e.is_stale)
            )
            lost = [f"# Also: {quoted(t)}" for t in other.texts if t and t not in entry.texts]
            entry = replace(entry, comments=[*entry.comments, *_remarks(other), *lost])
        found[key_of(entry)] = entry
    return found


def merged(
    old: dict[Key, PoEntry], wanted: dict[Key, PoEntry], is_kept: Callable[[PoEntry], bool]
) -> list[PoEntry]:
    """Those that are wanted, in their order; then others that are kept; then the obsolete."""
    others = [entry for key, entry in old.items() if key not in wanted]
    kept = {key_of(each): replace(each, is_obsolete=False) for each in others if is_kept(each)}
    gone = [entry for entry in others if key_of(entry) not in kept]
    nearest = _Nearest([entry for entry in gone if has_text(entry)])
    entries = []
    for key, blank in wanted.items():
        if key in old:
            entries.append(_carried(old[key], blank, is_changed=old[key].plural != blank.plural))
        elif earlier := nearest.to(blank):
            entries.append(_carried(earlier, blank, is_changed=True))
        else:
            entries.append(blank)
    entries += kept.values()
    sure = {_work_in(entry) for entry in (*entries, *gone) if not entry.is_stale}
    for entry in gone:
        # A guess that nobody touched is only a copy.
        is_copy = entry.is_stale and _work_in(entry) in sure
        if (has_text(entry) or _remarks(entry)) and not is_copy:
            comments = [line for line in entry.comments if not line.startswith(_OURS)]
            entries.append(replace(entry, comments=comments, is_obsolete=True))
    return entries


def _work_in(entry: PoEntry) -> tuple[str, ...]:
    return (*map(str, entry.texts), *_remarks(entry))


def _remarks(entry: PoEntry) -> list[str]:
    """The translator's own comments."""
    return [line for line in entry.comments if not line.startswith((*_OURS, *_PREVIOUS, "#,"))]


def _carried(old: PoEntry, blank: PoEntry, is_changed: bool) -> PoEntry:
    is_changed = is_changed and has_text(old)
    flags = dict.fromkeys([*["fuzzy"] * is_changed, *old.flags])
    previous = [line for line in old.comments if line.startswith(_PREVIOUS) and old.is_stale]
    if is_changed and not previous:
        previous = [f"#| msgid {quoted(old.source)}"]
    comments = [*_remarks(old), *blank.comments, *[f"#, {', '.join(flags)}"] * bool(flags)]
    texts = [*old.texts, *blank.texts[len(old.texts) :]]
    return replace(blank, texts=texts, comments=[*comments, *previous])


def _words(text: str) -> list[str]:
    return re.findall(r"\w+|\S", text.casefold())


def _traits(entry: PoEntry) -> list[tuple[str, ...]]:
    """What a reworded phrase may keep: words, pairs of words, its start and its end."""
    words, text = _words(entry.source), entry.source.casefold()
    ends = [("", text[:n], "") for n in (1, 3, 6)] + [("", "", text[-n:]) for n in (3, 6)]
    traits = dict.fromkeys([*zip(words), *pairwise(words), *ends])
    return [(entry.context, *trait) for trait in traits]


class _Nearest:
    def __init__(self, entries: Sequence[PoEntry]) -> None:
        self._entries = [(entry, {*_words(entry.source)}) for entry in entries]
        self._having: dict[tuple[str, ...], list[int]] = {}
        for number, entry in enumerate(entries):
            for trait in _traits(entry):
                self._having.setdefault(trait, []).append(number)

    def _considered(self, wanted: PoEntry) -> list[tuple[PoEntry, set[str]]]:
        """Comparing each with all would take minutes when a large deck is reworded."""
        if len(self._entries) <= _CONSIDERED:
            return self._entries
        shared, left = Counter[int](), _COUNTED
        for having in sorted((self._having.get(trait, []) for trait in _traits(wanted)), key=len):
            shared.update(having[:left])
            left = max(left - len(having), 0)
        return [self._entries[number] for number, _ in sorted(shared.most_common(_CONSIDERED))]

    def to(self, wanted: PoEntry) -> PoEntry | None:
        words = _words(wanted.source)
        own = {*words}

        def roughly(pair: tuple[PoEntry, set[str]]) -> tuple[float, int]:
            start = len(_shared_start(pair[0].source, wanted.source))
            return len(own & pair[1]) / len(own | pair[1] | {""}), start

        def likeness(entry: PoEntry) -> tuple[float, bool, bool]:
            # A short phrase changes by its letters.
            is_short = len(words) < 4 and len(entry.source) < 200
            pair: tuple[Sequence[str], Sequence[str]] = (words, _words(entry.source))
            if is_short:
                pair = (wanted.source.casefold(), entry.source.casefold())
            ratio = SequenceMatcher(None, pair[0][:2000], pair[1][:2000], autojunk=False).ratio()
            return ratio, not entry.is_stale, not entry.is_obsolete

        fitting = (
            pair
            for pair in self._considered(wanted)
            if pair[0].context == wanted.context and bool(pair[0].plural) == bool(wanted.plural)
        )
        close = (entry for entry, _ in nlargest(_COMPARED, fitting, key=roughly))
        best = max(close, key=likeness, default=None)
        return best if best and likeness(best)[0] >= _ALIKE else None


def _shared_start(one: str, other: str) -> str:
    return next((one[:n] for n in range(6, 0, -1) if one[:n] == other[:n]), "")
