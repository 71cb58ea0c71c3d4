"""Splits a spreadsheet's format code, such as `0.0" kg";[Red]-0.0`, into sections and tokens."""

import operator
import re
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].|\[[^\]]*\]|general|standard|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.I | re.S
)
_CODE = re.compile(r"general|am/pm|a/p|e[+-]|[ymdhs]+|\[(?:h+|m+|s+)\]|[0#?.,%/@]")
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?) *\]")
_COLOUR = re.compile(r"\[(?:black|blue|cyan|green|magenta|red|white|yellow|colou?r ?\d+)\]")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
DIGITS = ("0", "#", "?")
# The formats that a workbook names only by number.
BUILT_IN = {
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    **dict.fromkeys(("5", "6"), "$#,##0;($#,##0)"),
    **dict.fromkeys(("7", "8"), "$#,##0.00;($#,##0.00)"),
    "9": "0%",
    "10": "0.00%",
    "11": "0.00E+00",
    "12": "# ?/?",
    "13": "# ??/??",
    # 14 and 22 are "the reader's short date". This order cannot be misread.
    "14": "yyyy-mm-dd",
    "15": "d-mmm-yy",
    "16": "d-mmm",
    "17": "mmm-yy",
    "18": "h:mm AM/PM",
    "19": "h:mm:ss AM/PM",
    "20": "h:mm",
    "21": "h:mm:ss",
    "22": "yyyy-mm-dd h:mm",
    **dict.fromkeys(("37", "38"), "#,##0;(#,##0)"),
    **dict.fromkeys(("39", "40"), "#,##0.00;(#,##0.00)"),
    "41": "#,##0;(#,##0);-",
    "42": "$#,##0;$(#,##0);$-",
    "43": "#,##0.00;(#,##0.00);-",
    "44": "$#,##0.00;$(#,##0.00);$-",
    "45": "mm:ss",
    "46": "[h]:mm:ss",
    "47": "mm:ss.0",
    "48": "##0.0E+0",
    "49": "@",
    # These differ between Japan, China, Korea and Thailand, and the workbook does not say which.
    **{str(n): "[regional]d" for n in (*range(27, 37), *range(50, 59), *range(71, 82))},
    **{str(n): "[regional]0" for n in range(59, 71)},
}


class FormatError(ValueError):
    """We cannot tell what a spreadsheet would show."""


class FormatToken(NamedTuple):
    # In lower case, like `0`, `%` or `mmm`. Empty for text that is shown as it is.
    code: str
    text: str


class FormatSection(NamedTuple):
    tokens: tuple[FormatToken, ...]
    condition: tuple[str, float] | None
    # A Windows language number in hexadecimal, or a tag like `en-us`.
    locale: str
    # It asks for other numerals, another calendar, or something unknown.
    is_exotic: bool

    @property
    def is_date(self) -> bool:
        return any(code and code[0] in "ymdhs[a" for code, _ in self.tokens)

    def has(self, *codes: str) -> bool:
        return any(token.code in codes for token in self.tokens)

    def holds_for(self, value: float) -> bool:
        return not self.condition or _COMPARE[self.condition[0]](value, self.condition[1])


@lru_cache(maxsize=256)
def sections_of(pattern: str) -> tuple[FormatSection, ...]:
    parts: list[list[str]] = [[]]
    for word in _TOKEN.findall(pattern):
        if word == ";":
            parts.append([])
        else:
            parts[-1].append(word)
    return tuple(map(_section, parts))


def _section(words: list[str]) -> FormatSection:
    tokens: list[FormatToken] = []
    condition, locale, is_exotic = None, "", False
    for word in words:
        code = "general" if word.lower() == "standard" else word.lower()
        if _CODE.fullmatch(code):
            tokens.append(FormatToken(code, word))
        elif test := _CONDITION.fullmatch(code):
            condition = (test[1], float(test[2]))
        elif code.startswith("[$"):
            currency, _, locale = word[2:-1].partition("-")
            tokens.append(FormatToken("", currency))
        elif code[0] == "[":
            is_exotic |= not _COLOUR.fullmatch(code)
        else:
            # `_` leaves a gap as wide as the next character, and `*` fills the cell with it.
            texts = {'"': word.strip('"'), "\\": word[1:], "_": " ", "*": ""}
            tokens.append(FormatToken("", texts.get(word[0], word)))
    section = FormatSection(tuple(tokens), condition, locale.lower(), is_exotic)
    # Bare, these letters stand for eras and for weekdays in other languages.
    has_era = not section.has(*DIGITS, "general", "@") or section.is_date
    has_era &= any(word.lower() in ("a", "b", "e", "g", "n", "q", "w") for word in words)
    return section._replace(is_exotic=is_exotic or has_era or _is_exotic(section))


def _is_exotic(section: FormatSection) -> bool:
    """Before a language's four digits come two for the calendar, and two for the numerals."""
    if not re.fullmatch("[0-9a-f]+", section.locale):
        return "," in section.locale
    numerals, calendar = divmod(int(section.locale, 16) >> 16, 256)
    return numerals > 1 or (calendar > 2 and section.is_date)
