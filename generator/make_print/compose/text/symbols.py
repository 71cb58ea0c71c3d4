"""Finds a game's symbols in text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from make_print.load.settings.symbols import OwnIcons, Symbol
from make_print.model.diagnostic import suggest
from make_print.model.lazy_pattern import lazy_pattern

ICON_NAME = r"[^\W_][\w-]*"
# One with its folders or its set before it.
ICON_PATH = rf"{ICON_NAME}(?:[/:]{ICON_NAME})*"
# More icons than this cannot be counted at a glance, so a number prints instead.
MOST_REPEATED = 20
_NUMBER = lazy_pattern(r"[-+−]?\d{1,4}|X")
_ENCLOSED = lazy_pattern(r"([^\w\s]{0,2}[{\[<])[^{}\[\]<>]+([}\]>])")
_IN_BRACKETS = r"[^\s{}\[\]<>\\][^\n{}\[\]<>\\]{0,39}?"
# Square brackets also hold asides and references, so only one word is taken for a slip.
_LIKE_A_NAME = lazy_pattern(r"(?=.*[^\W\d_])[^\W_][\w/-]{0,23}")


class SymbolUse(NamedTuple):
    symbol: Symbol
    # As it was written, less its brackets.
    name: str
    icon: str
    # What its badge says.
    label: str
    # How often it is drawn.
    times: int = 1


class SymbolMatch(NamedTuple):
    start: int
    end: int
    # Less its backslashes, if it is escaped.
    typed: str
    # Several for one like `{W/U}` that is drawn by halves. None for one that is unknown or escaped.
    uses: Sequence[SymbolUse] = ()
    is_escaped: bool = False


class Symbols:
    def __init__(self, symbols: Sequence[Symbol], icons: OwnIcons) -> None:
        self.all, self._icons = symbols, icons
        self._exact = {_key(s.notation): s for s in symbols if not s.parts[1]}
        # An icon called `2` is preferred to a badge.
        self._general = sorted((s for s in symbols if s.parts[1]), key=lambda s: s.parts[1])
        drawn = (_ENCLOSED.fullmatch(s.notation) for s in symbols if s.words is None)
        self._brackets = dict.fromkeys((found[1], found[2]) for found in drawn if found)

    def __bool__(self) -> bool:
        return bool(self.all)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """All that may be a symbol, perhaps escaped as `\\[gold]` or `\\[gold\\]`."""
        exact = sorted((symbol.notation for symbol in self._exact.values()), key=len, reverse=True)
        forms = [_spelt(notation) for notation in exact]
        forms += (_spelt(before, _IN_BRACKETS, after) for before, after in self._brackets)
        for before, kind, after in (symbol.parts for symbol in self._general):
            name = rf"[^\W_][\w{' /-' if after else '-'}]{{0,39}}{'?' * bool(after)}"
            forms.append(_spelt(before, name if kind == "name" else _NUMBER.pattern, after))
        return re.compile(rf"(\\)??({'|'.join(forms)})")

    def at(self, text: str, start: int, end: int) -> SymbolMatch | None:
        found = self._pattern.match(text, start, end)
        return self._read(found) if found else None

    def find(self, text: str) -> Iterator[SymbolMatch]:
        start = 0
        while found := self._pattern.search(text, start):
            match = self._read(found)
            start = match.end if match else found.start(2) + 1
            if match:
                yield match

    def icon_names(self) -> Iterable[str]:
        """Of the game's own icons."""
        return self._icons.names()

    def is_named(self, match: SymbolMatch) -> bool:
        """It is in the table itself, and is not just the name of an icon."""
        return any(use.symbol.parts[1] != "name" for use in match.uses)

    def hint_for(self, typed: str) -> str:
        known = [str(symbol.notation) for symbol in self._exact.values() if symbol.words is None]
        advice = "add it to `symbols` in game.yaml"
        for before, kind, after in (symbol.parts for symbol in self._general):
            if kind == "name" and typed.startswith(before):
                known += (f"{before}{name}{after}" for name in self._icons.names())
                advice = f"add icons/{typed[len(before) : -len(after)].replace('/', '')}.svg"
        near = suggest(typed, known) if len(typed) > 4 else ""
        advice = f"{advice}, or write \\{typed} if it is only text"
        return f"{near} (or {advice})" if near.endswith("?") else advice

    def _read(self, found: re.Match[str]) -> SymbolMatch | None:
        typed, (start, end) = found[2], found.span()
        if found[1]:
            typed = typed[:-2] + typed[-1] if typed[-2:-1] == "\\" and len(typed) > 2 else typed
        uses = self._uses(typed)
        if not uses and not self._is_slip(typed, found):
            return None
        return SymbolMatch(start, end, typed, () if found[1] else uses, bool(found[1]))

    def _is_slip(self, typed: str, found: re.Match[str]) -> bool:
        enclosed, (start, end) = _ENCLOSED.fullmatch(typed), found.span()
        if not enclosed or (enclosed[1], enclosed[2]) not in self._brackets:
            return False
        name = typed[len(enclosed[1]) : -1]
        if found.string[start - 1 : start] + found.string[end : end + 1] in ("{}", "[]"):
            return False
        return bool(_LIKE_A_NAME.fullmatch(name) or (typed[0] == "{" and _NUMBER.match(name)))

    def _uses(self, typed: str) -> list[SymbolUse]:
        if use := self._use(typed):
            return [use]
        if "/" in typed and (enclosed := _ENCLOSED.fullmatch(typed)):
            names = typed[len(enclosed[1]) : -1].split("/")
            uses = [use for n in names if (use := self._use(f"{enclosed[1]}{n}{enclosed[2]}"))]
            if len(uses) == len(names) and any(use.icon for use in uses):
                return uses
        return []

    def _use(self, typed: str) -> SymbolUse | None:
        if symbol := self._exact.get(_key(typed)):
            name = typed.strip("{}[]<>()@") or typed
            return SymbolUse(symbol, name, str(symbol.icon), str(symbol.text))
        for symbol in self._general:
            before, kind, after = symbol.parts
            if typed.startswith(before) and typed.endswith(after):
                name = typed[len(before) : len(typed) - len(after)]
                if kind == "number" and _NUMBER.fullmatch(name):
                    if symbol.repeat and name.isdecimal() and 0 < int(name) <= MOST_REPEATED:
                        return SymbolUse(symbol, str(symbol.icon), str(symbol.icon), "", int(name))
                    return SymbolUse(symbol, name, str(symbol.icon), name.replace("-", "−"))
                if kind == "name" and (icon := self._icons.get(name)):
                    return SymbolUse(symbol, name, icon, "")
        return None


def _key(notation: str) -> str:
    """In brackets, letter case is no matter, as in an icon's name."""
    return notation.casefold() if notation.endswith(("}", "]")) else str(notation)


def _spelt(before: str, middle: str = "", after: str = "") -> str:
    """A notation's pattern. `middle` is the pattern of its name or number, if it takes any."""
    ends = f"{before}{'0' if middle else ''}{after}"
    pattern = re.escape(before) + (f"(?:{middle}){re.escape(after)}" if middle else "")
    if ends.endswith(("}", "]")):
        pattern = rf"{pattern[:-2]}\\?{pattern[-2:]}"
        pattern = pattern if middle else f"(?i:{pattern})"
    # It is not found within a word, unless it is a code such as `\q`.
    pattern = rf"(?<![^\W_]){pattern}" if ends[0].isalnum() else pattern
    return rf"{pattern}(?![^\W_])" if ends[-1].isalnum() and ends[0] != "\\" else pattern
