"""Works out which elements of an SVG are shown, and in what font.

The rasteriser applies style sheets for itself. This follows the selectors that drawing programs
write: tags, classes and ids, within one another.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element as Node

from make_print.resources.svg.tree import SvgTree

Properties = dict[str, str]
# What is drawn only where something refers to it.
NOT_DRAWN = frozenset(
    (
        *("defs", "title", "desc", "metadata", "script", "symbol", "marker"),
        *("clipPath", "mask", "filter", "pattern", "linearGradient", "radialGradient"),
    )
)
URL = re.compile(r"""url\(\s*+["']?([^"'()]*+)["']?\s*+\)""", re.IGNORECASE)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_COMPOUND = re.compile(r"(?:\*|[\w-]+)?(?:[.#][\w-]+)*")
_FONT = re.compile(r"((?:[\w-]+ ){0,4}?)[\d.]+(?:[a-z]+|%)(?: ?/ ?\S+)? (.+)")
# Another file, an escape, a name that starts with a digit, or `!` for anything but `!important`.
_ODD_CSS = re.compile(r"@import|\\|[.#]\d[\w-]*+\s*+[{,]\s*+[a-z.#]|!(?!\s*important\s*[;}])")
_MOST_STEPS = 3_000_000


class Inherited(NamedTuple):
    """The inherited properties that matter here, each named as in CSS."""

    font_family: str = ""
    font_weight: str = "normal"
    font_style: str = "normal"
    font_stretch: str = "normal"
    font_variation_settings: str = "normal"
    visibility: str = "visible"
    fill: str = "black"
    stroke: str = "none"


class Shown(NamedTuple):
    node: Node
    style: Inherited
    # It is part of a mask, a pattern or the like, and not drawn in its own right.
    is_indirect: bool


class _Rule(NamedTuple):
    # Ids, classes, tags, and then the order in the file.
    rank: tuple[int, int, int, int]
    # From the element outward: what it must be, and whether the next must be its very parent.
    parts: list[tuple[frozenset[str], bool]]
    properties: Properties


class SvgStyles:
    def __init__(self, tree: SvgTree, last_sheet: str = "") -> None:
        self._tree, self._steps = tree, 0
        self._spend(sum(len(node.get("style", "")) for node in tree.nodes) // 40)
        self._own: dict[Node, Properties] = {}
        self.parents = {child: node for node in tree.nodes for child in node}
        # By one of the names that an element must have for the rule to match.
        self._rules: dict[str, list[_Rule]] = {}
        sheets = "".join(style.text or "" for style in tree.root.iter("style"))
        # Whether the rasteriser is known to read all that has been read so far in the same way.
        self.is_certain = all(map(_is_plain_sheet, tree.root.iter("style")))
        sheets += last_sheet
        # A font may be embedded in it, which is long but quick to pass over.
        self._spend(sum(map(sheets.count, "{};,. ")))
        for order, (selectors, body) in enumerate(_rule_texts(sheets)):
            properties = _declarations(body)
            for selector in selectors.split(","):
                self._spend(10)
                if rule := _rule(selector, properties, order):
                    self._rules.setdefault(min(rule.parts[0][0], default=""), []).append(rule)
                else:
                    self.is_certain = False

    def own(self, node: Node) -> Properties:
        """Its attributes, overlaid by the style sheets and then by its `style`."""
        if node not in self._own:
            rules = [r for name in ("", *_names(node)) for r in self._rules.get(name, ())]
            self._spend(len(rules) // 2)
            rules = sorted((r for r in rules if self._matches(r, node)), key=lambda r: r.rank)
            layers = [*(rule.properties for rule in rules), _declarations(node.get("style", ""))]
            own, important = dict(node.attrib), Properties()
            for layer in layers:
                self._spend(len(layer) // 8)
                own |= layer
                marked = {name[1:]: value for name, value in layer.items() if name[:1] == "!"}
                self.is_certain &= all(
                    important.get(n, value) == value for n, value in marked.items()
                )
                important |= marked
            self._own[node] = own | important
        return self._own[node]

    @cached_property
    def shown(self) -> list[Shown]:
        """Every element that can leave a mark, once for each style that it is used in."""
        found: dict[Shown, None] = {}
        seen: set[Shown] = set()
        waiting = [Shown(self._tree.root, Inherited(), False)]
        while waiting:
            self._spend(5)
            if (entry := waiting.pop()) in seen:
                continue
            seen.add(entry)
            node, outer, is_indirect = entry
            own = self.own(node)
            if own.get("display") == "none" or own.get("opacity") == "0":
                continue
            style = _inherited(own, outer)
            if style.visibility not in ("hidden", "collapse"):
                found[Shown(node, style, is_indirect)] = None
            self._spend(sum(map(len, own.values())) // 1000)
            for target in self._targets(node, own):
                is_use = node.tag == "use" and target is self._tree.named.get(own.get("href", ""))
                waiting.append(
                    Shown(target, style, is_indirect)
                    if is_use
                    else Shown(target, self._where_written(target), True)
                )
            waiting += (Shown(child, style, is_indirect) for child in _drawn_children(node)[::-1])
        return list(found)

    def _targets(self, node: Node, own: Properties) -> Iterator[Node]:
        names = [url.strip() for value in own.values() for url in URL.findall(value)]
        names += [own.get("href", "")] if node.tag != "a" else []
        return (self._tree.named[name] for name in names if name in self._tree.named)

    def _where_written(self, node: Node) -> Inherited:
        parent = self.parents.get(node)
        self._spend(1)
        if parent is None:
            return Inherited()
        return _inherited(self.own(parent), self._where_written(parent))

    def _matches(self, rule: _Rule, node: Node) -> bool:
        candidates = [node]
        for needed, only_parent in rule.parts:
            self._spend(sum(1 + len(each.get("class", "")) // 50 for each in candidates))
            matched = [each for each in candidates if needed <= _names(each)]
            if not matched:
                return False
            candidates = [self.parents[each] for each in matched if each in self.parents]
            if not only_parent:
                candidates = candidates[:1]
                while candidates and candidates[-1] in self.parents:
                    candidates.append(self.parents[candidates[-1]])
                self._spend(len(candidates) // 8)
        return True

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            message = "this SVG's styles are too many to apply"
            raise self._tree.error(self._tree.root, message, "simplify it, or save it as PNG")


def _drawn_children(node: Node) -> list[Node]:
    """Elements of other namespaces, such as an editor's own, draw nothing."""
    children = [child for child in node if child.tag not in NOT_DRAWN and child.tag[0] != "{"]
    if node.tag != "switch":
        return children
    conditions = {"requiredExtensions", "systemLanguage"}
    able = [c for c in children if c.tag != "foreignObject" and not conditions & {*c.attrib}]
    return able[:1]


def _inherited(own: Properties, outer: Inherited) -> Inherited:
    given = (own.get(name.replace("_", "-"), "inherit").strip() for name in Inherited._fields)
    pairs = zip(given, outer, strict=True)
    return Inherited(*(old if new == "inherit" else new for new, old in pairs))


def _names(node: Node) -> set[str]:
    return {node.tag, f"#{node.get('id')}", *(f".{name}" for name in node.get("class", "").split())}


def _is_plain_sheet(style: Node) -> bool:
    text = _COMMENT.sub("", style.text or "")
    return (
        style.get("type", "text/css") == "text/css"
        and not len(style)
        and text.count("{") == text.count("}")
        and not _ODD_CSS.search(text)
    )


def _rule_texts(sheet: str) -> Iterator[tuple[str, str]]:
    """Selectors and declarations. The rasteriser passes over `@media` and the like."""
    depth, head, body = 0, "", ""
    for token in re.split(r"([{}])", _COMMENT.sub("", sheet)):
        if token == "{":
            depth += 1
        elif token == "}":
            if depth == 1 and not head.startswith("@"):
                yield head, body
            depth = max(depth - 1, 0)
        elif depth:
            body = token
        else:
            head = token.rpartition(";")[2].strip()


def _rule(selector: str, properties: Properties, order: int) -> _Rule | None:
    parts: list[tuple[frozenset[str], bool]] = []
    only_parent = False
    for word in selector.replace(">", " > ").split():
        if word != ">":
            if not _COMPOUND.fullmatch(word):
                return None
            parts.insert(0, (frozenset(re.findall(r"[.#]?[\w-]+", word)), only_parent))
        only_parent = word == ">"
    starts = [name[0] for needed, _ in parts for name in needed]
    ids, classes = starts.count("#"), starts.count(".")
    rank = (ids, classes, len(starts) - ids - classes, order)
    return _Rule(rank, parts, properties) if parts else None


def _declarations(text: str) -> Properties:
    """The name of an `!important` one starts with `!`."""
    properties = {}
    for declaration in _COMMENT.sub("", text).split(";"):
        name, _, value = (part.strip() for part in declaration.partition(":"))
        value, mark, _ = value.partition("!")
        if name == "font" and (font := _FONT.fullmatch(" ".join(value[:500].split()))):
            words = font[1].split()
            weights = (word for word in words if word == "bold" or word.isdigit())
            properties["font-weight"] = next(weights, "normal")
            properties["font-style"] = "italic" if {"italic", "oblique"} & {*words} else "normal"
            widths = (word for word in words if word.endswith(("condensed", "expanded")))
            properties["font-stretch"] = next(widths, "normal")
            name, value = "font-family", font[2]
        if name:
            properties[mark + name] = value.strip()
    return properties
