"""Rewrites a template so that whatever can take long is paid for from the sandbox's budget."""

from collections.abc import Iterable, Iterator
from math import inf
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.visitor import NodeTransformer

from make_print.compose.templating.inheritance import check_inheritance
from make_print.compose.templating.later_names import asks_after_a_name, may_be_later
from make_print.compose.templating.template_names import IS_EXTENDED
from make_print.model.diagnostic import ContentError, LimitError, Place

# Python's compiler cannot be stopped half way, so what it is given is limited beforehand.
MOST_TOKENS, LONGEST_CODE = 250_000, 5_000_000
_MOST_NAMES_COPIED = 5_000_000
# What can read the names that another template sets.
_Reading = nodes.Extends | nodes.Import | nodes.FromImport


def _too_long(file: str | None) -> LimitError:
    hint = "split it, or let a loop write what repeats"
    place = Place(file) if file else None
    return LimitError("this template has too many {{ }} and {% %} for one file", hint, place)


class TokenLimit(Extension):
    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        spend = self.environment.spend  # type: ignore[attr-defined]
        for count, token in enumerate(stream):
            if count > MOST_TOKENS:
                raise _too_long(stream.filename)
            if not count % 64:
                spend()
            yield token


class MeteredGenerator(CodeGenerator):
    """Turns a template into Python that pays as it goes, and refuses what could not be metered."""

    _length = 0

    def visit_Template(self, node: nodes.Template, frame: Any = None) -> None:
        refused = (nodes.FilterBlock, nodes.EvalContextModifier, nodes.AssignBlock)
        parts: list[nodes.Node] = list(node.find_all((*refused, nodes.If, nodes.Name)))
        for block in parts:
            if isinstance(block, refused) and getattr(block, "filter", True):
                hint = "apply filters to each value instead, like {{ card.name|upper }}"
                place = Place(self.filename or "", block.lineno, 1) if self.filename else None
                raise ContentError("a whole block cannot be filtered", hint, place)
        if self.filename:
            check_inheritance(node, self.filename, self.environment)
        # Jinja copies its table of names at every `if`.
        names = {part.name for part in parts if isinstance(part, nodes.Name)}
        if len(names) * sum(isinstance(part, nodes.If) for part in parts) > _MOST_NAMES_COPIED:
            raise _too_long(self.filename)
        super().visit_Template(_Metering().visit(node), frame)

    def writeline(self, x: str, node: nodes.Node | None = None, extra: int = 0) -> None:
        self.environment.spend()  # type: ignore[attr-defined]
        super().writeline(x, node, extra)

    def write(self, x: str) -> None:
        self._length += len(x)
        if self._length > LONGEST_CODE:
            raise _too_long(self.filename)
        super().write(x)

    def visit_Const(self, node: nodes.Const, frame: Any) -> None:
        """Jinja would write `1e400` as `inf`, which Python takes for a name."""
        if node.value == inf:
            place = Place(self.filename, node.lineno, 1) if self.filename else None
            raise ContentError("this number is too large", "numbers go up to 10^18", place)
        super().visit_Const(node, frame)

    def _output_child_pre(self, *_: Any) -> None:
        """A value prints as a marker, which needs no escaping."""
        self.write("environment.printed(")

    def _output_child_post(self, *_: Any) -> None:
        self.write(")")

    def _output_const_repr(self, group: Iterable[Any]) -> str:
        """Plain text is quick to compile, however long, so it does not count."""
        text = super()._output_const_repr(group)
        self._length -= len(text)
        return text


class _Metering(NodeTransformer):
    def visit_Name(self, node: nodes.Name) -> nodes.Node:
        return _filtered(node, "_or_later") if may_be_later(node) else node

    def visit_Filter(self, node: nodes.Filter | nodes.Test) -> nodes.Node:
        asked = node.node if asks_after_a_name(node) else None
        self.generic_visit(node)
        node.node = asked or node.node
        return node

    visit_Test = visit_Filter

    def visit_For(self, node: nodes.For) -> nodes.Node:
        self.generic_visit(node)
        node.iter = _filtered(node.iter, "_metered")  # type: ignore[arg-type]
        return node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        self.generic_visit(node)
        return _filtered(nodes.List(node.nodes, lineno=node.lineno), "join")

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Node:
        self.generic_visit(node)
        if isinstance(node.arg, nodes.Slice):
            node.node = _filtered(node.node, "_sliceable")
            return _filtered(node, "_copied")
        return node

    def visit_Compare(self, node: nodes.Compare) -> nodes.Node:
        self.generic_visit(node)
        # Comparing with a constant is quick, whatever the other side holds.
        if any(o.op in ("in", "notin") or not isinstance(o.expr, nodes.Const) for o in node.ops):
            node.expr = _weighed(node.expr)
            for operand in node.ops:
                operand.expr = _weighed(operand.expr)
        return node

    def visit_Pair(self, node: nodes.Pair) -> nodes.Node:
        self.generic_visit(node)
        node.key = _weighed(node.key)
        return node

    def visit_Include(self, node: nodes.Include | _Reading) -> nodes.Node:
        self.generic_visit(node)
        node.template = _weighed(node.template)
        return node

    def visit_Extends(self, node: _Reading) -> list[nodes.Node]:
        """It tells the other template, which need not otherwise work out what only this reads."""
        telling = nodes.Assign(nodes.Name(IS_EXTENDED, "store"), nodes.Const(True))
        telling.set_lineno(node.lineno).set_environment(node.environment)  # type: ignore[arg-type]
        return [telling, self.visit_Include(node)]

    visit_Import = visit_FromImport = visit_Extends


def _weighed(node: nodes.Expr) -> nodes.Expr:
    return node if isinstance(node, nodes.Const) else _filtered(node, "_weighed")


def _filtered(node: nodes.Expr, name: str) -> nodes.Filter:
    call = nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)
    call.set_environment(node.environment)  # type: ignore[arg-type]
    return call
