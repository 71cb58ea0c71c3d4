"""The Unicode Bidirectional Algorithm (UAX #9), whose rules the comments name.

Each character gets a level. Odd levels run from the right, and a higher one lies within a lower.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

LRI, RLI, FSI, PDI = "\u2066\u2067\u2068\u2069"
_DEEPEST, _MOST_OPEN_BRACKETS = 125, 63
_ISOLATES = frozenset(("LRI", "RLI", "FSI"))
_EMBEDDINGS = frozenset(("LRE", "RLE", "LRO", "RLO"))
# X9: later rules do not see these.
UNSEEN = _EMBEDDINGS | {"PDF", "BN"}
_NEUTRAL = _ISOLATES | {"B", "S", "WS", "ON", "PDI"}
_BLANK = _ISOLATES | UNSEEN | {"WS", "PDI"}
# How each kind bears on the neutrals beside it.
_SIDE = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_PAIRS = (
    "()[]{}\u0f3a\u0f3b\u0f3c\u0f3d\u169b\u169c⁅⁆⁽⁾₍₎⌈⌉⌊⌋❨❩❪❫❬❭❮❯❰❱❲❳❴❵⟅⟆⟦⟧⟨⟩⟪⟫⟬⟭⟮⟯⦃⦄⦅⦆⦇⦈⦉⦊⦋⦌⦍⦐⦏⦎⦑⦒⦓⦔"
    "⦕⦖⦗⦘⧘⧙⧚⧛⧼⧽⸢⸣⸤⸥⸦⸧⸨⸩\u2e55\u2e56\u2e57\u2e58\u2e59\u2e5a\u2e5b\u2e5c"
    "\u3008\u3009《》「」『』【】〔〕〖〗〘〙〚〛﹙﹚﹛﹜﹝﹞（）［］｛｝｟｠｢｣"
)
_CLOSERS = dict(zip(_PAIRS[::2], _PAIRS[1::2], strict=True))
_SAME_BRACKETS = {0x2329: 0x3008, 0x232A: 0x3009}


class _Status(NamedTuple):
    level: int
    override: str = ""
    is_isolate: bool = False


def kind_of(character: str) -> str:
    """Its bidirectional class. Letters that are newer than this Python go by their block."""
    if kind := unicodedata.bidirectional(character):
        return kind
    code = ord(character)
    if 0x590 <= code <= 0x8FF or 0x10800 <= code <= 0x10FFF or 0x1E800 <= code <= 0x1EFFF:
        return "R"
    return "ON" if 0x1F000 <= code <= 0x1FAFF else "L"


def first_strong(kinds: Sequence[str], start: int = 0, is_isolated: bool = False) -> int | None:
    """P2, P3: the level that the first letter outside any isolate asks for."""
    depth = 0
    for at in range(start, len(kinds)):
        kind = kinds[at]
        if kind in _ISOLATES:
            depth += 1
        elif kind == "B" or (kind == "PDI" and is_isolated and not depth):
            break
        elif kind == "PDI":
            depth = max(depth - 1, 0)
        elif not depth and kind in ("L", "R", "AL"):
            return int(kind != "L")
    return None


def levels_of(text: str, base: int) -> list[int]:
    """For one paragraph. What is `UNSEEN` takes the level of the character before it."""
    typed = list(map(kind_of, text))
    kinds, text = [*typed], text.translate(_SAME_BRACKETS)
    embedded = _explicit(kinds, base)
    levels = [*embedded]
    for members, before, after in _sequences(typed, embedded, base):
        level = embedded[members[0]]
        own = _weak([kinds[at] for at in members], before)
        pairs = _bracket_pairs([text[at] for at in members], own)
        _brackets(own, pairs, [typed[at] for at in members], before, _direction(level))
        _neutrals(own, before, after, _direction(level))
        # I1, I2.
        steps = {"L": 1, "EN": 1, "AN": 1} if level % 2 else {"R": 1, "EN": 2, "AN": 2}
        for at, kind in zip(members, own, strict=True):
            levels[at] = level + steps.get(kind, 0)
    for at, kind in enumerate(typed):
        if kind in UNSEEN:
            levels[at] = levels[at - 1] if at else base
    # L1.
    is_trailing = True
    for at in reversed(range(len(typed))):
        is_trailing = typed[at] in ("B", "S") or (is_trailing and typed[at] in _BLANK)
        if is_trailing:
            levels[at] = base
    return levels


def visual_order(levels: Sequence[int]) -> list[int]:
    """L2: the indexes of one line's characters or runs, from left to right."""
    order = list(range(len(levels)))
    for least in range(max(levels, default=0), 0, -1):
        groups = groupby(order, [level >= least for level in levels].__getitem__)
        order = [at for turns, group in groups for at in ([*group][::-1] if turns else group)]
    return order


def _direction(level: int) -> str:
    return "R" if level % 2 else "L"


def _explicit(kinds: list[str], base: int) -> list[int]:
    """X1 to X8: the levels of embeddings and isolates. Overrides change `kinds`."""
    stack, levels = [_Status(base)], []
    spilt_isolates = spilt_embeddings = isolates = 0
    for at, kind in enumerate(kinds):
        if kind == "PDI" and spilt_isolates:
            spilt_isolates -= 1
        elif kind == "PDI" and isolates:
            spilt_embeddings, isolates = 0, isolates - 1
            while not stack.pop().is_isolate:
                pass
        elif kind == "PDF" and not spilt_isolates:
            if spilt_embeddings:
                spilt_embeddings -= 1
            elif stack[1:] and not stack[-1].is_isolate:
                stack.pop()
        level, override, _ = stack[-1]
        levels.append(base if kind == "B" else level)
        if (is_isolate := kind in _ISOLATES) or kind in _EMBEDDINGS:
            is_rtl = first_strong(kinds, at + 1, True) if kind == "FSI" else kind[0] == "R"
            inner = (level + 1) | 1 if is_rtl else (level + 2) & ~1
            if inner <= _DEEPEST and not spilt_isolates and not spilt_embeddings:
                isolates += is_isolate
                stack.append(_Status(inner, kind[0] if kind[2] == "O" else "", is_isolate))
            elif is_isolate:
                spilt_isolates += 1
            elif not spilt_isolates:
                spilt_embeddings += 1
        if override and kind not in UNSEEN and kind != "B":
            kinds[at] = override
    return levels


def _sequences(
    typed: list[str], levels: list[int], base: int
) -> Iterator[tuple[list[int], str, str]]:
    """X10: runs of one level, joined across isolates, with the directions before and after."""
    seen = [at for at, kind in enumerate(typed) if kind not in UNSEEN]
    opened: list[int] = []
    opener_of = {}
    for at in seen:
        if typed[at] in _ISOLATES:
            opened.append(at)
        elif typed[at] == "PDI" and opened:
            opener_of[at] = opened.pop()
    runs = [[*run] for _, run in groupby(seen, levels.__getitem__)]
    edges = [base, *(levels[run[0]] for run in runs), base]
    # By their last character: the members so far, and the levels before and after them.
    found: dict[int, tuple[list[int], int, int]] = {}
    for run, before, after in zip(runs, edges, edges[2:], strict=False):
        members, before, _ = found.pop(opener_of.get(run[0], -1), ([], before, 0))
        members += run
        found[run[-1]] = (members, before, base if typed[run[-1]] in _ISOLATES else after)
    for members, before, after in found.values():
        level = levels[members[0]]
        yield members, _direction(max(level, before)), _direction(max(level, after))


def _weak(kinds: list[str], before: str) -> list[str]:
    """W1 to W7: marks, numbers, and the signs that belong to numbers."""
    previous = strong = before
    for at, kind in enumerate(kinds):
        if kind == "NSM":
            kind = "ON" if previous in _ISOLATES or previous == "PDI" else previous
        previous, strong = kind, kind if kind in ("L", "R", "AL") else strong
        kinds[at] = "AN" if kind == "EN" and strong == "AL" else "R" if kind == "AL" else kind
    for at in range(1, len(kinds) - 1):
        number = kinds[at - 1]
        joins = (kinds[at], number) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN"))
        if joins and kinds[at + 1] == number:
            kinds[at] = number
    for start, end in _stretches([kind == "ET" for kind in kinds]):
        if "EN" in kinds[max(start - 1, 0) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    strong = before
    for at, kind in enumerate(kinds):
        if kind in ("ES", "ET", "CS"):
            kinds[at] = "ON"
        elif kind in ("L", "R"):
            strong = kind
        elif kind == "EN" and strong == "L":
            kinds[at] = "L"
    return kinds


def _stretches(flags: list[bool]) -> Iterator[tuple[int, int]]:
    start = 0
    for flag, group in groupby(flags):
        end = start + len([*group])
        if flag:
            yield start, end
        start = end


def _bracket_pairs(characters: list[str], kinds: list[str]) -> list[tuple[int, int]]:
    """BD16."""
    closers: list[str] = []
    openings: list[int] = []
    pairs = []
    for at, character in enumerate(characters):
        if kinds[at] != "ON":
            continue
        if character in _CLOSERS:
            if len(closers) == _MOST_OPEN_BRACKETS:
                return []
            closers.append(_CLOSERS[character])
            openings.append(at)
        elif character in closers:
            depth = len(closers) - 1 - closers[::-1].index(character)
            pairs.append((openings[depth], at))
            del closers[depth:], openings[depth:]
    return sorted(pairs)


def _brackets(
    kinds: list[str], pairs: list[tuple[int, int]], typed: list[str], before: str, own: str
) -> None:
    """N0: both brackets of a pair take one direction, as do the marks on them."""
    for start, end in pairs:
        inside = {_SIDE[kind] for kind in kinds[start + 1 : end] if kind in _SIDE}
        if not inside:
            continue
        earlier = (_SIDE[kinds[at]] for at in reversed(range(start)) if kinds[at] in _SIDE)
        side = own if own in inside else next(earlier, before)
        for at in (start, end):
            kinds[at] = side
            while (at := at + 1) < len(kinds) and typed[at] == "NSM":
                kinds[at] = side


def _neutrals(kinds: list[str], before: str, after: str, own: str) -> None:
    """N1, N2: spaces and punctuation go with both their neighbours, or else with the run."""
    for start, end in _stretches([kind in _NEUTRAL for kind in kinds]):
        left = _SIDE[kinds[start - 1]] if start else before
        right = _SIDE[kinds[end]] if end < len(kinds) else after
        kinds[start:end] = [left if left == right else own] * (end - start)
