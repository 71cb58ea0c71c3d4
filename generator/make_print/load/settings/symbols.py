"""Reads `symbols:`, which says what notations such as `{W}`, `{2}` and `[gold]` are drawn as."""

import re
from collections.abc import Iterable
from functools import cached_property

from make_print.load.data.values import BLANK, Cell, Record, Value
from make_print.load.files.folder import Folder, folded
from make_print.load.icon_library import IconLibrary
from make_print.load.settings.reader import (
    FLAG,
    TEXT,
    Kind,
    as_record,
    one_of,
    read_settings,
    setting,
)
from make_print.model.diagnostic import ContentError, Report, at
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.paints.colour import Palette, parse_colour
from make_print.model.quick_dataclass import dataclass
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES

# In a notation, these words stand for any icon's name and any number.
PLACEHOLDER = lazy_pattern(r"(?<![a-z])(name|number)(?![a-z])")
ICONS, BADGE = "icons", "badge"
MOST_SYMBOLS, LONGEST_NOTATION = 1000, 100
_LONGEST_TEXT = 12


@dataclass(frozen=True, kw_only=True, repr=False)
class Symbol:
    notation: Cell
    icon: Cell = setting(TEXT, "its icon; under a number or `text`, it is the badge", BLANK)
    text: Cell = setting(TEXT, "what its badge says, if that is not its number", BLANK)
    shape: str = setting(one_of("round", "rect", "diamond", "hex"), "the shape of its badge", "")
    fill: Cell = setting(TEXT, "the colour of its badge", BLANK)
    colour: Cell = setting(TEXT, "the colour of its number, text or icon", BLANK)
    repeat: bool = setting(FLAG, "whether its number is drawn as that many icons", False)
    words: Cell | None = setting(TEXT, "Markdown to print in its place, instead of a picture", None)

    @property
    def parts(self) -> tuple[str, str, str]:
        """What comes before its placeholder, that word, and what comes after."""
        before, *rest = PLACEHOLDER.split(self.notation, maxsplit=1)
        return (
            (before, rest[0], rest[1]) if rest and self.words is None else (self.notation, "", "")
        )


def symbol_entries(entries: dict[str, Value]) -> Record:
    """As `symbols:` would give them."""
    return Record(dict(entries), {notation: Cell(notation) for notation in entries}, None)


def _table(value: Value) -> Record:
    if isinstance(value, Cell) and value.strip().lower() == ICONS:
        return symbol_entries({"{name}": value, "[name]": value, "{number}": Cell(BADGE)})
    return as_record(value)


SYMBOLS = Kind(_table, {"type": ["object", "string"], "pattern": f"^{ICONS}$"})


def icon_key(name: str) -> str:
    """`W/U`, `w-u` and `WU` are one name, but `/u` is not `u`."""
    return re.sub(r"(?<=[^\W_])[\s_/-]{1,3}(?=[^\W_])", "", folded(name))


class OwnIcons:
    """The names of the icons in `icons/`, which are sought only as they are asked for."""

    def __init__(self, folder: Folder, library: IconLibrary | None) -> None:
        self._folder, self._library = folder, library

    @cached_property
    def _at_the_top(self) -> dict[str, str]:
        paths = self._folder.files("icons", PICTURE_SUFFIXES)
        return {icon_key(path.stem): path.stem for path in paths}

    def get(self, name: str) -> str | None:
        """The icon for what is typed between a symbol's brackets."""
        if (own := self._at_the_top.get(icon_key(name))) or not self._library:
            return own
        # `{W/U}` may be `W-U.svg`, and `{mana/U}` may be in a folder.
        for each in (name.replace("/", "-"), name):
            found = self._library.find(each)
            # The library passes over all punctuation, but `[fire!]` is only words.
            if found and icon_key(found[0].name) == icon_key(each.rpartition("/")[2]):
                return each if each[:1] != "/" else None
        return None

    def __contains__(self, name: object) -> bool:
        return self.get(str(name)) is not None

    def names(self) -> Iterable[str]:
        return self._library.names() if self._library else self._at_the_top.values()


def read_symbols(entries: Record, palette: Palette, report: Report) -> tuple[Symbol, ...]:
    symbols: list[Symbol] = []
    for notation, entry in entries.items():
        if len(symbols) == MOST_SYMBOLS:
            message = f"there are more symbols than the limit of {MOST_SYMBOLS:,}"
            report.error(message, notation.place, 'say `"{name}": icons` once for them all')
            break
        with report.catching(notation.place):
            symbol = _symbol(notation, entry, report)
            for colour in filter(len, (symbol.fill, symbol.colour)):
                with at(colour.place):
                    parse_colour(colour, palette)
            symbols.append(symbol)
    return tuple(symbols)


def _symbol(notation: Cell, entry: Value, report: Report) -> Symbol:
    errors, given = report.error_count, {}
    if isinstance(entry, Cell):
        word = entry.strip().lower()
        is_any = {ICONS: "name", BADGE: "number"}.get(word) in PLACEHOLDER.findall(notation)
        entry = Record.of() if is_any else Record.of(icon=entry)
    elif as_record(entry).fields.get("words") == "":
        given["words"] = BLANK
    symbol = read_settings(Symbol, entry, report, notation=notation, **given)
    if report.error_count == errors and (fault := _fault(symbol)):
        raise ContentError(f"the symbol `{notation[:40]}` {fault[0]}", fault[1])
    return symbol


def _fault(symbol: Symbol) -> tuple[str, str] | None:
    notation, (before, any_, after) = symbol.notation, symbol.parts
    if not notation.strip() or len(notation) > LONGEST_NOTATION or "\n" in notation:
        return "is blank or too long", f"write it on one line, in {LONGEST_NOTATION} characters"
    if symbol.repeat and not (any_ == "number" and len(symbol.icon)):
        hint = 'write it like `"$number": {icon: coin, repeat: true}`'
        return "needs a `number` and an `icon` to `repeat`", hint
    if symbol.words is not None:
        if any(map(len, (symbol.icon, symbol.text, symbol.shape, symbol.fill, symbol.colour))):
            return "has both `words` and a look", "keep one or the other"
        return None
    if any_ and PLACEHOLDER.search(after):
        return "stands for two things at once", "use `name` or `number`, and only once"
    if any_ and not (before + after).strip():
        return f"would match every {any_}", f'put a sign beside it, like "{{{any_}}}"'
    if any_ == "name" and (len(symbol.icon) or len(symbol.text)):
        return "takes its icon from the name that is typed", f'write `"{notation}": {ICONS}`'
    if any_ == "number" and len(symbol.text):
        return "shows its number, so it can have no `text`", "remove `text`"
    if not (any_ or len(symbol.icon) or len(symbol.text)):
        return "does not say what to draw", "name an icon, like `sun`, or give it `text` or `words`"
    if len(symbol.text) > _LONGEST_TEXT:
        return f"has more than {_LONGEST_TEXT} characters in its badge", "use `words` instead"
    return None
