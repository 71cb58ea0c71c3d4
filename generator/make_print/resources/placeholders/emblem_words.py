"""Reads a card's name for the things that could be pictured, the likeliest first."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from make_print.model.lazy_pattern import lazy_pattern
from make_print.resources import bundled

_WORDS = bundled.ICONS.parent / "emblems" / "words.txt"
# More than this is a sentence, in which any noun may be there only in passing.
_MOST_WORDS, _MOST_CHARACTERS = 6, 120
_LONGEST_PHRASE = 3
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
# What follows one of these qualifies the name: "Rat (Diseased)", "Vampire, Bat Form".
_ASIDE = lazy_pattern(r"[(\[,:;/–—]| - ")
# The head of an English name comes before the first of these: "Swarm of Bats".
_LINKS = re.compile(r"of|from|with|in|into|on|at|to|for|and|or|the|via|under|over|against")
_NEGATIONS = frozenset(("no", "not", "without", "never", "anti", "non"))
# Small words that give away French, German, Spanish, Italian, Portuguese or Dutch.
_FOREIGN = lazy_pattern(
    r"d[eiu]|des|de[lmr]|della|die|das|d[ao]s?|l[aeo]s?|el|il|et|und|un[ae]?|eine?|aux?|en|y"
    r"|van|von|het|een|sur|pour|avec|mit|con|[dl]'.+"
)
# What the list has in place of a picture, for a near miss and for a given name.
_NOTHING, _PERSON = "-", "@"
_ENDINGS = (("ies", "y"), ("s", ""), ("es", ""))


class Depictable(NamedTuple):
    """Something that a name speaks of."""

    # What the game may call an icon of it.
    names: tuple[str, ...]
    # An emoji or a stock icon's name, if we have one.
    picture: str = ""


class _Sense(NamedTuple):
    picture: str
    # The first word on its line.
    usual: str
    # Where in a name it counts. The list's own heading explains the marks.
    mark: str


@cache
def senses() -> dict[str, _Sense]:
    found = {}
    for line in _WORDS.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            picture, _, listed = line.partition(": ")
            entries = [(entry.rstrip("$~!?"), entry) for entry in listed.split(", ")]
            for words, entry in entries:
                found[words] = _Sense(picture, entries[0][0], entry[len(words) :])
    return found


def is_foreign(hint: str) -> bool:
    """Whether it is plainly not English, so that `Pain de mie` or `Der Rat` is not misread."""
    words = _words(hint[:_MOST_CHARACTERS])
    if not all(map(str.isascii, words)):
        return True
    return len(words) > 1 and any(map(_FOREIGN.fullmatch, words))


def subjects(hint: str, *, is_english: bool, is_icon: bool = False) -> Iterator[Depictable]:
    """An icon's name is there to be pictured, so any of its words may count."""
    words = _words(_ASIDE.split(hint[:_MOST_CHARACTERS])[0])
    if len(words) > _MOST_WORDS or _NEGATIONS.intersection(words):
        return
    if not is_english:
        yield from (Depictable(_forms(word)) for word in words if len(words) == 1)
        return
    if words and (first := senses().get(words[0])) and first.picture == _PERSON:
        return
    last_resorts = []
    for phrase in _phrases(words):
        for forms, is_head in _terms(phrase):
            sense = next((senses()[form] for form in forms if form in senses()), None)
            if sense is None:
                yield from [Depictable(forms)] if is_head else []
            elif sense.picture in (_NOTHING, _PERSON):
                return
            elif is_icon or _counts(sense.mark, is_head, len(forms[0].split()) == len(words)):
                subject = Depictable((*forms, sense.usual), sense.picture)
                if sense.mark == "~":
                    last_resorts.append(subject)
                else:
                    yield subject
    yield from last_resorts


def _counts(mark: str, is_head: bool, is_whole: bool) -> bool:
    return {"": True, "$": is_head, "~": is_head, "!": is_whole, "?": False}[mark]


def _words(text: str) -> list[str]:
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower().replace("’", "'")
    words = _WORD.findall(parted)
    # An article at the front, or the numeral of "Fireball II", is no part of what is named.
    words = words[1:] if words[1:] and words[0] in ("the", "a", "an") else words
    return words[:-1] if words[1:] and re.fullmatch(r"[ivx]+|[a-z]", words[-1]) else words


def _phrases(words: list[str]) -> list[list[str]]:
    phrases: list[list[str]] = [[]]
    for word in words:
        if _LINKS.fullmatch(word):
            phrases.append([])
        else:
            phrases[-1].append(word)
    return phrases


def _terms(phrase: list[str]) -> Iterator[tuple[tuple[str, ...], bool]]:
    """From the head backward, each word or listed run of words, and whether it is the head."""
    end = len(phrase)
    while end:
        for start in range(max(end - _LONGEST_PHRASE, 0), end):
            forms = _forms(" ".join(phrase[start:end]))
            if start == end - 1 or any(form in senses() for form in forms):
                yield forms, end == len(phrase)
                end = start
                break


def _forms(words: str) -> tuple[str, ...]:
    """As written, and then as it may be in the singular."""
    words = words.removesuffix("'s")
    singulars = [
        words.removesuffix(plural) + single
        for plural, single in _ENDINGS
        if words.endswith(plural)
        and len(words) > 3
        and not words.endswith("ss")
        # "Foxes", but not "cares" or "wares".
        and (plural != "es" or words[:-2].endswith(("s", "x", "ch", "sh", "o")))
    ]
    return (words, *singulars)
