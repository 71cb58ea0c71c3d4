"""Capitals and small letters, as each language makes them."""

import re
import unicodedata
from functools import lru_cache

from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.writing.language import primary

# These have an i with a dot and one without, in both cases.
_TWO_IS = ("tr", "az", "crh", "tt")
_GREEK_WORD = "[\u0370-\u03ff][\u0370-\u03ff\u0300-\u036f]*"
_WORD_START = lazy_pattern(r"([-\s({\[<¿¡«„“]+)")


@lru_cache(maxsize=64)
def has_two_is(language: str) -> bool:
    return primary(language) in _TWO_IS


def has_own_capitals(language: str) -> bool:
    """Whether even the letters a to z may change case otherwise than in English."""
    return primary(language) in (*_TWO_IS, "nl")


def upper(text: str, language: str) -> str:
    if "i" in text and has_two_is(language):
        text = text.replace("i", "İ")
    if not text.isascii() and primary(language) == "el":
        text = re.sub(_GREEK_WORD, _without_stress, unicodedata.normalize("NFD", text))
        return unicodedata.normalize("NFC", text.upper())
    return text.upper()


def lower(text: str, language: str) -> str:
    if has_two_is(language):
        text = unicodedata.normalize("NFC", text).replace("I", "ı")
    return text.replace("İ", "i").lower()


def capitalized(text: str, language: str) -> str:
    """With a capital at its start, after any ¿ or opening quotation mark."""
    rest = text.lstrip("¿¡«„“\xa0\u202f")
    opening = text[: len(text) - len(rest)]
    if rest[:2] == "ij" and primary(language) == "nl":
        return f"{opening}IJ{rest[2:]}"
    # A Greek word keeps the accent on its one capital.
    return opening + (upper("i", language) if rest[:1] == "i" else rest[:1].upper()) + rest[1:]


def titled(text: str, language: str) -> str:
    """With a capital at the start of each word, and nowhere else."""
    return "".join(capitalized(lower(word, language), language) for word in _WORD_START.split(text))


def _without_stress(word: re.Match[str]) -> str:
    """Greek in capitals has no accents, but on the word for "or"."""
    if word[0].lower() == "η\u0301":
        return word[0]
    # An accent that kept two vowels apart gives way to a diaeresis.
    parted = re.sub("(?i)([αεο]\u0301[ιυ]|υ\u0301ι)(?![\u0300-\u036f])", "\\1\u0308", word[0])
    return re.sub("[\u0300\u0301\u0313\u0314\u0342]", "", parted)
