"""Language codes like `pt-BR`, and what follows from one."""

from functools import lru_cache

from make_print.model.diagnostic import ContentError
from make_print.model.lazy_pattern import lazy_pattern

LANGUAGE_CODE = lazy_pattern(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*")
_RIGHT_TO_LEFT = {"ar", "arc", "ckb", "dv", "fa", "he", "iw", "ji", "ps", "sd", "ug", "ur", "yi"}
_RIGHT_TO_LEFT_SCRIPTS = {"Adlm", "Arab", "Hebr", "Nkoo", "Syrc", "Thaa"}


def parse_language(text: str) -> str:
    if not LANGUAGE_CODE.fullmatch(text):
        raise ContentError(f"`{text}` is not a language code", "write one like en, en-GB or de")
    return text.replace("_", "-")


def usual_spelling(code: str) -> str:
    """`PT_br` as `pt-BR`, and `zh-hant` as `zh-Hant`."""
    first, *rest = code.replace("_", "-").lower().split("-")
    cased = (p.upper() if len(p) == 2 else p.title() if len(p) == 4 else p for p in rest)
    return "-".join([first, *cased])


def primary(code: str) -> str:
    """`pt` of `pt-BR`."""
    return usual_spelling(code).partition("-")[0]


def fallbacks(code: str) -> list[str]:
    """`zh-Hant-TW`, then `zh-Hant`, then `zh`."""
    parts = usual_spelling(code).split("-")
    return ["-".join(parts[:end]) for end in range(len(parts), 0, -1)]


def comma_and_semicolon(code: str) -> tuple[str, str]:
    """The Arabic script has its own."""
    return ("،", "؛") if primary(code) in ("ar", "ckb", "fa", "ps", "ug", "ur") else (",", ";")


def is_right_to_left(code: str) -> bool:
    first, *rest = usual_spelling(code).split("-")
    script = next((part for part in rest if len(part) == 4 and part.isalpha()), "")
    return script in _RIGHT_TO_LEFT_SCRIPTS if script else first in _RIGHT_TO_LEFT


@lru_cache(maxsize=64)
def han_form(code: str) -> str:
    """Whose shapes its Chinese characters take: `ja`, `ko`, `zh-Hans`, `zh-Hant`, or nobody's."""
    first, *rest = usual_spelling(code).split("-")
    if first not in ("zh", "yue", "cmn"):
        return first if first in ("ja", "ko") else ""
    is_traditional = first == "yue" or not {"Hant", "TW", "HK", "MO"}.isdisjoint(rest)
    return "zh-Hant" if is_traditional and "Hans" not in rest else "zh-Hans"


def has_persian_digits(text: str, code: str) -> bool:
    """Whether it has a ۴, ۶ or ۷ that must not take Urdu's shape. Noto Naskh Arabic gives them that
    in every language, unless its local forms are turned off."""
    is_found = "\u06f4" in text or "\u06f6" in text or "\u06f7" in text
    return is_found and primary(code) not in ("ur", "sd", "ks", "pa", "pnb")
