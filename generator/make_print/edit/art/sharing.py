"""Which other faces show the same picture as a slot."""

import re
from collections.abc import Iterable
from contextlib import suppress
from string import digits

from make_print.components.rows import rows_of
from make_print.compose.art.picture_names import loose
from make_print.edit.art.spots import ArtSpot, spots_in
from make_print.edit.workbench import Workbench
from make_print.load.data.nested import cells_in
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import ContentError

_MOST_NAMED, _LONGEST_NAME = 3, 260
_SLOT = re.compile(r"""\sslot\s*=\s*["']([^"'{]+)""")


def name_key(name: str) -> str:
    """The same for names that find the same file."""
    return loose(name) if name.strip(" ./\\") else ""


class Sharing:
    def __init__(self, spots: Iterable[ArtSpot]) -> None:
        self.by_name: dict[str, list[ArtSpot]] = {}
        self._by_file: dict[str, list[ArtSpot]] = {}
        for spot in (each for each in spots if each.kind != "stock"):
            self.by_name.setdefault(name_key(spot.use.name), []).append(spot)
            self._by_file.setdefault(str(spot.file), []).append(spot)

    def namesakes(self, spot: ArtSpot) -> list[ArtSpot]:
        """Those of other cards and pages that a file of this slot's name would fill."""
        key = name_key(spot.use.name)
        return [
            each for each in self.by_name.get(key, ()) if key and not spot.is_of_same_card(each)
        ]

    def borrowers(self, spot: ArtSpot) -> list[ArtSpot]:
        """Those that show its file under another name."""
        users = self._by_file.get(str(spot.file), ()) if spot.file else ()
        return [each for each in users if name_key(each.use.name) != name_key(spot.use.name)]


def sharing_of(bench: Workbench, own: list[ArtSpot], changing: list[ArtSpot]) -> Sharing:
    """Among one component's slots, those that are laid out already, and any deck that may share."""
    names = {name for spot in changing for name in (spot.use.name, spot.label, spot.use.file)}
    keys, name = {*filter(None, map(name_key, names))}, changing[0].component if changing else ""
    # An entry's `file`, or a template, may name a picture for any deck.
    written = [str(slot.file) for slot in bench.game.slots.values()]
    for path in bench.game.folder.files("templates", (".xml",), deep=True):
        with suppress(ContentError):
            written += _SLOT.findall(bench.game.folder.read_bytes(path).decode(errors="replace"))
    is_written = any(name_key(each) in keys for each in written)
    others = [
        other
        for other, deck in bench.game.components.items()
        if other != name
        and (
            other in bench.maker.attempts
            or (isinstance(deck, Deck) and (is_written or _may_name(bench, deck, keys)))
        )
    ]
    return Sharing([*own, *(spot for other in others for spot in spots_in(bench, other))])


def _may_name(bench: Workbench, deck: Deck, keys: set[str]) -> bool:
    """Whether a cell holds one of these names, or part of one. It is far quicker than layout."""
    context, joined = bench.maker.typesetter.context, " ".join(keys)
    try:
        with context.report.apart():
            rows = rows_of(deck, bench.game, context.templates)
    except ContentError:
        return False
    cells = {deck.front, deck.back, *(cell for row in rows for cell in cells_in(row.record))}
    found = (name_key(cell) for cell in cells if len(cell) < _LONGEST_NAME)
    # A new name may have a number added to it.
    return any(
        key in keys or key.rstrip(digits) in keys or (key[2:] and key in joined) for key in found
    )


def in_words(spots: Iterable[ArtSpot], component: str) -> str:
    """Like `Imp, Ogre and 4 more`."""
    names = [*dict.fromkeys(s.label if s.component == component else s.component for s in spots)]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
