"""The one way through a frame's items."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar, assert_never

from make_print.model.frame import (
    Anchor,
    CutLine,
    Field,
    Frame,
    Link,
    Note,
    Picture,
    Placed,
    Predrawn,
    Shape,
    Text,
    Unprinted,
    transform_of,
)
from make_print.model.shapes.geometry import IDENTITY, Matrix

State = TypeVar("State")
Outcome = TypeVar("Outcome")
Wanted = TypeVar("Wanted", Text, Shape, Picture, Link, Anchor, Field, Note, CutLine)
_UNPRINTED = (Link, Anchor, Field, Note, CutLine)


class Walk(ABC, Generic[State, Outcome]):
    """Does something for each kind of item. `State` is what a frame hands down to its items.

    A new kind of item gets an abstract method here, so every walk that lacks it fails mypy.
    """

    def items(self, frame: Frame, state: State) -> list[Outcome]:
        """The outcome for each of the frame's own items. Going deeper is up to `placed`."""
        outcomes = []
        for item in frame.items:
            if type(item) is Placed:
                outcomes.append(self.placed(item, state))
            elif type(item) is Text:
                outcomes.append(self.text(item, state))
            elif type(item) is Shape:
                outcomes.append(self.shape(item, state))
            elif type(item) is Picture:
                outcomes.append(self.picture(item, state))
            elif type(item) is Predrawn:
                outcomes.append(self.predrawn(item, state))
            elif isinstance(item, _UNPRINTED):
                outcomes.append(self.unprinted(item, state))
            else:
                assert_never(item)
        return outcomes

    @abstractmethod
    def placed(self, item: Placed, state: State, /) -> Outcome: ...

    @abstractmethod
    def text(self, item: Text, state: State, /) -> Outcome: ...

    @abstractmethod
    def shape(self, item: Shape, state: State, /) -> Outcome: ...

    @abstractmethod
    def picture(self, item: Picture, state: State, /) -> Outcome: ...

    @abstractmethod
    def unprinted(self, item: Unprinted, state: State, /) -> Outcome: ...

    def predrawn(self, item: Predrawn, state: State, /) -> Outcome:
        """Passing over one would pass over a whole card, so a walk must say what it does."""
        raise TypeError(f"{type(self).__name__} must run before a card is drawn")


def find_all(frame: Frame, kind: type[Wanted]) -> list[tuple[Wanted, Matrix]]:
    """The items of one kind, outside drawings, each with its transform to `frame`."""
    search = _Search(kind)
    search.items(frame, ())
    return search.found


class _Search(Walk[tuple[Placed, ...], None], Generic[Wanted]):
    """Most frames hold none, so only the way to each is kept until one is found."""

    def __init__(self, kind: type[Wanted]) -> None:
        self._kind: type[Wanted] = kind
        self.found: list[tuple[Wanted, Matrix]] = []

    def placed(self, item: Placed, way: tuple[Placed, ...]) -> None:
        frame, kind = item.frame, self._kind
        # Most are lines, which need not be entered.
        for each in () if frame.drawing else frame.items:
            if type(each) is not Text or kind is Text:
                self.items(frame, (*way, item))
                return

    def _keep(self, item: object, way: tuple[Placed, ...]) -> None:
        if type(item) is self._kind:
            matrix = IDENTITY
            for placed in way:
                matrix = transform_of(placed, matrix)
            self.found.append((item, matrix))

    text = shape = picture = unprinted = _keep
