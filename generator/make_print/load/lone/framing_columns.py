"""Notices the columns of a lone table that say how each card's picture lies in its box."""

from collections.abc import Callable, Container, Sequence

from make_print.load.data.values import Cell, Record
from make_print.model.diagnostic import ContentError
from make_print.model.framing import parse_focus, parse_zoom

_PREFIXES = ("art_", "image_", "picture_")
_SIDES = ("left", "right", "center", "centre", "middle", "top", "bottom")


def framing_columns(rows: Sequence[Record], taken: Container[str]) -> dict[Cell, Cell]:
    """Focus and Zoom may be a game's own stats, so the values must plainly be a picture's."""
    headings, found = rows[0].headings, {}
    has_art = any(key in headings for key in ("art", "image", "picture", "artwork"))
    for part, parse in (("focus", parse_focus), ("zoom", parse_zoom)):
        for key in (*(prefix + part for prefix in _PREFIXES), part):
            cells = [cell for row in rows if (cell := row.text(key).strip().lower())]
            read = [cell for cell in cells if _can_read(parse, cell)]
            if key in taken or len(read) * 2 <= len(cells):
                continue
            if part == "zoom":
                is_plain = "focus" in found or not all(map(str.isdigit, read))
            else:
                is_plain = has_art or not all(cell in _SIDES for cell in read)
            if is_plain or key != part:
                found[Cell(part)] = headings[key]
                break
    return found


def _can_read(parse: Callable[[str], object], text: str) -> bool:
    try:
        parse(text)
    except ContentError:
        return False
    return True
