"""Markdown's ways to ask for a left-hand or right-hand page, or for a pair that face."""

from make_print.model.breaks import PAIR_END, PAIR_START, PAIRED_HEADING, SIDES
from make_print.model.diagnostic import Diagnostic, Place, Report
from make_print.model.element import Break, Element
from make_print.model.style import PLAIN, TextStyle

FACING = "facing"
_STARTS = ("page", *SIDES, "run-on")
_OTHER_WORDS = {"verso": "left", "even": "left", "recto": "right", "odd": "right"}


def typed_break(command: str, style: TextStyle, place: Place | None, report: Report) -> Break:
    """For `\\column`, `\\page` and `\\page left`."""
    name, *rest = command.lower().split()
    to = rest[0] if rest else "column" if name == "\\column" else "page"
    if rest and to not in SIDES:
        hint = f"write `\\page {_meant(to)}`" if _meant(to) else "write `\\page left` or `right`"
        report.warn(f"`{to}` is not a side, so this break goes to the next page", place, hint)
        to = "page"
    return Break(PLAIN, style, place, to)


def facing_pair(blocks: list[Element], style: TextStyle, place: Place | None) -> list[Element]:
    """The blocks stay among their neighbours, so that they float and span as those do."""
    return [Break(PLAIN, style, place, PAIR_START), *blocks, Break(PLAIN, style, place, PAIR_END)]


def started(
    blocks: list[Element], options: dict[str, str], opens: bool, report: Report
) -> list[Element]:
    """A heading's blocks, after the break that its own `start` or `.facing` asks for."""
    to = options.get("start", "").lower()
    if not blocks or not (to or FACING in options):
        return blocks
    first = blocks[0]
    if to and to not in _STARTS:
        # Any other value is the opener's own affair, as `chapter.start`.
        if meant := _meant(to):
            message = f"`start={to}` does not choose the page that this starts on"
            report.add(Diagnostic("note", message, first.place, f"write `start={meant}`"))
        to = ""
    if options.get(FACING, "false").lower() not in ("false", "no"):
        if to not in ("", "left", "page"):
            message = f"`start={to}` has no effect, since a facing pair starts on a left-hand page"
            report.warn(message, first.place, "remove it, or `.facing`")
        to = PAIRED_HEADING
    if not to:
        return blocks
    if not isinstance(first, Break):
        new = [] if to == "run-on" else [Break(PLAIN, first.style, first.place, to, opens=opens)]
        return [*new, *blocks]
    first.to = "page" if to == "run-on" else to
    return blocks[1:] if to == "run-on" and not (first.folio or first.is_bare) else blocks


def _meant(word: str) -> str:
    from difflib import get_close_matches

    close = get_close_matches(word[:20], [*_STARTS, *_OTHER_WORDS], n=1, cutoff=0.7)
    return _OTHER_WORDS.get(close[0], close[0]) if close else ""
