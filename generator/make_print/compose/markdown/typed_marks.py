"""Rules for the Markdown parser that tell blanks, times signs and stars from emphasis.

In a cell they cover underscores, stars, tildes and backslashes. In a chapter or a template they
cover only runs of underscores that are plainly blanks to fill in.
"""

import re
from itertools import accumulate

from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token

from make_print.model.lazy_pattern import lazy_pattern

_RUN = lazy_pattern(r"\*+|_+|~+")
# The longest run that is markup. Stars run together where one emphasis ends and the next begins.
_LONGEST = {"~": 2, "_": 3, "*": 6}
_QUOTES = "\"'“”‘’"
# What follows a blank or a star that stands for a word or a number, and what comes before one.
_AFTER = {
    "_": re.compile(r"[,;!?)\]/%=]|[.:](?![.\w])|:_|['’]s\b|-[a-z_]|[\"'”’](?![\w.])"),
    "*": re.compile(r"[,;)\]/=]"),
}
_BEFORE = {"_": re.compile(r"(?:[(\[/$#=]|\w-|(?<!\S)[\"'“‘])$"), "*": re.compile(r"[(\[/=]$")}
_BLANKS_IN_A_ROW = lazy_pattern(r"(?<![^\s(])__+(?:[/:.-]__+)+(?!\w)")
# As in `__d__`, `___x___`, `_+_` and `_+2=_`. Taken whole, they pair with no other underscore.
_BLANKS_IN_A_SUM = lazy_pattern(
    r"(?<![^\s(])(?:__+(?:[dx]__+)+|_+(?:[-+−=×÷/:?]+_+)+|_[-+−×÷/\d_]+=_+)(?![^\s.,;:!?)])"
)
_OPERATORS = frozenset("*+-−=×÷/:^<> ")
_STARS_IN_A_ROW = lazy_pattern(r"(?<![^\s(])\*+/\*+(?![^\s.,;)])")
_ENDS_WITH_THE_WORD = lazy_pattern(r"[^\s*]+\*(?![^\s.,;!?)])")
_ENDS_IN_THE_WORD = re.compile(r"[^\s*]+\*\*")
# What a backslash hides from Markdown. Before anything else it is only a backslash.
_ESCAPE = lazy_pattern(r"\\(?:\\(?=[*_])|[-+*_`\[\]<>~#|&]|(?<=\d\\)[.)]|!(?=\[))")
_RULE = lazy_pattern(r"\\(-(?:[ \t]*-){2,})(?=[ \t]*(?:\n|$))")


def cell_marks(state: StateInline, silent: bool) -> bool:
    """Runs before the parser's own rules for escapes, strike-through and emphasis."""
    source, start = state.src, state.pos
    if source[start] == "\\":
        return _backslash(state, silent)
    if silent or source[start] not in "*_~" or not (run := _RUN.match(source, start)):
        return False
    mark, end = source[start], run.end()
    if row := _STARS_IN_A_ROW.match(source, start) or _BLANKS_IN_A_SUM.match(source, start):
        return _keep(state, row.end())
    if end - start > _LONGEST[mark] or _is_enclosed(source, start, end):
        return _keep(state, end)
    if mark == "~":
        return False
    before, after = source[start - 1 : start], source[end : end + 1]
    if mark == "*" and _is_operand(before, ")]%") and _is_operand(after, "(["):
        return _within_a_word(state, start, end)
    return (mark == "_" or end - start == 1) and _by_its_neighbours(state, start, end)


def blanks(state: StateInline, silent: bool) -> bool:
    """Runs before the parser's own rule for emphasis."""
    source, start = state.src, state.pos
    if silent or not source.startswith("__", start) or not (run := _RUN.match(source, start)):
        return False
    if row := _BLANKS_IN_A_ROW.match(source, start):
        return _keep(state, row.end())
    if run.end() - start < 3:
        return False
    around = source[start - 1 : start] + source[run.end() : run.end() + 1]
    if run.end() - start > 3 and not any(map(str.isalnum, around)):
        return _keep(state, run.end())
    return _by_its_neighbours(state, start, run.end())


def wordless_pairs(state: StateInline, in_cell: bool) -> None:
    """Parts the marks that were paired round no letter or digit, as in `___+___=___`.

    Runs between the parser's pairing of marks and its making of emphasis. A bold sign, as in
    `**+**`, is meant. So is `_,_` in a chapter, where converters leave it.
    """
    lists = [state.delimiters, *(meta["delimiters"] for meta in state.tokens_meta if meta)]
    pairs = [(mark, marks[mark.end]) for marks in lists for mark in marks if mark.end >= 0]
    if not in_cell:
        pairs = [pair for pair in pairs if pair[0].marker == ord("_") and pair[0].length >= 3]
    if not pairs:
        return
    words = [*accumulate(map(_has_words, state.tokens))]
    for opener, closer in pairs:
        if words[opener.token] != words[closer.token]:
            continue
        if opener.marker == ord("_"):
            opener.end = -1
        elif opener.marker == ord("*") and opener.length == closer.length == 1:
            between = state.tokens[opener.token + 1 : closer.token]
            if all(_OPERATORS.issuperset(token.content) for token in between):
                opener.end = -1


def _has_words(token: Token) -> bool:
    """A picture, a link or code counts as words."""
    return token.type not in ("text", "text_special") or any(map(str.isalnum, token.content))


def _backslash(state: StateInline, silent: bool) -> bool:
    if rule := _RULE.match(state.src, state.pos, state.posMax):
        # A token of its own keeps it from being set as a dash.
        if not silent:
            state.push("typed", "", 0).content = rule[1]
        state.pos = rule.end()
        return True
    if _ESCAPE.match(state.src, state.pos):
        return False
    state.pending += "" if silent else "\\"
    state.pos += 1
    return True


def _is_enclosed(source: str, start: int, end: int) -> bool:
    """As in `(**)` and `"__"`."""
    around = source[start - 1 : start] + source[end : end + 1]
    return around in ("()", "[]") or (len(around) == 2 and not around.strip(_QUOTES))


def _is_operand(character: str, brackets: str) -> bool:
    # Scripts that put no spaces between words can only have emphasis within one.
    return bool(character) and (character in brackets or (character.isalnum() and character < "ก"))


def _within_a_word(state: StateInline, start: int, end: int) -> bool:
    """Stars between two operands multiply, unless they are as in `re*roll*` or `*Sword*s`."""
    source = state.src
    before, after = source[start - 1], source[end]
    are_numbers = before.isdigit() and after.isdigit()
    if end - start > 1:
        opens = not are_numbers and bool(end - start > 2 or _ENDS_IN_THE_WORD.match(source, end))
        return _delimit(state, opens=opens, closes=True)
    opens = not are_numbers and bool(_ENDS_WITH_THE_WORD.match(source, end))
    return _delimit(state, opens=opens, closes=before.isalpha() and after.islower())


def _by_its_neighbours(state: StateInline, start: int, end: int) -> bool:
    source, mark = state.src, state.src[start]
    opens = not _AFTER[mark].match(source, end)
    closes = not _BEFORE[mark].search(source[max(start - 2, 0) : start])
    return not (opens and closes) and _delimit(state, opens, closes)


def _delimit(state: StateInline, opens: bool, closes: bool) -> bool:
    """Reads the run as CommonMark does, but lets it open or close emphasis only as given."""
    first = len(state.delimiters)
    emphasis.tokenize(state, False)
    for delimiter in state.delimiters[first:]:
        delimiter.open &= opens
        delimiter.close &= closes
    return True


def _keep(state: StateInline, end: int) -> bool:
    end = min(end, state.posMax)
    state.pending += state.src[state.pos : end]
    state.pos = end
    return True
