"""Markdown that leaves symbols whole, though they hold its marks: `{*}`, `<b>`, `\\{W}`."""

from functools import cache
from typing import TYPE_CHECKING

from make_print.compose.markdown.parser import Dialect, parser
from make_print.compose.text.symbols import Symbols
from make_print.model.lazy_pattern import lazy_pattern

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_MARKS = lazy_pattern(r"[*_~`<&\\]")


def needs_shelter(source: str, symbols: Symbols) -> bool:
    """Whether the usual parser might take a symbol apart, or lose the backslash before one."""
    return any(match.is_escaped or _MARKS.search(match.typed) for match in symbols.find(source))


@cache
def symbol_parser(dialect: Dialect) -> "MarkdownIt":
    """It must be given the `Symbols` as `symbols` in its environment."""
    markdown = parser.__wrapped__(dialect)
    markdown.inline.ruler.before("text", "symbol", _symbol)
    return markdown


def _symbol(state: "StateInline", silent: bool) -> bool:
    symbols: Symbols = state.env["symbols"]
    match = symbols.at(state.src, state.pos, state.posMax)
    if match and match.is_escaped:
        if not silent:
            state.push("typed", "", 0).content = match.typed
    # A link comes first, and so does HTML unless the table itself names the tag.
    elif match and symbols.is_named(match) and not _may_be_link(state, match.start, match.end):
        state.pending += "" if silent else match.typed
    else:
        return False
    state.pos = match.end
    return True


def _may_be_link(state: "StateInline", start: int, end: int) -> bool:
    is_plain = not _MARKS.search(state.src, start, end)
    return state.src[start] == "[" and (is_plain or state.src.startswith("(", end))
