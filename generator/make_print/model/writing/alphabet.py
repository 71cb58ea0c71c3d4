"""The order of words in a language, and the letter that each stands under in an index."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from make_print.model.writing.capitals import lower, upper
from make_print.model.writing.language import fallbacks, han_form, primary

# `n<ñ` makes ñ a letter that follows n. `ä=æ` files æ as ä, and after it if words are else alike.
_EVERYWHERE = (
    "d=đ=ð e<ə h=ħ i<ı l=ł n<ŋ o=ø z<þ "
    "а<ә г=ґ г<ғ д<ђ е<є з<ѕ и<і<й<ј к<қ л<љ н<ң<њ о<ө т<ћ у<ү<ұ х<һ ч<џ "
    "כ=ך מ=ם נ=ן פ=ף צ=ץ ا=ٱ ب<پ ت=ة ج<چ ر<ژ ك=ک ك<گ ي=ى=ی"
)
_NORWEGIAN = "y=ü z<æ=ä<ø=ö<å=aa"
_CROATIAN = "c<č<ć d<dž<đ l<lj n<nj s<š z<ž"
_OWN = {
    "az": "c<ç e<ə g<ğ h<x<ı k<q o<ö s<ş u<ü",
    "be": "е<ё у<ў",
    "bs": _CROATIAN,
    "cs": "c<č h<ch r<ř s<š z<ž",
    "cy": "c<ch d<dd f<ff g<ng l<ll p<ph r<rh t<th",
    "da": _NORWEGIAN,
    "eo": "c<ĉ g<ĝ h<ĥ j<ĵ s<ŝ u<ŭ",
    "es": "n<ñ",
    "et": "s<š<z<ž w<õ<ä<ö<ü",
    "fa": "ء<آ ن<و<ه",
    "fi": "y=ü z<å<ä=æ<ö=ø",
    "gl": "n<ñ",
    "hr": _CROATIAN,
    "hu": "c<cs d<dz<dzs g<gy l<ly n<ny o<ö=ő s<sz t<ty u<ü=ű z<zs",
    "is": "a<á d<ð e<é i<í o<ó u<ú y<ý z<þ<æ=ä<ö=ø<å",
    "lt": "c<č i=y s<š z<ž",
    "lv": "a<ā c<č e<ē g<ģ i<y<ī k<ķ l<ļ n<ņ o<ō r<ŗ s<š u<ū z<ž",
    "mk": "ђ<ѓ ћ<ќ",
    "nb": _NORWEGIAN,
    "nn": _NORWEGIAN,
    "no": _NORWEGIAN,
    "pl": "a<ą c<ć e<ę l<ł n<ń o<ó s<ś z<ź<ż",
    "ro": "a<ă<â i<î s<ș=ş t<ț=ţ",
    "sk": "a<ä c<č h<ch o<ô r<ř s<š z<ž",
    "sl": "c<č<ć d<đ s<š z<ž",
    "sq": "c<ç d<dh e<ë g<gj l<ll n<nj r<rr s<sh t<th x<xh z<zh",
    "sr": _CROATIAN,
    "sv": "y=ü z<å<ä=æ<ö=ø",
    "tr": "c<ç g<ğ h<ı o<ö s<ş u<ü",
    "uk": "г<ґ і<ї",
    "vi": "a<ă<â d<đ e<ê o<ô<ơ u<ư",
}
# The first and last letters of a language's own script, which comes before the Latin.
_FIRST = {
    **dict.fromkeys(("be", "bg", "kk", "mk", "ru", "sr", "uk"), "\u0400\u052f"),
    **dict.fromkeys(("ar", "fa", "ur"), "\u0620\u06d3"),
    **dict.fromkeys(("he", "yi"), "את"),
    "el": "αω",
    "ko": "\u1100\u11ff",
}
_OPENING = re.compile(r"""^[\s¿¡«»‹›„‚“”‘’"'「『《〈]+(?=\w)""")
_ACCENT = re.compile(
    "[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u093c\u0e47-\u0e4c\u3099\u309a]"
)
# In the order in which dictionaries part words that are otherwise alike.
_ACCENTS = "\u0301\u0300\u0306\u0302\u030c\u030a\u0308\u030b\u0303\u0307\u0327\u0328\u0304"
_SPELT_OUT = str.maketrans(
    {"œ": "oe\u036f", "’": "'", "\u0640": "", "\xad": "", "\u200e": "", "\u200f": ""}
    | {chr(code): chr(code - 0x60) for code in range(ord("ァ"), ord("ヶ") + 1)}
    | {"״": '"', "׳": "'"}
)
_HUNGARIAN = re.compile(r"(?:(.)(?=\1))?(cs|dzs?|[glnt]y|sz|zs)")
_SMALL_KANA = dict(zip("ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ", strict=True))
_VOWELS = dict(zip("AIUEO", "あいうえお", strict=True))
_KANA_ROWS = "あかさたなはまやらわ"
# These encodings list common characters by their sound, or for Big5 by their strokes.
_ENCODINGS = {"ja": "euc_jp", "zh-Hans": "gb2312", "zh-Hant": "big5"}
# The first character of each letter of pinyin, and the first of those that are not so listed.
_PINYIN = "啊芭擦搭蛾发噶哈击喀垃妈拿哦啪期然撒塌挖昔压匝亍"
_PINYIN_CODES = [character.encode("gb2312") for character in _PINYIN]
_PINYIN_LETTERS = "abcdefghjklmnopqrstwxyz"
_OTHER_HAN = {"zh-Hans": "其他", "ko": "漢字", "ja": "漢字", "zh-Hant": "漢字"}
_STEP = 1 << 32


class _Letter(NamedTuple):
    weight: int
    heading: str
    # What parts it from others of its weight.
    accents: tuple[int, ...] = ()


def alphabetical(text: str, language: str) -> tuple[list[int], list[tuple[int, ...]]]:
    """A key to sort by. Case counts for nothing, and accents only if the letters are alike."""
    letters = list(_letters(text, language))
    return [letter.weight for letter in letters], [letter.accents for letter in letters]


def initial(text: str, language: str) -> str:
    """The heading that it stands under, such as `Ñ`, `Ch` or `か`."""
    heading = next((letter.heading for letter in _letters(text, language)), "")
    if "ぁ" <= heading <= "ん":
        return _KANA_ROWS[bisect(_KANA_ROWS, heading) - 1]
    if "\u1100" <= heading <= "\u1112":
        return unicodedata.lookup(unicodedata.name(heading).replace("CHOSEONG", "LETTER"))
    return upper(heading[:1], language) + heading[1:]


@lru_cache(maxsize=32)
def _alphabet(language: str) -> tuple[dict[str, _Letter], re.Pattern[str]]:
    own = next((_OWN[code] for code in fallbacks(language) if code in _OWN), "")
    known: dict[str, _Letter] = {}
    for step, chains in ((_STEP >> 5, _EVERYWHERE), (_STEP >> 10, own)):
        for chain in chains.split():
            last = known.get(chain[0]) or _Letter(ord(chain[0]) * _STEP, chain[0])
            for sign, letter in re.findall("([<=])([^<=]+)", chain):
                if sign == "<":
                    last = _Letter(last.weight + step, letter)
                else:
                    last = last._replace(accents=(*last.accents, _STEP))
                known[letter] = last
    groups = sorted((letter for letter in known if letter[1:]), key=len, reverse=True)
    return known, re.compile("|".join([*groups, "."]), re.DOTALL)


def _spelling(text: str, language: str) -> str:
    text = lower(unicodedata.normalize("NFKC", _OPENING.sub("", text)), language).casefold()
    text = unicodedata.normalize("NFC", text).translate(_SPELT_OUT)
    if primary(language) == "hu":
        # A doubled letter is written short: `ssz` is `sz` twice.
        text = _HUNGARIAN.sub(lambda found: found[2] * (2 if found[1] else 1), text)
    # Thai and Lao write some vowels before the consonant that they follow.
    return re.sub("([เ-ไເ-ໄ])(.)", r"\2\1", text)


def _letters(text: str, language: str) -> Iterator[_Letter]:
    known, pattern = _alphabet(language)
    found: list[_Letter] = []
    for part in pattern.findall(_spelling(text, language)):
        for letter in _parts(part, known):
            if _ACCENT.match(letter):
                accent = _ACCENTS.find(letter) + 1 or ord(letter)
                found[-1:] = [f._replace(accents=(*f.accents, accent)) for f in found[-1:]]
            else:
                before = found[-1].heading if found else ""
                found.append(known.get(letter) or _plain(letter, before, language))
    own = _FIRST.get(primary(language))
    for each in found:
        is_own = own and own[0] <= each.heading <= own[1]
        yield each._replace(weight=ord("`") * _STEP + (each.weight >> 16)) if is_own else each


def _parts(letter: str, known: dict[str, _Letter]) -> list[str]:
    """A letter of the alphabet, and then the accents on it."""
    if letter in known:
        return [letter]
    base, *marks = list(unicodedata.normalize("NFD", letter))
    for mark in marks:
        if (whole := unicodedata.normalize("NFC", base + mark)) in known:
            return [whole, *(other for other in marks if other != mark)]
    return ["a", "e", "\u036f"] if letter == "æ" else [base, *marks]


def _plain(letter: str, before: str, language: str) -> _Letter:
    if letter == "ー" and "ぁ" <= before <= "ん":
        letter = _VOWELS.get(unicodedata.name(before)[-1], before)
    if letter in _SMALL_KANA:
        return _Letter(ord(_SMALL_KANA[letter]) * _STEP, _SMALL_KANA[letter], (-1,))
    if "\u3400" <= letter <= "\u9fff" and (form := han_form(language)):
        return _han(letter, form)
    # Signs come before letters, wherever Unicode has put them.
    is_sign = not letter.isascii() and unicodedata.category(letter)[0] in "PS"
    return _Letter(ord("/") * _STEP + ord(letter) if is_sign else ord(letter) * _STEP, letter)


def _han(character: str, form: str) -> _Letter:
    code = character.encode(_ENCODINGS.get(form, "ascii"), "ignore")
    rank = int.from_bytes(code) if len(code) == 2 else 0x10000 + ord(character)
    if form == "zh-Hans" and _PINYIN_CODES[0] <= code < _PINYIN_CODES[-1]:
        letter = _PINYIN_LETTERS[bisect(_PINYIN_CODES, code) - 1]
        return _Letter(ord(letter) * _STEP + rank, letter)
    return _Letter(0x3400 * _STEP + rank, _OTHER_HAN[form])
