"""A Jinja that runs no code and cannot run for long.

Jinja's own sandbox bounds neither time nor memory, so loops and calls draw on one `Budget`, and
whatever can make a value grow is checked before it does.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from jinja2 import BaseLoader, StrictUndefined, pass_context
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, LoopContext, Undefined
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from markupsafe import Markup

from make_print.compose.marks import Markdown, Marks, Stamping, Variable
from make_print.compose.templating.budget import Budget
from make_print.compose.templating.conversions import as_text, check_size, joined, number
from make_print.compose.templating.later_names import or_later
from make_print.compose.templating.metering import MeteredGenerator, TokenLimit
from make_print.compose.templating.own_capitals import mark_names
from make_print.compose.templating.sandbox_names import (
    JINJA_TESTS,
    LOOP_FIELDS,
    OPEN_TYPES,
    OWN_TESTS,
    STRING_METHODS,
)
from make_print.load.data.values import Cell, Record, SpreadsheetRows, as_number, field_name
from make_print.load.translation.twins import Twinned
from make_print.model.diagnostic import ContentError, LimitError, suggest
from make_print.model.writing.capitals import has_own_capitals

LONGEST_OUTPUT = 20_000_000
# Output that one step of the budget pays for.
CHARACTERS_A_STEP = 40
# Copying or scanning is much quicker than printing.
_COPIED_A_STEP = 1000
# Nothing that is done to a shorter text takes long enough to be worth reading the clock for.
_SHORT = 400


class _Unknown(StrictUndefined):
    __slots__ = ()

    @property
    def _undefined_message(self) -> str:
        name, owner = as_text(self._undefined_name)[:200], self._undefined_obj
        if isinstance(owner, Record):
            return f"unknown field `{name}`\n{suggest(name, owner.headings)}"
        if self._undefined_hint or self._undefined_name is None:
            return f"{self._undefined_hint}\ncheck that there is something to take"
        if isinstance(owner, str):
            return f"text has no method `{name}`\n"
        return f"unknown name `{name}`\n"


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = MeteredGenerator
    intercepted_binops = frozenset(("+", "-", "*", "/", "//", "%", "**"))
    intercepted_unops = frozenset(("+", "-"))
    # That of the game, by which its filters sort and make capitals.
    language = "en"

    def __init__(self, loader: BaseLoader, marks: Marks) -> None:
        super().__init__(
            loader=loader,
            extensions=[Stamping, TokenLimit],
            autoescape=True,
            undefined=_Unknown,
            # `MeteredGenerator` calls `printed` itself. This keeps constants from being folded.
            finalize=pass_context(lambda _, value: self.printed(value)),
            optimized=False,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            # `{#id}` on a heading would open one of Jinja's own comments.
            comment_start_string="<!--",
            comment_end_string="-->",
        )
        self.marks, self.budget = marks, Budget()
        self.spend = self.budget.spend
        # How many have been made: a template that makes one has something that can change.
        self.namespaces = 0
        self.globals = {"range": _range, "namespace": self._new_namespace}
        self.tests = {name: self._weighing(self.tests[name]) for name in JINJA_TESTS}
        self.tests |= {name: self._weighing(test) for name, test in OWN_TESTS.items()}
        self.filters = {
            "_metered": pass_context(lambda _, values: self._metered(values)),
            "_weighed": self._weighed,
            "_or_later": or_later,
            "_sliceable": lambda value: as_text(value) if isinstance(value, str) else value,
            "_copied": pass_context(lambda _, value: self._copied(value)),
        }
        self.concat = self._concat  # type: ignore[method-assign]

    def make_globals(self, d: Any) -> Any:
        """Jinja's own chains two mappings, which is slow to copy for every card."""
        return self.globals

    def _generate(self, source: Any, *args: Any, **kwargs: Any) -> str:
        if has_own_capitals(self.language):
            mark_names(source)
        return super()._generate(source, *args, **kwargs)

    def _load_template(self, name: Any, globals: Any) -> Any:
        """Templates that each include the next one twice need no loop to run for ever."""
        self.spend(1)
        # Jinja writes the name's `repr` into its code, and a translated value's is not Python.
        name = str(name) if isinstance(name, Twinned) else name
        return super()._load_template(name if isinstance(name, str) else as_text(name), globals)

    def select_template(self, names: Any, parent: Any = None, globals: Any = None) -> Any:
        if not isinstance(names, Undefined):
            names = [each if isinstance(each, Undefined) else as_text(each) for each in names]
        return super().select_template(names, parent, globals)

    def _new_namespace(self, /, *start: Any, **values: Any) -> Namespace:
        self.namespaces += 1
        return _namespace(*start, **values)

    def _copied(self, value: Any) -> Any:
        self.spend(len(value) // _COPIED_A_STEP)
        return value

    def _metered(self, values: Iterable[Any]) -> Iterator[Any]:
        for value in values:
            self.spend(1)
            yield value

    def _weighed(self, value: Any) -> Any:
        """Pays for all that a value holds, before Python compares or hashes it.

        A list that holds another twice, sixty times over, is small to make and endless to walk.
        """
        kind = type(value)
        if kind is str or kind is Cell:
            if len(value) < _SHORT:
                self.budget.steps += len(value) // CHARACTERS_A_STEP
                return value
        elif kind is int or kind is float or (kind is list and not value):
            return value
        if kind in _NESTING:
            held = value._Namespace__attrs if kind is Namespace else value
            size = len(held)
            for item in held.items() if type(held) is dict else held:
                if type(item) in _NESTING:
                    self.spend(1)
                    self._weighed(item)
                elif type(item) in _SIZED:
                    size += len(item) // CHARACTERS_A_STEP
            self.spend(size // CHARACTERS_A_STEP)
        elif kind in _SIZED:
            self.spend(len(value) // CHARACTERS_A_STEP)
        else:
            self.spend()
        return value

    def _weighing(self, test: Any) -> Callable[..., Any]:
        def paid(value: Any, *others: Any) -> Any:
            self.spend()
            return test(*map(self._weighed, (value, *others))) if others else test(value)

        return paid

    def _concat(self, parts: Iterable[str]) -> str:
        kept, size = [], 0
        for part in parts:
            kept.append(part)
            size += len(part)
            if size > LONGEST_OUTPUT:
                message = f"this template writes more than {LONGEST_OUTPUT:,} characters"
                raise LimitError(message, "look for a loop that runs too long")
        self.spend(size // CHARACTERS_A_STEP)
        return "".join(kept)

    def printed(self, value: object) -> str:
        if type(value) is float:
            value = as_text(value)
        if (type(value) is str or type(value) is Cell) and len(value) < _SHORT:
            self.budget.steps += 1 + len(value) // CHARACTERS_A_STEP
            return self.marks.token(value) if len(value) else ""
        if isinstance(value, Markup):
            self.spend()
            return value
        printed = value if isinstance(value, _PRINTED_LATER) else as_text(value)
        text = printed if isinstance(printed, str) else printed[0]
        size = max(len(text), len(text.twin.text)) if isinstance(text, Twinned) else len(text)
        self.spend(1 + size // CHARACTERS_A_STEP)
        return self.marks.token(printed) if size else ""

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Record):
            value = obj.get(attribute)
            return self.undefined(obj=obj, name=attribute) if value is None else value
        if isinstance(obj, str):
            if attribute in STRING_METHODS and not isinstance(obj, Markup):
                return getattr(obj, attribute)
            return self.undefined(obj=obj, name=attribute)
        if isinstance(obj, Undefined):
            return obj
        if isinstance(obj, SpreadsheetRows):
            return self.getattr(obj.worksheets, attribute)
        if isinstance(obj, dict):
            return self.getitem(obj, attribute)
        if isinstance(obj, LoopContext):
            allowed = attribute in LOOP_FIELDS
        else:
            allowed = type(obj).__name__ in OPEN_TYPES
        if allowed:
            return super().getattr(obj, attribute)
        return self.undefined(obj=obj, name=attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Jinja's own looks for functions, classes and lists, which `getattr` never lets by."""
        return not attr.startswith("_")

    def getitem(self, obj: Any, argument: Any) -> Any:
        self.spend()
        if (
            isinstance(obj, list | tuple | range | str)
            and (index := as_number(argument)) is not None
        ):
            sequence = as_text(obj) if isinstance(obj, str) else obj
            if -len(sequence) <= index < len(sequence):
                return sequence[int(index)]
            return self.undefined(f"there is no item {index} in a list of {len(sequence)}")
        if isinstance(obj, dict):
            self._weighed(argument)
            name = str(argument) if isinstance(argument, str | int | float | Undefined) else ""
            for key in (argument, as_number(argument), field_name(name) if name else argument):
                if key in obj:
                    return obj[key]
            keys = (str(key) for key in obj if type(key) not in _NESTING)
            return self.undefined(obj=Record.of(**dict.fromkeys(keys)), name=argument)
        found = self.getattr(obj, as_text(argument))
        # A filter may go on to hash it, and has paid only for what rows and lists hold.
        return self._weighed(found) if isinstance(obj, TemplateModule | LoopContext) else found

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        __self.spend(2 + len(args))
        if isinstance(owner := getattr(__obj, "__self__", None), str):
            __self.spend(len(owner) // CHARACTERS_A_STEP)
            __self._weighed(args)
            if __obj.__name__.endswith("strip") and args:
                __self.pay_to_strip(owner, args[0])
            if not kwargs.keys() - _JINJAS_OWN:
                return __obj(*args)
        elif isinstance(owner, LoopContext):
            __self._weighed(args)
        elif isinstance(__obj, LoopContext) and args:
            # A recursive loop's later rounds do not pass the `for` that meters its first.
            args = (__self._metered(args[0]), *args[1:])
        return __context.call(__obj, *args, **kwargs)

    def pay_to_strip(self, text: str, characters: object) -> None:
        """Each character of the text may be compared with all of the others."""
        self.spend(len(text) * len(as_text(characters)) // (_COPIED_A_STEP * 10))

    def call_filter(self, name: Any, *args: Any, **kwargs: Any) -> Any:
        return super().call_filter(as_text(name), *args, **kwargs)

    def call_test(self, name: Any, *args: Any, **kwargs: Any) -> Any:
        return super().call_test(as_text(name), *args, **kwargs)

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        self.spend()
        return super().call_unop(context, operator, number(arg))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if (
            (type(left) is float or type(left) is int)
            and (type(right) is float or type(right) is int)
            and -1e18 <= left <= 1e18
            and -1e18 <= right <= 1e18
            and operator != "**"
        ):
            return self.binop_table[operator](left, right)
        typed = type(left) is str or type(right) is str
        if operator == "+" and isinstance(left, _LISTS) and isinstance(right, _LISTS):
            check_size(len(left) + len(right))
            result: Any = [*left, *right]
        elif operator == "+" and typed and isinstance(left, str) and isinstance(right, str):
            result = joined((left, right))
        elif operator == "*" and (isinstance(left, list) or type(left) is str):
            check_size(len(left) * number(right))
            result = left * int(number(right))
        else:
            left, right = number(left), number(right)
            if max(abs(left), abs(right)) > 1e18 or (operator == "**" and abs(right) > 64):
                raise ContentError("this number is too large", "numbers go up to 10^18")
            self.spend()
            return super().call_binop(context, operator, left, right)
        self.spend(len(result) // CHARACTERS_A_STEP)
        return result

    def add_filter(self, name: str, function: Callable[..., Any]) -> None:
        """Offer a filter, charging for the size of what goes in and comes out."""
        if name in _INSTANT:
            self.filters[name] = function
            return
        # Some filters are given the sandbox or the context first.
        skipped = int(hasattr(function, "jinja_pass_arg"))

        def paid(*args: Any, **kwargs: Any) -> Any:
            for value in (*args[skipped:], *kwargs.values()) if kwargs else args[skipped:]:
                self._weighed(value)
            result = function(*args, **kwargs)
            if type(result) not in _WHOLE and isinstance(result, Iterator):
                result = list(self._metered(result))
            self.spend(1 + (len(result) // CHARACTERS_A_STEP if type(result) in _SIZED else 0))
            return result

        def as_string(value: Any) -> Any:
            """Stock templates ask this of nearly every cell, which is text already."""
            if type(value) is Cell and len(value) < _SHORT:
                self.budget.steps += 1
                return str(value)
            return paid(value)

        paid.__dict__.update(getattr(function, "__dict__", {}))
        self.filters[name] = as_string if name == "string" else paid


class Group(NamedTuple):
    """What `groupby` gives."""

    grouper: Any
    list: list[Any]


_SIZED = frozenset[type]((str, Cell, SpreadsheetRows, list, tuple, range))
# Filters that take no longer for a larger value, and make nothing new.
_INSTANT = ("default", "length", "count")
# What Jinja adds to a call's arguments, for functions that take the context.
_JINJAS_OWN = frozenset(("_block_vars", "_loop_vars"))
_LISTS, _PRINTED_LATER = (list, tuple), (Markdown, Variable)
# Surely not iterators, which is slow to ask.
_WHOLE = _SIZED | {int, float, bool, Markdown}
_NESTING = frozenset[type]((list, tuple, dict, Group, Namespace))


def _namespace(start: Any = (), /, **values: Any) -> Namespace:
    """Only text can name a value, so no other key is hashed."""
    pairs = start.items() if isinstance(start, dict) else start
    return Namespace({key: value for key, value in pairs if isinstance(key, str)}, **values)


def _range(*bounds: object) -> range:
    numbers = range(*(int(number(bound)) for bound in bounds))
    check_size(len(numbers))
    return numbers
