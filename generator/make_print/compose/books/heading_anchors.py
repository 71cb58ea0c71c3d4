"""Gives a heading the names by which links, the contents and the index find it."""

from collections.abc import Mapping
from typing import Any

from make_print.compose.context import ComposeContext
from make_print.model.diagnostic import Place
from make_print.model.frame import Anchor


def heading_anchor(
    title: str,
    source: str,
    level: int,
    options: Mapping[str, str],
    meta: Mapping[str, Any],
    context: ComposeContext,
    place: Place | None,
) -> Anchor:
    """`title` is what prints, `source` is its Markdown, and `meta` is that of its token."""
    anchors = context.anchors
    written = named = title
    if context.templates.prose:
        from make_print.compose.translation.titles import title_as_written

        written = named = title_as_written(source, place, context.marks) or title
    if key := meta.get("key"):
        written = written.removeprefix(key).strip()
        if named != title:
            written = written.lstrip(".:-–— ")
            named = f"{key} {written}".strip()
    name, *aliases = anchors.name_heading(named, str(options.get("id", "")), place)
    listed = "unlisted" not in options and bool(title) and not meta.get("unlisted")
    term = title
    if key and (term := title.removeprefix(key).strip()):
        title = f"{key}. {term}"
    for other in (f"room {key}", written) if key else ():
        aliases += anchors.name_heading(other, "", place) if other else []
    if listed and term and 1 < level < 4 and "headings" in anchors.indexed:
        aliases.append(anchors.index_mark(term))
    return Anchor(name, title, level * listed, tuple(aliases))
