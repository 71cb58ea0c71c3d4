"""The icon here, if any, for one from the icon fonts that brews use."""

import re
from functools import cache

from make_print.load.files.folder import Folder
from make_print.load.icon_library import IconLibrary
from make_print.resources import bundled

PREFIXES = r"(?:fa[srb]?|df|ei|gi)"
# Their words for ours.
_OURS = {
    "fire": "flame",
    "lightning": "bolt",
    "cold": "snow",
    "snowflake": "snow",
    "tint": "drop",
    "droplet": "drop",
    "coins": "coin",
    "cog": "gear",
    "flask": "potion",
    "times": "cross",
    "xmark": "cross",
    "necrotic": "skull",
    "radiant": "sun",
    "broadsword": "sword",
    "arrow-right": "arrow",
    "dice": "d6",
    "skull-crossbones": "skull",
}
_OURS |= {f"d6-{n}": f"die-{n}" for n in range(1, 7)}
_OURS |= {
    f"dice-{word}": f"die-{n}"
    for n, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)
}


@cache
def _stock() -> frozenset[str]:
    return frozenset(path.stem for path in bundled.ICONS.glob("*.svg"))


def icon_for(name: str, folder: Folder, library: IconLibrary | None) -> str:
    """Markdown for a name like `fas_fire` or `fa-dice-d20`, or "" if nothing is like it."""
    bare = re.sub(rf"^{PREFIXES}[-_]", "", name.lower()).replace("_", "-")
    for own in (name, bare):
        is_at_top = any(folder.find(f"icons/{own}{suffix}") for suffix in (".svg", ".png"))
        if is_at_top or (library and library.find(own)):
            return f":{own}:"
    plain = re.sub(
        r"^(?:dice|solid-small-dot|small-dot|dot)-(?=d\d)|-(?:alt|half|open|halved)$", "", bare
    )
    if (ours := _OURS.get(plain, plain)) in _stock():
        return f":{ours}:"
    # A die that shows a number.
    if (die := re.fullmatch(r"(d\d+)-(\d+)", plain)) and die[1] in _stock():
        return f":{die[1]}:\xa0{die[2]}"
    return ""
