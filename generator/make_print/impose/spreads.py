"""Sets facing pages side by side, for reading on screen."""

from collections.abc import Sequence

from make_print.model.frame import Frame, Placed


def as_spreads(
    pages: Sequence[Frame], folios: Sequence[str], is_rtl: bool = False
) -> tuple[list[Frame], list[str]]:
    """The first page alone, then each pair that faces; and what to call each, like "2–3"."""
    spreads, labels = [pages[0]], [folios[0]]
    for start in range(1, len(pages), 2):
        pair, (width, height) = pages[start : start + 2], pages[start][:2]
        # Whatever runs off one page must not show on the other.
        halves = (Frame(width, height, (Placed(page),), page.rect.path) for page in pair)
        places = range(len(pair))[:: -1 if is_rtl else 1]
        placed = tuple(Placed(half, width * at) for at, half in zip(places, halves, strict=True))
        spreads.append(Frame(width * len(pair), height, placed))
        labels.append("–".join(filter(None, folios[start : start + 2])))
    return spreads, labels
