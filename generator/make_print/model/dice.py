"""What dice notation means, and which of a die's outcomes a table's cell stands for."""

import re
from itertools import product

from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.quick_dataclass import dataclass

# More outcomes than any printed table has.
MOST_OUTCOMES = 1000
_DIGITS = (44, 66, 88, 444, 666, 888)
_NOTATION = lazy_pattern(r"([0-9]{0,2}) ?([^\W\d_]) ?([0-9]{1,4}|%)(?: ?([+-]) ?([0-9]{1,3}))?")
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_DIGITS_AS_ASCII = {zero + n: str(n) for zero in (0x660, 0x6F0) for n in range(10)}
_UNSEEN = lazy_pattern("[\xad\u200b\u2060]")
_NUMBER = "(-?[0-9]{1,4})"
_RANGE = lazy_pattern(rf"{_NUMBER}(?: ?(?:-{{1,2}}|\.\.|…|to) ?{_NUMBER})?\.?")
_AT_LEAST = lazy_pattern(rf"{_NUMBER} ?(?:\+|or (?:more|higher))|(?:≥|>=) ?{_NUMBER}|> ?{_NUMBER}")
_AT_MOST = lazy_pattern(rf"{_NUMBER} ?(?:-|or (?:less|lower))|(?:≤|<=) ?{_NUMBER}|< ?{_NUMBER}")

# The least and the most, as typed: "00" is not "0". An open end is "".
Stretch = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Die:
    """`count` dice of `sides` each: added up, with `add`, or read as digits, as a d66's are."""

    sides: int
    count: int = 1
    add: int = 0
    as_digits: bool = False

    @property
    def name(self) -> str:
        if self.as_digits:
            return "d" + str(self.sides) * self.count
        add = f"{self.add:+}" if self.add else ""
        return f"{self.count if self.count > 1 else ''}d{self.sides}{add}"

    @property
    def outcomes(self) -> tuple[int, ...]:
        """Each once, in order. Those of several dice added up are not equally likely."""
        if self.as_digits:
            faces = "123456789"[: self.sides]
            return tuple(int("".join(digits)) for digits in product(faces, repeat=self.count))
        return tuple(range(self.count + self.add, self.count * self.sides + self.add + 1))


def plain(text: str) -> str:
    return " ".join(
        _UNSEEN.sub("", text).translate(_DASHES).translate(_DIGITS_AS_ASCII).casefold().split()
    )


def die_named(text: str, any_letter: bool = False) -> Die | None:
    """The die that `d20`, `2D6`, `d%`, `d66` or `d6+1` names; with `any_letter`, `W20` too."""
    match = _NOTATION.fullmatch(plain(text))
    if not match or not (any_letter or match[2] == "d"):
        return None
    count, add = int(match[1] or 1), int(match[4] + match[5]) if match[4] else 0
    sides = 100 if match[3] in ("%", "00") else int(match[3])
    if sides in _DIGITS and count == 1 and not add:
        return Die(sides % 10, len(str(sides)), as_digits=True)
    return Die(sides, count, add) if count and 1 < sides <= MOST_OUTCOMES // count else None


def stretches(text: str) -> list[Stretch]:
    """What `3`, `01-05`, `1, 2`, `4/5`, `6+` or `≤3` says. Empty if it is anything else."""
    found: list[Stretch] = []
    for part in re.split(" ?[,/] ?", plain(text)):
        if match := _RANGE.fullmatch(part):
            found.append((match[1], match[2] or match[1]))
        elif match := _AT_LEAST.fullmatch(part):
            found.append((match[1] or match[2] or str(int(match[3]) + 1), ""))
        elif match := _AT_MOST.fullmatch(part):
            found.append(("", match[1] or match[2] or str(int(match[3]) - 1)))
        else:
            return []
    return found


def face(number: str, die: Die) -> int:
    """A d100 shows its 100 as `00`, and a d10 its 10 as `0`."""
    is_top = die == Die(10 ** len(number)) and not number.strip("0")
    return die.sides if is_top else int(number)


def covered(text: str, die: Die) -> tuple[int, ...]:
    """The outcomes of the die that a cell with this text stands for."""
    outcomes = die.outcomes
    ends = [
        (face(low, die) if low else outcomes[0], face(high, die) if high else outcomes[-1])
        for low, high in stretches(text)
    ]
    return tuple(n for low, high in ends for n in outcomes if low <= n <= high)
