"""One opening tag as a template has it, and the splices that change its attributes."""

import html
import re
from typing import NamedTuple

from make_print.compose.attributes.vocabulary import spelt
from make_print.edit.writers.text_file import Splice, TextFile, as_typed
from make_print.model.diagnostic import ContentError, Place

# Jinja's own strings may hold its closing marks, and a mapping may end in `}}`.
_STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_CODE_PART = re.compile(rf"(?s){_STRING}|[{{}}]|%\}}")
_NAME = re.compile(r"<([A-Za-z][\w-]*)")
_ATTRIBUTE = re.compile(r"([\w:.-]+)(\s*=\s*)?")
_END = re.compile(r"/?>")
_BLOCK = re.compile(r"\{%[-+]?\s*(end)?(?:if|for|with|filter|block|call|raw)\b")
# Each would end the value, start a tag or an entity, or wake Jinja.
_SPECIAL = re.compile(r"""[&<>"'\n]|\{(?=[{%#])""")
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}


class WrittenAttribute(NamedTuple):
    # As the tables of attributes spell it.
    name: str
    start: int
    end: int
    # What stands between its quotes. None if it is a name alone.
    source: str | None
    quote: str
    has_code: bool
    # It is within an `{% if %}` or the like.
    is_conditional: bool

    @property
    def is_computed(self) -> bool:
        return self.has_code or self.is_conditional

    @property
    def text(self) -> str:
        """What a literal one reads as, and the source of a computed one."""
        if self.source is None:
            return "true"
        return self.source if self.is_computed else html.unescape(self.source)


class TemplateTag:
    def __init__(self, text: str, start: int, is_xml: bool = True) -> None:
        self._text, self.start = text, start
        self._comments = {"<!--": "-->"} | ({"{#": "#}"} if is_xml else {})
        if not (name := _NAME.match(text, start)):
            raise ContentError("that part is no longer there in its template", "click it again")
        self.name, self._name_end = name[1], name.end()
        self.attributes: list[WrittenAttribute] = []
        # Jinja writes attributes here whose names cannot be seen.
        self.has_unseen = False
        self.end = self._read(name.end())

    @classmethod
    def at(cls, file: TextFile, place: Place) -> "TemplateTag":
        return cls(file.text, file.offset(place), file.path.suffix.lower() == ".xml")

    @property
    def source(self) -> str:
        return self._text[self.start : self.end]

    def find(self, name: str, nth: int = 0) -> WrittenAttribute | None:
        """Each branch of an `{% if %}` may have one of the name."""
        found = [each for each in self.attributes if each.name == spelt(name)]
        return found[nth] if 0 <= nth < len(found) else None

    def setting(self, name: str, value: str, nth: int = 0) -> Splice:
        """The value is text, whatever it holds."""
        old, value = self.find(name, nth), as_typed(value)
        if old and not old.is_computed and old.text == value:
            return Splice(old.end, old.end, "")
        quote = self._quote_for(old)
        kept = {"'" if quote == '"' else '"', "\n" if old and "\n" in (old.source or "") else ""}

        def escaped(sign: re.Match[str]) -> str:
            return sign[0] if sign[0] in kept else _ENTITIES.get(sign[0], f"&#{ord(sign[0])};")

        return self.setting_source(name, _SPECIAL.sub(escaped, value), nth)

    def setting_source(self, name: str, source: str, nth: int = 0) -> Splice:
        """The source goes between the quotes as it is."""
        quote = self._quote_for(old := self.find(name, nth))
        if old is None:
            # After Jinja, it might be conditional or lose the space before it.
            ends = (each.end for each in self.attributes if not each.is_conditional)
            end = max(ends, default=self._name_end)
            return Splice(end, end, f" {name}={quote}{source}{quote}")
        if old.source is None:
            return Splice(old.end, old.end, f"={quote}{source}{quote}")
        if not old.quote and re.fullmatch(r"[\w.%#-]+", source):
            quote = ""
        return Splice(
            old.end - len(old.source) - 2 * len(old.quote), old.end, quote + source + quote
        )

    def removing(self, name: str, nth: int = 0) -> Splice:
        if not (old := self.find(name, nth)):
            return Splice(self.start, self.start, "")
        before, after = self._text[self.start : old.start], self._text[old.end : self.end]
        gap = before[len(before.rstrip()) :]
        spaces = len(after) - len(after.lstrip(" \t"))
        if ("\n" in gap or not gap) and spaces and after[spaces] != "\n":
            return Splice(old.start, old.end + spaces * bool(gap), "")
        is_parted = after[0].isspace() or (_END.match(after) and before.rstrip()[-1] != "/")
        return Splice(old.start - len(gap) * bool(is_parted), old.end, "")

    def _quote_for(self, old: WrittenAttribute | None) -> str:
        return next((each.quote for each in (old, *self.attributes) if each and each.quote), '"')

    def _read(self, at: int) -> int:
        text, depth = self._text, 0
        while not (end := _END.match(text, at)):
            if text[at : at + 1].isspace():
                at += 1
            elif after := self._past_code(at):
                if block := _BLOCK.match(text, at):
                    depth += -1 if block[1] else 1
                self.has_unseen |= bool(re.match(r"\{\{|\{%[-+]?\s*include", text[at:after]))
                at = after
                # The name of this one is worked out.
                if text.startswith("=", at):
                    at = self._value(at + 1)[0]
            elif found := _ATTRIBUTE.match(text, at):
                at, source, quote, has_code = found.end(), None, "", False
                if found[2]:
                    at, quote, has_code = self._value(at)
                    source = text[found.end() + len(quote) : at - len(quote)]
                self.attributes.append(
                    WrittenAttribute(
                        spelt(found[1]), found.start(), at, source, quote, has_code, depth != 0
                    )
                )
            else:
                raise _ill_formed()
        return end.end()

    def _value(self, at: int) -> tuple[int, str, bool]:
        """Where it ends, its quote, and whether it holds Jinja."""
        text, has_code, depth = self._text, False, 0
        quote = text[at] if text.startswith(("'", '"'), at) else ""
        at += len(quote)
        while at < len(text):
            if after := self._past_code(at):
                if block := _BLOCK.match(text, at):
                    depth += -1 if block[1] else 1
                if depth < 0 and not quote:
                    return at, quote, has_code
                at, has_code = after, True
            elif text[at] == quote and not depth:
                return at + 1, quote, has_code
            elif not (quote or depth) and (text[at].isspace() or _END.match(text, at)):
                return at, quote, has_code
            else:
                at += 1
        raise _ill_formed()

    def _past_code(self, at: int) -> int:
        """The end of the Jinja or comment that starts here, or else 0."""
        text = self._text
        for opening, closing in self._comments.items():
            if text.startswith(opening, at) and (end := text.find(closing, at + len(opening))) > 0:
                return end + len(closing)
        if not text.startswith(("{{", "{%"), at):
            return 0
        closing, braces = "}}" if text[at + 1] == "{" else "%}", 0
        for part in _CODE_PART.finditer(text, at + 2):
            if not braces and text.startswith(closing, part.start()):
                return part.start() + 2
            braces += {"{": 1, "}": -1, "%}": -1}.get(part[0], 0)
        raise ContentError(f"`{text[at : at + 2]}` is not closed", f"end it with {closing}")


def _ill_formed() -> ContentError:
    return ContentError(
        "this tag is not well formed", "close each quote, and end the tag with > or />"
    )
