"""The ways to write a piece of text in YAML, with the likeliest first."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from make_print.edit.writers.narrowing import shared_ends
from make_print.edit.writers.yaml_tree import line_end

# What only an escape can hold: control characters, and the line ends that editors do not show.
_UNPRINTABLE = "\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff"
_NEEDS_ESCAPE = re.compile(f"[{_UNPRINTABLE}]")
_NOT_PLAIN = re.compile(
    r"""\A(?:[\s,\[\]{}#&*!|>'"%@`]|[-?:](?:\s|\Z)|---|\.\.\.|~~~|<<\Z)"""
    r"|:(?:\s|\Z)|\s#|\s\Z|\t"
)
_NOT_PLAIN_IN_FLOW = re.compile(r"[,\[\]{}?]|\A:")
_ESCAPES = {"\n": r"\n", "\t": r"\t", '"': r"\"", "\\": r"\\"}
_SOFT_BREAK = re.compile(r"(?<=[^ \t\n])[ \t]*\n[ \t]*(?=[^ \t\n])")
_BREAKABLE = re.compile(r"(?<=[^ \t\n\\]) (?=[^ \t\n])")
_NARROWEST, _USUAL_WIDTH = 40, 100


class Spelling(NamedTuple):
    # What stands where the value starts, and the lines below any comment there.
    head: str
    below: str = ""


def is_plain(text: str, in_flow: bool) -> bool:
    is_odd = _NOT_PLAIN.search(text) or _NEEDS_ESCAPE.search(text)
    return bool(text) and not is_odd and not (in_flow and _NOT_PLAIN_IN_FLOW.search(text))


def double_quoted(text: str) -> str:
    def escape(found: re.Match[str]) -> str:
        return _ESCAPES.get(found[0]) or f"\\u{ord(found[0]):04X}"

    return '"' + re.sub(f'["\\\\\n\t{_UNPRINTABLE}]', escape, text) + '"'


def one_line(text: str, in_flow: bool, style: str = "") -> str:
    if not style and "\n" not in text and is_plain(text, in_flow):
        return text
    prefers_single = style == "'" or (
        not style and ('"' in text or "\\" in text) and "'" not in text
    )
    if prefers_single and "\n" not in text and not _NEEDS_ESCAPE.search(text):
        return "'" + text.replace("'", "''") + "'"
    return double_quoted(text)


def fits_block(text: str) -> bool:
    """The loader drops the line ends at the end of a block."""
    return not text.endswith("\n") and not _NEEDS_ESCAPE.search(text) and not text.isspace()


def block(text: str, header: str, outer: int, indent: int, lines: str | None = None) -> Spelling:
    """`outer` is the column of its key or dash."""
    if text.lstrip("\n")[:1] in (" ", "\t") and not re.search(r"\d", header):
        header = f"{header[0]}{indent - outer}{header[1:]}"
    return Spelling(header, _indented("\n" + (lines or text), indent) if text else "")


def respelled_block(text: str, header: str, old: str, outer: int) -> Iterator[Spelling]:
    """`old` is the lines that it had, each after a line end."""
    if not fits_block(text):
        return
    stated, first = re.search(r"\d", header), re.search(r"\n( *)[^ \n]", old)
    indent = outer + int(stated[0]) if stated else len(first[1]) if first else outer + 2
    if header[0] == ">":
        old = re.sub(f"\n {{0,{indent}}}", "\n", old)[1:]
        # One line end between lines reads as a space, unless either of them is indented.
        flat = re.sub(r"(?m)^([^ \t\n].*\n)(?=\n*[^ \t\n])", "\\1\n", text)
        yield block(text, header, outer, indent, _wrapped(flat, old, 0, _USUAL_WIDTH - indent))
        yield block(text, header, outer, indent, flat)
    yield block(text, "|" + header[1:], outer, indent)


def respelled_lines(text: str, style: str, old: str, at: int, in_flow: bool) -> Iterator[Spelling]:
    """For a plain or quoted value that runs over several lines, from the column `at`."""
    indent = min(len(spaces) for spaces in re.findall(r"\n( *)[^ \n]", old))
    keeps_lines = not re.search(r"[ \t]\n|\n[ \t]", text) and not _NEEDS_ESCAPE.search(text)
    spaced = re.sub(r"\n+", "\\g<0>\n", text)
    if not style and keeps_lines and is_plain(text, in_flow):
        flat = spaced
    elif style == "'" and keeps_lines:
        flat = "'" + spaced.replace("'", "''") + "'"
    else:
        flat = double_quoted(text)
    old = re.sub(r"\n +", "\n", old)
    if not style and flat[0] == '"':
        old = double_quoted(old.replace("\n", "\ue000")).replace("\ue000", "\n")
    yield Spelling(_indented(_wrapped(flat, old, at - indent, 0), indent))


def _indented(text: str, indent: int) -> str:
    return re.sub(r"\n(?=[^\n])", "\n" + " " * indent, text)


def _wrapped(new: str, old: str, first_column: int, lone_width: int) -> str:
    """Breaks `new` where `old` was, and anew only where a change makes a line too long."""
    old_lines = old.split("\n")
    width = max(first_column + len(old_lines[0]), *map(len, old_lines), _NARROWEST)
    pieces = _SOFT_BREAK.split(old)
    if len(pieces) == 1:
        # Nobody has wrapped this one, so only a new long line is.
        width = len(new) if width > lone_width else lone_width
    flat = " ".join(pieces)
    same_start, same_end = shared_ends(flat, new)
    spaces = {found.start() for found in _BREAKABLE.finditer(new)}
    letters, at = [*new], -1
    for piece in pieces[:-1]:
        at += len(piece) + 1
        moved = at + len(new) - len(flat)
        kept = at if at < same_start else moved if at >= len(flat) - same_end else -1
        if kept in spaces:
            letters[kept] = "\n"
    broken = "".join(letters)
    start, end = broken.rfind("\n", 0, same_start) + 1, line_end(broken, len(new) - same_end)
    line, has_spilled = start, False
    while line < end:
        stop = line_end(broken, line)
        room = width - (first_column if line == 0 else 0)
        breaks = [n for n in range(line, stop) if n in spaces]
        if stop - line > room and breaks and new[line] not in " \t":
            stop = max((n for n in breaks if n - line <= room), default=breaks[0])
            letters[stop], has_spilled = "\n", True
        elif (
            has_spilled
            and stop == end
            and end in spaces
            and line_end(broken, end + 1) - line <= width
        ):
            # Otherwise typing within a line would leave each word that spills on a line of its own.
            letters[end] = " "
        line = stop + 1
    return "".join(letters)
