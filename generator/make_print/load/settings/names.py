"""The names that a game's output files may have."""

import re

from make_print.model.device_names import DEVICE_NAME
from make_print.model.diagnostic import ContentError
from make_print.model.lazy_pattern import lazy_pattern

GUIDE, PRINT_AND_PLAY = "how-to-print", "print-and-play"
_RESERVED = lazy_pattern(
    rf"{GUIDE}|{PRINT_AND_PLAY}|.*-(booklet|changed|fronts|backs)|{DEVICE_NAME.pattern}"
)


def check_file_name(name: str, what: str) -> None:
    if not re.fullmatch(r"\w[\w -]{0,79}", name) or _RESERVED.fullmatch(name.lower()):
        hint = (
            f"use letters, digits and hyphens; {GUIDE}, {PRINT_AND_PLAY} and names that "
            "end in -booklet, -changed, -fronts or -backs are reserved"
        )
        raise ContentError(f"`{name}` cannot name {what}", hint)
