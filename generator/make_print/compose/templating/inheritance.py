"""Finds what Jinja would discard from a template that extends another."""

from collections.abc import Iterator

from jinja2 import Environment, nodes

from make_print.compose.marks import LINE
from make_print.model.diagnostic import ContentError, Place, at, suggest


def check_inheritance(template: nodes.Template, file: str, environment: Environment) -> None:
    extends = _extends(template)
    if extends is None:
        return
    with at(Place(file, extends.lineno, 1)):
        known = _inherited_blocks(extends, environment)
    for node in _printing(template.body[template.body.index(extends) :]):
        place = Place(file, node.lineno, 1)
        if not isinstance(node, nodes.Block):
            message = "this is outside any block of a template that extends, so it would not print"
            hint = f"put it in a {{% block %}}: {suggest('', known or ())}"
            raise ContentError(message, hint if known else "put it in a {% block %}", place)
        if known is not None and node.name not in known:
            message = f"the template that this extends has no block `{node.name}`"
            raise ContentError(message, suggest(node.name, known), place)


def _extends(template: nodes.Template) -> nodes.Extends | None:
    return next((node for node in template.body if isinstance(node, nodes.Extends)), None)


def _inherited_blocks(extends: nodes.Extends | None, environment: Environment) -> set[str] | None:
    """None if an ancestor is chosen only as the template runs, or leads back to itself."""
    assert environment.loader
    blocks: set[str] = set()
    seen: set[str] = set()
    while extends:
        name = extends.template.value if isinstance(extends.template, nodes.Const) else None
        if not isinstance(name, str) or name in seen:
            return None
        seen.add(name)
        source, file, _ = environment.loader.get_source(environment, name)
        parent = environment.parse(source, name, file)
        blocks |= {block.name for block in parent.find_all(nodes.Block)}
        extends = _extends(parent)
        if not extends and parent.find(nodes.Extends):
            return None
    return blocks


def _printing(body: list[nodes.Node]) -> Iterator[nodes.Node]:
    """The outermost blocks, and the text and values that lie outside them."""
    for node in body:
        if isinstance(node, nodes.Block):
            yield node
        elif isinstance(node, nodes.Output):
            for part in node.nodes:
                if not isinstance(part, nodes.TemplateData):
                    yield part
                elif words := (text := LINE.sub("", part.data)).lstrip():
                    blank_lines = text.count("\n") - words.count("\n")
                    yield nodes.TemplateData(words, lineno=part.lineno + blank_lines)
        elif isinstance(node, nodes.If | nodes.For | nodes.With):
            yield from _printing(list(node.iter_child_nodes()))
