"""A card finds its picture by its name. This sees when a change, made anywhere, parts the two."""

from collections import Counter
from collections.abc import Iterator, Sequence

from make_print.model.frame import SlotUse


class Partings:
    def __init__(self) -> None:
        # By deck: how many cards it last had, and their slots.
        self._before: dict[str, tuple[int, Sequence[SlotUse]]] = {}
        # By a slot's new name: the one that had the picture.
        self._origins: dict[str, SlotUse] = {}

    def after(self, deck: str, cards: int, slots: Sequence[SlotUse]) -> dict[str, str]:
        """The old name of each slot that has lost its picture, by its new one."""
        count, before = self._before.get(deck, (cards, slots))
        came, gone = [*_only_in(slots, before)], [*_only_in(before, slots)]
        # A name may be blank for a moment, as another is typed.
        if came or not gone or cards != count:
            self._before[deck] = cards, slots
        for new in came:
            if old := next((each for each in gone if _line(each) == _line(new)), None):
                gone.remove(old)
                first = self._origins.pop(old.name, old)
                # On its way, a name may pass through that of another card.
                first = old if old.file and _line(first) != _line(old) else first
                self._origins |= {new.name: first} if first.file else {}
        empty = (each.name for each in slots if not each.file)
        return {name: self._origins[name].name for name in empty if name in self._origins}

    def forget(self) -> None:
        self._origins.clear()


def _only_in(slots: Sequence[SlotUse], others: Sequence[SlotUse]) -> Iterator[SlotUse]:
    """A card that has only moved to another line is in both."""
    more = Counter(each.name for each in slots) - Counter(each.name for each in others)
    same = {(each.name, _line(each)) for each in others}
    return (each for each in slots if each.name in more and (each.name, _line(each)) not in same)


def _line(slot: SlotUse) -> tuple[str, int] | None:
    return (slot.place.file, slot.place.line) if slot.place else None
