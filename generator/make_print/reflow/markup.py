"""A tree of tags, written so that it is both HTML and XML. Nothing gets in unescaped."""

import re
from collections.abc import Iterable, Iterator
from html import escape

_VOID = frozenset(("br", "hr", "img", "meta", "link"))
# What XML or HTML forbids, and what only guides the breaking of lines on paper.
_UNWANTED = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\xad\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")


class Markup:
    __slots__ = ("attributes", "children", "tag")

    def __init__(self, tag: str, children: Iterable["Markup | str"] = (), **attributes: str):
        """With no `tag`, it is only its children. `class_` is `class`, and `a_b` is `a-b`."""
        self.tag, self.children = tag, list(children)
        self.attributes = {
            name.rstrip("_").replace("_", "-"): value for name, value in attributes.items() if value
        }

    def add_class(self, name: str) -> None:
        if name:
            self.attributes["class"] = f"{self.attributes.get('class', '')} {name}".strip()

    def meaning(self, kind: str) -> "Markup":
        """Says what it is in a book, to a screen reader and to an e-reader."""
        self.attributes |= {"role": f"doc-{kind}", "epub:type": kind}
        return self

    def descendants(self) -> Iterator["Markup"]:
        for child in self.children:
            if isinstance(child, Markup):
                yield child
                yield from child.descendants()

    def take_all(self, role: str) -> list["Markup"]:
        """Removes what it holds that has this role."""
        found = [each for each in self.descendants() if each.attributes.get("role") == role]
        for node in [self, *self.descendants()] if found else ():
            node.children = [child for child in node.children if child not in found]
        return found

    def written(self, for_epub: bool) -> str:
        parts: list[str] = []
        self._write(parts, for_epub)
        return "".join(parts)

    def _write(self, parts: list[str], for_epub: bool) -> None:
        if self.tag:
            parts.append(f"<{self.tag}")
            for name, value in self.attributes.items():
                if for_epub or not name.startswith(("epub:", "xml:")):
                    parts.append(f' {name}="{escaped(value)}"')
            parts.append("/>" if self.tag in _VOID else ">")
        for child in self.children:
            if isinstance(child, str):
                parts.append(escape(_UNWANTED.sub("", child), quote=False))
            else:
                child._write(parts, for_epub)
        if self.tag and self.tag not in _VOID:
            parts.append(f"</{self.tag}>")
        if self.tag in _ENDS_A_LINE:
            parts.append("\n")


_ENDS_A_LINE = frozenset(
    "p h1 h2 h3 h4 h5 h6 li ul ol dl dt dd tr th td table div aside blockquote figure".split()  # noqa: SIM905
) | {"figcaption", "pre", "hr", "section", "nav"}


def escaped(text: str) -> str:
    """For text or an attribute's value."""
    return escape(_UNWANTED.sub("", text))


def tidy(text: str) -> str:
    """On one line, for a title or a description."""
    return " ".join(_UNWANTED.sub(lambda found: " " * found[0].isspace(), text).split())
