"""Writes a gettext PO file."""

import re
from collections.abc import Iterable, Iterator

from make_print.load.translation.po_file import PoEntry
from make_print.model.diagnostic import Place

_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": "\\r"})
# gettext sets off a file's name that has spaces with these two marks.
_REFERENCE = re.compile("(?:\u2068([^\u2069]*)\u2069|(\\S+?))(?::(\\d+))?(?=\\s|$)")
_ORDER = {"#.": 1, "#:": 2, "#,": 3, "#|": 4}
_WIDTH = 79


def quoted(text: str) -> str:
    return f'"{text.translate(_ESCAPES)}"'


def references_of(entry: PoEntry) -> list[Place]:
    """The places of its `#:` lines."""
    lines = (line[2:] for line in entry.comments if line.startswith("#:"))
    found = (each for line in lines for each in _REFERENCE.findall(line))
    return [Place(spaced or file, int(line[:9] or 0)) for spaced, file, line in found]


def reference_to(place: Place) -> str:
    file = re.sub(r"[\n\r\u2068\u2069]", " ", place.file)
    file = f"\u2068{file}\u2069" if re.search(r"\s", file) else file
    return f"{file}:{place.line}" if place.line else file


def po_text(entries: Iterable[PoEntry]) -> str:
    """A paragraph is one line, however the file was wrapped."""
    return "\n".join("".join(f"{line}\n" for line in _lines(entry)) for entry in entries)


def _lines(entry: PoEntry) -> Iterator[str]:
    comments = [
        line.replace("#~|", "#|", 1) if line[:3] == "#~|" else line for line in entry.comments
    ]
    comments = [*(c for c in comments if c[:2] != "#:"), *_reference_lines(entry)]
    previous = "\n".join(line for line in comments if line[:2] == "#|")
    comments = [line for line in comments if line[:2] != "#|"]
    comments += re.sub(r'"\n#\|\s*"', "", previous).split("\n") if previous else []
    for line in sorted(comments, key=lambda line: _ORDER.get(line[:2], 0)):
        yield f"#~{line[1:]}" if entry.is_obsolete and line[:2] == "#|" else line
    parts = [("msgctxt", entry.context)] * bool(entry.context) + [("msgid", entry.source)]
    if entry.plural:
        parts += [("msgid_plural", entry.plural)]
        parts += [(f"msgstr[{number}]", text) for number, text in enumerate(entry.texts)]
    else:
        parts += [("msgstr", entry.texts[0])]
    for keyword, text in parts:
        lines = re.findall(r"[^\n]*\n|[^\n]+", text)
        first, *rest = map(quoted, ["", *lines] if lines[1:] else [text])
        yield from ("#~ " * entry.is_obsolete + line for line in (f"{keyword} {first}", *rest))


def _reference_lines(entry: PoEntry) -> list[str]:
    lines: list[str] = []
    for reference in map(reference_to, references_of(entry)):
        if not lines or len(lines[-1]) + len(reference) >= _WIDTH:
            lines.append("#:")
        lines[-1] += f" {reference}"
    return lines
