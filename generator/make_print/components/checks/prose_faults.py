"""Reports what is missing or refused in the translation of templates and chapters."""

import re
from contextlib import suppress

from make_print.compose.templating.templates import Templates
from make_print.load.game import Game
from make_print.load.settings.schema import Component
from make_print.model.diagnostic import ContentError, Diagnostic

_REFERENCE = re.compile(
    r"""\{%[-+]?\s*(?:import|include|extends|from)\s+(?:["']([^"']*)["']\s*(?=[-+%a-z]))?"""
)


def prose_faults(component: Component, game: Game, templates: Templates) -> list[Diagnostic]:
    """Those not yet told. Templates that only a worker would run are read here first."""
    names = [getattr(component, key, "") for key in ("front", "back", "template")]
    waiting = ["" if "{" in name else name for name in names if name and isinstance(name, str)]
    waiting += [] if game.is_lone else ["how-to-print.md"]
    sources, seen = templates.marks.sources, set[str]()
    waiting += sources
    for name in waiting:
        if name in seen:
            continue
        seen.add(name)
        if not name:
            # Its name is worked out, so it may be any of them.
            waiting += (each for each in templates.names() if not each.startswith("stock/"))
            continue
        with suppress(ContentError):
            waiting += _REFERENCE.findall(templates.source(name))
    assert templates.prose
    return templates.prose.untold()
