"""Brings slices back from the forked process that set them.

Elements, styles and roles are told apart by identity, so a copy would not do. A fork has each at
the same address as its parent, and so sends only that.
"""

import gc
import os
import pickle
from collections.abc import Callable, Sequence
from dataclasses import fields
from io import BytesIO
from itertools import compress
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from make_print.layout.slices import Slice
from make_print.model import frame, style
from make_print.model.element import Element, Span
from make_print.model.shapes.geometry import quickly
from make_print.model.writing.font import Shaped

Made = TypeVar("Made")
# There are thousands of each of these, and pickle's own way with them is slow.
_TUPLES = frozenset((frame.Frame, frame.Placed, frame.Text))
_FIELDS = {kind: attrgetter(*[each.name for each in fields(kind)]) for kind in (Shaped, Slice)}


class Parcel(NamedTuple):
    """Those from one sender must be opened in order, since nothing is sent twice."""

    sender: int
    # None if it could not be packed.
    data: bytes | None


class Courier(Generic[Made]):
    """Does numbered work, here or in any process that is forked from this one."""

    def __init__(self, work: Callable[[int], Made], blocks: Sequence[Sequence[Element]]) -> None:
        """`blocks` are those that each number is about."""
        self._work, self._blocks, self._home = work, blocks, os.getpid()
        # By id: constants such as `PLAIN`, and all that is held by the blocks sent so far.
        self._inherited = {
            id(each): each for each in (*vars(frame).values(), *vars(style).values())
        }
        self._packer: _Packer | None = None
        self._openers: dict[int, _Opener] = {}

    def made(self, number: int) -> Made | Parcel:
        made = self._work(number)
        if (sender := os.getpid()) == self._home:
            return made
        self._inherit(number)
        self._packer = self._packer or _Packer(self._inherited)
        try:
            return Parcel(sender, self._packer.packed(made))
        except RecursionError:
            self._packer = None
            return Parcel(sender, None)

    def opened(self, number: int, made: Made | Parcel) -> Made:
        """What `made` gave for that number, wherever it ran."""
        if not isinstance(made, Parcel):
            return made
        if made.data is None:
            # It is nested too deep to send, and its sender has started afresh.
            self._openers.pop(made.sender, None)
            return self._work(number)
        self._inherit(number)
        if made.sender not in self._openers:
            self._openers[made.sender] = _Opener(self._inherited)
        found: Made = self._openers[made.sender].opened(made.data)
        return found

    def _inherit(self, number: int) -> None:
        """Notes the address of each element and span in those blocks, and of what it points at.

        Both ends must find the same, so the work may not change an element that it is given.
        """
        held: list[object] = [*self._blocks[number]]
        while held:
            self._inherited.update(zip(map(id, held), held, strict=True))
            kinds = {kind for kind in {*map(type, held)} if issubclass(kind, list | Span | Element)}
            held = gc.get_referents(*compress(held, map(kinds.__contains__, map(type, held))))


def _inherited_at(address: int) -> object:
    raise AssertionError("an opener puts its own in place of this")


class _Packer(pickle.Pickler):
    def __init__(self, inherited: dict[int, object]) -> None:
        self._inherited, self._file = inherited, BytesIO()
        super().__init__(self._file)

    def packed(self, value: object) -> bytes:
        _refill(self._file, b"")
        self.dump(value)
        return self._file.getvalue()

    def reducer_override(self, value: Any) -> Any:
        if id(value) in self._inherited:
            return _inherited_at, (id(value),)
        if (kind := type(value)) in _TUPLES:
            return quickly, (kind, tuple(value))
        return (kind, _FIELDS[kind](value)) if kind in _FIELDS else NotImplemented


class _Opener(pickle.Unpickler):
    def __init__(self, inherited: dict[int, object]) -> None:
        self._inherited, self._file = inherited, BytesIO()
        super().__init__(self._file)

    def opened(self, data: bytes) -> Any:
        _refill(self._file, data)
        return self.load()

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        return self._inherited.__getitem__ if found is _inherited_at else found


def _refill(file: BytesIO, data: bytes) -> None:
    file.seek(0)
    file.truncate(file.write(data))
    file.seek(0)
