import dataclasses
import inspect
import pickle
from dataclasses import field, replace
from itertools import product

import pytest

from make_print.model.quick_dataclass import dataclass

OPTIONS = ("frozen", "eq", "repr", "slots", "kw_only")


def family(decorator):
    @decorator
    class Base:
        name: str
        tags: tuple = field(default_factory=tuple)
        note: str = field(default="", compare=False, repr=False)

    @decorator
    class Child(Base):
        size: int = 3
        twice: int = field(default=0, init=False)

        def __post_init__(self):
            object.__setattr__(self, "twice", self.size * 2)

    return Base, Child


def behaviour(base, child):
    # The child goes first, so that it cannot lean on methods that its base has written.
    one, other, plain = child(name="a", size=4), child(name="a", size=4, note="x"), base(name="a")
    return (
        [str(inspect.signature(each)) for each in (child, base)],
        (one == other, one == replace(one, size=5), plain == base(name="a"), plain == one),
        child.__hash__ and hash(one) == hash(other),
        [repr(each).partition(" object at")[0] for each in (one, plain)],
        (dataclasses.asdict(one), hasattr(one, "__dict__"), child.__match_args__),
    )


@pytest.mark.parametrize("values", [*product((False, True), repeat=len(OPTIONS))])
def test_it_behaves_as_pythons_own(values):
    options = dict(zip(OPTIONS, values, strict=True))
    theirs = behaviour(*family(dataclasses.dataclass(**options)))
    assert behaviour(*family(dataclass(**options))) == theirs


def test_a_classs_own_methods_are_kept():
    @dataclass(frozen=True)
    class Own:
        name: str

        def __hash__(self):
            return 7

        def __repr__(self):
            return "own"

    assert (hash(Own("a")), repr(Own("a")), Own("a") == Own("a")) == (7, "own", True)


def test_a_value_with_slots_can_be_sent_to_a_worker():
    from make_print.model.image import Image

    image = Image("digest", 3, 4, "a.png")
    assert {image: 1}[pickle.loads(pickle.dumps(image))] == 1
