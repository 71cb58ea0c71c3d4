"""Keeps the signs that start a cell's lines from being read as lists, quotes, rules or headings."""

import re

from make_print.model.lazy_pattern import lazy_pattern

_BREAK = lazy_pattern(r"<br\s*/?>\n?|\\n", re.IGNORECASE)
_MAY_BE_A_SIGN = re.compile(r"(?m)^[ \t]*(?:[-+*_>#]|\d+[.)][ \t])")
_MARKER = lazy_pattern(r"[ \t]*([-+*•]|\d{1,9}[.)])[ \t]+(?=\S)")
_RULE = re.compile(r"[ \t]*([-*_])(?:[ \t]*\1){2,}[ \t]*")
# `> 5`, `# of players`, and a sign with nothing after it.
_SIGN = lazy_pattern(r">(?= *[\d=]|>* *$)|#(?= |#* *$)|[-+*](?= *$)")
# Straight after a list's marker, these are not a second marker.
_SIGN_IN_ITEM = lazy_pattern(r"[-+*](?= +\d)|\+ ")
_DASHES = re.compile(r"(?m)^(?=---+ *$)")
_FOOTNOTE_MARK = re.compile(r"[^\s*]\*(?!\S)")


def with_breaks(cell: str) -> str:
    """In a cell, `<br>` and a typed `\\n` are line breaks too."""
    return _BREAK.sub("\n", cell) if "<" in cell or "\\" in cell else cell


def protect(cell: str, is_list: bool = False) -> str:
    """The cell with a backslash before each such sign. If it `is_list`, each `- ` is a bullet."""
    if not _MAY_BE_A_SIGN.search(cell):
        return cell
    lines = cell.split("\n")
    markers = [_marker(line) for line in lines]
    bullets = {"-"} if is_list else set()
    bullets |= _bullets([marker for marker in markers if marker], cell)
    for index, (line, marker) in enumerate(zip(lines, markers, strict=True)):
        at = len(line) - len(line.lstrip(" \t"))
        if marker is None:
            # Dashes or stars divide two passages. Underscores are a blank to fill in.
            divides = "_" not in line and 0 < index < len(lines) - 1
            is_sign = not divides if _RULE.fullmatch(line) else bool(_SIGN.match(line, at))
        elif _is_item(marker, bullets):
            line, at = line[:at] + marker[1].replace("•", "-") + line[marker.end(1) :], marker.end()
            is_sign = bool(
                _SIGN.match(line, at) or _SIGN_IN_ITEM.match(line, at) or _RULE.fullmatch(line, at)
            )
        else:
            is_sign = marker[1] != "•"
        lines[index] = f"{line[:at]}\\{line[at:]}" if is_sign else line
    return "\n".join(lines)


def protect_rules(cell: str) -> str:
    """For a cell that is printed within a line, where only a row of dashes needs protecting."""
    return _DASHES.sub(r"\\", cell) if "---" in cell else cell


def _marker(line: str) -> re.Match[str] | None:
    """`- - -` has none, but `- ---` is an item."""
    marker = _MARKER.match(line)
    return None if marker and _RULE.fullmatch(line) and " " in line[marker.end() :] else marker


def _before_number(marker: re.Match[str]) -> bool:
    return marker.string[marker.end()].isdigit()


def _is_item(marker: re.Match[str], bullets: set[str]) -> bool:
    if marker[1] == "+" and _before_number(marker):
        return False
    is_nested = marker.start(1) > 0 and marker[1] != "•"
    return marker[1] in bullets or marker[1][0].isdigit() or is_nested


def _bullets(markers: list[re.Match[str]], cell: str) -> set[str]:
    """Which marks are bullets in this cell, and not a minus, a plus, times or a footnote's star."""
    marks = [marker for marker in markers if marker[1] in "-*•"]
    has_one_star = [marker[1] for marker in marks] == ["*"] and cell.count("*") == 2
    if has_one_star and _FOOTNOTE_MARK.search(cell):
        return set()
    has_plus = any(marker[1] == "+" and _before_number(marker) for marker in markers)
    is_alone = len(markers) == 1
    if all(map(_before_number, marks)) and (has_plus or is_alone):
        return set()
    # By themselves, lines that start with + or • already print as they should.
    return {*"-*+•"} if any(marker[1] != "•" for marker in marks) else set()
