"""Reads the product's source and stock templates for the phrases that they say."""

import ast
import re
from functools import cache

from jinja2 import Environment, nodes

from support import REPOSITORY

PYTHON_CALLS = ("Saying", "say", "in_prose")


@cache
def _python():
    """The terminal has a `say` of its own, which stays English."""
    paths = (p for p in (REPOSITORY / "generator").rglob("*.py") if p.parent.name != "cli")
    sources = (path.read_text("utf-8") for path in sorted(paths))
    return [ast.parse(text) for text in sources if re.search(r"Saying|among|say\(|in_prose", text)]


@cache
def _templates():
    stock = [*(REPOSITORY / "templates").glob("*.xml"), *(REPOSITORY / "assets/web").glob("*.html")]
    prose = Environment(comment_start_string="<!--", comment_end_string="-->")
    return [
        *(Environment().parse(path.read_text("utf-8")) for path in stock),
        *(prose.parse(path.read_text("utf-8")) for path in (REPOSITORY / "templates").glob("*.md")),
    ]


def _texts(node):
    """What an argument may be, as far as that is written out."""
    if isinstance(node, ast.Constant | nodes.Const):
        return [node.value]
    if isinstance(node, ast.IfExp):
        return _texts(node.body) + _texts(node.orelse)
    return _texts(node.expr1) + _texts(node.expr2) if isinstance(node, nodes.CondExpr) else []


def said():
    """Each call's sense, text and plural."""
    for tree in _python():
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            if name in PYTHON_CALLS and call.args:
                senses = [each.value for each in call.keywords if each.arg == "sense"]
                plurals = [] if name == "in_prose" else call.args[1:]
                yield from _phrases(call.args[0], plurals, senses + call.args[3:])
    for tree in _templates():
        for call in tree.find_all(nodes.Call):
            if getattr(call.node, "name", None) in ("say", "stock_say"):
                senses = [each.value for each in call.kwargs if each.key == "sense"]
                yield from _phrases(call.args[0], call.args[1:], senses)


def _phrases(text, plurals, senses):
    sense, plural = ("".join(t for n in each for t in _texts(n)) for each in (senses, plurals))
    return [(sense, each, plural) for each in _texts(text)]


def quoted():
    """Every string, since some phrases are picked from a table as they are said."""
    python = (n for tree in _python() for n in ast.walk(tree) if isinstance(n, ast.Constant))
    templates = (node for tree in _templates() for node in tree.find_all(nodes.Const))
    return {node.value for node in (*python, *templates)}
