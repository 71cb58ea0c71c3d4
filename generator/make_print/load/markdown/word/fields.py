"""Follows Word's fields, which start and end in runs and may span paragraphs."""

import itertools
import re

from make_print.load.markdown.word.parts import SAVE_AGAIN
from make_print.model.diagnostic import LimitError
from make_print.model.quick_dataclass import dataclass

_DEEPEST, _LONGEST_CODE = 30, 4000
_WORD = re.compile(r'"([^"]*)"|(\S+)')


@dataclass
class _OpenField:
    code: str = ""
    # Set when its code has ended, and its result starts.
    kind: str | None = None
    link: str = ""


class WordFields:
    def __init__(self) -> None:
        self._open: list[_OpenField] = []

    @property
    def link(self) -> str:
        return next((each.link for each in reversed(self._open) if each.link), "")

    @property
    def in_list(self) -> bool:
        """Whether this is within a table of contents or an index."""
        return any(each.kind in ("contents", "index") for each in self._open)

    @property
    def prints(self) -> bool:
        return all(each.kind in ("", "page") for each in self._open)

    def begin(self) -> None:
        if len(self._open) == _DEEPEST:
            message = f"these fields are nested more than the limit of {_DEEPEST} levels deep"
            raise LimitError(message, SAVE_AGAIN)
        self._open.append(_OpenField())

    def add_code(self, code: str) -> None:
        if self._open and len(self._open[-1].code) < _LONGEST_CODE:
            self._open[-1].code += code[:_LONGEST_CODE]

    def separate(self) -> str:
        """Ends the field's code. Gives the kind of remark that it calls for, if any."""
        if not self._open or (field := self._open[-1]).kind is not None:
            return ""
        name, *words = [quoted or bare for quoted, bare in _WORD.findall(field.code)] or [""]
        name, was_in_list = name.upper(), self.in_list
        if name == "TOC":
            field.kind = "index" if "\\c" in words or "\\a" in words else "contents"
        else:
            field.kind = {"INDEX": "index", "PAGEREF": "page", "PAGE": "page"}.get(name, "")
        if name == "HYPERLINK" and words:
            bookmark = dict(itertools.pairwise(words)).get("\\l")
            address = "" if words[0].startswith("\\") else words[0]
            field.link = f"{address}#{bookmark}" if bookmark else address
        elif name in ("REF", "PAGEREF") and "\\h" in words:
            field.link = f"#{words[0]}"
        return "" if was_in_list else field.kind

    def end(self) -> str:
        remark = self.separate()
        del self._open[-1:]
        return remark

    def end_paragraph(self) -> None:
        """A field whose code never ended must not swallow the rest of the document."""
        self._open = [each for each in self._open if each.kind is not None]
