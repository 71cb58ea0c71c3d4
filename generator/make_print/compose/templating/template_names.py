"""Finds the names that a template asks its caller for, without running it."""

from collections.abc import Callable, Iterable

from jinja2 import nodes

# Gives a template's syntax by its name.
Parse = Callable[[str], nodes.Template]
# `extends` and `import` set this for the other template, so no caller is asked for it.
IS_EXTENDED = "stock_is_extended"


def names_read(template: nodes.Template, parse: Parse, every: Iterable[str]) -> set[str]:
    """With those of what it extends and includes. A name chosen as it runs may be `every` one."""
    found: set[str] = set()
    waiting, seen = [template], set[str]()
    while waiting:
        _read(waiting[-1], set(), found)
        for name in {*_given_its_names(waiting.pop(), every)} - seen:
            seen.add(name)
            waiting.append(parse(name))
    return found


def templates_run(name: str, parse: Parse) -> list[str]:
    """It, and those that it extends or includes by a name that is written out."""
    names = [name]
    for each in names:
        names += sorted({*_given_its_names(parse(each), ())} - {*names})
    return names


def own_names_read(template: nodes.Template) -> set[str]:
    """Without those of what it extends and includes."""
    found: set[str] = set()
    _read(template, set(), found)
    return found


def _given_its_names(template: nodes.Template, every: Iterable[str]) -> Iterable[str]:
    for node in template.find_all((nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)):
        if getattr(node, "with_context", True):
            named = node.template  # type: ignore[attr-defined]
            yield from [str(named.value)] if isinstance(named, nodes.Const) else every


def _read(node: nodes.Node, own: set[str], found: set[str]) -> None:
    """Adds to `found` what is read before the template gives it a value of its `own`."""
    if isinstance(node, nodes.Name):
        if node.ctx != "load":
            own.add(node.name)
        elif node.name not in own and node.name != IS_EXTENDED:
            found.add(node.name)
        return
    children = list(node.iter_child_nodes())
    if isinstance(node, nodes.Assign | nodes.AssignBlock):
        children = [*node.iter_child_nodes(exclude=("target",)), node.target]
    elif isinstance(node, nodes.For):
        children.insert(0, node.iter)
    elif isinstance(node, nodes.With):
        children[:0] = node.values
    elif isinstance(node, nodes.If):
        # What one branch sets, another may leave unset.
        _read(node.test, own, found)
        for branch in (node.body, node.elif_, node.else_):
            _read(nodes.Scope(branch), own, found)
        return
    is_scope = not isinstance(node, nodes.Expr | nodes.Assign | nodes.AssignBlock | nodes.Output)
    inner = set(own) if is_scope else own
    for child in children:
        _read(child, inner, found)
