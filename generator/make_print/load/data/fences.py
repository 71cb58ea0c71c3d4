"""Takes a table out of the Markdown code fence that a chat or a web page put round it."""

import re
from pathlib import Path

from make_print.load.data.columns import is_known_heading
from make_print.model.diagnostic import Diagnostic, Place, Report, counted
from make_print.model.lazy_pattern import lazy_pattern

# A spreadsheet that has opened and saved the file pads the line with separators.
_FENCE = lazy_pattern(r"( *)(?:`{3,}|~{3,}) *([\w{][^`,;|\t]*)?[,;|\s]*")
_LIKE_DATA = lazy_pattern(r"\S[,;|\t][^\s\d]|[^\s\d][,;|\t]\S|^\s*- .*: |^\s*[\w-]+: *\S")


def unfenced(text: str, path: Path, report: Report) -> str:
    """The fences, and any words outside them, become empty lines, so that places stay true."""
    if "```" not in text and "~~~" not in text:
        return text
    lines = text.split("\n")
    fences = _fences(lines)
    filled = [number for number, line in enumerate(lines) if line.strip(",;| \t")]
    if not fences:
        return text
    if fences == filled[-1:] and "`" in lines[fences[0]]:
        # Only the closing one was copied.
        return "\n".join(lines[: fences[0]])
    before = [lines[number] for number in filled if number < fences[0]]
    if before and ("~" in lines[fences[0]] or _is_table(before)):
        return text
    ends = [*fences[1::2], len(lines)]
    inside = {
        n for start, end in zip(fences[::2], ends, strict=False) for n in range(start + 1, end)
    }
    if outside := sorted({*filled} - inside - {*fences}):
        rows = [number for number in outside if _LIKE_DATA.search(lines[number])]
        message = f"left out {counted(len(outside), 'line')} outside the code fence"
        place = Place(str(path), (rows or outside)[0] + 1, 1)
        hint = "move any cards inside it, or delete the fence and the words round it"
        report.add(Diagnostic("warning" if rows else "note", message, place, hint))
    return "\n".join(line if number in inside else "" for number, line in enumerate(lines))


def _fences(lines: list[str]) -> list[int]:
    """The lines that open and close fences, less those within a quoted cell or a YAML block."""
    first = next(number for number, line in enumerate(lines) if line.strip())
    found = [(n, fence) for n, line in enumerate(lines) if (fence := _FENCE.fullmatch(line))]
    indent = found[0][1][1] if found and found[0][0] == first else ""
    numbers = [number for number, fence in found if fence[1] == indent]
    fences: list[int] = []
    quotes, counted_to = 0, 0
    for number in numbers:
        quotes += sum(line.count('"') for line in lines[counted_to:number])
        counted_to = number
        is_last = number == numbers[-1] and len(fences) % 2 == 1
        is_alike = not fences or lines[number].lstrip()[0] == lines[fences[0]].lstrip()[0]
        if is_alike and (quotes % 2 == 0 or is_last):
            fences.append(number)
    return fences


def _is_table(lines: list[str]) -> bool:
    """Then a fence below them is part of it."""
    cells = re.split(r"[,;|\t]", lines[0])
    has_heading = any(is_known_heading(cell.strip('" ')) for cell in cells)
    return has_heading or sum(bool(_LIKE_DATA.search(line)) for line in lines) * 2 > len(lines) + 1
