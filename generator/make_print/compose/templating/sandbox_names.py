"""The methods, fields and tests that a template may use."""

from collections.abc import Callable

from make_print.compose.templating.conversions import as_text, number

STRING_METHODS = frozenset(
    [
        "startswith",
        "endswith",
        "split",
        "splitlines",
        "strip",
        "lstrip",
        "rstrip",
        "lower",
        "upper",
        "title",
        "capitalize",
        "isdigit",
        "count",
    ]
)
LOOP_FIELDS = frozenset(
    [
        "index",
        "index0",
        "revindex",
        "revindex0",
        "first",
        "last",
        "length",
        "cycle",
        "previtem",
        "nextitem",
        "changed",
        "depth",
    ]
)
JINJA_TESTS = [
    "defined",
    "undefined",
    "none",
    "boolean",
    "true",
    "false",
    "number",
    "string",
    "mapping",
    "sequence",
    "iterable",
    "in",
    "eq",
    "ne",
    "lt",
    "le",
    "gt",
    "ge",
    "==",
    "!=",
    "<",
    "<=",
    ">",
    ">=",
    "equalto",
    "greaterthan",
    "lessthan",
]
OPEN_TYPES = ("Namespace", "TemplateModule", "Group")
OWN_TESTS: dict[str, Callable[..., bool]] = {
    "odd": lambda value: number(value) % 2 == 1,
    "even": lambda value: number(value) % 2 == 0,
    "divisibleby": lambda value, by: number(value) % number(by) == 0,
    "lower": lambda value: as_text(value).islower(),
    "upper": lambda value: as_text(value).isupper(),
}
