"""Which of a language's plural forms a number takes, by a PO file's `Plural-Forms`."""

from collections.abc import Callable
from typing import NamedTuple

from make_print.model.diagnostic import ContentError
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.writing.language import fallbacks

# Far enough for any rule to have gone through all of its cases.
TRIED = range(201)
_MOST_FORMS = 6
_NOT_TEENS = "(n%100<12 || n%100>14)"
_FEW = f"n%10>=2 && n%10<=4 && {_NOT_TEENS}"
# Any other language has the two forms of English.
_RULES = {
    "bo id ja jv km ko lo ms my th vi yue zh": (1, "0"),
    "am bn fa fr gu hi hy kn pa pt zu": (2, "n > 1"),
    "pt-PT": (2, "n != 1"),
    "is mk": (2, "n%10!=1 || n%100==11"),
    "be bs hr ru sr uk": (3, f"n%10==1 && n%100!=11 ? 0 : {_FEW} ? 1 : 2"),
    "pl": (3, f"n==1 ? 0 : {_FEW} ? 1 : 2"),
    "cs sk": (3, "n==1 ? 0 : n>=2 && n<=4 ? 1 : 2"),
    "he iw": (3, "n==1 ? 0 : n==2 ? 1 : 2"),
    "lt": (3, "n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2"),
    "lv": (3, "n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2"),
    "ro": (3, "n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2"),
    "sl": (4, "n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3"),
    "ga": (5, "n==1 ? 0 : n==2 ? 1 : n>=3 && n<=6 ? 2 : n>=7 && n<=10 ? 3 : 4"),
    "ar": (6, "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5"),
    "cy": (6, "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n==3 ? 3 : n==6 ? 4 : 5"),
}
_HEADER = lazy_pattern(r"(?im)^Plural-Forms:(.*)")
_RULE = lazy_pattern(r"nplurals ?= ?([0-9]) ?; ?plural ?=([^;]+);?")


class PluralRule(NamedTuple):
    forms: int
    form_of: Callable[[int], int]


def plural_forms(language: str) -> str:
    """What follows `Plural-Forms: ` in a new file for this language."""
    known = {code: rule for codes, rule in _RULES.items() for code in codes.split()}
    forms, rule = next((known[c] for c in fallbacks(language) if c in known), (2, "n != 1"))
    return f"nplurals={forms}; plural=({rule});"


def plural_rule(header: str, language: str) -> PluralRule:
    """That of a file's header, or if it gives none, the language's usual one."""
    # It admits only `n`, digits and C's operators, within limits of length and depth.
    from gettext import c2py

    given, usual = _HEADER.search(header), plural_forms(language)
    # gettext's own templates leave `nplurals=INTEGER` to be filled in.
    text = " ".join(given[1].split()) if given and "INTEGER" not in given[1] else usual
    fault = ContentError("`Plural-Forms` gives no form for some numbers", f"write {usual}")
    if not (found := _RULE.fullmatch(text)) or not 1 <= int(found[1]) <= _MOST_FORMS:
        raise ContentError("`Plural-Forms` cannot be read", fault.hint)
    try:
        forms, choose = int(found[1]), c2py(found[2])
    except (ValueError, SyntaxError, MemoryError):
        raise ContentError("`Plural-Forms` cannot be read", fault.hint) from None

    def form_of(count: int) -> int:
        try:
            form = choose(count)
        except ArithmeticError:
            raise fault from None
        if not 0 <= form < forms:
            raise fault
        return form

    for count in TRIED:
        form_of(count)
    return PluralRule(forms, form_of)
