"""Bytes to text, for files as editors and spreadsheets save them."""

import codecs
import re
from collections import Counter
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from make_print.model.diagnostic import ContentError, Place, Report
from make_print.model.lazy_pattern import lazy_pattern

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What spreadsheets save as, on Windows, DOS and old Macs. The earlier wins a tie.
_LEGACY = ("cp1252", "cp850", "cp1251", "cp1250", "mac-roman", "cp932", "gb18030")
_FEWEST_LETTERS = 20
_USUAL_SIGNS = "’‘“”„«»—–…\xa0°×€£¿¡®™©"
# Unlike other languages, Polish has up to four accented letters in a row.
_POLISH = lazy_pattern("(?i)[ąćęłńóśźż]{1,4}")
# Stray byte-order marks, DOS's end mark, and the noncharacters that compose uses as markers.
NOT_TEXT = re.compile("[\ufeff\x1a\ufdd0-\ufdef]")


def decode(data: bytes, path: Path, report: Report, encoding: str = "") -> str:
    return text_and_encoding(data, path, report, encoding)[0]


def text_and_encoding(data: bytes, path: Path, report: Report, encoding: str) -> tuple[str, str]:
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    # --encoding is for the files that need it, so it does not spoil a game's other files.
    if marked or (encoding and not data.isascii() and _is_utf8(data)):
        encoding = ""
    name = encoding or marked or _wide_encoding(data) or "utf-8"
    try:
        text = data.decode(name)
    except UnicodeError as error:
        place = Place(str(path), data.count(b"\n", 0, getattr(error, "start", 0)) + 1, 1)
        if name != "utf-8" or encoding:
            message = f"this file is not in the encoding {name}"
            raise ContentError(message, "save it as UTF-8", place) from None
        name = _likeliest_legacy(data[:200_000])
        text = data.decode(name, "replace")
        hint = "save it as UTF-8, or name the right one with --encoding"
        report.warn(f"this file is not UTF-8, so it was read as {name}", place, hint)
    if "\0" in text.rstrip("\0"):
        raise ContentError("this is not a text file", "save it as UTF-8 text", Place(str(path)))
    return clean(text.rstrip("\0")), name


def clean(text: str) -> str:
    return NOT_TEXT.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def _is_utf8(data: bytes) -> bool:
    return data.decode("utf-8", "ignore").encode() == data


@lru_cache(maxsize=8)
def _likeliest_legacy(data: bytes) -> str:
    return _hebrew_or_arabic(data) or min(
        _LEGACY, key=lambda guess: _oddness(data.decode(guess, "replace"))
    )


def _hebrew_or_arabic(data: bytes) -> str:
    """With no capitals to judge by, each is known by the way that it spells."""
    total = sum([byte >= 0xC0 for byte in data])
    if total < _FEWEST_LETTERS:
        return ""
    hebrew, arabic = (data.decode(name, "replace") for name in ("cp1255", "cp1256"))
    # Five Hebrew letters have a form that only ends a word.
    ends, within = (len(re.findall(f"[ךםןףץ]{after}", hebrew)) for after in ("(?![א-ת])", "[א-ת]"))
    if _mostly("[\u05b0-\u05f4\u200e\u200f]", hebrew, total) and ends > 20 * within + 1:
        return "cp1255"
    # Every fourth or fifth Arabic letter is an alef or a lam.
    is_arabic = _mostly("[\u0621-\u06d2]", arabic, total)
    return "cp1256" if is_arabic and len(re.findall("[\u0627\u0644]", arabic)) > total / 8 else ""


def _mostly(letter: str, text: str, total: int) -> bool:
    """Whether nearly all of `total` are such letters, and stand in words of their own."""
    words = re.findall(f"(?<![A-Za-z]){letter}+(?![A-Za-z])", text)
    return sum(map(len, words)) > 0.9 * total and "\ufffd" not in text


def _oddness(text: str) -> int:
    """How often the text has what real words do not: signs or capitals within them, and so on."""
    parts = re.split(r"([^\x00-\x7f]+)", text)
    runs = Counter((parts[n - 1][-1:], parts[n], parts[n + 1][:1]) for n in range(1, len(parts), 2))
    return 3 * text.count("\ufffd") + sum(_run_oddness(*run) * n for run, n in runs.items())


def _run_oddness(before: str, word: str, after: str) -> int:
    """Of characters beyond ASCII, with the one on each side of them."""
    in_word = before.isalpha() or after.isalpha()
    latin = [letter for letter in word if letter.isalpha() and letter < "ʰ"]
    signs = [sign for sign in word if not sign.isalpha() and sign not in _USUAL_SIGNS]
    score = 2 * len(signs) * in_word + len(latin) * (len(latin) > 2 and not _POLISH.fullmatch(word))
    # These open a Spanish sentence, but are Polish letters in cp1250.
    score += sum(a.isalpha() and b in "¿£" for a, b in pairwise(before + word))
    score += before.isalpha() and after.isalpha() and not word.isalpha() and word not in "’—–…"
    score += sum(a.islower() and b.isupper() for a, b in pairwise(before + word))
    # A letter of another script in a Latin word.
    score += 2 * (in_word and any(letter.isalpha() and letter > "ʰ" for letter in word))
    return score


def _wide_encoding(data: bytes) -> str:
    """UTF-16 with no mark shows as a zero in every other byte."""
    start = data[:400]
    if start[1::2].count(0) > len(start) / 4:
        return "utf-16-le"
    return "utf-16-be" if start[::2].count(0) > len(start) / 4 else ""
