"""Gives a paragraph the quotation marks of its language, once all its words are known."""

import re
from collections.abc import Callable
from functools import lru_cache

from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.writing.language import fallbacks, han_form
from make_print.model.writing.scripts import is_unspaced

# Until then these noncharacters stand for a typed " and ', and for `<q>` and `</q>`.
DOUBLE, SINGLE, OPENING, CLOSING = "\ufdd0\ufdd1\ufdd2\ufdd3"
PENDING = lazy_pattern("[\ufdd0-\ufdd3]")
ENGLISH = "“”‘’"
# The marks that open and close a quotation, and then one within it.
_USED_BY = {
    "„“‚‘": "bs cs de dsb et hr hsb is lb mk sk sl sr",
    "„“„“": "bg lt",
    "„“«»": "ka",
    "„”«»": "pl ro",
    "„”»«": "hu",
    "«»“”": "ast ca el es eu fr gl it pt-AO pt-CV pt-MZ pt-PT sq",
    "«»‹›": "de-CH de-LI fa fr-CH gsw it-CH rm",
    "«»„“": "be hy kk ru uk",
    "«»‘’": "nb nn no",
    "«»”“": "ar",
    "»«›‹": "da",
    "””’’": "fi he iw sv yi",
    "「」『』": "ja zh-Hant",
}
_MARKS = {code: marks for marks, codes in _USED_BY.items() for code in codes.split()}
_BEFORE_OPENING = "([{/¿¡—–-（：\ufdd2"
_ENDS_A_CLAUSE = lazy_pattern(r"[.,;:!?…)\]]*(?:\s|$)|[、。，！？）،؛؟]")
_HEBREW = lazy_pattern("[א-ת\u0591-\u05c7]")
# Hebrew joins words such as "the" and "in" to what follows, even to a quotation.
_HEBREW_PREFIX = lazy_pattern(r"(?<![א-ת])ו?(?:כ?ש)?[בכלמ]?ה?$")
_ELISION = lazy_pattern(r"\d\d(?:s|er)?\b(?!\ufdd1)|(?:s|n|ne[mnr]?)\s")


@lru_cache(maxsize=64)
def marks_of(language: str) -> str:
    codes = fallbacks(han_form(language) or language)
    # Outside Spain, Spanish is quoted as English is.
    if codes[-1] == "es" and codes[0] not in ("es", "es-ES"):
        return ENGLISH
    return next((_MARKS[code] for code in codes if code in _MARKS), ENGLISH)


def settled(text: str, language_at: Callable[[int], str]) -> dict[int, str]:
    """The character for each mark that is pending, by its position."""
    chosen: dict[int, str] = {}
    # The quotations that are open: how each was typed, and the mark that will close it.
    opened: list[tuple[str, str]] = []
    for found in re.finditer("[\ufdd0-\ufdd3«»„“”「」]", text):
        at, typed, marks = found.start(), found[0], marks_of(language_at(found.start()))
        if not PENDING.match(typed):
            # Marks that were typed as they print only say how deep the others lie.
            if opened and opened[-1][1] == typed:
                opened.pop()
            elif typed == marks[0]:
                opened.append((typed, marks[1]))
            continue
        kind = {CLOSING: OPENING}.get(typed, typed)
        is_open = any(each == kind for each, _ in opened)
        follows_opening = chosen.get(at - 1, "-") in marks[::2] and bool(opened)
        if typed in (OPENING, CLOSING):
            role = "opens" if typed == OPENING else "closes"
        else:
            role = (_double if typed == DOUBLE else _single)(text, at, is_open, follows_opening)
        if role == "opens":
            is_inner = len(opened) % 2 or (typed == SINGLE and not opened)
            pair = marks[2:] if is_inner else marks[:2]
            chosen[at] = pair[0]
            opened.append((kind, pair[1]))
        elif role == "closes":
            chosen[at] = marks[1]
            while any(each == kind for each, _ in opened):
                each, chosen[at] = opened.pop()
                if each == kind:
                    break
        else:
            chosen[at] = role
    return chosen


def _may_open(text: str, at: int) -> bool:
    before = text[at - 1 : at] or " "
    is_free = before.isspace() or before in _BEFORE_OPENING
    return is_free and not _ENDS_A_CLAUSE.match(text, at + 1)


def _closers_ahead(text: str, at: int) -> list[int]:
    """The like marks that could close a quotation, up to the next that opens one."""
    found: list[int] = []
    mark = text[at]
    while len(found) < 2 and (at := text.find(mark, at + 1)) > 0 and not _may_open(text, at):
        after = text[at + 1 : at + 2]
        if not after.isalnum() or is_unspaced(after):
            found.append(at)
    return found


def _double(text: str, at: int, is_open: bool, follows_opening: bool) -> str:
    before, after = text[at - 1 : at] or " ", text[at + 1 : at + 3]
    if _may_open(text, at) or (follows_opening and after[:1].isalnum()):
        return "opens"
    if _HEBREW.match(before) and _HEBREW.match(after):
        is_prefixed = _HEBREW_PREFIX.search(text, max(at - 6, 0), at) and after[1:].isalpha()
        return "opens" if is_prefixed and not is_open and _closers_ahead(text, at) else "״"
    if before.isdigit() or before in "½¼¾":
        ahead = [end for end in _closers_ahead(text, at) if not text[end - 1].isdigit()]
        if not is_open or (ahead and not is_unspaced(after[:1])):
            return '"'
    if is_open:
        return "closes"
    return "opens" if before.isspace() or not _ENDS_A_CLAUSE.match(text, at + 1) else "closes"


def _single(text: str, at: int, is_open: bool, follows_opening: bool) -> str:
    before, after = text[at - 1 : at] or " ", text[at + 1 : at + 2]
    apostrophe = "׳" if _HEBREW.match(before) else "’"
    ahead = _closers_ahead(text, at)
    if _may_open(text, at) or (not is_open and (follows_opening or is_unspaced(before))):
        return "opens" if ahead and not _ELISION.match(text, at + 1) else apostrophe
    if not is_open or (after.isalnum() and not is_unspaced(after)):
        return apostrophe
    # As in `'Hans' Hut'` and `'un po' di sale'`, where a later mark is the one that closes.
    is_cut_short = before in "sxzß" or text.endswith(" po", 0, at)
    return apostrophe if ahead and is_cut_short else "closes"
