"""Keeps a phrase the same when a footnote or a line is added above it.

Footnotes and links from Word, Obsidian and pandoc are named by their position in the whole file.
In a phrase they are numbered from 1.
"""

import re

_SERIAL = re.compile(
    r"(?<=\[\^)(?:\d+|note\.\d+\.[^\]\s]*|inline-\d+-\d+)(?=\])|(?<=[#\"]at\.)\d+(?=[)\"])"
)


def renumbered(text: str) -> tuple[str, dict[str, str]]:
    """Also gives what each new number stands for."""
    new = {old: str(n) for n, old in enumerate(dict.fromkeys(_SERIAL.findall(text)), 1)}
    return with_serials(text, new), {number: old for old, number in new.items()}


def with_serials(text: str, serials: dict[str, str]) -> str:
    return _SERIAL.sub(lambda found: serials.get(found[0], found[0]), text)
