"""Writes a value: a new one as a person would, or one in the place and style of another."""

from collections.abc import Iterator

from make_print.edit.writers.data_file import Plain
from make_print.edit.writers.yaml_scalars import (
    Spelling,
    block,
    double_quoted,
    fits_block,
    one_line,
    respelled_block,
    respelled_lines,
)
from make_print.edit.writers.yaml_tree import (
    BLOCK_HEADER,
    YamlNode,
    after_anchor,
    body_start,
    column,
    entry_start,
    line_end,
    line_start,
    skip_comments,
)
from make_print.load.data.yaml_file import NO_COMMENT

_LONGEST_FLOW_LIST = 60


class Verbatim(str):
    """YAML's own signs, such as an alias."""

    __slots__ = ()


class YamlStyle:
    """How new values are written. A cautious one has no blocks, which may swallow a comment."""

    def __init__(self, root: YamlNode, text: str, is_cautious: bool = False) -> None:
        self.root, self.text, self.is_cautious = root, text, is_cautious

    def step(self, of_list: bool) -> int:
        """How far this file indents a list or a mapping under its key."""
        for node in self.root.walk():
            for key, item in zip(node.keys, node.children, strict=False):
                if item.style == "block" and bool(item.keys) != of_list:
                    inner = column(self.text, body_start(self.text, item))
                    return inner - column(self.text, key.start)
        return self.step(False) if of_list else 2

    def inline(self, value: Plain, in_flow: bool = True) -> str:
        if isinstance(value, list):
            return "[" + ", ".join(map(self.inline, value)) + "]"
        if isinstance(value, dict):
            return "{" + ", ".join(self.entry(k, v, None) for k, v in value.items()) + "}"
        if isinstance(value, Verbatim):
            return value
        return one_line(value, in_flow)

    def entry(self, key: str | None, value: Plain, indent: int | None) -> str:
        """From its key or dash on. It is in flow style if it has no indent."""
        lead = "" if key is None else self.inline(key, indent is None) + ":"
        if indent is None:
            return f"{lead} {self.inline(value)}".lstrip(" ")
        head, below = self.spelled(value, indent, key is None)
        return f"{lead or '-'} {head}".rstrip(" ") + below

    def entries(self, value: Plain, indent: int) -> str:
        pairs = value.items() if isinstance(value, dict) else [(None, item) for item in value]
        return ("\n" + " " * indent).join(self.entry(key, item, indent) for key, item in pairs)

    def spelled(self, value: Plain, outer: int, is_item: bool) -> Spelling:
        """After the key or dash that is in the column `outer`."""
        if isinstance(value, str):
            if "\n" in value and fits_block(value) and not self.is_cautious:
                return block(value, "|", outer, outer + 2)
            return Spelling(self.inline(value, False) if value or is_item else "")
        is_words = isinstance(value, list) and all(isinstance(item, str) for item in value)
        if not value or (is_words and len(self.inline(value)) <= _LONGEST_FLOW_LIST):
            return Spelling(self.inline(value))
        if is_item:
            head, end, below = self.entries(value, outer + 2).partition("\n")
            return Spelling(head, end + below)
        indent = outer + self.step(isinstance(value, list))
        return Spelling("", "\n" + " " * indent + self.entries(value, indent))


def replaced(style: YamlStyle, parent: YamlNode, position: int, value: Plain) -> Iterator[str]:
    """The whole text with one item's value changed, in each way that is worth trying."""
    for spelling in _spellings(style, parent, position, value):
        yield _put(style.text, parent, position, spelling)


def rekeyed(key: YamlNode, name: str, in_flow: bool) -> str:
    return one_line(name, in_flow, key.style if key.style in ("'", '"') else "")


def _spellings(
    style: YamlStyle, parent: YamlNode, position: int, value: Plain
) -> Iterator[Spelling]:
    text, node, in_flow = style.text, parent.children[position], parent.style == "flow"
    outer, start = column(text, entry_start(text, parent, position)), body_start(text, node)
    if isinstance(value, str):
        old = text[start : node.end]
        if node.style in ("|", ">") and (header := BLOCK_HEADER.match(old)):
            yield from respelled_block(value, header[0], old[line_end(old, 0) :], outer)
        elif node.style in ("", "'", '"'):
            # The loader complains of a plain value before what may be a colour, like `#fff`.
            quote = node.style or (
                '"' if NO_COMMENT.match(text[node.end : line_end(text, node.end)]) else ""
            )
            # A line end that was typed last forced the quotes, which more typing makes needless.
            wants_block = "\n" in value and (quote == "'" or old.endswith('\\n"'))
            if "\n" in old and value:
                yield from respelled_lines(value, quote, old, column(text, start), in_flow)
            if quote and not wants_block:
                yield Spelling(one_line(value, in_flow, quote))
    if not in_flow:
        yield style.spelled(value, outer, not parent.keys)
    if isinstance(value, str) and not in_flow:
        yield Spelling(double_quoted(value))
    else:
        yield Spelling(style.inline(value))


def _put(text: str, parent: YamlNode, position: int, spelling: Spelling) -> str:
    node, (head, below) = parent.children[position], spelling
    start, end = body_start(text, node), node.end
    lead = after_anchor(text, node) if node.anchor else _after_sign(text, parent, position)
    if lead is None:
        # As in `{a, b}`.
        end = parent.keys[position].end
        return f"{text[:end]}: {head}{text[end:]}"
    rest = line_end(text, end)
    if node.style in ("|", ">") and (header := BLOCK_HEADER.match(text, start)):
        end, comment = rest, text[header.end() : line_end(text, start)]
    elif node.style == "block" and start > line_end(text, lead):
        start, comment = lead, text[lead : line_start(text, start)].rstrip()
    elif start == end:
        start, rest = lead, line_end(text, lead)
        comment = text[lead:rest] if text[lead:rest].strip() else ""
    else:
        comment = text[end:rest]
    before = text[:start]
    if not head and not text[lead:start].strip():
        before = text[:lead]
    elif start == lead and (parent.keys or parent.style == "block"):
        before += " "
    return before + head + comment + below + text[rest:]


def _after_sign(text: str, parent: YamlNode, position: int) -> int | None:
    """Just past the colon or dash that the value follows."""
    if not parent.keys:
        return entry_start(text, parent, position) + (parent.style == "block")
    at = skip_comments(text, parent.keys[position].end)
    return at + 1 if text[at : at + 1] == ":" else None
