"""Roman numerals, for chapters and the folios of front matter."""

_WORTHS = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1)
_LETTERS = ("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I")


def roman(number: int) -> str:
    """A number that Roman numerals cannot write stays in digits."""
    if not 0 < number < 4000:
        return str(number)
    numeral = ""
    for worth, letters in zip(_WORTHS, _LETTERS, strict=True):
        count, number = divmod(number, worth)
        numeral += letters * count
    return numeral
