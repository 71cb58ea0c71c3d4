"""The filters that change case. They follow the language, but not in what a template looks up.

In Turkish the small form of `ITEM` is `ıtem`, which would match no name that a template knows.
"""

from collections.abc import Callable, Iterator

from jinja2 import filters, nodes

from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.writing import capitals

# How each follows a language, and how it treats a name.
CHANGES: dict[str, tuple[Callable[[str, str], str], Callable[[str], str]]] = {
    "upper": (capitals.upper, str.upper),
    "lower": (capitals.lower, str.lower),
    "title": (capitals.titled, filters.do_title),
    "capitalize": (capitals.capitalized, lambda text: text[:1].upper() + text[1:]),
}
# It ends within an attribute's value or an icon's name.
_IN_A_NAME = lazy_pattern(r"""(?:=\s*(?:"[^"<>]*|'[^'<>]*)|(?<!\w):[\w-]*)\Z""")


def recased(text: str, change: str, language: str, is_name: bool) -> str:
    own, plain = CHANGES[change]
    return plain(text) if is_name and text.isascii() else own(text, language)


def mark_names(template: nodes.Template) -> None:
    """Tells each filter whose result is compared, looked up or made into a name."""
    for node in [*_of_names(template, False, False)]:
        node.kwargs.append(nodes.Keyword("is_name", nodes.Const(True)))  # type: ignore[arg-type]


def _of_names(node: nodes.Node, is_name: bool, is_printed: bool) -> Iterator[nodes.Filter]:
    # What is lowered and kept for later is nearly always to be compared.
    wanted = CHANGES if is_name else () if is_printed else ("lower",)
    if isinstance(node, nodes.Filter) and node.name in wanted:
        yield node
    is_name |= isinstance(node, nodes.Compare | nodes.Test)
    written = ""
    for child in node.iter_child_nodes():
        if isinstance(child, nodes.TemplateData):
            written = (written + child.data)[-200:]
        is_key = isinstance(node, nodes.Getitem) and child is node.arg
        is_own = is_name or is_key or bool(_IN_A_NAME.search(written))
        yield from _of_names(child, is_own, is_printed or isinstance(node, nodes.Output))
