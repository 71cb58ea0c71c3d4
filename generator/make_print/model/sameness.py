"""What it means for two values to be the same."""

from typing import Any

from make_print.model.diagnostic import Place
from make_print.model.frame import Frame


def same(one: Any, other: Any, wherever_written: bool = False) -> bool:
    """Whether they are equal all the way down.

    This is `==`, carried into elements, styles and words, which for speed compare by identity.
    With `wherever_written`, places in files do not count, so a page that only moved down its
    file is the same page.
    """
    if one is other:
        return True
    kind = type(one)
    if kind is not type(other):
        return wherever_written and {kind, type(other)} == {Place, type(None)}
    if kind is Place:
        return wherever_written or one == other
    if kind is Frame:
        # Its element is only the way back to its source.
        one, other = one._replace(element=None), other._replace(element=None)
    if isinstance(one, tuple | list):
        pairs = zip(one, other, strict=False)
        return len(one) == len(other) and all(same(a, b, wherever_written) for a, b in pairs)
    if fields := getattr(kind, "__dataclass_fields__", None):
        names = (name for name, field in fields.items() if field.compare)
        return all(same(getattr(one, n), getattr(other, n), wherever_written) for n in names)
    return bool(one == other)
