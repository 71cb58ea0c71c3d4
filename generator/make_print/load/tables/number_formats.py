"""Shows a workbook's value as its cell's format would."""

import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from make_print.load.tables.date_formats import shown_date
from make_print.load.tables.format_codes import (
    DIGITS,
    FormatError,
    FormatSection,
    FormatToken,
    sections_of,
)

Tokens = Sequence[FormatToken]
# Excel allows no longer a format.
_LONGEST = 255
_EXACT = Context(prec=2000, rounding=ROUND_HALF_UP)
# Over one letter for each token: the whole part, a gap, the numerator, and the denominator.
_FRACTION = re.compile(r"(?:([0#?][0#?,]*)([^0#?/]+))?([0#?]+) */ *([1-9][0-9]*|[0#?]+)")


def shown(value: str | float, pattern: str, day_zero: int = 0) -> str:
    """Raises FormatError if that cannot be told. Gaps that only align a column are left out."""
    if pattern == "General":
        return value if isinstance(value, str) else _general(value)
    if len(pattern) > _LONGEST:
        raise FormatError
    sections = sections_of(pattern)
    for_text = sections[3] if sections[3:] else sections[-1] if sections[-1].has("@") else None
    if isinstance(value, str):
        return _filled(for_text.tokens, value) if for_text else value
    section, is_signed = _section_for(
        value, [each for each in sections[:3] if each is not for_text]
    )
    if section.is_exotic:
        raise FormatError
    if section.is_date:
        text = shown_date(value if is_signed else abs(value), section, day_zero)
        is_zero = False
    else:
        text, is_zero = _number(abs(value), section)
    text = re.sub(" +", " ", text).strip(" ")
    return f"-{text}" if is_signed and value < 0 and text and not is_zero else text


def plain(value: str | float, pattern: str, day_zero: int = 0) -> str:
    """The value with no format, but still a date if it is one."""
    section = sections_of(pattern[:_LONGEST])[0]
    is_date = section.is_date and (section.has(".") or not section.has(*DIGITS))
    if is_date and not isinstance(value, str):
        parts = ["yyyy-mm-dd"] if value >= 1 else []
        parts += ["hh:mm:ss"] if value % 1 or not value else []
        with suppress(FormatError):
            return shown(value, " ".join(parts) or "General", day_zero)
    return shown(value, "General")


def _section_for(value: float, sections: list[FormatSection]) -> tuple[FormatSection, bool]:
    """The part of a format that applies, and whether it leaves the minus sign to be added."""
    if sections[1:] and not sections[0].condition:
        sections[0] = sections[0]._replace(condition=(">" if sections[2:] else ">=", 0))
    if sections[1:] and not sections[1].condition:
        is_for_negatives = value < 0 and sections[0].condition in ((">=", 0), (">", 0))
        if sections[2:] or is_for_negatives:
            sections[1] = sections[1]._replace(condition=("<", 0))
    for section in sections:
        if section.holds_for(value):
            sign, limit = section.condition or ("", 0)
            only_negative = sign in ("<", "<=", "=") and (limit < 0 or (sign, limit) == ("<", 0))
            return section, not only_negative
    return sections_of("General")[0], True


def _general(value: float) -> str:
    if abs(value) < 1e15 and (value == int(value) or abs(value) >= 1e10):
        return str(round(value))
    text = f"{value:.10G}"
    return f"{Decimal(text):f}" if 1e-9 <= abs(value) < 1 else text


def _filled(tokens: Tokens, value: str = "") -> str:
    return "".join(value if code in ("@", "general") else text for code, text in tokens)


def _number(value: float, section: FormatSection) -> tuple[str, bool]:
    """The text, and whether its number has been rounded to nothing."""
    tokens = section.tokens
    if not section.has(*DIGITS):
        scaled = value * 100 if section.has("%") else value
        return _filled(tokens, _general(scaled)), not section.has("general", "@")
    if section.has("general", "@"):
        raise FormatError
    exact = Decimal(f"{value:.15g}").scaleb(2 if section.has("%") else 0)
    if section.has("/"):
        return _fraction(Fraction(exact), tokens)
    if re.search("[1-9]0", _outline(tokens)):
        # In `0\/10` the last 0 is a place for a digit to Excel, and nothing to LibreOffice.
        raise FormatError
    codes = [token.code[:1] for token in tokens]
    if "e" in codes:
        return _scientific(exact, tokens, codes.index("e")), not value
    return _decimal(exact, tokens)


def _split(tokens: Tokens) -> tuple[Tokens, Tokens]:
    """What comes before the decimal point, and the rest."""
    point = next((n for n, token in enumerate(tokens) if token.code == "."), len(tokens))
    return tokens[:point], tokens[point:]


def _count(tokens: Tokens) -> int:
    return sum(token.code in DIGITS for token in tokens)


def _rounded(value: Decimal, places: int) -> Decimal:
    return value.quantize(Decimal(1).scaleb(-places), context=_EXACT)


def _outline(tokens: Tokens) -> str:
    """A character for each token, for patterns to match."""
    return "".join(
        code[0] if code else text if re.fullmatch("[ 1-9]", text) else "x" for code, text in tokens
    )


def _decimal(value: Decimal, tokens: Tokens) -> tuple[str, bool]:
    # A comma between digits groups thousands; one after them divides by a thousand.
    is_grouped, dropped = False, set[int]()
    for commas in re.finditer(r"(?<=[0#?.]),+(?=([0#?])?)", _outline(tokens)):
        dropped.update(range(*commas.span()))
        is_grouped |= bool(commas[1])
        value = value if commas[1] else value.scaleb(-3 * len(commas[0]))
    before, after = _split([token for n, token in enumerate(tokens) if n not in dropped])
    value = _rounded(value, _count(after))
    whole, _, decimals = f"{value:f}".partition(".")
    return _whole(whole.lstrip("0"), before, is_grouped) + _decimals(decimals, after), not value


def _whole(digits: str, tokens: Tokens, is_grouped: bool = False) -> str:
    """Fills the places from the right. The first takes all the digits that are left."""
    places = [index for index, token in enumerate(tokens) if token.code in DIGITS]
    zero = next((n for n, index in enumerate(places) if tokens[index].code == "0"), len(places))
    figures = list(digits.zfill(len(places) - zero))
    for index in range(len(figures) - 4, -1, -3) if is_grouped else ():
        figures[index] += ","
    texts = [token.text for token in tokens]
    for index in reversed(places):
        texts[index] = "".join(figures if index == places[0] else figures[-1:])
        del figures[-1:]
    return "".join(texts) + ("" if places else "".join(figures))


def _decimals(digits: str, tokens: Tokens) -> str:
    """`tokens` start at the decimal point, which is not shown with no digit after it."""
    codes = "".join(token.code for token in tokens if token.code in DIGITS)
    kept = digits[: max(len(digits.rstrip("0")), codes.rfind("0") + 1)]
    figures = iter(kept)
    texts = (next(figures, "") if code in DIGITS else text for code, text in tokens[1:])
    return ("." if kept else "") + "".join(texts)


def _scientific(value: Decimal, tokens: Tokens, at: int) -> str:
    before, after = _split(tokens[:at])
    step = max(_count(before), 1)
    power = value.adjusted() // step * step if value else 0
    if _rounded(value.scaleb(-power), _count(after)) >= 10**step:
        power += step
    letter, plus = tokens[at].text[0], tokens[at].text[1]
    sign = "-" if power < 0 else plus.strip("-")
    mantissa = _decimal(value.scaleb(-power), tokens[:at])[0]
    return mantissa + letter + sign + _whole(str(abs(power)), tokens[at + 1 :])


def _fraction(value: Fraction, tokens: Tokens) -> tuple[str, bool]:
    parts = _FRACTION.search(_outline(tokens))
    if not parts or _count(before := tokens[: parts.start()]) + _count(tokens[parts.end() :]):
        raise FormatError
    if parts[4][0] in DIGITS:
        nearest = value.limit_denominator(10 ** len(parts[4]) - 1)
        top, bottom = nearest.numerator, nearest.denominator
    else:
        top, bottom = int(value * int(parts[4]) + Fraction(1, 2)), int(parts[4])
    whole, rest = divmod(top, bottom) if parts[1] else (0, top)
    text = ""
    if parts[1]:
        places = [token for token in tokens[slice(*parts.span(1))] if token.code != ","]
        text = _whole(str(whole or "") if top else "0", places, "," in parts[1])
    if rest or not parts[1] or "0" in parts[3]:
        text += _filled(tokens[slice(*parts.span(2))]) if text else ""
        text += _whole(str(rest), tokens[slice(*parts.span(3))])
        text += _filled(tokens[parts.end(3) : parts.start(4)])
        text += str(bottom).zfill(parts[4].count("0"))
    return _filled(before) + text + _filled(tokens[parts.end() :]), not top
