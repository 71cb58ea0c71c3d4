"""The dialects of Markdown: in a cell, a template, a plain file, and what was HTML."""

import re
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any, Literal

from make_print.compose.html.tags import layout_end, may_hold_blocks
from make_print.compose.marks import VALUE_START
from make_print.model.lazy_pattern import lazy_pattern

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_core import StateCore
    from markdown_it.token import Token

# "value" is a cell that is printed in a chapter, where it may have footnotes.
Dialect = Literal["cell", "value", "template", "plain", "html"]
FROM_CELLS = ("cell", "value")
_COMMAND = lazy_pattern(r"(\\(?:page|newpage|pagebreak)(?: +[A-Za-z]+)?|\\column|\{:[^{}]*\})\s*")
# It looks behind only once it has found a star, which is many times faster.
_EMPHASIS = re.compile(r"(\*(?<![^\s(]\*)\*?)([^\W_](?:[^*]*[^\W_])?)\1(?![^\s.,;:!?)])")
_INLINE_MARKUP = re.compile(r"[*_`\[<\\&~\n]")
_BLOCK_MARKUP = lazy_pattern(
    r"\s|[-+*](?:\s|$)|[-*_\s]+$|[#>`~:|<]|\d+[.)](?:\s|$)|\[.*\]:|\\[a-z]|\{:"
)
_AFTER_PROSE = re.compile(r"\n\n(?![ \t]*[:~])")
_NOTE_LABEL = lazy_pattern(r"(?m)(?:^|>)[ \t]*\[\^([^\s\]]+)\]:")
# What a link may lead to, as against a game's own words: `[2](fire)`, `[Attack]: Roll`.
_ADDRESS = lazy_pattern(rf"(?i)[#/{VALUE_START}]|\.\.?/|mailto:|data:|\S*(?:://|\w\.[a-z]\w)")
_OWN_MARKER = lazy_pattern(r'\{:marker="([^"]{1,80})"\}')
_ARABIC_NUMBER = lazy_pattern(r"([ \t>]*+)([\u0660-\u0669\u06f0-\u06f9]{1,9})(?=[.)][ \t])")
_DEFINITION = lazy_pattern(r"\[(?:[^\]\\]|\\.){1,999}\]:\s*")


def has_inline_markup(text: str) -> bool:
    return _INLINE_MARKUP.search(text) is not None


# A chapter's paragraphs are asked about as it is parsed, and again as they are written.
@lru_cache(maxsize=4096)
def simple_emphasis(text: str) -> list[tuple[str, str]] | None:
    """Each run and its style, if the only markup is stars round whole words, as on most cards."""
    first, *rest = _EMPHASIS.split(text)
    if _INLINE_MARKUP.search("".join([first, *rest[1::3], *rest[2::3]])):
        return None
    runs = [("", first)]
    for at in range(0, len(rest), 3):
        runs += [("em" if rest[at] == "*" else "strong", rest[at + 1]), ("", rest[at + 2])]
    return runs


def is_one_paragraph(text: str) -> bool:
    """Whether block parsing can be skipped."""
    return not ("\n" in text or _BLOCK_MARKUP.match(text) or may_hold_blocks(text))


def parse_blocks(source: str, dialect: Dialect, definitions: dict[str, Any]) -> "list[Token]":
    """As the parser gives them, but text that `simple_emphasis` can read may have no children."""
    from markdown_it.rules_core import StateCore, inline

    state = StateCore(source, parser(dialect), definitions)
    tokens = state.tokens
    for rule in state.md.core.ruler.getRules(""):
        if rule is inline:
            tokens, state.tokens = state.tokens, _left_to_parse(state.tokens)
        rule(state)
    return tokens


def _left_to_parse(tokens: "list[Token]") -> "list[Token]":
    """A table's header is found by its cells' children, and a box may be made into a table."""
    left, depth = [], 0
    for token in tokens:
        if token.type == "inline":
            if depth or token.children or not simple_emphasis(token.content):
                left.append(token)
            else:
                token.children = None
        elif token.type.startswith(("table_", "container_")):
            depth += token.nesting
    return left


@cache
def parser(dialect: Dialect) -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.container import container_plugin
    from mdit_py_plugins.deflist import deflist_plugin
    from mdit_py_plugins.footnote import footnote_plugin

    from make_print.compose.html import rules as html
    from make_print.compose.markdown import box_fences, typed_marks
    from make_print.compose.text import east_asian

    markdown = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
    markdown.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    markdown.block.ruler.before("table", "prose", _prose)
    in_cell = dialect in FROM_CELLS
    markdown.core.ruler.at("block", _blocks)
    inner = partial(parser, dialect if in_cell else "html")
    rules = markdown.core.ruler
    rules.before("inline", "html_blocks", partial(html.read_blocks, in_cell=in_cell, inner=inner))
    rules.after("inline", "html_tags", partial(html.read_inline_tags, in_cell=in_cell))
    wordless = partial(typed_marks.wordless_pairs, in_cell=in_cell)
    markdown.inline.ruler2.after("balance_pairs", "wordless_pairs", wordless)
    markdown.inline.ruler.before("escape", "unspaced_stars", east_asian.stars_without_spaces)
    if dialect != "cell":
        markdown.use(footnote_plugin, inline=False, move_to_end=False)
    if in_cell:
        markdown.inline.ruler.before("escape", "cell_marks", typed_marks.cell_marks)
        markdown.validateLink = _is_address  # type: ignore[method-assign]
        # `[Tap]: draw` would vanish as a link definition, and a fence's first line as its language.
        return markdown.disable(["code", "fence", "html_block", "reference", "lheading"])
    markdown.block.ruler.at("reference", _reference)
    markdown.inline.ruler.before("emphasis", "blanks", typed_marks.blanks)
    markdown.use(deflist_plugin)
    rules.before("inline", "own_markers", _own_markers)
    markdown.use(container_plugin, "box", validate=lambda words, *_: words.strip())
    rules.after("normalize", "box_fences", box_fences.lengthen_outer_fences)
    interrupts: Any = {"alt": ["paragraph", "list"]}
    markdown.block.ruler.before("table", "layout", _layout, interrupts)
    markdown.block.ruler.before("table", "command", _command, interrupts)
    if dialect == "html":
        return markdown.disable(["code", "html_block"])
    markdown.block.ruler.before("table", "html_table", _html_table, interrupts)
    return markdown if dialect == "plain" else markdown.disable("code")


def _blocks(state: "StateCore") -> None:
    """A list may be numbered in Arabic or Persian digits, and keeps them."""
    from markdown_it.rules_core import block

    lines = [] if state.inlineMode or state.src.isascii() else state.src.split("\n")
    numbered = {n: found for n, line in enumerate(lines) if (found := _ARABIC_NUMBER.match(line))}
    if not numbered:
        return block(state)

    def parsed(env: Any) -> "list[Token]":
        for n, found in numbered.items():
            digits = "".join([str(int(digit)) for digit in found[2]])
            lines[n] = found[1] + digits + found.string[found.end() :]
        tokens: list[Token] = []
        state.md.block.parse("\n".join(lines), state.md, env, tokens)
        return tokens

    # Such a line may turn out to be code, or the middle of a paragraph, and then stays as it was.
    starts = {each.map[0] for each in parsed({}) if each.type == "list_item_open" and each.map}
    lines, numbered = state.src.split("\n"), {n: numbered[n] for n in starts & numbered.keys()}
    state.tokens += parsed(state.env)
    for token in state.tokens:
        if token.map and token.map[0] in numbered:
            if token.type == "ordered_list_open":
                token.meta["as_typed"] = True
            elif token.type == "list_item_open" and token.info:
                token.info = numbered.pop(token.map[0])[2]
    return None


def _is_address(url: str) -> bool:
    return _ADDRESS.match(url) is not None


def _reference(state: "StateBlock", line: int, last: int, silent: bool) -> bool:
    """A link definition prints nothing, so a line is one only if it gives an address."""
    label = _DEFINITION.match(state.src, state.bMarks[line] + state.tShift[line])
    if not label:
        return False
    from markdown_it.rules_block import reference

    is_address = state.src.startswith("<", label.end()) or _ADDRESS.match(state.src, label.end())
    return bool(is_address) and reference(state, line, last, silent)


def _prose(state: "StateBlock", line: int, last: int, silent: bool) -> bool:
    """Most blocks are one line of words, which a dozen other rules need not be asked about."""
    if not _is_prose(state, line):
        return False
    state.line = line + 1
    state.push("paragraph_open", "p", 1).map = [line, line + 1]
    words = state.push("inline", "", 0)
    words.content = state.src[state.bMarks[line] : state.eMarks[line]].strip()
    words.map, words.children = [line, line + 1], []
    state.push("paragraph_close", "p", -1)
    return True


def _is_prose(state: "StateBlock", line: int) -> bool:
    """It starts with a letter, at the top level, and after it is a blank line but no definition."""
    start, end = state.bMarks[line], state.eMarks[line]
    is_outermost = not (state.level or state.blkIndent)
    return is_outermost and state.src[start].isalpha() and bool(_AFTER_PROSE.match(state.src, end))


def _table(state: "StateBlock", line: int, last: int, silent: bool) -> bool:
    """GitHub's, except that cells beyond the last heading join the last cell instead of going."""
    if state.src.find("|", state.bMarks[line], state.eMarks[line]) < 0:
        return False
    from markdown_it.rules_block.table import escapedSplit, getLine, table

    first = len(state.tokens)
    if not table(state, line, last, silent):
        return False
    for token in state.tokens[first:]:
        if token.type == "tr_open":
            row, cells = token, []
        elif token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close" and row.map:
            typed = escapedSplit(getLine(state, row.map[0]).strip().removeprefix("|"))
            if "".join(typed[len(cells) :]).strip():
                cells[-1].content = "|".join(typed[len(cells) - 1 :]).rstrip("| ").strip()
                row.meta["overfull"] = True
    return True


def _own_markers(state: "StateCore") -> None:
    """An item that starts with `{:marker="(a)"}` has that in place of its number."""
    lists = []
    for n, token in enumerate(state.tokens if "{:marker=" in state.src else ()):
        if token.type == "ordered_list_open":
            lists.append(token)
        elif token.type == "ordered_list_close":
            lists.pop()
        elif token.type == "inline" and (own := _OWN_MARKER.match(token.content)):
            item = state.tokens[max(n - 2, 0)]
            if lists and item.type == "list_item_open":
                item.info, item.markup, token.content = own[1], "", token.content[own.end() :]
                lists[-1].meta["as_typed"] = True


def _command(state: "StateBlock", line: int, last: int, silent: bool) -> bool:
    """A line that other tools read as an order: a page break, or kramdown's `{: .class}`."""
    found = _COMMAND.fullmatch(
        state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line]
    )
    if found and not silent:
        token = state.push("command", "", 0)
        token.content, token.map = found[1], [line, line + 1]
        state.line = line + 1
    return bool(found)


def _html_table(state: "StateBlock", line: int, last: int, silent: bool) -> bool:
    """Unlike CommonMark's, it is not ended by a blank line."""
    start = state.bMarks[line] + state.tShift[line]
    if state.src[start : start + 7].lower() not in ("<table>", "<table ") or state.blkIndent:
        return False
    depth = 0
    for tag in re.compile(r"(?i)<(/?)table\b").finditer(state.src, start, state.eMarks[last - 1]):
        depth += -1 if tag[1] else 1
        if not depth:
            if not silent:
                end = line + state.src.count("\n", start, tag.end()) + 1
                token = state.push("html_block", "", 0)
                token.content, token.map = state.getLines(line, end, 0, True), [line, end]
                state.line = end
            return True
    return False


def _layout(state: "StateBlock", line: int, last: int, silent: bool) -> bool:
    """A layout tag that starts a line runs to its closing tag, blank lines and all."""
    start = state.bMarks[line] + state.tShift[line]
    if not state.src.startswith("<", start):
        return False
    end = layout_end(state.src, start, state.eMarks[line if silent else last - 1])
    if silent or not end:
        return bool(end)
    state.line = line + state.src.count("\n", start, end) + 1
    token = state.push("layout", "", 0)
    source = state.src[start : state.eMarks[state.line - 1]]
    token.content, token.map = re.sub(r"</?t(?:head|body|foot)>", "", source), [line, state.line]
    # A footnote that is defined within the tag may be cited before the tag is read.
    for label in _NOTE_LABEL.findall(source) if "[^" in source else ():
        state.env.setdefault("footnotes", {}).setdefault("refs", {}).setdefault(f":{label}", -1)
    return True
