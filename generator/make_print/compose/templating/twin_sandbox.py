"""The sandbox of a translated game. Whatever it does to a text, it does to the translation too."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, wraps
from itertools import zip_longest
from typing import Any

from jinja2 import BaseLoader, nodes, pass_context
from jinja2.runtime import Context, Macro
from jinja2.visitor import NodeTransformer
from markupsafe import Markup

from make_print.compose.marks import Markdown, Marks
from make_print.compose.templating.conversions import as_text, joined
from make_print.compose.templating.metering import MeteredGenerator
from make_print.compose.templating.sandbox import CHARACTERS_A_STEP, Sandbox
from make_print.compose.translation.captured import parted, rewritten
from make_print.load.data.values import Record
from make_print.load.translation.catalogue import Phrase
from make_print.load.translation.phrase_book import PhraseBook
from make_print.load.translation.twins import (
    Twinned,
    TwinnedText,
    derived,
    for_templates,
    on_both,
    shown,
    untwinned,
)
from make_print.model.diagnostic import ContentError, LimitError, Place
from make_print.resources import bundled

_TAKING_TEXT = {"upper", "lower", "title", "capitalize", "trim", "replace", "format", "string"}
_TAKING_TEXT |= {"markdown"}
_TAKING_SEQUENCES = {"first", "last", "reverse", "list", "length", "count"}
_ICON_FORMAT = re.compile(r"(:[\w-]*)?%[^a-zA-Z%]*[a-zA-Z](?=([\w-]*:)?)")


class _Length(int):
    """That of a translation, by which a template sizes it. A slice of the source takes `source`."""

    source: int

    @classmethod
    def of(cls, translated: int, source: int) -> "_Length":
        length = cls(translated)
        length.source = source
        return length


def _of_source(value: Any) -> Any:
    return value.source if isinstance(value, _Length) else untwinned(value)


def _of_translation(value: Any) -> Any:
    if isinstance(value, list):
        return type(value)(map(_of_translation, value))
    return shown(value) if isinstance(value, str) else value


class _Literals(NodeTransformer):
    def __init__(self, file: str) -> None:
        self._file = file

    def visit_Const(self, node: nodes.Const) -> nodes.Node:
        if not isinstance(node.value, str) or not any(map(str.isalpha, node.value)):
            return node
        where: list[nodes.Expr] = [nodes.Const(self._file), nodes.Const(node.lineno)]
        call = nodes.Filter(node, "_worded", where, [], None, None, lineno=node.lineno)
        return call.set_environment(node.environment)  # type: ignore[arg-type]

    def visit_AssignBlock(self, node: nodes.AssignBlock) -> list[nodes.Node]:
        self.generic_visit(node)
        call = nodes.Filter(nodes.Const(None), "_captured", [], [], None, None)
        again = nodes.Assign(node.target, call).set_lineno(node.lineno)
        return [node, again.set_environment(node.environment)]  # type: ignore[arg-type]

    def visit_Extends(self, node: nodes.Node) -> nodes.Node:
        return node

    visit_Include = visit_Import = visit_FromImport = visit_Extends


class _TwinningGenerator(MeteredGenerator):
    def visit_Template(self, node: nodes.Template, frame: Any = None) -> None:
        # The words of stock templates are the product's own.
        if self.filename and not bundled.is_stock_or_copy(self.filename):
            node = _Literals(self.filename).visit(node)
        super().visit_Template(node, frame)


class _Sliced:
    def __init__(self, text: Twinned, book: PhraseBook) -> None:
        self._text, self._book = text, book

    def __getitem__(self, part: slice) -> str:
        text, bounds = self._text, (part.start, part.stop, part.step)
        source = text[slice(*map(_of_source, bounds))]
        start, stop = (0 if isinstance(b, _Length) else b or 0 for b in bounds[:2])
        if start > 1 or start < -1 or stop < -1:
            # Counted letters would cut a translation at the wrong place.
            note = f"a part of “{text[:60]}”"
            return self._book.twin(source, Phrase(source, text.twin.place, note))
        return derived(source, shown(text)[part], [text])


class TwinSandbox(Sandbox):
    code_generator_class = _TwinningGenerator

    def __init__(self, loader: BaseLoader, marks: Marks, book: PhraseBook) -> None:
        super().__init__(loader, marks)
        self._book = book
        self._literals: dict[tuple[str, str, int], str] = {}
        # What the last macro or block to end wrote.
        self._captured = ""
        self.filters["_captured"] = pass_context(lambda *_: self._captured)
        sliceable = self.filters["_sliceable"]
        self.filters["_worded"] = pass_context(lambda _, *literal: self._worded(*literal))
        self.filters["_sliceable"] = lambda value: (
            _Sliced(value, book) if isinstance(value, Twinned) else sliceable(value)
        )

    def _worded(self, text: str, file: str, line: int) -> str:
        if (key := (text, file, line)) not in self._literals:
            name = file.replace("\\", "/").rpartition("/")[2]
            spliced = self.marks.spliced.get(file)
            line = spliced.line_place(line).line if spliced else line
            phrase = Phrase(text, Place(file, line, 1), f"quoted in {name}")
            contexts = (name, name.rpartition(".")[0])
            self._literals[key] = self._book.twin(text, phrase, contexts)
        return self._literals[key]

    def _concat(self, parts: Iterable[str]) -> str:
        text, twin = parted(super()._concat(rewritten(part) or part for part in parts))
        self._captured = Markup(text) if twin is None else twin
        return text

    def printed(self, value: object) -> str:
        return super().printed(rewritten(value) or value)

    def _both(self, work: Callable[..., Any], values: Sequence[Any], /, **named: Any) -> Any:
        """What it makes of the sources, with what it makes of their translations."""
        given = [*values, *named.values()]
        parts = [each for v in given for each in (v if isinstance(v, list | tuple) else [v])]
        twins = [part for part in parts if isinstance(part, Twinned)]
        if not twins:
            return work(*values, **named)
        # Turkish capitals must not change what English compares equal to.
        language, self.language = self.language, self._book.written
        try:
            source = work(*map(untwinned, values), **{k: untwinned(v) for k, v in named.items()})
        finally:
            self.language = language
        if not isinstance(source, str | Markdown | list):
            return source
        self.spend(sum(len(shown(part)) for part in twins) // CHARACTERS_A_STEP)
        try:
            made = work(
                *map(_of_translation, values), **{k: _of_translation(v) for k, v in named.items()}
            )
        except (ValueError, TypeError, ContentError) as error:
            if isinstance(error, LimitError):
                raise
            message = f"this translation cannot stand for “{twins[0][:40]}”"
            hint = "keep each %s and %d, in order, and write %% for a per cent sign"
            raise ContentError(message, hint, getattr(shown(twins[0]), "place", None)) from None
        if isinstance(source, Markdown):
            return source._replace(text=derived(untwinned(source.text), shown(made.text), twins))
        if isinstance(source, list):
            between = values[1] if values[1:] and isinstance(values[1], str) else None
            return _paired(source, made, shown(between or " "), twins)
        return derived(untwinned(source), shown(made), twins) if isinstance(made, str) else source

    def add_filter(self, name: str, function: Callable[..., Any]) -> None:
        # Some filters are given the sandbox first.
        skipped = int(hasattr(function, "jinja_pass_arg"))

        @wraps(function)
        def twinning(*args: Any, **named: Any) -> Any:
            return self._filtered(
                name, partial(function, *args[:skipped]), *args[skipped:], **named
            )

        is_for_text = name in _TAKING_TEXT or name in _TAKING_SEQUENCES
        super().add_filter(name, twinning if is_for_text else function)

    def _filtered(
        self, name: str, work: Callable[..., Any], value: Any, /, *args: Any, **named: Any
    ) -> Any:
        if name in _TAKING_SEQUENCES:
            if not isinstance(value, Twinned):
                return work(value, *args, **named)
            if name in ("length", "count"):
                return _Length.of(len(shown(value)), len(value))
            if name == "list":
                return _letters(value)
        elif name == "markdown" and isinstance(value, list):
            value = type(value)(map(as_text, value))
        elif not isinstance(value, Markdown):
            value = as_text(value)
        given = _less_icon_names(value, args) if name == "format" else args
        return self._both(work, (value, *given), **named)

    def _metered(self, values: Iterable[Any]) -> Iterator[Any]:
        return super()._metered(_letters(values) if isinstance(values, Twinned) else values)

    def _weighed(self, value: Any) -> Any:
        if isinstance(value, Twinned):
            self.spend(len(value) // CHARACTERS_A_STEP)
            return value
        return super()._weighed(value)

    def getattr(self, obj: Any, attribute: str) -> Any:
        found = super().getattr(obj, attribute)
        return for_templates(found) if isinstance(obj, Record) else found

    def getitem(self, obj: Any, argument: Any) -> Any:
        found = super().getitem(obj, argument)
        if isinstance(obj, Twinned) and isinstance(found, str):
            at, text = int(float(argument)), shown(obj)
            return derived(found, text[at] if -len(text) <= at < len(text) else "", [obj])
        return found

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        call, owner = super().call, getattr(__obj, "__self__", None)
        if isinstance(__obj, Macro):
            written = call(__context, __obj, *args, **kwargs)
            return __self._captured if written == shown(__self._captured) else written
        if not isinstance(owner, Twinned):
            return call(__context, __obj, *args, **kwargs)

        def method(text: str, *given: Any) -> Any:
            return call(__context, getattr(text, __obj.__name__), *given, **kwargs)

        return __self._both(method, (owner, *args))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        work, operands = super().call_binop, (left, right)
        if operator in ("+", "-") and any(isinstance(each, _Length) for each in operands):
            made = work(context, operator, left, right)
            source = work(context, operator, *map(_of_source, operands))
            return _Length.of(made, source) if isinstance(made, int) else made
        is_typed = any(type(each) in (str, TwinnedText) for each in operands)
        if operator == "+" and is_typed and all(isinstance(each, str) for each in operands):
            text = joined(operands)
            self.spend(max(len(text), len(shown(text))) // CHARACTERS_A_STEP)
            return text
        if operator == "*" and type(left) is TwinnedText:
            return on_both(lambda text: work(context, operator, str(text), right), left)
        return work(context, operator, left, right)


def _paired(
    pieces: list[str], translated: list[str], between: str, twins: list[Twinned]
) -> list[str]:
    """If a translation splits into more pieces, the last takes the rest, so that none is lost."""
    last = len(pieces) - 1
    translated = [*translated[:last], between.join(translated[last:])]
    pairs = zip(pieces, [*translated, *[""] * len(pieces)], strict=False)
    return [derived(piece, text, twins) for piece, text in pairs]


def _letters(text: Twinned) -> list[str]:
    pairs = zip_longest(str(text), shown(text), fillvalue="")
    return [derived(letter or other, other, [text]) for letter, other in pairs]


def _less_icon_names(pattern: str, values: Sequence[Any]) -> list[Any]:
    """A value that `":%s:"` makes into an icon's name is not translated."""
    is_name = [all(found.groups()) for found in _ICON_FORMAT.finditer(pattern.replace("%%", ""))]
    return [
        untwinned(value) if is_name[n : n + 1] == [True] else value
        for n, value in enumerate(values)
    ]
