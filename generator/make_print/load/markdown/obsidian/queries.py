"""What plugins show in place of code within a line: dice, and a note's own properties."""

import re
from collections.abc import Iterator
from itertools import islice

from make_print.load.data.values import Cell, Value
from make_print.load.markdown.obsidian.notes import VaultNote
from make_print.load.markdown.wrapping import escaped

_DICE = re.compile(r"dice(?:[+-]|-mod)?:\s*((?:\[\[[^\[\]]*\]\]|[^|])+)(.*)")
_SHOWN = re.compile(r"\|text\(([^|]*)\)")
_QUERY = re.compile(r"\$=|=\s*(?:this\b|\[\[|\w+\()|(?:INPUT|VIEW|BUTTON)\[")
_PROPERTY = re.compile(
    r"=\s*this\.([\w.-]+)|VIEW\[\{([\w -]+)\}\](?:\[[\w()]*\])?|INPUT\[.*:([\w -]+)\]"
)
# Pathfinder's signs for actions.
_ACTIONS = {"pf2:0": "◇", "pf2:1": "◆", "pf2:2": "◆◆", "pf2:3": "◆◆◆", "pf2:r": "(reaction)"}
_MOST_VALUES = 1000


def shown_for(code: str, note: VaultNote) -> str | None:
    """Obsidian's Markdown for a code span that is a roll or a property; else None."""
    if dice := _DICE.fullmatch(code):
        roll, shown = dice[1].strip().removesuffix("\\"), _SHOWN.search(dice[2])
        if shown and re.fullmatch(r"[-+\d ]+", shown[1]):
            return escaped(shown[1])
        roll = re.sub(r"^(\d+)d?(?=\[\[)", r"\1 × ", roll) if "[[" in roll else escaped(roll)
        return f"{escaped(shown[1])} ({roll})" if shown and shown[1] != roll else roll
    if found := _PROPERTY.fullmatch(code):
        name = found[1] or found[2] or found[3]
        if name in ("file.name", "file.link"):
            return escaped(note.name)
        if (value := note.facts.get(name)) is not None:
            return as_words(value)
    return _ACTIONS.get(code)


def is_query(code: str) -> bool:
    return _QUERY.match(code) is not None


def as_words(value: Value) -> str:
    return ", ".join(" ".join(part.split()) for part in islice(_parts(value), _MOST_VALUES) if part)


def _parts(value: Value) -> Iterator[str]:
    if isinstance(value, Cell):
        yield str(value)
    elif isinstance(value, list):
        for each in value:
            yield from _parts(each)
    else:
        for key, each in value.items():
            is_plain = key in ("name", "desc")
            yield as_words(each) if is_plain else f"{key[:1].upper()}{key[1:]} {as_words(each)}"
