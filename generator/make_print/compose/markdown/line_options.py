"""Reads the `{#id .flag key=value}` that may close a heading, a picture or a box's first line."""

from make_print.compose.marks import Marks
from make_print.model.lazy_pattern import lazy_pattern

_OPTIONS = lazy_pattern(r"\s*\{:?((?:\s*(?:[#.]\S+?|[\w-]+=(?:\"[^\"]*\"|\S+?))(?=[\s}]))+)\s*\}$")
_OPTION = lazy_pattern(r"([#.])(\S+)|([\w-]+)=(?:\"([^\"]*)\"|(\S+))")


def split_options(source: str, marks: Marks) -> tuple[str, dict[str, str]]:
    """The line without its closing `{#id .flag key=value}`, and what that says."""
    given, options = _OPTIONS.search(source), {}
    for sign, word, name, quoted, bare in _OPTION.findall(given[1] if given else ""):
        key = "id" if sign == "#" else word or name
        options[key] = marks.plain(word if sign == "#" else quoted or bare or "true")
    return source[: given.start()] if given else source, options
