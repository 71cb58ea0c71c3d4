"""The `repeat` filter, which prints a cost as that many icons."""

import re

from make_print.compose.templating.conversions import as_text, check_size
from make_print.compose.text.symbols import ICON_PATH, MOST_REPEATED
from make_print.load.data.values import Cell, as_number
from make_print.model.diagnostic import ContentError
from make_print.model.lazy_pattern import lazy_pattern

_NOTHING = lazy_pattern(r"[-–—]?")
# An amount that is settled in play.
_VARIABLE = lazy_pattern(r"(?i)[XYZN?*∞]|\d{1,3}\+")
_ENDING = lazy_pattern(r"(?i)\.(?:svg|png|jpe?g|webp)$")
_MOST_ASKED = 500
_EXAMPLE = 'write it like {{ card.cost|repeat("coin") }}'


def repeat(count: object, icon: object = "", most: object = MOST_REPEATED) -> str:
    """Past `most`, or for an `X`, it gives the amount and then one icon."""
    amount, name = as_text(count).strip(), as_text(icon)
    number, limit = as_number(amount), as_number(most)
    if limit is None or not 0 <= limit <= _MOST_ASKED:
        message = f"`{as_text(most)[:40]}` is not a number of icons from 0 to {_MOST_ASKED}"
        raise ContentError(message, 'write it like repeat("coin", most=5)')
    if amount and number is None and as_number(name) is not None:
        message = f"`{amount[:40]}` is not a number of icons"
        raise ContentError(message, f"the number comes first: {_EXAMPLE}")
    if _NOTHING.fullmatch(amount) or number == 0:
        return ""
    is_whole = number is not None and 0 < number < 1e15 and number == int(number)
    if not is_whole and not _VARIABLE.fullmatch(amount):
        hint = "write a whole number like 3, or X, or leave it blank"
        message = f"`{amount[:40]}` is not a number of icons"
        raise ContentError(message, hint, getattr(count, "place", None))
    if not name.strip():
        raise ContentError("`repeat` has no icon to repeat", _EXAMPLE, getattr(icon, "place", None))
    # A cell may have the name as its file does: `Victory Point.svg`.
    plain = "-".join(_ENDING.sub("", name.strip()).split())
    one = f":{plain}:" if re.fullmatch(ICON_PATH, plain) else name
    if number is not None and number <= limit:
        check_size(len(one) * number)
        text = one * int(number)
    else:
        # A thin space that does not break keeps the icon from being read as part of the amount.
        text = f"{amount if number is None else int(number)}\u202f{one}"
    cell = next((each for each in (icon, count) if isinstance(each, Cell) and each.place), None)
    return text if cell is None else cell.reworded(text)
