"""A translation's Jinja knows only what its source prints, so it can show nothing withheld."""

import re
from collections.abc import Iterator

from make_print.compose.translation.masking import (
    COMMENT,
    STATEMENT,
    VALUE,
    Code,
    Masked,
    unmatched,
)
from make_print.model.diagnostic import ContentError

Spelling = tuple[str, ...]
_WORD = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\w.]+|[=!<>]=|\S""")
_CASE_FILTER = re.compile(r"\s*\|\s*(?:lower|upper|capitalize|title)\b(?!\s*\()")
_OPERATOR = re.compile(r"and|or|not|in|[=!<>]=|[<>%,(\[]")
_OPERAND = re.compile(r'".*|\d+(?:\.\d+)?|[)\]]')
_CLOSINGS = {"{{": "}}", "{%": "%}", "<!": "-->"}
# Far deeper than any sentence needs.
_DEEPEST = 20


def spelling_of(code: Code) -> Spelling:
    """Its words, whatever its spaces and quotes, and whatever capitals it asks for."""
    inside = _CASE_FILTER.sub("", code.text[2:-2].strip("-+"))
    return tuple(f'"{w[1:-1]}"' if w[0] == "'" else w for w in _WORD.findall(inside))


def check_jinja(old: Masked, new: Masked) -> None:
    given = {(code.kind, spelling_of(code)) for code in old.codes()}
    typed, known = {code.text for code in old.codes()}, _known(given)
    for code in (code for code in new.codes() if code.text not in typed):
        if not code.text[2:].endswith(closing := _CLOSINGS[code.text[:2]]):
            raise ContentError(f"`{code.text[:40]}` is never closed", f"end it with {closing}")
        if code.kind == COMMENT or (code.kind, spelling_of(code)) in given:
            continue
        if code.kind == VALUE:
            offered = ", ".join(each.text for each in old.codes() if each.kind == VALUE)
            hint = f"copy its source's as they are: {offered}" if offered else "take it out"
            raise ContentError(f"this translation has gained the value `{code.text}`", hint)
        if code.keyword not in ("if", "elif", "else", "endif"):
            hint = "a translation may add only {% if %}, {% elif %}, {% else %} and {% endif %}"
            raise ContentError(f"this translation has gained `{code.text}`", hint)
        _check_condition(spelling_of(code)[1:], known)
    loose, was_loose = ([*map(spelling_of, unmatched(each.codes()))] for each in (new, old))
    if loose != was_loose:
        hint = "end each {% if %} and {% for %} within the translation"
        raise ContentError(f"`{{% {' '.join([*loose, *was_loose][0])} %}}` has no partner", hint)
    _check_guards(old, new)


def _known(given: set[tuple[str, Spelling]]) -> list[Spelling]:
    """What the source prints or compares, the longest first."""
    known = {w[:-2] if w[-2:] == ("|", "markdown") else w for k, w in given if k == VALUE}
    for kind, words in given:
        if kind == STATEMENT and words[:1] in (("if",), ("elif",)) and not {*"|(["} & {*words}:
            known |= {(word,) for word in words[1:] if not _OPERATOR.fullmatch(word)}
    return sorted(filter(None, known), key=len, reverse=True)


def _check_condition(words: Spelling, known: list[Spelling]) -> None:
    at, follows_value = 0, False
    while at < len(words):
        word, value = words[at], next((k for k in known if words[at : at + len(k)] == k), ())
        # A bracket after a value would look into it.
        is_operator = not value and _OPERATOR.fullmatch(word) is not None
        if (follows_value and word in "([") or not (
            value or is_operator or _OPERAND.fullmatch(word)
        ):
            hint = "it may compare only the values that its source has"
            raise ContentError(f"this translation cannot use `{word}`", hint)
        at, follows_value = at + max(len(value), 1), not is_operator


def _guarded(masked: Masked) -> Iterator[tuple[Code, set[Spelling]]]:
    """Each value, and the branches that it lies in."""
    branches: list[Spelling] = []
    for code in masked.codes():
        if code.kind == VALUE:
            yield code, {*branches[:_DEEPEST]}
        elif code.keyword in ("if", "for"):
            branches.append(spelling_of(code))
        elif branches and code.keyword in ("elif", "else"):
            branches[-1] += spelling_of(code)
        elif branches and code.keyword in ("endif", "endfor"):
            branches.pop()


def _check_guards(old: Masked, new: Masked) -> None:
    """A value that its source prints only sometimes may be a secret at other times."""
    allowed: dict[Spelling, list[set[Spelling]]] = {}
    for code, branches in _guarded(old):
        words = spelling_of(code)
        # A number that chooses between wordings may be in each of them.
        others = {b for b in branches if not (b[0] == "if" and b[1 : len(words) + 1] == words)}
        allowed.setdefault(words, []).append(others)
    for code, branches in _guarded(new):
        if not any(needed <= branches for needed in allowed.get(spelling_of(code), [set()])):
            hint = "keep the {% if %} or {% for %} round it, as its source has it"
            raise ContentError(f"`{code.text}` would print when its source's does not", hint)
