"""Shows a spreadsheet's dates and times, which it stores as a number of days."""

import re
from datetime import date, datetime, timedelta

from make_print.load.tables.format_codes import DIGITS, FormatError, FormatSection, FormatToken

_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
# English, or whatever the reader's language is.
_ENGLISH = re.compile(r"|0+|en(-.*)?|x-sys.*|[0-9a-f]*(?:[048c]09|f[48]00)|0*9")
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}
_DAY = 86_400
# In the year 9999.
_LAST_DAY = 2_957_000
_DAY_ZERO = datetime(1899, 12, 30)
# Old Macs count from 1904.
DAYS_TO_1904 = 1462
# Excel counts a 29 February 1900 that never was.
_FALSE_LEAP_DAY = 60


def days_to(moment: datetime) -> float:
    days = (moment - _DAY_ZERO) / timedelta(days=1)
    return days - (1 <= days <= _FALSE_LEAP_DAY)


def shown_date(days: float, section: FormatSection, day_zero: int) -> str:
    tokens = _with_decimals_joined(section.tokens)
    is_duration = any(code.startswith("[") for code, _ in tokens)
    if any(code in DIGITS for code, _ in tokens) or (days < 0 and not is_duration):
        raise FormatError
    if abs(days) > _LAST_DAY:
        raise FormatError
    places = max(len(code) - 1 if code.startswith(".") else 0 for code, _ in tokens)
    seconds, decimals = divmod(int(abs(days) * _DAY * 10**places + 0.5), 10**places)
    hour = seconds // 3600 % 24
    day = _calendar_day(seconds // _DAY + day_zero)
    numbers = {"d": day.day, "m": day.month, "s": seconds % 60}
    numbers["h"] = (hour - 1) % 12 + 1 if section.has("am/pm", "a/p") else hour
    minutes, parts = _minutes_among(tokens), []
    for index, (code, text) in enumerate(tokens):
        letter, size = code[:1], len(code)
        if letter == "[":
            text = str(seconds // _SECONDS_IN[code[1]]).zfill(size - 2)
        elif letter == "." and size > 1:
            text = "." + str(decimals).zfill(places)[: size - 1]
        elif letter == "a":
            text = (text.upper() if size > 3 else text).split("/")[hour > 11]
        elif letter == "y":
            text = str(day.year) if size > 2 else f"{day.year % 100:02}"
        elif letter in ("d", "m") and size > 2:
            text = _name(code, day, section.locale)
        elif letter in numbers:
            number = seconds // 60 % 60 if index in minutes else numbers[letter]
            text = str(number).zfill(min(size, 2))
        parts.append(text)
    return "".join(parts)


def _calendar_day(days: int) -> date:
    return (_DAY_ZERO + timedelta(days=days + (days < _FALSE_LEAP_DAY))).date()


def _name(code: str, day: date, locale: str) -> str:
    if not _ENGLISH.fullmatch(locale):
        raise FormatError
    name = _DAYS.split()[day.weekday()] if code[0] == "d" else _MONTHS.split()[day.month - 1]
    return name[0] if code == "mmmmm" else name[:3] if len(code) == 3 else name


def _with_decimals_joined(tokens: tuple[FormatToken, ...]) -> list[FormatToken]:
    """`.00` after the seconds becomes one token."""
    joined: list[FormatToken] = []
    for token in tokens:
        if token.code == "0" and joined and joined[-1].code.startswith("."):
            joined[-1] = FormatToken(joined[-1].code + "0", "")
        else:
            joined.append(token)
    return joined


def _minutes_among(tokens: list[FormatToken]) -> set[int]:
    """`m` is the month, unless it follows hours or comes before seconds."""
    units = [
        (index, letter)
        for index, (code, _) in enumerate(tokens)
        if (letter := code.lstrip("[")[:1]) in ("y", "m", "d", "h", "s")
    ]
    letters = f" {''.join(letter for _, letter in units)} "
    return {
        index
        for n, (index, letter) in enumerate(units)
        if letter == "m" and (letters[n] == "h" or letters[n + 2] == "s")
    }
