"""Finds words that a template has typed away from the tag that prints them, as for a macro."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from make_print.edit.origins.wording_match import spaced, words_of

JINJA = re.compile(r"(?s)\{\{.*?\}\}|\{%.*?%\}")
_COMMENT = re.compile(r"(?s)\{#.*?#\}|<!--.*?-->")
_STRING = re.compile(r"""(["'])(.*?)(?<!\\)\1""")
_MARKUP = re.compile(r"</?[A-Za-z][^<>]*>")
_USES = re.compile(r"""\b(?:import|from|include|extends)\s+["']([^"']+)["']""")


class TypedLiteral(NamedTuple):
    # How surely it is the source: 3 if it is the very words, and below 1 if it is a part of them.
    fit: float
    line: int
    file: str


def reached_from(files: Iterable[str], sources: Mapping[str, tuple[str, str]]) -> dict[str, str]:
    """The text of those that are templates, and of all that they import."""
    texts, waiting = dict(sources.values()), [*dict.fromkeys(files)]
    by_stem: dict[str, list[str]] = {}
    for file in texts:
        by_stem.setdefault(Path(file).stem, []).append(file)
    for file in waiting:
        for name in _USES.findall(texts.get(file, "")):
            waiting += [each for each in by_stem.get(Path(name).stem, ()) if each not in waiting]
    return {file: texts[file] for file in waiting if file in texts}


def literals_like(printed: str, templates: Mapping[str, str]) -> list[TypedLiteral]:
    """The likeliest first."""
    wanted, found = spaced(printed), []
    for file, text in templates.items() if any(map(str.isalpha, printed)) else ():
        for line, typed in _literals_in(text):
            if typed == wanted:
                found.append(TypedLiteral(3, line, file))
            elif wanted in typed and (len(wanted) * 2 > len(typed) or wanted.count(" ") > 3):
                found.append(TypedLiteral(1 + len(wanted) / len(typed), line, file))
            elif typed in wanted and (len(typed) * 2 > len(wanted) or typed.count(" ") > 3):
                found.append(TypedLiteral(len(typed) / len(wanted), line, file))
    return sorted(found, key=lambda each: -each.fit)


@lru_cache(maxsize=64)
def _literals_in(text: str) -> list[tuple[int, str]]:
    lines = ((text.count("\n", 0, offset) + 1, typed) for offset, typed in _pieces(text))
    return [(line, spaced(typed)) for line, typed in lines if words_of(typed)]


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    """The strings in its Jinja, and each line's text between tags."""
    text = _COMMENT.sub(_blanked, text)
    for code in JINJA.finditer(text):
        yield from ((each.start(), each[2]) for each in _STRING.finditer(text, *code.span()))
    for found in re.finditer("[^\0\n]+", _MARKUP.sub(_blanked, JINJA.sub(_blanked, text))):
        yield found.start(), found[0]


def _blanked(found: re.Match[str]) -> str:
    return re.sub(".", "\0", found[0])
