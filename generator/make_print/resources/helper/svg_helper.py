"""What `helper_program.py` does for an SVG. It imports nothing of the package."""

from typing import Any

import resvg_py


def answer(**options: Any) -> bytes:
    """`+` and a PNG, or `-` and what went wrong."""
    try:
        return b"+" + bytes(resvg_py.svg_to_bytes(**options))
    except ValueError as error:
        return b"-" + str(error).encode()
