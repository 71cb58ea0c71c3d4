"""Texts that shrink together, and the sizes that they may take."""

import math
from collections.abc import Iterable, Iterator, Mapping

from make_print.layout.shaped.ties import SizeKey
from make_print.layout.text.text_box import SIZE_STEP
from make_print.model.element import Element, Flow

# A scale that has been multiplied by a size and divided again must be what it was.
_DIGITS = 6


class SizeGroup:
    """Its steps are the scales that it may take, from the largest that its deck allows."""

    def __init__(
        self, texts: list[Flow], keys: dict[Flow, SizeKey], held: Mapping[SizeKey, float]
    ) -> None:
        """`keys` are those of the texts that have `same-size`."""
        self.texts, self._name = texts, texts[0].box.shrink_with
        self._keys = {text: keys[text] for text in texts if text in keys}
        self._most = {text: held.get(key, math.inf) for text, key in self._keys.items()}
        self._least = {text: self._least_for(text) for text in texts}
        largest = max(text.style.size for text in texts)
        shares = (most / text.style.size for text, most in self._most.items())
        # Text that runs over several cards has been given its size, and lost its `fit`.
        is_settled = any(not text.box.fit for text in texts)
        # A face with no `same-size` may be made before the deck's sizes are known.
        first = min([held.get(self._name, 1.0) if self._keys and not is_settled else 1.0, *shares])
        last = min(least / text.style.size for text, least in self._least.items())
        count = 0 if is_settled else math.ceil(largest * (1 - last) / SIZE_STEP - 1e-9)
        steps = (1 - number * SIZE_STEP / largest for number in range(1, count + 1))
        self.scales = [first, *(scale for scale in steps if scale < first - 10**-_DIGITS)]

    def _least_for(self, text: Flow) -> float:
        """It stops where a text that was no larger has to, so that their order is kept."""
        styles = (other.style for other in self.texts if other.style.size <= text.style.size)
        return max(min(style.min_size, style.size) for style in styles)

    def sizes(self, step: int) -> dict[Flow, float]:
        return {
            text: min(
                max(round(text.style.size * self.scales[step], _DIGITS), least), text.style.size
            )
            for text, least in self._least.items()
        }

    def taken(self, step: int) -> dict[SizeKey, float]:
        """What its deck needs to know."""
        sizes = self.sizes(step)
        taken = {key: sizes[text] for text, key in self._keys.items()}
        return taken | {self._name: self.scales[step]} if taken and self._name else taken

    def uses(self, is_in_deck: bool) -> Iterator[tuple[str, Element, bool]]:
        """Each attribute that ties one of its texts, and whether it ties it to anything."""
        for text in self.texts:
            if text.box.shrink_with:
                yield "shrink-with", text, len(self.texts) > 1 or (is_in_deck and bool(self._keys))
            if text.box.same_size:
                yield "same-size", text, is_in_deck


def size_groups(elements: Iterable[Element], held: Mapping[SizeKey, float]) -> list[SizeGroup]:
    texts = [t for t in elements if isinstance(t, Flow) and (t.box.shrink_with or t.box.same_size)]
    sizes = sorted({text.style.size for text in texts}, reverse=True)
    written = {(text.place, text.style.size) for text in texts}
    keys: dict[Flow, SizeKey] = {}
    groups: dict[SizeKey, list[Flow]] = {}
    for text in texts:
        if text.box.same_size:
            own = [size for size in sizes if (text.place, size) in written]
            keys[text] = (text.place, own.index(text.style.size))
        groups.setdefault(text.box.shrink_with or keys[text], []).append(text)
    return [SizeGroup(members, keys, held) for members in groups.values()]
