"""Takes out what is private, before anything else reads a note.

Where it is in doubt whether some text is code, it is not, so that a comment in it stays private.
"""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate

from make_print.load.data.values import Cell, Record, Value
from make_print.load.markdown.lines import SourceLine
from make_print.load.markdown.obsidian.syntax import CODE, FENCE, LEAD, closes, is_written_out
from make_print.model.diagnostic import Place

# A backslash after a folder's name escapes nothing, and a tick within a word is an apostrophe.
_OPENING = re.compile(rf"(?<=\w)(?:\\(?=%%)|`(?=\w))|{CODE}|(?P<opens>%%|<!--|<%)")
# Like `100%%` or `d%%`, or the second of `\%%words%%`.
_MAY_BE_TEXT = re.compile(r"(?:\d|\bd|\\%%[^%]+)%%\Z")
_FURTHEST = 5000
_CLOSING = {"%%": "%%", "<!--": "-->", "<%": "%>"}
_PREFIX = re.compile(r"(?:[ \t>]|[-+*][ \t]|\d{1,9}[.)][ \t])*+")
_EMPTY = re.compile(rf"{_PREFIX.pattern}(?:#{{1,6}}|[-+*]|\[.\])?\s*")
_TITLE = re.compile(r"<%[_-]? ?tp\.file\.title ?[_-]?%>")

# Is told of an unclosed comment or a Templater command, by its opening mark.
OnHidden = Callable[[str, Place], None]


class CodeFinder:
    """Is asked about lines in order, and need not be asked about those within a comment."""

    def __init__(self, lines: Sequence[SourceLine]) -> None:
        self._lines = lines
        self._start = self._end = self._written_out_end = -1
        self._all_close = self._after_blank = True
        # In a list or among HTML, an indented line is not code.
        self._in_list = self._has_html = False

    def opens(self, index: int) -> bool:
        return index == self._start

    def holds(self, index: int) -> bool:
        if index <= self._end:
            return True
        text = self._lines[index].text
        is_free = not (self._in_list or self._has_html or index < self._written_out_end)
        if is_free and self._after_blank and text.startswith(("    ", "\t")):
            # The Tab key before a comment was not meant to publish it as code.
            return not (text.lstrip("\t").startswith("%%") and text.strip()[2:].endswith("%%"))
        prefix = _prefix_of(text)
        fence = self._all_close and FENCE.match(text, len(prefix))
        if not fence or index == self._written_out_end:
            return False
        end = self._last_of(index, fence[1], prefix.count(">"))
        self._all_close = end >= 0
        if is_written_out(fence[2]):
            self._written_out_end = max(end, self._written_out_end)
            return False
        self.saw(text)
        self._start, self._end = index, end
        return self._all_close

    def saw(self, text: str) -> None:
        """Takes note of a line that is not code."""
        if text.strip():
            lead = LEAD.match(text)
            self._has_html |= text.lstrip().startswith("<")
            if lead and lead[0].strip():
                self._in_list = True
            elif self._after_blank and not text[0].isspace():
                self._in_list = False
        self._after_blank = not text.strip()

    def _last_of(self, first: int, fence: str, quotes: int) -> int:
        """The last line of fenced code, which ends with its quote; -1 if it is left open."""
        prefix = re.compile(rf"(?:[ \t]*+>){{{quotes}}}")
        for index in range(first + 1, len(self._lines)):
            quoted = prefix.match(self._lines[index].text)
            if not quoted:
                return index - 1
            if closes(self._lines[index].text[quoted.end() :], fence):
                return index
        return -1


def _prefix_of(text: str) -> str:
    found = _PREFIX.match(text)
    return found[0] if found else ""


def without_comments(lines: Sequence[SourceLine], name: str, tell: OnHidden) -> list[SourceLine]:
    """Less `%%comments%%`, HTML's comments and Templater's commands. `name` is the note's."""
    kept: list[SourceLine] = []
    code, index = CodeFinder(lines), 0
    # Where each closing mark is last seen, so that one that never comes is not searched for.
    last = {
        mark: max(((n, at) for n, line in enumerate(lines) if (at := line.text.rfind(end)) >= 0),
                  default=(-1, -1))
        for mark, end in _CLOSING.items()
    }  # fmt: skip
    # How many `%%` there are from each line on.
    counts = [*accumulate((line.text.count("%%") for line in reversed(lines)), initial=0)][::-1]
    while index < len(lines):
        line = lines[index]
        if code.holds(index):
            kept.append(line)
            index += 1
            continue
        text, index = _visible(lines, index, last, counts, name, tell)
        following = lines[index].text if index < len(lines) else ""
        # A blank line would end a table or a callout, but a bullet may have others under it.
        is_parent = text.strip(" \t>#") and _indent(following) > _indent(text)
        if text != line.text and _EMPTY.fullmatch(text) and not is_parent:
            continue
        code.saw(text)
        kept.append(SourceLine(text, line.place))
    return kept


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip(" \t>"))


def _is_stray(text: str, end: int, later: int) -> bool:
    """Whether this `%%` has no partner, and would turn every comment after it inside out."""
    if text[end : end + 1].isalnum() or not _MAY_BE_TEXT.search(text[max(end - 200, 0) : end]):
        return False
    near = text.count("%%", end, end + _FURTHEST)
    return near % 2 == 0 and later % 2 == 0 and len(text) <= end + _FURTHEST


def _visible(
    lines: Sequence[SourceLine],
    index: int,
    last: dict[str, tuple[int, int]],
    counts: Sequence[int],
    name: str,
    tell: OnHidden,
) -> tuple[str, int]:
    """What is left of a line and of those that its comments run into, and the next line's index."""
    parts: list[str] = []
    text, start, at = lines[index].text, 0, 0
    while found := _OPENING.search(text, at):
        at, mark = found.end(), found["opens"]
        is_closed = bool(mark) and last[mark] >= (index, at)
        if not is_closed and mark != "%%":
            continue
        if mark == "%%" and _is_stray(text, at, counts[index + 1]):
            continue
        parts.append(text[start : found.start()])
        place = lines[index].place._replace(column=found.start() + 1)
        if not is_closed:
            tell(mark, place)
            return "".join(parts).rstrip(), len(lines)
        if _TITLE.match(text, found.start()):
            parts.append(name)
        elif mark == "<%":
            tell(mark, place)
        while (end := text.find(_CLOSING[mark], at)) < 0:
            index += 1
            text, at = lines[index].text, 0
        start = at = end + len(_CLOSING[mark])
        if not parts[-1] or parts[-1][-1] in " \t":
            while text.startswith(" ", start):
                start += 1
            at = start
    return "".join([*parts, text[start:]]), index + 1


def facts_without_comments(facts: Record) -> Record:
    """A title or an author goes on the cover, and any property may be shown by a query."""
    done: dict[int, Value] = {}

    def cleaned(value: Value) -> Value:
        if isinstance(value, Cell):
            return value.reworded("".join(value.split("%%")[::2]).strip())
        # YAML's aliases may lead to one list many times.
        if id(value) not in done and isinstance(value, Record):
            fields = {name: cleaned(each) for name, each in value.fields.items()}
            done[id(value)] = Record(fields, value.headings, value.place)
        elif id(value) not in done:
            done[id(value)] = [cleaned(each) for each in value]
        return done[id(value)]

    result = cleaned(facts)
    assert isinstance(result, Record)
    return result
