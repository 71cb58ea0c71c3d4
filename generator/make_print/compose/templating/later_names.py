"""Names that templates have been given since the release, which give way to a game's own.

A stored template may say `is_dark|default(false)` of a value that only some of its decks have. So
these are not among its names: each is looked up only where it would otherwise be unknown.
"""

from jinja2 import nodes, pass_context
from jinja2.runtime import Context, Undefined
from jinja2.utils import missing

# Their mappings' keys, among a template's values and the globals. No template can spell these.
FOR_THIS_RUN, FOR_EVERY_RUN = "later values", "later functions"
_NAMES = {"is_back", "part", "parts", "safe_area", "this_copy"}
_NAMES |= {"cell_grid", "is_dark", "measure_box", "millimetres", "raise_error", "with_place"}
_NAMES |= {"say", "stock_say"}


def may_be_later(node: nodes.Name) -> bool:
    return node.ctx == "load" and node.name in _NAMES


def asks_after_a_name(node: nodes.Filter | nodes.Test) -> bool:
    return node.name in ("default", "defined", "undefined") and isinstance(node.node, nodes.Name)


@pass_context
def or_later(context: Context, value: object) -> object:
    # A missing field or argument is unknown too, but has an owner or a hint.
    if (
        isinstance(value, Undefined)
        and value._undefined_obj is missing
        and not value._undefined_hint
    ):
        for key in (FOR_THIS_RUN, FOR_EVERY_RUN):
            if value._undefined_name in (later := context.get(key, {})):
                return later[value._undefined_name]
    return value
