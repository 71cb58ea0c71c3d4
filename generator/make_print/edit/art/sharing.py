"""Which other faces show the same picture as a slot."""

from collections.abc import Iterable

from make_print.compose.picture_names import loose
from make_print.edit.art.spots import ArtSpot

_MOST_NAMED = 3


def name_key(name: str) -> str:
    """The same for names that find the same file."""
    return loose(name) if name.strip(" ./\\") else ""


class Sharing:
    def __init__(self, spots: Iterable[ArtSpot]) -> None:
        self.by_name: dict[str, list[ArtSpot]] = {}
        self._by_file: dict[str, list[ArtSpot]] = {}
        for spot in spots:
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


def in_words(spots: Iterable[ArtSpot], component: str) -> str:
    """Like `Imp, Ogre and 4 more`."""
    names = [*dict.fromkeys(s.label if s.component == component else s.component for s in spots)]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
