"""Writes JSON values as their neighbours are written."""

import json
import re
from collections.abc import Sequence
from functools import cached_property

from make_print.edit.writers.data_file import Plain
from make_print.edit.writers.json_layout import JsonLayout, JsonNode
from make_print.load.data.values import field_name

# With an exponent, a number would not read back as it was typed.
_BARE = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?|true|false")
_ESCAPE = re.compile(r"\\(?:u(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2})|u[0-9a-fA-F]{4}|.)")
_INDENT = re.compile(r"[ \t]*")


class JsonSpelling:
    def __init__(self, layout: JsonLayout, only_ascii: bool) -> None:
        self._layout, self._text, self._only_ascii = layout, layout.text, only_ascii

    def value(
        self, value: Plain, peers: Sequence[JsonNode], indent: str, old: JsonNode | None = None
    ) -> str:
        """`indent` is that of the line on which it starts."""
        if isinstance(value, str):
            return self._scalar(value, [peer for peer in peers if not peer.kind], old)
        opener, closer = "{}" if isinstance(value, dict) else "[]"
        if not value:
            return opener + closer
        like = [node for node in (old, *peers) if node and node.kind == opener and node.members]
        first, between, last = self.gaps(like[0] if like else None, indent)
        inner = first.rpartition("\n")[2] if "\n" in first else indent
        if isinstance(value, dict):
            items = [self.entry(key, item, like, inner) for key, item in value.items()]
        else:
            others = [item for node in like for item in node.members]
            items = [self.value(item, others, inner) for item in value]
        return opener + first + f",{between}".join(items) + last + closer

    def entry(self, key: str, value: Plain, mappings: Sequence[JsonNode], indent: str) -> str:
        peers = [item for each in mappings if (item := each.fields.get(field_name(key)))]
        models = peers or [
            each.members[-1] for each in mappings if each.kind == "{" and each.members
        ]
        colon = self._text[models[0].key_end : models[0].start] if models else ""
        if colon.strip(" \t") != ":":
            colon = ": "
        if not peers and mappings and all(item.kind for item in mappings[0].fields.values()):
            peers = [*mappings[0].fields.values()][::-1]
        return (
            self.key(key, models[0] if models else None) + colon + self.value(value, peers, indent)
        )

    def key(self, key: str, like: JsonNode | None) -> str:
        written = self._text[like.key_start : like.key_end] if like else '""'
        if written[0] not in "\"'" and key.isascii() and key.isidentifier():
            return key
        return self._quoted(key, written)

    def gaps(self, like: JsonNode | None, indent: str) -> tuple[str, str, str]:
        """The space before the first item, before each other, and after the last."""
        if like:
            first = self._text[like.start + 1 : like.members[0].key_start]
            if "\n" not in first:
                first = first if first.isspace() else ""
                return first, self.space_after_comma(like), first
        elif self._layout.is_lines or not self._step:
            return "", self.space_after_comma(self._layout.root), ""
        step = self._step
        if like:
            step = self.indent_at(like.members[0].key_start).removeprefix(
                self.indent_at(like.start)
            )
        return f"\n{indent}{step}", f"\n{indent}{step}", f"\n{indent}"

    def space_after_comma(self, node: JsonNode) -> str:
        """Within a line. Where there is no comma to go by, a colon will do."""
        if len(node.members) > 1 and (comma := node.members[0].comma) is not None:
            return "" if self._text[comma + 1] not in " \n" else " "
        return "" if re.search(r'":[^\s]', self._text[:2000]) else " "

    def indent_at(self, offset: int) -> str:
        found = _INDENT.match(self._text, self._text.rfind("\n", 0, offset) + 1)
        return found[0] if found else ""

    @cached_property
    def _step(self) -> str:
        found = re.search(r"\n([ \t]+)\S", self._text)
        return found[1] if found else ""

    def _scalar(self, text: str, peers: Sequence[JsonNode], old: JsonNode | None) -> str:
        written = self._written(old) if old and not old.kind else ""
        was_bare = written[:1] not in ("", '"', "'")
        if not text and was_bare:
            # So a number that is deleted and typed anew is still a number.
            return "null"
        if _BARE.fullmatch(text):
            if was_bare and old and old.value != "":
                return text
            alike = [self._is_bare(n) for n in (old, *peers) if n and _is_like_bare(n)]
            is_settled = bool(old and _is_like_bare(old))
            if not is_settled and (sum(alike) * 2 > len(alike) if alike else was_bare):
                return text
        if not written or was_bare:
            written = next((self._written(n)[0] for n in peers if not self._is_bare(n)), '"')
        return self._quoted(text, written)

    def _written(self, node: JsonNode) -> str:
        return self._text[node.start : node.end]

    def _is_bare(self, node: JsonNode) -> bool:
        return self._text[node.start] not in "\"'"

    def _quoted(self, text: str, old: str) -> str:
        """Each character is spelt as in the old text, or else as the file spells it."""
        quote = "'" if old.startswith("'") else '"'
        own, plain = _escapes_in(old), {*_ESCAPE.sub("", old[1:-1])}

        def spelt(letter: str) -> str:
            if letter in own:
                return own[letter]
            if letter in plain:
                return letter
            if letter in "\"'":
                return f"\\{letter}" if letter == quote else self._habits.get(letter, letter)
            only_ascii = self._only_ascii or self._escapes_all
            return self._habits.get(letter) or json.dumps(letter, ensure_ascii=only_ascii)[1:-1]

        return quote + "".join(map(spelt, text)) + quote

    @cached_property
    def _habits(self) -> dict[str, str]:
        """The characters that the file only ever writes as escapes."""
        rest = _ESCAPE.sub("", self._text)
        return {key: escape for key, escape in _escapes_in(self._text).items() if key not in rest}

    @cached_property
    def _escapes_all(self) -> bool:
        return self._text.isascii() and not "".join(self._habits).isascii()


def _is_like_bare(node: JsonNode) -> bool:
    return not node.kind and bool(_BARE.fullmatch(str(node.value)))


def _escapes_in(text: str) -> dict[str, str]:
    known = (each for each in _ESCAPE.findall(text) if len(each) > 2 or each == "\\/")
    return {json.loads(f'"{each}"'): each for each in dict.fromkeys(known)}
