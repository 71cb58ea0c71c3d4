"""What passes between a face and its deck, about texts that are tied to other things."""

from collections.abc import Mapping
from dataclasses import field
from typing import NamedTuple

from make_print.model.diagnostic import Diagnostic, Place
from make_print.model.element import Element, children_of
from make_print.model.quick_dataclass import dataclass
from make_print.model.shapes.geometry import WORD_SHAPES
from make_print.model.style import Box

# A `shrink-with` name, for its scale. Or a tag and the rank of one of the sizes that it has on a
# card, for that size: a macro may set a title and a label.
SizeKey = str | tuple[Place | None, int]
_IDLE = {
    "avoid": (
        "no text's box overlaps it",
        "put it on the box that lies over the text, not on the text that should make way",
    ),
    "shrink-with": (
        "no other text on its card has that name",
        'give the same name to each text that should shrink with it; alone, use fit="shrink"',
    ),
    "same-size": (
        "it works only on the cards of a deck",
        "to keep texts on one page alike, give them one `shrink-with` name",
    ),
}
_NO_CUT = ("only a deck's pieces have a cut to keep inside", "use `padding`")


def is_tied(box: Box) -> bool:
    """Whether it has a say in how texts are set, which is known only once all is placed."""
    return bool(
        box.avoid is not None or box.shrink_with or box.same_size or box.shape not in WORD_SHAPES
    )


def holds_ties(element: Element) -> bool:
    return is_tied(element.box) or any(map(holds_ties, children_of(element)))


class Idle(NamedTuple):
    """An attribute of a tag that does nothing on this face, though it may on another."""

    attribute: str
    tag: Place | None

    def warning(self, is_outermost: bool) -> Diagnostic:
        why, hint = _NO_CUT if is_outermost and self.attribute == "avoid" else _IDLE[self.attribute]
        message = f"`{self.attribute}` has no effect here: {why}"
        return Diagnostic("warning", message, self.tag, hint, self)


@dataclass(slots=True)
class Ties:
    # The most that the deck allows, and what this face took of those that the deck holds.
    held: Mapping[SizeKey, float] = field(default_factory=dict)
    taken: dict[SizeKey, float] = field(default_factory=dict)
    # The attributes that do nothing on this face, and those that do something.
    idle: dict[Idle, Diagnostic] = field(default_factory=dict)
    used: set[Idle] = field(default_factory=set)
