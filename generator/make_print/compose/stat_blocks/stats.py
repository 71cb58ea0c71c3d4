"""Finds the parts of a stat line or a stat block in what was typed."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from make_print.compose.markdown.token_blocks import blocks_in
from make_print.compose.stat_blocks.tokens import (
    Block,
    bold_start,
    boxed,
    joined,
    label,
    line_of,
    paragraph,
    span,
    words_of,
)

# Reads Markdown that is made here.
Parse = Callable[[str], Block]
_ITALIC = re.compile(r"([*_])(?![*_\s])(?:(?!\1).)+\1|<(i|em)>.+</\2>")
_LABEL = re.compile(r"\*\*|__|<b>|<strong>|[*_]?[^\W\d_][\w ]{0,19}:")
_SCORE = r"[*_]*+([^\W\d_]{2,12})[*_:]*+ ++([-+−]?d?\d{1,3}+%?(?: ?\([-+−–]?\d{1,2}\))?)"
_SCORES = re.compile(rf"(?:{_SCORE}(?:[ ,;|·]++|$)){{3,9}}")
_MODIFIED = re.compile(r"([^\s(]++) ?\(([^\s)]++)\)")
# In characters: such a line was ended on purpose, and not wrapped.
_SHORT_LINE = 40
# A long line of words that stops within a sentence.
_OPEN_PROSE = re.compile(r"\D{55,}\b[a-z]+")
# As in "Speed: 30 ft.", typed with no bold.
_PLAIN_DETAIL = re.compile(r"([A-Z][^\W\d_]*+(?: [^\W\d_]++){0,2}:)( [^\n]{1,60})")
_HTML = "html_group_open"
_RUNS_ON = (",", ";", "(", "\\", "  ")


def _by_lines(block: Block, starts: Callable[[str, str], bool]) -> Iterator[Block]:
    """Stats are typed a line each, which Markdown would run together."""
    lines = words_of(block).split("\n")
    cuts = [n for n in range(1, len(lines)) if starts(lines[n - 1], lines[n].lstrip())]
    if not cuts:
        yield block
        return
    for start, end in zip([0, *cuts], [*cuts, len(lines)], strict=True):
        words = "\n".join(lines[start:end]).strip()
        yield paragraph(re.sub(r"(?:(?<!\\)\\|<br ?/?>)$", "", words), line_of(block) + start)


def starts_entry(above: str, line: str) -> bool:
    ends = (above.strip(), line.strip())
    is_whole = any(_ITALIC.fullmatch(each) or _is_scores(each) for each in ends)
    is_label = _LABEL.match(line) and not line.lstrip("*_")[:1].islower()
    if _LABEL.match(above) and len(above) < _SHORT_LINE and not above.endswith(_RUNS_ON):
        is_whole |= line[:1].isupper() and not above.startswith("***")
    # "*Hit:*" goes on from an attack.
    return is_whole or bool(is_label and not re.match(r"[*_][^*_]", line))


def starts_remark(above: str, line: str) -> bool:
    bold = bold_start(above)
    is_name = bold and not bold[1].strip()
    is_wrapped = _OPEN_PROSE.fullmatch(above) and not _LABEL.match(line)
    runs_on = is_name or is_wrapped or above.endswith(_RUNS_ON)
    return not (runs_on or line[:1].islower() or line[:1] in "(0123456789")


def _is_scores(words: str) -> bool:
    return bool(_SCORES.fullmatch(words)) and all(
        name.isupper() or (name.istitle() and len(name) == 3)
        for name, _ in re.findall(_SCORE, words)
    )


def stat_line(name: str, blocks: Sequence[Block], line: int) -> Block:
    """The name runs into the figures, which are the first paragraph."""
    parts = [part for block in blocks for part in _by_lines(block, starts_remark)]
    figures = words_of(parts[0]) if parts else ""
    if figures.startswith("!["):
        figures = ""
    elif figures:
        line = line_of(parts.pop(0))
    if not name and (bold := bold_start(figures)):
        words = label("stock-stat-name", *bold)
    else:
        words = label("stock-stat-name", name, f" {figures}".rstrip()) if name else figures
    first = paragraph(words.strip(), line, "p stock-stat-figures") if words else []
    return first + joined(parts)


def stat_block(name: Block, blocks: Sequence[Block], parse: Parse) -> Block:
    """A head of the name and the type line, and a body."""
    parts = [part for block in blocks for part in _by_lines(block, starts_entry)]
    head = [name] if name else []
    if parts and _ITALIC.fullmatch(words_of(parts[0])):
        head.append(parts.pop(0))
    return boxed("stock-stat-head", head) + boxed("stock-stat-body", _body(parts, parse))


def _body(blocks: Sequence[Block], parse: Parse) -> list[Block]:
    parts = [part for block in blocks for part in _part(block, parse)]
    runs = [(kind, [block for _, block in run]) for kind, run in groupby(parts, lambda p: p[0])]
    kinds = ["edge", *(kind for kind, _ in runs), "edge"]
    made: list[Block] = []
    for (kind, run), above, below in zip(runs, kinds, kinds[2:], strict=False):
        if kind == "detail":
            # A block does not break before its scores.
            made.append(boxed("stock-stat-details", run))
            made[-1][0].meta["style"] = "stock-stat-details" + " stock-stat-defences" * (
                below == "scores"
            )
            # What follows the details is ruled off, whether or not a rule was typed.
            made += [parse("___")] * (below == "text")
        elif kind == "scores":
            made += [boxed("stock-stat-scores", [block]) for block in run]
        elif kind != "hr" or not {above, below} & {"edge", "scores", "heading"}:
            made += run
    return made


def _part(block: Block, parse: Parse) -> Iterator[tuple[str, Block]]:
    kind, words = block[0].type.removesuffix("_open"), words_of(block)
    plain = _PLAIN_DETAIL.fullmatch(words)
    bold = (plain[1], plain[2]) if plain else bold_start(words)
    if _is_scores(words):
        names, scores = zip(*re.findall(_SCORE, words), strict=True)
        rows = (names, [":-:"] * len(names), scores)
        yield "scores", _with_modifiers(parse("\n".join(f"|{'|'.join(row)}|" for row in rows)))
    elif _is_row_of_scores(block):
        yield "scores", _with_modifiers(block)
    elif bold and not (bold[0].endswith((".", "!")) or bold[1].startswith(".")):
        labelled = label("strong stock-stat-label", *bold)
        yield "detail", paragraph(labelled, line_of(block))
    elif kind == "bullet_list" or block[0].info.strip() == "brew-terms":
        # Homebrewery's details are a list, of either kind.
        items = [each[1:-1] for each in blocks_in(block[1:-1])]
        inner = blocks_in(joined(items) if kind == "bullet_list" else block[1:-1])
        parts = [part for each in inner for part in _part(each, parse)]
        is_details = all(each == "detail" for each, _ in parts)
        yield from parts if is_details and kind == "bullet_list" else _kept(block, parts)
    else:
        yield kind if kind in ("hr", "heading") else "text", block


def _kept(block: Block, parts: list[tuple[str, Block]]) -> Iterator[tuple[str, Block]]:
    if block[0].type == "container_box_open":
        yield "detail", [block[0], *joined([each for _, each in parts]), block[-1]]
    else:
        yield "text", block


def _is_row_of_scores(table: Block) -> bool:
    # One that was written in HTML lies in a wrapper.
    if not any(token.type == "table_open" for token in table[: 1 + (table[0].type == _HTML)]):
        return False
    cells = [token.content for token in table if token.type == "inline"]
    rows = sum(token.type == "tr_open" for token in table)
    return rows == 2 and all(len(cell) <= 30 and len(cell.split()) <= 3 for cell in cells)


def _with_modifiers(table: Block) -> Block:
    """A modifier goes under its score, so that six of them fit the narrowest column alike."""
    for token in table:
        if token.type == "inline" and (found := _MODIFIED.fullmatch(token.content)):
            modifier = span("stock-stat-modifier", f"({found[2]})")
            token.content, token.children = f"{found[1]}<br>{modifier}", None
    return table
