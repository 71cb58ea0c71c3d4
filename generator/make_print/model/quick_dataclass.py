"""A `dataclass` whose methods are written when they are first called, since few ever are.

Writing them all took a sixth of the time of a build's imports. Only mypy holds a frozen one to be
so, which also makes it several times quicker to create. Public classes use Python's own.
"""

import dataclasses
from functools import partial
from typing import TYPE_CHECKING, Any

_NO_METHODS = {"init": False, "repr": False, "eq": False}


class _Unwritten:
    """Stands in for one method of a class. `option` is what asks Python to write that one."""

    def __init__(self, cls: type, name: str, option: str) -> None:
        self._cls, self._name, self._option = cls, name, option

    def __get__(self, instance: object, owner: type) -> Any:
        cls, name = self._cls, self._name
        # A subclass has the same fields, so the method that it is given serves this class too.
        twin = type(cls.__name__, (cls,), {"__doc__": cls.__name__, "__module__": cls.__module__})
        options = {**_NO_METHODS, self._option: True, "slots": "__slots__" in vars(cls)}
        setattr(cls, name, method := vars(dataclasses.dataclass(**options)(twin))[name])
        return method.__get__(instance, owner)


def _quick_dataclass(
    cls: Any = None, /, *, frozen: bool = False, eq: bool = True, repr: bool = True, **options: bool
) -> Any:
    if cls is None:
        return partial(_quick_dataclass, frozen=frozen, eq=eq, repr=repr, **options)
    # Or Python would write one, from the signature.
    cls.__doc__ = cls.__doc__ or cls.__name__
    cls = dataclasses.dataclass(**_NO_METHODS, **options)(cls)
    if eq and "__hash__" not in vars(cls):
        cls.__hash__ = None
    for name, option, is_wanted in (
        ("__init__", "init", True),
        ("__repr__", "repr", repr),
        ("__eq__", "eq", eq),
        ("__hash__", "unsafe_hash", eq and frozen),
    ):
        if is_wanted and not vars(cls).get(name):
            setattr(cls, name, _Unwritten(cls, name, option))
    return cls


if TYPE_CHECKING:
    from dataclasses import dataclass as dataclass
else:
    dataclass = _quick_dataclass
