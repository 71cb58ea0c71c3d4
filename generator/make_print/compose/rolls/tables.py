"""Turns what a `::: roll` box holds into the tokens of a table that is numbered for its die."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from markdown_it.token import Token

from make_print.compose.markdown.bold_headers import with_bold_header
from make_print.compose.markdown.token_blocks import blocks_in, cells_of
from make_print.compose.marks import VALUE, Marks
from make_print.compose.rolls.entries import Entry, shared_out
from make_print.compose.rolls.numbers import label
from make_print.model.diagnostic import ContentError, Place
from make_print.model.dice import MOST_OUTCOMES, Die, die_named, stretches

# Other languages have other letters for a die, but a title may start with a key like `B2`.
_DIE = r"[0-9]*[dwktдкק](?:[0-9]+|%)(?:(?:[-+−]| \+ )[0-9]+)?"
DIE_FIRST = re.compile(rf"(?i)({_DIE}):?(?:\s+|$)")
_DIE_LAST = re.compile(rf"(?i)\s(?:({_DIE})|\(({_DIE})\))$")
_ENTRIES = ("bullet_list_open", "ordered_list_open", "table_open")
_ROLL_HEADINGS = ("", "roll", "rolls", "die", "dice", "range", "#")


class _Title(NamedTuple):
    # As it was typed; "" if it was not.
    die: str
    words: str


def roll_table(
    title: str,
    tokens: list[Token],
    marks: Marks,
    place_of: Callable[[Token], Place | None],
    place: Place | None,
    letter: str,
) -> list[Token]:
    """`tokens` are those within the box, and the one that closes it. `letter` is the d of d6."""
    blocks = blocks_in(tokens[:-1])
    found = [at for at, block in enumerate(blocks) if block[0].type in _ENTRIES]
    if len(found) != 1:
        hint = "give each entry a line that starts with `- `, in one list, and end it with `:::`"
        problem = "more than one list or table" if found else "no entries"
        raise ContentError(f"this roll table has {problem}", hint, place)
    (at,), (name, words) = found, _read_title(title, marks)
    source = blocks[at]
    is_list, headings = source[0].type != "table_open", list[list[Token]]()
    if is_list:
        entries = [_item(item, place_of) for item in blocks_in(source[1:-1])]
        openers = [Token("td_open", "td", 1)]
    else:
        entries, headings, own = _rows(source, marks, place_of, place)
        name, openers = name or own, [cell[0] for cell in headings]
    die, shares, typed = shared_out(entries, _die(name, place), marks, place, is_list)
    badge = name or die.name.replace("d", letter)
    tab = f'<span style="stock-roll-die">{badge}</span>'
    head = words if headings else f"{tab}&nbsp; {words}" if words else tab
    table = [Token("table_open", "table", 1, map=source[0].map)]
    across = {"colspan": len(openers) + 1}
    if head:
        table += _row([_cell("th", [_line(head)], across)], "stock-roll-head")
    if before := [token for block in blocks[:at] for token in block]:
        table += _row([_cell("td", before, across)], "stock-roll-note")
    if headings:
        table += _row([_cell("th", [_line(badge)]), *headings], "tr tr-head")
    for number, (entry, share) in enumerate(zip(entries, shares, strict=True)):
        is_padded = name.endswith(("%", "d00")) or (bool(typed) and typed[0].startswith("0"))
        shown = label(share, die, is_padded and die == Die(100))
        has_own_digits = typed and any(c.isdecimal() and not c.isascii() for c in typed[number])
        if has_own_digits or (typed and not all(map(all, stretches(typed[number])))):
            # An open end also takes what a modifier adds.
            shown = typed[number].replace("-", "\u2013")
        cells = [_cell("td", [_line(shown)], style="stock-roll-number")]
        cells += [
            _cell("td", cell, dict(opener.attrs))
            for cell, opener in zip(entry.cells, openers, strict=False)
        ]
        table += _row(cells, "tr tr-even" if number % 2 else "tr", is_header=False)
    after = [token for block in blocks[at + 1 :] for token in block]
    return [*table, Token("table_close", "table", -1), *after, tokens[-1]]


def _read_title(title: str, marks: Marks) -> _Title:
    title = title.strip()
    if value := VALUE.match(title):
        name, rest = marks.plain(value[0]).strip(), title[value.end() :].strip()
        if not name or DIE_FIRST.fullmatch(name):
            return _Title(name, rest if marks.plain(rest).strip() else "")
    if first := DIE_FIRST.match(title):
        return _Title(first[1], title[first.end() :])
    if last := _DIE_LAST.search(title):
        return _Title(last[1] or last[2], title[: last.start()])
    return _Title("", title)


def _die(name: str, place: Place | None) -> Die | None:
    die = die_named(name, any_letter=True)
    if name and not die:
        hint = f"write one like d20, 2d6, d66 or d%, with at most {MOST_OUTCOMES} outcomes"
        raise ContentError(f"`{name[:20]}` is not a die", hint, place)
    return die


def _item(item: list[Token], place_of: Callable[[Token], Place | None]) -> Entry:
    return Entry(
        [item[1:-1]], place_of(item[0]), int(n) if (n := item[0].info).isdecimal() else None
    )


def _rows(
    table: list[Token], marks: Marks, place_of: Callable[[Token], Place | None], place: Place | None
) -> tuple[list[Entry], list[list[Token]], str]:
    """The entries, the heading cells, and the die if the table's own first column names one."""

    def text(cell: list[Token]) -> str:
        return marks.plain("".join(each.content for each in cell if each.type == "inline"))

    def rolls_in(cell: list[Token]) -> str:
        """The macro gives every row a weight, so that none is read out of its words."""
        return text(cell).removesuffix("(x1)").strip("* ")

    tokens = with_bold_header(table[1:])
    rows = [(tokens[at], cells) for at, cells in cells_of(tokens) if cells]
    if len(rows) < 2 or any(len(cells) != len(rows[0][1]) for _, cells in rows):
        hint = "give it a row of headings, and then a row for each entry, with a cell under each"
        raise ContentError("this roll table's rows do not make entries", hint, place)
    (_, headings), *body = rows
    first = text(headings[0]).strip("*_ ")
    die = first if DIE_FIRST.fullmatch(first) else ""
    is_numbered = first.casefold() in _ROLL_HEADINGS and stretches(rolls_in(body[0][1][0]))
    own = int(len(headings) > 1 and bool(die or is_numbered))
    entries = []
    for row, cells in body:
        where = getattr(text(cells[0]), "place", None) or place_of(row)
        entries.append(Entry([cell[1:-1] for cell in cells[own:]], where))
        entries[-1].rolls = rolls_in(cells[0]) if own else None
    if not any(entry.rolls for entry in entries):
        # A column that is headed by a die, and left blank, is to be filled in.
        for entry in entries:
            entry.rolls = None
    return entries, headings[own:], die if own else ""


def _line(text: str) -> Token:
    return Token("inline", "", 0, content=text.strip())


def _cell(
    tag: str, tokens: list[Token], attributes: dict[str, Any] | None = None, style: str = ""
) -> list[Token]:
    opener = Token(f"{tag}_open", tag, 1, attributes or {}, meta={"style": style})
    return [opener, *tokens, Token(f"{tag}_close", tag, -1)]


def _row(cells: list[list[Token]], style: str, is_header: bool = True) -> list[Token]:
    opener = Token("tr_open", "tr", 1, meta={"is_header": is_header, "style": style})
    return [opener, *(token for cell in cells for token in cell), Token("tr_close", "tr", -1)]
