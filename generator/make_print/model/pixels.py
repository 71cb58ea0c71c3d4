"""The `px` unit. Pixels become points before a length is read, so nothing else knows of them."""

import re

from make_print.model.diagnostic import ContentError
from make_print.model.lazy_pattern import lazy_pattern

_NUMBER = r"(?:\d{1,9}(?:\.\d{0,20})?|\.\d{1,20})"
# Not within a name, like `frame-10px.png`. A size may give its unit once: `750x1050px`.
_PIXELS = lazy_pattern(
    rf"(?i)(?<![^\s,(])([-+]?{_NUMBER})(?:(?:\s?px)?\s?[x×]\s?({_NUMBER}))?\s?px(?![^\s,)])"
)


def in_points(text: str, dpi: int) -> str:
    """The text with its pixels rewritten as points, if a `dpi` is stated."""

    def rewritten(match: re.Match[str]) -> str:
        numbers = filter(None, match.groups())
        points = (f"{float(number) * 72 / dpi:.6f}".rstrip("0").rstrip(".") for number in numbers)
        return " x ".join(f"{each}pt" for each in points)

    return _PIXELS.sub(rewritten, text) if dpi else text


def refuse_pixels(text: str) -> None:
    """For a length that could not be read, in case that is why."""
    if _PIXELS.search(text.strip()):
        hint = "put `dpi: 300` at the top of game.yaml, or use mm, in or pt"
        raise ContentError(f"`{text.strip()}` is in pixels, whose size is not stated here", hint)
